package rules

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// prospect is an action, and its target as the impacts so far may have left it.
type prospect struct {
	Action
	target *state.Actor
}

// maxProspects bounds a forecast, whose prospects double with each modification that may fail.
const maxProspects = 64

// modified gives the prospects that follow the nth impact, a modification. The
// first is always the one in which nothing has landed that could have failed.
func (r *Rules) modified(prospects []prospect, n int, sure bool) []prospect {
	var after []prospect
	if !sure {
		after = slices.Clone(prospects[:min(len(prospects), maxProspects/2)])
	}
	for _, p := range prospects[max(0, len(prospects)+len(after)-maxProspects):] {
		after = append(after, r.landed(p, n))
	}
	return after
}

// landed puts the nth impact's modifiers on a copy of the target.
func (r *Rules) landed(p prospect, n int) prospect {
	impact, from, place := p.Impact(n)
	t := *p.target
	if impact.Duration > 0 {
		t.AddBoost(&state.Boost{Item: from.Def, Index: place, Scale: r.Scale(p.User), Since: r.State.Turn, Rounds: impact.Duration})
	} else {
		t.Bases = state.Bases{Stats: slices.Clone(t.Stats), Raised: slices.Clone(t.Raised), Properties: slices.Clone(t.Properties)}
		for i := range impact.Modifiers {
			if m, sc := &impact.Modifiers[i], (stat.Scope{Actor: &t}); m.Target == content.NoSlot && r.Stats.Holds(m.When, sc) {
				r.Stats.ApplyPermanently(&t, m, r.Stats.Eval(m.Amount, sc))
			}
		}
	}
	if p.User == p.target {
		p.User = &t
	}
	p.target = &t
	return p
}

// widen stretches an impact's ranges to hold those of another forecast of it.
func widen(f *play.Impact, other play.Impact) {
	if other.Least.Result < f.Least.Result {
		f.Least = other.Least
	}
	if other.Most.Result > f.Most.Result {
		f.Most = other.Most
	}
	f.Exhaustion = union(f.Exhaustion, other.Exhaustion)
	for i, points := range other.Recovers {
		f.Recovers[i].Span = union(f.Recovers[i].Span, points.Span)
	}
	for i, points := range other.Cures {
		f.Cures[i].Span = union(f.Cures[i].Span, points.Span)
	}
}

func union(a, b world.Span) world.Span {
	return world.Span{Min: min(a.Min, b.Min), Max: max(a.Max, b.Max)}
}
