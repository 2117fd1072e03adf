package mapscreen

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/whom"
	"gildfall/ui/internal/widget"
)

// chooseAlly asks by name, if it matters, since outside battle the heroes share one
// cell. The list is in the party's order, with the cursor on the first of the targets.
func chooseAlly(s *Screen, a ability, targets []*play.Unit) {
	command := a.on
	if a.aim == content.AtSelf {
		command = a.by
	}
	if c, settled := whom.Settled(s.game(), phrase.Each(targets, command)); settled {
		s.try(c, nil)
		return
	}
	inOrder := slices.SortedFunc(slices.Values(targets), func(a, b *play.Unit) int { return int(a.ID - b.ID) })
	rows := phrase.Each(inOrder, func(u *play.Unit) widget.Row {
		c := command(u)
		return commandRow(s, heroRow(s, u, s.prompts().forecast(c, s.game().Preview(c))), c)
	})
	choosing{title: english.Capital(a.name) + ": on whom?", rows: rows, selected: slices.Index(inOrder, targets[0])}.open(s)
}

// heroRow offers a hero, with how they are.
func heroRow(s *Screen, u *play.Unit, detail []text.Line) widget.Row {
	return widget.Row{Line: text.Of(text.Hero, u.Name), Note: s.prompts().vitals(u), Detail: detail}
}
