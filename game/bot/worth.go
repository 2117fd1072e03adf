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
)

// side is 1 for the party and its allies, and -1 for a foe.
func side(u *play.Unit) worth {
	if u.Foe {
		return -1
	}
	return 1
}

// loss weighs a unit losing n of a resource, or gaining n stress.
func (m *mind) loss(u *play.Unit, r content.Resource, n worth) worth {
	if n <= 0 {
		return 0
	}
	if r != content.Stress {
		n = min(n, worth(gauge(u, r).Now))
	}
	var each worth
	switch r {
	case content.HP:
		each = hitPoint
		if !u.Foe {
			each = 130
			if n >= worth(u.HP.Now) {
				return -n*each - m.fallCost(u)
			}
		}
	case content.Stamina, content.Mana:
		each = 25
	case content.AP:
		each = 400
	case content.Stress:
		each = m.stressPrice(u, n)
	}
	return -side(u) * n * each
}

// fallCost is what it costs for a hero to go down, on top of the health lost.
func (m *mind) fallCost(u *play.Unit) worth {
	if !u.Hero {
		return 0
	}
	return worth(u.HP.Max) * hitPoint / 2 * worth(1+u.Falls)
}

// stressPrice is the mean worth of each of n more points of stress, or fewer if
// n is negative. A hero's first few are cheap, since time sheds them anyway.
func (m *mind) stressPrice(u *play.Unit, n worth) worth {
	level := worth(u.Stress) + n/2
	if u.Foe {
		return m.profile(u).threat * clamp(70-level, 0, 45) / 1000 * min(worth(u.HP.Now), 150) / 150
	}
	return (200 + 130*clamp(level, 0, 20)) * worth(8+u.Level) / 12
}

// gain weighs a unit regaining n of a resource, or shedding n stress.
func (m *mind) gain(s scene, u *play.Unit, r content.Resource, n worth) worth {
	g := gauge(u, r)
	room := worth(g.Max - g.Now)
	if r == content.Stress {
		room = worth(u.Stress)
	}
	if u.Foe || s.other != &m.dummy || r == content.Stress {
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
		if m.profile(u).caster {
			each = manaPrice(u)
		}
	case content.AP:
		each = 400
	case content.Stress:
		each = m.stressPrice(u, -n)
	}
	return side(u) * n * each
}

// urgency is the worth of healing one hit point. In battle, healing costs a
// blow, and pays only if it keeps someone standing.
func urgency(s scene, u *play.Unit) worth {
	health := percent(u.HP)
	switch {
	case u.Foe:
		return hitPoint
	case !s.fighting:
		return 70 + (100-health)*3/4
	case !u.Hero:
		return 20
	case health < 25:
		return 320
	case health < 40:
		return 200
	}
	return 50
}

// manaPrice rises as mana runs low.
func manaPrice(u *play.Unit) worth { return 40 + (100-percent(u.Mana))*3/2 }

// goldPrice falls as the purse fills, and on the last floor, where saving is over.
func (m *mind) goldPrice() worth {
	price := 5 + 130*150/(150+worth(max(m.view.Gold, 0)))
	if m.view.Depth >= m.cat.Floors() {
		return price / 4
	}
	return price
}

// damage weighs an effect's damage, which meets defence and resistance.
func (m *mind) damage(u *play.Unit, kind *content.DamageType, power, times worth) worth {
	resisted := m.stat(u, kind.Resistance)
	if resisted >= 100 {
		return 0
	}
	each := max(1, (power-m.stat(u, kind.Defense))*(100-resisted)/100)
	return m.loss(u, kind.Resource, each*times)
}

// cure weighs taking n points a round off a unit's timed damage of one type.
func (m *mind) cure(s scene, u *play.Unit, kind *content.DamageType, n worth) worth {
	var spared worth
	for _, a := range u.Afflictions {
		if a.Type == kind.ID {
			off := min(n, worth(a.Amount))
			spared, n = spared+off*worth(a.Rounds), n-off
		}
	}
	return side(u) * spared * urgency(s, u)
}
