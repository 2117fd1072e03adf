package effect

import (
	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// wear adds wear to something that an actor has equipped.
func (e *Engine) wear(a *state.Actor, it *state.Item, points int) {
	if a.Wears(it) {
		it.Wear = state.Sum(it.Wear, points)
		e.breakIfWorn(a, it)
	}
}

// breakIfWorn takes an item off at its durability, whatever its effects say.
func (e *Engine) breakIfWorn(a *state.Actor, it *state.Item) {
	if it.Wear == 0 || it.Def.Durability == 0 || !a.Wears(it) || it.Wear < e.Stats.Durability(a, it) {
		return
	}
	it.Broken, it.Wear = true, e.Rules.WearToMend(a, it)
	e.Emit(play.Event{Kind: play.Broke, Actor: e.Rules.Who(a), Thing: e.Rules.ItemRef(a, it)})
	e.takeOff(a, it, false)
	e.mergeStack(a, it)
}

// Repair takes wear off an item, and returns how much. Any mending makes a broken one wearable.
func Repair(it *state.Item, points int) int {
	mended := min(max(points, 0), it.Wear)
	it.Wear -= mended
	it.Broken = it.Broken && mended == 0
	return mended
}

func (s step) repair(e *Engine) bool {
	points := s.integer(e, 0)
	mend := func(wearer *state.Actor, it *state.Item) {
		mended := Repair(it, points)
		if mended > 0 && it.Def.Durability > 0 {
			e.Emit(play.Event{Kind: play.Repaired, Actor: e.Rules.Who(wearer), Thing: e.Rules.ItemRef(s.to, it), Amount: mended, Source: s.owner()})
		}
	}
	for _, it := range s.to.Gear {
		if s.effect.Slot == content.NoSlot || it.Def.Slot == s.effect.Slot {
			mend(s.to, it)
		}
	}
	for _, it := range *e.State.PackOf(s.to) {
		if it.Broken && s.effect.Slot == content.NoSlot {
			mend(nil, it)
		}
	}
	return s.effect.Slot == content.NoSlot || s.to.InSlot(s.effect.Slot) != nil
}

func (s step) wearOut(e *Engine) bool {
	points := max(0, s.integer(e, 0))
	for _, it := range s.to.Gear {
		if chosen := it.Def.Slot == s.effect.Slot || s.effect.Slot == content.NoSlot && it.Def.Kind == content.Armor; chosen && it.Def.Durability > 0 {
			e.Emit(play.Event{Kind: play.Worn, Actor: e.Rules.Who(s.to), Thing: e.Rules.ItemRef(s.to, it), Amount: points, Source: s.owner()})
			e.wear(s.to, it, points)
		}
	}
	return true
}
