package menu

import (
	"fmt"
	"slices"

	"github.com/rivo/tview"

	"gildfall/content"
	"gildfall/internal/plural"
	"gildfall/saves"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/memorial"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// chronicle is the screen of what has been met, earned and lost over all runs.
type chronicle struct {
	*browser
	parts   []chroniclePart
	current int
}

// chroniclePart is one tab.
type chroniclePart struct {
	name, count string
	rows        []widget.Row
	empty       string
}

func (m *Menus) openChronicle() {
	c := &chronicle{browser: m.newBrowser("The chronicle", 38)}
	cat := m.Catalog
	known, err := m.Store.Chronicle(cat)
	if err != nil {
		c.fail(err)
	}
	var foes, relics []*content.Def
	for _, monster := range cat.Monsters.All() {
		// A monster that gives no experience is likely to be an ally, which is never met as a foe.
		if monster.XP > 0 || monster.Boss || slices.Contains(known.Foes, monster.ID) {
			foes = append(foes, &monster.Def)
		}
	}
	for _, item := range cat.Items.All() {
		if slices.Contains(item.Traits, "relic") {
			relics = append(relics, &item.Def)
		}
	}
	c.addFeats(known.Feats)
	c.addMet("Foes", "monster", foes, known.Foes)
	c.addMet("Relics", "item", relics, known.Relics)
	c.addMet("Events", "event", phrase.Each(cat.Events.All(), func(e *content.Event) *content.Def { return &e.Def }), known.Events)
	c.addMet("Endings", "ending", phrase.Each(cat.Endings.All(), func(e *content.Ending) *content.Def { return &e.Def }), known.Endings)
	c.addLost(known.Lost)
	c.list.Searchable = true
	c.show(0)
	m.Stack.Open(c)
}

func (c *chronicle) row(kind string, def *content.Def) widget.Row {
	return widget.Row{
		Line:     text.Of(text.Plain, english.Capital(def.Name)),
		Describe: func() []text.Line { return titled(describe.New(c.Catalog).Describe(kind, def.ID)) },
	}
}

// addFeats lists every feat, earned or not.
func (c *chronicle) addFeats(earned []string) {
	var done, toDo []widget.Row
	for _, feat := range c.Catalog.Feats.All() {
		row := c.row("feat", &feat.Def)
		row.Search = feat.Text
		if slices.Contains(earned, feat.ID) {
			row.Note = text.Of(text.Good, "earned")
			done = append(done, row)
		} else {
			row.Line = text.Of(text.Faint, row.Line.String())
			toDo = append(toDo, row)
		}
	}
	if all := slices.Concat(done, toDo); len(all) > 0 {
		c.parts = append(c.parts, chroniclePart{name: "Feats", count: fmt.Sprintf("%d/%d", len(done), len(all)), rows: all})
	}
}

// addMet lists the definitions that have been met, and only counts the rest.
func (c *chronicle) addMet(name, kind string, all []*content.Def, met []string) {
	if len(all) == 0 {
		return
	}
	var rows []widget.Row
	for _, def := range all {
		if slices.Contains(met, def.ID) {
			rows = append(rows, c.row(kind, def))
		}
	}
	count := fmt.Sprintf("%d/%d", len(rows), len(all))
	if unmet := len(all) - len(rows); unmet > 0 {
		rows = append(rows, widget.Row{
			Line:   text.Of(text.Faint, fmt.Sprintf("%d not yet met", unmet)),
			Detail: []text.Line{text.Of(text.Faint, "What a party meets is entered here when its run ends or is deleted.")},
		})
	}
	c.parts = append(c.parts, chroniclePart{name: name, count: count, rows: rows})
}

// addLost lists the heroes, the latest first.
func (c *chronicle) addLost(heroes []saves.LostHero) {
	var rows []widget.Row
	for _, hero := range slices.Backward(heroes) {
		rows = append(rows, widget.Row{
			Line: text.Of(text.Hero, hero.Name), Note: text.Of(text.Faint, fmt.Sprintf("floor %d", hero.Depth)),
			Describe: func() []text.Line {
				return []text.Line{
					text.Of(text.Heading, hero.Name+theClass(c.Catalog, hero.Class)), memorial.Inscription(c.Catalog, hero), nil,
					text.Of(text.Faint, "The last "+plural.Count(memorial.MostOnAFloor, "hero")+" lost on a floor stand there as statues."),
				}
			},
		})
	}
	c.parts = append(c.parts, chroniclePart{name: "Lost", count: fmt.Sprint(len(heroes)), rows: rows, empty: "Nobody has been lost yet."})
}

func (c *chronicle) show(part int) {
	c.current = part
	c.list.Empty = c.parts[part].empty
	c.list.Set(c.parts[part].rows)
	c.list.Select(0)
}

// Bindings implements widget.Screen.
func (c *chronicle) Bindings() []widget.Binding {
	return c.list.Bindings(tabKeys("next part", func(by int) { c.show(wrapIndex(c.current, by, len(c.parts))) })...)
}

// Layout implements widget.Screen.
func (c *chronicle) Layout(a widget.Area) tview.Primitive {
	in := inside(a)
	var names []text.Line
	var counts text.Line
	for _, part := range c.parts {
		// Each count stands under its tab, and both are as wide as the wider.
		width := max(len(part.name), len(part.count))
		names = append(names, widget.Pad(text.Of(text.Plain, part.name), width))
		counts = counts.Join(widget.Pad(text.Of(text.Strong, " "+part.count), width+3))
	}
	return c.layoutUnder(a, tabs(in, names, c.current, c.show), widget.Fixed(1, in.Label(counts)), in.Rule())
}
