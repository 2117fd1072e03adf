package viewer

import (
	"iter"

	"gildfall/saves"
	"gildfall/ui/internal/gamelog"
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
