// Package sandbox is the designer's screen: the ordinary play screen over a game
// that can be edited from a menu, and whose content follows the packs on disk.
package sandbox

import (
	"github.com/gdamore/tcell/v2"

	"gildfall/content"
	"gildfall/game/lab"
	"gildfall/game/play"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/mapscreen"
	"gildfall/ui/internal/menu"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// Screen adds the sandbox's keys to the map screen.
type Screen struct {
	box       *lab.Sandbox
	mapScreen *mapscreen.Screen
	menus     *menu.Menus
	stack     *widget.Stack

	faults []content.Fault // of the last load
	broken error           // why that load was not taken, or nil
	last   string          // the ID of the row last chosen from the menu
}

// Attach takes over a map screen that shows box, and is the only screen that is open.
// The faults are the warnings that the content loaded with.
func Attach(box *lab.Sandbox, t *mapscreen.Screen, menus *menu.Menus, faults []content.Fault) *Screen {
	s := &Screen{box: box, mapScreen: t, menus: menus, stack: menus.Stack, faults: faults}
	s.stack.Reworded = map[*keys.Action]string{keys.SaveQuit: "quit, saving nothing"}
	t.Extra = s.press
	t.Ended = func() { s.edit("The party is restored.", box.Restore) }
	s.refresh()
	t.Say(text.Of(text.Heading, "The sandbox. ").Add(text.Plain, "Nothing is saved or scored. ").
		Join(s.key(keys.SandboxMenu)).Add(text.Plain, " spawns or sets anything. ").
		Join(s.key(keys.SaveQuit)).Add(text.Plain, " quits."))
	s.mentionWarnings()
	return s
}

func (s *Screen) key(a *keys.Action) text.Line { return text.Of(text.Key, s.stack.Keys.Label(a)) }

func (s *Screen) view() *play.View { return s.box.Game().View() }

func (s *Screen) catalog() *content.Catalog { return s.box.Game().Catalog() }

func (s *Screen) describer() *describe.Describer { return describe.New(s.catalog()).At(s.view()) }

func (s *Screen) press(ev *tcell.EventKey) bool {
	switch s.stack.Keys.Action(keys.Sandbox, ev) {
	case keys.SandboxMenu:
		s.openMenu()
	case keys.SandboxAgain:
		s.repeatLast()
	case keys.Retry:
		s.retry()
	case keys.ShowFaults:
		s.showFaults()
	case keys.Help:
		s.help()
	default:
		return false
	}
	return true
}

// help lists the sandbox's keys among those of the map.
func (s *Screen) help() {
	screen := keys.Exploring
	switch s.view().Mode {
	case play.Preparing:
		screen = keys.Preparing
	case play.Fighting:
		screen = keys.Fighting
	}
	if s.view().Scene != nil {
		screen = keys.Deciding
	}
	s.menus.Help(s.catalog(), screen|keys.Sandbox)
}

// refresh shows the game as it now is.
func (s *Screen) refresh() {
	s.mapScreen.Swap(s.box)
	s.menus.Catalog = s.catalog()
	s.mapScreen.Buttons = []hud.Button{{Key: s.stack.Keys.Label(keys.SandboxMenu), Label: "sandbox", Do: s.openMenu}}
	s.mapScreen.Banner = nil
	if s.broken != nil {
		s.mapScreen.Banner = text.Of(text.Bad, "Playing on with the last good content. ").
			Join(s.key(keys.ShowFaults)).Add(text.Bad, " shows what is wrong.")
	}
}

// apply makes an edit, and if it succeeds says so and reports what came of it.
func (s *Screen) apply(done string, change func() ([]play.Event, error)) error {
	events, err := change()
	if err == nil {
		s.refresh()
		s.mapScreen.Say(text.Of(text.Gold, done))
		s.mapScreen.Report(events)
	}
	return err
}

// edit is apply, with any refusal going to the log.
func (s *Screen) edit(done string, change func() ([]play.Event, error)) {
	err := s.apply(done, change)
	if err != nil {
		s.mapScreen.Say(text.Of(text.Warning, sentence(err)))
	}
}

func (s *Screen) retry() { s.edit("Back to just after the last edit.", s.box.Retry) }

func sentence(err error) string { return english.Capital(err.Error()) + "." }
