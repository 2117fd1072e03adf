package bot

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
)

// useCost weighs what using an item takes from its user, action points apart.
func (a *appraiser) useCost(u *play.Unit, item *play.Item) worth {
	w := worth(item.Cost.Mana)*manaPrice(u) + worth(item.Cost.Stamina)*(10+(100-percent(u.Stamina))/3)
	w += a.payments(u, item.Payments)
	if item.Kind == content.Disposable {
		w += itemPrice(a.def(item)) * 3 / 2 / worth(1+item.Count)
	}
	return w
}

// isAttack reports whether an item is for use on foes, or on the ground under them.
func isAttack(def *content.Item) bool { return def.Aim == content.AtFoe || def.Aim == content.AtCell }

// worksFromPack reports whether an item does something while it is only carried.
func worksFromPack(def *content.Item) bool {
	return slices.ContainsFunc(def.Modifiers, func(mod content.Modifier) bool { return mod.Carried }) ||
		slices.ContainsFunc(def.Triggered[:], func(list []content.Effect) bool {
			return slices.ContainsFunc(list, func(e content.Effect) bool { return e.Carried })
		})
}

// owned counts the items of a kind in the pack.
func (a *appraiser) owned(id string) int {
	n := 0
	for i := range a.view.Pack {
		if a.view.Pack[i].Def == id {
			n += a.view.Pack[i].Count
		}
	}
	return n
}

// itemPrice is what one of an item costs in a shop, as a worth.
func itemPrice(def *content.Item) worth {
	if def.Price == 0 && worksFromPack(def) {
		return 200 * hitPoint // no shop sells it, and it serves for the rest of the run
	}
	return worth(def.Price) * hitPoint / worth(max(def.Quantity, 1))
}

// appraisal is the situation for weighing a hero's kit with no foe at hand.
func (a *appraiser) appraisal(u *play.Unit) situation {
	return situation{self: u, other: &a.typicalFoe, rounds: 150, fighting: true}
}

// gear weighs a round of having an item equipped.
func (a *appraiser) gear(u *play.Unit, def *content.Item) worth {
	if def.Kind == content.Weapon && def.Ammunition != "" && a.ammunition(u, def.Ammunition) == 0 {
		return 0
	}
	known := a.profile(u).gear
	if _, ok := known[def]; !ok {
		known[def] = a.appraise(u, def)
	}
	return known[def]
}

func (a *appraiser) appraise(u *play.Unit, def *content.Item) worth {
	w := a.passive(u, 0, def.Modifiers, &def.Triggered)
	switch def.Kind {
	case content.Weapon:
		w += a.weapon(u, def)
	case content.Ammunition:
		if weapon := worn(u, content.WeaponSlot); weapon == nil || a.def(weapon).Ammunition != def.Ammunition {
			return 0
		}
		w += worth(1+def.Power)*hitPoint + a.guessImpacts(a.appraisal(u), def)
	}
	return w
}

// weapon weighs a round of using one. Reach saves walking, and keeps its bearer
// out of harm.
func (a *appraiser) weapon(u *play.Unit, def *content.Item) worth {
	uses := worth(1 + max(u.AP.Max-a.cat.Rules.MinAP, 0)/max(def.Cost.AP, 1))
	each := a.guessUse(a.appraisal(u), def) - worth(def.Cost.Stamina)*20 - worth(def.Cost.Mana)*hitPoint
	usable := 75 + 4*min(worth(def.Range.Max), 5) - 8*min(worth(def.Range.Min), 4)
	return each * uses * usable / 100
}

// ammunition counts what a hero could shoot, from the quiver and the pack.
func (a *appraiser) ammunition(u *play.Unit, word string) int {
	n := 0
	for _, items := range [...][]play.Item{u.Gear, a.view.Pack} {
		for i := range items {
			if item := &items[i]; item.Kind == content.Ammunition && a.def(item).Ammunition == word {
				n += item.Count
			}
		}
	}
	return n
}

// magic weighs a round of knowing some magic, for a hero who already has a weapon.
func (a *appraiser) magic(u *play.Unit, def *content.Item) worth {
	s := a.appraisal(u)
	if !isAttack(def) {
		// Helpful magic is judged on someone who needs it.
		patient := *u
		patient.HP.Now, patient.Stress, patient.Down = u.HP.Max/3, 8, def.Aim == content.AtFallen
		patient.Conditions = nil
		s.other, s.rounds = &patient, 250
		if def.Aim == content.AtSelf {
			s.self = &patient
		}
		return max(a.guessUse(s, def), 0) / 12
	}
	w := a.guessUse(s, def) - worth(def.Cost.Mana)*70
	if weapon := worn(u, content.WeaponSlot); weapon != nil {
		w -= a.guessUse(s, a.def(weapon)) * 2 / 3
	}
	return max(w, 0) / worth(2+len(u.Magic)/2)
}

// perk weighs a round of having one.
func (a *appraiser) perk(u *play.Unit, perk *content.Perk) worth {
	w := a.passive(u, 0, perk.Modifiers, &perk.Triggered)
	for _, def := range perk.Teaches {
		w += 200 + a.magic(u, def) // a new move is worth something, however weak the guess at it
	}
	return w
}
