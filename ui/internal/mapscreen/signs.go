package mapscreen

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/internal/plural"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// signAt is the sign of the stairs at a cell, or nil if they have none to read.
func signAt(v *play.View, p world.Point) *play.Sign {
	if i := slices.IndexFunc(v.Signs, func(sign play.Sign) bool { return sign.At == p && sign.Way != "" }); i >= 0 {
		return &v.Signs[i]
	}
	return nil
}

// goDown shows the signs, unless the party stands on the stairs that the player chose from them.
func goDown(s *Screen) {
	v := s.view()
	here := signAt(v, v.Party)
	switch {
	case !slices.ContainsFunc(v.Signs, func(sign play.Sign) bool { return sign.Way != "" }):
		takeStairs(s, content.Down, play.Descend, keys.Descend)
	case here != nil && *here == s.state.stairsChosen:
		s.do(play.Command{Do: play.Descend})
	default:
		listSigns(s)
	}
}

// listSigns shows every sign that has been seen, whole, so that they can be compared.
func listSigns(s *Screen) {
	v, list := s.view(), choosing{title: "Which way down?"}
	detail := []text.Line{text.Of(text.Plain, "Taking one way closes the other.")}
	if _, more := s.router.Explore(v); more && len(v.Signs) == 1 {
		detail[0] = detail[0].Add(text.Warning, " Only one has been found.")
	}
	if v.Sealed {
		detail = append(detail, text.Of(text.Warning, "The way down stays shut while this floor's master lives."))
	}
	free := freeLetters(s.stack.Keys)
	for i, sign := range v.Signs {
		lines := s.state.describer().Sign(v, sign)
		row := widget.Row{Line: lines[0], Detail: detail, Letter: free[i%len(free)], Choose: func() { takeWay(s, sign) }}
		if sign.At == v.Party {
			list.selected = len(list.rows)
		}
		list.rows = append(list.rows, withDistance(s, row, sign.At))
		for _, line := range lines[1:] {
			list.rows = append(list.rows, widget.Row{Line: text.Of(text.Plain, "      ").Join(line), Heading: true, Unruled: true})
		}
	}
	list.open(s)
}

// withDistance notes on a row how far away a cell is.
func withDistance(s *Screen, row widget.Row, at world.Point) widget.Row {
	switch way, found := s.router.Travel(s.view(), at); {
	case !found:
		return refusedRow(row, "no way known", noWayKnown)
	case len(way.Steps) == 0 && way.Goal == route.Cell:
		row.Note = text.Of(text.Faint, "here")
	case way.Watch != nil:
		row.Note = text.Of(text.Warning, "guarded, ").Add(text.Faint, plural.Count(len(way.Steps), "step"))
	default:
		row.Note = text.Of(text.Faint, plural.Count(len(way.Steps), "step"))
	}
	return row
}

// takeWay walks to the stairs of a sign, and asks there. If they are underfoot and
// nothing would be left behind, choosing them was answer enough.
func takeWay(s *Screen, sign play.Sign) {
	c, walks := play.Command{Do: play.Descend}, s.view().Party != sign.At
	arrive := func() bool {
		loot := lootLeft(s.view(), s.game().Catalog())
		if s.game().Check(c) != nil || loot == nil && !walks {
			s.do(c)
			return false
		}
		s.state.stairsChosen = sign
		question := phrase.Sentence(s.state.describer().Sign(s.view(), sign)[0])
		if loot != nil {
			question = phrase.Join(" ", question, leftBehind(s, loot))
		}
		s.ask(question, "go down", func() { s.do(c) })
		return false
	}
	plan := func(v *play.View) (route.Route, bool) { return s.router.Travel(v, sign.At) }
	walker{s}.follow(plan, arrive, func() { s.refuse(noWayKnown) })
}
