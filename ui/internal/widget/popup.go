package widget

import (
	"slices"

	"github.com/rivo/tview"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
)

// The room inside a dialog that is sized to its text.
const narrowest, widest = 30, 72

// dialog frames rows in the middle of the area, with that much room inside.
func (a Area) dialog(title string, w, h int, rows ...Part) tview.Primitive {
	return a.Center(max(w, Width(title)+2)+FrameWidth, h+FrameHeight, solid(a.Frame(title, nil, rows...)))
}

// solid keeps a click on a dialog from counting as one beside it.
func solid(p tview.Primitive) tview.Primitive {
	return mouseArea{p, func(action tview.MouseAction, _, _ int) bool { return action == tview.MouseLeftClick }}
}

// widthFor is the room that paragraphs need in a dialog.
func (a Area) widthFor(paragraphs []text.Line) int {
	w := narrowest
	for _, p := range paragraphs {
		w = max(w, LineWidth(p)+2)
	}
	return min(w, widest, a.W-FrameWidth)
}

// Read shows paragraphs in a box until they are dismissed.
func (s *Stack) Read(title string, paragraphs []text.Line, more ...Binding) {
	s.popup(&reader{title, paragraphs, append(more, Binding{keys.Choose, "close", s.Pop}), NewPane()})
}

type reader struct {
	title      string
	paragraphs []text.Line
	bindings   []Binding
	pane       *Pane
}

func (r *reader) Layout(a Area) tview.Primitive {
	w := a.widthFor(r.paragraphs)
	return a.dialog(r.title, w, len(WrapAll(r.paragraphs, w)), Fill(r.pane.View(a, r.paragraphs)))
}

func (r *reader) Bindings() []Binding { return slices.Concat(r.bindings, r.pane.Bindings()) }
