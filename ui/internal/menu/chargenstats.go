package menu

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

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
