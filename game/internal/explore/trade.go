package explore

import (
	"fmt"
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game/internal/command"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/party"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// Offer is something that a piece of furniture sells.
type Offer struct {
	play.Offer
	Goods  *state.Item  // the ware, or what would be mended
	Holder *state.Actor // who wears those, or bears the curse
	place  int          // among the recruits
}

// Usable reports whether interacting with furniture would fire its effects.
func Usable(piece *state.Furniture) bool {
	return len(piece.Def.Triggered[content.OnUse]) > 0 && !piece.Spent()
}

// Trades reports whether furniture has anything left to offer anyone.
func Trades(piece *state.Furniture) bool {
	def := piece.Def
	return def.Repairs || def.LiftsCurses || len(piece.Stock)+len(piece.Recruits) > 0 || len(def.Rites) > 0 && !piece.Spent()
}

// Offers lists what a piece of furniture beside the token offers the party as it is now.
func Offers(r *rules.Rules, piece *state.Furniture) []Offer { return offersOf(r, piece, "") }

// offersOf lists the Offers of one kind, or of every kind if that is "".
func offersOf(r *rules.Rules, piece *state.Furniture, only play.OfferKind) []Offer {
	var offers []Offer
	wanted := func(kind play.OfferKind) bool { return only == "" || only == kind }
	add := func(o Offer, id string) {
		o.Command = play.Command{Do: play.Accept, Dir: r.State.Token.DirTo(piece.At), ID: string(o.Kind) + ":" + id}
		offers = append(offers, o)
	}
	price := func(a content.Amount, h *state.Actor, amount int) int {
		return max(0, r.Span(a, stat.Scope{Actor: h, Amount: amount}).Min)
	}
	for _, it := range piece.Stock {
		if wanted(play.Ware) {
			add(Offer{Offer: play.Offer{Kind: play.Ware, Name: it.Affixes.Name(it.Def.Name), Price: it.Price()}, Goods: it, Holder: r.Leader()}, fmt.Sprint(it.ID))
		}
	}
	mend := func(h *state.Actor, items []*state.Item) {
		for _, it := range items {
			if piece.Def.Repairs && wanted(play.Repair) && it.Wear > 0 && it.Def.Durability > 0 {
				offer := play.Offer{Kind: play.Repair, Name: it.Affixes.Name(it.Def.Name), Price: price(r.Constants.RepairPrice, h, r.WearToMend(h, it))}
				add(Offer{Offer: offer, Goods: it, Holder: h}, fmt.Sprint(it.ID))
			}
		}
	}
	for _, h := range r.State.Heroes {
		mend(h, h.Gear)
		for _, cond := range h.Blessings {
			if piece.Def.LiftsCurses && wanted(play.Lift) && cond.Def.Harmful {
				offer := play.Offer{Kind: play.Lift, Name: cond.Def.Name, Def: cond.ID, Price: price(r.Constants.CursePrice, h, 0)}
				add(Offer{Offer: offer, Holder: h}, fmt.Sprint(h.ID, ":", cond.ID))
				offers[len(offers)-1].Command.Actor = h.ID
			}
		}
	}
	mend(r.Leader(), r.State.Pack)
	for i, hero := range piece.Recruits {
		if !wanted(play.Recruit) {
			break
		}
		hero.Name = r.FreeName(hero.Name)
		offer := play.Offer{Kind: play.Recruit, Name: hero.Name, Hero: &hero, Choose: len(r.State.Heroes) >= r.Constants.PartySize}
		offer.Price = price(r.Constants.RecruitPrice, r.Leader(), 0)
		add(Offer{Offer: offer, place: i}, fmt.Sprint(i))
	}
	for i, rite := range piece.Def.Rites {
		if wanted(play.Rite) && !piece.Spent() {
			add(Offer{Offer: play.Offer{Kind: play.Rite, Name: rite.Name, Rite: i, Price: price(rite.Price, r.Leader(), 0), Choose: !rite.Party}}, fmt.Sprint(i))
		}
	}
	return offers
}

func (x *Explorer) planFurniture(h *state.Actor, c play.Command) (effect.Change, *play.Refusal) {
	e := x.engine
	p, refusal := command.Beside(h, c)
	if refusal != nil {
		return nil, refusal
	}
	piece := e.State.Floor.FurnitureAt(p)
	switch {
	case piece == nil:
		return nil, rules.Refuse("furniture", "There is nothing there to use.")
	case c.Do == play.Accept:
		return x.planAccept(h, piece, c)
	case !Usable(piece):
		return nil, rules.Refuse("furniture", "There is nothing more to do with %s.", rules.The(piece.Def.Name))
	}
	source := rules.FurnitureSource(piece, piece.Def.Triggered[content.OnUse])
	refusal = x.guard(source, h)
	onlyLosesAUse := piece.Def.Uses > 0 && len(piece.Def.Triggered[content.OnDeath]) == 0 && piece.Def.Remains
	asksForAnItem := len(source.Effects) > 0 && source.Effects[0].Verb == content.Take
	if refusal == nil && (onlyLosesAUse || asksForAnItem) {
		refusal = command.Futile(x.forecaster.NoEffect(func() { e.FireOn(source, h, true) }))
	}
	return x.takingATurn(func() {
		e.Emit(play.Event{Kind: play.Interacted, Actor: e.Rules.Who(h), Thing: source.Ref, At: p})
		e.FireOn(source, h, true)
		x.useUp(piece, h)
	}), refusal
}

func (x *Explorer) guard(source rules.Source, h *state.Actor) *play.Refusal {
	sc := source.Scope(h)
	sc.Other = h
	return x.engine.Rules.CheckGuards(source.Effects, sc, source.Ref.Label())
}

func (x *Explorer) useUp(piece *state.Furniture, by *state.Actor) {
	piece.Used++
	if piece.Spent() {
		x.engine.DestroyFurniture(piece, by, piece.Def.Remains)
	}
}

func (x *Explorer) planAccept(h *state.Actor, piece *state.Furniture, c play.Command) (effect.Change, *play.Refusal) {
	e := x.engine
	kind, _, _ := strings.Cut(c.ID, ":")
	offers := offersOf(e.Rules, piece, play.OfferKind(kind))
	i := slices.IndexFunc(offers, func(o Offer) bool { return o.Command.ID == c.ID })
	if i < 0 {
		return nil, rules.Refuse("offer", "%s no such offer.", rules.TheDoes(piece.Def.Name, "makes", "make"))
	}
	o := offers[i]
	refusal := e.Rules.CanAffordGold(o.Price)
	switch {
	case refusal != nil:
	case o.Choose && c.Actor == 0:
		refusal = rules.Refuse("actor", "Choose a hero for that.")
	case o.Kind == play.Rite && o.Choose:
		refusal = x.guard(rules.FurnitureSource(piece, piece.Def.Rites[o.Rite].Effects), h)
	}
	if refusal == nil && o.Kind == play.Rite {
		refusal = command.Futile(x.forecaster.NoEffect(func() {
			e.AddGold(-o.Price)
			x.performRite(h, piece, o)
		}))
	}
	return func() { x.accept(h, piece, o) }, refusal
}

func (x *Explorer) performRite(h *state.Actor, piece *state.Furniture, o Offer) {
	if source := rules.FurnitureSource(piece, piece.Def.Rites[o.Rite].Effects); o.Choose {
		x.engine.FireOn(source, h, true)
	} else {
		x.engine.FireOnParty(source)
	}
}

func (x *Explorer) accept(h *state.Actor, piece *state.Furniture, o Offer) {
	e := x.engine
	e.AddGold(-o.Price)
	bought := play.Event{Kind: play.Bought, Amount: o.Price, Text: string(o.Kind), Thing: state.Named("furniture", piece.ID, o.Name)}
	switch {
	case o.Goods != nil:
		bought.Thing = e.Rules.ItemRef(o.Holder, o.Goods)
	case o.Kind == play.Lift:
		bought.Actor, bought.Thing = e.Rules.Who(o.Holder), state.Named("blessing", o.Def, o.Name)
	case o.Kind == play.Rite && o.Choose:
		bought.Actor = e.Rules.Who(h)
	}
	e.Emit(bought)
	switch o.Kind {
	case play.Ware:
		piece.Stock = state.Without(piece.Stock, o.Goods)
		e.Gain(h, o.Goods, play.Ref{})
	case play.Repair:
		effect.Repair(o.Goods, o.Goods.Wear)
	case play.Lift:
		e.RemoveCondition(o.Holder, e.State.Catalog.Blessings.Get(o.Def))
	case play.Recruit:
		piece.Recruits = slices.Delete(slices.Clone(piece.Recruits), o.place, o.place+1)
		party.AddHero(e, *o.Hero)
		if o.Choose {
			e.Emit(play.Event{Kind: play.Dismissed, Actor: e.Rules.Who(h)})
			party.RemoveHero(e, h)
		}
	case play.Rite:
		x.performRite(h, piece, o)
		x.useUp(piece, h)
	}
}
