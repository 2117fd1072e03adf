package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// movesWith lists the actors that move when a does: the whole party while it is one token.
func (e *Engine) movesWith(a *state.Actor) []*state.Actor {
	if a.Hero && e.State.Battle == nil {
		return e.State.Heroes
	}
	return []*state.Actor{a}
}

// Place stands a unit on a cell, and fires nothing.
func (e *Engine) Place(a *state.Actor, p world.Point) {
	if a.Hero && e.State.Battle == nil {
		e.State.Token = p
	}
	for _, member := range e.movesWith(a) {
		from := e.State.Floor.Tile(member.At)
		member.At = p
		if from != e.State.Floor.Tile(p) {
			e.tileChangedUnder(member)
		}
	}
}

// tileChangedUnder must follow a change in the kind of tile under a unit, before that tile fires.
func (e *Engine) tileChangedUnder(a *state.Actor) {
	a.Arrived = e.State.Turn
	e.revokeGrantsOn(a, func(g state.Grant) bool { return g.Owner.Kind == "tile" })
	e.Stats.ClampResources(a)
}

// leave fires exit for a unit, and reports whether it is still there to move.
func (e *Engine) leave(a *state.Actor) bool {
	from, body := a.At, e.movesWith(a)
	if len(e.State.Floor.Tile(from).Triggered[content.OnExit]) > 0 {
		e.fireFixture(e.Rules.TileSource(from, content.OnExit), content.OnExit, body)
	}
	return a.At == from && slices.ContainsFunc(body, (*state.Actor).Standing)
}

// Enter fires enter on the tile under a unit, and picks up any gold there.
func (e *Engine) Enter(a *state.Actor) {
	at, body := a.At, e.movesWith(a)
	aloft := !e.State.Floor.Tile(at).Walkable && e.Rules.Flies(a)
	for _, member := range body {
		member.Aloft = aloft
	}
	for _, pile := range e.State.Floor.Piles {
		if a.Hero && pile.At == at && pile.Item == nil {
			e.State.Floor.Piles = state.Without(e.State.Floor.Piles, pile)
			e.AddGold(pile.Gold)
			e.Emit(play.Event{Kind: play.GoldGained, Amount: pile.Gold})
		}
	}
	if len(e.State.Floor.Tile(at).Triggered[content.OnEnter]) > 0 {
		e.fireFixture(e.Rules.TileSource(at, content.OnEnter), content.OnEnter, body)
	}
}

// moveTo moves a unit to a cell, however it gets there, and reports it with ev
// unless that is blank. Leaving may kill or move the unit, or fill the cell; then it stays.
func (e *Engine) moveTo(a *state.Actor, p world.Point, ev play.Event) bool {
	if !e.leave(a) || e.State.UnitAt(p) != nil || !e.Rules.IsOpen(p) {
		return false
	}
	e.Place(a, p)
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
	if e.State.Battle != nil {
		ev = play.Event{Kind: play.Stepped, Actor: play.Who{ID: a.ID}}
	} else if a.Hero {
		ev.Kind = play.Stepped
	}
	var moved bool
	if ally := e.State.UnitAt(p); ally != nil {
		moved = e.exchange(a, ally, ev)
	} else {
		moved = e.moveTo(a, p, ev)
	}
	for _, member := range e.movesWith(a) {
		if moved && member.Standing() {
			e.Fire(member, content.OnMove)
		}
	}
}

func (e *Engine) displaced(a *state.Actor, how string) play.Event {
	if a.Hero && e.State.Battle == nil {
		return play.Event{Kind: play.Displaced, Text: how}
	}
	return play.Event{Kind: play.Displaced, Actor: e.Rules.Who(a), Text: how}
}

// exchange makes two units change places. ev reports the first one's move.
func (e *Engine) exchange(a, b *state.Actor, ev play.Event) bool {
	here, there := a.At, b.At
	if !e.leave(a) || !e.leave(b) || a.At != here {
		return false
	}
	e.Place(a, there)
	e.Place(b, here)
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

// forceMove moves a unit against its will, which spoils any blow that it had announced.
func (e *Engine) forceMove(a *state.Actor, p world.Point, how string, by cause) bool {
	outer := e.pusher
	e.pusher = by.actor
	moved := e.moveTo(a, p, e.displaced(a, how))
	e.pusher = outer
	if moved {
		e.interrupt(a)
	}
	return moved
}

// pushOrigin is the cell that a push drives its recipient from, or a pull draws it to.
func (s step) pushOrigin() world.Point {
	switch {
	case s.list.centre != nil && *s.list.centre != s.to.At:
		return *s.list.centre
	case s.list.source.Fixture:
		return s.list.source.At
	case s.to == s.list.actor && s.list.on.other != nil:
		return s.list.on.other.At
	}
	return s.list.actor.At
}

func (s step) push(e *Engine) bool { return s.shove(e, "push", s.pushOrigin().Toward(s.to.At)) }

func (s step) pull(e *Engine) bool { return s.shove(e, "pull", s.to.At.Toward(s.pushOrigin())) }

// shove slides the recipient along a line until something stops it. It sinks
// into, or falls down, the first cell that it cannot stand on.
func (s step) shove(e *Engine, how string, along world.Point) bool {
	a, moved := s.to, false
	for left := s.integer(e, 0); left > 0 && along != (world.Point{}) && a.Standing(); left-- {
		next := a.At.Add(along)
		if !e.Rules.IsOpen(next) || e.State.UnitAt(next) != nil || !e.forceMove(a, next, how, s.cause(e)) {
			break
		}
		moved = true
		if a.At != next || !e.Rules.CanEnter(a, next) {
			break
		}
	}
	return moved
}

func (s step) leap(e *Engine) bool {
	a, t := s.list.actor, s.list.on.other
	if cell := s.list.on.at; t == nil && cell != nil && s.list.on.using.Item != nil { // an empty cell was aimed at
		return a.Standing() && e.Rules.IsFree(*cell) && e.moveTo(a, *cell, e.displaced(a, "leap"))
	}
	if t == nil || t.At == a.At || !a.Standing() {
		return false
	}
	if a.At.Distance(t.At) == 1 {
		return true
	}
	var best *world.Point
	for _, offset := range world.Steps() {
		p := t.At.Add(offset)
		if e.State.Floor.Safe(p) && e.Rules.IsFree(p) && (best == nil || a.At.Distance(p) < a.At.Distance(*best)) {
			best = &p
		}
	}
	return best != nil && e.moveTo(a, *best, e.displaced(a, "leap"))
}

func (s step) swap(e *Engine) bool {
	a, t := s.list.actor, s.list.on.other
	if t == nil || t.At == a.At || !a.Standing() || !t.Standing() || !e.exchange(a, t, e.displaced(a, "swap")) {
		return false
	}
	e.interrupt(t)
	return true
}

func (s step) teleport(e *Engine) bool {
	var cells []world.Point
	for _, p := range e.Rules.WalkableWithin(s.to.At, max(0, s.integer(e, 0))) {
		if e.State.Floor.Safe(p) && e.State.UnitAt(p) == nil {
			cells = append(cells, p)
		}
	}
	// The cells come nearest first, and a hop of one step is no teleport.
	cells = cells[len(cells)/2:]
	return len(cells) > 0 && e.forceMove(s.to, cells[e.pick(len(cells), s.list.dice)], "teleport", s.cause(e))
}

// landIfGrounded puts a unit on the nearest walkable cell if its flight has ended over
// one that is not. The token is never left where it cannot walk, however it got there.
func (e *Engine) landIfGrounded(a *state.Actor) {
	if e.State.Floor.Tile(a.At).Walkable {
		a.Aloft = false
		return
	}
	if e.Rules.Flies(a) {
		a.Aloft = true
		return
	}
	if a.Aloft || a.Hero && e.State.Battle == nil {
		if p, found := e.Rules.Nearest(a.At, e.Rules.IsFree); found {
			e.moveTo(a, p, e.displaced(a, "land"))
		}
	}
}
