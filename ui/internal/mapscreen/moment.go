package mapscreen

import (
	"slices"
	"time"

	"gildfall/game/play"
	"gildfall/ui/internal/card"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
)

// noticeTime is how long a card must have shown for a key to count as an answer to it.
const noticeTime = 400 * time.Millisecond

// moments are the run's moments that have yet to be seen. Their card is not a mode: a key
// that has a use puts it away, and is then played as usual.
type moments struct {
	waiting []card.Moment
	since   time.Time // when the card was first drawn, or zero
}

// hear keeps the moments in events, and holds the key that brought them.
func (m *moments) hear(s *Screen, events []play.Event) {
	found := card.Moments(s.game().Catalog(), s.view(), events)
	if _, running := s.temporary.(*autoplaying); running && s.view().Battle != nil {
		found = slices.DeleteFunc(found, func(m card.Moment) bool { return m.Entrance }) // the player has asked not to stop for it
	}
	if len(found) > 0 {
		m.waiting, m.since = append(m.waiting, found...), time.Time{}
		if s.lastKeyIs(keys.GoAhead) {
			s.guard.holdIfDown(found[0].Title + ".")
		} else {
			s.guard.hold(firstGap, found[0].Title+".")
		}
	}
}

// about reports whether a waiting moment tells of a unit.
func (m *moments) about(id play.ActorID) bool {
	return slices.ContainsFunc(m.waiting, func(m card.Moment) bool { return m.Unit == id })
}

// momentShows reports whether the card is up. It waits for a mode in which the go-ahead
// key has no other use.
func (s *Screen) momentShows() bool {
	v := s.view()
	return len(s.moments.waiting) > 0 && s.temporary == nil && v.Scene == nil && (v.Mode == play.Exploring || v.Mode == play.Fighting)
}

// dismissMoment answers a key that was pressed at the card, and reports whether that is all
// it does. A key that came too soon for the card to have been seen is played, and leaves it up.
func (s *Screen) dismissMoment(a *keys.Action) (used bool) {
	used = a == nil || a == keys.GoAhead || a == keys.Back
	if noticed := !s.moments.since.IsZero() && s.clock.Now().Sub(s.moments.since) >= noticeTime; used || noticed {
		s.moments = moments{}
	}
	return used
}

func (s *Screen) showMoment(scene *hud.Scene) {
	if s.moments.since.IsZero() {
		s.moments.since = s.clock.Now()
	}
	scene.Card, scene.Hint = card.Together(s.moments.waiting), nil
	scene.Card.More = s.readsOn(keys.Log)
	goOn := s.button(keys.GoAhead, "go on")
	goOn.Do = func() {} // any click puts it away
	scene.Buttons = []hud.Button{goOn, s.button(keys.Look, "look"), s.button(keys.Sheet, "sheet"), s.button(keys.Log, "log"), s.button(keys.Help, "help")}
}
