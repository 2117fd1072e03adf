package effect

import (
	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// blow is what the use of an item does to one target.
type blow struct {
	use    *itemUse
	target *state.Actor

	critOdds   play.Odds // as the blow arrives
	crit       play.Roll // the zero Roll until instant damage lands
	wasStunned bool

	landed   bool // some damage impact did
	first    int  // the damage of the first that did
	hurt     bool // and dealt more than nothing
	physical int  // instant physical damage in all
	last     int  // the event of the last of that, which takes the stun check
}

// strike resolves an action's impacts on one target.
func (e *Engine) strike(use *itemUse, t *state.Actor) *blow {
	u := use.action.User
	b := &blow{use: use, target: t, critOdds: e.Rules.CritOdds(u, t), wasStunned: t.Fight.Stunned}
	for n := 0; n < use.action.Impacts() && t.HP > 0 && u.Standing(); n++ {
		if !b.resolveImpact(e, n) && n == 0 {
			break
		}
	}
	if u.Foe != t.Foe {
		e.provoke(t)
	}
	if b.landed {
		b.checkStun(e)
	}
	return b
}

// finish brings what follows a blow, once every target has been struck: the
// triggers of both sides, the target's fall and the wear on its armor.
func (b *blow) finish(e *Engine) {
	u, t := b.use.action.User, b.target
	if b.landed && u.Standing() {
		e.fireSide(u, triggerInfo{trigger: content.OnAttack, other: t, amount: b.first})
	}
	if b.landed && t.Standing() {
		e.fireSide(t, triggerInfo{trigger: content.OnDefend, other: u, amount: b.first})
	}
	e.checkFall(t, cause{e.Stats.Name(u), u})
	if !b.hurt {
		return
	}
	b.use.damaged = true
	for _, it := range t.Gear {
		if it.Def.Kind == content.Armor {
			e.wear(t, it, 1)
		}
	}
}

// resolveImpact resolves one impact, and reports whether it landed.
func (b *blow) resolveImpact(e *Engine, n int) bool {
	impact, from, place := b.use.action.Impact(n)
	u, t := b.use.action.User, b.target
	if e.Script != nil {
		e.Script.Impact(b.use.action, n, t)
	}
	ev := play.Event{Actor: e.Rules.Who(u), Thing: b.use.thing}
	if odds := e.Rules.ImpactOdds(b.use.action, n, t); odds.Check != "" {
		ev.Rolls = append(make([]play.Roll, 0, 3), e.Check(odds, t))
		if !ev.Rolls[0].Passed() {
			b.miss(e, n, ev)
			return false
		}
	}
	amount := 0
	if impact.Damage != nil {
		amount = b.land(e, n, ev)
	} else {
		b.modify(e, &state.Boost{ItemID: from.DefID, Item: from.Def, Index: place}, ev)
	}
	source := rules.Source{Ref: b.use.thing, Effects: impact.Effects, Item: from, Since: &from.Since}
	e.run(source, u, triggerInfo{trigger: content.OnUse, other: t, amount: amount})
	return true
}

func (b *blow) rollPower(e *Engine, n int) int {
	impact, _, _ := b.use.action.Impact(n)
	return e.Rules.Power(b.use.action, n, e.rollDice(impact.Power.Dice, b.target, &e.State.Dice.Battle), b.target)
}

// miss reports an impact that failed. A first one that was to deal damage may
// turn on its user, with no stun, exhaustion, wear or triggers.
func (b *blow) miss(e *Engine, n int, ev play.Event) {
	impact, _, _ := b.use.action.Impact(n)
	u := b.use.action.User
	ev.Kind, ev.Target, ev.Amount = play.Missed, e.Rules.Who(b.target), n
	if n > 0 || impact.Damage == nil || b.use.fumbled {
		e.Emit(ev)
		return
	}
	b.use.fumbled = true
	fumble := e.Check(rules.FumbleOdds(u), b.target)
	ev.Rolls = append(ev.Rolls, fumble)
	e.Emit(ev)
	if !fumble.Passed() {
		return
	}
	e.Emit(play.Event{Kind: play.Fumbled, Actor: ev.Actor, Thing: b.use.thing})
	w := e.Rules.ImpactDamage(u, u, impact, b.rollPower(e, n))
	w.Factor = e.Constants.FumbleFactor
	e.dealDamage(u, impact.Damage, w, play.Event{Text: "fumble", Actor: ev.Actor, Thing: b.use.thing})
	e.checkFall(u, cause{name: "a critical miss"})
}

// land deals a damage impact that has hit, and returns its amount.
func (b *blow) land(e *Engine, n int, ev play.Event) (amount int) {
	impact, _, _ := b.use.action.Impact(n)
	t, kind := b.target, impact.Damage
	w := e.Rules.ImpactDamage(b.use.action.User, t, impact, b.rollPower(e, n))
	if impact.Duration > 0 {
		e.afflict(t, kind, w, impact.Duration, ev)
		amount = w.Result
	} else {
		amount = b.landNow(e, impact, w, ev)
	}
	if !b.landed {
		b.landed, b.first = true, amount
	}
	b.hurt = b.hurt || amount > 0
	e.react(t.At, kind, b.use.thing)
	return amount
}

func (b *blow) landNow(e *Engine, impact *content.Impact, w play.Work, ev play.Event) int {
	t, kind := b.target, impact.Damage
	tired := e.Rules.Exhaustion(t, impact, w)
	if b.crit.Check == "" {
		b.crit = e.Check(b.critOdds, t)
		ev.Rolls = append(ev.Rolls, b.crit)
	}
	ev.Text, ev.Critical = "blow", b.crit.Passed()
	if ev.Critical {
		w.Factor = e.Constants.CritMultiplier
	}
	place := len(e.events)
	amount := e.dealDamage(t, kind, w, ev)
	if kind.Physical {
		b.physical, b.last = state.Sum(b.physical, amount), place
	}
	if tired.Result > 0 {
		e.dealDamage(t, e.Constants.Exhaustion, tired, play.Event{Text: "exhaustion", Actor: ev.Actor})
	}
	e.conduct(t, kind, formula.Int(w.Power), &b.use.struck, cause{ev.Actor.Name, b.use.action.User})
	return amount
}

// checkStun ends the stun of a target that had one, and otherwise rolls for one.
func (b *blow) checkStun(e *Engine) {
	t := b.target
	if b.wasStunned {
		e.EndStun(t)
		return
	}
	if b.physical == 0 || t.HP == 0 || !t.Fight.In {
		return
	}
	roll := e.Check(e.Rules.StunOdds(b.use.action.User, t, b.physical), t)
	e.events[b.last].Rolls = append(e.events[b.last].Rolls, roll)
	if roll.Passed() {
		e.stun(t, play.Ref{})
	}
}

// modify applies an impact that is not damage. The boost names the
// impact, and stays on the target if it has a duration.
func (b *blow) modify(e *Engine, boost *state.Boost, ev play.Event) {
	impact, t := boost.Impact(), b.target
	points := func(a content.Amount) int {
		return e.Rules.Points(b.use.action, a, e.rollDice(a.Dice, t, &e.State.Dice.Battle), t)
	}
	for _, recovery := range impact.Recover {
		boost.Recovers = append(boost.Recovers, points(recovery.Points))
	}
	for _, remedy := range impact.Cures {
		boost.Cures = append(boost.Cures, points(remedy.Points))
	}
	boost.Scale, boost.Since, boost.Rounds = e.Rules.Scale(b.use.action.User), e.State.Turn, impact.Duration
	if len(impact.Modifiers) > 0 {
		modified := ev
		modified.Kind, modified.Target, modified.Rounds = play.Modified, e.Rules.Who(t), impact.Duration
		e.Emit(modified)
	}
	if impact.Duration > 0 {
		t.AddBoost(boost)
		e.statsChanged(t)
	} else {
		for i := range impact.Modifiers {
			e.applyPermanently(t, &impact.Modifiers[i], b.use.thing)
		}
	}
	e.applyRecovery(t, boost, ev)
}

// applyRecovery gives a boost's recoveries and cures, once.
func (e *Engine) applyRecovery(t *state.Actor, boost *state.Boost, ev play.Event) {
	impact := boost.Impact()
	for i, points := range boost.Recovers {
		e.restore(t, impact.Recover[i].Resource, points, ev)
	}
	for i, points := range boost.Cures {
		e.cure(t, impact.Cures[i].Damage, points, ev)
	}
}
