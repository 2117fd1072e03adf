package tactics

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/world"
)

// Worths are in points of an enemy's health.
const (
	crowdedCost = 14 // for each cell closer to an enemy than a unit likes
	hazardCost  = 40 // of standing on a hazard, or under an announced blow
	flankWorth  = 10 // of standing across the target from an ally
)

// cellWorth is how much a unit likes standing on p.
func (pl *Planner) cellWorth(a *state.Actor, p world.Point) int {
	worth, keep := 0, tacticsOf(a).Keep
	if pl.rules.State.Floor.Tile(p).Hazard {
		worth -= hazardCost
	}
	nearest := keep
	for _, other := range pl.rules.State.Battle.Fighters {
		if other.Foe != a.Foe && other.Standing() {
			nearest = min(nearest, p.Distance(other.At))
		}
		if w := other.Fight.Windup; w != nil && slices.Contains(w.Cells, p) {
			worth -= hazardCost
		}
	}
	return worth - min(keep-nearest, 3)*crowdedCost
}

// flanking is what a unit gains by attacking t from p, across from an ally.
func (pl *Planner) flanking(a *state.Actor, p world.Point, t *state.Actor) int {
	if !tacticsOf(a).Flank || t.Foe == a.Foe {
		return 0
	}
	if ally := pl.rules.State.UnitAt(t.At.Add(p.Toward(t.At))); ally != nil && ally != a && ally.Foe == a.Foe {
		return flankWorth
	}
	return 0
}

// preferredTarget is the enemy that a unit most wants, wherever it stands.
func (pl *Planner) preferredTarget(a *state.Actor) *state.Actor {
	var best *state.Actor
	least := 0
	for _, t := range pl.rules.State.Battle.Fighters {
		if t.Foe == a.Foe || !t.Standing() {
			continue
		}
		if rank := pl.rank(a, t); best == nil || rank < least {
			best, least = t, rank
		}
	}
	return best
}

// rank orders a unit's enemies by its preference, the most wanted least.
func (pl *Planner) rank(a, t *state.Actor) int {
	if ward := pl.guardedAlly(a); ward != nil {
		return ward.At.Distance(t.At)
	}
	switch tacticsOf(a).Target {
	case content.Weakest:
		return t.HP
	case content.Threatening:
		return -max(pl.rules.Stats.Final(t, pl.rules.Std.Atk), pl.rules.Stats.Final(t, pl.rules.Std.Matk))
	}
	return a.At.Distance(t.At)
}

// guardedAlly is the ally that a guard protects: one that keeps its distance.
func (pl *Planner) guardedAlly(a *state.Actor) *state.Actor {
	if !tacticsOf(a).Guard {
		return nil
	}
	for _, ally := range pl.rules.State.Battle.Fighters {
		if ally != a && ally.Foe == a.Foe && ally.Standing() && tacticsOf(ally).Keep > 0 {
			return ally
		}
	}
	return nil
}
