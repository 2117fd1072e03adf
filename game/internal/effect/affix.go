package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world/dice"
)

func (s step) addAffix(e *Engine) bool {
	a, def := s.to, s.effect.Affix
	ev := play.Event{Kind: play.Affixed, Target: e.Rules.Who(a), Thing: state.Ref("affix", &def.Def), Source: s.owner()}
	if s.effect.Slot == content.NoSlot {
		if !def.ForFoes() || a.Affixes.Has(def) || def.Trait != "" && !e.Stats.Has(a, def.Trait) {
			return false
		}
		e.Emit(ev)
		e.AddAffix(a, def)
		return true
	}
	it := a.InSlot(s.effect.Slot)
	if it == nil || !def.FitsItem(it.Def) || it.Affixes.Has(def) {
		return false
	}
	it.Affixes = it.Affixes.With(def)
	e.itemMoved(a, it)
	ev.Text = e.Stats.Held(a, it).Name()
	e.Emit(ev)
	e.run(rules.Source{Ref: e.Rules.ItemRef(a, it), Effects: def.Triggered[content.OnEquip], Item: it, Since: &it.Since}, a, triggerInfo{trigger: content.OnEquip})
	return true
}

// AddAffix puts an affix on a unit. One that was unhurt stays so.
func (e *Engine) AddAffix(a *state.Actor, def *content.Affix) {
	unhurt := a.HP == e.Stats.Max(a, content.HP)
	a.Affixes = a.Affixes.With(def)
	e.statsChanged(a)
	if unhurt {
		a.HP = max(a.HP, e.Stats.Max(a, content.HP))
	}
}

// drawAffix makes a chance's roll, and draws among the affixes that fit at this
// depth. It returns nil on a miss. It takes as many dice either way, so that a
// higher chance changes nothing else.
func (e *Engine) drawAffix(chance content.Amount, more int, stream *dice.Stream, fits func(*content.Affix) bool) *content.Affix {
	all := e.State.Catalog.Affixes.All()
	weights := make([]int, len(all))
	for i, def := range all {
		if def.Depth.Has(e.State.Depth) && fits(def) && e.Stats.Holds(def.When, stat.Scope{}) {
			weights[i] = def.Weight
		}
	}
	roll, drawn := stream.D100(), stream.Weighted(weights)
	if drawn < 0 || roll > e.Rules.Span(chance, stat.Scope{}).Min+more {
		return nil
	}
	return all[drawn]
}

// FoundItem makes an item that lies in the dungeon or is for sale. Gear may draw an affix.
func (e *Engine) FoundItem(def *content.Item, stream *dice.Stream) *state.Item {
	it := e.State.NewItem(def)
	if len(e.State.Catalog.Affixes.All()) == 0 {
		return it
	}
	fits := func(affix *content.Affix) bool { return affix.FitsItem(def) && !def.Stacks() && !it.Affixes.Has(affix) }
	affix := e.drawAffix(e.Constants.GearAffixChance, 0, stream, fits)
	if affix != nil {
		it.Affixes = it.Affixes.With(affix)
	}
	return it
}

// MaybeElite may give an affix to the first of the highest level in a group that has no boss.
func (e *Engine) MaybeElite(group []*state.Actor, moreChance int, stream *dice.Stream) {
	if len(group) == 0 || slices.ContainsFunc(group, (*state.Actor).IsBoss) {
		return
	}
	a := slices.MaxFunc(group, func(x, y *state.Actor) int { return x.Level - y.Level })
	fits := func(affix *content.Affix) bool { return affix.FitsMonster(a.Monster) && !a.Affixes.Has(affix) }
	affix := e.drawAffix(e.Constants.FoeAffixChance, moreChance, stream, fits)
	if affix != nil {
		e.AddAffix(a, affix)
	}
}
