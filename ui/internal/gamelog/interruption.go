package gamelog

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/text"
)

// Interruption reports whether events should stop the party from exploring or
// travelling by itself, and gives the most pressing reason.
func (w *Narrator) Interruption(events []play.Event) (text.Line, bool) {
	var reasons episode
	most, events := carryOn, w.toTell(events)
	for i := range events {
		u := w.urgency(&events[i])
		if u > most {
			most, reasons = u, nil
		}
		if u == most {
			reasons = append(reasons, events[i])
		}
	}
	if most == carryOn {
		return nil, false
	}
	return w.sentences(gather(reasons), nil), true
}

// urgency ranks the reasons to stop.
type urgency int

const (
	carryOn urgency = iota
	news
	hurt
	danger
	fate
)

func (w *Narrator) urgency(e *play.Event) urgency {
	switch e.Kind {
	case play.Won, play.Lost, play.Died:
		return fate
	case play.Fell, play.Petrified:
		return forHero(e, fate)
	case play.BattleBegan, play.Summoned, play.Woke, play.SceneBegan:
		return danger
	case play.Sighted:
		return sightUrgency(e)
	case play.Damaged:
		// Timed damage stopped the party when it began, and would on every step.
		if e.Amount > 0 && !isTimed(e) {
			return forHero(e, hurt)
		}
	case play.Spent:
		if e.Resource == content.HP.String() || e.Resource == content.Stress.String() {
			return forHero(e, hurt)
		}
	case play.Afflicted, play.BlessingGained, play.BaseChanged:
		return forHero(e, hurt)
	case play.StatusGained:
		if w.isAlarming(e) {
			return forHero(e, hurt)
		}
	case play.Broke:
		return hurt
	case play.Displaced:
		if slices.Contains([]string{"teleport", "push", "pull"}, e.Text) {
			return hurt
		}
	case play.LevelGained, play.Said, play.ChainCut, play.Arrived, play.Revealed, play.Spoke, play.Crossed, play.Taken, play.Affixed:
		return news
	}
	return carryOn
}

func forHero(e *play.Event, u urgency) urgency {
	if e.Target.Hero {
		return u
	}
	return carryOn
}

// sightUrgency lets the party walk on to loot, which exploring picks up anyway.
func sightUrgency(e *play.Event) urgency {
	switch e.Text {
	case "foe":
		return danger
	case "gold", "item":
		return carryOn
	}
	return news
}

// isAlarming reports whether a status is harmful and did not come from ground
// that routes cross freely, as being soaked comes from shallows.
func (w *Narrator) isAlarming(e *play.Event) bool {
	if t := w.cat.Tiles.Get(e.Source.ID); e.Source.Kind == "tile" && t != nil && !t.Hazard {
		return false
	}
	status := w.cat.Statuses.Get(e.Thing.ID)
	return status == nil || status.Harmful
}
