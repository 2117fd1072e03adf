package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Body lists the actors that move when a does: the whole party while it is one token.
func (e *Engine) Body(a *state.Actor) []*state.Actor {
	if a.Hero && e.Battle == nil {
		return e.Heroes
	}
	return []*state.Actor{a}
}

// Put stands a unit on a cell, and fires nothing.
func (e *Engine) Put(a *state.Actor, p world.Point) {
	if a.Hero && e.Battle == nil {
		e.Token = p
	}
	for _, member := range e.Body(a) {
		from := e.Floor.Tile(member.At)
		if member.At = p; from != e.Floor.Tile(p) {
			e.newFooting(member)
		}
	}
}

// newFooting must follow a change in the kind of tile under a unit, before that tile fires.
func (e *Engine) newFooting(a *state.Actor) {
	a.Arrived = e.Turn
	e.disownOn(a, func(g state.Grant) bool { return g.Owner.Kind == "tile" })
	e.Book.Cut(a)
}

// leave fires exit for a unit, and reports whether it is still there to move.
func (e *Engine) leave(a *state.Actor) bool {
	from, body := a.At, e.Body(a)
	if len(e.Floor.Tile(from).Effects[content.OnExit]) > 0 {
		e.fireFixture(e.TileSource(from, content.OnExit), content.OnExit, body)
	}
	return a.At == from && slices.ContainsFunc(body, (*state.Actor).Standing)
}

// Enter fires enter on the tile under a unit, and picks up any gold there.
func (e *Engine) Enter(a *state.Actor) {
	at, body := a.At, e.Body(a)
	aloft := !e.Floor.Tile(at).Walkable && e.Flies(a)
	for _, member := range body {
		member.Aloft = aloft
	}
	for _, pile := range e.Floor.Piles {
		if a.Hero && pile.At == at && pile.Item == nil {
			e.Floor.Piles = state.Without(e.Floor.Piles, pile)
			e.Earn(pile.Gold)
			e.Emit(play.Event{Kind: play.GoldGained, Amount: pile.Gold})
		}
	}
	if len(e.Floor.Tile(at).Effects[content.OnEnter]) > 0 {
		e.fireFixture(e.TileSource(at, content.OnEnter), content.OnEnter, body)
	}
}

// carry moves a unit to a cell, however it gets there, and reports it with ev
// unless that is blank. Leaving may kill or move the unit, or fill the cell; then it stays.
func (e *Engine) carry(a *state.Actor, p world.Point, ev play.Event) bool {
	if !e.leave(a) || e.UnitAt(p) != nil || !e.Open(p) {
		return false
	}
	e.Put(a, p)
	if ev.Kind != "" {
		ev.At = p
		e.Emit(ev)
	}
	e.Enter(a)
	return true
}

// Step moves a unit one cell by its own will. An ally there swaps with it.
func (e *Engine) Step(a *state.Actor, p world.Point) {
	var ev play.Event
	if e.Battle != nil {
		ev = play.Event{Kind: play.Stepped, Actor: play.Who{ID: a.ID}}
	} else if a.Hero {
		ev.Kind = play.Stepped
	}
	var moved bool
	if ally := e.UnitAt(p); ally != nil {
		moved = e.exchange(a, ally, ev)
	} else {
		moved = e.carry(a, p, ev)
	}
	for _, member := range e.Body(a) {
		if moved && member.Standing() {
			e.fire(member, content.OnMove)
		}
	}
}

func (e *Engine) displaced(a *state.Actor, how string) play.Event {
	if a.Hero && e.Battle == nil {
		return play.Event{Kind: play.Displaced, Text: how}
	}
	return play.Event{Kind: play.Displaced, Actor: e.Who(a), Text: how}
}

// exchange makes two units change places. ev reports the first one's move.
func (e *Engine) exchange(a, b *state.Actor, ev play.Event) bool {
	here, there := a.At, b.At
	if !e.leave(a) || !e.leave(b) || a.At != here {
		return false
	}
	e.Put(a, there)
	e.Put(b, here)
	swapped := e.displaced(b, "swap")
	ev.At, swapped.At = there, here
	e.Emit(ev)
	e.Emit(swapped)
	e.Enter(a)
	if b.At == here {
		e.Enter(b)
	}
	return true
}

// force moves a unit against its will, which spoils any blow that it had announced.
func (e *Engine) force(a *state.Actor, p world.Point, how string) bool {
	moved := e.carry(a, p, e.displaced(a, how))
	if moved {
		e.interrupt(a)
	}
	return moved
}

// anchor is the cell that a push drives its recipient from, or a pull draws it to.
func (s step) anchor() world.Point {
	switch {
	case s.centre != nil && *s.centre != s.to.At:
		return *s.centre
	case s.source.Fixture:
		return s.source.At
	case s.to == s.actor && s.other != nil:
		return s.other.At
	}
	return s.actor.At
}

func (s step) push() bool { return s.shove("push", s.anchor().Toward(s.to.At)) }

func (s step) pull() bool { return s.shove("pull", s.to.At.Toward(s.anchor())) }

// shove slides the recipient along a line until something stops it. It sinks
// into, or falls down, the first cell that it cannot stand on.
func (s step) shove(how string, along world.Point) bool {
	a, moved := s.to, false
	for left := s.whole(0); left > 0 && along != (world.Point{}) && a.Standing(); left-- {
		next := a.At.Add(along)
		if !s.Open(next) || s.UnitAt(next) != nil || !s.force(a, next, how) {
			break
		}
		if moved = true; a.At != next || !s.CanEnter(a, next) {
			break
		}
	}
	return moved
}

func (s step) leap() bool {
	a, t := s.actor, s.other
	if t == nil || t.At == a.At || !a.Standing() {
		return false
	}
	if a.At.Distance(t.At) == 1 {
		return true
	}
	var best *world.Point
	for _, offset := range world.Steps() {
		p := t.At.Add(offset)
		if s.Floor.Safe(p) && s.Free(p) && (best == nil || a.At.Distance(p) < a.At.Distance(*best)) {
			best = &p
		}
	}
	return best != nil && s.carry(a, *best, s.displaced(a, "leap"))
}

func (s step) swap() bool {
	a, t := s.actor, s.other
	if t == nil || t.At == a.At || !a.Standing() || !t.Standing() || !s.exchange(a, t, s.displaced(a, "swap")) {
		return false
	}
	s.interrupt(t)
	return true
}

func (s step) teleport() bool {
	var cells []world.Point
	for _, p := range s.Within(s.to.At, max(0, s.whole(0))) {
		if s.Floor.Safe(p) && s.UnitAt(p) == nil {
			cells = append(cells, p)
		}
	}
	// The cells come nearest first, and a hop of one step is no teleport.
	cells = cells[len(cells)/2:]
	return len(cells) > 0 && s.force(s.to, cells[s.Dice.Battle.IntN(len(cells))], "teleport")
}

// alight puts a unit on the nearest walkable cell if its flight has ended over
// one that is not. The token is never left where it cannot walk, however it got there.
func (e *Engine) alight(a *state.Actor) {
	if e.Floor.Tile(a.At).Walkable {
		a.Aloft = false
		return
	}
	if e.Flies(a) {
		a.Aloft = true
		return
	}
	if a.Aloft || a.Hero && e.Battle == nil {
		if p, found := e.Nearest(a.At, e.Free); found {
			e.carry(a, p, e.displaced(a, "land"))
		}
	}
}
