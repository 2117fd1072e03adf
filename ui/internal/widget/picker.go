package widget

import (
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/ui/internal/text"
)

// Picker is a short list in a box, with the selected row's Detail below it.
type Picker struct {
	Title    string
	Rows     []Row
	Selected int // with -1, no row is until an arrow is pressed
	// Docked puts the box across the bottom, to leave the map in view.
	Docked bool
	// Intercept, if set, is offered each key before the list is.
	Intercept func(*tcell.EventKey) (taken bool)
	// Chosen is called after the box has closed. Without it, the row's Choose is.
	Chosen func(row int)
}

// Pick offers rows in the middle of the screen.
func (s *Stack) Pick(title string, rows []Row, chosen func(row int)) {
	s.Offer(Picker{Title: title, Rows: rows, Chosen: chosen})
}

// Offer opens a picker.
func (s *Stack) Offer(p Picker) {
	p.Rows = slices.Clone(p.Rows)
	for i, row := range p.Rows {
		p.Rows[i].Verb, p.Rows[i].Choose = "choose", func() {
			s.Pop()
			if p.Chosen != nil {
				p.Chosen(i)
			} else {
				row.Choose()
			}
		}
		if row.Detail == nil && row.Describe == nil && pointerWidth+LineWidth(row.Line)+1+LineWidth(row.Note) > widest {
			p.Rows[i].Detail = []text.Line{row.Note} // which will be cut short
		}
	}
	list := NewList(s)
	list.Searchable, list.Empty = len(p.Rows) > 10 && !p.Docked, "There is nothing to choose."
	list.Set(p.Rows)
	list.Select(p.Selected)
	if p.Selected < 0 {
		list.Rest()
	}
	s.popup(&pickerScreen{p, list})
}

type pickerScreen struct {
	Picker
	list *List
}

func (p *pickerScreen) TakeKey(ev *tcell.EventKey) bool {
	return p.Intercept != nil && p.Intercept(ev) || p.list.TakeKey(ev)
}

func (p *pickerScreen) TakePaste(s string) { p.list.TakePaste(s) }

func (p *pickerScreen) Bindings() []Binding { return p.list.Bindings() }

// Layout sizes the box for every row, so that it keeps still as the cursor moves.
func (p *pickerScreen) Layout(a Area) tview.Primitive {
	var all []text.Line
	for _, row := range p.Rows {
		all = append(append(all, row.Detail...), text.Of(text.Plain, "     ").Join(row.Line).Join(row.Note))
	}
	width, tallestDetail := a.widthFor(all), a.H/2
	if p.Docked {
		width, tallestDetail = a.W-FrameWidth, max(a.H/3-len(p.Rows)/2, 4)
	}
	detailHeight := 0
	for _, row := range p.Rows {
		if row.Describe != nil { // too slow to measure
			detailHeight = tallestDetail
		} else if len(row.Detail) > 0 {
			detailHeight = max(detailHeight, min(len(WrapAll(row.Detail, width))+1, tallestDetail))
		}
	}
	var detail tview.Primitive
	if detailHeight > 0 {
		detail = Rows(a.Rule(), Fill(p.list.DetailView(a)))
	}
	height := max(p.list.heightAt(width), 1) + detailHeight
	box := a.dialog(p.Title, width, height, Fill(p.list.View(a)), Fixed(detailHeight, detail))
	if p.Docked {
		return Rows(Fill(nil), Fixed(min(height+FrameHeight, a.H), box))
	}
	return box
}
