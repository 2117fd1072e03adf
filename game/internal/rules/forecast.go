package rules

import (
	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Forecast tells what an action could do to one unit, as the two stand now.
func (r *Referee) Forecast(act Action, t *state.Actor) play.Blow {
	blow := play.Blow{Target: t.ID, Impacts: make([]play.Impact, act.Impacts())}
	weakest, strongest := 0, 0 // instant physical damage
	for n := range blow.Impacts {
		impact, _, _ := act.Impact(n)
		f := &blow.Impacts[n]
		f.Odds, f.Rounds = r.ImpactOdds(act, n, t), impact.Duration
		if impact.Damage == nil {
			r.forecastModification(f, act, impact, t)
			continue
		}
		r.forecastDamage(f, act, n, t)
		if n == 0 && f.Odds.Check != "" {
			blow.Fumble = FumbleOdds(act.User)
		}
		if impact.Duration > 0 {
			continue
		}
		if blow.Crit.Check == "" {
			blow.Crit = r.CritOdds(act.User, t)
		}
		if impact.Damage.Physical {
			strongest = state.Sum(strongest, f.Most.Result)
			if weakest == 0 {
				weakest = f.Least.Result
			}
		}
	}
	if strongest > 0 && !t.Fight.Stunned {
		if blow.Crit.Chance >= 100 {
			weakest = Dealt(play.Work{Result: weakest, Factor: r.Rules.CritMultiplier})
		}
		blow.Stun = r.StunOdds(act.User, t, weakest)
		blow.StunMost = r.StunOdds(act.User, t, Dealt(play.Work{Result: strongest, Factor: r.Rules.CritMultiplier}))
	}
	blow.Expected = r.expected(&blow)
	return blow
}

func (r *Referee) forecastDamage(f *play.Impact, act Action, n int, t *state.Actor) {
	impact, _, _ := act.Impact(n)
	f.Type, f.Resource = impact.Damage.ID, impact.Damage.Resource.String()
	dice := impact.Power.Dice
	f.Least = r.Blow(act.User, t, impact, r.Power(act, n, dice.Min(), t))
	tired := r.Exhaustion(t, impact, f.Least).Result
	f.Most, f.Exhaustion = f.Least, world.Span{Min: tired, Max: tired}
	if dice.Max() == dice.Min() {
		return
	}
	f.Most = r.Blow(act.User, t, impact, r.Power(act, n, dice.Max(), t))
	if f.Most.Power < f.Least.Power { // a modifier can turn the roll upside down
		f.Least, f.Most = f.Most, f.Least
	}
	// Exhaustion is a difference of two rounded numbers, so it does not rise
	// steadily with the roll: try each one, unless there are absurdly many.
	for roll := dice.Max(); roll > dice.Min() && roll > dice.Max()-maxRollsTried && (tired > 0 || roll == dice.Max()); roll-- {
		tired = r.Exhaustion(t, impact, r.Blow(act.User, t, impact, r.Power(act, n, roll, t))).Result
		f.Exhaustion = world.Span{Min: min(f.Exhaustion.Min, tired), Max: max(f.Exhaustion.Max, tired)}
		if f.Least.Resistance == 0 && r.Book.Unarmored(t, impact.Damage.Resistance) == 0 {
			break // with no resistance nothing is rounded
		}
	}
}

const maxRollsTried = 100

func (r *Referee) forecastModification(f *play.Impact, act Action, impact *content.Impact, t *state.Actor) {
	span := func(points content.Amount) world.Span {
		return world.Span{Min: r.Points(act, points, points.Dice.Min(), t), Max: r.Points(act, points, points.Dice.Max(), t)}
	}
	f.Modifies = len(impact.Modifiers) > 0
	for _, recovery := range impact.Recover {
		f.Recovers = append(f.Recovers, play.Points{Of: recovery.Resource.String(), Span: span(recovery.Points)})
	}
	for _, cure := range impact.Cures {
		f.Cures = append(f.Cures, play.Points{Of: cure.Damage.ID, Span: span(cure.Points)})
	}
}

// Percent is the share of rolls that pass a check. No check always passes.
func Percent(odds play.Odds) int {
	if odds.Check == "" {
		return 100
	}
	return min(odds.Chance, 100)
}

// expected is a blow's mean cost in hp, in hundredths.
func (r *Referee) expected(blow *play.Blow) int {
	const most = 1 << 30
	var total int64
	for n, f := range blow.Impacts {
		if f.Resource != content.HP.String() {
			continue
		}
		mean := (int64(f.Least.Result) + int64(f.Most.Result)) * 50
		if f.Rounds > 0 {
			mean = min(mean, most) * int64(f.Rounds)
		} else {
			mean += min(mean, most) * int64(r.Rules.CritMultiplier-1) * int64(Percent(blow.Crit)) / 100
		}
		mean = min(mean, most) * int64(Percent(f.Odds)) / 100
		if n > 0 {
			mean = mean * int64(Percent(blow.Impacts[0].Odds)) / 100
		}
		total += mean
	}
	return int(min(total, most))
}
