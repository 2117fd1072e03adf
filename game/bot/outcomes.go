package bot

import (
	"gildfall/content"
	"gildfall/game/play"
	"gildfall/world"
)

// usualWorth is the price of a good or bad thing that has no price of its own.
const usualWorth = 8 * hitPoint

// estimator is a Game that can forecast cheaply, and from any cell.
type estimator interface {
	EstimateFrom(from world.Point, c play.Command) []play.Outcome
}

// outcomes forecasts a command given from a cell, and gives none if it would be
// refused. A Game that is no estimator answers for where the actor stands now.
func (a *appraiser) outcomes(from world.Point, c play.Command) []play.Outcome {
	if g, ok := a.game.(estimator); ok {
		return g.EstimateFrom(from, c)
	}
	if f := a.game.Preview(c); f.Refusal == nil || f.Refusal.Rule == "range" || f.Refusal.Rule == "sight" {
		return f.Outcomes
	}
	return nil
}

// weigh forecasts a command that s.self gives from s.from, and prices its outcomes.
func (a *appraiser) weigh(s situation, c play.Command) worth {
	return a.price(s, a.outcomes(s.from, c))
}

// price is what the outcomes of a command are worth. s.self is the one who acts.
func (a *appraiser) price(s situation, outcomes []play.Outcome) worth {
	var sum, readied worth
	for i := range outcomes {
		o := &outcomes[i]
		u := s.self
		if o.Unit != 0 {
			u = a.view.Unit(o.Unit)
		}
		switch {
		case u == nil:
		case o.Kind == play.Readied: // only one of the moves that it readies can come next
			readied = max(readied, a.readiedWorth(u, o.ID)*worth(o.Chance)/100)
		default:
			s.amount = expectedDamage(outcomes, u.ID) / 100
			w := a.priceOutcome(s, u, o)
			if w < 0 {
				w = w * (100 - a.inevitable(outcomes, o)) / 100
			}
			sum += w
		}
	}
	return sum + readied
}

// inevitable is the percentage of a bad outcome that comes with a foe's next phase, or
// is summoned by its fall. Holding a blow back would only put that off.
func (a *appraiser) inevitable(outcomes []play.Outcome, bad *play.Outcome) worth {
	var chance int
	for i := range outcomes {
		o := &outcomes[i]
		if o.Kind == play.PhaseBegan || o.Kind == play.Fell && bad.Kind == play.Summoned {
			if u := a.view.Unit(o.Unit); u != nil && u.Foe {
				chance = max(chance, o.Chance)
			}
		}
	}
	return min(worth(chance)*100/worth(max(bad.Chance, 1)), 100)
}

// expectedDamage is the mean loss of health among some outcomes, in hundredths.
func expectedDamage(outcomes []play.Outcome, id play.ActorID) worth {
	var sum worth
	for i := range outcomes {
		if o := &outcomes[i]; o.Unit == id && (o.Kind == play.Damaged || o.Kind == play.Spent) && o.ID == content.HP.String() {
			sum += worth(o.Mean)
		}
	}
	return sum
}

// priceOutcome weighs one outcome that befalls u, counting its chance.
func (a *appraiser) priceOutcome(s situation, u *play.Unit, o *play.Outcome) worth {
	chance := max(worth(o.Chance), 1)
	w, priced := a.priceOnUnit(s, u, o, worth(o.Mean)/chance)
	if !priced {
		w, priced = a.priceOnParty(s, u, o, worth(o.Mean)/chance)
	}
	if !priced {
		w = signOf(o.Harm, o.Help) * side(u) * usualWorth
	}
	return w * chance / 100
}

// signOf is -1 for harm, 1 for help, and 0 for both or neither.
func signOf(harm, help bool) worth {
	switch {
	case harm == help:
		return 0
	case harm:
		return -1
	}
	return 1
}

// priceOnUnit weighs a change of n to a unit's health or condition.
func (a *appraiser) priceOnUnit(s situation, u *play.Unit, o *play.Outcome, n worth) (w worth, priced bool) {
	switch o.Kind {
	case play.Damaged, play.Spent:
		w = a.loss(u, a.cat.FindResource(o.ID).Resource, n)
	case play.Recovered:
		w = a.gain(s, u, a.cat.FindResource(o.ID).Resource, n)
	case play.Afflicted:
		resource := content.HP
		if kind := a.cat.Damage.Get(o.ID); kind != nil {
			resource = kind.Resource
		}
		w = a.loss(u, resource, n*worth(o.Rounds)) * 2 / 3 * survival(s, u) / 100
	case play.Cured:
		w = a.cure(s, u, o.ID, n)
	case play.Fell:
		w = a.fall(u)
	case play.Petrified, play.Fled:
		w = a.loss(u, content.HP, worth(u.HP.Now))
		if u.Hero && o.Kind == play.Petrified {
			w = -lostHero
		}
	case play.Transmutable:
		w = a.fall(u) / 4 // the touch is now on offer, at its price
	case play.PhaseBegan, play.Transformed: // it has to come sooner or later
	case play.Rose:
		w = side(u) * (n*hitPoint + 3*a.profile(u).threat)
	case play.Stunned:
		w = -side(u) * a.profile(u).threat
	case play.Interrupted:
		w = -side(u) * a.profile(u).threat / 2
	case play.Charmed:
		w = -side(u) * 2 * a.profile(u).threat * min(worth(o.Rounds)*100, s.rounds) / 100
	case play.Roused: // the lost turn stays lost
	case play.Absorbed: // counted in the damage
	case play.Affixed:
		w = a.affixes(u, []string{o.ID})
		if u.Hero {
			w *= lifetime
		}
	case play.StatusGained:
		w = a.status(s, u, a.cat.Statuses.Get(o.ID), worth(o.Rounds))
	case play.StatusLost:
		w = a.statusLost(s, u, a.cat.Statuses.Get(o.ID))
	case play.Modified:
		item := a.cat.Items.Get(o.ID)
		if item == nil {
			return 0, false
		}
		w = a.boost(s, u, item)
	case play.BlessingGained:
		w = a.blessing(u, a.cat.Blessings.Get(o.ID), 0)
	case play.BlessingLost:
		w = -a.blessing(u, a.cat.Blessings.Get(o.ID), 0)
	case play.BaseChanged:
		w = side(u) * n * a.statPrice(u, a.cat.Stats.Get(o.ID)) * lifetime
	case play.Displaced:
		w = a.displacement(s, u, o)
	default:
		return 0, false
	}
	return w, true
}

// priceOnParty weighs a change of n to the party's goods or to the ground.
func (a *appraiser) priceOnParty(s situation, u *play.Unit, o *play.Outcome, n worth) (w worth, priced bool) {
	switch o.Kind {
	case play.GoldGained:
		w = n * a.goldPrice()
	case play.Transmuted:
		w = n * a.goldPrice()
		if u.Foe {
			w += a.loss(u, content.HP, worth(u.HP.Now)) + a.fall(u)
		}
	case play.Gained:
		w = side(u) * n * itemPrice(a.cat.Items.Get(o.ID))
	case play.Taken:
		w = -side(u) * n * itemPrice(a.cat.Items.Get(o.ID))
	case play.VarChanged:
		w = a.varChange(s, a.cat.Vars.Get(o.ID), n)
	case play.SceneBegan:
		w = a.eventWorth(situation{self: u}, a.cat.Events.Get(o.ID))
	case play.Looted:
		w = n * 70 * hitPoint
	case play.Learned:
		w = side(u) * 100 * hitPoint
	case play.Imbued:
		w = side(u) * imbueWorth
	case play.Repaired:
		w = side(u) * n * 90
	case play.Worn:
		w = -side(u) * n * 60
	case play.Broke, play.RanOut: // it would have come with the next use
	case play.Summoned:
		w = signOf(o.Harm, o.Help) * a.summons(s, n)
	case play.TileChanged:
		for _, at := range o.Cells {
			if on := a.view.UnitAt(at); on != nil && s.fighting && !on.Flying {
				w += a.tileWorth(on, a.cat.Tiles.Get(o.ID), 0) * min(s.rounds, 150) / 100
			}
		}
	case play.Woke:
		w = -usualWorth
	case play.Revealed:
		if !s.fighting {
			w = 10 * hitPoint
		}
	default:
		return 0, false
	}
	return w, true
}

// readiedWorth is what a unit gains from being able to use an item, over using its weapon.
func (a *appraiser) readiedWorth(u *play.Unit, id string) worth {
	def, s := a.cat.Items.Get(id), a.appraisal(u)
	if def == nil {
		return 0
	}
	w := a.guessUse(s, def) - worth(def.Cost.Mana)*manaPrice(u)
	// Readying it takes an action too.
	if weapon := worn(u, content.WeaponSlot); weapon != nil && a.def(weapon) != def {
		w -= a.guessUse(s, a.def(weapon))
	}
	return max(w, 0) * 3 / 4
}

// displacement weighs a hero with a short weapon landing beside a foe. What a
// forced move does to anyone on the way comes as outcomes of its own.
func (a *appraiser) displacement(s situation, u *play.Unit, o *play.Outcome) worth {
	if u != s.self || s.other == nil || !s.other.Foe || len(o.Cells) == 0 || a.profile(u).reach > 1 {
		return 0
	}
	if s.from.Distance(s.other.At) > 1 && o.Cells[0].Distance(s.other.At) == 1 {
		return a.profile(u).threat / 3
	}
	return 0
}
