package mapscreen

import (
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// looking is the mode in which a free cursor tells what is on the map.
type looking struct {
	screen *Screen
	cursor cursor
}

// look starts on the nearest foe if there is one.
func look(s *Screen) {
	m := &looking{s, freeCursor(&s.state)}
	if foes := s.state.foes(); len(foes) > 0 {
		m.cursor.moveTo(foes[0].At)
	}
	s.setMode(m)
}

// lookAhead points at a cell that the acting hero could walk to. It reports false
// for any other cell, and for one that is pointed at already.
func lookAhead(s *Screen, p world.Point) bool {
	if now, isLooking := s.temporary.(*looking); isLooking && now.cursor.at == p {
		return false
	}
	m := &looking{s, freeCursor(&s.state)}
	m.cursor.moveTo(p)
	if m.reach() == nil {
		return false
	}
	s.setMode(m)
	return true
}

func (m *looking) keys() keys.Screen { return keys.Aiming }

func (m *looking) act(a *keys.Action) {
	switch s := m.screen; {
	case a == keys.Confirm:
		readAbout(s, m.cursor.at)
	case a == keys.Travel && s.view().Mode == play.Exploring:
		s.setMode(nil)
		walker{s}.travel(m.cursor.at)
	case a == keys.Travel && m.reach() != nil:
		s.setMode(nil)
		fighting{s}.walkTo(m.cursor.at)
	default:
		m.cursor.act(s, a)
	}
}

func (m *looking) click(p world.Point) { m.cursor.click(m.screen, p) }

func (m *looking) show(scene *hud.Scene) {
	s := m.screen
	buttons := []hud.Button{s.button(keys.Confirm, "read"), s.button(keys.Sheet, "sheet")}
	reach := m.reach()
	if scene.View.Mode == play.Exploring || reach != nil {
		buttons = append(buttons, s.button(keys.Travel, "go there"))
	}
	scene.Prompt = s.prompts().glance(m.cursor.at)
	scene.Reach = s.highlights.reach
	if reach != nil {
		scene.Intents = s.intentsFrom(reach.At)
		scene.Prompt = append(scene.Prompt, m.prospect(scene, reach))
	}
	m.cursor.show(s, scene, buttons...)
}

// reach is the acting hero's walk to the cursor, or nil if there is none this turn.
func (m *looking) reach() *play.Reach {
	s := m.screen
	if s.state.actor() == nil || s.view().Scene != nil || s.view().UnitAt(m.cursor.at) != nil {
		return nil
	}
	all := s.game().Reach()
	if i := slices.IndexFunc(all, func(r play.Reach) bool { return r.At == m.cursor.at }); i >= 0 {
		return &all[i]
	}
	return nil
}

// prospect sets what the acting hero would face at the cursor against what it faces now.
func (m *looking) prospect(scene *hud.Scene, reach *play.Reach) text.Line {
	s, hero := m.screen, m.screen.state.actor()
	faces := func(intents []play.Intent) text.Line {
		switch coming := hud.IncomingTo(scene.Catalog, hero, intents); {
		case coming.CouldFell:
			return text.Line{}.Addf(text.Bad, "about %d damage, and could fall", coming.Damage)
		case coming.Damage > 0:
			return text.Line{}.Addf(text.Warning, "about %d damage", coming.Damage)
		}
		return text.Of(text.Good, "no damage")
	}
	walk := phrase.Figure(reach.AP).Add(text.Plain, " AP")
	if !slices.Contains(scene.Reach, *reach) {
		walk = walk.Add(text.Bad, ", and a hazard")
	}
	return phrase.Say("Here ({}), {} would face {}. Now: {}.", walk, text.Of(text.Hero, hero.Name), faces(scene.Intents), faces(s.intentsFrom(hero.At)))
}
