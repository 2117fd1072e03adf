package mapscreen

import (
	"slices"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/menu"
	"gildfall/ui/internal/meter"
	"gildfall/ui/internal/phrase"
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

// touchesToward lists the heroes' ways to transmute in a direction: first those that
// cost no hero and reach the fewest thresholds, then the best paid, then the calmest.
func touchesToward(g *game.Game, dir world.Dir) []play.Command {
	v := g.View()
	var touches []play.Command
	rank := map[play.ActorID][]int{}
	for _, u := range v.Heroes {
		if c := (play.Command{Do: play.Transmute, Actor: u.ID, Dir: dir}); g.Check(c) == nil {
			forecast := g.Preview(c)
			touches = append(touches, c)
			rank[u.ID] = []int{len(menu.CertainLoss(v, forecast)), crossings(forecast), -forecast.Gold.Max, u.Stress}
		}
	}
	slices.SortStableFunc(touches, func(a, b play.Command) int { return slices.Compare(rank[a.Actor], rank[b.Actor]) })
	return touches
}

// crossings counts the resources and variables that may be seen to reach a threshold.
func crossings(forecast play.Forecast) int {
	count := 0
	for _, o := range forecast.Outcomes {
		if o.Kind == play.Crossed && !o.Quiet {
			count++
		}
	}
	return count
}

// touch transmutes, once the player has seen the forecast.
func touch(s *Screen, c play.Command) {
	risk := s.risk(c)
	s.attempt(c, phrase.Join(" ", risk.heroLost(), risk.turnEnds()), nil)
}

// transmuteAfar offers to walk up to a beaten foe, when nothing adjacent will do.
func transmuteAfar(s *Screen) {
	foes, here := s.state.foes(), s.state.here()
	beaten := slices.DeleteFunc(s.state.foes(), func(u *play.Unit) bool { return !hud.Beaten(s.game().Catalog(), u) })
	touchAt := func(p world.Point) play.Command {
		return play.Command{Do: play.Transmute, Dir: s.state.here().DirTo(p)}
	}
	switch {
	case s.state.actor() != nil && len(beaten) > 0 && beaten[0].At.Distance(here) > 1:
		prompt := func(p world.Point) []text.Line {
			ahead := slices.Concat(meter.OfUnit(s.game().Catalog(), s.state.actor()), meter.OfRun(s.game().Catalog(), s.view()))
			return append(s.prompts().glance(p)[:1], phrase.Each(ahead, meter.Reading.Ahead)...)
		}
		pick(s, cursorOver(beaten), "walk up and "+s.state.touchName(), prompt, func(p world.Point) {
			fighting{s}.approach(s.view().UnitAt(p), world.Span{Min: 1, Max: 1}, func() play.Command { return touchAt(p) })
		})
	case len(foes) > 0 && foes[0].At.Distance(here) == 1:
		s.do(touchAt(foes[0].At)) // for the reason why not
	default:
		s.refuse("There is nothing within arm's reach to " + s.state.touchName() + ".")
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
		touch(s, m.command())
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
	buttons := []hud.Button{s.button(keys.Confirm, s.state.touchName())}
	if len(m.touches[m.cursor.stop]) > 1 {
		buttons = append(buttons, s.button(keys.Transmute, "another hero"))
	}
	what, forecast := d.glance(m.cursor.at)[0], d.touch(m.command())
	scene.Prompt, scene.Area, scene.Active = append([]text.Line{what}, forecast...), m.cursor.stops, m.command().Actor
	if len(forecast) > 1 { // the log's rows are all needed
		scene.Hint, scene.Prompt = what, forecast
	}
	m.cursor.show(s, scene, buttons...)
}
