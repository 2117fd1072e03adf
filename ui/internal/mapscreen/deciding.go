package mapscreen

import (
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/card"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// deciding is the mode of an event that waits for an answer. No choice is selected
// at first, so no one key can answer it.
type deciding struct {
	screen *Screen
	view   *play.View // that the card was made from
	card   *hud.Card
}

// decision keeps the card and its selection for as long as the view is the same.
func (s *Screen) decision() *deciding {
	if v := s.view(); s.deciding.view != v {
		s.deciding = deciding{s, v, card.Of(s.game())}
		s.deciding.card.Click = s.deciding.clickChoice
	}
	return &s.deciding
}

func (m *deciding) keys() keys.Screen { return keys.Deciding }

func (m *deciding) act(a *keys.Action) {
	n := len(m.card.Choices)
	switch a {
	case keys.South:
		m.card.Selected = (m.card.Selected + 1) % n
	case keys.North:
		m.card.Selected = (max(m.card.Selected, 0) + n - 1) % n
	case keys.East:
		m.readMore()
	case keys.Back:
		m.card.Selected = -1
	case keys.GoAhead:
		m.choose()
	default:
		m.screen.open(a)
	}
}

func (m *deciding) click(world.Point) {}

// clickChoice selects a choice, and a second click takes it.
func (m *deciding) clickChoice(i int) {
	m.screen.dismissQuestion()
	if i == m.card.Selected {
		m.choose()
	} else {
		m.card.Selected = i
	}
}

func (m *deciding) show(scene *hud.Scene) {
	s := m.screen
	m.card.More = s.readsOn(keys.East)
	scene.Card = m.card
	buttons := []hud.Button{s.button(keys.South, "select")}
	if m.card.Selected >= 0 {
		buttons = append(buttons, s.button(keys.GoAhead, "choose"))
	}
	s.showButtons(scene, append(buttons, s.button(keys.East, "read"), s.button(keys.Look, "map"), s.button(keys.Sheet, "sheet"),
		s.button(keys.Inventory, "pack"), s.button(keys.SaveQuit, s.stack.Help(keys.SaveQuit)))...)
}

// readMore opens the whole of the selected choice, or with none of the whole card.
func (m *deciding) readMore() {
	lines := slices.Clone(m.card.Text)
	for i, choice := range m.card.Choices {
		if m.card.Selected < 0 || i == m.card.Selected {
			lines = append(append(lines, nil, phrase.Join("  ", text.Of(text.Heading, choice.Label), choice.Terms)), choice.Detail...)
			if scene := m.view.Scene; scene.Choices[i].Gift.ID == "" {
				lines = append(lines, m.screen.state.describer().Choice(scene, scene.Choices[i]).Lines...)
			}
		}
	}
	m.screen.stack.Read(m.card.Title, lines)
}

func (m *deciding) choose() {
	s := m.screen
	if m.card.Selected < 0 {
		s.Say(phrase.SayIn(text.Faint, "Select a choice first, with {} or {}.", s.key(keys.North), s.key(keys.South)))
		return
	}
	switch choice := m.view.Scene.Choices[m.card.Selected]; {
	case choice.Refusal != nil:
		s.refuse(english.Capital(choice.Refusal.Reason))
	case card.HeroMatters(s.game(), choice):
		m.askWho(choice)
	default:
		s.try(choice.Command, nil)
	}
}

// askWho lists the heroes with the best odds first. None is selected, since the key that chose may be held.
func (m *deciding) askWho(choice play.Choice) {
	s := m.screen
	takers := slices.SortedStableFunc(slices.Values(choice.Takers), func(a, b play.Taker) int { return b.Odds.Chance - a.Odds.Chance })
	rows := phrase.Each(takers, func(taker play.Taker) widget.Row {
		c, u := choice.Command, m.view.Unit(taker.Hero)
		c.Actor = u.ID
		row := heroRow(s, u, card.Outcomes(s.game(), c))
		row.Note = phrase.Join(", ", row.Note, card.Odds(taker.Odds))
		return commandRow(s, row, c)
	})
	choosing{title: english.Capital(choice.Text) + ": who?", rows: rows, selected: -1}.open(s)
}
