package view

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/forecast"
	"gildfall/game/internal/party"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// previewChanges compares an actor before and after it changes its gear or takes a perk.
func previewChanges(forecaster *forecast.Forecaster, a *state.Actor, c play.Command) play.Forecast {
	e := forecaster.Engine()
	it, perk := KnownItem(e.Rules, a, c.Item), e.State.Catalog.Perks.Get(c.ID)
	var change effect.Change
	switch {
	case c.Do == play.LevelUp && perk != nil:
		change = func() { e.WriteTag(a, party.LevelTag(a, perk)) }
	case c.Do == play.Unequip && a.Wears(it):
		change = func() { e.Unequip(a, it) }
	case c.Do == play.Equip && it != nil && it.Def.Slot != content.NoSlot && it.ID != play.Unarmed && !a.Wears(it):
		change = func() { e.Equip(a, it) }
	default:
		return play.Forecast{}
	}
	had := slices.Concat(a.Gear, a.Magic)
	if weapon := e.Rules.Weapon(a); !a.Wears(weapon) {
		had = append(had, weapon)
	}
	before := numbers(e.Rules, a, had)
	var f play.Forecast
	forecaster.After(change, func() {
		for i, now := range numbers(e.Rules, a, had) {
			was := before[i]
			was.After = now.Before
			switch {
			case was.After == was.Before || now.Stat == "":
			case was.Item == "":
				f.Changes = append(f.Changes, was)
			default:
				f.ItemChanges = append(f.ItemChanges, was)
			}
		}
	})
	return f
}

var itemNumbers = [...]content.ItemNumber{content.Power, content.Reach, content.CostAP, content.CostStamina, content.CostMana, content.Durability}

// numbers lists, as the Before of each change, an actor's final stats and the
// numbers of some items. Those of an item that it no longer has at hand are blank.
func numbers(r *rules.Rules, a *state.Actor, items []*state.Item) []play.Change {
	var all []play.Change
	for _, st := range sheetOrder(r) {
		all = append(all, play.Change{Stat: st.ID, Before: r.Stats.Final(a, st)})
	}
	for _, it := range items {
		held := r.Stats.Held(a, it)
		for _, which := range itemNumbers {
			var number play.Change
			if a.Wears(it) || slices.Contains(a.Magic, it) || it == r.Weapon(a) {
				number = play.Change{Stat: string(which), Item: held.Name(), Before: held.Number(which)}
			}
			all = append(all, number)
		}
	}
	return all
}
