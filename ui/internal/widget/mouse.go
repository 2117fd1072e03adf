package widget

import "github.com/rivo/tview"

// spot is a part of the screen that answers one thing that the mouse does.
type spot struct {
	x, y, w, h int
	action     tview.MouseAction
	do         func(x, y int)
}

// spots holds those of the last frame. Later ones lie over earlier ones.
type spots []spot

func (s spots) at(x, y int, action tview.MouseAction) func(x, y int) {
	for i := len(s) - 1; i >= 0; i-- {
		if p := s[i]; p.action == action && x >= p.x && x < p.x+p.w && y >= p.y && y < p.y+p.h {
			return p.do
		}
	}
	return nil
}

func (c Canvas) on(action tview.MouseAction, do func(x, y int)) {
	if c.spots != nil {
		*c.spots = append(*c.spots, spot{c.X, c.Y, c.W, c.H, action, do})
	}
}

// OnClick says what a click on the canvas does. Like OnLook and OnWheel, it works
// on the canvas that a Screen is given, and on its parts.
func (c Canvas) OnClick(do func()) { c.on(tview.MouseLeftDown, func(int, int) { do() }) }

// OnLook says what a right click does, in place of backing out.
func (c Canvas) OnLook(do func()) { c.on(tview.MouseRightDown, func(int, int) { do() }) }

// OnPoint says what a click of either button does, given its place on the screen.
func (c Canvas) OnPoint(do func(x, y int)) {
	c.on(tview.MouseLeftDown, do)
	c.on(tview.MouseRightDown, do)
}

// OnWheel says what the wheel does: by is -1 for up and 1 for down.
func (c Canvas) OnWheel(do func(by int)) {
	c.on(tview.MouseScrollUp, func(int, int) { do(-1) })
	c.on(tview.MouseScrollDown, func(int, int) { do(1) })
}
