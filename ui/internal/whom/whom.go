// Package whom decides whether the player need be asked which hero a command is for.
package whom

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
)

// Game is the part of game.Game that is asked.
type Game interface {
	Catalog() *content.Catalog
	Check(play.Command) *play.Refusal
	Preview(play.Command) play.Forecast
}

// Settled takes the same command for each of several heroes. If there is nothing to choose
// between them it returns the one to give: because only that one is allowed, or
// because all would do the same, and nothing to the hero.
func Settled(g Game, commands []play.Command) (_ play.Command, settled bool) {
	allowed := slices.DeleteFunc(slices.Clone(commands), func(c play.Command) bool { return g.Check(c) != nil })
	switch len(allowed) {
	case 0:
		return play.Command{}, false // the list gives each hero's reason
	case 1:
		return allowed[0], true
	}
	first := g.Preview(allowed[0])
	for _, c := range allowed {
		if f := g.Preview(c); singlesOut(g.Catalog(), f) || !slices.EqualFunc(f.Outcomes, first.Outcomes, alike) {
			return play.Command{}, false
		}
	}
	return allowed[0], true
}

// singlesOut reports whether a forecast bears on its hero in a way that comparing
// outcomes would miss: by its cost, by an impact that would be wasted, or through an event.
func singlesOut(cat *content.Catalog, f play.Forecast) bool {
	paid := f.Cost.Stamina != 0 || f.Cost.Mana != 0 || len(f.Payments) > 0 || f.Stress != 0 // points count only in battle, where one hero acts
	struck := slices.ContainsFunc(f.Blows, func(b play.Blow) bool { return len(b.Impacts) > 0 })
	return paid || struck || slices.ContainsFunc(f.Outcomes, func(o play.Outcome) bool {
		return o.Kind == play.SceneBegan && concernsItsHero(cat.Events.Get(o.ID), map[*content.Event]bool{})
	})
}

// alike reports whether two outcomes are the same thing happening to the same unit. For
// an event that begins, or an item that the party gains or loses, the unit does not matter.
func alike(a, b play.Outcome) bool {
	forParty := slices.Contains([]play.Kind{play.SceneBegan, play.Gained, play.Taken}, a.Kind)
	return a.Kind == b.Kind && a.ID == b.ID && a.Chance == b.Chance && a.Mean == b.Mean && (forParty || a.Unit == b.Unit)
}
