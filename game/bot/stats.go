package bot

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
)

// statPrices is what a catalog's stats are good for, by Stat.Index.
type statPrices struct {
	flat    []worth // a point's worth each round, to anyone
	scaled  []worth // the same for stats that act as percentages, and so grow with the blows
	resists []bool
	feeds   [][]slope // the stats whose formulas read it
}

// slope says that a point of one stat raises another by so many hundredths.
type slope struct {
	stat *content.Stat
	by   worth
}

func priceStats(cat *content.Catalog) statPrices {
	n, std := len(cat.Stats.All()), &cat.Std
	p := statPrices{make([]worth, n), make([]worth, n), make([]bool, n), make([][]slope, n)}
	for _, kind := range cat.Damage.All() {
		if kind.Resistance != nil {
			p.resists[kind.Resistance.Index] = true
			p.scaled[kind.Resistance.Index] = 3
			if kind.Physical {
				p.scaled[kind.Resistance.Index] = 6
			}
		}
	}
	p.flat[std.Def.Index], p.flat[std.Mdef.Index], p.flat[std.Con.Index] = 130, 40, 25
	p.flat[std.MaxHP.Index], p.flat[std.MaxMana.Index] = 11, 14
	p.flat[std.MaxStamina.Index], p.flat[std.Endurance.Index] = 3, 20
	p.scaled[std.Dex.Index], p.scaled[std.Luck.Index], p.scaled[std.Initiative.Index] = 65, 45, 10
	p.scaled[std.MaxAP.Index], p.scaled[std.Speed.Index] = 400, 150
	for _, stat := range cat.Stats.All() {
		if stat.Formula == nil {
			continue
		}
		for _, ref := range stat.Formula.Refs() {
			if ref.Kind == formula.Stat {
				rise := stat.Formula.Eval(probe{ref.Index}).Sub(stat.Formula.Eval(probe{-1}))
				p.feeds[ref.Index] = append(p.feeds[ref.Index], slope{stat, worth(rise.Round()) * 100 / probeStep})
			}
		}
	}
	return p
}

// probe finds a formula's slope. Every name reads as probeStep, except for one
// stat that is twice that.
type probe struct{ raised int }

const probeStep = 20

// Value implements formula.Env.
func (p probe) Value(ref formula.Ref) formula.Num {
	if ref.Kind == formula.Stat && ref.Index == p.raised {
		return formula.Int(2 * probeStep)
	}
	return formula.Int(probeStep)
}

// Has implements formula.Env.
func (probe) Has(string, bool) bool { return false }

// Near implements formula.Env.
func (probe) Near(string, int, bool) bool { return false }

// statPrice is what a point of a stat is worth to a unit each round, in itself
// and through the stats that it feeds.
func (m *mind) statPrice(u *play.Unit, stat *content.Stat) worth {
	i, p := stat.Index, m.profile(u)
	if price, known := p.prices[stat]; known {
		return price
	}
	price := m.prices.flat[i] + m.prices.scaled[i]*worth(10+u.Level)/12
	switch {
	case m.prices.resists[i] && u.Foe:
		price = 0
		for hero := range m.heroes {
			price += m.profile(hero).share[i] * m.profile(hero).threat / 10000
		}
	case m.prices.resists[i]:
	case stat == m.cat.Std.MaxMana && !p.caster:
		price = 0
	default:
		price += p.share[i] * 160 / 100
	}
	for _, s := range m.prices.feeds[i] {
		price += s.by * m.statPrice(u, s.stat) / 100
	}
	p.prices[stat] = price
	return price
}

// points is the change, in hundredths, that a modifier makes to a value.
func points(op content.Operation, operand formula.Num, value worth) worth {
	n := worth(operand.Mul(formula.Int(100)).Round())
	switch op {
	case content.Subtract:
		return -n
	case content.Fraction:
		return n * value
	case content.AddPercent, content.MultPercent:
		return n * value / 100
	case content.Override, content.Default:
		return n - value*100
	}
	return n
}

// modifiers weighs a round under some modifiers, for the unit that is s.self.
func (m *mind) modifiers(s scene, list []content.Modifier) worth {
	var sum worth
	for i := range list {
		mod := &list[i]
		var w worth
		switch {
		case mod.Stat != nil:
			w = points(mod.Op, m.eval(s, mod.Amount), m.stat(s.self, mod.Stat)) * m.statPrice(s.self, mod.Stat) / 100
		case mod.Property == nil:
			w = m.itemModifier(s, mod)
		}
		if mod.When != nil {
			w = w * 2 / 5
		}
		sum += w
	}
	return side(s.self) * sum
}

// itemModifier weighs a change to an item's own number, taking the item to be
// an ordinary weapon.
func (m *mind) itemModifier(s scene, mod *content.Modifier) worth {
	var usual, price worth
	switch mod.Number {
	case content.Power:
		usual, price = worth(18+2*s.self.Level), 110
	case content.Durability:
		usual, price = 40, 5
	case content.Reach:
		usual, price = 3, 60
	case content.CostAP:
		usual, price = 4, -500
	default:
		usual, price = 8, -30
	}
	return points(mod.Op, m.eval(s, mod.Amount), usual) * price / 100
}

// timesARound is roughly how often each trigger fires, in hundredths.
var timesARound = [...]struct {
	trigger content.Trigger
	times   worth
}{
	{content.OnAttack, 140}, {content.OnDefend, 100}, {content.OnTick, 100}, {content.OnMove, 80},
	{content.OnRest, 10}, {content.OnTransmute, 8}, {content.OnUse, 10}, {content.OnDeath, 1},
}

// passive weighs a round of having something's modifiers and effects.
func (m *mind) passive(u *play.Unit, depth int, mods []content.Modifier, effects *content.TriggerLists) worth {
	s := scene{self: u, other: &m.dummy, from: u.At, rounds: 150, amount: worth(25 + 3*u.Level), depth: depth + 1, fighting: true}
	sum := m.modifiers(s, mods)
	if u.Foe {
		for hero := range m.heroes {
			s.other = hero
		}
	}
	for _, t := range timesARound {
		if depth < 2 && len(effects[t.trigger]) > 0 {
			sum += m.effects(s, effects[t.trigger]) * t.times / 100
		}
	}
	return sum
}

// status weighs giving a unit a status, with the moves that it sets up.
func (m *mind) status(s scene, u *play.Unit, c *content.Condition, rounds worth) worth {
	if s.rounds == 0 || s.other != &m.dummy && hasCondition(u, c.ID) {
		return 0
	}
	// A round has partly gone by the time that a status is given.
	lasts := min(rounds*100-40, s.rounds)
	sum := m.passive(u, s.depth, c.Modifiers, &c.Triggered) * max(lasts, 0) / 100
	if !u.Foe {
		return sum
	}
	for i := range c.Modifiers {
		if mod := &c.Modifiers[i]; mod.Property == m.cat.Std.Traits && mod.Op == content.Append && s.depth == 0 {
			for _, trait := range mod.Value.List {
				if !slices.Contains(u.Traits, trait) {
					sum += m.payoff(trait)
				}
			}
		}
	}
	// Little of it is felt by a foe that is about to fall.
	return sum * clamp(worth(u.HP.Now)-s.amount, 0, 120) / 120
}

// payoff is the most that any of the party's moves gains from its target having a trait.
func (m *mind) payoff(trait string) worth {
	best, known := m.payoffs[trait]
	if known {
		return best
	}
	for hero := range m.heroes {
		for _, items := range [...][]play.Item{hero.Gear, hero.Magic} {
			for i := range items {
				if def := m.def(&items[i]); def.Aim == content.AtFoe {
					plain := scene{self: hero, other: &m.dummy, depth: 1, fighting: true}
					primed := plain
					primed.trait = trait
					best = max(best, m.promise(primed, def)-m.promise(plain, def))
				}
			}
		}
	}
	m.payoffs[trait] = best * 3 / 4
	return m.payoffs[trait]
}
