package viewer

import (
	"fmt"
	"strings"

	"gildfall/game/play"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
	"gildfall/ui/internal/widget"
)

// Paint implements widget.Screen: the map screen, with the timeline under it.
func (v *viewer) Paint(c widget.Canvas) {
	picture := c.Sub(0, 0, c.W, c.H-1)
	v.scene.Banner = v.banner()
	if v.scene.View.Mode == play.Chargen {
		v.paintChargen(picture)
	} else {
		v.board.Paint(picture, &v.scene)
		picture.OnPoint(v.point)
	}
	v.paintTimeline(c.Sub(1, c.H-1, c.W-2, 1))
	c.OnWheel(func(by int) { v.jump(v.replay.At() + by) })
}

// point answers a click on the picture.
func (v *viewer) point(x, y int) {
	switch spot := v.board.At(x, y); {
	case spot.OnMap:
		v.look(spot.Cell)
	case spot.Hero != 0:
		v.showSheet(spot.Hero)
	case spot.Log:
		v.showLog(v.replay.At())
	}
}

func (v *viewer) banner() text.Line {
	p := v.replay
	switch {
	case len(v.notice) > 0:
		return v.notice
	case p.Shown() != p.At():
		return text.Line{}.Addf(text.Warning, "The map shows turn %d: today's rules cannot follow the recording here.", v.scene.View.Turn)
	case v.scene.View.Mode.Over():
		return v.words().Epitaph(v.scene.View)
	case p.At() == p.Len():
		return text.Of(text.Faint, "The recording ends here.")
	}
	return nil
}

// paintChargen stands in for the map until there is one.
func (v *viewer) paintChargen(c widget.Canvas) {
	view, w := v.scene.View, v.words()
	var lines []text.Line
	for _, hero := range view.Heroes {
		lines = append(lines, text.Of(text.Hero, hero.Name).Add(text.Plain, " the "+w.Describe("class", hero.Kind).Title))
	}
	if d := view.Draft; d != nil {
		lines = append(lines, nil, text.Of(text.Heading, strings.TrimSpace("A new hero "+w.Describe("class", d.Class).Title)))
		for _, a := range d.Attributes {
			lines = append(lines, text.Line{}.Addf(text.Plain, "%-13s", w.StatName(a.Stat)).Addf(text.Strong, "%3d", a.Value).Addf(text.Faint, "  rolled %v", a.Dice))
		}
		lines = append(lines, text.Line{}.Addf(text.Plain, "%-13s", "to spend").Addf(text.Gold, "%3d", d.Pool))
	}
	if len(lines) == 0 {
		lines = append(lines, text.Of(text.Faint, "Nobody has been rolled yet."))
	}
	c.Frame("Making the party").Paragraphs(0, append(lines, nil, v.scene.Banner))
}

// paintTimeline draws whether it is playing, a bar that a click seeks along, and
// the position.
func (v *viewer) paintTimeline(c widget.Canvas) {
	p := v.replay
	state := text.Of(text.Warning, "Paused ")
	if v.playing() {
		state = text.Of(text.Good, "Playing")
	}
	left := c.Button(0, 0, state.Addf(text.Faint, " %4d/s", speeds[v.speed]), v.toggle) + 1

	// The room is that of the last position, so that the bar keeps still.
	position := func(n int) string { return fmt.Sprintf("Turn %d, command %d/%d", p.Stamp(n).Turn, n, p.Len()) }
	c.Right(0, text.Of(text.Plain, position(p.At())))
	width := c.W - left - len(position(p.Len())) - 1
	c.Gauge(left, 0, width, p.At(), max(p.Len(), 1), theme.Points)
	bar := c.Sub(left, 0, width, 1)
	bar.OnPoint(func(x, _ int) { v.jump((x - bar.X) * p.Len() / max(bar.W-1, 1)) })
}
