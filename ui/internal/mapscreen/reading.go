package mapscreen

import (
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/gamelog"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// reading is the mode in which a card tells what came of a choice. Any key puts it
// away, and all but the one that chose are then played.
type reading struct {
	screen *Screen
	card   hud.Card
}

// showResult puts what a choice led to on a card. In battle, or when a moment's card
// is waiting, the log tells it instead, provided that it fits and no other event follows.
func showResult(s *Screen, events []play.Event) {
	const logRows = 3
	chosen := slices.IndexFunc(events, func(e play.Event) bool { return e.Kind == play.Chosen })
	if chosen < 0 {
		return
	}
	title := english.Capital(events[chosen].Thing.Label())
	if next := slices.IndexFunc(events, func(e play.Event) bool { return e.Kind == play.SceneBegan }); next > chosen {
		events = events[:next]
	}
	lines := phrase.Each(s.state.narrator().Summary(events), func(e gamelog.Entry) text.Line { return e.Line })
	logWillDo := (s.view().Battle != nil || s.momentShows()) && s.view().Scene == nil && len(widget.WrapAll(lines, s.prompts().width)) <= logRows
	if somethingCameOfIt := len(events) > 1; somethingCameOfIt && !logWillDo {
		s.setMode(&reading{s, hud.Card{Title: title, Text: lines, Selected: -1, More: s.readsOn(keys.Log)}})
	}
}

func (m *reading) keys() keys.Screen { return m.screen.gameMode().keys() }

func (m *reading) act(a *keys.Action) {
	m.screen.setMode(nil)
	if a != keys.GoAhead {
		m.screen.mode().act(a)
	} else if m.screen.momentShows() {
		m.screen.guard.holdIfDown("")
	}
}

func (m *reading) click(world.Point) { m.screen.setMode(nil) }

func (m *reading) show(scene *hud.Scene) {
	s := m.screen
	scene.Card = &m.card
	scene.Buttons = []hud.Button{s.button(keys.GoAhead, "go on"), s.button(keys.Log, "log"), s.button(keys.Help, "help")}
}
