package mapscreen

import (
	"time"

	"gildfall/game/play"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

const (
	walkingPace  = 14 * time.Millisecond
	fightingPace = 70 * time.Millisecond
	// mostSteps ends a walk that terrain keeps turning back.
	mostSteps = 1000
)

// autoplaying is the mode of a walk or an auto-battle: commands follow each other
// on a timer, and each is drawn.
type autoplaying struct {
	screen      *Screen
	step        func() (more bool) // gives the next command
	pace        time.Duration
	steps       int
	startKey    keys.Key
	lastEvents  []play.Event
	cancelTimer func()
}

func autoplay(s *Screen, pace time.Duration, step func() (more bool)) {
	m := &autoplaying{screen: s, step: step, pace: pace, startKey: s.guard.key, cancelTimer: func() {}}
	s.setMode(m)
	m.tick()
}

func (m *autoplaying) tick() {
	if m.takeStep() {
		m.cancelTimer = m.screen.clock.After(m.pace, m.tick)
	}
}

// takeStep reports whether the mode goes on.
func (m *autoplaying) takeStep() bool {
	s := m.screen
	m.steps++
	moments := len(s.moments.waiting)
	more := m.step() && m.steps < mostSteps && len(s.moments.waiting) <= moments
	if !more && s.temporary == m {
		s.setMode(nil)
		s.hint.update(s, m.lastEvents)
	}
	return s.temporary == m
}

// interrupt stops the mode for a key, and reports whether that is all the key
// does. The key that began a walk hurries it to its end, and then is played like
// any other: a burst of them goes as far as if each had been waited for.
func (m *autoplaying) interrupt(key keys.Key) (used bool) {
	switch s := m.screen; {
	case key != m.startKey:
		s.setMode(nil)
		s.Say(text.Of(text.Faint, "Stopped."))
	case s.view().Battle != nil:
		s.guard.admit(key, s.clock.Now())
		if !s.guard.repeats {
			s.setMode(nil)
		}
		return true
	default:
		for s.temporary == m {
			m.takeStep()
		}
	}
	return false
}

func (m *autoplaying) keys() keys.Screen { return m.screen.gameMode().keys() }

func (m *autoplaying) act(*keys.Action) { m.screen.setMode(nil) }

func (m *autoplaying) click(world.Point) { m.screen.setMode(nil) }

func (m *autoplaying) show(scene *hud.Scene) {
	scene.Buttons = []hud.Button{{Key: "Any key", Label: "stops"}}
}
