package bot

import (
	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
)

// guessEffects weighs a list of effects that fire on the side of s.self. Guesses
// serve where there is no command to forecast: for gear, perks, statuses and
// wares. They read a verb's facts and arguments, and never its name.
func (a *appraiser) guessEffects(s situation, list []content.Effect) worth {
	var sum worth
	for i := range list {
		e := &list[i]
		odds := a.chance(s, e.Chance)
		if e.When != nil && a.eval(s, e.When).Sign() == 0 {
			if s.other != &a.typicalFoe || s.depth > 0 && !e.When.ReadsOther() {
				continue
			}
			odds /= 5 // the condition may hold against another foe, or at another time
		}
		if e.Only != nil {
			odds /= 2
		}
		u := s.self
		switch {
		case e.Area.Shape != "" && e.Area.Affects == content.Allies:
			odds *= 2
		case s.other != nil && (e.ToOther || e.Area.Shape != "" && e.Harms()):
			u = s.other
		}
		sum += a.guessEffect(s, e, u) * odds / 100
	}
	return sum
}

// guessEffect weighs one effect on one unit.
func (a *appraiser) guessEffect(s situation, e *content.Effect, u *play.Unit) worth {
	if e.Verb == content.Call {
		return a.guessCall(s, e, u)
	}
	facts, n := e.Verb.Facts(), worth(1)
	for _, number := range e.Numbers {
		n *= a.amount(s, number) // such as points, times rounds
	}
	hasAmount := len(e.Numbers) > 0
	switch {
	case facts.ByCondition && hasAmount:
		return a.status(s, u, e.Condition, n)
	case facts.ByCondition:
		return a.blessing(u, e.Condition, s.depth)
	case facts.Harms && e.Damage != nil:
		return a.guessDamage(u, e.Damage, n)
	case facts.Heals && e.Damage != nil:
		return a.cure(s, u, e.Damage.ID, n)
	case facts.Heals && u.Down:
		return n*hitPoint + 3*a.profile(u).threat
	case facts.Heals && hasAmount, facts.Helps && hasAmount && !facts.OncePerParty:
		return a.gain(s, u, e.Resource, n)
	case facts.Harms && facts.SkipsFallen && hasAmount && !facts.OncePerParty:
		return a.loss(u, e.Resource, n)
	case facts.BySign && e.Stat != nil:
		w := side(u) * points(e.Operation, formula.Int(int(n)), a.stat(u, e.Stat)) * a.statPrice(u, e.Stat) / 100
		if !s.fighting {
			w *= lifetime
		}
		return w
	case facts.BySign:
		return n * a.goldPrice()
	case facts.Helps && e.Item != nil:
		return n * itemPrice(e.Item)
	case e.Monster != nil && hasAmount:
		return side(s.self) * a.summons(s, n)
	case e.Tile != nil && s.depth < 2:
		return a.tileWorth(u, e.Tile, s.depth+1) * min(s.rounds, 150) / 100
	case e.Event != nil:
		return a.eventWorth(situation{self: s.self, depth: s.depth}, e.Event)
	case e.Name != "", e.Affix != nil:
		return side(u) * imbueWorth
	case facts.NeedsOther && facts.Harms && facts.SkipsFallen && s.other != nil: // as good as a blow
		return side(s.self) * a.profile(s.self).threat / 2
	case facts.NeedsOther:
		return 0
	}
	return signOf(e.Harms(), e.Helps()) * side(u) * usualWorth
}

// guessCall weighs a named effect.
func (a *appraiser) guessCall(s situation, e *content.Effect, u *play.Unit) worth {
	params := make([]formula.Num, len(e.Numbers))
	for i, number := range e.Numbers {
		params[i] = formula.Int(int(clamp(a.amount(s, number), -formula.Limit, formula.Limit)))
	}
	s.params = params
	if u != s.self {
		s.self, s.other = u, s.self
	}
	return a.guessEffects(s, e.Body)
}

// guessDamage weighs n points of damage, of which defence usually stops a few.
func (a *appraiser) guessDamage(u *play.Unit, kind *content.DamageType, n worth) worth {
	if kind.Physical && n > 0 {
		n = max(n-worth(5+a.view.Depth/2), 1)
	}
	return a.loss(u, kind.Resource, n)
}

// guessUse weighs s.self using an item on s.other.
func (a *appraiser) guessUse(s situation, def *content.Item) worth {
	impacts := a.guessImpacts(s, def)
	if def.Area.Shape != "" {
		impacts += impacts / 2
	}
	return impacts + a.guessEffects(s, def.Triggered[content.OnUse])
}

func (a *appraiser) guessImpacts(s situation, def *content.Item) worth {
	var sum worth
	first := worth(100)
	for i := range def.Impacts {
		impact := &def.Impacts[i]
		rounds := worth(max(impact.Duration, 1))
		var w worth
		if kind := impact.Damage; kind != nil {
			s.amount = a.amount(s, impact.Power)*rounds + a.stat(s.self, kind.Attack) + a.stat(s.self, kind.Bonus)
			if i == 0 {
				s.amount += worth(def.Power)
			}
			w = a.guessDamage(s.other, kind, s.amount)
			if kind.Physical {
				w += w / 6 // it can stun
			}
		}
		for _, r := range impact.Recover {
			w += a.gain(s, s.other, r.Resource, a.amount(s, r.Points)*rounds)
		}
		for _, c := range impact.Cures {
			w += a.cure(s, s.other, c.Damage.ID, a.amount(s, c.Points))
		}
		odds := a.chance(s, impact.Chance) * first / 100
		if i == 0 {
			first = odds
		}
		sum += (w + a.guessEffects(s, impact.Effects)) * odds / 100
	}
	return sum + a.boost(s, s.other, def)*first/100
}

// boost weighs the modifiers that an item's impacts put on a unit.
func (a *appraiser) boost(s situation, u *play.Unit, def *content.Item) worth {
	var sum worth
	for i := range def.Impacts {
		impact, lasts := &def.Impacts[i], lifetime*100
		if impact.Duration > 0 {
			lasts = min(worth(impact.Duration)*100-40, s.rounds)
		}
		if len(impact.Modifiers) > 0 && !hasCondition(u, def.ID) {
			sum += a.modifiers(situation{self: u}, impact.Modifiers) * lasts / 100
		}
	}
	return sum
}
