package mapscreen

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// highlights caches the cells that are marked in battle, until the view changes.
type highlights struct {
	view    *play.View
	reach   []play.Reach
	threats []world.Point
	intents map[world.Point][]play.Intent // by where the acting hero would stand
}

func (h *highlights) refresh(g *game.Game) {
	if v := g.View(); v != h.view {
		*h = highlights{view: v, intents: map[world.Point][]play.Intent{}}
		if v.Battle != nil && v.Scene == nil {
			h.reach, h.threats = safeReach(v, g.Reach()), g.Threats()
		}
	}
}

// intentsFrom is what the foes would do if the acting hero stood on a cell. It is
// nil for a cell out of reach.
func (s *Screen) intentsFrom(p world.Point) []play.Intent {
	h := &s.highlights
	h.refresh(s.game())
	if _, known := h.intents[p]; !known {
		h.intents[p] = s.game().IntentsFrom(p)
	}
	return h.intents[p]
}

// safeReach keeps the cells that the acting hero can get to without entering a hazard,
// and that none is about to spread to.
func safeReach(v *play.View, reach []play.Reach) []play.Reach {
	if len(reach) == 0 {
		return nil
	}
	open, farthest := map[world.Point]bool{}, 0
	for _, r := range reach {
		tile := v.Map.Tile(r.At)
		open[r.At], farthest = tile != nil && !tile.Hazard, max(farthest, r.Steps)
	}
	var flood world.Flood
	flood.Fill(v.Map.Size, []world.Point{v.Unit(v.Battle.Turn).At}, farthest, func(p world.Point) bool { return open[p] })
	return slices.DeleteFunc(reach, func(r play.Reach) bool { return flood.Steps(r.At) < 0 || spreadingTo(v, r.At) != nil })
}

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

// showButtons leaves out the empty buttons, of actions that the game has no use for.
func (s *Screen) showButtons(scene *hud.Scene, buttons ...hud.Button) {
	buttons = slices.DeleteFunc(buttons, func(b hud.Button) bool { return b.Label == "" })
	scene.Buttons = slices.Concat(s.Buttons, buttons, []hud.Button{s.button(keys.Commands, "menu"), s.button(keys.Help, "help")})
}

func (s *Screen) button(a *keys.Action, label string) hud.Button {
	if !a.UsedBy(s.game().Catalog()) {
		return hud.Button{}
	}
	pinned := a == keys.Help || a == keys.Commands || a == keys.Back
	return hud.Button{Key: s.stack.Keys.Label(a), Label: label, Do: func() { s.mode().act(a) }, Pinned: pinned}
}
