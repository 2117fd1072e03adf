package mapscreen

import (
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/world"
)

// runDistance is how far a running key moves a free cursor.
const runDistance = 8

// cursor picks a cell of the map: any cell if it is free, and else one of its stops.
type cursor struct {
	at    world.Point
	stops []world.Point // the likeliest first
	stop  int           // the one last visited
	free  bool
}

// cursorOver stops at some units, of which there must be one.
func cursorOver(units []*play.Unit) cursor {
	c := cursor{at: units[0].At}
	for _, u := range units {
		c.stops = append(c.stops, u.At)
	}
	return c
}

// freeCursor starts on the party. Its stops are the foes, and then all else worth a look.
func freeCursor(g *gameState) cursor {
	v := g.view()
	c := cursor{at: g.here(), stops: []world.Point{g.here()}, free: true}
	add := func(p world.Point) {
		if !slices.Contains(c.stops, p) {
			c.stops = append(c.stops, p)
		}
	}
	for _, u := range g.foes() {
		add(u.At)
	}
	for _, u := range slices.Concat(v.Others, v.Heroes) {
		add(u.At)
	}
	for _, f := range v.Furniture {
		add(f.At)
	}
	for _, pile := range v.Piles {
		add(pile.At)
	}
	for _, p := range landmarks(v) {
		add(p)
	}
	return c
}

func (c *cursor) cycle(by int) {
	if n := len(c.stops); n > 0 {
		c.stop = ((c.stop+by)%n + n) % n
		c.at = c.stops[c.stop]
	}
}

// moveTo reports whether the cursor may be there.
func (c *cursor) moveTo(p world.Point) bool {
	stop := slices.Index(c.stops, p)
	if stop >= 0 {
		c.stop = stop
	}
	if stop >= 0 || c.free {
		c.at = p
	}
	return c.at == p
}

// pickFoe goes to the stop of the foe with a number, and reports whether there is one.
func (c *cursor) pickFoe(v *play.View, number int) bool {
	i := slices.IndexFunc(c.stops, func(p world.Point) bool {
		u := v.UnitAt(p)
		return u != nil && u.Foe && u.Number == number
	})
	return i >= 0 && c.moveTo(c.stops[i])
}

// hop goes to the stop that lies most nearly in a direction.
func (c *cursor) hop(step world.Point) {
	from, best := c.at, 0
	for _, p := range c.stops {
		d := p.Sub(from)
		along, across := d.X*step.X+d.Y*step.Y, d.X*step.Y-d.Y*step.X
		if cost := along + 3*max(across, -across); along > 0 && (best == 0 || cost < best) {
			best = cost
			c.moveTo(p)
		}
	}
}

// act handles the actions that mean the same in every mode with a cursor.
func (c *cursor) act(s *Screen, a *keys.Action) {
	step, moves := a.Dir.Step()
	switch under := s.view().UnitAt(c.at); {
	case moves && c.free:
		if a.Runs {
			step = world.Point{X: step.X * runDistance, Y: step.Y * runDistance}
		}
		p, size := c.at.Add(step), s.view().Map.Size
		c.moveTo(world.Point{X: min(max(p.X, 0), size.Width-1), Y: min(max(p.Y, 0), size.Height-1)})
	case moves:
		c.hop(step)
	case a == keys.NextTarget:
		c.cycle(1)
	case a == keys.PrevTarget:
		c.cycle(-1)
	case a == keys.Describe:
		readAbout(s, c.at)
	case a == keys.Sheet && under != nil:
		s.menus.Sheet(s.menuRun(), under.ID)
	case a == keys.Back:
		s.setMode(nil)
	default:
		s.open(a)
	}
}

// click moves the cursor to a cell. A second click there chooses it, and one where
// it cannot go puts it away.
func (c *cursor) click(s *Screen, p world.Point) {
	switch {
	case p == c.at:
		s.mode().act(keys.Confirm)
	case !s.view().Map.Has(p) || !c.moveTo(p):
		s.setMode(nil)
	}
}

// show draws the cursor, and a mode's own buttons before the common ones.
func (c *cursor) show(s *Screen, scene *hud.Scene, buttons ...hud.Button) {
	if len(c.stops) > 1 {
		buttons = append(buttons, s.button(keys.NextTarget, "next"))
	}
	scene.Cursor = &c.at
	scene.Buttons = slices.Concat(buttons, []hud.Button{s.button(keys.Back, "back"), s.button(keys.Help, "help")})
}
