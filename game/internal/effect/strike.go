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

	missed   bool // the first impact failed its hit check
	landed   bool // some damage impact hit
	first    int  // the damage of the first that hit
	hurt     bool // one of them dealt more than 0
	physical int  // instant physical damage in all
	last     int  // the place of the last physical damage among the events, which is given the stun check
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
	on := func(trigger content.Trigger, other *state.Actor) triggerInfo {
		return triggerInfo{trigger: trigger, other: other, amount: b.first, using: b.use.cause.using}
	}
	if b.landed && u.Standing() {
		e.fireSide(u, on(content.OnAttack, t))
	}
	if b.crit.Check != "" && b.crit.Passed() && u.Standing() {
		e.fireForUser(u, on(content.OnCrit, t))
	}
	if b.landed && t.Standing() {
		e.fireSide(t, on(content.OnDefend, u))
	}
	if b.missed && u.Standing() {
		e.fireForUser(u, on(content.OnMiss, t))
	}
	if b.missed && t.Standing() {
		e.fireSide(t, on(content.OnDodge, u))
	}
	e.checkFall(t, b.use.cause)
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
	e.run(source, u, triggerInfo{trigger: content.OnUse, other: t, amount: amount, using: b.use.cause.using})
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
	b.missed = n == 0 && impact.Damage != nil
	if !b.missed || b.use.fumbled {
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
	by := cause{name: "a critical miss", using: b.use.cause.using}
	e.dealDamage(u, impact.Damage, w, play.Event{Text: "fumble", Actor: ev.Actor, Thing: b.use.thing}, by)
	e.checkFall(u, by)
}

// land deals a damage impact that has hit, and returns its amount.
func (b *blow) land(e *Engine, n int, ev play.Event) (amount int) {
	impact, _, _ := b.use.action.Impact(n)
	t, kind := b.target, impact.Damage
	w := e.Rules.ImpactDamage(b.use.action.User, t, impact, b.rollPower(e, n))
	if impact.Duration > 0 {
		e.afflict(t, kind, w, impact.Duration, ev, b.use.cause)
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
	amount, place := e.dealDamage(t, kind, w, ev, b.use.cause)
	if kind.Physical {
		b.physical, b.last = state.Sum(b.physical, amount), place
	}
	if tired.Result > 0 {
		e.dealDamage(t, e.Constants.Exhaustion, tired, play.Event{Text: "exhaustion", Actor: ev.Actor}, b.use.cause)
	}
	e.conduct(t, kind, formula.Int(w.Power), &b.use.struck, b.use.cause)
	return amount
}

// checkStun ends the stun of a target that had one, and otherwise rolls for one.
func (b *blow) checkStun(e *Engine) {
	t := b.target
	if b.wasStunned {
		e.EndStun(t)
		return
	}
	if b.physical == 0 || t.HP == 0 || !t.Standing() || !t.Fight.In || t.Fight.Steadied {
		return
	}
	roll := e.Check(e.Rules.StunOdds(b.use.action.User, t, b.physical), t)
	e.events[b.last].Rolls = append(e.events[b.last].Rolls, roll)
	if roll.Passed() {
		e.stun(t, play.Ref{})
	}
}
