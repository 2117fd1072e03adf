package mapscreen

import (
	"gildfall/game/play"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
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

func (m *looking) keys() keys.Screen { return keys.Aiming }

func (m *looking) act(a *keys.Action) {
	switch s := m.screen; {
	case a == keys.Confirm:
		readAbout(s, m.cursor.at)
	case a == keys.Travel && s.view().Mode == play.Exploring:
		s.setMode(nil)
		walker{s}.travel(m.cursor.at)
	default:
		m.cursor.act(s, a)
	}
}

func (m *looking) click(p world.Point) { m.cursor.click(m.screen, p) }

func (m *looking) show(scene *hud.Scene) {
	s := m.screen
	buttons := []hud.Button{s.button(keys.Confirm, "read"), s.button(keys.Sheet, "sheet")}
	if scene.View.Mode == play.Exploring {
		buttons = append(buttons, s.button(keys.Travel, "go there"))
	}
	scene.Prompt = s.prompts().glance(m.cursor.at)
	m.cursor.show(s, scene, buttons...)
}
