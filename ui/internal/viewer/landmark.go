package viewer

import (
	"fmt"
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/saves"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/text"
)

// landmark is a moment of a run that is worth jumping to.
type landmark struct {
	at   int
	kind play.Kind // of the event that made it
	line text.Line
}

// landmarksOf reads a whole recording for its floors, battles, falls, events and end.
func landmarksOf(replay *saves.Replay) []landmark {
	var all []landmark
	cat := replay.Game().Catalog()
	for n := range replay.Len() + 1 {
		for _, ev := range replay.Events(n) {
			if line := landmarkLine(cat, &ev, replay.Stamp(n)); line != nil {
				all = append(all, landmark{n, ev.Kind, line})
			}
		}
	}
	return all
}

// landmarkLine words an event for the jump list, or is nil if it does not belong there.
func landmarkLine(cat *content.Catalog, ev *play.Event, at saves.Stamp) text.Line {
	say := func(tone text.Tone, what, detail string) text.Line {
		if detail == "" {
			return text.Of(tone, what)
		}
		return text.Of(tone, what).Add(text.Plain, ": "+detail)
	}
	foes := plural.Count(ev.Amount, "foe")
	switch kind := ev.Kind; {
	case kind == play.Arrived:
		return say(text.Heading, fmt.Sprint("Floor ", ev.Amount), ev.Thing.Label())
	case kind == play.BattleBegan && isBoss(cat, ev.Thing.ID, at.Depth):
		return say(text.Foe, fmt.Sprintf("Battle %d, BOSS", at.Battles), ev.Thing.Label()+", "+foes)
	case kind == play.BattleBegan && ev.Thing.ID != "":
		return say(text.Strong, fmt.Sprint("Battle ", at.Battles), ev.Thing.Label()+", "+foes)
	case kind == play.BattleBegan:
		return say(text.Strong, fmt.Sprint("Battle ", at.Battles), foes)
	case kind == play.Fell && ev.Target.Hero:
		return text.Of(text.Plain, "  ").Join(say(text.Bad, ev.Target.Name+" falls", ev.Text))
	case kind == play.Died:
		return text.Of(text.Plain, "  ").Join(say(text.Bad, ev.Target.Name+" dies", ev.Text))
	case kind == play.SceneBegan:
		return say(text.Thing, "Event", english.Capital(ev.Thing.Label()))
	case kind == play.Won:
		return say(text.Good, "The run is won", ev.Thing.Label())
	case kind == play.Lost:
		return say(text.Bad, "The run is lost", "")
	}
	return nil
}

func isBoss(cat *content.Catalog, encounter string, depth int) bool {
	def := cat.Encounters.Get(encounter)
	return def != nil && (slices.Contains(cat.BossesAt(depth), def) || slices.ContainsFunc(def.Monsters, func(m *content.Monster) bool { return m.Boss }))
}
