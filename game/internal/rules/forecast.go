package rules

import (
	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// ForecastImpact works out an action's nth impact on a unit, as things stand.
func (r *Rules) ForecastImpact(act Action, n int, t *state.Actor) play.Impact {
	impact, _, _ := act.Impact(n)
	f := play.Impact{Odds: r.ImpactOdds(act, n, t), Rounds: impact.Duration}
	if impact.Damage == nil {
		r.forecastModification(&f, act, impact, t)
	} else {
		r.forecastDamage(&f, act, n, t)
	}
	return f
}

func (r *Rules) forecastDamage(f *play.Impact, act Action, n int, t *state.Actor) {
	impact, _, _ := act.Impact(n)
	f.Type, f.Resource = impact.Damage.ID, r.ResourceID(impact.Damage.Resource)
	dice := impact.Power.Dice
	f.Least = r.ImpactDamage(act.User, t, impact, r.Power(act, n, dice.Min(), t))
	tired := r.Exhaustion(t, impact, f.Least).Result
	f.Most, f.Exhaustion = f.Least, world.Span{Min: tired, Max: tired}
	if dice.Max() == dice.Min() {
		return
	}
	f.Most = r.ImpactDamage(act.User, t, impact, r.Power(act, n, dice.Max(), t))
	if f.Most.Power < f.Least.Power { // a modifier can turn the roll upside down
		f.Least, f.Most = f.Most, f.Least
	}
	// Exhaustion is a difference of two rounded numbers, so it does not rise
	// steadily with the roll: try each one, unless there are absurdly many.
	for roll := dice.Max(); len(t.Gear) > 0 && roll > dice.Min() && roll > dice.Max()-maxRollsTried; roll-- {
		tired = r.Exhaustion(t, impact, r.ImpactDamage(act.User, t, impact, r.Power(act, n, roll, t))).Result
		f.Exhaustion = Union(f.Exhaustion, world.Span{Min: tired, Max: tired})
		if f.Least.Resistance == 0 && r.Stats.Unarmored(t, impact.Damage.Resistance) == 0 {
			break // with no resistance nothing is rounded
		}
	}
}

const maxRollsTried = 100

func (r *Rules) forecastModification(f *play.Impact, act Action, impact *content.Impact, t *state.Actor) {
	span := func(points content.Amount) world.Span {
		return world.Span{Min: r.Points(act, points, points.Dice.Min(), t), Max: r.Points(act, points, points.Dice.Max(), t)}
	}
	f.Modifies = len(impact.Modifiers) > 0
	for _, recovery := range impact.Recover {
		f.Recovers = append(f.Recovers, play.Points{Of: r.ResourceID(recovery.Resource), Span: span(recovery.Points)})
	}
	for _, cure := range impact.Cures {
		f.Cures = append(f.Cures, play.Points{Of: cure.Damage.ID, Span: span(cure.Points)})
	}
}

// Union is the least span that holds two others.
func Union(a, b world.Span) world.Span {
	return world.Span{Min: min(a.Min, b.Min), Max: max(a.Max, b.Max)}
}
