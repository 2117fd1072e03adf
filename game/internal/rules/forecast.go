package rules

import (
	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Forecast tells what an action could do to one unit. Each impact is forecast
// for every way in which the modifications before it may have left that unit.
func (r *Rules) Forecast(act Action, t *state.Actor) play.Blow {
	blow := play.Blow{Target: t.ID, Impacts: make([]play.Impact, act.Impacts())}
	prospects := []prospect{{act, t}}
	var physical physicalDamage
	for n := range blow.Impacts {
		impact, _, _ := act.Impact(n)
		f := &blow.Impacts[n]
		*f = r.forecastImpact(prospects[0], n)
		for _, p := range prospects[1:] {
			widen(f, r.forecastImpact(p, n))
		}
		sure := n == 0 || Percent(f.Odds) == 100 // to have landed, if anything has
		if impact.Damage == nil {
			if f.Modifies && (n+1 < len(blow.Impacts) || physical.Max > 0) {
				prospects = r.modified(prospects, n, sure)
			}
			continue
		}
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
			physical.add(f, sure)
		}
	}
	if physical.Max > 0 && !t.Fight.Stunned {
		r.forecastStun(&blow, prospects, physical.Span)
	}
	blow.Expected = r.expected(&blow)
	return blow
}

// physicalDamage spans an action's instant physical damage, given that it deals some.
type physicalDamage struct {
	world.Span
	sure bool // the least comes from an impact that cannot fail
}

func (d *physicalDamage) add(f *play.Impact, sure bool) {
	if least := max(1, f.Least.Result); f.Most.Result > 0 && !d.sure {
		sure = sure && f.Least.Result > 0
		if d.Max == 0 || sure || least < d.Min {
			d.Min, d.sure = least, sure
		}
	}
	d.Max = state.Sum(d.Max, f.Most.Result)
}

func (r *Rules) forecastStun(blow *play.Blow, prospects []prospect, damage world.Span) {
	critical := func(n int) int { return FinalDamage(play.Work{Result: n, Factor: r.Constants.CritMultiplier}) }
	if blow.Crit.Chance >= 100 {
		damage.Min = critical(damage.Min)
	}
	for i, p := range prospects {
		if least := r.StunOdds(p.User, p.target, damage.Min); i == 0 || least.Chance < blow.Stun.Chance {
			blow.Stun = least
		}
		if most := r.StunOdds(p.User, p.target, critical(damage.Max)); most.Chance > blow.StunMost.Chance {
			blow.StunMost = most
		}
	}
}

func (r *Rules) forecastImpact(p prospect, n int) play.Impact {
	impact, _, _ := p.Impact(n)
	f := play.Impact{Odds: r.ImpactOdds(p.Action, n, p.target), Rounds: impact.Duration}
	if impact.Damage == nil {
		r.forecastModification(&f, p.Action, impact, p.target)
	} else {
		r.forecastDamage(&f, p.Action, n, p.target)
	}
	return f
}

func (r *Rules) forecastDamage(f *play.Impact, act Action, n int, t *state.Actor) {
	impact, _, _ := act.Impact(n)
	f.Type, f.Resource = impact.Damage.ID, impact.Damage.Resource.String()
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
	for roll := dice.Max(); roll > dice.Min() && roll > dice.Max()-maxRollsTried && (tired > 0 || roll == dice.Max()); roll-- {
		tired = r.Exhaustion(t, impact, r.ImpactDamage(act.User, t, impact, r.Power(act, n, roll, t))).Result
		f.Exhaustion = union(f.Exhaustion, world.Span{Min: tired, Max: tired})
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
func (r *Rules) expected(blow *play.Blow) int {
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
			mean += min(mean, most) * int64(r.Constants.CritMultiplier-1) * int64(Percent(blow.Crit)) / 100
		}
		mean = min(mean, most) * int64(Percent(f.Odds)) / 100
		if n > 0 {
			mean = mean * int64(Percent(blow.Impacts[0].Odds)) / 100
		}
		total += mean
	}
	return int(min(total, most))
}
