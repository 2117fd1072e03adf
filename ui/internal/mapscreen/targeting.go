package mapscreen

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/explain"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
	"gildfall/world"
)

// targeting is the mode in which the player chooses whom to use an ability on, or where.
type targeting struct {
	screen  *Screen
	cursor  cursor
	ability ability
	targets []*play.Unit // one for each of the cursor's stops
}

// aim asks for an ability's target, with the likeliest chosen and its forecast showing.
func aim(s *Screen, a ability) {
	switch targets := s.state.targets(a); {
	case len(targets) == 0:
		s.refuse(noTarget(a))
	case a.aim == content.AtSelf, a.aim == content.AtAlly && len(targets) == 1 && targets[0].ID == a.command.Actor:
		s.try(a.on(targets[0]), nil)
	case a.aim == content.AtCell:
		m := &targeting{s, cursorOver(targets), a, targets}
		m.cursor.free = true
		s.setMode(m)
	case s.view().Battle == nil && a.aim != content.AtFoe:
		chooseAlly(s, a, targets)
	default:
		s.setMode(&targeting{s, cursorOver(targets), a, targets})
	}
}

const noFoeInSight = "No foe is in sight."

func noTarget(a ability) string {
	if a.aim == content.AtFallen {
		return "Nobody is down."
	}
	return noFoeInSight
}

func (m *targeting) keys() keys.Screen { return keys.Aiming }

// command aims at whoever is under the cursor, or else at its cell.
func (m *targeting) command() play.Command {
	if target := m.targets[m.cursor.stop]; target.At == m.cursor.at {
		return m.ability.on(target)
	}
	return m.ability.at(m.cursor.at)
}

func (m *targeting) act(a *keys.Action) {
	s, c := m.screen, m.command()
	switch a {
	case keys.Confirm:
		switch risk := s.risk(c); {
		case s.game().Check(c) == nil:
			s.setMode(nil)
			s.attempt(c, phrase.Join(" ", risk.heroLost(), risk.useless(), risk.turnEnds()), nil) // the prompt has shown any harm to allies
		case c.Target != 0: // for a bare cell the cursor stays, and the prompt says what is wrong
			s.setMode(nil)
			fighting{s}.closeAndUse(m.ability, m.targets[m.cursor.stop])
		}
	case keys.Describe:
		s.stack.Read("Forecast", explain.New(s.game().Catalog()).FullForecast(s.view(), c, s.game().Preview(c)))
	default:
		m.cursor.act(s, a)
	}
}

// pickFoe leaves the digits to a free cursor, which a numpad must be able to move.
func (m *targeting) pickFoe(number int) bool {
	return !m.cursor.free && m.cursor.pickFoe(m.screen.view(), number)
}

func (m *targeting) click(p world.Point) { m.cursor.click(m.screen, p) }

// show highlights whom the ability would reach and where they would be moved, or
// else the way into its range.
func (m *targeting) show(scene *hud.Scene) {
	s, c := m.screen, m.command()
	forecast, verb := s.game().Preview(c), "do it"
	scene.Prompt, scene.Area = s.prompts().forecast(c, forecast), slices.Clone(forecast.Cells)
	for _, o := range forecast.Outcomes {
		if o.Kind == play.Displaced {
			scene.Landings = append(scene.Landings, o.Cells...)
		}
		if u := scene.View.Unit(o.Unit); u != nil && u.ID != c.Actor && o.ID != content.Stress.String() { // stress alone marks nobody, as any fall brings it to every hero
			scene.Area = append(scene.Area, u.At)
		}
	}
	if len(harmedAllies(scene.View, c, forecast)) > 0 {
		verb = "do it anyway"
	}
	confirm := s.button(keys.Confirm, verb)
	if forecast.Refusal != nil {
		confirm = hud.Button{}
	}
	if forecast.Refusal != nil && walkingHelps(forecast.Refusal) && s.state.actor() != nil && c.Target != c.Actor && c.Target != 0 {
		if way, ally, _ := (fighting{s}).wayToUse(c, m.targets[m.cursor.stop], m.ability.reach); len(way.Steps) > 0 {
			scene.Area, scene.Landings = way.Steps, nil
			confirm = s.button(keys.Confirm, english.Pick(fighting{s}.actsAfter(way, ally, c), "walk into range", onlyWalks))
		}
	}
	var digits hud.Button
	if !m.cursor.free && scene.View.Battle != nil && len(m.targets) > 1 && m.targets[0].Foe {
		digits = hud.Button{Key: "1-9", Label: "foe"}
	}
	m.cursor.show(s, scene, confirm, s.button(keys.Describe, "details"), digits)
}
