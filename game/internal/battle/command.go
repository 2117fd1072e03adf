package battle

import (
	"gildfall/content"
	"gildfall/game/internal/command"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/forecast"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// Plan checks a command in the prepare phase or the fight. Heroes and foes alike act through it.
func Plan(f *forecast.Forecaster, c play.Command) (effect.Change, *play.Refusal) {
	e := f.Engine()
	if e.State.Mode == play.Preparing {
		return planPrepare(e, c)
	}
	a, refusal := e.Rules.Subject(c.Actor)
	if refusal != nil {
		return nil, refusal
	}
	switch c.Do {
	case play.Move:
		return planMove(e, a, c)
	case play.Use, play.Invoke, play.Transmute:
		return command.PlanAction(f, a, c)
	case play.Equip, play.Unequip, play.Drop:
		return command.PlanGear(e, a, c)
	case play.Skip:
		return func() { skip(e, a) }, nil
	case play.Wait:
		if a.Fight.Waited > 0 {
			return nil, rules.Refuse("waited", "%s has already waited this round.", e.Stats.Name(a))
		}
		return func() { wait(e, a) }, nil
	case play.Flee:
		if e.Rules.Trapped() {
			return nil, rules.Refuse("trapped", "The door has shut. There is no fleeing from this battle.")
		}
		if !e.Rules.OnEdge(a.At) {
			return nil, rules.Refuse("edge", "%s must reach the edge of the battlefield to flee.", e.Stats.Name(a))
		}
		return func() { flee(e, a) }, nil
	}
	return nil, rules.Refuse("mode", "That cannot be done in a fight.")
}

func planMove(e *effect.Engine, a *state.Actor, c play.Command) (effect.Change, *play.Refusal) {
	p, refusal := command.Beside(a, c)
	if refusal == nil {
		refusal = e.Rules.Blocked(a, p)
	}
	if refusal != nil {
		return nil, refusal
	}
	cost := e.Rules.StepCost(a)
	switch other := e.State.UnitAt(p); {
	case other != nil && (other.Foe != a.Foe || other.Statue || !other.Fight.In):
		return nil, rules.Refuse("occupied", "%s is in the way.", e.Rules.NameWithArticle(other))
	case other != nil && !e.Rules.CanEnter(other, a.At):
		return nil, rules.Refuse("swap", "%s cannot stand where %s does.", e.Stats.Name(other), e.Stats.Name(a))
	case e.Rules.Speed(a) == 0:
		return nil, rules.Refuse("speed", "%s cannot move.", e.Stats.Name(a))
	}
	return func() {
		e.Pay(a, cost)
		a.Fight.Walked++
		e.Step(a, p)
	}, e.Rules.CanAfford(a, cost)
}

func skip(e *effect.Engine, a *state.Actor) {
	e.Pay(a, content.Cost{AP: a.AP})
	e.Emit(play.Event{Kind: play.Rested, Actor: e.Rules.Who(a)})
	e.FireRestOrTick([]*state.Actor{a}, content.OnRest)
	a.Fight.Done = true
}

func wait(e *effect.Engine, a *state.Actor) {
	e.State.Battle.Waits++
	a.Fight.Waited, e.State.Battle.Turn = e.State.Battle.Waits, 0
	e.Emit(play.Event{Kind: play.Waited, Actor: e.Rules.Who(a)})
}

func flee(e *effect.Engine, a *state.Actor) {
	if a.Hero {
		e.AddStress(a, e.Constants.FleeStress, nil)
	}
	if a.Standing() { // its stress may have set off something fatal
		e.Emit(play.Event{Kind: play.Fled, Actor: e.Rules.Who(a)})
		e.EndCharm(a)
		a.Fled, a.Fight = true, state.Fight{In: true}
	}
}
