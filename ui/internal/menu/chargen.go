package menu

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/tview"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// chargen is the screen on which one hero is made. Points and the class are
// commands; the name and looks stay here until the hero is finished.
//
// It is a list and not a tview.Form, which has no field that steps a number, no
// headings, and no selected row to describe beside it.
type chargen struct {
	runBrowser
	party      *party
	name       string
	appearance []string
	// The first row of each part.
	classes, looks int
}

func (p *party) openChargen() {
	draft := p.run.View().Draft
	g := &chargen{runBrowser: p.browseRun(p.run, "", 0), party: p, name: draft.Name, appearance: slices.Clone(draft.Appearance)}
	g.refresh()
	p.Stack.Open(g)
}

func (g *chargen) draft() *play.Draft { return g.run.View().Draft }

func (g *chargen) refresh() {
	draft := g.draft()
	g.title = "A new hero: " + plural.Count(draft.Pool, "point") + " to spend"
	rows := phrase.Each(draft.Attributes, g.attributeRow)
	rows = append(rows, widget.Heading("Class"))
	g.classes = len(rows)
	rows = append(rows, phrase.Each(draft.Classes, g.classRow)...)
	rows = append(rows, widget.Heading("Name and looks"))
	g.looks = len(rows)
	rows = append(rows, g.nameRow())
	for i := range g.appearance {
		rows = append(rows, g.featureRow(i))
	}
	g.list.Set(append(rows, widget.Row{
		Line: text.Of(text.Gold, "Join the party"), Describe: g.summary, Verb: "join", Choose: g.finish,
	}))
}

// change gives a command whose result the screen shows by itself.
func (g *chargen) change(c play.Command) bool {
	ok := g.do(c)
	if ok {
		g.list.Notice = nil
		g.refresh()
	}
	return ok
}

func (g *chargen) attributeRow(a play.Attribute) widget.Row {
	allocate := func(by int) { g.change(play.Command{Do: play.AllocatePoints, Stat: a.Stat, Points: by}) }
	rolled, dice := 0, make([]string, len(a.Dice))
	for i, die := range a.Dice {
		rolled, dice[i] = rolled+die, strconv.Itoa(die)
	}
	sum, rules := strings.Join(dice, "+"), &g.run.Catalog().Rules
	row := widget.Row{
		Line:    widget.Pad(text.Of(text.Plain, english.Capital(g.statName(a.Stat))), 13).Join(widget.Pad(text.Of(text.Faint, sum), 8)),
		Stepper: &widget.Stepper{Value: fmt.Sprintf("%2d", a.Value), Width: 2, Step: allocate},
		Detail: append(g.describeAttribute(a.Stat), nil,
			text.Of(text.Plain, "Rolled "+sum+" = ").Addf(text.Strong, "%d", rolled).
				Addf(text.Plain, ". Points can be moved to and from the pool, between %d and %d.", rules.StatMin, rules.StatMax)),
		Bindings: stepKeys("", allocate),
		Choose:   func() { g.list.Select(g.classes) },
	}
	if final := g.final(a); final != a.Value {
		row.Note = text.Of(changeTone(a.Value, final), "→ "+strconv.Itoa(final))
	}
	return row
}

func (g *chargen) describeAttribute(id string) []text.Line {
	stat := g.run.Catalog().Stats.Get(id)
	lines := []text.Line{text.Of(text.Heading, english.Capital(stat.Name)), text.Of(text.Plain, stat.Flavor)}
	var favouring []string
	for _, class := range g.run.Catalog().Classes.All() {
		if slices.Contains(class.Favours[:min(len(class.Favours), 2)], stat) {
			favouring = append(favouring, class.Name)
		}
	}
	if len(favouring) > 0 {
		lines = append(lines, text.Of(text.Faint, "Matters most to: "+strings.Join(favouring, ", ")+"."))
	}
	return lines
}

// final is an attribute with the class and its gear.
func (g *chargen) final(a play.Attribute) int {
	for _, s := range g.draft().Derived {
		if s.Stat == a.Stat {
			return s.Final
		}
	}
	return a.Value
}

func changeTone(before, after int) text.Tone {
	switch {
	case after > before:
		return text.Good
	case after < before:
		return text.Bad
	}
	return text.Strong
}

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

// stepperRow is a label, and a value that takes the rest of the row.
func stepperRow(label, value, verb string, step func(by int)) widget.Row {
	const labelWidth = 8
	return widget.Row{
		Line:     widget.Pad(text.Of(text.Plain, english.Capital(label)), labelWidth).Add(text.Plain, " "),
		Stepper:  &widget.Stepper{Value: value, Step: step},
		Bindings: stepKeys(verb, step),
	}
}

func (g *chargen) nameRow() widget.Row {
	rules := &g.run.Catalog().Rules
	suggest := func(by int) {
		g.name = rules.Names[wrapIndex(slices.Index(rules.Names, g.name), by, len(rules.Names))]
		g.refresh()
	}
	row := stepperRow("name", g.name, "suggest", suggest)
	row.Describe, row.Verb = g.summary, "type a name"
	row.Choose = func() { g.Stack.Ask("The hero's name", g.name, rules.NameLength, g.rename) }
	return row
}

func (g *chargen) rename(name string) error {
	name = strings.TrimSpace(name)
	if name == "" {
		return &play.Refusal{Reason: "A hero needs a name."}
	}
	g.name = name
	g.refresh()
	g.list.Select(g.looks + 1)
	return nil
}

func (g *chargen) featureRow(i int) widget.Row {
	feature := g.run.Catalog().Rules.Appearance[i]
	change := func(by int) {
		g.appearance[i] = feature.Options[wrapIndex(slices.Index(feature.Options, g.appearance[i]), by, len(feature.Options))]
		g.refresh()
	}
	row := stepperRow(feature.Name, g.appearance[i], "change", change)
	row.Describe, row.Verb = g.summary, "next"
	row.Choose = func() { g.list.Select(g.list.Selected() + 1) }
	return row
}

func (g *chargen) finalize() play.Command {
	return play.Command{Do: play.Finalize, Name: g.name, Appearance: slices.Clone(g.appearance)}
}

// summary is the hero so far, and what still keeps them out of the party.
func (g *chargen) summary() []text.Line {
	title, state := g.name, text.Of(text.Good, "Ready to join the party.")
	var class []text.Line
	if id := g.draft().Class; id != "" {
		title, class = title+theClass(g.run.Catalog(), id), g.describeClass(g.run.Catalog().Classes.Get(id))
	}
	if refusal := g.run.Check(g.finalize()); refusal != nil {
		state = errorLine(refusal)
	}
	return append([]text.Line{text.Of(text.Heading, title), state, nil}, class...)
}

// fill does all that is left but the last step, so the result can be looked over.
func (g *chargen) fill(class string) {
	for _, c := range g.run.Suggest(class) {
		if c.Do != play.Finalize && !g.change(c) {
			return
		}
	}
	g.list.Select(len(g.list.Rows()) - 1)
}

func (g *chargen) finish() {
	if g.do(g.finalize()) {
		g.close()
		g.party.addToRoster()
	}
}

func (g *chargen) close() {
	g.Stack.Close(g)
	g.party.refresh()
}

// Bindings implements widget.Screen.
func (g *chargen) Bindings() []widget.Binding {
	parts := []int{0, g.classes, g.looks, len(g.list.Rows()) - 1}
	jump := func(by int) {
		at, exact := slices.BinarySearch(parts, g.list.Selected())
		if !exact {
			at--
		}
		g.list.Select(parts[wrapIndex(at, by, len(parts))])
	}
	cancel := func() {
		if g.do(play.Command{Do: play.Cancel}) {
			g.close()
		}
	}
	return g.list.Bindings(bind(keys.Fill, "fill in the rest", func() { g.fill("") }), bind(keys.Next, "next part", func() { jump(1) }),
		bind(keys.Previous, "", func() { jump(-1) }), bind(keys.Back, "back", cancel))
}

// Layout implements widget.Screen.
func (g *chargen) Layout(a widget.Area) tview.Primitive {
	listWidth := 35 + min(max(a.W-80, 0)/8, 6)
	right := inside(a)
	right.W -= listWidth + widget.DividerWidth
	about := widget.Rows(g.derivedStats(right), a.Rule(), widget.Fill(g.list.DetailView(a)), g.noticePart(right))
	return g.frame(a, widget.Fill(a.Split(listWidth, g.list.View(a), about)))
}

// derivedStats shows in columns what follows from the attributes.
func (g *chargen) derivedStats(a widget.Area) widget.Part {
	const narrowest = 18
	draft := g.draft()
	derived := slices.DeleteFunc(slices.Clone(draft.Derived), func(s play.Stat) bool {
		// Resistances and the like come from the class, whose description has room for their names.
		return strings.Contains(s.Stat, ".") || naming.IsHidden(g.run.Catalog(), s.Stat) ||
			slices.ContainsFunc(draft.Attributes, func(a play.Attribute) bool { return a.Stat == s.Stat })
	})
	columns := min(max(a.W/narrowest, 1), 3)
	rows, width := make([]text.Line, (len(derived)+columns-1)/columns), (a.W+2)/columns
	for i, s := range derived {
		name := text.Of(text.Plain, english.Capital(g.statName(s.Stat)))
		value := text.Of(changeTone(s.Base, s.Final), strconv.Itoa(s.Final))
		rows[i%len(rows)] = rows[i%len(rows)].Join(widget.Pad(widget.Spread(name, value, min(width-2, 22)), width))
	}
	return widget.Fixed(len(rows), a.Label(rows...))
}
