package bot

import (
	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
	"gildfall/world"
)

// effects weighs a list of effects that fire on the side of s.self.
func (m *mind) effects(s scene, list []content.Effect) worth {
	var sum worth
	for i := range list {
		e := &list[i]
		if e.Verb == content.Fail || e.Verb == content.Require && m.amount(s, e.Numbers[0]) == 0 {
			break
		}
		odds := m.chance(s, e.Chance)
		if e.When != nil && m.eval(s, e.When).Sign() == 0 {
			if s.other != &m.dummy || s.depth > 0 && !e.When.ReadsOther() {
				continue
			}
			odds /= 5 // it will hold for some foes, on some days
		}
		sum += m.spread(s, e) * odds / 100
	}
	return sum
}

// spread weighs one effect on everyone whom it reaches.
func (m *mind) spread(s scene, e *content.Effect) worth {
	centre := s.self
	if e.ToOther && s.other != nil {
		centre = s.other
	}
	switch {
	case e.Area.Shape == "" || e.Verb == content.SetTile:
		return m.effect(s, e, centre)
	case s.other == &m.dummy && e.Area.Affects == content.Allies:
		return m.effect(s, e, s.self) * 2
	case s.other == &m.dummy:
		return m.effect(s, e, s.other)
	}
	var sum worth
	for u := range m.units {
		if m.caught(s, e.Area, centre, u) {
			sum += m.effect(s, e, u)
		}
	}
	return sum
}

// caught reports whether an area reaches a unit. Lines and cones are taken to
// reach the one that they are aimed at.
func (m *mind) caught(s scene, area content.Area, centre, u *play.Unit) bool {
	if !u.Standing() || area.Affects == content.Foes && u.Foe == s.self.Foe || area.Affects == content.Allies && u.Foe != s.self.Foe {
		return false
	}
	if u == centre {
		return area.Shape != content.Ring
	}
	near := u.At.Distance(centre.At) <= area.Size
	if area.Shape == content.Cross {
		return near && (u.At.X == centre.At.X || u.At.Y == centre.At.Y)
	}
	return near && (area.Shape == content.Burst || area.Shape == content.Ring)
}

// effect weighs one effect on one unit.
func (m *mind) effect(s scene, e *content.Effect, u *play.Unit) worth {
	if e.Verb == content.Call {
		return m.call(s, e, u)
	}
	var n worth
	if len(e.Numbers) > 0 {
		n = m.amount(s, e.Numbers[0])
	}
	switch e.Verb {
	case content.DealDamage:
		return m.damage(u, e.Damage, n, 1)
	case content.Afflict:
		return m.damage(u, e.Damage, n, m.amount(s, e.Numbers[1])) * 2 / 3
	case content.Cure:
		return m.cure(s, u, e.Damage, n)
	case content.Recover:
		return m.gain(s, u, e.Resource, n)
	case content.Spend:
		return m.loss(u, e.Resource, n)
	case content.Revive:
		if u.Down || u == &m.dummy {
			return n*hitPoint + 3*m.profile(u).threat
		}
	case content.Stun:
		if !u.Stunned {
			return -side(u) * m.profile(u).threat
		}
	case content.AddStatus:
		return m.status(s, u, e.Condition, n)
	case content.RemoveStatus, content.Unbless, content.Cleanse, content.LiftCurse:
		return m.riddance(s, e, u)
	case content.Push, content.Pull, content.Leap, content.Swap, content.SetTile, content.Summon:
		return m.manoeuvre(s, e, u, n)
	default:
		return m.windfall(s, e, u, n)
	}
	return 0
}

// call weighs a named effect.
func (m *mind) call(s scene, e *content.Effect, u *play.Unit) worth {
	params := make([]formula.Num, len(e.Numbers))
	for i, a := range e.Numbers {
		params[i] = formula.Int(int(clamp(m.amount(s, a), -formula.Limit, formula.Limit)))
	}
	s.params = params
	if u != s.self {
		s.self, s.other = u, s.self
	}
	return m.effects(s, e.Body)
}

// windfall weighs the effects whose results outlast a battle.
func (m *mind) windfall(s scene, e *content.Effect, u *play.Unit, n worth) worth {
	switch e.Verb {
	case content.Bless:
		if c := e.Condition; !hasCondition(u, c.ID) && (c.Only == nil || m.eval(scene{self: u}, c.Only).Sign() != 0) {
			return m.blessing(u, c, s.depth)
		}
	case content.RaiseBase:
		return side(u) * n * m.statPrice(u, e.Stat) * lifetime
	case content.SetBase:
		return side(u) * (n - m.stat(u, e.Stat)) * m.statPrice(u, e.Stat) * lifetime
	case content.Modify:
		return side(u) * points(e.Operation, formula.Int(int(n)), m.stat(u, e.Stat)) * m.statPrice(u, e.Stat) / 100
	case content.Imprint:
		return m.passive(u, s.depth, e.Perk.Modifiers, &e.Perk.Triggered) * lifetime
	case content.Teach:
		return side(u) * 100 * hitPoint
	case content.Imbue:
		return side(u) * 300 * lifetime
	case content.Repair:
		return m.mending(u, e.Slot, n)
	case content.Wear:
		return -side(u) * n * 60
	case content.AddGold:
		return n * m.goldPrice()
	case content.Give:
		return n * worth(e.Item.Price) * hitPoint / worth(max(e.Item.Quantity, 1))
	case content.Loot:
		return n * 70 * hitPoint
	case content.Reveal:
		if !s.fighting {
			return 10 * hitPoint
		}
	case content.Alarm:
		return -20 * hitPoint
	}
	return 0
}

// blessing weighs bearing a blessing or curse for good. A curse is taken at its
// word even if its harm is hard to see.
func (m *mind) blessing(u *play.Unit, c *content.Condition, depth int) worth {
	w := m.passive(u, depth, c.Modifiers, &c.Triggered)
	if c.Harmful && !u.Foe {
		w = min(w, -300)
	}
	return w * lifetime
}

// mending weighs taking n wear off a slot, or off everything.
func (m *mind) mending(u *play.Unit, slot content.Slot, n worth) worth {
	var sum worth
	for i := range u.Gear {
		if item := &u.Gear[i]; slot == content.NoSlot || item.Slot == slot.String() {
			sum += min(n, worth(item.Wear)) * 90
		}
	}
	return side(u) * sum
}

// riddance weighs the removal of conditions.
func (m *mind) riddance(s scene, e *content.Effect, u *play.Unit) worth {
	var sum worth
	for _, held := range u.Conditions {
		status, curse := m.cat.Statuses.Get(held.ID), m.cat.Blessings.Get(held.ID)
		named := e.Condition != nil && e.Condition.ID == held.ID
		switch {
		case held.Kind == "status" && (named || e.Verb == content.Cleanse && held.Harmful):
			if s.depth < 2 {
				sum -= m.passive(u, 2, status.Modifiers, &status.Triggered) * min(worth(held.Rounds)*50, s.rounds) / 100
			}
		case held.Kind == "blessing" && (named || e.Verb == content.LiftCurse && held.Harmful):
			return -m.blessing(u, curse, s.depth+1)
		}
	}
	return sum
}

// manoeuvre weighs the effects that move units or change the battlefield.
func (m *mind) manoeuvre(s scene, e *content.Effect, u *play.Unit, n worth) worth {
	if !s.fighting || s.other == nil {
		return 0
	}
	staged := s.other != &m.dummy && m.view.Battle != nil
	switch e.Verb {
	case content.Summon:
		return side(s.self) * min(n, 4) * worth(2500+300*m.view.Depth) * s.rounds / 100
	case content.SetTile:
		if s.depth < 2 {
			return m.footing(u, e.Tile, s.depth+1) * min(s.rounds, 150) / 100
		}
	case content.Leap:
		if staged && m.profile(s.self).reach == 1 && s.from.Distance(s.other.At) > 1 {
			return side(s.self) * m.profile(s.self).threat / 3
		}
	case content.Push:
		if staged && u != s.self {
			return m.shove(s, u, s.from.Toward(u.At), n)
		}
	case content.Pull:
		if staged && u != s.self {
			return m.shove(s, u, u.At.Toward(s.from), n)
		}
	}
	return 0
}

// shove weighs the tiles that a unit would be forced across.
func (m *mind) shove(s scene, u *play.Unit, step world.Point, cells worth) worth {
	var sum worth
	at := u.At
	for range min(cells, 12) {
		at = at.Add(step)
		tile := m.view.Map.Tile(at)
		if tile == nil || tile.Solid || m.view.UnitAt(at) != nil {
			break
		}
		if tile.Hazard && s.depth < 2 {
			sum += m.effects(scene{self: u, rounds: s.rounds, depth: s.depth + 1, fighting: true}, tile.Triggered[content.OnEnter])
		}
	}
	return sum
}

// footing weighs a round of standing on a tile.
func (m *mind) footing(u *play.Unit, tile *content.Tile, depth int) worth {
	s := scene{self: u, rounds: 100, depth: depth + 1, fighting: true}
	return m.modifiers(s, tile.Modifiers) + m.effects(s, tile.Triggered[content.OnTick])
}
