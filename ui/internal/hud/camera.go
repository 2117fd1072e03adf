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
	framed bool // it keeps to the battlefield
}

func (c *camera) follow(s *Scene, window world.Size, framed bool) {
	v, focus := s.View, s.focus()
	anew := window != c.window || v.Depth != c.depth || framed != c.framed
	c.window, c.depth, c.framed = window, v.Depth, framed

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
	width, height := world.Span{Max: v.Map.Width - 1}, world.Span{Max: v.Map.Height - 1}
	if framed {
		width, height = across, down
		for i, lit := range v.Map.Lit {
			if lit {
				width, height = stretch(width, v.Map.At(i).X), stretch(height, v.Map.At(i).Y)
			}
		}
	}
	c.corner.X = axis{window.Width, width, focus.X, margin.X, across}.start(c.corner.X, anew)
	c.corner.Y = axis{window.Height, height, focus.Y, margin.Y, down}.start(c.corner.Y, anew)
}

func stretch(s world.Span, n int) world.Span {
	return world.Span{Min: min(s.Min, n), Max: max(s.Max, n)}
}

// axis is what the camera must fit into the window, in one dimension.
type axis struct {
	window        int
	whole         world.Span // all that there is to show
	focus, margin int        // what must show, with room around it if possible
	units         world.Span // what should show too
}

// start is the first cell to show. It stays as it is now if it can, unless anew is set.
func (a axis) start(now int, anew bool) int {
	if size := a.whole.Max + 1 - a.whole.Min; size <= a.window {
		return a.whole.Min + (size-a.window)/2
	}
	near := world.Span{Min: max(a.focus-a.margin, a.whole.Min), Max: min(a.focus+a.margin, a.whole.Max)}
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
	return min(max(start, a.whole.Min), a.whole.Max+1-a.window)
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
