package widget

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/ui/internal/text"
)

// The columns that a row gives to the pointer, and to a stepper's two arrows.
const pointerWidth, arrowsWidth = 2, 4

// listContent makes a List's cells as its table asks for them, so a frame costs no
// more for a long log. Each line is one cell: in a column of their own, every name
// would be cut to make room for the longest note.
type listContent struct {
	tview.TableContentReadOnly
	list *List
}

func (c listContent) GetRowCount() int    { return len(c.list.lines) }
func (c listContent) GetColumnCount() int { return 1 }

func (c listContent) GetCell(line, _ int) *tview.TableCell {
	l := c.list
	if line < 0 || line >= len(l.lines) {
		return nil
	}
	return tview.NewTableCell(l.cellText(l.lines[line])).SetSelectable(l.selectable(line))
}

func (l *List) cellText(line listLine) string {
	t, row := l.stack.Theme, l.rows[line.row]
	if row.Unruled {
		return markup(t, Cut(row.Line, l.width))
	}
	if row.Heading {
		title := Cut(row.Line.Add(text.Plain, " "), l.width)
		return markup(t, title) + tag(t.Frame()) + strings.Repeat(t.Symbols.Horizontal, l.width-LineWidth(title))
	}
	selected := line.row == l.Selected()
	pointer := text.Of(text.Plain, "  ")
	if selected && line.first {
		pointer = text.Of(text.Key, t.Symbols.Pointer+" ")
	}
	body, note := line.text, text.Line(nil)
	if row.Refusal != nil {
		body = text.Of(text.Faint, body.String())
	}
	if line.first {
		body, note = letterColumn(row).Join(body).Join(l.stepperText(row)), row.Note
	}
	whole := pointer.Join(Spread(body, note, l.width-pointerWidth))
	if selected {
		whole = whole.Marked(text.Selected)
	}
	return markup(t, whole)
}

func letterColumn(row Row) text.Line {
	if row.Letter == 0 {
		return nil
	}
	return text.Of(text.Key, string(row.Letter)+" ")
}

func (l *List) stepperText(row Row) text.Line {
	if row.Stepper == nil {
		return nil
	}
	width := l.width - pointerWidth - LineWidth(row.Line) - arrowsWidth
	if row.Stepper.Width > 0 {
		width = min(width, row.Stepper.Width)
	}
	indent := strings.Repeat(" ", max(width-Width(row.Stepper.Value), 0)/2)
	return text.Of(text.Key, "‹ ").Join(Pad(text.Of(text.Strong, indent+row.Stepper.Value), width)).Add(text.Key, " ›")
}

// arrowAt is -1 or 1 for a column on or beside one of a row's arrows, and else 0.
func (l *List) arrowAt(row Row, column int) int {
	left := pointerWidth + LineWidth(row.Line)
	right := left + LineWidth(l.stepperText(row)) - 1
	switch {
	case row.Stepper == nil:
	case column >= left-1 && column <= left+1:
		return -1
	case column >= right-1 && column <= right+1:
		return 1
	}
	return 0
}

// listTable is a List's table, with a scroll bar and the terminal's cursor.
type listTable struct {
	*tview.Table
	list *List
}

// Draw implements tview.Primitive.
func (t listTable) Draw(screen tcell.Screen) {
	l := t.list
	c := NewCanvas(screen, l.stack.Theme).Sub(t.GetRect())
	width := c.W
	if l.Wraps || l.gistColumn > 0 && l.heightAt(width) > c.H || l.gistColumn == 0 && len(l.lines) > c.H {
		width -= scrollBarWidth
	}
	l.resize(max(width, 0))
	top := t.scroll(c.H)

	// The table would paint the selected row in one colour. Its cell is marked
	// already, and keeps the colours of its parts.
	t.SetSelectable(false, false).SetBackgroundColor(tview.Styles.PrimitiveBackgroundColor)
	t.Table.Draw(screen)
	t.SetSelectable(true, false)

	drawScrollBar(c, top, len(l.lines))
	c.ShowCursor(0, l.cursor()-top)
}

// resize wraps the rows again if the width has changed.
func (l *List) resize(width int) {
	changed := width != l.width
	l.width = width
	if changed && (l.Wraps || l.gistColumn > 0) && len(l.lines) > 0 {
		row, resting := l.lines[l.cursor()].row, l.resting
		l.filter()
		l.Select(row)
		l.resting = resting
	}
}

// scroll brings into view the whole of the selected row, and the line over it, which
// may be its heading. It returns the top line.
func (t listTable) scroll(height int) int {
	lines, cursor := t.list.lines, t.list.cursor()
	end := cursor + 1
	for end < len(lines) && !lines[end].first {
		end++
	}
	top, _ := t.GetOffset()
	top = max(min(top, cursor-1), end-height)
	top = max(min(top, cursor, len(lines)-height), 0)
	t.SetOffset(top, 0)
	return top
}

// MouseHandler leaves the mouse to the List. A table's own handler would select
// headings, and scroll away from the cursor.
func (listTable) MouseHandler() mouseHandler { return tview.NewFlex().MouseHandler() }

func (l *List) mouse(action tview.MouseAction, x, y int) bool {
	line, _ := l.table.CellAt(x, y)
	switch {
	case action == tview.MouseScrollUp:
		l.move(tcell.KeyUp, false)
	case action == tview.MouseScrollDown:
		l.move(tcell.KeyDown, false)
	case line < 0 || l.rows[l.lines[line].row].Heading:
		return false
	case action == tview.MouseLeftClick:
		left, _, _, _ := l.table.GetRect()
		l.click(l.lines[line].row, x-left)
	case l.Look != nil:
		l.Select(l.lines[line].row)
		l.Look()
	default:
		return false
	}
	return true
}

func (l *List) click(row, column int) {
	again := row == l.Selected()
	l.typing = false
	l.Select(row)
	if by := l.arrowAt(l.rows[row], column); by != 0 {
		l.rows[row].Stepper.Step(by)
	} else if again || l.OneClick {
		l.Choose()
	}
}
