package mapscreen

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
)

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
