package menu

import (
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/content"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// help has two parts: the keys in force on the screen that it was opened from,
// and the manual.
type help struct {
	*browser
	cat    *content.Catalog
	screen keys.Screen
	tab    int
	keys   *widget.Pane
}

const keysTab, manualTab = 0, 1

// Help opens the keys of a screen, with the manual one key away.
func (m *Menus) Help(cat *content.Catalog, screen keys.Screen) { m.Stack.Open(m.help(cat, screen)) }

// Manual opens the manual of rules and content.
func (m *Menus) Manual(cat *content.Catalog) {
	h := m.help(cat, keys.Exploring)
	h.showTab(manualTab)
	m.Stack.Open(h)
}

func (m *Menus) help(cat *content.Catalog, screen keys.Screen) *help {
	h := &help{browser: m.newBrowser("Help", 30), cat: cat, screen: screen, keys: widget.NewPane()}
	h.list.Searchable = true
	return h
}

func (h *help) showTab(tab int) {
	h.tab = tab
	if tab == keysTab || h.list.Rows() != nil {
		return
	}
	var rows []widget.Row
	section := ""
	for _, page := range describe.New(h.cat).Manual() {
		if page.Section != section {
			section = page.Section
			rows = append(rows, widget.Heading(section))
		}
		var all strings.Builder
		for _, line := range page.Lines {
			all.WriteString(line.String() + "\n")
		}
		rows = append(rows, widget.Row{
			Line: text.Of(text.Plain, page.Title), Search: all.String(),
			Detail: titled(page),
			Verb:   "read", Choose: func() { h.Stack.Read(english.Capital(page.Title), page.Lines) },
		})
	}
	h.list.Set(rows)
}

// TakeKey implements widget.KeyTaker.
func (h *help) TakeKey(ev *tcell.EventKey) bool { return h.tab == manualTab && h.browser.TakeKey(ev) }

// Bindings implements widget.Screen.
func (h *help) Bindings() []widget.Binding {
	if h.tab == manualTab {
		return h.list.Bindings(append(tabKeys("keys", func(int) { h.showTab(keysTab) }), bind(keys.Help, "", func() { h.showTab(keysTab) }))...)
	}
	return slices.Concat(tabKeys("manual", func(int) { h.showTab(manualTab) }), []widget.Binding{
		bind(keys.Search, "search the manual", func() { h.showTab(manualTab); h.list.Search() }),
		bind(keys.Help, "", func() { h.showTab(manualTab) }),
	}, h.keys.Bindings())
}

// Layout implements widget.Screen.
func (h *help) Layout(a widget.Area) tview.Primitive {
	names := []text.Line{text.Of(text.Plain, "Keys "+screenName(h.screen)), text.Of(text.Plain, "Manual")}
	header := tabs(inside(a), names, h.tab, h.showTab)
	if h.tab == manualTab {
		return h.layoutUnder(a, header)
	}
	return h.frame(a, header, widget.Fill(h.keys.View(a, h.keyTable(inside(a).W-2))))
}

// ActionHelp says what an action does, in a game's own words.
func (m *Menus) ActionHelp(cat *content.Catalog, a *keys.Action) string {
	if a == keys.Transmute {
		return cat.Rules.TouchName + " something, for " + cat.Rules.GoldName
	}
	return m.Stack.Help(a)
}

func screenName(screen keys.Screen) string {
	switch screen {
	case keys.Exploring:
		return "while exploring"
	case keys.Preparing:
		return "before a battle"
	case keys.Fighting:
		return "in battle"
	case keys.Deciding:
		return "at an event"
	case keys.Aiming:
		return "while looking or aiming"
	case keys.Watching:
		return "in a replay"
	}
	return "here"
}
