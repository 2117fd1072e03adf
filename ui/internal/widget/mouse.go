package widget

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
)

// OnClick answers a click of either button on a primitive, at a cell of the screen.
func OnClick(p tview.Primitive, do func(x, y int)) tview.Primitive {
	return mouseArea{p, func(action tview.MouseAction, x, y int) bool {
		if wheel(action) == 0 {
			do(x, y)
		}
		return wheel(action) == 0
	}}
}

// OnWheel answers the wheel over a primitive: by is -1 for up and 1 for down.
func OnWheel(p tview.Primitive, do func(by int)) tview.Primitive {
	return mouseArea{p, func(action tview.MouseAction, _, _ int) bool {
		if wheel(action) != 0 {
			do(wheel(action))
		}
		return wheel(action) != 0
	}}
}

// mouseArea gives do whatever the mouse does over a primitive that has no use for it.
type mouseArea struct {
	tview.Primitive
	do func(action tview.MouseAction, x, y int) (used bool)
}

// mouseHandler is the type that tview's MouseHandler methods return.
type mouseHandler = func(tview.MouseAction, *tcell.EventMouse, func(tview.Primitive)) (bool, tview.Primitive)

func (m mouseArea) MouseHandler() mouseHandler {
	return func(action tview.MouseAction, ev *tcell.EventMouse, focus func(tview.Primitive)) (bool, tview.Primitive) {
		used, _ := m.Primitive.MouseHandler()(action, ev, focus)
		if used {
			return true, nil
		}
		x, y := ev.Position()
		left, top, w, h := m.GetRect()
		return x >= left && x < left+w && y >= top && y < top+h && m.do(action, x, y), nil
	}
}

// keepFocus stands in for the application when a widget asks for the focus. The top
// page always has it, since keys go by the player's bindings.
func keepFocus(tview.Primitive) {}
