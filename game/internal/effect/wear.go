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
	if it.Wear == 0 || it.Def.Durability == 0 || it.Wear < e.Book.Held(a, it).From(content.Durability, it.Def.Durability) || !a.Wears(it) {
		return
	}
	it.Broken = true
	e.Emit(play.Event{Kind: play.Broke, Actor: e.Who(a), Thing: e.Thing(a, it)})
	e.takeOff(a, it, false)
	e.restack(a, it)
}

// Mend takes wear off an item, and returns how much. Any mending makes a broken one wearable.
func Mend(it *state.Item, points int) int {
	mended := min(max(points, 0), it.Wear)
	it.Wear -= mended
	it.Broken = it.Broken && mended == 0
	return mended
}

func (s step) repair() bool {
	points := s.whole(0)
	mend := func(wearer *state.Actor, it *state.Item) {
		if mended := Mend(it, points); mended > 0 && it.Def.Durability > 0 {
			s.Emit(play.Event{Kind: play.Repaired, Actor: s.Who(wearer), Thing: s.Thing(s.to, it), Amount: mended, Source: s.source.Ref})
		}
	}
	for _, it := range s.to.Gear {
		if s.Slot == content.NoSlot || it.Def.Slot == s.Slot {
			mend(s.to, it)
		}
	}
	for _, it := range *s.PackOf(s.to) {
		if it.Broken && s.Slot == content.NoSlot {
			mend(nil, it)
		}
	}
	return s.Slot == content.NoSlot || s.to.InSlot(s.Slot) != nil
}

func (s step) wearOut() bool {
	points := max(0, s.whole(0))
	for _, it := range s.to.Gear {
		if chosen := it.Def.Slot == s.Slot || s.Slot == content.NoSlot && it.Def.Kind == content.Armor; chosen && it.Def.Durability > 0 {
			s.Emit(play.Event{Kind: play.Worn, Actor: s.Who(s.to), Thing: s.Thing(s.to, it), Amount: points, Source: s.source.Ref})
			s.wear(s.to, it, points)
		}
	}
	return true
}
