package bot

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/world"
)

// attack weighs a forecast, and adds what forecasts leave out: the effects.
func (t *turn) attack(s scene, def *content.Item, f play.Forecast) worth {
	sum := t.effects(s, def.Triggered[content.OnUse])
	for i := range f.Blows {
		if s.other = t.view.Unit(f.Blows[i].Target); s.other != nil && len(f.Blows[i].Impacts) > 0 {
			sum += t.blow(s, def, &f.Blows[i])
		}
	}
	if def.Windup {
		return sum / 3 // they will have moved
	}
	return sum
}

func (t *turn) blow(s scene, def *content.Item, b *play.Blow) worth {
	u, first := s.other, &b.Impacts[0]
	lands := odds(first.Odds)
	s.amount = worth(first.Least.Result+first.Most.Result) / 2
	var fatal worth
	if first.Resource == content.HP.String() && first.Rounds == 0 {
		fatal = lands * felling(b, u) / 100
	}
	sum := t.wound(u, worth(b.Expected), fatal)
	if b.Stun.Check != "" && !u.Stunned {
		sum -= side(u) * t.profile(u).threat * odds(b.Stun) * (lands - fatal) / 10000
	}
	for i := range min(len(def.Impacts), len(b.Impacts)) {
		impact, told := &def.Impacts[i], &b.Impacts[i]
		w := t.effects(s, impact.Effects)
		switch mean := worth(told.Least.Result+told.Most.Result) / 2; {
		case impact.Damage == nil:
			w += t.modification(s, def, impact)
		case impact.Damage.Resource != content.HP:
			w += t.loss(u, impact.Damage.Resource, mean*worth(max(told.Rounds, 1)))
		default:
			w += t.arcs(u, impact.Damage, mean)
		}
		if i > 0 {
			w = w * odds(told.Odds) / 100
		}
		sum += w * lands / 100
	}
	return sum
}

// odds is a chance in percent. What needs no roll is certain.
func odds(o play.Odds) worth {
	if o.Check == "" || o.Certain != "" {
		return 100
	}
	return clamp(worth(o.Chance), 0, 100)
}

// felling is the percent chance that a blow which lands is the last.
func felling(b *play.Blow, u *play.Unit) worth {
	least, most, hp := worth(b.Impacts[0].Least.Result), worth(b.Impacts[0].Most.Result), worth(u.HP.Now)
	over := func(factor worth) worth { return clamp((most*factor-hp+1)*100/max((most-least)*factor+1, 1), 0, 100) }
	if b.Crit.Check == "" {
		return over(1)
	}
	return (over(2)*odds(b.Crit) + over(1)*(100-odds(b.Crit))) / 100
}

// wound weighs an expected loss of health, with a percent chance of being fatal.
func (t *turn) wound(u *play.Unit, expected, fatal worth) worth {
	expected = min(expected, worth(u.HP.Now)*hitPoint)
	if !u.Foe {
		return -expected*3/2 - t.fallCost(u)*fatal/100
	}
	return expected*(55+45*t.menace(u)/max(t.focus, 1))/100 + t.profile(u).threat*fatal/150
}

// arcs weighs damage reaching everyone else on the tiles that conduct it.
func (t *turn) arcs(u *play.Unit, kind *content.DamageType, amount worth) worth {
	conducts := func(at world.Point) bool {
		tile := t.view.Map.Tile(at)
		return tile != nil && slices.Contains(tile.Conducts, kind)
	}
	if !conducts(u.At) {
		return 0
	}
	var sum worth
	t.pool.Fill(t.view.Map.Size, []world.Point{u.At}, -1, conducts)
	for other := range t.units {
		if other != u && other.Standing() && t.pool.Steps(other.At) >= 0 {
			sum += t.damage(other, kind, amount/2, 1)
		}
	}
	return sum
}
