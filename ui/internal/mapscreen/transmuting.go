package mapscreen

import (
	"cmp"
	"slices"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// transmuting is the mode in which the player chooses what to turn to gold, and who does it.
type transmuting struct {
	screen  *Screen
	cursor  cursor
	touches [][]play.Command // for each of the cursor's stops, by hero
	hero    int
}

// transmute starts on what pays best.
func transmute(s *Screen) {
	m := &transmuting{screen: s}
	for _, dir := range world.Dirs() {
		if touches := touchesToward(s.game(), dir); len(touches) > 0 {
			m.touches = append(m.touches, touches)
		}
	}
	if len(m.touches) == 0 {
		transmuteAfar(s)
		return
	}
	pay := func(touches []play.Command) int { return s.game().Preview(touches[0]).Gold.Max }
	slices.SortStableFunc(m.touches, func(a, b []play.Command) int { return pay(b) - pay(a) })
	for _, touches := range m.touches {
		m.cursor.stops = append(m.cursor.stops, neighbour(s.state.here(), touches[0].Dir))
	}
	m.cursor.at = m.cursor.stops[0]
	s.setMode(m)
}

// touchesToward lists the heroes' ways to transmute in a direction: the best
// paid first, and then the calmest.
func touchesToward(g *game.Game, dir world.Dir) []play.Command {
	v := g.View()
	var touches []play.Command
	for _, u := range v.Heroes {
		if c := (play.Command{Do: play.Transmute, Actor: u.ID, Dir: dir}); g.Check(c) == nil {
			touches = append(touches, c)
		}
	}
	slices.SortStableFunc(touches, func(a, b play.Command) int {
		return cmp.Or(g.Preview(b).Gold.Max-g.Preview(a).Gold.Max, v.Unit(a.Actor).Stress-v.Unit(b.Actor).Stress)
	})
	return touches
}

// transmuteAfar offers to walk up to a beaten foe, when nothing adjacent will do.
func transmuteAfar(s *Screen) {
	foes, here := s.state.foes(), s.state.here()
	beaten := slices.DeleteFunc(s.state.foes(), func(u *play.Unit) bool { return !hud.Beaten(s.game().Catalog(), u) })
	touch := func(p world.Point) play.Command {
		return play.Command{Do: play.Transmute, Dir: s.state.here().DirTo(p)}
	}
	switch {
	case s.state.actor() != nil && len(beaten) > 0 && beaten[0].At.Distance(here) > 1:
		prompt := func(p world.Point) []text.Line { return s.prompts().glance(p)[:1] }
		pick(s, cursorOver(beaten), "walk up and turn to gold", prompt, func(p world.Point) {
			fighting{s}.approach(s.view().UnitAt(p), world.Span{Min: 1, Max: 1}, func() play.Command { return touch(p) })
		})
	case len(foes) > 0 && foes[0].At.Distance(here) == 1:
		s.do(touch(foes[0].At)) // for the reason why not
	default:
		s.refuse("Nothing within arm's reach can be turned to gold.")
	}
}

func (m *transmuting) command() play.Command {
	touches := m.touches[m.cursor.stop]
	return touches[m.hero%len(touches)]
}

func (m *transmuting) keys() keys.Screen { return keys.Aiming }

func (m *transmuting) act(a *keys.Action) {
	s := m.screen
	switch beside := neighbour(s.state.here(), a.Dir); {
	case a == keys.Confirm:
		s.setMode(nil)
		s.try(m.command(), nil)
	case a == keys.Transmute:
		m.hero++
	case slices.Contains(m.cursor.stops, beside):
		m.cursor.moveTo(beside)
	default:
		m.cursor.act(s, a)
	}
}

func (m *transmuting) click(p world.Point) { m.cursor.click(m.screen, p) }

func (m *transmuting) show(scene *hud.Scene) {
	s, d := m.screen, m.screen.prompts()
	buttons := []hud.Button{s.button(keys.Confirm, "turn to gold")}
	if len(m.touches[m.cursor.stop]) > 1 {
		buttons = append(buttons, s.button(keys.Transmute, "another hero"))
	}
	scene.Prompt, scene.Area = []text.Line{d.glance(m.cursor.at)[0], d.touch(m.command())}, m.cursor.stops
	m.cursor.show(s, scene, buttons...)
}
