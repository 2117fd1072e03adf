// Package sight works out what the party sees, and keeps its memory of the floor.
package sight

import (
	"gildfall/game/internal/state"
	"gildfall/world"
)

// Visibility holds the cells in sight. It is a cache: everything in it follows from the state.
type Visibility struct {
	state *state.State
	fov   world.Sight
	lit   []bool
	cells []world.Point

	from, remembered viewpoint
}

// viewpoint is everything that the lit cells depend on.
type viewpoint struct {
	floor    *state.Floor
	changes  int
	at       world.Point
	radius   int
	battle   *state.Battle
	fighters int // the battlefield grows only when somebody joins
}

// New returns an empty cache of what the party sees.
func New(s *state.State) *Visibility { return &Visibility{state: s} }

// Guard calls try, which changes the state and then changes it back. Whatever
// was seen meanwhile is forgotten.
func (v *Visibility) Guard(try func()) {
	before := v.from
	try()
	if v.from != before {
		v.from = viewpoint{}
	}
}

// Lit marks the cells in sight, row by row. The slice is reused.
func (v *Visibility) Lit() []bool {
	v.update()
	return v.lit
}

// Cells lists the cells in sight. The slice is reused.
func (v *Visibility) Cells() []world.Point {
	v.update()
	return v.cells
}

// Sees reports whether p is in sight.
func (v *Visibility) Sees(p world.Point) bool {
	f := v.state.Floor
	return f != nil && f.Has(p) && v.Lit()[f.Index(p)]
}

// SeesUnit reports whether the party knows where a unit is.
func (v *Visibility) SeesUnit(a *state.Actor) bool { return a.Hero || a.Fight.In || v.Sees(a.At) }

func (v *Visibility) update() {
	s, f := v.state, v.state.Floor
	now := viewpoint{floor: f, changes: f.Changes, at: s.Token, radius: s.Catalog.Rules.Sight}
	if s.Battle != nil {
		now = viewpoint{floor: f, changes: f.Changes, battle: s.Battle, fighters: len(s.Battle.Units)}
	} else if s.Night() {
		now.radius = s.Catalog.Rules.NightSight
	}
	if now == v.from {
		return
	}
	if len(v.lit) != f.Area() {
		v.lit = make([]bool, f.Area())
	}
	clear(v.lit)
	v.from, v.cells = now, v.cells[:0]
	if s.Battle != nil {
		v.lightField()
		return
	}
	for _, p := range v.fov.From(f.Size, s.Token, now.radius, f.Opaque) {
		v.light(p)
	}
}

// lightField shows the battlefield and the walls around it. Four heroes spread
// over a fight take in all of it.
func (v *Visibility) lightField() {
	f := v.state.Floor
	for i, on := range v.state.Battle.Field {
		if !on {
			continue
		}
		p := f.At(i)
		v.light(p)
		for _, step := range world.Steps() {
			if q := p.Add(step); f.Has(q) && f.Tile(q).Solid {
				v.light(q)
			}
		}
	}
}

func (v *Visibility) light(p world.Point) {
	if i := v.state.Floor.Index(p); !v.lit[i] {
		v.lit[i] = true
		v.cells = append(v.cells, p)
	}
}
