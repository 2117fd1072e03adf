// Package viewer is the screen that plays a recorded run back. It only reads the
// recording: taking over starts a new run file.
package viewer

import (
	"sync"

	"gildfall/game/lab"
	"gildfall/game/play"
	"gildfall/saves"
	"gildfall/ui/internal/describe"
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

	landmarks func() []landmark   // read when they are first wanted
	summaries map[int][]text.Line // by command, as far as they have been wanted
	search    search

	board hud.Board
	scene hud.Scene
	flash hud.Flasher // of a single step
}

// SeekStart winds a recording to where the party enters the dungeon.
func SeekStart(replay *saves.Replay) {
	start, _ := replay.FindFloor(1)
	replay.Seek(start)
}

// Open shows a recording, paused where it stands.
func Open(m *menu.Menus, clock term.Clock, replay *saves.Replay, exits Exits) {
	v := newViewer(m, replay)
	v.clock, v.exits = clock, exits
	v.seek(replay.At())
	m.Stack.Open(v)
	v.depth = m.Stack.Depth()
	if notice := replay.Notice(); notice != "" {
		v.notice = text.Of(text.Warning, notice)
	}
}

func newViewer(m *menu.Menus, replay *saves.Replay) *viewer {
	return &viewer{
		menus: m, replay: replay, speed: usualSpeed, summaries: map[int][]text.Line{},
		landmarks: sync.OnceValue(func() []landmark { return landmarksOf(replay) }),
	}
}

// Bindings implements widget.Screen.
func (v *viewer) Bindings() []widget.Binding {
	const skip = 50
	by := func(n int) func() { return func() { v.step(n) } }
	toggle, reveal, again := "play", "reveal", ""
	if v.search.query != "" {
		again = "next"
	}
	if v.playing() {
		toggle = "pause"
	}
	if v.revealed {
		reveal = "hide"
	}
	back := widget.Binding{Action: keys.Back, Label: "quit", Do: v.quit}
	if v.scene.Card != nil {
		back.Label, back.Do = "back", v.toggleCard
	}
	return []widget.Binding{
		{Action: keys.Play, Label: toggle, Do: v.toggle},
		{Action: keys.StepForward, Label: "step", Do: by(1)},
		{Action: keys.StepBack, Do: by(-1)},
		{Action: keys.JumpToBattle, Label: "jump", Do: func() { v.pick("Jump to", v.landmarks()) }},
		{Action: keys.SearchLog, Label: "search", Do: v.askSearch},
		{Action: keys.NextMatch, Label: again, Do: v.nextMatch},
		{Action: keys.PreviousMatch, Do: v.previousMatch},
		{Action: keys.Reveal, Label: reveal, Do: v.reveal},
		{Action: keys.TakeOver, Label: "take over", Do: v.offerTakeOver},
		{Action: keys.Faster, Label: "faster", Do: func() { v.changeSpeed(1) }},
		{Action: keys.Slower, Do: func() { v.changeSpeed(-1) }},
		{Action: keys.NextBattle, Do: func() { v.next(play.BattleBegan, "battle") }},
		{Action: keys.PreviousBattle, Do: func() { v.previous(play.BattleBegan, "battle") }},
		{Action: keys.NextFall, Do: func() { v.next(play.Fell, "fall of a hero") }},
		{Action: keys.PreviousFall, Do: func() { v.previous(play.Fell, "fall of a hero") }},
		{Action: keys.NextFloor, Do: func() { v.next(play.Arrived, "floor") }},
		{Action: keys.PreviousFloor, Do: func() { v.previous(play.Arrived, "floor") }},
		{Action: keys.JumpToFloor, Label: "floor", Do: func() { v.pick("Jump to a floor", v.marked(play.Arrived)) }},
		{Action: keys.JumpToTurn, Label: "turn", Do: v.askTurn},
		{Action: keys.JumpToCommand, Label: "command", Do: v.askCommand},
		{Action: keys.SkipForward, Do: by(skip)},
		{Action: keys.SkipBack, Do: by(-skip)},
		{Action: keys.Rewind, Do: func() { v.jump(0) }},
		{Action: keys.WindToEnd, Do: func() { v.jump(v.replay.Len()) }},
		{Action: keys.ShowRolls, Label: "rolls", Do: v.showRolls},
		{Action: keys.ShowCard, Do: v.toggleCard},
		{Action: keys.LogSoFar, Label: "log", Do: func() { v.showLog(v.replay.At()) }},
		{Action: keys.WholeLog, Do: func() { v.showLog(v.replay.Len()) }},
		{Action: keys.ShowUnits, Label: "look", Do: v.showUnits},
		{Action: keys.ShowSheet, Do: func() { v.showSheet(0) }},
		{Action: keys.StopWatching, Do: v.quit},
		back,
	}
}

func (v *viewer) describer() *describe.Describer { return describe.New(v.replay.Game().Catalog()) }

// seek goes to a position, and makes its scene.
func (v *viewer) seek(n int) {
	v.replay.Seek(n)
	g := v.replay.Picture()
	v.notice = nil
	v.flash.End()
	v.scene = hud.Scene{Catalog: g.Catalog(), View: g.View(), Events: v.replay.Events(v.replay.At())}
	if v.revealed && v.scene.View.Mode != play.Chargen {
		v.scene.View = lab.Reveal(g)
	}
	v.scene.Details = v.describer().At(v.scene.View).Unit
	v.scene.Log, v.scene.Fresh = v.recentLog()
}

// flashes are what the last command did to each unit's health.
func (v *viewer) flashes() []hud.Flash {
	if !v.menus.Settings.Flashes {
		return nil
	}
	return hud.FlashesOf(v.scene.View, v.scene.Events)
}

// redrawn reports whether the picture comes from the recorded events, since today's rules give others.
func (v *viewer) redrawn() bool { return v.replay.Shown() != v.replay.At() }

func (v *viewer) reveal() {
	v.revealed = !v.revealed
	v.seek(v.replay.At())
}

func (v *viewer) warn(s string) { v.notice = text.Of(text.Warning, s) }

func (v *viewer) close() {
	v.pause()
	v.flash.End()
	v.menus.Stack.Close(v)
}

func (v *viewer) quit() {
	v.close()
	v.exits.Quit()
}

func (v *viewer) offerTakeOver() {
	v.pause()
	from := v.replay.Game().Progress()
	if from.Mode.Over() {
		v.warn("The run is over here. Step back, and then take over.")
		return
	}
	question := text.Of(text.Plain, "Take over at turn ").Addf(text.Strong, "%d", from.Turn).
		Add(text.Plain, "? That starts a new run, which is not scored. The recording stays as it is.")
	if v.redrawn() {
		question = text.Line{}.Addf(text.Warning, "Today's rules can go on only from command %d. ", from.Commands).Join(question)
	}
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
