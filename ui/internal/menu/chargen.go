package menu

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/ui/internal/words"
)

// chargen is the screen on which one hero is made. Points and the class are
// commands; the name and looks stay here until the hero is finished.
type chargen struct {
	playing
	party      *party
	name       string
	appearance []string
	// The first row of each part.
	classes, looks int
}

func (p *party) openChargen() {
	draft := p.run.View().Draft
	g := &chargen{playing: p.about(p.run, ""), party: p, name: draft.Name, appearance: slices.Clone(draft.Appearance)}
	g.refresh()
	p.Stack.Open(g)
}

func (g *chargen) draft() *play.Draft { return g.run.View().Draft }

func (g *chargen) refresh() {
	draft := g.draft()
	g.title = "A new hero: " + words.Count(draft.Pool, "point") + " to spend"
	var entries []entry
	for row, a := range draft.Attributes {
		entries = append(entries, g.attributeEntry(row, a))
	}
	entries = append(entries, heading("Class"))
	g.classes = len(entries)
	for _, choice := range draft.Classes {
		entries = append(entries, g.classEntry(choice))
	}
	entries = append(entries, heading("Name and looks"))
	g.looks = len(entries)
	entries = append(entries, g.nameEntry())
	for i := range g.appearance {
		entries = append(entries, g.featureEntry(i))
	}
	g.set(append(entries, entry{
		Row: widget.Row{Line: text.Of(text.Gold, "Join the party")}, describe: g.summary, verb: "join", choose: g.finish,
	}))
}

// quietly gives a command whose result the screen shows by itself.
func (g *chargen) quietly(c play.Command) bool {
	_, ok := g.do(c)
	if ok {
		g.notice = nil
		g.refresh()
	}
	return ok
}

func (g *chargen) attributeEntry(row int, a play.Attribute) entry {
	allocate := func(by int) {
		g.list.Select(row)
		g.quietly(play.Command{Do: play.AllocatePoints, Stat: a.Stat, Points: by})
	}
	rolled, dice := 0, make([]string, len(a.Dice))
	for i, die := range a.Dice {
		rolled, dice[i] = rolled+die, strconv.Itoa(die)
	}
	sum := strings.Join(dice, "+")
	return entry{
		Row: widget.Row{
			Line: widget.Pad(text.Of(text.Plain, words.Capital(g.words().StatName(a.Stat))), 13).Join(widget.Cut(text.Of(text.Faint, sum), 7)),
			Paint: func(c widget.Canvas) {
				paintStepper(c, 21, fmt.Sprintf("%2d", a.Value), 2, allocate)
				if final := g.final(a); final != a.Value {
					c.Right(0, text.Of(changeTone(a.Value, final), "→ "+strconv.Itoa(final)))
				}
			},
		},
		describe: func() []text.Line {
			rules := &g.run.Catalog().Rules
			return append(g.describeAttribute(a.Stat), nil,
				text.Of(text.Plain, "Rolled "+sum+" = ").Addf(text.Strong, "%d", rolled).
					Addf(text.Plain, ". Points can be moved to and from the pool, between %d and %d.", rules.StatMin, rules.StatMax))
		},
		bindings: steps("", allocate),
		choose:   func() { g.list.Select(g.classes) },
	}
}

func (g *chargen) describeAttribute(id string) []text.Line {
	stat := g.run.Catalog().Stats.Get(id)
	lines := []text.Line{text.Of(text.Heading, words.Capital(stat.Name)), text.Of(text.Plain, stat.Flavor)}
	var keen []string
	for _, class := range g.run.Catalog().Classes.All() {
		if slices.Contains(class.Favours[:min(len(class.Favours), 2)], stat) {
			keen = append(keen, class.Name)
		}
	}
	if len(keen) > 0 {
		lines = append(lines, text.Of(text.Faint, "Matters most to: "+strings.Join(keen, ", ")+"."))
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

func (g *chargen) classEntry(choice play.ClassChoice) entry {
	class := g.run.Catalog().Classes.Get(choice.Class)
	mark, note := g.Stack.Theme.Symbols.NoPip, text.Of(text.Faint, class.Role)
	if choice.Class == g.draft().Class {
		mark = g.Stack.Theme.Symbols.Pip
	}
	var long []string
	for _, s := range choice.Unmet {
		long = append(long, fmt.Sprintf("%s %d", g.words().StatName(s.Stat), s.Value))
	}
	if len(long) > 0 {
		note = text.Of(text.Warning, "needs "+long[0])
	}
	if len(long) > 1 { // the row has room for one, and the description names them all
		note = note.Add(text.Warning, "…")
	}
	return entry{
		Row: widget.Row{Line: text.Line{{Text: mark + " ", Tone: text.Gold}, {Text: class.Name, Color: class.Color}}, Note: note},
		describe: func() []text.Line {
			lines := append([]text.Line{text.Of(text.Heading, class.Name)}, g.describeClass(class)...)
			if len(long) > 0 {
				lines = slices.Insert(lines, 1, text.Of(text.Warning, "Needs "+strings.Join(long, " and ")+". ").
					Add(text.Key, g.Stack.Keys.Label(keys.Fill)).Add(text.Warning, " moves the points for you."))
			}
			return lines
		},
		bindings: []widget.Binding{bind(keys.Fill, "fill in as "+class.Name, func() { g.fill(class.ID) })},
		verb:     "take",
		choose: func() {
			if g.quietly(play.Command{Do: play.SelectClass, Class: class.ID}) && g.draft().Pool == 0 {
				g.list.Select(g.looks)
			}
		},
	}
}

// describeClass gets the bonuses and the gear into a small pane: it names the gear
// before describing it, and keeps the flavour for last.
func (g *chargen) describeClass(class *content.Class) []text.Line {
	lines := g.words().Describe("class", class.ID).Lines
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

const labelWidth = 9

func label(name string) text.Line {
	return widget.Pad(text.Of(text.Plain, words.Capital(name)), labelWidth-1)
}

func (g *chargen) nameEntry() entry {
	rules := &g.run.Catalog().Rules
	suggest := func(by int) {
		g.name = rules.Names[turn(slices.Index(rules.Names, g.name), by, len(rules.Names))]
		g.list.Select(g.looks)
	}
	return entry{
		Row:      widget.Row{Line: label("name"), Paint: func(c widget.Canvas) { paintStepper(c, labelWidth, g.name, c.W, suggest) }},
		describe: g.summary, bindings: steps("suggest", suggest), verb: "type a name",
		choose: func() { g.Stack.Ask("The hero's name", g.name, rules.NameLength, g.rename) },
	}
}

func (g *chargen) rename(name string) error {
	if name = strings.TrimSpace(name); name == "" {
		return &play.Refusal{Reason: "A hero needs a name."}
	}
	g.name = name
	g.list.Select(g.looks + 1)
	return nil
}

func (g *chargen) featureEntry(i int) entry {
	feature := g.run.Catalog().Rules.Appearance[i]
	row := g.looks + 1 + i
	change := func(by int) {
		g.appearance[i] = feature.Options[turn(slices.Index(feature.Options, g.appearance[i]), by, len(feature.Options))]
		g.list.Select(row)
	}
	return entry{
		Row: widget.Row{
			Line:  label(feature.Name),
			Paint: func(c widget.Canvas) { paintStepper(c, labelWidth, g.appearance[i], c.W, change) },
		},
		describe: g.summary, bindings: steps("change", change),
		verb: "next", choose: func() { g.list.Select(row + 1) },
	}
}

func (g *chargen) finalize() play.Command {
	return play.Command{Do: play.Finalize, Name: g.name, Appearance: slices.Clone(g.appearance)}
}

// summary is the hero so far, and what still keeps them out of the party.
func (g *chargen) summary() []text.Line {
	title, state := g.name, text.Of(text.Good, "Ready to join the party.")
	var class []text.Line
	if id := g.draft().Class; id != "" {
		title, class = title+" the "+className(g.run.Catalog(), id), g.describeClass(g.run.Catalog().Classes.Get(id))
	}
	if refusal := g.run.Check(g.finalize()); refusal != nil {
		state = errorLine(refusal)
	}
	return append([]text.Line{text.Of(text.Heading, title), state, nil}, class...)
}

// fill does all that is left but the last step, so the result can be looked over.
func (g *chargen) fill(class string) {
	for _, c := range g.run.Suggest(class) {
		if c.Do != play.Finalize && !g.quietly(c) {
			return
		}
	}
	g.list.Select(len(g.entries) - 1)
}

func (g *chargen) finish() {
	if events, ok := g.do(g.finalize()); ok {
		g.close()
		g.party.remember(events)
	}
}

func (g *chargen) close() {
	g.Stack.Close(g)
	g.party.refresh()
}

// Bindings implements widget.Screen.
func (g *chargen) Bindings() []widget.Binding {
	parts := []int{0, g.classes, g.looks, len(g.entries) - 1}
	jump := func(by int) {
		at, exact := slices.BinarySearch(parts, g.list.Selected())
		if !exact {
			at--
		}
		g.list.Select(parts[turn(at, by, len(parts))])
	}
	cancel := func() {
		if _, ok := g.do(play.Command{Do: play.Cancel}); ok {
			g.close()
		}
	}
	return g.with(bind(keys.Fill, "fill in the rest", func() { g.fill("") }), bind(keys.Next, "next part", func() { jump(1) }),
		bind(keys.Previous, "", func() { jump(-1) }), bind(keys.Back, "back", cancel))
}

// Paint implements widget.Screen.
func (g *chargen) Paint(c widget.Canvas) {
	const listWidth = 35
	left, right := g.frame(c).Columns(listWidth + min(max(c.W-80, 0)/8, 6))
	g.list.Paint(left)
	y := g.paintDerived(right)
	right.Rule(y, "")
	g.list.Detail.Paint(g.paintNotice(right.Below(y+1)), g.detail())
}

// paintDerived shows what follows from the attributes, and returns the rows it took.
func (g *chargen) paintDerived(c widget.Canvas) int {
	const narrowest = 18
	draft := g.draft()
	derived := slices.DeleteFunc(slices.Clone(draft.Derived), func(s play.Stat) bool {
		// Resistances and the like come from the class, whose description has room for their names.
		return strings.Contains(s.Stat, ".") || slices.ContainsFunc(draft.Attributes, func(a play.Attribute) bool { return a.Stat == s.Stat })
	})
	columns := min(max(c.W/narrowest, 1), 3)
	rows, width := (len(derived)+columns-1)/columns, (c.W+2)/columns
	for i, s := range derived {
		cell := c.Sub(i/rows*width, i%rows, min(width-2, 22), 1)
		end := cell.Right(0, text.Of(changeTone(s.Base, s.Final), strconv.Itoa(s.Final)))
		cell.Sub(0, 0, end-1, 1).Line(0, 0, text.Of(text.Plain, words.Capital(g.words().StatName(s.Stat))))
	}
	return rows
}
