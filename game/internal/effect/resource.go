package effect

import (
	"cmp"
	"iter"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// shift is a resource's move, and what it has yet to set off.
type shift struct {
	actor         *state.Actor
	resource      content.Resource
	before, after int
}

func (s shift) points() int { return s.after - s.before }

// adjust moves a resource by some points, within its bounds. The caller reports
// that, and then calls followShift.
func (e *Engine) adjust(a *state.Actor, r content.Resource, points int) shift {
	before := e.Stats.Amount(a, r)
	after := max(0, state.Sum(before, points))
	switch {
	case points > 0:
		after = max(before, min(after, e.Stats.Max(a, r)))
	case r == content.HP:
		after = max(after, e.heldHP(a))
	}
	e.Stats.SetAmount(a, r, after)
	if r == content.HP && after < before && e.State.Battle != nil {
		e.State.Battle.Hurt = true
	}
	if !r.Builtin() {
		e.clampResources(a) // a maximum may read it
	}
	return shift{a, r, before, after}
}

// followShift fires what a resource's move sets off: hurt, phases and thresholds.
func (e *Engine) followShift(s shift, by cause) {
	a := s.actor
	if s.resource == content.HP && s.after < s.before {
		e.fireSide(a, triggerInfo{trigger: content.OnHurt, other: by.actor, amount: -s.points(), using: by.using})
		e.beginPhases(a)
	}
	def := e.State.Catalog.Resource(s.resource)
	for threshold := range crossed(def.Thresholds, s.before, s.after) {
		if a.Standing() && a.HP > 0 {
			source := rules.Source{Ref: state.Ref("resource", &def.Def), Effects: threshold.Effects}
			other := cmp.Or(by.actor, by.other)
			// A forecast does not promise a threshold whose guards would turn the unit away.
			idle := e.Script != nil && e.Rules.CheckGuards(threshold.Effects, stat.Scope{Actor: a, Other: other, At: a.At}, def.Name) != nil
			e.Emit(play.Event{Kind: play.Crossed, Target: e.Rules.Who(a), Thing: source.Ref, Amount: threshold.At, Text: threshold.Text, Quiet: def.Hidden || idle})
			e.run(source, a, triggerInfo{other: other})
		}
	}
}

// crossed yields the thresholds that a value passes on its way from one number to another, in that order.
func crossed(thresholds []content.Threshold, before, after int) iter.Seq[*content.Threshold] {
	return func(yield func(*content.Threshold) bool) {
		for i := range thresholds {
			rising, falling := &thresholds[i], &thresholds[len(thresholds)-1-i]
			if !rising.Falling && before < rising.At && rising.At <= after && !yield(rising) {
				return
			}
			if falling.Falling && before > falling.At && falling.At >= after && !yield(falling) {
				return
			}
		}
	}
}

// worse is the direction in which harm moves a resource.
func worse(r content.Resource) int {
	if r == content.Stress {
		return 1
	}
	return -1
}

// Refill brings hp, stamina, mana and action points to their maximums.
func (e *Engine) Refill(a *state.Actor) {
	// A maximum may depend on a resource, so start from plenty and cut down.
	a.HP, a.Stamina, a.Mana = formula.Limit, formula.Limit, formula.Limit
	e.Stats.ClampResources(a)
	e.Stats.ClampResources(a)
	a.AP = e.Stats.Max(a, content.AP)
}

func (s step) recoverBy(e *Engine) bool {
	if s.to.Down && s.to == s.list.actor && s.list.on.trigger == content.OnDeath && s.effect.Resource == content.HP {
		return s.revive(e) // healing oneself in the act of falling can mean nothing else
	}
	if !s.to.Standing() || s.to.HP == 0 {
		return false
	}
	e.restore(s.to, s.effect.Resource, s.integer(e, 0), play.Event{Source: s.owner()}, s.cause(e))
	e.checkFall(s.to, s.cause(e))
	return true
}

// ResetResources puts the resources that content defines back to their start: all
// of them, or only those that last for a battle.
func (e *Engine) ResetResources(a *state.Actor, all bool) {
	for _, def := range e.State.Catalog.Resources.All() {
		if all || def.ResetInBattle {
			e.Stats.SetAmount(a, def.Resource, e.Stats.Start(a, def))
		}
	}
}

// AddStress adds stress that nothing resists. It first calls report, which may
// be nil, with how much that came to.
func (e *Engine) AddStress(a *state.Actor, points int, report func(added int)) {
	s := e.adjust(a, content.Stress, points)
	if report != nil {
		report(s.points())
	}
	e.followShift(s, cause{})
}

// Pay takes a cost from a unit. Spending action points ends a Move.
func (e *Engine) Pay(a *state.Actor, cost content.Cost, payments ...stat.Payment) {
	if e.State.Mode == play.Fighting && cost.AP > 0 {
		a.AP -= cost.AP
		a.Fight.Walked = 0
	}
	if cost.Stamina > 0 {
		e.followShift(e.adjust(a, content.Stamina, -cost.Stamina), cause{})
	}
	if cost.Mana > 0 {
		e.followShift(e.adjust(a, content.Mana, -cost.Mana), cause{})
	}
	for _, p := range payments {
		e.restore(a, p.Resource, -p.Amount, play.Event{Text: "cost"}, cause{})
	}
}

// restore lowers stress or raises another resource, or with negative points does
// the opposite. It completes and reports the event begun for it. An effect that
// changes nothing is not reported.
func (e *Engine) restore(t *state.Actor, r content.Resource, points int, ev play.Event, by cause) {
	s := e.adjust(t, r, -worse(r)*points)
	def := e.State.Catalog.Resource(r)
	ev.Kind, ev.Target, ev.Resource, ev.Amount, ev.Quiet = play.Recovered, e.Rules.Who(t), def.ID, -worse(r)*s.points(), def.Hidden
	if ev.Amount < 0 {
		ev.Kind, ev.Amount = play.Spent, -ev.Amount
	}
	if ev.Amount != 0 || ev.Actor.ID != 0 {
		e.Emit(ev)
	}
	e.followShift(s, by)
}

func (s step) spend(e *Engine) bool {
	e.restore(s.to, s.effect.Resource, -max(0, s.integer(e, 0)), play.Event{Source: s.owner()}, s.cause(e))
	e.checkFall(s.to, s.cause(e))
	return true
}
