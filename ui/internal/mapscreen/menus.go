package mapscreen

import (
	"gildfall/game/play"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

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
