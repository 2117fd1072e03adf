package hud

import (
	"slices"
	"strconv"
	"strings"

	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/meter"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// mostPips is the most action points that are drawn one by one.
const mostPips = 14

// statusPart is one entry of the status line.
type statusPart struct {
	line text.Line
	// spare orders what is left out of a line that is too long, the highest first. What has 0 stays.
	spare int
}

// paintStatus draws the rule under the map, with where the party is on the left
// and what it has on the right. Nothing on it changes with an ordinary step.
func paintStatus(c widget.Canvas, s *Scene) {
	const sparest = 5
	c.Rule(0, "")
	left, right := s.whereabouts(c), s.belongings(c)
	for spare := sparest; spare > 0 && statusWidth(left)+statusWidth(right) >= c.W; spare-- {
		goes := func(p statusPart) bool { return p.spare == spare }
		left, right = slices.DeleteFunc(left, goes), slices.DeleteFunc(right, goes)
	}
	end := c.W
	for _, part := range slices.Backward(right) {
		end = c.Sub(0, 0, end-1, 1).Right(0, spaced(part.line))
	}
	x := 0
	for _, part := range left {
		x = c.Sub(0, 0, end-1, 1).Line(x+1, 0, spaced(part.line))
	}
}

func statusWidth(parts []statusPart) int {
	width := 0
	for _, part := range parts {
		width += widget.LineWidth(part.line) + 3
	}
	return width
}

func (s *Scene) whereabouts(c widget.Canvas) []statusPart {
	v := s.View
	parts := []statusPart{{line: text.Of(text.Heading, "Depth "+strconv.Itoa(v.Depth))}}
	add := func(spare int, line text.Line) { parts = append(parts, statusPart{line, spare}) }
	if region := s.Catalog.Regions.Get(v.Region); region != nil && (v.Battle == nil || c.W >= 120) {
		add(4, text.Line{{Text: english.Capital(region.Name), Color: region.Color}})
	}
	switch {
	case v.Mode == play.Fighting:
		parts[0].spare = 3
		add(2, text.Of(text.Plain, "Round "+strconv.Itoa(v.Battle.Round)))
		if u := v.Unit(s.active()); u != nil {
			add(0, points(c, u))
			if q, shoots := quiverOf(s.Catalog, u); shoots {
				add(1, q.line())
			}
		}
	case v.Mode == play.Preparing:
		add(0, text.Of(text.Warning, "Prepare for battle"))
	case v.Night && s.Catalog.Features.DayNight:
		add(0, text.Of(text.Hero, "Night"))
	case s.Catalog.Features.DayNight:
		add(5, text.Of(text.Plain, "Day"))
	}
	if v.Battle != nil && v.Battle.Trapped {
		add(1, text.Of(text.Bad, "no fleeing"))
	}
	return parts
}

func (s *Scene) belongings(c widget.Canvas) []statusPart {
	v := s.View
	var parts []statusPart
	for _, r := range meter.OfRun(s.Catalog, v) {
		part := statusPart{r.Label().Add(text.Plain, " ").Join(r.Short()), 1}
		if r.Always {
			part.spare = 0
		}
		parts = append(parts, part)
	}
	parts = append(parts, statusPart{line: naming.Gold(s.Catalog, v.Gold)})
	if v.Battle != nil && c.W < 140 {
		return parts
	}
	if s.Catalog.Features.Camp {
		parts = append(parts, statusPart{text.Of(text.Plain, "Camps "+strconv.Itoa(v.Supplies)), 2})
	}
	return append(parts, statusPart{s.level(), 3})
}

func spaced(l text.Line) text.Line { return text.Of(text.Plain, " ").Join(l).Add(text.Plain, " ") }

// points says what the acting unit has left.
func points(c widget.Canvas, u *play.Unit) text.Line {
	line := text.Of(text.Strong, u.Name+" ")
	if most := max(u.AP.Max, u.AP.Now); most <= mostPips {
		symbols := &c.Theme.Symbols
		line = line.Add(text.Gold, strings.Repeat(symbols.Pip, u.AP.Now)).Add(text.Faint, strings.Repeat(symbols.NoPip, most-u.AP.Now)+" ")
	}
	line = line.Add(text.Strong, figures(u.AP.Now)+" AP")
	if u.Steps > 0 {
		line = line.Add(text.Plain, ", "+plural.Count(u.Steps, "step"))
	}
	return line
}

// level gives the party's level, and how far it is toward the next.
func (s *Scene) level() text.Line {
	v, levels := s.View, s.Catalog.Rules.Levels
	line := text.Of(text.Plain, "Level "+strconv.Itoa(v.Level))
	from := 0
	if v.Level >= 2 && v.Level-2 < len(levels) {
		from = levels[v.Level-2]
	}
	if v.NextXP <= from {
		return line
	}
	return line.Addf(text.Faint, " %d%%", max(int64(v.XP-from), 0)*100/int64(v.NextXP-from))
}
