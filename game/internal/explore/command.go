// Package explore runs the game between battles: the party as one token, the
// floor's monsters, stairs, camp and trade.
package explore

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/command"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/forecast"
	"gildfall/game/internal/party"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Explorer plays the exploring turns of one run.
type Explorer struct {
	engine     *effect.Engine
	forecaster *forecast.Forecaster
	engaged    *state.Actor // whom the party has just attacked
	routes     routes
	awake      []*state.Actor
}

// New returns an explorer for a run.
func New(f *forecast.Forecaster) *Explorer { return &Explorer{engine: f.Engine(), forecaster: f} }

// Plan checks a command.
func (x *Explorer) Plan(c play.Command) (effect.Change, *play.Refusal) {
	e := x.engine
	h, refusal := e.Rules.Subject(c.Actor)
	if refusal != nil {
		return nil, refusal
	}
	switch c.Do {
	case play.Move:
		return x.planMove(h, c)
	case play.Skip:
		return x.takingATurn(x.rest), nil
	case play.Use, play.Invoke, play.Transmute:
		if foe := x.attacked(h, c); foe != nil {
			return x.planEngage(foe.ID)
		}
		change, refusal := command.PlanAction(x.forecaster, h, c)
		return x.takingATurn(change), refusal
	case play.Equip, play.Unequip, play.Drop:
		return command.PlanGear(e, h, c)
	case play.Engage:
		return x.planEngage(c.Target)
	case play.PickUp:
		return x.planPickUp(c.Item)
	case play.Learn:
		return x.planLearn(h, c.Item)
	case play.LevelUp:
		if !slices.Contains(h.Choices, c.ID) {
			return nil, rules.Refuse("perk", "%s is not being offered that.", h.Name)
		}
		return func() { party.TakePerk(e, h, e.State.Catalog.Perks.Get(c.ID)) }, nil
	case play.Descend, play.Ascend:
		return x.planStairs(c.Do)
	case play.Camp:
		return x.planCamp()
	case play.Interact, play.Accept:
		return x.planFurniture(h, c)
	}
	return nil, rules.Refuse("mode", "That cannot be done while exploring.")
}

// attacked is a foe in sight that a command aims at or would catch in its area, or nil.
func (x *Explorer) attacked(h *state.Actor, c play.Command) *state.Actor {
	e := x.engine
	t, refusal := command.Target(e, h, c)
	switch {
	case refusal != nil || c.Do == play.Transmute:
		return nil
	case t.Unit != nil && t.Unit.Foe:
		return t.Unit
	}
	if it := e.Rules.ItemOf(h, c.Item); c.Do == play.Use && it != nil && e.Rules.CanUse(h, it, t) == nil {
		caught, _ := e.Rules.Targets(h, it, t)
		if i := slices.IndexFunc(caught, func(a *state.Actor) bool { return a.Foe && e.Sight.SeesUnit(a) }); i >= 0 {
			return caught[i]
		}
	}
	return nil
}

// takingATurn makes a change take a turn: the monsters move after it, and time passes.
func (x *Explorer) takingATurn(change effect.Change) effect.Change {
	return func() {
		change()
		x.passTurn()
	}
}

// passTurn does nothing in a rehearsal, which is of the party's action alone.
func (x *Explorer) passTurn() {
	e := x.engine
	if e.Script != nil {
		return
	}
	e.Settle()
	party.RaiseFallen(e)
	if e.State.Mode.Over() {
		return
	}
	x.MoveMonsters()
	// Sleepers and guards are left out, unless something on them is running down.
	x.awake = append(x.awake[:0], e.State.Heroes...)
	for _, a := range e.State.Floor.Units {
		if !e.State.Floor.Asleep(a) && !e.State.Floor.Guarding(a) || len(a.Statuses)+len(a.Afflictions)+len(a.Boosts) > 0 {
			x.awake = append(x.awake, a)
		}
	}
	e.EndRound(x.awake)
}

// NextOpponent is the foe with whom a battle now starts, or nil.
func (x *Explorer) NextOpponent() *state.Actor {
	foe := x.engaged
	x.engaged = nil
	if foe != nil || x.engine.Manual {
		return foe
	}
	return x.noticingFoe()
}

// noticingFoe is an awake foe that sees the party, or nil.
func (x *Explorer) noticingFoe() *state.Actor {
	e := x.engine
	if e.State.Grace > 0 {
		return nil
	}
	for _, a := range e.State.Floor.Units {
		if !e.State.Floor.Asleep(a) && e.Rules.Notices(a) {
			return a
		}
	}
	return nil
}

func (x *Explorer) planMove(h *state.Actor, c play.Command) (effect.Change, *play.Refusal) {
	e := x.engine
	p, refusal := command.Beside(h, c)
	if refusal != nil {
		return nil, refusal
	}
	if foe := e.State.UnitAt(p); foe != nil {
		return x.planEngage(foe.ID)
	}
	return func() {
		e.Step(h, p)
		x.passTurn()
	}, e.Rules.Blocked(h, p)
}

func (x *Explorer) rest() {
	e := x.engine
	e.Emit(play.Event{Kind: play.Rested})
	e.FireRestOrTick(e.State.Heroes, content.OnRest)
}

func (x *Explorer) planEngage(id play.ActorID) (effect.Change, *play.Refusal) {
	foe := x.engine.Rules.VisibleUnit(id)
	if foe == nil || !foe.Foe || !foe.Standing() {
		return nil, rules.Refuse("target", "There is no such foe in sight.")
	}
	return func() {
		if x.engine.Script == nil {
			x.engaged = foe
		}
	}, nil
}

// underfoot lists the items that lie on a cell.
func underfoot(f *state.Floor, p world.Point) []*state.Pile {
	var found []*state.Pile
	for _, pile := range f.Piles {
		if pile.At == p && pile.Item != nil {
			found = append(found, pile)
		}
	}
	return found
}

func (x *Explorer) planPickUp(id play.ItemID) (effect.Change, *play.Refusal) {
	e := x.engine
	piles := slices.DeleteFunc(underfoot(e.State.Floor, e.State.Token), func(p *state.Pile) bool { return id != 0 && p.Item.ID != id })
	if len(piles) == 0 {
		return nil, rules.Refuse("item", "There is nothing here to pick up.")
	}
	return func() {
		for _, pile := range piles {
			e.State.Floor.Piles = state.Without(e.State.Floor.Piles, pile)
			e.Gain(e.Rules.Leader(), pile.Item, play.Ref{})
		}
	}, nil
}

func (x *Explorer) planLearn(h *state.Actor, id play.ItemID) (effect.Change, *play.Refusal) {
	e := x.engine
	it := state.FindItem(id, e.State.Pack)
	if it == nil {
		return nil, rules.Refuse("item", "The pack holds no such thing.")
	}
	return func() { e.Learn(h, it) }, e.Rules.CanLearn(h, it)
}

func (x *Explorer) planCamp() (effect.Change, *play.Refusal) {
	e := x.engine
	supplies, _ := e.Rules.Supplies()
	if supplies == nil {
		return nil, rules.Refuse("supplies", "The party has no supplies to make camp with.")
	}
	if foe := e.Rules.FoeInSight(); foe != nil {
		return nil, rules.Refuse("foes", "The party cannot make camp with %s in sight.", e.Rules.NameWithArticle(foe))
	}
	return x.takingATurn(func() {
		e.Emit(play.Event{Kind: play.Camped})
		e.Consume(e.Rules.Leader(), supplies)
		e.PassTime(e.Constants.CampTurns)
		e.FireOnParty(rules.RuleSource("on_camp", "the camp", e.Constants.OnCamp))
		e.FireOnHeroes(content.OnCamp)
	}), nil
}
