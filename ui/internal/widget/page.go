package widget

import (
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
)

// Screen is what a page shows and does. The page adds backing out, help and a
// footer of keys that can be clicked.
type Screen interface {
	// Layout arranges everything above the footer. It is called for each frame.
	Layout(Area) tview.Primitive
	// Bindings lists what keys do just now. Of two for one key the first wins, and
	// one for keys.Back replaces closing the page.
	Bindings() []Binding
}

// KeyTaker is a Screen that is offered each key before its bindings are.
type KeyTaker interface {
	TakeKey(*tcell.EventKey) (taken bool)
}

// PasteTaker is a Screen with a field to paste into. Any other ignores a paste.
type PasteTaker interface {
	TakePaste(string)
}

// Binding ties an action to what it does on a screen.
type Binding struct {
	Action *keys.Action
	Label  string // for the footer, which leaves out a binding without one
	Do     func()
}

// page makes a tview primitive of a Screen.
type page struct {
	*tview.Box
	stack  *Stack
	screen Screen
	floats bool
	drawn  tview.Primitive // the last frame's layout, which gets the mouse; nil if it is out of date
}

// Open shows a screen in place of the current one, until it is popped.
func (s *Stack) Open(screen Screen) { s.Push(&page{Box: tview.NewBox(), stack: s, screen: screen}) }

// popup shows a screen over the current one. A click beside it backs out.
func (s *Stack) popup(screen Screen) {
	s.Push(&page{Box: tview.NewBox(), stack: s, screen: screen, floats: true})
}

// bindings has the first binding of each action.
func (p *page) bindings() []Binding {
	var all []Binding
	for _, b := range append(p.screen.Bindings(), Binding{keys.Back, "back", p.stack.Pop}, Binding{keys.Help, "help", p.help}) {
		if indexOf(all, b.Action) < 0 {
			all = append(all, b)
		}
	}
	return all
}

func indexOf(bindings []Binding, a *keys.Action) int {
	return slices.IndexFunc(bindings, func(b Binding) bool { return b.Action == a })
}

// Draw implements tview.Primitive.
func (p *page) Draw(screen tcell.Screen) {
	applyTheme(p.stack.Theme)
	c := NewCanvas(screen, p.stack.Theme).Sub(p.GetRect())
	if p.floats {
		c.Row(c.H - 1).Clear()
	} else {
		c.Clear()
	}
	area := Area{W: c.W, H: c.H - 1, Theme: p.stack.Theme}
	layout := Rows(Fill(p.screen.Layout(area)), Fixed(1, nil))
	layout.SetRect(p.GetRect())
	layout.Draw(screen)

	footer := p.footer(area) // only once it is drawn does a pane know if there is more to read
	footer.SetRect(c.X, c.Y+area.H, c.W, 1)
	footer.Draw(screen)
	p.drawn = layout.AddItem(footer, 0, 0, false)
}

// footer names as many keys as fit. Backing out and help are always there, on the right.
func (p *page) footer(a Area) tview.Primitive {
	const gap = 2
	var left, right []Part
	labelled := slices.DeleteFunc(p.bindings(), func(b Binding) bool { return b.Label == "" })
	button := func(b Binding) Part {
		return a.Button(text.Of(text.Key, p.stack.Keys.Label(b.Action)).Add(text.Faint, " "+b.Label), b.Do)
	}
	room := a.W
	for _, action := range []*keys.Action{keys.Back, keys.Help} {
		if i := indexOf(labelled, action); i >= 0 {
			part := button(labelled[i])
			right = append(right, Fixed(gap, nil), part)
			room -= gap + part.size
			labelled = slices.Delete(labelled, i, i+1)
		}
	}
	left = append(left, Fixed(1, nil))
	for _, b := range labelled {
		if part := button(b); part.size+gap <= room {
			left = append(left, part, Fixed(gap, nil))
			room -= part.size + gap
		}
	}
	left[len(left)-1] = Fill(nil)
	return Columns(slices.Concat(left, right, []Part{Fixed(1, nil)})...)
}

// InputHandler implements tview.Primitive.
func (p *page) InputHandler() func(*tcell.EventKey, func(tview.Primitive)) {
	return func(ev *tcell.EventKey, _ func(tview.Primitive)) {
		p.drawn = nil
		if taker, ok := p.screen.(KeyTaker); ok && taker.TakeKey(ev) {
			return
		}
		for _, b := range p.bindings() {
			if p.stack.Keys.Is(b.Action, ev) {
				b.Do()
				return
			}
		}
		if p.stack.Unclaimed != nil {
			p.stack.Unclaimed(ev)
		}
	}
}

// PasteHandler implements tview.Primitive.
func (p *page) PasteHandler() func(string, func(tview.Primitive)) {
	return func(pasted string, _ func(tview.Primitive)) {
		if taker, ok := p.screen.(PasteTaker); ok {
			taker.TakePaste(pasted)
		}
	}
}

// MouseHandler implements tview.Primitive. A button going down counts as a click,
// since tview reports every second quick click as a double one.
func (p *page) MouseHandler() mouseHandler {
	return func(action tview.MouseAction, ev *tcell.EventMouse, _ func(tview.Primitive)) (bool, tview.Primitive) {
		action, wanted := mouseActions[action]
		if !wanted || p.drawn == nil {
			return false, nil
		}
		used, _ := p.drawn.MouseHandler()(action, ev, keepFocus)
		p.drawn = nil
		if !used && (action == tview.MouseRightClick || action == tview.MouseLeftClick && p.floats) {
			all := p.bindings()
			all[indexOf(all, keys.Back)].Do()
		}
		return true, nil
	}
}

var mouseActions = map[tview.MouseAction]tview.MouseAction{
	tview.MouseLeftDown:   tview.MouseLeftClick,
	tview.MouseRightDown:  tview.MouseRightClick,
	tview.MouseScrollUp:   tview.MouseScrollUp,
	tview.MouseScrollDown: tview.MouseScrollDown,
}

// help lists the keys in force on this page.
func (p *page) help() {
	var lines []text.Line
	for _, b := range p.bindings() {
		help := b.Action.Help
		if b.Label != "" && b.Action.Screens == keys.Menus && b.Action != keys.More { // a general key, which the screen words better
			help = b.Label
		}
		lines = append(lines, keyLine(p.stack.Keys.Labels(b.Action), help))
	}
	lines = append(lines, nil, keyLine("Click", "select; again to choose"), keyLine("Wheel", "scroll"),
		keyLine("Right click", "look closer, or back out"))
	again := Binding{keys.Help, "", p.stack.Pop}
	if manual := p.stack.Manual; manual != nil {
		again = Binding{keys.Help, "manual", func() { p.stack.Pop(); manual() }}
	}
	p.stack.Read("Keys here", lines, again)
}

func keyLine(labels, help string) text.Line {
	return Pad(text.Of(text.Key, labels), max(Width(labels)+1, 14)).Add(text.Plain, help)
}
