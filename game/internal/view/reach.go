package view

import (
	"gildfall/content"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Reach lists the cells that the acting unit can walk to this turn, nearest first.
func Reach(r *rules.Rules, flood *world.Flood) []play.Reach {
	if r.State.Mode != play.Fighting {
		return nil
	}
	a := r.State.Battle.Acting()
	var reach []play.Reach
	for _, p := range walks(r, flood, a, r.MaxSteps(a, a.AP, a.Fight.Steps))[1:] {
		ap, _ := r.WalkCost(a, flood.Steps(p))
		reach = append(reach, play.Reach{At: p, Steps: flood.Steps(p), AP: ap})
	}
	return reach
}

// walks lists where a unit can get in so many steps, swapping with allies on the way.
func walks(r *rules.Rules, flood *world.Flood, a *state.Actor, steps int) []world.Point {
	return flood.Fill(r.State.Floor.Size, []world.Point{a.At}, steps, func(p world.Point) bool {
		other := r.State.UnitAt(p)
		return r.CanEnter(a, p) && (other == nil || other.Foe == a.Foe && other.Fight.In && !other.Statue)
	})
}

// Threats lists the cells that a foe could strike on its next turn: up close
// after a walk, or at range from where it stands.
func Threats(r *rules.Rules, flood *world.Flood) []world.Point {
	if r.State.Battle == nil {
		return nil
	}
	f := r.State.Floor
	threatened := make([]bool, f.Area())
	for _, foe := range r.State.Battle.Fighters {
		if !foe.Foe || !foe.Standing() {
			continue
		}
		for it := range r.Usable(foe) {
			if it.Def.Aim == content.AtFoe && it.Def.Kind != content.Disposable && it.Ready <= r.State.Turn+1 {
				threaten(r, flood, foe, it, threatened)
			}
		}
	}
	var cells []world.Point
	for i, is := range threatened {
		if is && r.IsOpen(f.At(i)) {
			cells = append(cells, f.At(i))
		}
	}
	return cells
}

func threaten(r *rules.Rules, flood *world.Flood, foe *state.Actor, it *state.Item, threatened []bool) {
	f, held := r.State.Floor, r.Stats.Held(foe, it)
	if reach := held.Range(); reach.Max > 1 {
		for _, p := range r.Sight.Cells() {
			if i := f.Index(p); !threatened[i] && reach.Has(foe.At.Distance(p)) {
				threatened[i] = r.HasLineOfSight(foe.At, p)
			}
		}
		return
	}
	spare := r.Stats.Max(foe, content.AP) - max(held.Cost().AP, r.Constants.MinAP)
	for _, p := range walks(r, flood, foe, r.MaxSteps(foe, spare, 0)) {
		for _, offset := range world.Steps() {
			if q := p.Add(offset); f.Has(q) {
				threatened[f.Index(q)] = true
			}
		}
	}
}
