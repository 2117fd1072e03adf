package mapscreen

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"gildfall/game/play"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// Draw implements tview.Primitive.
func (s *Screen) Draw(screen tcell.Screen) {
	scene := &hud.Scene{
		Catalog: s.game().Catalog(), View: s.view(), Banner: s.Banner,
		Log: s.log.lines, Fresh: s.log.fresh, Flashes: s.flash.Showing,
		Events: s.lastEvents, Details: s.state.describer().Unit,
	}
	for _, statue := range s.Statues.Seen(scene.View) {
		scene.Statues = append(scene.Statues, statue.At)
	}
	if scene.View.Mode == play.Preparing {
		scene.Active = s.state.hero()
	}
	if _, running := s.temporary.(*autoplaying); !running {
		scene.Intents = s.intentsFrom(s.state.here())
		scene.Threats = s.highlights.threats
	}
	s.mode().show(scene)
	if s.speech.lines != nil && !s.cursorIsOut() {
		scene.Hint = s.speech.line()
	}
	if s.momentShows() {
		s.showMoment(scene)
	}
	if s.guard.blocked && s.guard.reason != "" {
		scene.Prompt = []text.Line{text.Of(text.Bad, s.guard.reason).Add(text.Plain, " Let go of the key for a moment to go on.")}
	}
	canvas := widget.NewCanvas(screen, s.stack.Theme).Sub(s.GetRect())
	canvas.Clear()
	layout := s.board.Layout(widget.Area{W: canvas.W, H: canvas.H, Theme: canvas.Theme}, scene)
	layout.SetRect(s.GetRect())
	layout.Draw(screen)
}

// showPlay fills in what exploring, placing and fighting all show.
func (s *Screen) showPlay(scene *hud.Scene, buttons ...hud.Button) {
	scene.Hint, scene.Reach = s.hint.line, s.highlights.reach
	s.showButtons(scene, buttons...)
}

// showButtons puts a mode's buttons between the screen's own and the common ones.
func (s *Screen) showButtons(scene *hud.Scene, buttons ...hud.Button) {
	scene.Buttons = slices.Concat(s.Buttons, buttons, []hud.Button{s.button(keys.Commands, "menu"), s.button(keys.Help, "help")})
}

// readsOn stands on a card for what there is no room for, and names the key that shows it.
func (s *Screen) readsOn(a *keys.Action) text.Line { return s.key(a).Add(text.Faint, " reads on") }

// button is empty, and so not drawn, for an action that the game has no use for.
func (s *Screen) button(a *keys.Action, label string) hud.Button {
	if !a.UsedBy(s.game().Catalog()) {
		return hud.Button{}
	}
	pinned := a == keys.Help || a == keys.Commands || a == keys.Back
	return hud.Button{Key: s.stack.Keys.Label(a), Label: label, Do: func() { s.mode().act(a) }, Pinned: pinned}
}
