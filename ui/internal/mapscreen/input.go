package mapscreen

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/game/play"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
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

// open handles the actions that mean the same in every mode.
func (s *Screen) open(a *keys.Action) {
	switch a {
	case keys.Look:
		look(s)
	case keys.Help:
		s.menus.Help(s.game().Catalog(), s.mode().keys())
	case keys.Inventory:
		openInventory(s, s.state.hero())
	case keys.Drop:
		s.menus.Drop(s.menuRun())
	case keys.Sheet:
		s.menus.Sheet(s.menuRun(), s.state.hero())
	case keys.Journey:
		page := s.state.describer().Journey(s.view())
		s.stack.Read(page.Title, page.Lines)
	case keys.Log:
		s.menus.Log(s.game().Catalog(), s.Entries())
	case keys.Options:
		s.menus.Options()
	case keys.Commands:
		listCommands(s)
	case keys.SaveQuit:
		if s.Quit != nil {
			s.Quit()
		}
	}
}

func openInventory(s *Screen, hero play.ActorID) {
	s.menus.Inventory(s.menuRun(), hero, func(c play.Command) { aim(s, s.state.ability(c)) })
}

// listCommands puts every action within reach of the mouse.
func listCommands(s *Screen) {
	var actions []*keys.Action
	var rows []widget.Row
	for _, a := range keys.InGame(s.game().Catalog(), s.mode().keys()) {
		if a.Dir == "" && a != keys.Back && a != keys.Commands && a != keys.GoAhead {
			actions = append(actions, a)
			rows = append(rows, widget.Row{Line: text.Of(text.Plain, s.menus.ActionHelp(s.game().Catalog(), a)), Note: s.key(a)})
		}
	}
	s.stack.Pick("Commands", rows, func(i int) {
		// The key that chose may still be held, and must not answer a question.
		for _, key := range s.stack.Keys.Keys(keys.Choose) {
			if s.stack.Keys.Is(keys.GoAhead, key.Event()) {
				s.guard.admit(key, s.clock.Now())
			}
		}
		s.mode().act(actions[i])
	})
}

// MouseHandler implements tview.Primitive. It acts as a button goes down, so
// the release of a click that closed a menu does nothing here.
func (s *Screen) MouseHandler() func(tview.MouseAction, *tcell.EventMouse, func(tview.Primitive)) (bool, tview.Primitive) {
	return func(action tview.MouseAction, ev *tcell.EventMouse, _ func(tview.Primitive)) (bool, tview.Primitive) {
		spot := s.board.At(ev.Position())
		scrollsLog := action == tview.MouseScrollUp && spot.Log
		if !scrollsLog && action != tview.MouseLeftDown && action != tview.MouseRightDown {
			return false, nil
		}
		s.guard, s.doubted = keyGuard{}, nil
		s.clearNews()
		switch _, running := s.temporary.(*autoplaying); {
		case running:
			s.setMode(nil)
		case s.momentShows():
			s.moments = moments{}
			if spot.Do != nil {
				spot.Do()
			}
		case action == tview.MouseRightDown:
			s.rightClick(spot)
		case spot.Do != nil:
			spot.Do()
		default:
			s.click(spot)
		}
		return true, nil
	}
}

func (s *Screen) click(spot hud.Spot) {
	s.dismissQuestion()
	switch hero := s.view().Unit(spot.Hero); {
	case spot.OnMap:
		s.mode().click(spot.Cell)
	case s.cursorIsOut():
		if hero != nil && s.view().Battle != nil {
			s.mode().click(hero.At)
		}
	case spot.Log:
		s.open(keys.Log)
	case hero != nil:
		openInventory(s, hero.ID)
	}
}

// rightClick looks at what is there, or backs out if there is nothing.
func (s *Screen) rightClick(spot hud.Spot) {
	s.dismissQuestion()
	switch {
	case spot.Hero != 0:
		s.menus.Sheet(s.menuRun(), spot.Hero)
	case spot.OnMap && lookAhead(s, spot.Cell):
	case spot.OnMap && s.view().Map.Tile(spot.Cell) != nil:
		readAbout(s, spot.Cell)
	default:
		s.setMode(nil)
	}
}
