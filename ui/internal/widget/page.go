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
	// Paint draws everything above the footer.
	Paint(Canvas)
	// Bindings lists what keys do just now. Of two for one key the first wins, and
	// one for keys.Back replaces closing the page.
	Bindings() []Binding
}

// Typist is a Screen that takes text. It is offered each key before its bindings.
type Typist interface {
	Type(*tcell.EventKey) (taken bool)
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
	spots  spots
}

// Open shows a screen in place of the current one, until it is popped.
func (s *Stack) Open(screen Screen) { s.Push(&page{Box: tview.NewBox(), stack: s, screen: screen}) }

// Popup shows a screen over the current one. A click beside it backs out.
func (s *Stack) Popup(screen Screen) {
	s.Float(&page{Box: tview.NewBox(), stack: s, screen: screen, floats: true})
}

func (p *page) bindings() []Binding {
	all := p.screen.Bindings()
	for _, b := range []Binding{{keys.Back, "back", p.stack.Pop}, {keys.Help, "help", p.help}} {
		if !slices.ContainsFunc(all, func(own Binding) bool { return own.Action == b.Action }) {
			all = append(all, b)
		}
	}
	return all
}

func (p *page) back() {
	for _, b := range p.bindings() {
		if b.Action == keys.Back {
			b.Do()
			return
		}
	}
}

// Draw implements tview.Primitive.
func (p *page) Draw(screen tcell.Screen) {
	c := NewCanvas(screen, p.stack.Theme).Sub(p.GetRect())
	p.spots = p.spots[:0]
	c.spots = &p.spots
	c.OnLook(p.back)
	if p.floats {
		c.OnClick(p.back)
		c.Row(c.H - 1).Clear()
	} else {
		c.Clear()
	}
	p.screen.Paint(c.Sub(0, 0, c.W, c.H-1))
	p.footer(c.Sub(1, c.H-1, c.W-2, 1))
}

// footer names the main keys. Backing out and help always get their room.
func (p *page) footer(c Canvas) {
	const gap = 2
	all := slices.DeleteFunc(p.bindings(), func(b Binding) bool { return b.Label == "" })
	button := func(b Binding) text.Line {
		return text.Of(text.Key, p.stack.Keys.Label(b.Action)).Add(text.Faint, " "+b.Label)
	}
	left, right := 0, c.W+gap
	for _, fixed := range []*keys.Action{keys.Help, keys.Back} {
		if i := slices.IndexFunc(all, func(b Binding) bool { return b.Action == fixed }); i >= 0 {
			right -= gap + LineWidth(button(all[i]))
			c.Button(right, 0, button(all[i]), all[i].Do)
			all = slices.Delete(all, i, i+1)
		}
	}
	for _, b := range all {
		if left+LineWidth(button(b))+gap <= right {
			left = c.Button(left, 0, button(b), b.Do) + gap
		}
	}
}

// Button draws a line that can be clicked, and returns the column after it.
func (c Canvas) Button(x, y int, l text.Line, do func()) int {
	end := c.Line(x, y, l)
	c.Sub(x, y, end-x, 1).OnClick(do)
	return end
}

// InputHandler implements tview.Primitive.
func (p *page) InputHandler() func(*tcell.EventKey, func(tview.Primitive)) {
	return p.WrapInputHandler(func(ev *tcell.EventKey, _ func(tview.Primitive)) {
		p.spots = p.spots[:0] // they describe the screen as it was
		if typist, ok := p.screen.(Typist); ok && typist.Type(ev) {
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
	})
}

// MouseHandler implements tview.Primitive. It acts as a button goes down, since
// tview reports every second quick click as something else.
func (p *page) MouseHandler() func(tview.MouseAction, *tcell.EventMouse, func(tview.Primitive)) (bool, tview.Primitive) {
	return p.WrapMouseHandler(func(action tview.MouseAction, ev *tcell.EventMouse, _ func(tview.Primitive)) (bool, tview.Primitive) {
		x, y := ev.Position()
		do := p.spots.at(x, y, action)
		if do != nil {
			p.spots = p.spots[:0]
			do(x, y)
		}
		return do != nil, nil
	})
}

// help lists the keys in force on this page.
func (p *page) help() {
	var lines []text.Line
	var listed []*keys.Action
	for _, b := range p.bindings() {
		if slices.Contains(listed, b.Action) {
			continue
		}
		listed = append(listed, b.Action)
		help := b.Action.Help
		if b.Label != "" && b.Action.Screens == keys.Menus && b.Action != keys.More { // a general key, which the screen words better
			help = b.Label
		}
		lines = append(lines, KeyLine(p.stack.Keys.Labels(b.Action), help))
	}
	lines = append(lines, nil, KeyLine("Click", "select; again to choose"), KeyLine("Wheel", "scroll"),
		KeyLine("Right click", "look closer, or back out"))
	r := &reader{stack: p.stack, title: "Keys here", paragraphs: lines}
	r.extra = []Binding{{keys.Help, "", p.stack.Pop}}
	if manual := p.stack.Manual; manual != nil {
		r.extra = []Binding{{keys.Help, "manual", func() { p.stack.Pop(); manual() }}}
	}
	p.stack.Popup(r)
}

// KeyLine is a row of a table of keys.
func KeyLine(labels, help string) text.Line {
	return Pad(text.Of(text.Key, labels), max(Width(labels)+1, 14)).Add(text.Plain, help)
}
