package mapscreen

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/game/play"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// InputHandler implements tview.Primitive.
func (s *Screen) InputHandler() func(*tcell.EventKey, func(tview.Primitive)) {
	return func(ev *tcell.EventKey, _ func(tview.Primitive)) { s.press(ev) }
}

func (s *Screen) press(ev *tcell.EventKey) {
	key := keys.Of(ev)
	s.settleDoubt(key)
	if auto, running := s.temporary.(*autoplaying); running && auto.interrupt(key) {
		return
	}
	switch {
	case s.guard.admit(key, s.clock.Now()):
		s.play(ev)
	case s.guard.mayBeTap():
		s.doubt(ev)
	}
}

// play does what a key that the guard has admitted means.
func (s *Screen) play(ev *tcell.EventKey) {
	s.clearNews()
	action := s.stack.Keys.Action(s.mode().keys(), ev)
	if action != nil && !action.UsedBy(s.game().Catalog()) {
		action = nil
	}
	if action == nil && s.stack.Keys.Is(keys.SaveQuit, ev) {
		action = keys.SaveQuit
	}
	if s.awaitsGoAhead() && s.stack.Keys.Is(keys.GoAhead, ev) {
		action = keys.GoAhead
	}
	switch {
	case !s.cursorIsOut() && s.Extra != nil && s.Extra(ev):
		s.dismissQuestion()
	case s.momentShows() && s.dismissMoment(action):
	case s.picksFoe(ev, action):
	case action != nil:
		s.mode().act(action)
	case !s.cursorIsOut():
		s.dismissQuestion()
		s.Say(explainKey(s, ev))
	}
}

// picksFoe lets a digit pick a foe while aiming, in place of its use on a numpad, and reports whether it did.
func (s *Screen) picksFoe(ev *tcell.EventKey, bound *keys.Action) bool {
	picker, picks := s.mode().(foePicker)
	isDigit := ev.Key() == tcell.KeyRune && ev.Modifiers() == tcell.ModNone && ev.Rune() >= '1' && ev.Rune() <= '9'
	return picks && isDigit && (bound == nil || bound.Dir != "" || bound == keys.Confirm) && picker.pickFoe(int(ev.Rune()-'0'))
}

// clearNews puts away what was showing only until the player acted.
func (s *Screen) clearNews() {
	s.flash.End()
	s.speech.age()
	if !s.cursorIsOut() {
		s.log.markRead()
		s.hint.age()
	}
}

// explainKey answers a key that does nothing here.
func explainKey(s *Screen, ev *tcell.EventKey) text.Line {
	switch mode, a := s.view().Mode, s.stack.Keys.Action(keys.Playing, ev); {
	case a == nil || !a.UsedBy(s.game().Catalog()):
		return phrase.SayIn(text.Faint, "Nothing is on that key. {} lists them all.", s.key(keys.Help))
	case s.view().Scene != nil:
		return phrase.SayIn(text.Warning, "Choose first: {} selects, and {} takes the choice.", s.key(keys.South), s.key(keys.GoAhead))
	case mode == play.Preparing:
		return phrase.SayIn(text.Warning, "Not before the battle. {} begins it.", s.key(keys.Ready))
	case mode == play.Fighting:
		return phrase.SayIn(text.Warning, "Not during a battle. {} attacks, and {} fights on by itself.", s.key(keys.Attack), s.key(keys.Auto))
	}
	return text.Of(text.Faint, "That key is for battle.")
}
