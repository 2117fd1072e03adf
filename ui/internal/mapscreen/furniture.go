package mapscreen

import (
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

const gildLetter = 't'

// useFurniture lists what can be done with a piece beside the party, under what
// it does. A trader goes straight to its offers.
func useFurniture(s *Screen, f *play.Furniture) {
	v, page := s.view(), s.state.describer().Describe("furniture", f.Def)
	dir := v.Party.DirTo(f.At)
	if f.Trades && !f.Usable {
		s.menus.Offers(s.menuRun(), f.At)
		return
	}
	list := choosing{title: english.Capital(page.Title), passing: true}
	if f.Usable {
		for _, u := range v.Heroes {
			row := widget.Row{Line: text.Of(text.Hero, u.Name).Add(text.Plain, " uses it"), Note: s.prompts().vitals(&u), Detail: page.Lines}
			list.choices = append(list.choices, commandChoice(s, row, play.Command{Do: play.Interact, Actor: u.ID, Dir: dir}))
		}
		list.selected = max(slices.IndexFunc(list.choices, func(c choice) bool { return !c.refused }), 0)
	}
	if f.Trades {
		row := widget.Row{Line: text.Of(text.Plain, "See what it offers"), Detail: page.Lines}
		list.choices = append(list.choices, choice{Row: row, do: func() { s.menus.Offers(s.menuRun(), f.At) }})
	}
	if touches := touchesToward(s.game(), dir); len(touches) > 0 {
		gild := gildChoice(s, touches[0], page.Lines)
		if len(list.choices) == 0 { // or Enter would gild it
			leave := widget.Row{Line: text.Of(text.Plain, "Leave it"), Detail: gild.Detail}
			list.choices = append(list.choices, choice{Row: leave, do: func() {}})
		}
		list.choices = append(list.choices, gild)
	}
	if len(list.choices) == 0 {
		s.Say(phrase.Say("{}: there is nothing more to do with it. {} looks.", phrase.Plain(list.title), s.key(keys.Look)))
		return
	}
	list.open(s)
}

// gildChoice has a letter of its own, so that no hero's letter comes to mean gilding
// once the furniture is used up.
func gildChoice(s *Screen, touch play.Command, about []text.Line) choice {
	row := widget.Row{Line: text.Of(text.Gold, "Turn it to gold"), Detail: append([]text.Line{s.prompts().touch(touch)}, about...)}
	if slices.Contains(freeLetters(s.stack.Keys), gildLetter) {
		row.Letter = gildLetter
	}
	return commandChoice(s, row, touch)
}
