package mapscreen

import (
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// leap is how far a running key moves a free cursor.
const leap = 8

// cursor picks a cell of the map: any cell if it is free, and else one of its stops.
type cursor struct {
	at    world.Point
	stops []world.Point // the likeliest first
	stop  int
	free  bool

	verb   func() string // what choosing does
	prompt func() []text.Line
	choose func()
	area   func() []world.Point // optional, as are the rest
	more   func()               // in place of describing the cell
	// own is offered each action first, and buttons name those it takes.
	own     func(*keys.Action) (taken bool)
	buttons []hud.Button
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

// steer does what an action means while the cursor is out.
func (t *Table) steer(a *keys.Action) {
	c := t.cursor
	step, moves := a.Dir.Step()
	switch {
	case c.own != nil && c.own(a):
	case moves && c.free:
		if a.Runs {
			step = world.Point{X: step.X * leap, Y: step.Y * leap}
		}
		p, size := c.at.Add(step), t.view().Map.Size
		c.moveTo(world.Point{X: min(max(p.X, 0), size.Width-1), Y: min(max(p.Y, 0), size.Height-1)})
	case moves:
		c.hop(step)
	case a == keys.NextTarget:
		c.cycle(1)
	case a == keys.PrevTarget:
		c.cycle(-1)
	case a == keys.Describe && c.more != nil:
		c.more()
	case a == keys.Describe:
		t.describe(c.at)
	case a == keys.Confirm:
		t.cursor = nil
		c.choose()
	case a == keys.Back:
		t.cursor = nil
	}
}

// point moves the cursor to a clicked cell. A second click there chooses it, and
// one where it cannot go puts it away.
func (t *Table) point(p world.Point) {
	switch {
	case p == t.cursor.at:
		t.steer(keys.Confirm)
	case !t.view().Map.Has(p) || !t.cursor.moveTo(p):
		t.cursor = nil
	}
}

func (t *Table) showCursor(s *hud.Scene) {
	c := t.cursor
	s.Cursor, s.Prompt = &c.at, c.prompt()
	if c.area != nil {
		s.Area = c.area()
	}
	s.Buttons = append([]hud.Button{t.button(keys.Confirm, c.verb())}, c.buttons...)
	if len(c.stops) > 1 {
		s.Buttons = append(s.Buttons, t.button(keys.NextTarget, "next"))
	}
	if c.more != nil {
		s.Buttons = append(s.Buttons, t.button(keys.Describe, "details"))
	}
	s.Buttons = append(s.Buttons, t.button(keys.Back, "back"), t.button(keys.Help, "help"))
}

// aimAtUnits puts the cursor on the first of some units, of which there must be one.
func (t *Table) aimAtUnits(units []*play.Unit, verb string, prompt func(*play.Unit) []text.Line, choose func(*play.Unit)) {
	c := &cursor{verb: func() string { return verb }, at: units[0].At}
	for _, u := range units {
		c.stops = append(c.stops, u.At)
	}
	c.prompt = func() []text.Line { return prompt(units[c.stop]) }
	c.choose = func() { choose(units[c.stop]) }
	t.cursor = c
}

// roam puts out a free cursor, which Tab takes round everything of interest.
func (t *Table) roam(verb string, prompt func(world.Point) []text.Line, choose func(world.Point)) {
	c := &cursor{verb: func() string { return verb }, free: true, at: t.here(), stops: t.sights()}
	c.prompt = func() []text.Line { return prompt(c.at) }
	c.choose = func() { choose(c.at) }
	t.cursor = c
}

// PickCell lets the player choose any cell of the map.
func (t *Table) PickCell(prompt text.Line, chosen func(world.Point)) {
	t.halt()
	t.warning = nil
	t.roam("choose", func(p world.Point) []text.Line { return append([]text.Line{prompt}, t.glance(p)[:1]...) }, chosen)
}

// here is where the party or the hero in question stands.
func (t *Table) here() world.Point {
	v := t.view()
	if u := v.Unit(t.chosenHero()); u != nil && v.Battle != nil {
		return u.At
	}
	return v.Party
}
