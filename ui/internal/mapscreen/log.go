package mapscreen

import (
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/gamelog"
	"gildfall/ui/internal/text"
)

// logLength is enough lines for the tallest screen and the busiest round.
const logLength = 100

// shortLog is the log under the map.
type shortLog struct {
	lines    []text.Line
	fresh    int            // how many of the last lines came since the player acted
	last     string         // the last line, without its count
	repeats  int            // that count
	commands [][]play.Event // the events behind the lines
}

func (l *shortLog) add(line text.Line) {
	if said := line.String(); said != l.last || len(l.lines) == 0 {
		l.last, l.repeats = said, 1
		l.lines = append(lastOf(l.lines, logLength), line)
		l.fresh = min(l.fresh+1, len(l.lines))
		return
	}
	l.repeats++
	l.lines[len(l.lines)-1] = slices.Clone(line).Addf(text.Faint, " (×%d)", l.repeats)
	l.fresh = max(l.fresh, 1)
}

func (l *shortLog) addEvents(narrator *gamelog.Narrator, events []play.Event) {
	entries := narrator.Summary(events)
	for _, entry := range entries {
		l.add(entry.Line)
	}
	if len(entries) > 0 {
		l.commands = append(lastOf(l.commands, logLength), events)
	}
}

func (l *shortLog) markRead() { l.fresh = 0 }

func lastOf[T any](all []T, n int) []T { return all[max(len(all)-n, 0):] }
