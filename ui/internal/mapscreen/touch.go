package mapscreen

import (
	"cmp"
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// touchesToward lists the heroes' ways to transmute in a direction: the best
// paid first, and then the calmest.
func (t *Table) touchesToward(dir world.Dir) []play.Command {
	v := t.view()
	var touches []play.Command
	for _, u := range v.Heroes {
		if c := (play.Command{Do: play.Transmute, Actor: u.ID, Dir: dir}); t.game().Check(c) == nil {
			touches = append(touches, c)
		}
	}
	slices.SortStableFunc(touches, func(a, b play.Command) int {
		return cmp.Or(t.game().Preview(b).Gold.Max-t.game().Preview(a).Gold.Max, v.Unit(a.Actor).Stress-v.Unit(b.Actor).Stress)
	})
	return touches
}

// aimTouch asks what to turn to gold, starting on what pays best.
func (t *Table) aimTouch() {
	here := t.here()
	var options [][]play.Command // for each cell, by hero
	for _, dir := range world.Dirs() {
		if touches := t.touchesToward(dir); len(touches) > 0 {
			options = append(options, touches)
		}
	}
	if len(options) == 0 {
		t.aimTouchAfar()
		return
	}
	pay := func(touches []play.Command) int { return t.game().Preview(touches[0]).Gold.Max }
	slices.SortStableFunc(options, func(a, b []play.Command) int { return pay(b) - pay(a) })

	c, hero := &cursor{verb: func() string { return "turn to gold" }, at: beyond(here, options[0][0].Dir)}, 0
	for _, touches := range options {
		c.stops = append(c.stops, beyond(here, touches[0].Dir))
	}
	chosen := func() play.Command { return options[c.stop][hero%len(options[c.stop])] }
	c.prompt = func() []text.Line { return append(t.glance(c.at)[:1], t.forecastTouch(chosen())...) }
	c.area = func() []world.Point { return c.stops }
	c.choose = func() { t.do(chosen()) }
	c.own = func(a *keys.Action) bool {
		if a == keys.Transmute {
			hero++
		}
		return a == keys.Transmute || a.Dir != "" && c.moveTo(beyond(here, a.Dir))
	}
	if len(options[0]) > 1 {
		c.buttons = append(c.buttons, t.button(keys.Transmute, "another hero"))
	}
	t.cursor = c
}

func (t *Table) forecastTouch(c play.Command) []text.Line {
	u := t.view().Unit(c.Actor)
	line := text.Of(text.Hero, u.Name).Addf(text.Plain, " (%d stress):", u.Stress)
	for _, part := range t.forecast(c) {
		line = line.Add(text.Plain, " ").Join(part)
	}
	return []text.Line{line}
}

// aimTouchAfar offers to walk up to a beaten foe, when nothing adjacent will do.
func (t *Table) aimTouchAfar() {
	foes, here := t.foes(), t.here()
	beaten := slices.DeleteFunc(t.foes(), func(u *play.Unit) bool { return !hud.Beaten(t.game().Catalog(), u) })
	touch := func(u *play.Unit) play.Command { return play.Command{Do: play.Transmute, Dir: t.here().DirTo(u.At)} }
	switch {
	case t.actor() != nil && len(beaten) > 0 && beaten[0].At.Distance(here) > 1:
		t.aimAtUnits(beaten, "walk up and turn to gold", func(u *play.Unit) []text.Line { return t.glance(u.At)[:1] }, func(u *play.Unit) {
			if way, found := t.router.Approach(t.view(), u.ID, world.Span{Min: 1, Max: 1}); found {
				t.follow(way, func() { t.doOnArriving(touch(u)) })
			} else {
				t.tell("There is no way there.")
			}
		})
	case len(foes) > 0 && foes[0].At.Distance(here) == 1:
		t.do(touch(foes[0])) // for the reason why not
	default:
		t.tell("Nothing within arm's reach can be turned to gold.")
	}
}
