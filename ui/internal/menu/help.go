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
	"gildfall/world"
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

// keyTable lays a screen's keys out in two columns.
func (h *help) keyTable(width int) []text.Line {
	const gap = 2
	bound, screen := h.Stack.Keys, h.screen
	column := (width - gap) / 2
	actions := keys.InGame(h.cat, screen)
	var blocks [][]text.Line
	if screen&keys.Deciding != 0 {
		blocks = append(blocks, hanging(bound.Label(keys.North)+" "+bound.Label(keys.South), "select a choice", 0, column),
			hanging(bound.Label(keys.East), "read all about it", 0, column), hanging(bound.Label(keys.GoAhead), "take it", 0, column))
	} else if slices.Contains(actions, keys.North) {
		blocks = append(blocks, compass(bound, column))
	}
	labels := 0
	actions = slices.DeleteFunc(actions, func(a *keys.Action) bool { return a.Dir != "" })
	for _, a := range actions {
		labels = min(max(labels, widget.Width(bound.Labels(a))+1), column/5+1)
	}
	for _, a := range actions {
		blocks = append(blocks, hanging(bound.Labels(a), h.ActionHelp(h.cat, a), labels, column))
	}
	if screen&(keys.Playing|keys.Aiming) != 0 {
		blocks = append(blocks, hanging("Click", "travel, target or choose; a right click looks", labels, column))
	}
	half := (len(slices.Concat(blocks...)) + 1) / 2
	var left []text.Line
	for ; len(left) < half; blocks = blocks[1:] {
		left = append(left, blocks[0]...)
	}
	for i, row := range slices.Concat(blocks...) {
		left[i] = widget.Pad(left[i], column+gap).Join(row)
	}
	return left
}

// hanging sets help beside its keys, with later rows indented to match.
func hanging(label, help string, indent, width int) []text.Line {
	indent = min(max(indent, widget.Width(label)+1), width/2)
	rows := widget.Wrap(text.Of(text.Plain, help), width-indent)
	for i := range rows {
		rows[i] = widget.Pad(text.Of(text.Key, label), indent).Join(rows[i])
		label = ""
	}
	return rows
}

// compass draws the keys that step, each in its direction, and lists those that run.
func compass(bound *keys.Map, width int) []text.Line {
	const cell = 11
	labels := map[world.Point]string{}
	var runs []string
	for _, a := range keys.All() {
		step, moves := a.Dir.Step()
		switch {
		case moves && a.Runs:
			runs = append(runs, shortest(bound, a))
		case moves:
			labels[step] = bound.Labels(a)
		}
	}
	var rows []text.Line
	for y := -1; y <= 1; y++ {
		var row text.Line
		for x := -1; x <= 1; x++ {
			named := text.Of(text.Key, labels[world.Point{X: x, Y: y}])
			if x == 0 && y == 0 {
				named = text.Of(text.Plain, "  Move")
			}
			row = row.Join(widget.Pad(named, min(cell, width/3)))
		}
		rows = append(rows, row)
	}
	run := text.Of(text.Plain, "Run: ").Add(text.Key, strings.Join(runs, " "))
	if bound.Labels(keys.RunNorth) == keys.Defaults().Labels(keys.RunNorth) {
		run = run.Add(text.Plain, ", ").Add(text.Key, "Shift").Add(text.Plain, "-arrows")
	}
	return append(append(rows, widget.Wrap(run, width)...), nil)
}

func shortest(bound *keys.Map, a *keys.Action) string {
	best := bound.Label(a)
	for _, key := range bound.Keys(a) {
		if len(key.String()) < len(best) {
			best = key.String()
		}
	}
	return best
}
