package bot

import (
	"gildfall/content"
	"gildfall/game/play"
)

// worth is how good something is for the party, in hundredths of a hit point.
// It has 64 bits everywhere, so that every platform weighs alike.
type worth int64

const (
	hitPoint worth = 100
	// lifetime is the rounds of battle over which a lasting gain is counted.
	lifetime worth = 40
	// lostHero is the price of a hero who is gone for good.
	lostHero = 2000 * hitPoint
	// imbueWorth is the price of an item gaining an effect.
	imbueWorth = 3 * hitPoint * lifetime
)

// side is 1 for the party and its allies, and -1 for a foe.
func side(u *play.Unit) worth {
	if u.Foe {
		return -1
	}
	return 1
}

// loss weighs a unit losing n of a resource, or gaining n stress.
func (a *appraiser) loss(u *play.Unit, r content.Resource, n worth) worth {
	if n <= 0 {
		return 0
	}
	if !r.Builtin() {
		return a.meterChange(u, r, -n)
	}
	if r != content.Stress {
		n = min(n, worth(a.gauge(u, r).Now))
	}
	var each worth
	switch r {
	case content.HP:
		each = 140
		if u.Foe {
			each = a.focusOn(u)
		}
	case content.Stamina, content.Mana:
		each = 25
	case content.AP:
		each = 400
	case content.Stress:
		each = a.stressPrice(u, n)
	}
	return -side(u) * n * each
}

// focusOn is the worth of taking one hit point off a foe. Felling foes in order
// of their threat for their health spares the party the most.
func (a *appraiser) focusOn(foe *play.Unit) worth {
	if a.focus == 0 || foe == &a.typicalFoe {
		return hitPoint
	}
	if a.runs(foe) {
		return 110 // it is now or never
	}
	return 65 + 35*min(a.threatPerHP(foe), a.focus)/a.focus
}

func (a *appraiser) threatPerHP(foe *play.Unit) worth {
	if foe.Fleeing {
		return 0
	}
	return a.profile(foe).threat * 100 / worth(foe.HP.Now+30)
}

// fall weighs a unit going down, on top of the health lost.
func (a *appraiser) fall(u *play.Unit) worth {
	if !u.Hero {
		return -side(u) * a.profile(u).threat * 2 / 3
	}
	return -worth(u.HP.Max) * hitPoint / 2 * worth(1+u.Falls)
}

// stressPrice is the mean worth of each of n more points of stress, or fewer if
// n is negative. A hero's first few are cheap, since time sheds them anyway.
func (a *appraiser) stressPrice(u *play.Unit, n worth) worth {
	level := worth(u.Stress) + n/2
	if !u.Foe {
		return (200 + 130*clamp(level, 0, 20)) * worth(8+u.Level) / 12
	}
	// A point helps every blow at the foe, so the expert counts all that are still to come.
	lasts := min(worth(u.HP.Now), 150)
	if a.skill == expert {
		lasts = min(worth(u.HP.Now), 600)
	}
	return a.profile(u).threat * clamp(70-level, 0, 45) / 1000 * lasts / 150
}

// gain weighs a unit regaining n of a resource, or shedding n stress.
func (a *appraiser) gain(s situation, u *play.Unit, r content.Resource, n worth) worth {
	if !r.Builtin() {
		return a.meterChange(u, r, n)
	}
	g := a.gauge(u, r)
	room := worth(g.Max - g.Now)
	if r == content.Stress {
		room = worth(u.Stress)
	}
	if u.Foe || s.other != &a.typicalFoe || r == content.Stress {
		n = min(n, room)
	}
	if n <= 0 {
		return 0
	}
	var each worth
	switch r {
	case content.HP:
		each = urgency(s, u)
	case content.Stamina:
		if s.fighting && percent(g) < 35 {
			each = 40
		}
	case content.Mana:
		if a.profile(u).caster {
			each = manaPrice(u)
		}
	case content.AP:
		each = 400
	case content.Stress:
		each = a.stressPrice(u, -n)
	}
	return side(u) * n * each
}

// urgency is the worth of healing one hit point. In battle, healing costs a
// blow, and pays only if it keeps someone standing.
func urgency(s situation, u *play.Unit) worth {
	health := percent(u.HP)
	switch {
	case u.Foe:
		return hitPoint
	case !s.fighting:
		return 70 + (100-health)*3/4
	case !u.Hero:
		return 20
	case health < 25:
		return 450
	case health < 40:
		return 300
	}
	return 50
}

// manaPrice rises as mana runs low.
func manaPrice(u *play.Unit) worth { return 40 + (100-percent(u.Mana))*3/2 }

// goldPrice falls as the purse fills, and on the last floor, where saving is over.
// It is high while the party saves for a recruit.
func (a *appraiser) goldPrice() worth {
	price := 5 + 130*150/(150+worth(max(a.view.Gold, 0)))
	switch {
	case a.view.Depth >= a.cat.Floors():
		return price / 4
	case len(a.view.Heroes) < a.cat.Rules.PartySize && worth(a.view.Gold) < a.amount(situation{self: &a.view.Heroes[0]}, a.cat.Rules.RecruitPrice)*3/2:
		return price * 3
	}
	return price
}

// cure weighs taking n points a round off a unit's timed damage of one type.
func (a *appraiser) cure(s situation, u *play.Unit, kind string, n worth) worth {
	var rounds, points worth
	for _, timed := range u.Afflictions {
		if timed.Type == kind {
			rounds, points = max(rounds, worth(timed.Rounds)), points+worth(timed.Amount)
		}
	}
	return side(u) * min(n, points) * rounds * urgency(s, u)
}

// summons weighs n newcomers to the side that they join.
func (a *appraiser) summons(s situation, n worth) worth {
	return min(n, 4) * worth(2500+300*a.view.Depth) * max(s.rounds, 50) / 100
}
