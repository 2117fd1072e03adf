// Package mapscreen is the screen on which a run is played. It turns keys and clicks
// into commands, one at a time or by the journey, and keeps the player from
// doing by accident what cannot be undone.
package mapscreen

import (
	"errors"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/menu"
	"gildfall/ui/internal/term"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/ui/internal/words"
)

// Run is a game and the way to change it.
type Run interface {
	// Game is only read.
	Game() *game.Game
	Do(play.Command) ([]play.Event, error)
}

// Table is the map screen, as a tview primitive. Its exported fields are optional.
type Table struct {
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
	// Ended is called when the player has seen the run end, and Quit to leave it.
	Ended, Quit func()

	menus *menu.Menus
	stack *widget.Stack
	clock term.Clock
	run   Run

	board    hud.Board
	router   route.Router
	journal  journal
	guard    guard
	flash    flash
	overlay  overlay
	habits   habits
	finished int // the depth of the floor last found to have nothing left to explore
	placing  int // the hero being placed, by position in the party

	// At most one of these has the player's attention.
	journey *journey
	cursor  *cursor
	warning *warning
}

// New sets a table for a run that has left chargen.
func New(run Run, menus *menu.Menus, clock term.Clock) *Table {
	return &Table{Box: tview.NewBox(), run: run, menus: menus, stack: menus.Stack, clock: clock}
}

// Swap plays on with another run, or with one that has been changed from outside.
func (t *Table) Swap(run Run) {
	t.halt()
	t.run, t.cursor, t.warning, t.overlay, t.habits = run, nil, nil, overlay{}, habits{}
}

func (t *Table) game() *game.Game { return t.run.Game() }

func (t *Table) view() *play.View { return t.game().View() }

func (t *Table) words() *words.Words { return words.New(t.game().Catalog()).At(t.view()) }

// actor is the hero whose turn it is, or nil outside a fight.
func (t *Table) actor() *play.Unit {
	if v := t.view(); v.Mode == play.Fighting {
		return v.Unit(v.Battle.Turn)
	}
	return nil
}

// Say adds a line to the log.
func (t *Table) Say(line text.Line) { t.journal.add(line) }

// tell says why something was not done.
func (t *Table) tell(reason string) { t.Say(text.Of(text.Warning, reason)) }

// Report shows what a command did.
func (t *Table) Report(events []play.Event) {
	t.log(events)
	t.brace(events)
	t.flashFor(events)
	t.hint(events)
}

// Recall begins the log with what the last commands did, before the table was set.
func (t *Table) Recall(commands [][]play.Event) {
	for _, events := range commands {
		t.journal.age()
		t.log(events)
	}
	if n := len(commands); n > 0 {
		t.hint(commands[n-1])
	}
}

func (t *Table) log(events []play.Event) {
	entries := t.words().Summary(events)
	for _, entry := range entries {
		t.journal.add(entry.Line)
	}
	if t.History == nil && len(entries) > 0 {
		t.journal.keep(events)
	}
}

// apply carries out a command and reports what came of it.
func (t *Table) apply(c play.Command) ([]play.Event, error) {
	if actor := t.actor(); actor != nil && t.game().Check(c) == nil {
		t.habits.note(actor.ID, c)
	}
	events, err := t.run.Do(c)
	if err == nil {
		t.Report(events)
	}
	return events, err
}

// do applies a command, and says why if it is refused.
func (t *Table) do(c play.Command) bool {
	_, err := t.apply(c)
	if refusal, refused := errors.AsType[*play.Refusal](err); refused {
		t.tell(refusal.Reason)
	}
	return err == nil
}

// forMenus is the run as menus see it: what they do is logged like anything else.
func (t *Table) forMenus() menu.Run { return seat{t.game(), t} }

type seat struct {
	*game.Game
	table *Table
}

func (s seat) Do(c play.Command) ([]play.Event, error) { return s.table.apply(c) }
