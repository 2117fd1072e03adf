package viewer

import (
	"iter"
	"slices"

	"gildfall/saves"
	"gildfall/ui/internal/gamelog"
	"gildfall/ui/internal/text"
)

// Log yields the entries that some commands wrote, each with its command's number.
// Command 0 is the opening.
func Log(replay *saves.Replay, from, to int) iter.Seq2[int, gamelog.Entry] {
	return func(yield func(int, gamelog.Entry) bool) {
		w := gamelog.New(replay.Game().Catalog())
		for n := from; n <= to; n++ {
			for _, entry := range w.Log(replay.Events(n)) {
				if !yield(n, entry) {
					return
				}
			}
		}
	}
}

// recentLog is the end of the log at this position, and how many of its lines
// the last command wrote.
func (v *viewer) recentLog() (log []text.Line, fresh int) {
	const wanted, farthest = 10, 200
	at := v.replay.At()
	for n := at; n >= max(at-farthest, 0) && len(log) < wanted; n-- {
		if lines := v.summary(n); len(lines) > 0 {
			log = slices.Concat(lines, log)
		}
	}
	return log, len(v.summary(at))
}

// summary is what a command adds to the log under the map.
func (v *viewer) summary(n int) []text.Line {
	lines, known := v.summaries[n]
	if !known {
		for _, entry := range gamelog.New(v.scene.Catalog).Summary(v.replay.Events(n)) {
			lines = append(lines, entry.Line)
		}
		v.summaries[n] = lines
	}
	return lines
}
