package kit

import (
	"strconv"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/theme"
)

// Stack is the application's root: its screens, of which the top one gets all
// input. Settings replace Theme and Keys, so read them at each use.
type Stack struct {
	*tview.Pages
	Theme *theme.Theme
	Keys  *keys.Map
	// Manual, if set, opens the manual from any screen's list of keys.
	Manual func()

	layers  []layer
	pressed keys.Key // the last key, which may still be held
}

type layer struct {
	tview.Primitive
	floats bool
}

// NewStack returns a stack with no screens.
func NewStack(t *theme.Theme, k *keys.Map) *Stack {
	return &Stack{Pages: tview.NewPages(), Theme: t, Keys: k}
}

// Push shows a primitive that paints every cell.
func (s *Stack) Push(p tview.Primitive) { s.add(layer{Primitive: p}) }

// Float shows a primitive over what is there.
func (s *Stack) Float(p tview.Primitive) { s.add(layer{p, true}) }

func (s *Stack) add(l layer) {
	l.SetRect(s.GetRect())
	s.layers = append(s.layers, l)
	s.AddPage(strconv.Itoa(len(s.layers)), l.Primitive, true, true)
}

// Pop closes the top screen.
func (s *Stack) Pop() {
	if n := len(s.layers); n > 0 {
		s.layers = s.layers[:n-1]
		s.RemovePage(strconv.Itoa(n))
	}
}

// PopTo closes screens until no more than depth are left.
func (s *Stack) PopTo(depth int) {
	for len(s.layers) > max(depth, 0) {
		s.Pop()
	}
}

// Reset closes every screen and shows this one.
func (s *Stack) Reset(p tview.Primitive) {
	s.PopTo(0)
	s.Push(p)
}

// Depth counts the open screens.
func (s *Stack) Depth() int { return len(s.layers) }

// Top returns the screen that gets input, or nil.
func (s *Stack) Top() tview.Primitive {
	if len(s.layers) == 0 {
		return nil
	}
	return s.layers[len(s.layers)-1].Primitive
}

// Draw paints only what shows. Pages would paint a background and every page.
func (s *Stack) Draw(screen tcell.Screen) {
	first := max(len(s.layers)-1, 0)
	for first > 0 && s.layers[first].floats {
		first--
	}
	for _, l := range s.layers[first:] {
		l.SetRect(s.GetRect())
		l.Draw(screen)
	}
}

// InputHandler gives keys to the top screen.
func (s *Stack) InputHandler() func(*tcell.EventKey, func(tview.Primitive)) {
	return s.WrapInputHandler(func(ev *tcell.EventKey, focus func(tview.Primitive)) {
		s.pressed = keys.Of(ev)
		if top := s.Top(); top != nil {
			top.InputHandler()(ev, focus)
		}
	})
}

// MouseHandler gives the mouse to the top screen, and never to one beneath it.
func (s *Stack) MouseHandler() func(tview.MouseAction, *tcell.EventMouse, func(tview.Primitive)) (bool, tview.Primitive) {
	return s.WrapMouseHandler(func(action tview.MouseAction, ev *tcell.EventMouse, focus func(tview.Primitive)) (bool, tview.Primitive) {
		if action == tview.MouseLeftDown {
			s.pressed = keys.Key{}
		}
		if top := s.Top(); top != nil {
			return top.MouseHandler()(action, ev, focus)
		}
		return false, nil
	})
}
