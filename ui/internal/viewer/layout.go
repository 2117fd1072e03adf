package viewer

import (
	"fmt"
	"strings"

	"github.com/rivo/tview"

	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/morgue"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
	"gildfall/ui/internal/widget"
)

// Layout implements widget.Screen: the map screen, with the timeline under it.
func (v *viewer) Layout(a widget.Area) tview.Primitive {
	v.scene.Banner, v.scene.Flashes = v.banner(), v.flash.Showing
	if v.playing() { // they cover the health that a paused picture should show
		v.scene.Flashes = v.flashes()
	}
	if v.scene.Intents == nil && !v.playing() && !v.redrawn() { // they are too slow for every frame of play
		v.scene.Intents = v.replay.Game().Intents()
	}
	picture := widget.OnClick(v.board.Layout(widget.Area{W: a.W, H: a.H - 1, Theme: a.Theme}, &v.scene), v.point)
	if v.scene.View.Mode == play.Chargen {
		picture = v.chargenPicture(a)
	}
	return widget.OnWheel(widget.Rows(widget.Fill(picture), widget.Fixed(1, v.timeline(a))), v.step)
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
	case v.scene.View.Commands != p.At():
		return text.Line{}.Addf(text.Warning, "This command is lost to damage. The map shows command %d.", v.scene.View.Commands)
	case v.scene.View.Scene != nil && v.scene.Card == nil && !v.playing() && !v.redrawn():
		return text.Of(text.Key, v.menus.Stack.Keys.Label(keys.ShowCard)).Add(text.Thing, " shows the choices of this event.")
	case v.scene.View.Mode.Over():
		return morgue.Epitaph(v.scene.Catalog, v.scene.View)
	case p.At() == p.Len():
		return text.Of(text.Faint, "The recording ends here.")
	}
	return nil
}

// chargenPicture stands in for the map until there is one.
func (v *viewer) chargenPicture(a widget.Area) tview.Primitive {
	view, w := v.scene.View, v.describer()
	var lines []text.Line
	for _, hero := range view.Heroes {
		lines = append(lines, text.Of(text.Hero, hero.Name).Add(text.Plain, english.Titled("", w.Describe("class", hero.Kind).Title)))
	}
	if d := view.Draft; d != nil {
		lines = append(lines, nil, text.Of(text.Heading, strings.TrimSpace("A new hero "+w.Describe("class", d.Class).Title)))
		for _, a := range d.Attributes {
			lines = append(lines, text.Line{}.Addf(text.Plain, "%-13s", naming.Stat(v.scene.Catalog, a.Stat)).Addf(text.Strong, "%3d", a.Value).Addf(text.Faint, "  rolled %v", a.Dice))
		}
		lines = append(lines, text.Line{}.Addf(text.Plain, "%-13s", "to spend").Addf(text.Gold, "%3d", d.Pool))
	}
	if len(lines) == 0 {
		lines = append(lines, text.Of(text.Faint, "Nobody has been rolled yet."))
	}
	rows := widget.WrapAll(append(lines, nil, v.scene.Banner), a.W-widget.FrameWidth)
	return a.Frame("Making the party", nil, widget.Fill(a.Label(rows...)))
}

// fromEvents marks a picture that today's rules did not make.
const fromEvents = " from events"

// timeline shows whether it is playing, a bar that a click seeks along, and the position.
func (v *viewer) timeline(a widget.Area) tview.Primitive {
	p := v.replay
	state := text.Of(text.Warning, " Paused ")
	if v.playing() {
		state = text.Of(text.Good, " Playing")
	}
	bar := a.Painted(func(c widget.Canvas) { c.Gauge(0, 0, c.W, p.At(), max(p.Len(), 1), theme.Points) })
	seek := func(x, _ int) {
		left, _, width, _ := bar.GetRect()
		v.jump((x - left) * p.Len() / max(width-1, 1))
	}
	// The position has room for its last value, so that the bar keeps still.
	position := func(n int) string { return fmt.Sprintf(" Turn %d, command %d/%d ", p.Stamp(n).Turn, n, p.Len()) }
	var source widget.Part
	if v.redrawn() {
		source = widget.Fixed(len(fromEvents), a.Label(text.Of(text.Warning, fromEvents)))
	}
	return widget.Columns(
		a.Button(state.Addf(text.Faint, " %4d/s ", speeds[v.speed]), v.toggle),
		widget.Fill(widget.OnClick(bar, seek)),
		source,
		widget.Fixed(len(position(p.Len())), a.Label(text.Of(text.Plain, position(p.At()))).SetTextAlign(tview.AlignRight)))
}
