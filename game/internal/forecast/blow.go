package forecast

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// Use forecasts the use of an item on a unit: its outcomes, and the working of
// its impacts on each of some targets.
func (f *Forecaster) Use(u *state.Actor, it *state.Item, t rules.Target, targets []*state.Actor, detail Detail) ([]play.Outcome, []play.Blow) {
	e := f.engine
	blows := newBlowTally(e.Rules, rules.ActionOf(u, it), targets)
	for i, target := range targets {
		blows.blows[i].Cap = e.LossCap(target)
	}
	if detail == Exact {
		f.script.blows = blows
	}
	outcomes := f.Outcomes(u, func() { e.Use(u, it, t) }, detail)
	f.script.blows = nil
	if f.tally.shared {
		blows.widenStuns()
	}
	return outcomes, blows.finish(outcomes)
}

// blowTally widens the working of an action's impacts to hold every rehearsal.
// Each number starts as things stand, which is how it stays if no rehearsal gets to it.
// A nil one ignores what it is told.
type blowTally struct {
	rules   *rules.Rules
	action  rules.Action
	targets []*state.Actor
	blows   []play.Blow
	reached []reached
	ours    bool // the last impact was of this action, and not of one that it set off
}

// reached says which numbers of a blow some rehearsal has got to.
type reached struct {
	impacts      []bool
	crit, fumble bool
}

func newBlowTally(r *rules.Rules, act rules.Action, targets []*state.Actor) *blowTally {
	tally := &blowTally{rules: r, action: act, targets: targets}
	for _, t := range targets {
		blow := play.Blow{Target: t.ID, Impacts: make([]play.Impact, act.Impacts())}
		for n := range blow.Impacts {
			f := r.ForecastImpact(act, n, t)
			if f.Type != "" && f.Rounds == 0 {
				blow.Crit = r.CritOdds(act.User, t)
			}
			if f.Type != "" && n == 0 && f.Odds.Check != "" {
				blow.Fumble = rules.FumbleOdds(act.User)
			}
			blow.Impacts[n] = f
		}
		tally.blows = append(tally.blows, blow)
		tally.reached = append(tally.reached, reached{impacts: make([]bool, act.Impacts())})
	}
	return tally
}

func (b *blowTally) impact(act rules.Action, n int, t *state.Actor) {
	if b == nil {
		return
	}
	b.ours = act == b.action
	i := slices.Index(b.targets, t)
	if i < 0 || !b.ours {
		return
	}
	f, now := &b.blows[i].Impacts[n], b.rules.ForecastImpact(act, n, t)
	if !b.reached[i].impacts[n] {
		*f, b.reached[i].impacts[n] = now, true
	}
	widenOdds(&f.Odds, now.Odds)
	if now.Least.Result < f.Least.Result {
		f.Least = now.Least
	}
	if now.Most.Result > f.Most.Result {
		f.Most = now.Most
	}
	f.Exhaustion = rules.Union(f.Exhaustion, now.Exhaustion)
	for j, points := range now.Recovers {
		f.Recovers[j].Span = rules.Union(f.Recovers[j].Span, points.Span)
	}
	for j, points := range now.Cures {
		f.Cures[j].Span = rules.Union(f.Cures[j].Span, points.Span)
	}
}

func (b *blowTally) check(odds play.Odds, t *state.Actor) {
	if b == nil {
		return
	}
	i := slices.Index(b.targets, t)
	if i < 0 || !b.ours {
		return
	}
	blow, seen := &b.blows[i], &b.reached[i]
	switch odds.Check {
	case play.Crit:
		if !seen.crit {
			blow.Crit, seen.crit = odds, true
		}
		widenOdds(&blow.Crit, odds)
	case play.Fumble:
		if !seen.fumble {
			blow.Fumble, seen.fumble = odds, true
		}
		widenOdds(&blow.Fumble, odds)
	case play.Stun:
		if blow.Stun.Check == "" || odds.Chance < blow.Stun.Chance {
			blow.Stun = odds
		}
		if odds.Chance > blow.StunMost.Chance {
			blow.StunMost = odds
		}
	}
}

// widenOdds keeps the lower of two chances, and notes the higher.
func widenOdds(odds *play.Odds, other play.Odds) {
	most := max(odds.Chance, odds.Most, other.Chance)
	if other.Chance < odds.Chance {
		*odds = other
	}
	if most > odds.Chance {
		odds.Most = most
	}
}

// widenStuns allows for the heaviest blow that each target would survive, which may
// be missing where not every roll was tried. A stun's first term is the damage.
func (b *blowTally) widenStuns() {
	for i := range b.blows {
		blow, heaviest := &b.blows[i], 0
		for _, impact := range blow.Impacts {
			heaviest += impact.Most.Result
		}
		heaviest = min(heaviest, b.targets[i].HP)
		for _, seen := range [...]play.Odds{blow.Stun, blow.StunMost} {
			if len(seen.Terms) == 0 {
				continue
			}
			terms := slices.Concat([]int{heaviest}, seen.Terms[1:])
			if chance := min(100, state.Sum(terms...)); chance > blow.StunMost.Chance {
				blow.StunMost = play.Odds{Check: play.Stun, Chance: chance, Terms: terms}
			}
		}
	}
}

// finish gives each blow its mean cost in hp.
func (b *blowTally) finish(outcomes []play.Outcome) []play.Blow {
	for _, o := range outcomes {
		i := slices.IndexFunc(b.blows, func(blow play.Blow) bool { return blow.Target == o.Unit })
		if i < 0 {
			continue
		}
		times := 0
		switch o.Kind {
		case play.Damaged, play.Spent:
			if o.ID == content.HP.String() {
				times = 1
			}
		case play.Afflicted:
			if kind := b.rules.State.Catalog.Damage.Get(o.ID); kind == nil || kind.Resource == content.HP {
				times = o.Rounds
			}
		}
		b.blows[i].Expected = state.Sum(b.blows[i].Expected, formula.Int(o.Mean).Mul(formula.Int(times)).Round())
	}
	return b.blows
}
