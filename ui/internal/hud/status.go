package hud

import (
	"strconv"
	"strings"

	"gildfall/content/plural"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// mostPips is the most action points that are drawn one by one.
const mostPips = 14

// paintStatus draws the rule under the map, with where the party is on the left
// and what it has on the right. Nothing on it changes with an ordinary step.
func paintStatus(c widget.Canvas, s *Scene) {
	c.Rule(0, "")
	v := s.View
	right := []text.Line{text.Of(text.Gold, strconv.Itoa(v.Gold)+" gold")}
	left := []text.Line{text.Of(text.Heading, "Depth "+strconv.Itoa(v.Depth))}
	if region := s.Catalog.Regions.Get(v.Region); region != nil && (v.Battle == nil || c.W >= 120) {
		left = append(left, text.Line{{Text: english.Capital(region.Name), Color: region.Color}})
	}
	switch {
	case v.Mode == play.Fighting:
		left = append(left, text.Of(text.Plain, "Round "+strconv.Itoa(v.Battle.Round)), s.points(c))
	case v.Mode == play.Preparing:
		left = append(left, text.Of(text.Warning, "Prepare for battle"))
	case v.Night:
		left = append(left, text.Of(text.Hero, "Night"))
	default:
		left = append(left, text.Of(text.Plain, "Day"))
	}
	if v.Battle == nil || c.W >= 140 {
		right = append(right, text.Of(text.Plain, "Camps "+strconv.Itoa(v.Supplies)), s.level())
	}
	end := c.W
	for i := len(right) - 1; i >= 0; i-- {
		end = c.Sub(0, 0, end-1, 1).Right(0, spaced(right[i]))
	}
	x := 0
	for _, part := range left {
		x = c.Sub(0, 0, end-1, 1).Line(x+1, 0, spaced(part))
	}
}

func spaced(l text.Line) text.Line { return text.Of(text.Plain, " ").Join(l).Add(text.Plain, " ") }

// points says what the acting unit has left.
func (s *Scene) points(c widget.Canvas) text.Line {
	u := s.View.Unit(s.active())
	if u == nil {
		return nil
	}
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
