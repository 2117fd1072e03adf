package rules

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// The parts of a round. Those who wait finish after everyone else has had a
// turn, the stunned included.
const (
	inOrder = iota
	stunned
	waiting
)

// place is where a unit stands in a round, earliest least.
type place struct{ part, rank, side int }

func (p place) compare(q place) int {
	return cmp.Or(cmp.Compare(p.part, q.part), cmp.Compare(p.rank, q.rank), cmp.Compare(p.side, q.side))
}

func (r *Rules) placeOf(a *state.Actor, thisRound bool) place {
	if thisRound && a.Fight.Waited > 0 {
		return place{part: waiting, rank: a.Fight.Waited}
	}
	p := place{part: inOrder, rank: -r.Stats.Final(a, r.Std.Initiative)}
	if a.Fight.Stunned {
		p.part = stunned
	}
	if a.Foe {
		p.side = 1
	}
	return p
}

func (r *Rules) due(a *state.Actor) bool {
	return a.Standing() && !a.Fight.Done && a.ID != r.State.Battle.Turn
}

// NextUp is who acts after the present turn, or nil at the round's end.
func (r *Rules) NextUp() *state.Actor {
	var first *state.Actor
	var best place
	for _, a := range r.State.Battle.Fighters {
		if !r.due(a) {
			continue
		}
		if p := r.placeOf(a, true); first == nil || p.compare(best) < 0 {
			first, best = a, p
		}
	}
	return first
}

// Order lists who is still to act this round, or everyone as they would act in the next.
func (r *Rules) Order(thisRound bool) []play.ActorID {
	type entry struct {
		place
		id play.ActorID
	}
	entries := make([]entry, 0, len(r.State.Battle.Fighters))
	for _, a := range r.State.Battle.Fighters {
		// A stun that ends this round has no bearing on the next.
		if p := r.placeOf(a, thisRound); thisRound && r.due(a) || !thisRound && a.Standing() {
			if !thisRound && !a.Fight.Done {
				p.part = inOrder
			}
			entries = append(entries, entry{p, a.ID})
		}
	}
	slices.SortStableFunc(entries, func(x, y entry) int { return x.compare(y.place) })
	ids := make([]play.ActorID, 0, len(entries)+1)
	if thisRound && r.State.Battle.Turn != 0 {
		ids = append(ids, r.State.Battle.Turn)
	}
	for _, e := range entries {
		ids = append(ids, e.id)
	}
	return ids
}

// CanAct reports whether a unit's turn goes on.
func (r *Rules) CanAct(a *state.Actor) bool {
	return a.Standing() && !a.Fight.Done && (a.AP >= r.Constants.MinAP || r.StepsLeft(a) > 0)
}

// Speed is the number of steps in one of a unit's Moves.
func (r *Rules) Speed(a *state.Actor) int { return max(0, r.Stats.Final(a, r.Std.Speed)) }

// StepsLeft counts the steps left in the Move that a unit has paid for, at its present speed.
func (r *Rules) StepsLeft(a *state.Actor) int {
	if a.Fight.Walked == 0 {
		return 0
	}
	return max(0, r.Speed(a)-a.Fight.Walked)
}

// SpeedOn is the speed that a unit would have on a cell.
func (r *Rules) SpeedOn(a *state.Actor, p world.Point) int {
	if f := r.State.Floor; len(f.Tile(p).Modifiers)+len(f.Tile(a.At).Modifiers) == 0 {
		return r.Speed(a)
	}
	moved := *a
	moved.At = p
	return r.Speed(&moved)
}

// StepCost is the price of a unit's next step: nothing within a Move that it has paid for.
func (r *Rules) StepCost(a *state.Actor) content.Cost {
	if r.StepsLeft(a) > 0 {
		return content.Cost{}
	}
	return content.Cost{AP: r.Constants.MoveAP}
}

// WalkCost is the price of so many more steps, and whether the unit can take them this turn.
func (r *Rules) WalkCost(a *state.Actor, steps int) (ap int, possible bool) {
	speed := r.Speed(a)
	for steps -= r.StepsLeft(a); steps > 0; steps -= speed {
		if speed == 0 || a.AP-ap < max(r.Constants.MoveAP, r.Constants.MinAP) {
			return 0, false
		}
		ap += r.Constants.MoveAP
	}
	return ap, true
}

// MaxSteps is the most steps that a unit can take with so many points, up to the floor's area.
func (r *Rules) MaxSteps(a *state.Actor, ap, paid int) int {
	steps, speed := paid, r.Speed(a)
	for ; speed > 0 && ap >= max(r.Constants.MoveAP, r.Constants.MinAP) && steps < r.State.Floor.Area(); ap -= r.Constants.MoveAP {
		steps = state.Sum(steps, speed)
	}
	return min(steps, r.State.Floor.Area())
}

// CountStanding counts the units of one side that are still in the battle.
func (r *Rules) CountStanding(foes bool) int {
	n := 0
	for _, a := range r.State.Battle.Fighters {
		if a.Foe == foes && a.Standing() {
			n++
		}
	}
	return n
}
