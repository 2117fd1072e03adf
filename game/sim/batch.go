// Package sim has bots play many runs or battles, and reports on them. A result
// follows from its seed alone, so it does not matter how many jobs or machines
// share the work.
package sim

import (
	"context"
	"sync"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/bot"
	"gildfall/game/lab"
	"gildfall/game/play"
)

// The usual caps. A winning run stays far under each.
const (
	DefaultMaxCommands = 100_000
	DefaultPatience    = 5_000
)

// Trial says how to play a seed.
type Trial struct {
	Catalog *content.Catalog
	Bot     string
	Habit   bot.Habit // none if empty
	Party   []string  // class ids; if empty, the bot makes a party

	Campaign, Difficulty string // ids; if empty, the standard ones

	// Arena, if set, makes the trial a single battle instead of a run.
	Arena *lab.Arena
	// From, if set, is where each run begins. Record must then begin there too.
	From *Origin

	MaxCommands int  // in all; 0 is DefaultMaxCommands
	Patience    int  // commands without reaching a new floor; 0 is DefaultPatience
	Details     bool // fill in Result.Detail

	// Record, if set, starts each run in a recorder. Arena battles are not recorded.
	Record func(*content.Catalog, game.Setup) (Recorder, error)
}

// Origin is a position in the middle of a run.
type Origin struct {
	Name string // for the report, after "tactician with"
	Game func(cat *content.Catalog, seed string) (*game.Game, error)
}

// Recorder is a game that writes down what is done to it. *saves.Run is one.
type Recorder interface {
	Game() *game.Game
	Do(play.Command) ([]play.Event, error)
	File() string
	Close() error
}

// outcomes is what became of one seed.
type outcomes struct {
	results []Result
	err     error
}

// Batch plays each seed under each trial, on so many jobs at once, and hands
// each seed's results to report in the order of seeds. It stops at the first
// error, or with the context's once that is done.
func Batch(ctx context.Context, trials []Trial, seeds []string, jobs int, report func([]Result) error) error {
	ctx, stop := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer stop()

	// A job may run only so far ahead of the report, which keeps memory flat.
	jobs = max(min(jobs, len(seeds)), 1)
	ordered := make(chan chan outcomes, 16*jobs)
	work := make(chan func(), 16*jobs)
	workers.Go(func() {
		defer close(ordered)
		defer close(work)
		for _, seed := range seeds {
			done := make(chan outcomes, 1)
			select {
			case ordered <- done:
				work <- func() { done <- playAll(ctx, trials, seed) }
			case <-ctx.Done():
				return
			}
		}
	})
	for range jobs {
		workers.Go(func() {
			for job := range work {
				job()
			}
		})
	}
	for done := range ordered {
		o := <-done
		if o.err == nil {
			o.err = report(o.results)
		}
		if o.err != nil {
			return o.err
		}
	}
	return ctx.Err()
}

func playAll(ctx context.Context, trials []Trial, seed string) (o outcomes) {
	o.results = make([]Result, len(trials))
	for i, trial := range trials {
		o.results[i], o.err = trial.Play(ctx, seed)
		if o.err != nil {
			break
		}
		o.results[i].Against = i > 0
	}
	return o
}
