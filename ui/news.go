package ui

import (
	"cmp"
	"errors"
	"slices"

	"github.com/gdamore/tcell/v2"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// takeNews shows what the store has to tell: a file that was moved or damaged, or a
// missing score that has now been written.
func (a *app) takeNews() {
	notices := a.menus.Store.TakeNotices()
	a.unread = append(a.unread, notices...)
	a.showNotices(notices)
}

// showNotices opens a page that only backing out closes, since it may come up
// while any other key is being pressed.
func (a *app) showNotices(notices []string) {
	if len(notices) == 0 {
		return
	}
	var lines []text.Line
	for _, notice := range notices {
		lines = append(lines, nil, text.Of(text.Warning, notice))
	}
	dismiss := func() {
		a.stack.Pop()
		a.unread = slices.DeleteFunc(a.unread, func(notice string) bool { return slices.Contains(notices, notice) })
	}
	a.stack.Read("About your saved games", lines[1:],
		widget.Binding{Action: keys.Choose, Do: func() {}}, widget.Binding{Action: keys.Back, Label: "close", Do: dismiss})
}

// drawTrouble covers the top row of every screen while the disk refuses.
func (a *app) drawTrouble(screen tcell.Screen) {
	err := a.menus.Store.Trouble()
	if err == nil && a.run != nil {
		err = a.run.Trouble()
	}
	if err != nil {
		row := widget.NewCanvas(screen, a.stack.Theme).Row(0).Highlight()
		row.Line(1, 0, text.Of(text.Bad, "Not saving: "+cmp.Or(errors.Unwrap(err), err).Error()))
	}
}
