// Package tactics chooses what monsters do in battle. It only reads the game,
// and answers with the same commands that a player gives.
package tactics

import (
	"gildfall/content"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Mind plans monsters' turns. It keeps buffers, and no memory.
type Mind struct {
	*rules.Referee
	flood   world.Flood
	options []option
	plan    []play.Command
}

// New returns a mind for the monsters of one run.
func New(r *rules.Referee) *Mind { return &Mind{Referee: r} }

func habits(a *state.Actor) content.Tactics {
	if a.Monster == nil {
		return content.Tactics{}
	}
	return a.Monster.Tactics
}

// Routed reports whether a foe has had enough: it is badly hurt and its side is
// outnumbered, or nobody has lost hp for a while.
func (m *Mind) Routed(a *state.Actor) bool {
	if !a.Foe || a.Keeper || a.Monster != nil && a.Monster.Boss {
		return false
	}
	return m.Battle.Quiet >= m.Rules.QuietRounds || m.Under(a, habits(a).Flee) && m.Standing(true) < m.Standing(false)
}

// Plan gives a unit's next few commands, or none if it has nothing worth doing.
// The slice is reused.
func (m *Mind) Plan(a *state.Actor) []play.Command {
	m.plan = m.plan[:0]
	if a.Fight.Fleeing && m.escape(a) || m.rearm(a) {
		return m.plan
	}
	m.weigh(a)
	if !m.strike(a) {
		m.approach(a)
	}
	return m.plan
}

// walkable reports whether a unit would step onto p: never into a hazard.
func (m *Mind) walkable(a *state.Actor, p world.Point) bool {
	return m.CanEnter(a, p) && !m.Floor.Tile(p).Hazard
}

func (m *Mind) vacant(a *state.Actor) func(world.Point) bool {
	return func(p world.Point) bool { return m.walkable(a, p) && m.UnitAt(p) == nil }
}

// walk plans a path as far as the unit's points and other units allow, and
// reports whether it gets to the end.
func (m *Mind) walk(a *state.Actor, path []world.Point) bool {
	at, stride := a.At, m.Stride(a, a.AP, a.Fight.Steps)
	for i, p := range path {
		if i >= stride || m.UnitAt(p) != nil {
			return false
		}
		m.plan = append(m.plan, play.Command{Do: play.Move, Dir: at.DirTo(p)})
		at = p
	}
	return true
}

// escape makes for the battlefield's edge. A cornered foe fights on.
func (m *Mind) escape(a *state.Actor) bool {
	edge, found := m.flood.Seek(m.Floor.Size, a.At, -1, m.vacant(a), m.OnEdge)
	if found && m.walk(a, m.flood.Path(edge)) {
		m.plan = append(m.plan, play.Command{Do: play.Flee})
	}
	return len(m.plan) > 0
}

// rearm fills an empty slot from the unit's pack, and puts away a weapon that
// has nothing left to shoot.
func (m *Mind) rearm(a *state.Actor) bool {
	for _, it := range a.Pack {
		if it.Def.Slot != content.NoSlot && !it.Broken && a.InSlot(it.Def.Slot) == nil && rules.Loaded(a, it) && m.CanEquip(a, it) == nil {
			m.plan = append(m.plan, play.Command{Do: play.Equip, Item: it.ID})
			return true
		}
	}
	if it := m.Weapon(a); !rules.Loaded(a, it) && m.CanUnequip(a, it) == nil {
		m.plan = append(m.plan, play.Command{Do: play.Unequip, Item: it.ID})
	}
	return len(m.plan) > 0
}

// strike plans the best pairing of a cell that the unit can reach with something
// to do from there, and reports whether there is one.
func (m *Mind) strike(a *state.Actor) bool {
	if len(m.options) == 0 {
		return false
	}
	cheapest := m.options[0].cost
	for _, o := range m.options {
		cheapest = min(cheapest, o.cost)
	}
	var best *option
	bestCell, bestScore := a.At, 0
	// Keep back the points to act with once there.
	stride := m.Stride(a, a.AP-max(cheapest, m.Rules.MinAP), a.Fight.Steps)
	for _, p := range m.flood.Fill(m.Floor.Size, []world.Point{a.At}, stride, m.vacant(a)) {
		steps := m.flood.Steps(p)
		spent, _ := m.WalkCost(a, steps)
		footing, weighed := 0, false
		for i := range m.options {
			o := &m.options[i]
			uses := min((a.AP-spent)/o.cost, o.uses)
			if uses == 0 || o.target != a && !o.reach.Has(p.Distance(o.target.At)) {
				continue
			}
			if !weighed {
				footing, weighed = m.footing(a, p)-steps, true
			}
			// A second use is worth less: the first may be enough, and an opening may pass.
			score := o.worth*(uses+1)/2 + footing + m.angle(a, p, o)
			if (best == nil || score > bestScore) && m.Reaches(a, p, o.reach, o.target) && (p == a.At || !o.fromHere) {
				best, bestCell, bestScore = o, p, score
			}
		}
	}
	if best == nil {
		return false
	}
	m.walk(a, m.flood.Path(bestCell))
	m.plan = append(m.plan, play.Command{Do: play.Use, Item: best.item.ID, Target: best.target.ID})
	return true
}

// approach closes on the enemy that the unit most wants, by a way round if its
// allies block the direct one. A unit that is close enough already stays.
func (m *Mind) approach(a *state.Actor) {
	quarry := m.quarry(a)
	if quarry == nil || m.Stride(a, a.AP, a.Fight.Steps) == 0 {
		return
	}
	reach := m.Book.Held(a, m.Weapon(a)).Range()
	reach.Max = max(reach.Max, habits(a).Keep)
	onQuarry := func(p world.Point) bool { return m.Reaches(a, p, reach, quarry) }
	onAnyone := func(p world.Point) bool {
		for _, t := range m.Battle.Fighters {
			if t.Foe != a.Foe && t.Standing() && m.Reaches(a, p, reach, t) {
				return true
			}
		}
		return false
	}
	// In a queue, and over a hazard, are last resorts.
	queue := func(p world.Point) bool { return m.walkable(a, p) }
	wade := func(p world.Point) bool { return m.CanEnter(a, p) }
	detour := max(2*a.At.Distance(quarry.At), 2*m.Rules.FieldSteps)
	for _, try := range [...]struct {
		open, goal func(world.Point) bool
		limit      int
	}{{m.vacant(a), onQuarry, a.At.Distance(quarry.At) + m.Speed(a)}, {m.vacant(a), onAnyone, detour}, {queue, onAnyone, -1}, {wade, onAnyone, -1}} {
		if end, found := m.flood.Seek(m.Floor.Size, a.At, try.limit, try.open, try.goal); found {
			m.walk(a, m.flood.Path(end))
			return
		}
	}
}
