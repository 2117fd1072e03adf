package mapscreen

import (
	"slices"

	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/morgue"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// ended is the mode of a run that is won or lost. The map can still be looked at.
type ended struct{ screen *Screen }

func (m ended) keys() keys.Screen { return keys.Exploring }

func (m ended) act(a *keys.Action) {
	if (a == keys.GoAhead || a == keys.Back) && m.screen.Ended != nil {
		m.screen.Ended()
		return
	}
	m.screen.open(a)
}

func (m ended) click(world.Point) { m.act(keys.GoAhead) }

func (m ended) show(scene *hud.Scene) {
	s := m.screen
	scene.Prompt = []text.Line{morgue.Epitaph(scene.Catalog, scene.View)}
	scene.Buttons = slices.Clone(s.Buttons)
	if s.Ended != nil {
		scene.Buttons = append(scene.Buttons, s.button(keys.GoAhead, "go on"))
	}
	scene.Buttons = append(scene.Buttons, s.button(keys.Log, "log"), s.button(keys.Look, "look"), s.button(keys.Help, "help"))
}
