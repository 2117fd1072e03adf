package mapscreen

import (
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// confirming is the mode of a question that only the go-ahead key answers. Any other
// key dismisses it and is played, so it never stands in the way of a script.
type confirming struct {
	screen   *Screen
	question text.Line
	answer   string // what going ahead is called
	goAhead  func()
	cells    []world.Point // to highlight
}

// ask calls goAhead if the player answers yes.
func (s *Screen) ask(question text.Line, answer string, goAhead func()) *confirming {
	m := &confirming{screen: s, question: question, answer: answer, goAhead: goAhead}
	s.setMode(m)
	if s.lastKeyIs(keys.GoAhead) {
		s.guard.hold(firstGap, "")
	}
	return m
}

func (s *Screen) dismissQuestion() {
	if s.awaitsGoAhead() {
		s.setMode(nil)
	}
}

// awaitsGoAhead reports whether the mode is one that any key ends.
func (s *Screen) awaitsGoAhead() bool {
	switch s.temporary.(type) {
	case *confirming, *reading:
		return true
	}
	return false
}

func (m *confirming) keys() keys.Screen { return m.screen.gameMode().keys() }

func (m *confirming) act(a *keys.Action) {
	m.screen.setMode(nil)
	if a == keys.GoAhead {
		m.goAhead()
	} else {
		m.screen.mode().act(a)
	}
}

func (m *confirming) click(world.Point) { m.screen.setMode(nil) }

func (m *confirming) show(scene *hud.Scene) {
	s := m.screen
	scene.Area, scene.Asks = m.cells, true
	scene.Prompt = []text.Line{m.question.Add(text.Plain, " Press ").Join(s.key(keys.GoAhead)).Add(text.Plain, " to "+m.answer+".")}
	scene.Buttons = []hud.Button{s.button(keys.GoAhead, m.answer), s.button(keys.Back, "think again"), s.button(keys.Help, "help")}
	if scene.View.Mode == play.Exploring && hasLevelToTake(scene.View) {
		scene.Buttons = slices.Insert(scene.Buttons, 1, s.button(keys.LevelUp, "level up"))
	}
}
