package mapscreen

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"gildfall/game/play"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/theme"
)

// Terminals do not report a key's release, so a held key is known by its rhythm.
const (
	// repeatGap is longer than the time between a held key's repeats.
	repeatGap = 120 * time.Millisecond
	// firstGap is longer than the pause before they begin.
	firstGap = 700 * time.Millisecond
)

// keyGuard keeps a key that is still down from acting on what the player has not seen.
type keyGuard struct {
	key     keys.Key // the last one pressed
	when    time.Time
	repeats bool // it came within repeatGap of the same key

	gap     time.Duration // if not 0, key does nothing until it has been up this long
	reason  string
	tapsAct bool // the hold is only against a key that is still down
	blocked bool // the last press was not admitted
}

// admit notes a press, and reports whether it may act.
func (g *keyGuard) admit(key keys.Key, now time.Time) bool {
	same, since := key == g.key, now.Sub(g.when)
	g.key, g.when, g.repeats = key, now, same && since < repeatGap
	if !same || since >= g.gap {
		g.gap = 0
	}
	g.blocked = g.gap > 0
	return !g.blocked
}

// hold blocks the last key until it has been up for a while.
func (g *keyGuard) hold(gap time.Duration, reason string) {
	if gap >= g.gap {
		g.gap, g.reason, g.tapsAct = gap, reason, false
	}
}

// holdIfDown blocks the last key only if it is still down. It is for a key that
// goes from one screen to the next, which a player may well tap quickly.
func (g *keyGuard) holdIfDown(reason string) {
	if g.gap < firstGap {
		g.gap, g.reason, g.tapsAct = firstGap, reason, true
	}
}

// mayBeTap reports whether the press that was just blocked should act, if no repeat follows it.
func (g *keyGuard) mayBeTap() bool { return g.tapsAct && !g.repeats }

// doubt puts a press off for as long as it takes to see whether the key is held.
func (s *Screen) doubt(ev *tcell.EventKey) {
	s.doubted, s.guard.blocked = ev, false
	s.clock.After(repeatGap, func() {
		if s.doubted == ev {
			s.playDoubted()
		}
	})
}

// settleDoubt drops a doubted press if the next key is its repeat, and else plays it first.
func (s *Screen) settleDoubt(next keys.Key) {
	if s.doubted != nil && keys.Of(s.doubted) != next {
		s.playDoubted()
	}
	s.doubted = nil
}

func (s *Screen) playDoubted() {
	ev := s.doubted
	s.doubted, s.guard.gap = nil, 0
	s.play(ev)
}

// lastKeyIs reports whether the last key pressed is one of an action's.
func (s *Screen) lastKeyIs(a *keys.Action) bool { return s.stack.Keys.Is(a, s.guard.key.Event()) }

// holdAfter blocks the last key if events have changed what it would risk.
func (g *keyGuard) holdAfter(v *play.View, events []play.Event, bound *keys.Map) {
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == play.Fell && e.Target.Hero:
			g.hold(firstGap, e.Target.Name+" has fallen.")
		case e.Kind == play.Chosen && bound.Is(keys.GoAhead, g.key.Event()):
			g.holdIfDown("") // a held key would put the result away, or accept a formation
		case e.Kind == play.SceneBegan, e.Kind == play.PhaseBegan:
			g.hold(repeatGap, "")
		case e.Kind == play.Won, e.Kind == play.Lost:
			g.hold(firstGap, "The run is over.")
		case e.Kind == play.BattleBegan && bound.Is(keys.GoAhead, g.key.Event()):
			g.holdIfDown("A battle begins.")
		case e.Kind == play.BattleBegan && bound.Is(keys.Ready, g.key.Event()):
			g.hold(firstGap, "A battle begins.") // a key held to rest would go on to accept the formation
		case e.Kind == play.BattleEnded && len(v.Others) > 0 && bound.Is(keys.Attack, g.key.Event()):
			g.hold(firstGap, "The battle is over.") // a held key would begin another
		case e.Kind == play.BattleBegan:
			g.hold(repeatGap, "A battle begins.")
		case e.Kind == play.Damaged && e.Target.Hero && v.Battle == nil:
			if u := v.Unit(e.Target.ID); u != nil && theme.HealthMeter(u.HP.Now, u.HP.Max) == theme.Dying {
				g.hold(repeatGap, u.Name+" is badly hurt.")
			}
		}
	}
}
