package bot

import (
	"gildfall/content"
	"gildfall/game/play"
)

// promise weighs s.self using an item on s.other, from its definition. It serves
// where a forecast cannot: for wares, for set-up moves, and for help to allies.
func (m *mind) promise(s scene, def *content.Item) worth {
	sum := m.effects(s, def.Triggered[content.OnUse])
	if def.Area.Shape == "" {
		return sum + m.impacts(s, def)
	}
	if s.other == &m.dummy {
		return sum + m.impacts(s, def)*3/2
	}
	centre := s.other
	for u := range m.units {
		if m.caught(s, def.Area, centre, u) {
			s.other = u
			sum += m.impacts(s, def)
		}
	}
	return sum
}

func (m *mind) impacts(s scene, def *content.Item) worth {
	var sum worth
	first := worth(100)
	for i := range def.Impacts {
		impact := &def.Impacts[i]
		var w worth
		if kind := impact.Damage; kind != nil {
			rounds := worth(max(impact.Duration, 1))
			s.amount = m.amount(s, impact.Power) + m.stat(s.self, kind.Attack)/rounds + m.stat(s.self, kind.Bonus)
			if i == 0 {
				s.amount += worth(def.Power)
			}
			w = m.damage(s.other, kind, s.amount, rounds)
			if kind.Physical {
				w += w / 6 // it can stun
			}
		} else {
			w = m.modification(s, def, impact)
		}
		odds := m.chance(s, impact.Chance) * first / 100
		if i == 0 {
			first = odds
		}
		sum += (w + m.effects(s, impact.Effects)) * odds / 100
	}
	return sum
}

// modification weighs an impact that heals, cures or modifies.
func (m *mind) modification(s scene, def *content.Item, impact *content.Impact) worth {
	u, scale := s.other, 100+m.stat(s.self, m.cat.Std.Int)
	if impact.Duration > 0 && hasCondition(u, def.ID) {
		return 0
	}
	var sum worth
	times := worth(max(impact.Duration, 1))
	for _, r := range impact.Recover {
		sum += m.gain(s, u, r.Resource, m.amount(s, r.Points)*scale/100*times)
	}
	if s.fighting && times > 1 {
		sum /= 2 // too slow to keep anyone standing
	}
	for _, c := range impact.Cures {
		sum += m.cure(s, u, c.Damage, m.amount(s, c.Points)*scale/100)
	}
	if len(impact.Modifiers) > 0 {
		lasts := lifetime * 100
		if impact.Duration > 0 {
			lasts = min(times*100-40, s.rounds)
		}
		sum += m.modifiers(scene{self: u}, impact.Modifiers) * lasts / 100
	}
	return sum
}

// toll weighs what using an item takes from its user, action points apart.
func (m *mind) toll(u *play.Unit, item *play.Item) worth {
	w := worth(item.Cost.Mana)*manaPrice(u) + worth(item.Cost.Stamina)*(10+(100-percent(u.Stamina))/3)
	if item.Kind == content.Disposable {
		def := m.def(item)
		w += worth(def.Price) * 150 / worth(max(def.Quantity, 1)) / worth(1+item.Count)
	}
	return w
}

// appraisal is the scene for weighing a hero's kit with no foe at hand.
func (m *mind) appraisal(u *play.Unit) scene {
	return scene{self: u, other: &m.dummy, rounds: 150, fighting: true}
}

// gear weighs a round of having an item equipped.
func (m *mind) gear(u *play.Unit, def *content.Item) worth {
	if def.Kind == content.Weapon && def.Ammunition != "" && m.ammunition(u, def.Ammunition) == 0 {
		return 0
	}
	known := m.profile(u).gear
	if _, ok := known[def]; !ok {
		known[def] = m.appraise(u, def)
	}
	return known[def]
}

func (m *mind) appraise(u *play.Unit, def *content.Item) worth {
	w := m.passive(u, 0, def.Modifiers, &def.Triggered)
	switch def.Kind {
	case content.Weapon:
		w += m.weapon(u, def)
	case content.Ammunition:
		if weapon := worn(u, content.WeaponSlot); weapon == nil || m.def(weapon).Ammunition != def.Ammunition {
			return 0
		}
		w += worth(1+def.Power)*hitPoint + m.impacts(m.appraisal(u), def)
	}
	return w
}

// weapon weighs a round of using one. Reach saves walking, and keeps its bearer
// out of harm.
func (m *mind) weapon(u *play.Unit, def *content.Item) worth {
	uses := worth(1 + max(u.AP.Max-m.cat.Rules.MinAP, 0)/def.Cost.AP)
	each := m.promise(m.appraisal(u), def) - worth(def.Cost.Stamina)*20 - worth(def.Cost.Mana)*hitPoint
	usable := 75 + 4*min(worth(def.Range.Max), 5) - 8*min(worth(def.Range.Min), 4)
	return each * uses * usable / 100
}

// ammunition counts what a hero could shoot, from the quiver and the pack.
func (m *mind) ammunition(u *play.Unit, word string) int {
	n := 0
	for _, items := range [...][]play.Item{u.Gear, m.view.Pack} {
		for i := range items {
			if item := &items[i]; item.Kind == content.Ammunition && m.def(item).Ammunition == word {
				n += item.Count
			}
		}
	}
	return n
}

// magic weighs a round of knowing some magic, for a hero who already has a weapon.
func (m *mind) magic(u *play.Unit, def *content.Item) worth {
	s := m.appraisal(u)
	if def.Aim != content.AtFoe {
		// Helpful magic is judged on someone who needs it.
		patient := *u
		patient.HP.Now, patient.Stress, patient.Down = u.HP.Max/3, 8, def.Aim == content.AtFallen
		patient.Conditions = nil
		s.other, s.rounds = &patient, 250
		if def.Aim == content.AtSelf {
			s.self = &patient
		}
		return max(m.promise(s, def), 0) / 12
	}
	w := m.promise(s, def) - worth(def.Cost.Mana)*70
	if weapon := worn(u, content.WeaponSlot); weapon != nil {
		w -= m.promise(s, m.def(weapon)) * 2 / 3
	}
	return max(w, 0) / worth(2+len(u.Magic)/2)
}

// perk weighs a round of having one.
func (m *mind) perk(u *play.Unit, perk *content.Perk) worth {
	w := m.passive(u, 0, perk.Modifiers, &perk.Triggered)
	for _, def := range perk.Teaches {
		w += 200 + m.magic(u, def) // one more move is one more answer
	}
	return w
}
