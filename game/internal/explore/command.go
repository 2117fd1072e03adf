// Package explore runs the game between battles: the party as one token, the
// floor's monsters, stairs, camp and trade.
package explore

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Explorer plays the exploring turns of one run.
type Explorer struct {
	*effect.Engine
	engaged *state.Actor // whom the party has just attacked
	routes  routes
	awake   []*state.Actor
}

// New returns an explorer for a run.
func New(e *effect.Engine) *Explorer { return &Explorer{Engine: e} }

// Plan checks a command.
func (x *Explorer) Plan(c play.Command) (effect.Deed, *play.Refusal) {
	h, refusal := x.Subject(c.Actor)
	if refusal != nil {
		return nil, refusal
	}
	switch c.Do {
	case play.Move:
		return x.planMove(h, c)
	case play.Skip:
		return x.inATurn(x.rest), nil
	case play.Use, play.Invoke, play.Transmute:
		if foe := x.attacked(h, c); foe != nil {
			return x.planEngage(foe.ID)
		}
		deed, refusal := x.PlanAction(h, c)
		return x.inATurn(deed), refusal
	case play.Equip, play.Unequip, play.Drop:
		return x.PlanGear(h, c)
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
		return func() { x.TakePerk(h, x.Catalog.Perks.Get(c.ID)) }, nil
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
	t, refusal := x.Aim(h, c)
	switch {
	case refusal != nil || c.Do == play.Transmute:
		return nil
	case t.Foe:
		return t
	}
	if it := x.ItemOf(h, c.Item); c.Do == play.Use && it != nil && x.CanUse(h, it, t) == nil {
		caught, _ := x.Targets(h, it, t)
		if i := slices.IndexFunc(caught, func(a *state.Actor) bool { return a.Foe && x.Eyes.SeesUnit(a) }); i >= 0 {
			return caught[i]
		}
	}
	return nil
}

// inATurn makes a deed take a turn: the monsters move after it, and time passes.
func (x *Explorer) inATurn(deed effect.Deed) effect.Deed {
	return func() {
		deed()
		x.passTurn()
	}
}

func (x *Explorer) passTurn() {
	x.Settle()
	if x.GetUp(); x.Mode.Over() {
		return
	}
	x.Grace = max(0, x.Grace-1)
	if x.watcher() == nil && !x.Manual {
		x.stir()
	}
	// Sleepers are left out, unless something on them is running down.
	x.awake = append(x.awake[:0], x.Heroes...)
	for _, a := range x.Floor.Units {
		if !x.Floor.Asleep(a) || len(a.Statuses)+len(a.Afflictions)+len(a.Boosts) > 0 {
			x.awake = append(x.awake, a)
		}
	}
	x.EndRound(x.awake)
}

// Challenger is the foe with whom a battle now starts, or nil.
func (x *Explorer) Challenger() *state.Actor {
	foe := x.engaged
	if x.engaged = nil; foe != nil || x.Manual {
		return foe
	}
	return x.watcher()
}

// watcher is an awake foe that sees the party, or nil.
func (x *Explorer) watcher() *state.Actor {
	if x.Grace > 0 {
		return nil
	}
	for _, a := range x.Floor.Units {
		if !x.Floor.Asleep(a) && x.Notices(a) {
			return a
		}
	}
	return nil
}

func (x *Explorer) planMove(h *state.Actor, c play.Command) (effect.Deed, *play.Refusal) {
	p, refusal := effect.Beside(h, c)
	if refusal != nil {
		return nil, refusal
	}
	if foe := x.UnitAt(p); foe != nil {
		return x.planEngage(foe.ID)
	}
	return func() {
		x.Step(h, p)
		x.passTurn()
	}, x.Blocked(h, p)
}

func (x *Explorer) rest() {
	x.Emit(play.Event{Kind: play.Rested})
	x.Linger(x.Heroes, content.OnRest)
}

func (x *Explorer) planEngage(id play.ActorID) (effect.Deed, *play.Refusal) {
	foe := x.Known(id)
	if foe == nil || !foe.Foe || !foe.Standing() {
		return nil, rules.Refuse("target", "There is no such foe in sight.")
	}
	return func() { x.engaged = foe }, nil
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

func (x *Explorer) planPickUp(id play.ItemID) (effect.Deed, *play.Refusal) {
	piles := slices.DeleteFunc(underfoot(x.Floor, x.Token), func(p *state.Pile) bool { return id != 0 && p.Item.ID != id })
	if len(piles) == 0 {
		return nil, rules.Refuse("item", "There is nothing here to pick up.")
	}
	return func() {
		for _, pile := range piles {
			x.Floor.Piles = state.Without(x.Floor.Piles, pile)
			x.Gain(x.Leader(), pile.Item, play.Ref{})
		}
	}, nil
}

func (x *Explorer) planLearn(h *state.Actor, id play.ItemID) (effect.Deed, *play.Refusal) {
	it := state.FindItem(id, x.Pack)
	if it == nil {
		return nil, rules.Refuse("item", "The pack holds no such thing.")
	}
	return func() { x.Learn(h, it) }, x.CanLearn(h, it)
}

func (x *Explorer) planCamp() (effect.Deed, *play.Refusal) {
	supplies, _ := x.Supplies()
	if supplies == nil {
		return nil, rules.Refuse("supplies", "The party has no supplies to make camp with.")
	}
	if foe := x.FoeInSight(); foe != nil {
		return nil, rules.Refuse("foes", "The party cannot make camp with %s in sight.", x.The(foe))
	}
	return x.inATurn(func() {
		x.Emit(play.Event{Kind: play.Camped})
		x.Consume(x.Leader(), supplies)
		x.PassTime(x.Rules.CampTurns)
		for _, h := range x.Heroes {
			x.Age(h, x.Rules.CampTurns)
		}
		x.FireOnParty(rules.RuleSource("on_camp", "the camp", x.Rules.OnCamp))
	}), nil
}
