package tactics

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/world"
)

// Worths are in points of an enemy's health.
const (
	crowdedCost = 14  // for each cell closer to an enemy than a unit likes
	hazardCost  = 40  // of standing on a hazard, or under an announced blow
	flankWorth  = 10  // of standing across the target from an ally
	plungeWorth = 100 // of shoving an enemy onto a hazard
)

// footing is how much a unit likes standing on p.
func (m *Mind) footing(a *state.Actor, p world.Point) int {
	worth, keep := 0, habits(a).Keep
	if m.Floor.Tile(p).Hazard {
		worth -= hazardCost
	}
	nearest := keep
	for _, other := range m.Battle.Fighters {
		if other.Foe != a.Foe && other.Standing() {
			nearest = min(nearest, p.Distance(other.At))
		}
		if w := other.Fight.Windup; w != nil && slices.Contains(w.Cells, p) {
			worth -= hazardCost
		}
	}
	return worth - min(keep-nearest, 3)*crowdedCost
}

// angle is what an option gains by being used from p.
func (m *Mind) angle(a *state.Actor, p world.Point, o *option) int {
	t, worth := o.target, 0
	if t.Foe == a.Foe {
		return 0
	}
	away := p.Toward(t.At)
	if ally := m.UnitAt(t.At.Add(away)); habits(a).Flank && ally != nil && ally != a && ally.Foe == a.Foe {
		worth += flankWorth
	}
	if o.push < 0 {
		away = t.At.Toward(p)
	}
	at := t.At
	for range min(max(o.push, -o.push), m.Rules.FieldSteps) {
		if at = at.Add(away); !m.Open(at) || at == p || m.UnitAt(at) != nil {
			break
		}
		if m.Floor.Tile(at).Hazard {
			return worth + plungeWorth
		}
	}
	return worth
}

// quarry is the enemy that a unit most wants, wherever it stands.
func (m *Mind) quarry(a *state.Actor) *state.Actor {
	var best *state.Actor
	least := 0
	for _, t := range m.Battle.Fighters {
		if t.Foe == a.Foe || !t.Standing() {
			continue
		}
		if rank := m.rank(a, t); best == nil || rank < least {
			best, least = t, rank
		}
	}
	return best
}

// rank orders a unit's enemies by its preference, the most wanted least.
func (m *Mind) rank(a, t *state.Actor) int {
	if ward := m.ward(a); ward != nil {
		return ward.At.Distance(t.At)
	}
	switch habits(a).Target {
	case content.Weakest:
		return t.HP
	case content.Threatening:
		return -max(m.Book.Final(t, m.Std.Atk), m.Book.Final(t, m.Std.Matk))
	}
	return a.At.Distance(t.At)
}

// ward is the ally that a guard protects: one that keeps its distance.
func (m *Mind) ward(a *state.Actor) *state.Actor {
	if !habits(a).Guard {
		return nil
	}
	for _, ally := range m.Battle.Fighters {
		if ally != a && ally.Foe == a.Foe && ally.Standing() && habits(ally).Keep > 0 {
			return ally
		}
	}
	return nil
}
