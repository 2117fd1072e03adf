package mapscreen

import (
	"cmp"
	"slices"

	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// attackNearest strikes the likeliest foe in range, or else closes on the one
// that is fewest steps away.
func (m fighting) attackNearest() {
	s, weapon := m.screen, m.weapon()
	foes := s.state.targets(weapon)
	if len(foes) == 0 {
		s.refuse(noFoeInSight)
		return
	}
	stepsTo := func(foe *play.Unit) int {
		switch way, ally, found := m.wayToUse(weapon.on(foe), foe, weapon.reach); {
		case !found || way.Hazard != nil:
			return 2 * s.view().Map.Area()
		case ally != nil:
			return s.view().Map.Area() + len(way.Steps)
		default:
			return len(way.Steps)
		}
	}
	m.closeAndUse(weapon, slices.MinFunc(foes, func(a, b *play.Unit) int { return cmp.Compare(stepsTo(a), stepsTo(b)) }))
}

// closeAndUse uses an ability on a unit, first walking into range if that would help.
func (m fighting) closeAndUse(a ability, target *play.Unit) {
	s, c := m.screen, a.on(target)
	switch refusal := s.game().Check(c); {
	case refusal == nil || s.state.actor() == nil || c.Target == c.Actor:
		s.try(c, nil)
	case walkingHelps(refusal):
		m.approach(target, a.reach, func() play.Command { return c }, func(c play.Command) { s.try(c, nil) })
	case refusal.Rule == "ammunition":
		m.sayStuck(refusal.Reason + " " + s.key(keys.Inventory).String() + " opens the pack, to equip more or another weapon.")
	default:
		m.sayStuck(refusal.Reason)
	}
}

// walkingHelps reports whether a refused use could be made from another cell, this turn or next.
func walkingHelps(refusal *play.Refusal) bool {
	return refusal.Rule == "range" || refusal.Rule == "sight" || refusal.Rule == "ap"
}

// wayToUse is the way to within range of a unit, for a command. It changes places
// with an ally only if the command can follow this turn. Otherwise it stops short,
// and returns the ally.
func (m fighting) wayToUse(c play.Command, target *play.Unit, reach world.Span) (way route.Route, inTheWay *play.Unit, found bool) {
	v := m.screen.view()
	way, found = m.screen.router.Approach(v, target.ID, reach)
	swap := slices.IndexFunc(way.Steps, func(p world.Point) bool { return v.UnitAt(p) != nil })
	if swap < 0 {
		return way, nil, found
	}
	end := way.Steps[len(way.Steps)-1]
	if !m.leavesPointsFor(c, end) {
		inTheWay, way.Steps = v.UnitAt(way.Steps[swap]), way.Steps[:swap]
		if !slices.ContainsFunc(way.Steps, func(p world.Point) bool { return v.Map.Tile(p).Hazard }) {
			way.Hazard = nil
		}
	} else if cheapest := m.cheapestWay(end, v.Map.Area()); cheapest != nil {
		way.Steps, way.Hazard = cheapest, nil // the points were counted along this one
	}
	return way, inTheWay, found
}

// leavesPointsFor reports whether the acting hero could walk to a cell and then pay for a command, this turn.
func (m fighting) leavesPointsFor(c play.Command, cell world.Point) bool {
	s := m.screen
	needs := max(s.game().Estimate(c).Cost.AP, s.game().Catalog().Rules.MinAP)
	return slices.ContainsFunc(s.game().Reach(), func(r play.Reach) bool { return r.At == cell && r.AP+needs <= s.state.actor().AP.Now })
}

// actsAfter reports whether a command could follow, this turn, a walk that wayToUse has found.
func (m fighting) actsAfter(way route.Route, inTheWay *play.Unit, c play.Command) bool {
	return inTheWay == nil && len(way.Steps) > 0 && m.leavesPointsFor(c, way.Steps[len(way.Steps)-1])
}

// onlyWalks labels the key for a walk after which too few points would be left to act.
const onlyWalks = "only walk: too far this turn"

// approach walks until a unit is within a range, and then gives a command, which may depend on where the walk ends.
func (m fighting) approach(target *play.Unit, reach world.Span, command func() play.Command, give func(play.Command)) {
	s := m.screen
	way, ally, found := m.wayToUse(command(), target, reach)
	if !found {
		m.sayStuck("There is no way to get in range.")
		return
	}
	m.follow(way, func() {
		switch refusal := s.game().Check(command()); {
		case refusal == nil:
			give(command())
		case ally != nil:
			m.sayStuck(ally.Name + " is in the way, and changing places would leave " + s.state.actor().Name + " too few AP to act.")
		case s.state.actor().AP.Now < s.game().Catalog().Rules.MinAP: // only steps are left, and none is wanted
			s.try(play.Command{Do: play.Skip}, nil)
		default:
			m.sayStuck(refusal.Reason)
		}
	})
}

func (m fighting) sayStuck(reason string) {
	m.screen.Say(text.Of(text.Warning, reason+" Press ").Join(m.screen.key(keys.Skip)).Add(text.Warning, " to end the turn."))
}
