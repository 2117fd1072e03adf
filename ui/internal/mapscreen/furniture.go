package mapscreen

import (
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// useFurniture lists what can be done with a piece beside the party, under what
// it does. A trader goes straight to its offers.
func useFurniture(s *Screen, f *play.Furniture) {
	v, page := s.view(), s.state.describer().Describe("furniture", f.Def)
	dir := v.Party.DirTo(f.At)
	if f.Trades && !f.Usable {
		s.menus.Offers(s.menuRun(), f.At)
		return
	}
	var choices []choice
	for i := range v.Heroes {
		u, c := &v.Heroes[i], play.Command{Do: play.Interact, Actor: v.Heroes[i].ID, Dir: dir}
		if f.Usable && s.game().Check(c) == nil {
			row := widget.Row{Line: text.Of(text.Hero, u.Name).Add(text.Plain, " uses it"), Note: s.prompts().vitals(u), Detail: page.Lines}
			choices = append(choices, choice{row, func() { s.do(c) }})
		}
	}
	if f.Trades {
		row := widget.Row{Line: text.Of(text.Plain, "See what it offers"), Detail: page.Lines}
		choices = append(choices, choice{row, func() { s.menus.Offers(s.menuRun(), f.At) }})
	}
	if touches := touchesToward(s.game(), dir); len(touches) > 0 {
		row := widget.Row{Line: text.Of(text.Gold, "Turn it to gold"), Detail: append([]text.Line{s.prompts().touch(touches[0])}, page.Lines...)}
		choices = append(choices, choice{row, func() { s.do(touches[0]) }})
	}
	if len(choices) == 0 {
		s.Say(text.Of(text.Plain, english.Capital(page.Title)+": there is nothing more to do with it. ").
			Join(s.key(keys.Look)).Add(text.Plain, " looks."))
		return
	}
	choosing{title: english.Capital(page.Title), choices: choices, passing: true}.open(s)
}
