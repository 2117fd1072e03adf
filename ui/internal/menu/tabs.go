package menu

import (
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// tabKeys binds the keys that go to the next and previous tab.
func tabKeys(label string, step func(by int)) []widget.Binding {
	next, previous := func() { step(1) }, func() { step(-1) }
	return []widget.Binding{
		bind(keys.Next, label, next), bind(keys.Previous, "", previous),
		bind(keys.Right, "", next), bind(keys.Left, "", previous),
	}
}

// tabs is a row of names to click, with one of them marked. If they do not all fit,
// it shows those around that one.
func tabs(a widget.Area, names []text.Line, current int, choose func(int)) widget.Part {
	const narrowest = 12
	shown := min(len(names), a.W/narrowest)
	first := min(max(current-shown/2, 0), len(names)-shown)
	var buttons []widget.Part
	for i := first; i < first+shown; i++ {
		name := widget.Cut(names[i], a.W/shown-3)
		label := text.Of(text.Plain, " ").Join(name).Add(text.Plain, " ")
		if i == current {
			label = text.Of(text.Key, "[").Join(name).Add(text.Key, "]").Marked(text.Selected)
		}
		buttons = append(buttons, a.Button(label, func() { choose(i) }), widget.Fixed(1, nil))
	}
	return widget.Fixed(1, widget.Columns(buttons...))
}

func unitTabs(a widget.Area, units []play.Unit, current int, choose func(int)) widget.Part {
	return tabs(a, phrase.Each(units, func(u play.Unit) text.Line { return unitName(&u) }), current, choose)
}

func unitIndex(units []play.Unit, id play.ActorID) int {
	return slices.IndexFunc(units, func(u play.Unit) bool { return u.ID == id })
}
