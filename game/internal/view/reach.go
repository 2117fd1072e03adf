package view

import (
	"cmp"
	"slices"

	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// way is the cheapest known way to a cell, and how far into a Move it ends.
type way struct {
	play.Reach
	walked int
}

// Reach lists the cells that the acting unit can walk to this turn, nearest first.
func Reach(r *rules.Rules) []play.Reach {
	if r.State.Mode != play.Fighting {
		return nil
	}
	a := r.State.Battle.Acting()
	var reach []play.Reach
	for _, w := range ways(r, a, a.AP, a.Fight.Walked, nil)[1:] {
		reach = append(reach, w.Reach)
	}
	slices.SortStableFunc(reach, func(x, y play.Reach) int { return x.Steps - y.Steps })
	return reach
}

// ways finds where a unit can walk with some action points, starting with its own
// cell. It swaps with allies on the way. If a hero is absent, that hero's cell is
// taken to be empty, and the unit to be on the foes' side.
// Its speed is read on each cell, so mire shortens the Move that enters it.
func ways(r *rules.Rules, a *state.Actor, ap, walked int, absent *state.Actor) []way {
	found := []way{{play.Reach{At: a.At}, walked}}
	places := map[world.Point]int{a.At: 0}
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		here := found[queue[0]]
		next := way{play.Reach{Steps: here.Steps + 1, AP: here.AP, From: here.At}, here.walked + 1}
		if speed := r.SpeedOn(a, here.At); here.walked == 0 || here.walked >= speed {
			if speed == 0 || ap-here.AP < max(r.Constants.MoveAP, r.Constants.MinAP) {
				continue
			}
			next.AP, next.walked = here.AP+r.Constants.MoveAP, 1
		}
		for _, step := range world.Steps() {
			next.At = here.At.Add(step)
			i, seen := places[next.At]
			switch {
			case !seen && canPass(r, a, here.At, next.At, absent):
				places[next.At], queue, found = len(found), append(queue, len(found)), append(found, next)
			case seen && i > 0 && cmp.Or(next.AP-found[i].AP, next.walked-found[i].walked) < 0 && canPass(r, a, here.At, next.At, absent):
				found[i], queue = next, append(queue, i)
			}
		}
	}
	return found
}

func canPass(r *rules.Rules, a *state.Actor, from, to world.Point, absent *state.Actor) bool {
	if !r.CanEnter(a, to) {
		return false
	}
	other := r.State.UnitAt(to)
	return other == nil || other == absent || other.Foe == (a.Foe || absent != nil) && other.Fight.In && !other.Statue && r.CanEnter(other, from)
}
