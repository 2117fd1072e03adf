package effect

import (
	"cmp"

	"gildfall/content"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
	"gildfall/world/dice"
)

// maxChainEffects bounds a chain that branches. The rules' max_chain bounds
// only its depth, and a chain may double at each link.
const maxChainEffects = 2000

// chain follows one trigger and everything that it sets off.
type chain struct {
	depth   int
	effects int
	cut     bool
}

// effectList is one owner's list of effects being run.
type effectList struct {
	on     triggerInfo
	source rules.Source
	actor  *state.Actor
	scope  stat.Scope
	dice   *dice.Stream
	// aimed is whom a call has pointed its whole body at, and centre the middle of its area.
	aimed  *state.Actor
	centre *world.Point
}

// run fires one owner's list for an actor, and reports whether all of it succeeded.
func (e *Engine) run(source rules.Source, a *state.Actor, on triggerInfo) bool {
	if len(source.Effects) == 0 || e.Muted {
		return true
	}
	c := &e.chain
	if c.depth == 0 {
		*c = chain{}
	}
	if c.depth == len(e.lists) {
		e.lists = append(e.lists, new(effectList))
	}
	f := e.lists[c.depth]
	f.on, f.source, f.actor, f.scope, f.dice = on, source, a, source.Scope(a), &e.State.Dice.Battle
	if c.depth >= e.Constants.MaxChain {
		e.cutChain(f, e.Constants.MaxChain)
		return false
	}
	if source.Furniture != nil && on.trigger != content.OnTick {
		f.dice = e.placeDice("furniture", source.Furniture.At)
	}
	f.scope.Other, f.scope.Amount, f.scope.Using = on.other, on.amount, on.using
	if on.at != nil {
		f.scope.At = *on.at
	}
	// What a quiet effect sets off in another list is not quiet.
	quiet := e.quiet
	c.depth, e.quiet = c.depth+1, false
	succeeded := e.runList(f, source.Effects)
	c.depth, e.quiet = c.depth-1, quiet
	return succeeded
}

func (e *Engine) cutChain(f *effectList, limit int) {
	if !e.chain.cut {
		e.chain.cut = true
		e.Emit(play.Event{Kind: play.ChainCut, Source: f.source.Ref, Amount: limit})
	}
}

func (e *Engine) runList(f *effectList, list []content.Effect) bool {
	for i := range list {
		eff := &list[i]
		e.chain.effects++
		if e.chain.effects > maxChainEffects {
			e.cutChain(f, maxChainEffects)
		}
		e.Work++
		if e.chain.cut || e.Exhausted() {
			return false
		}
		if f.on.incoming != nil {
			f.scope.Amount = *f.on.incoming
		}
		if f.on.guarded && rules.IsGuard(eff) {
			continue // paying for the action must not undo the test that allowed it
		}
		if eff.Aside && e.Script != nil {
			e.partial, f.on.guarded = true, false
			continue
		}
		due := e.Stats.Holds(eff.When, f.scope)
		f.on.guarded = f.on.guarded && due && rules.IsPlainCall(eff)
		if due && !e.runEffect(f, eff) {
			return false
		}
	}
	return true
}

func (e *Engine) passesChance(f *effectList, eff *content.Effect) bool {
	odds := rules.EffectOdds(e.Stats.Eval(eff.Chance, f.scope).Round())
	return e.check(odds, cmp.Or(f.aimed, f.on.other, f.actor), f.dice).Passed()
}

// partyResults holds how the effects that happen once for a party turned out.
type partyResults []partyResult

type partyResult struct {
	effect    *content.Effect
	actor     *state.Actor
	succeeded bool
}

// byAnother finds the result of an effect, if it has run for some other hero.
func (p *partyResults) byAnother(eff *content.Effect, a *state.Actor) (succeeded, found bool) {
	if p == nil {
		return false, false
	}
	for _, r := range *p {
		if r.effect == eff && r.actor != a {
			return r.succeeded, true
		}
	}
	return false, false
}

// runEffect reports whether the list goes on. An effect that happens once for a
// party turns out the same for every hero: if a toll is not paid, nobody passes.
func (e *Engine) runEffect(f *effectList, eff *content.Effect) bool {
	once := f.on.party != nil && (verbs[eff.Verb].OncePerParty || eff.Area.Shape != "")
	if succeeded, found := f.on.party.byAnother(eff, f.actor); once && found {
		return succeeded
	}
	quiet := e.quiet
	e.quiet = quiet || eff.Quiet
	succeeded := eff.Chance != nil && !e.passesChance(f, eff) || e.apply(f, eff)
	e.quiet = quiet
	if f.on.party != nil && (once || !succeeded) {
		*f.on.party = append(*f.on.party, partyResult{eff, f.actor, succeeded})
	}
	return succeeded
}
