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

// Muster brings an actor into the run, in full health, with its class's or
// kind's gear and any more. Its equip effects fire, but nothing is reported.
func (e *Engine) Muster(a *state.Actor, more Kit) {
	e.LastActor++
	a.ID, a.Joined, a.Arrived = e.LastActor, e.Turn, e.Turn
	if a.Hero {
		e.Heroes = append(slices.Clip(e.Heroes), a)
	} else {
		e.Floor.Units = append(slices.Clip(e.Floor.Units), a)
	}
	e.Refill(a)
	reported := len(e.events)
	if kind := a.Creature(); kind != nil {
		e.outfit(a, Kit{kind.Equip, kind.Carry, kind.Know})
	}
	e.outfit(a, more)
	e.events = e.events[:reported]
	e.Book.TouchSide(a)
	a.Down, a.Stress = false, 0
	e.Refill(a)
}

func (e *Engine) outfit(a *state.Actor, kit Kit) {
	for _, def := range kit.Know {
		e.Teach(a, def)
	}
	for _, def := range kit.Carry {
		e.Stow(a, e.NewItem(def))
	}
	for _, def := range kit.Equip {
		if it := e.NewItem(def); def.Slot == content.NoSlot {
			e.Stow(a, it)
		} else {
			e.Equip(a, it)
		}
	}
}

// Enrol adds a hero to the party, at the party's level and under a name of its own.
func (e *Engine) Enrol(hero play.Hero) *state.Actor {
	h := &state.Actor{
		Name: e.FreeName(hero.Name), ClassID: hero.Class, Class: e.Catalog.Classes.Get(hero.Class), Hero: true, Level: e.Level,
		Appearance: slices.Clone(hero.Appearance), At: e.Token, Bases: state.Bases{Stats: slices.Clone(hero.Stats)},
	}
	e.Muster(h, Kit{})
	e.Offer(h)
	e.Emit(play.Event{Kind: play.Joined, Actor: e.Who(h), Thing: h.KindRef()})
	return h
}

// NewGroup starts a group on this floor, and returns the number that its members carry.
func (e *Engine) NewGroup(g state.Group) int {
	e.Floor.Groups = append(e.Floor.Groups, &g)
	return len(e.Floor.Groups)
}

// Spawn puts a foe of some kind on a cell, in a group.
func (e *Engine) Spawn(kind *content.Monster, at world.Point, group int) *state.Actor {
	a := &state.Actor{MonsterID: kind.ID, Monster: kind, Foe: true, Level: kind.Level, At: at, Group: group}
	e.Muster(a, Kit{})
	return a
}

// Limits on summoning: on one side of a battle or floor at once, and in one battle.
const (
	maxSummoned = 8
	maxFighters = 200
)

func (s step) summon() bool {
	foe := s.actor.Foe || s.source.Fixture
	if s.Battle == nil && !foe || s.Battle != nil && len(s.Battle.Fighters) >= maxFighters {
		return false // an ally lasts for a battle, and there is none
	}
	room := maxSummoned
	for _, a := range s.Floor.Units {
		if a.Summoned && a.Foe == foe && a.Standing() {
			room--
		}
	}
	count, group := min(s.whole(0), room), s.actor.Group
	for range count {
		at, found := s.Refuge(s.cell)
		if !found {
			return false
		}
		if foe && group == 0 {
			group = s.NewGroup(state.Group{})
		}
		a := s.Spawn(s.Monster, at, group)
		if a.Foe, a.Summoned = foe, true; s.Battle != nil {
			s.Battle.Join(a)
			a.Fight.Done = true
		}
		s.Emit(play.Event{Kind: play.Summoned, Actor: s.Who(a), At: at, Source: s.source.Ref})
	}
	return count > 0
}

// Wake rouses a unit's group from sleep.
func (e *Engine) Wake(a *state.Actor) {
	if e.Floor.Asleep(a) {
		e.Floor.GroupOf(a).Asleep = false
		if e.Eyes.SeesUnit(a) {
			e.Emit(play.Event{Kind: play.Woke, Actor: e.Who(a)})
		}
	}
}

func (s step) alarm() bool {
	radius := s.whole(0)
	for _, a := range s.Floor.Units {
		if a.Foe && a.Standing() && a.At.Distance(s.cell) <= radius {
			s.provoke(a)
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
	if e.Battle != nil {
		e.Enlist(a)
	}
}

// Enlist brings a foe and its group into the battle, and grows the field to hold them.
func (e *Engine) Enlist(foe *state.Actor) {
	for _, a := range e.Floor.Units {
		if (a == foe || a.Group != 0 && a.Group == foe.Group) && !a.Fight.In && a.Standing() {
			e.Battle.Join(a)
			e.growField(a.At)
		}
	}
}

// growField adds to the battlefield a way to a cell that is wide enough to fight along.
func (e *Engine) growField(p world.Point) {
	if e.InPlay(p) {
		return
	}
	f := e.Floor
	var flood world.Flood
	way := []world.Point{p}
	if end, found := flood.Seek(f.Size, p, -1, f.Safe, e.InPlay); found {
		way = append(way, flood.Path(end)...)
	}
	for _, q := range flood.Fill(f.Size, way, 2, f.Passable) {
		e.Battle.Field[f.Index(q)] = true
	}
}
