package mapscreen

import (
	"slices"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/menu"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// transmuting is the mode in which the player chooses what to turn to gold, and who does it.
type transmuting struct {
	screen *Screen
	cursor cursor
	// touches has the heroes' commands for each of the cursor's stops. That for a
	// foe who must be walked up to has a Target in place of a Dir.
	touches [][]play.Command
	hero    int
}

// transmute offers the beaten foes first, nearest first, and then what is adjacent, best paid first.
func transmute(s *Screen) {
	m, here := &transmuting{screen: s}, s.state.here()
	for _, dir := range world.Dirs() {
		if touches := touchesToward(s.game(), dir); len(touches) > 0 {
			m.touches = append(m.touches, touches)
		}
	}
	for _, foe := range s.state.foes() {
		if actor := s.state.actor(); actor != nil && foe.At.Distance(here) > 1 && hud.Beaten(s.game().Catalog(), foe) {
			m.touches = append(m.touches, []play.Command{{Do: play.Transmute, Actor: actor.ID, Target: foe.ID}})
		}
	}
	if len(m.touches) == 0 {
		refuseTouch(s)
		return
	}
	rank := func(touches []play.Command) []int {
		at, pay := m.cellOf(touches[0]), s.game().Estimate(touches[0]).Gold.Max
		if u := s.view().UnitAt(at); u != nil && u.Foe && !u.Statue {
			return []int{0, at.Distance(here), -pay}
		}
		return []int{1, -pay}
	}
	slices.SortStableFunc(m.touches, func(a, b []play.Command) int { return slices.Compare(rank(a), rank(b)) })
	m.cursor.stops = phrase.Each(m.touches, func(touches []play.Command) world.Point { return m.cellOf(touches[0]) })
	m.cursor.at = m.cursor.stops[0]
	s.setMode(m)
}

func (m *transmuting) cellOf(c play.Command) world.Point {
	if c.Target != 0 {
		return m.screen.view().Unit(c.Target).At
	}
	return neighbour(m.screen.state.here(), c.Dir)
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

// refuseTouch says why nothing can be transmuted.
func refuseTouch(s *Screen) {
	if foes, here := s.state.foes(), s.state.here(); len(foes) > 0 && foes[0].At.Distance(here) == 1 {
		s.do(play.Command{Do: play.Transmute, Dir: here.DirTo(foes[0].At)}) // the rules give the reason
		return
	}
	s.refuse("There is nothing within arm's reach to " + s.state.touchName() + ".")
}

// confirm transmutes, after walking up to a foe that is not adjacent. It asks nothing that the prompt has told.
func (m *transmuting) confirm() {
	s, c := m.screen, m.command()
	s.setMode(nil)
	touch := func(c play.Command) {
		risk := s.risk(c)
		s.attempt(c, phrase.Join(" ", risk.heroLost(), risk.turnEnds()), nil)
	}
	if c.Target == 0 {
		touch(c)
		return
	}
	foe := s.view().Unit(c.Target)
	fighting{s}.approach(foe, adjacent, func() play.Command { return m.toward(foe) }, touch)
}

// adjacent is the range of the touch.
var adjacent = world.Span{Min: 1, Max: 1}

// toward is the touch in the direction of a foe, from where the acting hero now stands.
func (m *transmuting) toward(foe *play.Unit) play.Command {
	return play.Command{Do: play.Transmute, Dir: m.screen.state.here().DirTo(foe.At)}
}

// label says what confirming would do.
func (m *transmuting) label() string {
	s, foe := m.screen, m.screen.view().Unit(m.command().Target)
	if foe == nil {
		return s.state.touchName()
	}
	way, ally, _ := fighting{s}.wayToUse(m.toward(foe), foe, adjacent)
	return english.Pick(fighting{s}.actsAfter(way, ally, m.toward(foe)), "walk up and "+s.state.touchName(), onlyWalks)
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
		m.confirm()
	case a == keys.Transmute:
		m.hero++
	case slices.Contains(m.cursor.stops, beside):
		m.cursor.moveTo(beside)
	default:
		m.cursor.act(s, a)
	}
}

func (m *transmuting) pickFoe(number int) bool { return m.cursor.pickFoe(m.screen.view(), number) }

func (m *transmuting) click(p world.Point) { m.cursor.click(m.screen, p) }

func (m *transmuting) show(scene *hud.Scene) {
	s, pr := m.screen, m.screen.prompts()
	buttons := []hud.Button{s.button(keys.Confirm, m.label())}
	if len(m.touches[m.cursor.stop]) > 1 {
		buttons = append(buttons, s.button(keys.Transmute, "another hero"))
	}
	what, forecast := pr.glance(m.cursor.at)[0], pr.touch(m.command())
	scene.Prompt, scene.Area, scene.Active = append([]text.Line{what}, forecast...), m.cursor.stops, m.command().Actor
	if len(widget.WrapAll(scene.Prompt, pr.width)) > 3 { // the forecast needs all of the log's rows
		scene.Hint, scene.Prompt = what, forecast
	}
	m.cursor.show(s, scene, buttons...)
}
