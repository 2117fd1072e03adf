package menu

import (
	"fmt"
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

func (g *chargen) classRow(choice play.ClassChoice) widget.Row {
	class := g.run.Catalog().Classes.Get(choice.Class)
	mark, note := g.Stack.Theme.Symbols.NoPip, text.Of(text.Faint, class.Role)
	if choice.Class == g.draft().Class {
		mark = g.Stack.Theme.Symbols.Pip
	}
	var unmet []string
	for _, s := range choice.Unmet {
		unmet = append(unmet, fmt.Sprintf("%s %d", g.statName(s.Stat), s.Value))
	}
	if len(unmet) > 0 {
		note = text.Of(text.Warning, "needs "+unmet[0])
	}
	if len(unmet) > 1 { // the row has room for one, and the description names them all
		note = note.Add(text.Warning, "…")
	}
	return widget.Row{
		Line: text.Line{{Text: mark + " ", Tone: text.Gold}, {Text: class.Name, Color: class.Color}}, Note: note,
		Describe: func() []text.Line {
			lines := append([]text.Line{text.Of(text.Heading, class.Name)}, g.describeClass(class)...)
			if len(unmet) > 0 {
				lines = slices.Insert(lines, 1, text.Of(text.Warning, "Needs "+strings.Join(unmet, " and ")+". ").
					Add(text.Key, g.Stack.Keys.Label(keys.Fill)).Add(text.Warning, " moves the points for you."))
			}
			return lines
		},
		Bindings: []widget.Binding{bind(keys.Fill, "fill in as "+class.Name, func() { g.fill(class.ID) })},
		Verb:     "take",
		Choose: func() {
			if g.change(play.Command{Do: play.SelectClass, Class: class.ID}) && g.draft().Pool == 0 {
				g.list.Select(g.looks)
			}
		},
	}
}

// describeClass gets the bonuses and the gear into a small pane: it names the gear
// before describing it, and keeps the flavour for last.
func (g *chargen) describeClass(class *content.Class) []text.Line {
	lines := g.describer().Describe("class", class.ID).Lines
	var flavor []text.Line
	if class.Flavor != "" && len(lines) > 0 {
		flavor, lines = []text.Line{lines[0]}, lines[1:]
	}
	var gear []text.Line
	list := func(label string, items []*content.Item) {
		names := make([]string, len(items))
		for i, item := range items {
			names[i] = item.Name
		}
		if len(names) > 0 {
			gear = append(gear, text.Of(text.Strong, label).Add(text.Plain, ": ").Add(text.Thing, strings.Join(names, ", ")).Add(text.Plain, "."))
		}
	}
	list("Gear", slices.Concat(class.Equip, class.Carry))
	list("Knows", class.Know)
	gap := slices.IndexFunc(append(slices.Clip(lines), nil), func(l text.Line) bool { return len(l) == 0 })
	return slices.Concat(lines[:gap], gear, flavor, lines[gap:])
}
