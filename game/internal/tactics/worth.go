package tactics

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// What things are worth that have no number of their own, in points of health.
const (
	conditionWorth = 30
	summonWorth    = 60
	oddWorth       = 6
	stressWeight   = 4
	actionWeight   = 4 // of an action point
	maxWorth       = 100_000
	crowd          = 7 // allies at which a side stops summoning
)

// price is what some outcomes are worth to a unit's side.
func (pl *Planner) price(a *state.Actor, outcomes []play.Outcome) int {
	total := 0
	for i := range outcomes {
		o := &outcomes[i]
		t := pl.rules.State.Actor(o.Unit)
		ours := t == nil && !a.Foe || t != nil && t.Foe == a.Foe
		worth := min(pl.size(a, t, o), maxWorth)
		switch {
		case o.Harm && t == a:
			worth = -worth / 2 // or thorns would stop a foe from attacking at all
		case o.Harm && ours, o.Help && !ours:
			worth = -worth
		}
		total = min(max(total+worth, -maxWorth), maxWorth)
	}
	return total
}

// size is how much an outcome matters, for better or worse. It befalls t, which may be nil.
func (pl *Planner) size(a, t *state.Actor, o *play.Outcome) int {
	mean, cat := min(o.Mean, 100*maxWorth)/100, pl.rules.State.Catalog
	each := func(worth int) int { return worth * o.Chance / 100 }
	switch {
	case o.Kind == play.Summoned && pl.rules.CountStanding(a.Foe) >= crowd:
		return 0
	case o.Kind == play.Summoned || o.Kind == play.Rose || o.Kind == play.Charmed || o.Kind == play.Readied:
		return each(summonWorth)
	case t == nil:
		return each(oddWorth)
	}
	switch o.Kind {
	case play.Damaged, play.Spent:
		return pl.loss(t, cat.FindResource(o.ID).Resource, max(mean, 1))
	case play.Afflicted:
		resource := content.HP
		if kind := cat.Damage.Get(o.ID); kind != nil {
			resource = kind.Resource
		}
		return pl.loss(t, resource, mean*min(o.Rounds, 3))
	case play.Recovered:
		return pl.relief(t, cat.FindResource(o.ID).Resource, mean)
	case play.StatusGained, play.Modified:
		if isUnder(t, o.ID) {
			return 0
		}
		return each(conditionWorth)
	case play.Fell, play.Petrified, play.Fled, play.Stunned, play.BlessingGained, play.Interrupted:
		return each(conditionWorth)
	case play.Cured, play.StatusLost:
		return each(2 * oddWorth)
	case play.Displaced:
		if t.Foe != a.Foe && pl.rules.State.Floor.Tile(o.Cells[0]).Hazard {
			return each(hazardCost)
		}
	case play.Roused, play.RanOut, play.Broke, play.Woke, play.Absorbed, play.PhaseBegan, play.Vanished:
		return 0
	}
	return each(oddWorth)
}

// isUnder reports whether a unit already has a status, an item's modifiers or a tag of that id.
func isUnder(t *state.Actor, id string) bool {
	return slices.ContainsFunc(t.Statuses, func(c *state.Condition) bool { return c.ID == id }) ||
		slices.ContainsFunc(t.Boosts, func(b *state.Boost) bool { return b.ItemID == id }) ||
		slices.ContainsFunc(t.Tags, func(tag *state.Tag) bool { return tag.Name == id })
}

// loss is how much it matters that a unit loses some of a resource, or gains stress.
func (pl *Planner) loss(t *state.Actor, r content.Resource, points int) int {
	switch r {
	case content.HP:
		return points
	case content.Stress:
		return points * stressWeight
	case content.AP:
		return points * actionWeight
	}
	if !r.Builtin() {
		return points * oddWorth
	}
	return min(points, *t.Resource(r)) / 2
}

// relief is what regaining some of a resource is worth to t. Scratches are not worth a turn.
func (pl *Planner) relief(t *state.Actor, r content.Resource, points int) int {
	full := pl.rules.Stats.Max(t, r)
	switch {
	case r == content.Stress:
		return points * stressWeight
	case r == content.AP:
		return points * actionWeight
	case !r.Builtin():
		return points * oddWorth
	case full-*t.Resource(r) < full/3:
		return 0
	case r == content.HP:
		return points * 3 / 2
	}
	return points / 2
}
