package saves

import (
	"iter"

	"gildfall/game"
	"gildfall/game/lab"
	"gildfall/game/play"
	"gildfall/saves/internal/record"
)

// sketch is a copy of a game that today's rules could take no further, carried on
// by the recorded events.
type sketch struct {
	game       *game.Game
	from, next int // the first record that it took in, and the first that it has not
}

// Picture is the game to show at the present position. Where today's rules follow the
// recording that is Game. Elsewhere it is drawn from the recorded events, and is
// only for looking at. Seek may replace it.
func (p *Replay) Picture() *game.Game {
	f, c, end := p.file, p.cursor, p.file.end(p.at)
	if !c.stuck {
		return c.game
	}
	if p.sketch.from != c.next || p.sketch.next > end {
		g, err := game.Restore(f.catalog, c.game.Snapshot())
		if err != nil {
			return c.game
		}
		p.sketch = sketch{game: g, from: c.next, next: c.next}
	}
	for ; p.sketch.next < end; p.sketch.next++ {
		f.reenact(p.sketch.game, p.sketch.next)
	}
	return p.sketch.game
}

// reenact changes a game as a record's events say, if it is a command's.
func (f *runFile) reenact(g *game.Game, index int) {
	if r := &f.records[index]; r.Kind == record.Command {
		c, _ := f.command(r) // it is only a hint
		lab.Reenact(g, c, eventsOf(&f.packer, r.Body), r.Turn, f.eventsAfter(index))
	}
}

// eventsAfter yields the events of the commands that follow a record, up to any gap.
func (f *runFile) eventsAfter(index int) iter.Seq[play.Event] {
	return func(yield func(play.Event) bool) {
		for _, r := range f.records[index+1:] {
			if r.Kind == record.Restart {
				return
			}
			if r.Kind != record.Command {
				continue
			}
			for _, ev := range eventsOf(&f.packer, r.Body) {
				if !yield(ev) {
					return
				}
			}
		}
	}
}
