package bot

import (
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
func (a *appraiser) statPrice(u *play.Unit, stat *content.Stat) worth {
	i, p := stat.Index, a.profile(u)
	if price, known := p.prices[stat]; known {
		return price
	}
	price := a.prices.flat[i] + a.prices.scaled[i]*worth(10+u.Level)/12
	switch {
	case a.prices.resists[i] && u.Foe:
		price = 0
		for hero := range a.heroes {
			price += a.profile(hero).share[i] * a.profile(hero).threat / 10000
		}
	case a.prices.resists[i]:
	case stat == a.cat.Std.MaxMana && !p.caster:
		price = 0
	default:
		price += p.share[i] * 160 / 100
	}
	for _, s := range a.prices.feeds[i] {
		price += s.by * a.statPrice(u, s.stat) / 100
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
func (a *appraiser) modifiers(s situation, list []content.Modifier) worth {
	var sum worth
	for i := range list {
		mod := &list[i]
		var w worth
		switch {
		case mod.Stat != nil:
			w = points(mod.Op, a.eval(s, mod.Amount), a.stat(s.self, mod.Stat)) * a.statPrice(s.self, mod.Stat) / 100
		case mod.Property == nil:
			w = a.itemModifier(s, mod)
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
func (a *appraiser) itemModifier(s situation, mod *content.Modifier) worth {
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
	return points(mod.Op, a.eval(s, mod.Amount), usual) * price / 100
}
