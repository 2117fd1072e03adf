package widget

import (
	"cmp"
	"slices"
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
	// Unclaimed, if set, gets each key that a Screen has no use for.
	Unclaimed func(*tcell.EventKey)
	// Reworded replaces the help of actions that do something else in this program.
	Reworded map[*keys.Action]string

	layers  []layer
	opened  int      // how many screens ever were, to name each
	pressed keys.Key // the last key, which may still be held
}

type layer struct {
	tview.Primitive
	floats bool
	name   string
}

// Help says what an action does.
func (s *Stack) Help(a *keys.Action) string { return cmp.Or(s.Reworded[a], a.Help) }

// NewStack returns a stack with no screens.
func NewStack(t *theme.Theme, k *keys.Map) *Stack {
	return &Stack{Pages: tview.NewPages(), Theme: t, Keys: k}
}

// Push shows a primitive that paints every cell.
func (s *Stack) Push(p tview.Primitive) { s.add(layer{Primitive: p}) }

// Float shows a primitive over what is there.
func (s *Stack) Float(p tview.Primitive) { s.add(layer{Primitive: p, floats: true}) }

func (s *Stack) add(l layer) {
	l.SetRect(s.GetRect())
	s.opened++
	l.name = strconv.Itoa(s.opened)
	s.layers = append(s.layers, l)
	s.AddPage(l.name, l.Primitive, true, true)
}

// Pop closes the top screen.
func (s *Stack) Pop() { s.remove(len(s.layers) - 1) }

// Close closes a screen that was opened, wherever it now is. A command can end
// the run, and then other screens come and go before its caller is done.
func (s *Stack) Close(screen Screen) {
	s.remove(slices.IndexFunc(s.layers, func(l layer) bool {
		p, ok := l.Primitive.(*page)
		return ok && p.screen == screen
	}))
}

func (s *Stack) remove(i int) {
	if i >= 0 {
		name := s.layers[i].name
		s.layers = slices.Delete(s.layers, i, i+1)
		s.RemovePage(name)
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

// Draw paints only what shows. Pages would paint a background and every page, on
// each step of the party.
func (s *Stack) Draw(screen tcell.Screen) {
	first := max(len(s.layers)-1, 0)
	for first > 0 && s.layers[first].floats {
		first--
	}
	for _, l := range s.layers[first:] {
		screen.HideCursor() // only the top screen may show it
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
