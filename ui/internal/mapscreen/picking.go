package mapscreen

import (
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// picking is the mode in which the player chooses a cell for some purpose.
type picking struct {
	screen *Screen
	cursor cursor
	verb   string // what choosing does
	prompt func(world.Point) []text.Line
	chosen func(world.Point)
}

func pick(s *Screen, c cursor, verb string, prompt func(world.Point) []text.Line, chosen func(world.Point)) *picking {
	m := &picking{s, c, verb, prompt, chosen}
	s.setMode(m)
	return m
}

// PickCell lets the player choose any cell of the map.
func (s *Screen) PickCell(question text.Line, chosen func(world.Point)) {
	prompt := func(p world.Point) []text.Line { return []text.Line{question, s.prompts().glance(p)[0]} }
	pick(s, freeCursor(&s.state), "choose", prompt, chosen)
}

func (m *picking) keys() keys.Screen { return keys.Aiming }

func (m *picking) act(a *keys.Action) {
	if a != keys.Confirm {
		m.cursor.act(m.screen, a)
		return
	}
	m.screen.setMode(nil)
	m.chosen(m.cursor.at)
}

func (m *picking) click(p world.Point) { m.cursor.click(m.screen, p) }

func (m *picking) show(scene *hud.Scene) {
	scene.Prompt = m.prompt(m.cursor.at)
	m.cursor.show(m.screen, scene, m.screen.button(keys.Confirm, m.verb))
}
