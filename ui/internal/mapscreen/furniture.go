package mapscreen

import (
	"gildfall/game/play"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/ui/internal/words"
)

// useFurniture lists what can be done with a piece beside the party, under what
// it does. A trader goes straight to its offers.
func (t *Table) useFurniture(f *play.Furniture) {
	v, page := t.view(), t.words().Describe("furniture", f.Def)
	dir := v.Party.DirTo(f.At)
	if f.Trades && !f.Usable {
		t.menus.Offers(t.forMenus(), f.At)
		return
	}
	var choices []choice
	for i := range v.Heroes {
		u, c := &v.Heroes[i], play.Command{Do: play.Interact, Actor: v.Heroes[i].ID, Dir: dir}
		if f.Usable && t.game().Check(c) == nil {
			row := widget.Row{Line: text.Of(text.Hero, u.Name).Add(text.Plain, " uses it"), Note: t.vitals(u), Detail: page.Lines}
			choices = append(choices, choice{row, func() { t.do(c) }})
		}
	}
	if f.Trades {
		row := widget.Row{Line: text.Of(text.Plain, "See what it offers"), Detail: page.Lines}
		choices = append(choices, choice{row, func() { t.menus.Offers(t.forMenus(), f.At) }})
	}
	if touches := t.touchesToward(dir); len(touches) > 0 {
		row := widget.Row{Line: text.Of(text.Gold, "Turn it to gold"), Detail: append(t.forecastTouch(touches[0]), page.Lines...)}
		choices = append(choices, choice{row, func() { t.do(touches[0]) }})
	}
	if len(choices) == 0 {
		t.Say(text.Of(text.Plain, words.Capital(page.Title)+": there is nothing more to do with it. ").
			Add(text.Key, t.stack.Keys.Label(keys.Look)).Add(text.Plain, " looks."))
		return
	}
	t.offer(words.Capital(page.Title), choices, 0).passing = true
}

// vitals says how a hero is, for choosing among them.
func (t *Table) vitals(u *play.Unit) text.Line {
	band, tone := t.words().StressBand(u.Stress)
	return text.Line{}.Addf(text.Plain, "%d/%d hp, ", u.HP.Now, u.HP.Max).Add(tone, band)
}
