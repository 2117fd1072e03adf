package mapscreen

import (
	"time"

	"gildfall/game/play"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
	"gildfall/world"
)

// Terminals do not report a key's release, so a held key is known by its rhythm.
const (
	// repeatGap is longer than the time between a held key's repeats.
	repeatGap = 120 * time.Millisecond
	// firstGap is longer than the pause before they begin.
	firstGap = 700 * time.Millisecond
)

// guard keeps a key that is still down from acting on what the player has not seen.
type guard struct {
	key     keys.Key
	when    time.Time
	repeats bool // the last press came on the heels of the same key

	gap    time.Duration // if not 0, key does nothing until it has been up this long
	reason string
	held   bool // it has just been held back
}

// admit notes a press, and reports whether it may act.
func (g *guard) admit(key keys.Key, now time.Time) bool {
	same, since := key == g.key, now.Sub(g.when)
	g.key, g.when, g.repeats = key, now, same && since < repeatGap
	if !same || since >= g.gap {
		g.gap = 0
	}
	g.held = g.gap > 0
	return !g.held
}

// latch holds back the last key until it has been up for a while.
func (g *guard) latch(gap time.Duration, reason string) {
	if gap >= g.gap {
		g.gap, g.reason = gap, reason
	}
}

// brace latches the key if events have changed what it would risk.
func (t *Table) brace(events []play.Event) {
	v := t.view()
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == play.Fell && e.Target.Hero:
			t.guard.latch(firstGap, e.Target.Name+" has fallen.")
		case e.Kind == play.Won, e.Kind == play.Lost:
			t.guard.latch(firstGap, "The run is over.")
		case e.Kind == play.BattleBegan:
			t.guard.latch(repeatGap, "A battle begins.")
		case e.Kind == play.Damaged && e.Target.Hero && v.Battle == nil:
			if u := v.Unit(e.Target.ID); u != nil && theme.HealthMeter(u.HP.Now, u.HP.Max) == theme.Dying {
				t.guard.latch(repeatGap, u.Name+" is badly hurt.")
			}
		}
	}
}

// warning is a question that no key which moves can answer. Any other key
// dismisses it and is played, so it never stands in the way of a script.
type warning struct {
	question text.Line
	answer   string // what going ahead is called
	ahead    func()
	cells    []world.Point // that it concerns
}

func (t *Table) warn(question text.Line, answer string, ahead func()) {
	t.warning = &warning{question: question, answer: answer, ahead: ahead}
	if t.stack.Keys.Is(keys.Dare, t.guard.key.Event()) {
		t.guard.latch(firstGap, "")
	}
}

func (t *Table) goAhead() {
	if w := t.warning; w != nil {
		t.warning = nil
		w.ahead()
	}
}

func (t *Table) showWarning(s *hud.Scene) {
	w := t.warning
	s.Area = w.cells
	s.Prompt = []text.Line{text.Line{}.Join(w.question).
		Add(text.Plain, " Press ").Add(text.Key, t.stack.Keys.Label(keys.Dare)).Add(text.Plain, " to "+w.answer+".")}
	s.Buttons = []hud.Button{
		{Key: t.stack.Keys.Label(keys.Dare), Label: w.answer, Do: t.goAhead},
		t.button(keys.Back, "think again"),
		t.button(keys.Help, "help"),
	}
}
