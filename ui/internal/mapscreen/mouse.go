package mapscreen

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/game/play"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/world"
)

// MouseHandler implements tview.Primitive. It acts as a button goes down, so
// the release of a click that closed a menu does nothing here.
func (t *Table) MouseHandler() func(tview.MouseAction, *tcell.EventMouse, func(tview.Primitive)) (bool, tview.Primitive) {
	return func(action tview.MouseAction, ev *tcell.EventMouse, _ func(tview.Primitive)) (bool, tview.Primitive) {
		spot := t.board.At(ev.Position())
		switch {
		case action == tview.MouseScrollUp && spot.Log:
		case action != tview.MouseLeftDown && action != tview.MouseRightDown:
			return false, nil
		}
		t.guard = guard{}
		if t.journey != nil {
			t.halt()
			return true, nil
		}
		t.attend()
		if action == tview.MouseRightDown {
			t.rightClick(spot)
		} else {
			t.click(spot)
		}
		return true, nil
	}
}

func (t *Table) click(spot hud.Spot) {
	if spot.Do != nil {
		spot.Do()
		return
	}
	t.warning = nil
	hero := t.view().Unit(spot.Hero)
	switch {
	case t.cursor != nil && hero != nil && t.view().Battle != nil:
		t.point(hero.At)
	case t.cursor != nil && spot.OnMap:
		t.point(spot.Cell)
	case t.cursor != nil:
	case spot.Log:
		t.perform(keys.Log)
	case hero != nil:
		t.menus.Inventory(t.forMenus(), hero.ID, t.aimFromPack)
	case spot.OnMap:
		t.clickCell(spot.Cell)
	}
}

func (t *Table) clickCell(p world.Point) {
	switch t.view().Mode {
	case play.Exploring:
		t.clickExploring(p)
	case play.Preparing:
		t.clickPreparing(p)
	case play.Fighting:
		t.clickFighting(p)
	default:
		t.perform(keys.Dare)
	}
}

// rightClick looks at what is there, or backs out if there is nothing.
func (t *Table) rightClick(spot hud.Spot) {
	t.warning = nil
	switch {
	case spot.Hero != 0:
		t.menus.Sheet(t.forMenus(), spot.Hero)
	case spot.OnMap && t.view().Map.Tile(spot.Cell) != nil:
		t.describe(spot.Cell)
	default:
		t.cursor = nil
	}
}
