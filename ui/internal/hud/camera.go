package hud

import (
	"gildfall/game/play"
	"gildfall/world"
)

// camera chooses the part of the map that shows. Scrolling resends the whole map
// and makes the player find the party again, so it moves seldom and far.
type camera struct {
	corner world.Point // the cell at the top left
	window world.Size
	depth  int
}

func (c *camera) follow(s *Scene, window world.Size) {
	v, focus := s.View, s.focus()
	anew := window != c.window || v.Depth != c.depth
	c.window, c.depth = window, v.Depth

	across, down := world.Span{Min: focus.X, Max: focus.X}, world.Span{Min: focus.Y, Max: focus.Y}
	// The row above each unit counts too, since a hint may lie over the top one.
	include := func(units []play.Unit) {
		for i := range units {
			if u := &units[i]; u.Standing() && (u.Fighting || v.Battle == nil) {
				across, down = stretch(across, u.At.X), stretch(stretch(down, u.At.Y), max(u.At.Y-1, 0))
			}
		}
	}
	margin := world.Point{X: min(10, window.Width/4), Y: min(7, window.Height*3/10)}
	if v.Battle != nil || s.Cursor != nil {
		margin = world.Point{X: 2, Y: 1}
	}
	include(v.Heroes)
	include(v.Others)
	c.corner.X = axis{window.Width, v.Map.Width, focus.X, margin.X, across}.start(c.corner.X, anew)
	c.corner.Y = axis{window.Height, v.Map.Height, focus.Y, margin.Y, down}.start(c.corner.Y, anew)
}

func stretch(s world.Span, n int) world.Span {
	return world.Span{Min: min(s.Min, n), Max: max(s.Max, n)}
}

// axis is the camera's problem in one dimension.
type axis struct {
	window, whole int
	focus, margin int        // what must show, with room around it if possible
	units         world.Span // what should show too
}

func (a axis) start(now int, anew bool) int {
	if a.whole <= a.window {
		return (a.whole - a.window) / 2
	}
	near := world.Span{Min: max(a.focus-a.margin, 0), Max: min(a.focus+a.margin, a.whole-1)}
	wanted := near
	for _, more := range []world.Span{a.units, stretch(stretch(a.units, near.Min), near.Max)} {
		if more.Max-more.Min < a.window {
			wanted = more
		}
	}
	if !anew && wanted.Min >= now && wanted.Max < now+a.window {
		return now
	}
	// Centre on the units, as far as that leaves everything wanted in view.
	start := (a.units.Min + a.units.Max + 1 - a.window) / 2
	start = min(max(start, wanted.Max+1-a.window), wanted.Min)
	return min(max(start, 0), a.whole-a.window)
}

// shows reports whether a cell is in the window.
func (c *camera) shows(p world.Point) bool { return c.window.Has(p.Sub(c.corner)) }

// arrow points from the window toward a cell outside it.
func (c *camera) arrow(p world.Point) string {
	p = p.Sub(c.corner)
	switch {
	case p.Y < 0:
		return "↑"
	case p.Y >= c.window.Height:
		return "↓"
	case p.X < 0:
		return "←"
	}
	return "→"
}
