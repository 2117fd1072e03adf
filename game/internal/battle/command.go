package battle

import (
	"gildfall/content"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// Plan checks a command in the prepare phase or the fight. Heroes and foes alike act through it.
func Plan(e *effect.Engine, c play.Command) (effect.Deed, *play.Refusal) {
	if e.Mode == play.Preparing {
		return planPrepare(e, c)
	}
	a, refusal := e.Subject(c.Actor)
	if refusal != nil {
		return nil, refusal
	}
	switch c.Do {
	case play.Move:
		return planMove(e, a, c)
	case play.Use, play.Invoke, play.Transmute:
		return e.PlanAction(a, c)
	case play.Equip, play.Unequip, play.Drop:
		return e.PlanGear(a, c)
	case play.Skip:
		return func() { skip(e, a) }, nil
	case play.Wait:
		if a.Fight.Waited > 0 {
			return nil, rules.Refuse("waited", "%s has already waited this round.", e.Book.Name(a))
		}
		return func() { wait(e, a) }, nil
	case play.Flee:
		if !e.OnEdge(a.At) {
			return nil, rules.Refuse("edge", "%s must reach the edge of the battlefield to flee.", e.Book.Name(a))
		}
		return func() { flee(e, a) }, nil
	}
	return nil, rules.Refuse("mode", "That cannot be done in a fight.")
}

func planMove(e *effect.Engine, a *state.Actor, c play.Command) (effect.Deed, *play.Refusal) {
	p, refusal := effect.Beside(a, c)
	if refusal == nil {
		refusal = e.Blocked(a, p)
	}
	if refusal != nil {
		return nil, refusal
	}
	cost := e.StepCost(a)
	switch other := e.UnitAt(p); {
	case other != nil && (other.Foe != a.Foe || other.Statue || !other.Fight.In):
		return nil, rules.Refuse("occupied", "%s is in the way.", e.The(other))
	case other != nil && !e.CanEnter(other, a.At):
		return nil, rules.Refuse("swap", "%s cannot stand where %s does.", e.Book.Name(other), e.Book.Name(a))
	case a.Fight.Steps == 0 && e.Speed(a) == 0:
		return nil, rules.Refuse("speed", "%s cannot move.", e.Book.Name(a))
	}
	return func() {
		if a.Fight.Steps == 0 {
			e.Pay(a, cost)
			a.Fight.Steps = e.Speed(a)
		}
		a.Fight.Steps--
		e.Step(a, p)
	}, e.Affords(a, cost)
}

func skip(e *effect.Engine, a *state.Actor) {
	e.Pay(a, content.Cost{AP: a.AP})
	e.Emit(play.Event{Kind: play.Rested, Actor: e.Who(a)})
	e.Linger([]*state.Actor{a}, content.OnRest)
	a.Fight.Done = true
}

func wait(e *effect.Engine, a *state.Actor) {
	e.Battle.Waits++
	a.Fight.Waited, e.Battle.Turn = e.Battle.Waits, 0
	e.Emit(play.Event{Kind: play.Waited, Actor: e.Who(a)})
}

func flee(e *effect.Engine, a *state.Actor) {
	if a.Hero {
		e.Strain(a, e.Rules.FleeStress)
	}
	e.Emit(play.Event{Kind: play.Fled, Actor: e.Who(a)})
	a.Fled, a.Fight = true, state.Fight{In: true}
}
