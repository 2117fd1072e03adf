package bot

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
)

// usualFrequency is how often a trigger fires in a round, in hundredths, if
// frequencies does not say.
const usualFrequency = 30

var frequencies = map[content.Trigger]worth{
	content.OnAttack: 140, content.OnDefend: 100, content.OnTick: 100, content.OnMove: 80,
	content.OnRest: 10, content.OnTransmute: 8, content.OnUse: 10, content.OnDeath: 1,
	content.OnTurnStart: 100, content.OnAct: 160, content.OnIncoming: 100, content.OnHurt: 100,
	content.OnMiss: 25, content.OnDodge: 20, content.OnCrit: 20, content.OnKill: 25,
	content.OnBattleStart: 25, content.OnBattleEnd: 25, content.OnCamp: 5, content.OnDescend: 8,
	content.OnEquip: 0, content.OnUnequip: 0, // they fire once
}

// passive weighs a round of having something's modifiers and effects.
func (a *appraiser) passive(u *play.Unit, depth int, mods []content.Modifier, effects *content.TriggerLists) worth {
	s := situation{self: u, other: &a.typicalFoe, from: u.At, rounds: 150, amount: worth(25 + 3*u.Level), depth: depth + 1, fighting: true}
	sum := a.modifiers(s, mods)
	if u.Foe {
		for hero := range a.heroes {
			s.other = hero
		}
	}
	for trigger, list := range effects {
		if depth >= 2 || len(list) == 0 {
			continue
		}
		times, listed := frequencies[content.Trigger(trigger)]
		if !listed {
			times = usualFrequency
		}
		sum += a.guessEffects(s, list) * times / 100
	}
	return sum
}

// affixes weighs a round of having some affixes, on the unit or on its gear.
func (a *appraiser) affixes(u *play.Unit, ids []string) worth {
	var sum worth
	for _, id := range ids {
		affix := a.cat.Affixes.Get(id)
		sum += a.passive(u, 0, affix.Modifiers, &affix.Triggered)
	}
	return sum
}

// tileWorth weighs a round of standing on a tile.
func (a *appraiser) tileWorth(u *play.Unit, tile *content.Tile, depth int) worth {
	s := situation{self: u, rounds: 100, depth: depth + 1, fighting: true}
	return a.modifiers(s, tile.Modifiers) + a.guessEffects(s, tile.Triggered[content.OnTick])
}

// blessing weighs bearing a blessing or curse for good. A curse is taken to be
// bad even if its harm is hard to see.
func (a *appraiser) blessing(u *play.Unit, c *content.Condition, depth int) worth {
	w := a.passive(u, depth, c.Modifiers, &c.Triggered)
	if c.Harmful && !u.Foe {
		w = min(w, -300)
	}
	return w * lifetime
}

// status weighs giving a unit a status, with the moves that it sets up.
func (a *appraiser) status(s situation, u *play.Unit, c *content.Condition, rounds worth) worth {
	if s.rounds == 0 || s.other != &a.typicalFoe && hasCondition(u, c.ID) {
		return 0
	}
	// A round has partly gone by the time that a status is given.
	lasts := min(rounds*100-40, s.rounds)
	sum := a.passive(u, s.depth, c.Modifiers, &c.Triggered) * max(lasts, 0) / 100
	if u.Foe && s.depth == 0 {
		sum += a.payoff(u, c)
	}
	return sum * survival(s, u) / 100
}

// statusLost weighs the early end of a status that a unit has.
func (a *appraiser) statusLost(s situation, u *play.Unit, c *content.Condition) worth {
	i := slices.IndexFunc(u.Conditions, func(held play.Condition) bool { return held.ID == c.ID })
	if i < 0 {
		return 0
	}
	lasts := min(worth(u.Conditions[i].Rounds)*50, s.rounds)
	return -a.passive(u, 2, c.Modifiers, &c.Triggered) * lasts / 100 * survival(s, u) / 100
}

// survival is the percentage of a lasting effect that a unit will live to feel,
// after a blow of s.amount.
func survival(s situation, u *play.Unit) worth {
	if !u.Foe {
		return 100
	}
	return clamp(worth(u.HP.Now)-s.amount, 0, 120) * 100 / 120
}

// payoff is the most that any of the party's moves gains from a foe having a status.
func (a *appraiser) payoff(foe *play.Unit, c *content.Condition) worth {
	if slices.ContainsFunc(a.traitsFrom(c), func(trait string) bool { return slices.Contains(foe.Traits, trait) }) {
		return 0
	}
	best, known := a.payoffs[c]
	if known {
		return best
	}
	for hero := range a.heroes {
		plain := situation{self: hero, other: &a.typicalFoe, depth: 1, fighting: true}
		primed := plain
		primed.status = c
		for _, items := range [...][]play.Item{hero.Gear, hero.Magic} {
			for i := range items {
				if def := a.def(&items[i]); isAttack(def) {
					best = max(best, a.guessUse(primed, def)-a.guessUse(plain, def))
				}
			}
		}
	}
	a.payoffs[c] = best * 3 / 4
	return a.payoffs[c]
}

// traitsFrom lists the traits that a status adds.
func (a *appraiser) traitsFrom(c *content.Condition) []string {
	for i := range c.Modifiers {
		if mod := &c.Modifiers[i]; mod.Property == a.cat.Std.Traits && mod.Op == content.Append {
			return mod.Value.List
		}
	}
	return nil
}
