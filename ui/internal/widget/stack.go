package widget

import (
	"cmp"
	"fmt"
	"slices"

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

	screens []tview.Primitive // the pages, from the bottom up
	pressed keys.Key          // the last key, which may still be held
}

// Help says what an action does.
func (s *Stack) Help(a *keys.Action) string { return cmp.Or(s.Reworded[a], a.Help) }

// NewStack returns a stack with no screens.
func NewStack(t *theme.Theme, k *keys.Map) *Stack {
	return &Stack{Pages: tview.NewPages(), Theme: t, Keys: k}
}

// Push shows a primitive over the others.
func (s *Stack) Push(p tview.Primitive) {
	p.SetRect(s.GetRect())
	s.screens = append(s.screens, p)
	s.AddPage(pageName(p), p, true, true)
}

func pageName(p tview.Primitive) string { return fmt.Sprintf("%p", p) }

// Pop closes the top screen.
func (s *Stack) Pop() { s.remove(len(s.screens) - 1) }

// Close closes a screen that was opened, wherever it now is. A command can end
// the run, and then other screens come and go before its caller is done.
func (s *Stack) Close(screen Screen) {
	s.remove(slices.IndexFunc(s.screens, func(shown tview.Primitive) bool {
		p, ok := shown.(*page)
		return ok && p.screen == screen
	}))
}

func (s *Stack) remove(i int) {
	if i >= 0 {
		s.RemovePage(pageName(s.screens[i]))
		s.screens = slices.Delete(s.screens, i, i+1)
	}
}

// PopTo closes screens until no more than depth are left.
func (s *Stack) PopTo(depth int) {
	for len(s.screens) > max(depth, 0) {
		s.Pop()
	}
}

// Reset closes every screen and shows this one.
func (s *Stack) Reset(p tview.Primitive) {
	s.PopTo(0)
	s.Push(p)
}

// Depth counts the open screens.
func (s *Stack) Depth() int { return len(s.screens) }

// Top returns the screen that gets input, or nil.
func (s *Stack) Top() tview.Primitive {
	_, top := s.GetFrontPage()
	return top
}

// Draw paints only what shows. Pages would paint a background and every page, on
// each step of the party.
func (s *Stack) Draw(screen tcell.Screen) {
	first := max(len(s.screens)-1, 0)
	for first > 0 && floats(s.screens[first]) {
		first--
	}
	for _, p := range s.screens[first:] {
		screen.HideCursor() // only the top screen may show it
		p.SetRect(s.GetRect())
		p.Draw(screen)
	}
}

func floats(shown tview.Primitive) bool {
	p, ok := shown.(*page)
	return ok && p.floats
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
