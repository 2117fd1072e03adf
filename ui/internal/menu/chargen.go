package menu

import (
	"slices"
	"strings"

	"github.com/rivo/tview"

	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/keys"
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
