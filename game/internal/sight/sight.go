// Package sight works out what the party sees, and keeps its memory of the floor.
package sight

import (
	"gildfall/game/internal/state"
	"gildfall/world"
)

// Eyes holds the cells in sight. It is a cache: everything in it follows from the state.
type Eyes struct {
	s     *state.State
	fov   world.Sight
	lit   []bool
	cells []world.Point

	from, remembered vantage
}

// vantage is everything that the lit cells depend on.
type vantage struct {
	floor    *state.Floor
	changes  int
	at       world.Point
	radius   int
	battle   *state.Battle
	fighters int // the battlefield grows only when somebody joins
}

// New returns the party's eyes.
func New(s *state.State) *Eyes { return &Eyes{s: s} }

// Lit marks the cells in sight, row by row. The slice is reused.
func (e *Eyes) Lit() []bool {
	e.look()
	return e.lit
}

// Cells lists the cells in sight. The slice is reused.
func (e *Eyes) Cells() []world.Point {
	e.look()
	return e.cells
}

// Sees reports whether p is in sight.
func (e *Eyes) Sees(p world.Point) bool {
	f := e.s.Floor
	return f != nil && f.Has(p) && e.Lit()[f.Index(p)]
}

// SeesUnit reports whether the party knows where a unit is.
func (e *Eyes) SeesUnit(a *state.Actor) bool { return a.Hero || a.Fight.In || e.Sees(a.At) }

func (e *Eyes) look() {
	s, f := e.s, e.s.Floor
	now := vantage{floor: f, changes: f.Changes, at: s.Token, radius: s.Catalog.Rules.Sight}
	if s.Battle != nil {
		now = vantage{floor: f, changes: f.Changes, battle: s.Battle, fighters: len(s.Battle.Units)}
	} else if s.Night() {
		now.radius = s.Catalog.Rules.NightSight
	}
	if now == e.from {
		return
	}
	if len(e.lit) != f.Area() {
		e.lit = make([]bool, f.Area())
	}
	clear(e.lit)
	e.from, e.cells = now, e.cells[:0]
	if s.Battle != nil {
		e.lightField()
		return
	}
	for _, p := range e.fov.From(f.Size, s.Token, now.radius, f.Opaque) {
		e.light(p)
	}
}

// lightField shows the battlefield and the walls around it. Four heroes spread
// over a fight take in all of it.
func (e *Eyes) lightField() {
	f := e.s.Floor
	for i, on := range e.s.Battle.Field {
		if !on {
			continue
		}
		p := f.At(i)
		e.light(p)
		for _, step := range world.Steps() {
			if q := p.Add(step); f.Has(q) && f.Tile(q).Solid {
				e.light(q)
			}
		}
	}
}

func (e *Eyes) light(p world.Point) {
	if i := e.s.Floor.Index(p); !e.lit[i] {
		e.lit[i] = true
		e.cells = append(e.cells, p)
	}
}
