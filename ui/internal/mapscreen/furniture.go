package mapscreen

import (
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

const gildLetter = 't'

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
		best, deed := -1, english.Pick(naming.BeginsScene(s.game().Catalog(), f.Def), " approaches", " uses it")
		for i, u := range v.Heroes {
			c := play.Command{Do: play.Interact, Actor: u.ID, Dir: dir}
			row := widget.Row{Line: text.Of(text.Hero, u.Name).Add(text.Plain, deed), Note: s.prompts().vitals(&u), Detail: page.Lines}
			list.rows = append(list.rows, commandRow(s, row, c))
			if forecast := s.game().Estimate(c); forecast.Refusal == nil && helpTo(u.ID, forecast) > best {
				list.selected, best = i, helpTo(u.ID, forecast)
			}
		}
	}
	if f.Trades {
		offers := func() { s.menus.Offers(s.menuRun(), f.At) }
		list.rows = append(list.rows, widget.Row{Line: text.Of(text.Plain, "See what it offers"), Detail: page.Lines, Choose: offers})
	}
	if touches := touchesToward(s.game(), dir); len(touches) > 0 {
		gild := gildRow(s, touches, page.Lines)
		if len(list.rows) == 0 { // or Enter would gild it
			list.rows = append(list.rows, widget.Row{Line: text.Of(text.Plain, "Leave it"), Detail: gild.Detail, Choose: func() {}})
		}
		list.rows = append(list.rows, gild)
	}
	if len(list.rows) == 0 {
		s.Say(phrase.Say("{}: there is nothing more to do with it. {} looks.", phrase.Plain(list.title), s.key(keys.Look)))
		return
	}
	list.open(s)
}

// gildRow has a letter of its own, so that no hero's letter comes to mean gilding
// once the furniture is used up.
func gildRow(s *Screen, touches []play.Command, about []text.Line) widget.Row {
	title, forecast := english.Capital(s.state.touchName())+" it", s.prompts().touch(touches[0])
	row := widget.Row{Line: text.Of(text.Gold, title), Detail: slices.Concat(forecast, about), Choose: func() { s.try(touches[0], nil) }}
	if slices.Contains(freeLetters(s.stack.Keys), gildLetter) {
		row.Letter = gildLetter
	}
	if movesMeters := len(forecast) > 1; movesMeters && len(touches) > 1 {
		row.Choose = func() { chooseToucher(s, title, touches) }
	}
	return row
}

// chooseToucher selects nobody, since the key that opened it may be held.
func chooseToucher(s *Screen, title string, touches []play.Command) {
	rows := phrase.Each(touches, func(c play.Command) widget.Row {
		u := s.view().Unit(c.Actor)
		return widget.Row{Line: text.Of(text.Hero, u.Name), Note: s.prompts().vitals(u), Detail: s.prompts().touch(c), Choose: func() { s.try(c, nil) }}
	})
	choosing{title: title + ": who?", rows: rows, selected: -1}.open(s)
}
