package reenact

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// applyToBelongings applies what an event tells of gold and items.
func (s *stage) applyToBelongings(ev *play.Event) {
	switch ev.Kind {
	case play.GoldGained:
		s.AddGold(ev.Amount)
		if ev.Source.ID == "" {
			s.takePile(func(p *state.Pile) bool { return p.Item == nil && p.Gold == ev.Amount })
		}
	case play.Transmuted:
		s.AddGold(ev.Amount)
	case play.Chosen:
		s.AddGold(-ev.Amount)
	case play.Bought:
		s.buy(ev)
	case play.Gained:
		s.gain(ev)
	case play.Taken:
		if it := s.find(ev.Thing, s.State.Pack); it != nil {
			it.Count = max(1, it.Count-ev.Amount+1)
			s.Consume(s.Rules.Leader(), it)
		}
	case play.Camped:
		if supplies, _ := s.Rules.Supplies(); supplies != nil {
			s.Consume(s.Rules.Leader(), supplies)
		}
	default:
		if a := s.State.Actor(ev.Actor.ID); a != nil && ev.Thing.Kind == "item" {
			s.handle(a, ev)
		}
	}
}

// handle applies what an event tells of an item in an actor's hands.
func (s *stage) handle(a *state.Actor, ev *play.Event) {
	def := s.State.Catalog.Items.Get(ev.Thing.ID)
	worn, had := s.find(ev.Thing, a.Gear), s.find(ev.Thing, *s.State.PackOf(a), a.Gear, a.Magic)
	switch kind := ev.Kind; {
	case def == nil:
	case kind == play.Equipped && def.Slot != content.NoSlot:
		s.equip(a, def, ev.Thing)
	case kind == play.Unequipped && worn != nil && s.Command.Do != play.Equip: // that makes its own room
		s.Unequip(a, worn)
	case kind == play.Broke && worn != nil:
		worn.Broken, worn.Wear = true, def.Durability
		s.Unequip(a, worn)
	case kind == play.RanOut && worn != nil:
		worn.Count = 1
		s.Consume(a, worn)
	case kind == play.Dropped && had != nil:
		s.Drop(a, had)
	case kind == play.Vanished && had != nil:
		s.Consume(a, had)
	case kind == play.Learned && had != nil && s.Command.Do == play.Learn:
		s.Learn(a, had)
	case kind == play.Learned:
		s.Teach(a, def)
	}
}

func (s *stage) equip(a *state.Actor, def *content.Item, thing play.Ref) {
	lists := [][]*state.Item{*s.State.PackOf(a)}
	for _, h := range s.State.Heroes {
		if a.Hero && h != a && slices.ContainsFunc(s.Events, func(ev play.Event) bool { return ev.Kind == play.Unequipped && ev.Actor.ID == h.ID }) {
			lists = [][]*state.Item{h.Gear}
		}
	}
	it := s.find(thing, lists...)
	if it == nil {
		it = s.State.NewItem(def)
	}
	it.Broken = false
	s.Equip(a, it)
}

// find looks for an item of an event's kind. Events do not tell two of a kind apart,
// so it prefers the one that the command names.
func (s *stage) find(thing play.Ref, lists ...[]*state.Item) *state.Item {
	var first *state.Item
	for _, it := range slices.Concat(lists...) {
		if it.DefID == thing.ID && (first == nil || it.ID == s.Command.Item) {
			first = it
		}
	}
	return first
}

// takePile takes something that suits from under a hero, or returns nil.
func (s *stage) takePile(suits func(*state.Pile) bool) *state.Pile {
	f := s.State.Floor
	for _, pile := range f.Piles {
		if suits(pile) && slices.ContainsFunc(s.State.Heroes, func(h *state.Actor) bool { return h.At == pile.At }) {
			f.Piles = state.Without(f.Piles, pile)
			return pile
		}
	}
	return nil
}

// gain gives the party an item: from the floor, from a trader, or from nowhere.
func (s *stage) gain(ev *play.Event) {
	def := s.State.Catalog.Items.Get(ev.Thing.ID)
	if def == nil {
		return
	}
	var it *state.Item
	switch {
	case ev.Source.ID != "":
	case s.piece != nil:
		it = s.find(ev.Thing, s.piece.Stock)
		s.piece.Stock = state.Without(s.piece.Stock, it)
	default:
		pile := s.takePile(func(p *state.Pile) bool { return p.Item != nil && p.Item.Def == def })
		if pile != nil {
			it = pile.Item
		}
	}
	if it == nil {
		it = s.State.NewItem(def)
	}
	it.Count = max(1, ev.Amount)
	s.Gain(s.Rules.Leader(), it, ev.Source)
}

func (s *stage) buy(ev *play.Event) {
	s.AddGold(-ev.Amount)
	step, _ := s.Command.Dir.Step()
	s.piece = s.State.Floor.FurnitureAt(s.State.Token.Add(step))
	if play.OfferKind(ev.Text) == play.Rite {
		s.useUp()
	}
}
