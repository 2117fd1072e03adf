// Package viewer is the screen that plays a recorded run back. It only reads the
// recording: taking over starts a new run file.
package viewer

import (
	"slices"

	"gildfall/game/lab"
	"gildfall/game/play"
	"gildfall/saves"
	"gildfall/ui/internal/card"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/gamelog"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/menu"
	"gildfall/ui/internal/term"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// Exits are called when the player leaves the viewer. It has closed by then.
type Exits struct {
	Quit func()
	// TakeOver is given a new, unscored run, which it must close in the end.
	TakeOver func(*saves.Run)
}

type viewer struct {
	menus  *menu.Menus
	clock  term.Clock
	replay *saves.Replay
	exits  Exits
	depth  int // of the stack while nothing is open over the viewer

	speed    int    // an index of speeds
	stop     func() // cancels the next step; nil while paused
	revealed bool
	notice   text.Line

	board hud.Board
	scene hud.Scene
}

// SeekStart winds a recording to where the party enters the dungeon.
func SeekStart(replay *saves.Replay) {
	start, _ := replay.FindFloor(1)
	replay.Seek(start)
}

// Open shows a recording, paused where it stands.
func Open(m *menu.Menus, clock term.Clock, replay *saves.Replay, exits Exits) {
	v := &viewer{menus: m, clock: clock, replay: replay, exits: exits, speed: usualSpeed}
	v.seek(replay.At())
	m.Stack.Open(v)
	v.depth = m.Stack.Depth()
	if notice := replay.Notice(); notice != "" {
		v.notice = text.Of(text.Warning, notice)
	}
}

// Bindings implements widget.Screen.
func (v *viewer) Bindings() []widget.Binding {
	const skip = 50
	by := func(n int) func() { return func() { v.jump(v.replay.At() + n) } }
	toggle, reveal := "play", "reveal"
	if v.playing() {
		toggle = "pause"
	}
	if v.revealed {
		reveal = "hide"
	}
	return []widget.Binding{
		{Action: keys.Play, Label: toggle, Do: v.toggle},
		{Action: keys.StepForward, Label: "step", Do: by(1)},
		{Action: keys.StepBack, Do: by(-1)},
		{Action: keys.JumpToBattle, Label: "battle", Do: v.pickBattle},
		{Action: keys.Reveal, Label: reveal, Do: v.reveal},
		{Action: keys.TakeOver, Label: "take over", Do: v.offerTakeOver},
		{Action: keys.Faster, Label: "faster", Do: func() { v.changeSpeed(1) }},
		{Action: keys.Slower, Do: func() { v.changeSpeed(-1) }},
		{Action: keys.JumpToFloor, Label: "floor", Do: v.pickFloor},
		{Action: keys.JumpToTurn, Label: "turn", Do: v.askTurn},
		{Action: keys.ShowRolls, Label: "rolls", Do: v.showRolls},
		{Action: keys.LogSoFar, Label: "log", Do: func() { v.showLog(v.replay.At()) }},
		{Action: keys.WholeLog, Do: func() { v.showLog(v.replay.Len()) }},
		{Action: keys.ShowUnits, Label: "look", Do: v.showUnits},
		{Action: keys.ShowSheet, Do: func() { v.showSheet(0) }},
		{Action: keys.NextBattle, Do: func() { v.next(v.battles(), "battle") }},
		{Action: keys.PreviousBattle, Do: func() { v.previous(v.battles(), "battle") }},
		{Action: keys.NextFloor, Do: func() { v.next(v.floors(), "floor") }},
		{Action: keys.PreviousFloor, Do: func() { v.previous(v.floors(), "floor") }},
		{Action: keys.SkipForward, Do: by(skip)},
		{Action: keys.SkipBack, Do: by(-skip)},
		{Action: keys.Rewind, Do: func() { v.jump(0) }},
		{Action: keys.WindToEnd, Do: func() { v.jump(v.replay.Len()) }},
		{Action: keys.StopWatching, Do: v.quit},
		{Action: keys.Back, Label: "quit", Do: v.quit},
	}
}

func (v *viewer) describer() *describe.Describer { return describe.New(v.replay.Game().Catalog()) }

// seek goes to a position, and makes its scene.
func (v *viewer) seek(n int) {
	v.replay.Seek(n)
	g := v.replay.Game()
	v.notice = nil
	v.scene = hud.Scene{Catalog: g.Catalog(), View: g.View(), Card: card.Of(g)}
	if v.revealed && v.scene.View.Mode != play.Chargen {
		v.scene.View = lab.Reveal(g)
	}
	v.scene.Log, v.scene.Fresh = v.recentLog()
	if v.scene.Card != nil && v.replay.At() < v.replay.Len() {
		v.scene.Card.Selected = answerIn(v.replay.Events(v.replay.At()+1), g.View().Scene)
	}
}

// answerIn is the place of the choice that some events took, or -1.
func answerIn(events []play.Event, scene *play.Scene) int {
	return slices.IndexFunc(scene.Choices, func(choice play.Choice) bool {
		return slices.ContainsFunc(events, func(e play.Event) bool { return e.Kind == play.Chosen && e.Text == choice.Text })
	})
}

// recentLog is the end of the log at this position, and how many of its lines
// the last command wrote. It reads the recording and not the game, so it is
// whole under any rules.
func (v *viewer) recentLog() (log []text.Line, fresh int) {
	const wanted, farthest = 10, 200
	w, at := gamelog.New(v.scene.Catalog), v.replay.At()
	for n := at; n >= max(at-farthest, 0) && len(log) < wanted; n-- {
		var lines []text.Line
		for _, entry := range w.Summary(v.replay.Events(n)) {
			lines = append(lines, entry.Line)
		}
		if n == at {
			fresh = len(lines)
		}
		log = slices.Concat(lines, log)
	}
	return log, fresh
}

func (v *viewer) reveal() {
	v.revealed = !v.revealed
	v.seek(v.replay.At())
}

func (v *viewer) warn(s string) { v.notice = text.Of(text.Warning, s) }

func (v *viewer) close() {
	v.pause()
	v.menus.Stack.Close(v)
}

func (v *viewer) quit() {
	v.close()
	v.exits.Quit()
}

func (v *viewer) offerTakeOver() {
	v.pause()
	if v.scene.View.Mode.Over() {
		v.warn("The run is over here. Step back, and then take over.")
		return
	}
	question := text.Of(text.Plain, "Take over at turn ").Addf(text.Strong, "%d", v.scene.View.Turn).
		Add(text.Plain, "? That starts a new run, which is not scored. The recording stays as it is.")
	v.menus.Stack.Confirm(question, func() {
		run, err := v.menus.Store.TakeOver(v.replay)
		if err != nil {
			v.notice = text.Of(text.Bad, err.Error())
			return
		}
		v.close()
		v.exits.TakeOver(run)
	})
}
