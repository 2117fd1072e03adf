package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Kit is what an actor starts with.
type Kit struct{ Equip, Carry, Know []*content.Item }

// AddActor brings an actor into the run, in full health, with its class's or
// kind's gear and any more. Its equip effects fire, but nothing is reported.
func (e *Engine) AddActor(a *state.Actor, more Kit) {
	e.State.LastActor++
	a.ID, a.Joined, a.Arrived = e.State.LastActor, e.State.Turn, e.State.Turn
	if a.Hero {
		e.State.Heroes = append(slices.Clip(e.State.Heroes), a)
	} else {
		e.State.Floor.Units = append(slices.Clip(e.State.Floor.Units), a)
	}
	if a.Monster != nil {
		a.Affixes = a.Affixes.With(a.Monster.Affixes...)
	}
	e.Refill(a)
	e.ResetResources(a, true)
	e.Silently(func() {
		if kind := a.Creature(); kind != nil {
			e.giveKit(a, Kit{kind.Equip, kind.Carry, kind.Know})
		}
		e.giveKit(a, more)
	})
	e.Stats.InvalidateSide(a)
	a.Down, a.Stress = false, 0
	e.Refill(a)
	e.ResetResources(a, true)
}

func (e *Engine) giveKit(a *state.Actor, kit Kit) {
	for _, def := range kit.Know {
		e.Teach(a, def)
	}
	for _, def := range kit.Carry {
		e.AddToPack(a, e.State.NewItem(def))
	}
	for _, def := range kit.Equip {
		it := e.State.NewItem(def)
		if def.Slot == content.NoSlot {
			e.AddToPack(a, it)
		} else {
			e.Equip(a, it)
		}
	}
}

// NewGroup starts a group on this floor, and returns the number that its members carry.
func (e *Engine) NewGroup(g state.Group) int {
	e.State.Floor.Groups = append(e.State.Floor.Groups, &g)
	return len(e.State.Floor.Groups)
}

// Spawn puts a foe of some kind on a cell, in a group.
func (e *Engine) Spawn(kind *content.Monster, at world.Point, group int) *state.Actor {
	a := &state.Actor{MonsterID: kind.ID, Monster: kind, Foe: true, Level: kind.Level, At: at, Group: group}
	e.AddActor(a, Kit{})
	return a
}

// Limits on summoning: on one side of a battle or floor at once, and in one battle.
const (
	maxSummoned = 8
	maxFighters = 200
)

func (s step) summon(e *Engine) bool {
	foe := s.list.actor.Foe || s.list.source.Fixture
	if e.State.Battle == nil && !foe || e.State.Battle != nil && len(e.State.Battle.Fighters) >= maxFighters {
		return false // an ally lasts for a battle, and there is none
	}
	room := maxSummoned
	for _, a := range e.State.Floor.Units {
		if a.Summoned && a.Foe == foe && a.Standing() {
			room--
		}
	}
	count, group := min(s.integer(e, 0), room), s.list.actor.Group
	if s.list.actor.Fight.Charmed > 0 {
		group = 0
	}
	for range count {
		at, found := e.Rules.NearestSafeCell(s.cell)
		if !found {
			return false
		}
		if foe && group == 0 {
			group = e.NewGroup(state.Group{})
		}
		a := e.Spawn(s.effect.Monster, at, group)
		a.Foe, a.Summoned = foe, true
		if e.State.Battle != nil {
			e.State.Battle.Join(a)
			a.Fight.Done = true
		}
		e.Emit(play.Event{Kind: play.Summoned, Actor: e.Rules.Who(a), Thing: a.KindRef(), At: at, Source: s.owner()})
	}
	return count > 0
}

// Wake rouses a unit's group from sleep.
func (e *Engine) Wake(a *state.Actor) {
	if e.State.Floor.Asleep(a) {
		e.State.Floor.GroupOf(a).Asleep = false
		if e.Script != nil || e.Sight.SeesUnit(a) {
			e.Emit(play.Event{Kind: play.Woke, Actor: e.Rules.Who(a)})
		}
	}
}

func (s step) alarm(e *Engine) bool {
	radius := s.integer(e, 0)
	for _, a := range e.State.Floor.Units {
		if a.Foe && a.Standing() && a.At.Distance(s.cell) <= radius {
			e.provoke(a)
		}
	}
	return true
}

// provoke wakes a foe's group, and brings it into any battle.
func (e *Engine) provoke(a *state.Actor) {
	if !a.Foe || a.Fight.In {
		return
	}
	e.Wake(a)
	if e.State.Battle != nil {
		e.JoinBattle(a)
	}
}

// JoinBattle brings a foe and its group into the battle, and grows the field to hold them.
func (e *Engine) JoinBattle(foe *state.Actor) {
	for _, a := range e.State.Floor.Units {
		if (a == foe || a.Group != 0 && a.Group == foe.Group) && !a.Fight.In && a.Standing() {
			e.State.Battle.Join(a)
			e.ResetResources(a, false)
			e.growField(a.At)
		}
	}
	if g := e.State.Floor.GroupOf(foe); g != nil && g.GoalAt != nil {
		e.growField(*g.GoalAt)
	}
}

// growField adds to the battlefield a way to a cell that is wide enough to fight along.
func (e *Engine) growField(p world.Point) {
	if e.Rules.InPlay(p) {
		return
	}
	f := e.State.Floor
	var flood world.Flood
	way := []world.Point{p}
	if end, found := flood.Seek(f.Size, p, -1, f.Safe, e.Rules.InPlay); found {
		way = append(way, flood.Path(end)...)
	}
	for _, q := range flood.Fill(f.Size, way, 2, f.Passable) {
		e.State.Battle.Field[f.Index(q)] = true
	}
}
