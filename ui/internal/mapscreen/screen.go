// Package mapscreen is the screen on which a run is played. It turns keys and
// clicks into commands, and keeps the player from doing by accident what cannot be
// undone. At any time one mode (see mode.go) decides what input means.
package mapscreen

import (
	"errors"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/ui/internal/gamelog"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/memorial"
	"gildfall/ui/internal/menu"
	"gildfall/ui/internal/term"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// Run is a game and the way to change it.
type Run interface {
	// Game is only read.
	Game() *game.Game
	Do(play.Command) ([]play.Event, error)
}

// Screen is the map screen, as a tview primitive. Its exported fields are optional.
type Screen struct {
	*tview.Box
	// Extra is offered each key first, unless the cursor is out.
	Extra func(*tcell.EventKey) (taken bool)
	// Banner stays above the log, and Buttons join the bar of keys.
	Banner  text.Line
	Buttons []hud.Button
	// History returns the events of each command for the full log, which without
	// it reaches back only as far as the short one.
	History func() [][]play.Event
	// Hints remembers which have been given. Without it none are.
	Hints Hints
	// Statues are the heroes lost in earlier runs.
	Statues *memorial.Gallery
	// Ended is called when the player has seen the run end, and Quit to leave it.
	Ended, Quit func()

	menus *menu.Menus
	stack *widget.Stack
	clock term.Clock

	state     gameState
	temporary mode // in force instead of the game's own mode, or nil

	board      hud.Board
	router     route.Router
	log        shortLog
	hint       hintLine
	guard      keyGuard
	doubted    *tcell.EventKey // a press that waits to be told from a held key, or nil
	flash      hud.Flasher
	lastEvents []play.Event // of the last command
	highlights highlights
	deciding   deciding
	speech     speech
	moments    moments
}

// New makes the screen for a run that has left chargen.
func New(run Run, menus *menu.Menus, clock term.Clock) *Screen {
	return &Screen{Box: tview.NewBox(), state: newGameState(run), menus: menus, stack: menus.Stack, clock: clock}
}

// Swap plays on with another run, or with one that has been changed from outside.
func (s *Screen) Swap(run Run) {
	s.setMode(nil)
	s.state.run, s.highlights, s.lastEvents = run, highlights{}, nil
	s.moments = moments{}
	clear(s.state.lastUse)
	clear(s.state.lastFoe)
}

func (s *Screen) game() *game.Game { return s.state.run.Game() }

func (s *Screen) view() *play.View { return s.game().View() }

// key is the name of an action's key, for use in a sentence.
func (s *Screen) key(a *keys.Action) text.Line { return text.Of(text.Key, s.stack.Keys.Label(a)) }

// Say adds a line to the log.
func (s *Screen) Say(line text.Line) { s.log.add(line) }

// refuse says why something was not done.
func (s *Screen) refuse(reason string) { s.Say(text.Of(text.Warning, reason)) }

// Report shows what a command did.
func (s *Screen) Report(events []play.Event) {
	s.log.addEvents(s.state.narrator(), events)
	s.lastEvents = events
	s.guard.holdAfter(s.view(), events, s.stack.Keys)
	if s.lastKeyIs(keys.GoAhead) && (fighting{s}).offersLetGo() {
		s.guard.holdIfDown("") // a held key that chose a target would go on to let the foes go
	}
	if s.menus.Settings.Flashes {
		s.flash.Start(s.clock, hud.FlashesOf(s.view(), events))
	}
	s.moments.hear(s, events)
	s.speech.hear(s, events)
	s.hint.update(s, events)
}

// Recall begins the log with what the last commands did, before the screen opened.
func (s *Screen) Recall(commands [][]play.Event) {
	for _, events := range commands {
		s.log.markRead()
		s.log.addEvents(s.state.narrator(), events)
	}
	if n := len(commands); n > 0 {
		s.lastEvents = commands[n-1]
		s.hint.update(s, commands[n-1])
	}
}

// Entries is the full log.
func (s *Screen) Entries() []gamelog.Entry {
	commands := s.log.commands
	if s.History != nil {
		commands = s.History()
	}
	var entries []gamelog.Entry
	narrator := s.state.narrator()
	for _, events := range commands {
		entries = append(entries, narrator.Log(events)...)
	}
	return entries
}

// apply carries out a command and reports what came of it.
func (s *Screen) apply(c play.Command) ([]play.Event, error) {
	actor := s.state.actor()
	events, err := s.state.run.Do(c)
	if err != nil {
		return nil, err
	}
	if actor != nil && (c.Do == play.Use || c.Do == play.Invoke) {
		c.Actor = actor.ID
		s.state.lastUse[actor.ID] = c
		if target := s.view().Unit(c.Target); target != nil && target.Foe {
			s.state.lastFoe[actor.ID] = c.Target
		}
	}
	s.Report(events)
	if c.Do == play.Choose {
		showResult(s, events)
	}
	return events, nil
}

// do applies a command, and says why if it is refused.
func (s *Screen) do(c play.Command) bool {
	_, err := s.apply(c)
	if refusal, refused := errors.AsType[*play.Refusal](err); refused {
		s.refuse(refusal.Reason)
	}
	return err == nil
}

// menuRun is the run as menus see it: what they do is logged like anything else.
type menuRun struct {
	*game.Game
	screen *Screen
}

func (r menuRun) Do(c play.Command) ([]play.Event, error) { return r.screen.apply(c) }

func (s *Screen) menuRun() menu.Run { return menuRun{s.game(), s} }
