package mapscreen

import (
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/whom"
	"gildfall/ui/internal/widget"
)

const touchLetter = 't'

// useFurniture lists what can be done with a piece beside the party, under what
// it does. The hero whom it would help most is selected. A trader goes straight to its offers.
func useFurniture(s *Screen, f *play.Furniture) {
	v, page := s.view(), s.state.describer().Describe("furniture", f.Def)
	dir := v.Party.DirTo(f.At)
	if f.Trades && !f.Usable {
		s.menus.Offers(s.menuRun(), f.At)
		return
	}
	list := choosing{title: english.Capital(page.Title), passing: true}
	if f.Usable {
		list.rows, list.selected = userRows(s, f, page.Lines)
	}
	if f.Trades {
		offers := func() { s.menus.Offers(s.menuRun(), f.At) }
		list.rows = append(list.rows, widget.Row{Line: text.Of(text.Plain, "See what it offers"), Detail: page.Lines, Choose: offers})
	}
	if touches := touchesToward(s.game(), dir); len(touches) > 0 {
		touch := touchRow(s, touches, page.Lines)
		if len(list.rows) == 0 { // so that Enter does not transmute it
			list.rows = append(list.rows, widget.Row{Line: text.Of(text.Plain, "Leave it"), Detail: touch.Detail, Choose: func() {}})
		}
		list.rows = append(list.rows, touch)
	}
	if len(list.rows) == 0 {
		s.Say(phrase.Say("{}: there is nothing more to do with it. {} looks.", phrase.Plain(list.title), s.key(keys.Look)))
		return
	}
	list.open(s)
}

// userRows has a row for each hero who could use a piece, or just one if it does not matter who.
func userRows(s *Screen, f *play.Furniture, about []text.Line) (rows []widget.Row, best int) {
	v, approached := s.view(), naming.BeginsScene(s.game().Catalog(), f.Def)
	commands := phrase.Each(v.Heroes, func(u play.Unit) play.Command {
		return play.Command{Do: play.Interact, Actor: u.ID, Dir: v.Party.DirTo(f.At)}
	})
	if c, settled := whom.Settled(s.game(), commands); settled {
		row := widget.Row{Line: text.Of(text.Plain, english.Pick(approached, "Approach", "Use it")), Detail: about}
		return []widget.Row{commandRow(s, row, c)}, 0
	}
	most := -1
	for i, c := range commands {
		row := heroRow(s, v.Unit(c.Actor), about)
		row.Line = row.Line.Add(text.Plain, english.Pick(approached, " approaches", " uses it"))
		rows = append(rows, commandRow(s, row, c))
		if forecast := s.game().Estimate(c); forecast.Refusal == nil && helpTo(c.Actor, forecast) > most {
			best, most = i, helpTo(c.Actor, forecast)
		}
	}
	return rows, best
}

// touchRow has a letter of its own, so that no hero's letter comes to mean transmuting
// once the furniture is used up.
func touchRow(s *Screen, touches []play.Command, about []text.Line) widget.Row {
	title, forecast := english.Capital(s.state.touchName())+" it", s.prompts().touch(touches[0])
	row := widget.Row{Line: text.Of(text.Gold, title), Detail: slices.Concat(forecast, about), Choose: func() { s.try(touches[0], nil) }}
	if slices.Contains(freeLetters(s.stack.Keys), touchLetter) {
		row.Letter = touchLetter
	}
	if movesMeters := len(forecast) > 1; movesMeters && len(touches) > 1 {
		row.Choose = func() { chooseToucher(s, title, touches) }
	}
	return row
}

// chooseToucher selects nobody, since the key that opened it may be held.
func chooseToucher(s *Screen, title string, touches []play.Command) {
	rows := phrase.Each(touches, func(c play.Command) widget.Row {
		return commandRow(s, heroRow(s, s.view().Unit(c.Actor), s.prompts().touch(c)), c)
	})
	choosing{title: title + ": who?", rows: rows, selected: -1}.open(s)
}
