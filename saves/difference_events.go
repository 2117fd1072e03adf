package saves

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"gildfall/game/play"
)

// proseKinds are the events whose Text is only words.
var proseKinds = []play.Kind{
	play.Said, play.Spoke, play.Arrived, play.SceneBegan, play.Chosen, play.Crossed, play.Fell, play.Died, play.Imbued, play.Affixed,
}

// isWorking reports whether a field of an event says how it came about or how it is
// told, as opposed to what happened.
func isWorking(kind play.Kind, path string) bool {
	return strings.HasPrefix(path, "rolls") || strings.HasPrefix(path, "work") || strings.HasSuffix(path, ".name") ||
		path == "quiet" || path == "text" && slices.Contains(proseKinds, kind)
}

// eventDifferences compares two JSON lists of events. It pairs the events first, so that
// one more or less does not make all those after it differ. Under earlier rules, a
// field that was not recorded is no difference.
func eventDifferences(recorded, present []byte, earlierRules bool) ([]Difference, Change) {
	var old, now []json.RawMessage
	if json.Unmarshal(recorded, &old) != nil || json.Unmarshal(present, &now) != nil {
		return []Difference{{"events", "(unreadable)", abridge(string(present))}}, OutcomeChanged
	}
	var found []Difference
	change := WorkingChanged
	oldSubjects, nowSubjects := subjectsOf(old), subjectsOf(now)
	for i, j := range pairs(oldSubjects, nowSubjects) {
		switch {
		case i < 0:
			found, change = append(found, Difference{Path: fmt.Sprintf("events[%d]", j), Present: abridge(string(now[j]))}), OutcomeChanged
		case j < 0:
			found, change = append(found, Difference{Path: fmt.Sprintf("events[%d]", i), Recorded: abridge(string(old[i]))}), OutcomeChanged
		default:
			for _, d := range differences(old[i], now[j]) {
				replaced := oldSubjects[i].Kind != nowSubjects[j].Kind
				if replaced && d.Path != "kind" || earlierRules && d.isNewField() {
					continue
				}
				if !isWorking(oldSubjects[i].Kind, d.Path) {
					change = OutcomeChanged
				}
				d.Path = fmt.Sprintf("events[%d].%s", i, d.Path)
				found = append(found, d)
			}
		}
	}
	return found, change
}

// subject is what makes two events the same one, whatever else differs in them.
type subject struct {
	Kind  play.Kind `json:"kind"`
	Actor struct {
		ID play.ActorID `json:"id"`
	} `json:"actor"`
}

func subjectsOf(events []json.RawMessage) []subject {
	subjects := make([]subject, len(events))
	for i := range events {
		_ = json.Unmarshal(events[i], &subjects[i]) // what is no event has no subject
	}
	return subjects
}
