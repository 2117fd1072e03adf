package bot

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
)

// traderWorth guesses what calling on a trader is worth, since offers show only
// from beside one. A second call waits until the floor is done.
func (p *player) traderWorth(f *play.Furniture, def *content.Furniture) worth {
	left, called := p.floor.purse[f.At]
	if called && (!p.floor.explored || p.view.Gold < left+40) {
		return 0
	}
	if def.Recruits > 0 && len(def.Stock)+len(def.Rites)+def.Wares.Max == 0 && !def.Repairs && p.replaceable() == nil &&
		len(p.view.Heroes) == p.cat.Rules.PartySize {
		return 0
	}
	return worth(p.view.Gold) * 40
}

// trade accepts the best bargain on offer beside the party, if any is worth its price.
func (p *player) trade() bool {
	var best choice
	for i := range p.view.Furniture {
		f := &p.view.Furniture[i]
		if !f.Trades || f.At.Distance(p.view.Party) > 1 {
			continue
		}
		p.floor.purse[f.At] = p.view.Gold
		for j := range f.Offers {
			if offer := &f.Offers[j]; offer.Price <= p.view.Gold {
				c, w := p.weighOffer(offer)
				// The best return on each coin comes first, since the purse runs out.
				if price := worth(offer.Price); w > price*p.goldPrice() {
					p.offer(&best, c, w/(max(price, 0)+10), 3)
				}
			}
		}
	}
	return p.planBest(best)
}

// weighOffer weighs an offer, and chooses its hero if it needs one.
func (p *player) weighOffer(offer *play.Offer) (play.Command, worth) {
	c := offer.Command
	switch offer.Kind {
	case play.Ware:
		return c, p.ware(&offer.Item)
	case play.Repair:
		return c, p.repair(&offer.Item)
	case play.Lift, play.Rite:
		return p.service(c, offer.Choose)
	case play.Recruit:
		if !offer.Choose {
			return c, 3000 * hitPoint
		}
		if hero := p.replaceable(); hero != nil {
			c.Actor = hero.ID
			return c, 200 * hitPoint
		}
	}
	return c, 0
}

// replaceable is a hero whom the next fall would kill, or nil.
func (p *player) replaceable() *play.Unit {
	for hero := range p.heroes {
		if hero.Falls > 0 && hero.Falls+1 >= p.cat.Rules.FatalFall {
			return hero
		}
	}
	return nil
}

// service weighs an offer by its forecast, for the hero whom it suits best if there is a choice.
func (p *player) service(c play.Command, choose bool) (play.Command, worth) {
	if !choose {
		return c, p.weigh(p.situationOf(&p.view.Heroes[0]), c)
	}
	var best choice
	for hero := range p.heroes {
		c.Actor = hero.ID
		if w := p.weigh(p.situationOf(hero), c); w > best.worth {
			best = choice{c, w}
		}
	}
	return best.command, best.worth
}

// ware weighs owning one more item.
func (p *player) ware(item *play.Item) worth {
	def := p.def(item)
	if def.Supplies {
		stock := worth(p.view.Supplies)
		return 600 * hitPoint / (1 + stock*stock)
	}
	var best worth
	for hero := range p.heroes {
		switch {
		case worksFromPack(def): // on every hero
			best += p.passive(hero, 0, def.Modifiers, &def.Triggered) * lifetime * 2 / 3
		case p.qualifies(hero, def):
			best = max(best, p.wareFor(hero, def)+p.affixes(hero, item.Affixes)*lifetime*2/3)
		}
	}
	if def.Kind == content.Ammunition {
		return best
	}
	return best / worth(1+p.owned(def.ID))
}

func (p *player) wareFor(hero *play.Unit, def *content.Item) worth {
	switch def.Kind {
	case content.Ammunition:
		if p.gear(hero, def) > 0 {
			return worth(min(def.Quantity, max(80-p.ammunition(hero, def.Ammunition), 0))) * 4 * hitPoint
		}
		return 0
	case content.Magic:
		if slices.ContainsFunc(hero.Magic, func(known play.Item) bool { return known.Def == def.ID }) {
			return 0
		}
		return p.magic(hero, def) * lifetime / 2
	case content.Disposable:
		s := p.appraisal(hero)
		if isAttack(def) {
			return p.guessUse(s, def) / 2
		}
		patient := *hero
		patient.HP.Now, patient.Mana.Now, patient.Down = hero.HP.Max/3, hero.Mana.Max/3, def.Aim == content.AtFallen
		s.other = &patient
		return p.guessUse(s, def) * worth(def.Quantity)
	}
	return (p.gear(hero, def) - p.lasting(hero, def.Slot)) * lifetime * 2 / 3
}

// lasting weighs what a hero has in a slot, marked down as it nears breaking.
func (p *player) lasting(hero *play.Unit, slot content.Slot) worth {
	w := p.held(hero, slot)
	if item := worn(hero, slot); item != nil {
		w -= w * wear(item) / 400
	}
	return w
}

func (p *player) qualifies(hero *play.Unit, def *content.Item) bool {
	needs := &def.Requires
	for _, least := range needs.Stats {
		if p.stat(hero, least.Stat) < worth(least.Value) {
			return false
		}
	}
	return hero.Level >= needs.Level && (len(needs.Classes) == 0 || slices.Contains(needs.Classes, p.cat.Classes.Get(hero.Kind)))
}

// repair weighs the rounds of service that mending an item buys. One point of
// wear is about a round, and a little wear can wait for the next forge.
func (p *player) repair(item *play.Item) worth {
	def := p.def(item)
	var best worth
	for hero := range p.heroes {
		if held := worn(hero, def.Slot); held != nil && held.ID == item.ID {
			return p.gear(hero, def) * worth(item.Wear) * clamp(wear(item)-20, 0, 50) / 50
		}
		if item.Broken && p.qualifies(hero, def) {
			best = max(best, (p.gear(hero, def)-p.held(hero, def.Slot))*worth(item.Wear))
		}
	}
	return best
}
