package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"sync"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/sim"
	"gildfall/saves"
)

// recorder starts the recordings of a batch, from any of its jobs, and keeps their notices.
type recorder struct {
	mu      sync.Mutex
	notices []string
	from    *position // where the runs begin, if not at their beginning
}

func (r *recorder) start(file string, cat *content.Catalog, setup game.Setup) (*saves.Run, error) {
	if r.from == nil {
		return saves.Record(file, cat, setup)
	}
	g, err := r.from.rerolled(cat, setup.Seed)
	if err != nil {
		return nil, err
	}
	return r.from.Record(file, g)
}

// in records runs in a folder, and those of a second set of content below it.
func (r *recorder) in(dir string, against bool) func(*content.Catalog, game.Setup) (sim.Recorder, error) {
	if against {
		dir = filepath.Join(dir, "against")
	}
	return func(cat *content.Catalog, setup game.Setup) (sim.Recorder, error) {
		run, err := r.start(filepath.Join(dir, saves.RecordingName(setup.Seed)), cat, setup)
		if err != nil {
			return nil, err
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		r.notices = append(r.notices, run.TakeNotices()...)
		return run, nil
	}
}

// recordAgain plays a troubled seed once more, which goes the same way, to record it.
func (a *app) recordAgain(ctx context.Context, recordings *recorder, trial sim.Trial, r *sim.Result) {
	dir := filepath.Join(saves.Open(a.dataDir).Dir(), "sim", trial.Bot, string(trial.Habit))
	trial.Details, trial.Record = false, recordings.in(dir, r.Against)
	again, err := trial.Play(ctx, r.Seed)
	r.Recording = again.Recording
	if err != nil {
		r.Recording = fmt.Sprintf("missing (%v)", err)
	}
}
