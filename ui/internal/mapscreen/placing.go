package mapscreen

import (
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/world"
)

// placing is the mode in which the heroes take their places before a fight.
type placing struct{ screen *Screen }

func (m placing) keys() keys.Screen { return keys.Preparing }

func (m placing) act(a *keys.Action) {
	switch s := m.screen; {
	case a.Dir != "":
		m.place(neighbour(s.state.here(), a.Dir))
	case a == keys.NextHero:
		s.state.placing++
	case a == keys.Ready:
		s.try(play.Command{Do: play.Ready}, m.begun)
	case a == keys.Auto:
		autoBattle(s)
	default:
		s.open(a)
	}
}

// click picks a hero up, or puts the one picked up down.
func (m placing) click(p world.Point) {
	v := m.screen.view()
	switch i := slices.IndexFunc(v.Heroes, func(u play.Unit) bool { return u.At == p }); {
	case i >= 0:
		m.screen.state.placing = i
	case v.UnitAt(p) != nil:
		readAbout(m.screen, p)
	default:
		m.place(p)
	}
}

func (m placing) show(scene *hud.Scene) {
	s := m.screen
	var next hud.Button
	if len(scene.View.Heroes) > 1 {
		next = s.button(keys.NextHero, "next hero")
	}
	s.showPlay(scene, s.button(keys.Ready, "begin"), next, hud.Button{Key: "Arrows", Label: "place"},
		s.button(keys.Inventory, "gear"), s.button(keys.Auto, "auto"), s.button(keys.Look, "look"))
}

// begun keeps the key that accepted the formation from ending the first turn too.
func (m placing) begun() {
	s, gap := m.screen, repeatGap
	if s.lastKeyIs(keys.Skip) {
		gap = firstGap
	}
	s.guard.hold(gap, "The battle has begun.")
	s.state.placing = 0
}

func (m placing) place(at world.Point) {
	m.screen.do(play.Command{Do: play.Place, Actor: m.screen.state.hero(), At: at})
}
