package tactics

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// option is an item that a unit could use on a target, were it in range.
type option struct {
	item     *state.Item
	target   *state.Actor
	reach    world.Span
	cost     int
	uses     int  // how often it is worth repeating in one turn
	worth    int  // of one use
	push     int  // cells that it shoves the target; negative pulls
	fromHere bool // its area was weighed from where the unit stands
}

// What things are worth that have no number of their own, in points of health.
const (
	conditionWorth = 30
	summonWorth    = 60
	oddWorth       = 6
	stressWeight   = 4
	maxWorth       = 100_000
	crowd          = 7 // allies at which a side stops summoning
)

// listOptions lists everything worth doing with what a unit has.
func (pl *Planner) listOptions(a *state.Actor) {
	pl.options = pl.options[:0]
	quarry, stride := pl.preferredTarget(a), pl.rules.MaxSteps(a, a.AP, a.Fight.Steps)
	for it := range pl.rules.Usable(a) {
		held := pl.rules.Stats.Held(a, it)
		o := option{item: it, reach: held.Range(), cost: held.Cost().AP, uses: 2}
		if it.Ready > pl.rules.State.Turn || o.cost > a.AP || pl.rules.CanUseNow(a, it) != nil {
			continue
		}
		if it.Def.Cooldown > 0 || it.Def.Windup || it.Def.Kind == content.Disposable || it.Def.Aim != content.AtFoe {
			o.uses = 1
		}
		shape := it.Def.Area.Shape
		o.fromHere = shape == content.Line || shape == content.Cone || shape != "" && it.Def.Aim == content.AtSelf
		for _, t := range pl.rules.State.Battle.Fighters {
			if !rules.FitsAim(it.Def.Aim, a, t) || a.At.Distance(t.At)-stride > o.reach.Max || pl.rules.CanAim(a, it, t) != nil {
				continue
			}
			o.target, o.push = t, 0
			o.worth = min(pl.worth(a, &o), maxWorth)
			if t == quarry {
				o.worth += o.worth / 3
			}
			if o.uses == 1 {
				o.worth += o.worth / 2 // the usual blow can still follow it
			}
			if o.worth > 0 {
				pl.options = append(pl.options, o)
			}
		}
	}
}

// worth is what one use of an option gains for the user's side.
func (pl *Planner) worth(a *state.Actor, o *option) int {
	act := rules.ActionOf(a, o.item)
	targets, _ := pl.rules.Targets(a, o.item, o.target)
	total := pl.listWorth(o, o.item.Def.Effects[content.OnUse], act.Scope(o.target), a)
	for _, t := range targets {
		for n, f := range pl.rules.Forecast(act, t).Impacts {
			impact, from, place := act.Impact(n)
			worth := pl.impactWorth(a, t, &f)
			if f.Modifies && !slices.ContainsFunc(t.Boosts, func(b *state.Boost) bool { return b.Item == from.Def && b.Index == place }) {
				worth += conditionWorth
			}
			worth += pl.listWorth(o, impact.Effects, act.Scope(t), a)
			total = state.Sum(total, min(max(worth, -maxWorth), maxWorth)*rules.Percent(f.Odds)/100)
		}
	}
	return total
}

// harm signs a loss to t from the point of view of a.
func harm(a, t *state.Actor, points int) int {
	points = min(points, maxWorth)
	if t.Foe == a.Foe {
		return -points
	}
	return points
}

func (pl *Planner) impactWorth(a, t *state.Actor, f *play.Impact) int {
	damage := min(state.Sum(f.Least.Result, f.Most.Result)/2, maxWorth) * min(max(1, f.Rounds), 3)
	switch f.Resource {
	case content.Stress.String():
		damage *= stressWeight
	case content.Stamina.String():
		damage = min(damage, t.Stamina) / 2
	case content.Mana.String():
		damage = min(damage, t.Mana) / 2
	case content.HP.String():
		if damage >= t.HP {
			damage += conditionWorth
		}
	}
	worth := harm(a, t, damage)
	for _, r := range f.Recovers {
		for _, resource := range content.Resources() {
			if resource.String() == r.Of {
				worth -= harm(a, t, pl.relief(t, resource, r.Min))
			}
		}
	}
	for _, c := range f.Cures {
		if slices.ContainsFunc(t.Afflictions, func(wound play.Affliction) bool { return wound.Type == c.Of }) {
			worth -= harm(a, t, oddWorth*2)
		}
	}
	return worth
}

// relief is what regaining some of a resource is worth to t. Scratches are not worth a turn.
func (pl *Planner) relief(t *state.Actor, r content.Resource, points int) int {
	points = min(points, maxWorth)
	if r == content.Stress {
		return min(points, t.Stress) * stressWeight
	}
	full := pl.rules.Stats.Max(t, r)
	missing := full - *t.Resource(r)
	if missing < full/3 {
		return 0
	}
	if r == content.HP {
		return min(points, missing) * 3 / 2
	}
	return min(points, missing) / 2
}

// listWorth guesses what a list of effects gains. Those not aimed at the other are aimed at self.
func (pl *Planner) listWorth(o *option, list []content.Effect, sc stat.Scope, self *state.Actor) int {
	total := 0
	for i := range list {
		e := &list[i]
		if !pl.rules.Stats.Holds(e.When, sc) {
			continue
		}
		reached := []*state.Actor{self}
		if e.ToOther {
			reached[0] = sc.Other
		}
		if e.Area.Shape != "" && e.Verb != content.SetTile {
			reached = pl.rules.UnitsIn(sc.Actor, e.Area.Affects, pl.rules.Cells(e.Area, sc.Actor.At, reached[0].At))
		}
		for _, t := range reached {
			total = state.Sum(total, pl.effectWorth(o, e, sc, t))
		}
	}
	return min(max(total, -maxWorth), maxWorth)
}

func (pl *Planner) effectWorth(o *option, e *content.Effect, sc stat.Scope, t *state.Actor) int {
	a, n := sc.Actor, 0
	if len(e.Numbers) > 0 {
		n = min(pl.rules.Span(e.Numbers[0], sc).Max, maxWorth)
	}
	switch e.Verb {
	case content.Call:
		return pl.callWorth(o, e, sc, t)
	case content.DealDamage, content.Afflict:
		return harm(a, t, n)
	case content.Recover:
		return -harm(a, t, pl.relief(t, e.Resource, n))
	case content.AddStatus, content.Bless:
		switch {
		case t.Bears(e.Condition):
			return 0
		case e.Condition.Harmful:
			return harm(a, t, conditionWorth)
		}
		return -harm(a, t, conditionWorth)
	case content.Stun:
		return harm(a, t, conditionWorth)
	case content.Revive:
		return summonWorth
	case content.Summon:
		return summonWorth * min(1, max(0, crowd-pl.rules.CountStanding(a.Foe)))
	case content.Push, content.Pull:
		o.push = n
		if e.Verb == content.Pull {
			o.push = -n
		}
	case content.Require, content.Fail, content.Message, content.Spend:
		return 0
	}
	return oddWorth
}

// callWorth looks one level into a named effect: deeper would let nested calls cost without bound.
func (pl *Planner) callWorth(o *option, e *content.Effect, sc stat.Scope, t *state.Actor) int {
	if sc.Params != nil {
		return oddWorth
	}
	inner := sc
	inner.Params = make([]formula.Num, len(e.Numbers))
	for i, amount := range e.Numbers {
		inner.Params[i] = pl.rules.Value(amount, amount.Dice.Max(), sc)
	}
	return pl.listWorth(o, e.Body, inner, t)
}
