package saves

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/saves/internal/disk"
)

// Ending is what a finished run left behind.
type Ending struct {
	Morgue string // the path of the morgue file, or "" if there is none
	Rank   int    // among the high scores of its variant, from 1, or 0 if it is not there
}

// Conclude writes a finished run's morgue file and, unless it is unscored, its
// score. It does as much of that as it can, and may be called again. What the disk
// refuses, the store keeps trying. A run that lies outside any data folder leaves
// neither.
func (r *Run) Conclude(epitaph, morgue string) (Ending, error) {
	if !r.game.Progress().Mode.Over() {
		return Ending{}, errors.New("the run is not over")
	}
	if r.home == nil {
		return Ending{}, nil
	}
	c := conclusion{run: r.File(), morgue: []byte(morgue)}
	if !r.header.Unscored {
		c.score = newScore(r.File(), r.header, r.game.View(), epitaph, time.Now())
	}
	return r.home.concludeOrRetry(c)
}

// conclusion is what a finished run is owed.
type conclusion struct {
	run    string
	score  *Score // nil if none is owed
	morgue []byte // likewise
}

func (c conclusion) String() string {
	switch {
	case c.score == nil:
		return "the morgue file"
	case c.morgue == nil:
		return "the score"
	}
	return "the score and morgue"
}

func (s *Store) concludeOrRetry(c conclusion) (Ending, error) {
	ending, err := s.conclude(c)
	name := filepath.Base(c.run)
	switch {
	case errors.Is(err, ErrNewer):
		s.news.tell("The score of %s must wait: %v.", name, err)
	case err != nil:
		// The path is left out, so that the cause fits on a row of the screen.
		brief := func(err error) error {
			if err == nil {
				return nil
			}
			return fmt.Errorf("cannot write %s: %w", c, cmp.Or(errors.Unwrap(err), err))
		}
		try := func() error {
			_, err := s.conclude(c)
			return brief(err)
		}
		s.retryLater(&pendingWrite{try: try, err: brief(err), done: fmt.Sprintf("Gildfall has now written %s of %s.", c, name)})
	}
	return ending, err
}

func (s *Store) conclude(c conclusion) (ending Ending, err error) {
	var scoreErr error
	if c.score != nil {
		ending.Rank, scoreErr = s.addScore(*c.score)
	}
	if c.morgue != nil {
		ending.Morgue, err = s.writeMorgue(s.morgueFile(c.run), c.morgue)
	}
	return ending, cmp.Or(err, scoreErr)
}

// writeMorgue keeps whatever else the file held. It returns the file's path, or "".
func (s *Store) writeMorgue(file string, morgue []byte) (string, error) {
	var kept string
	err := s.rewrite(file, func(old []byte) (_ []byte, err error) {
		if old != nil && !bytes.Equal(old, morgue) {
			kept, err = keepOriginal(s.sys, file, old)
		}
		return morgue, err
	})
	if err != nil {
		return "", err
	}
	if kept != "" {
		s.news.tell("A morgue file was damaged or out of date, and has been written again. The original is kept as %s.", kept)
	}
	return file, nil
}

// hasMorgue is false if a run's morgue file is missing, cut short or partly zeroed.
func (s *Store) hasMorgue(run string) bool {
	text, err := readSmall(s.morgueFile(run))
	return err == nil && bytes.HasSuffix(text, []byte("\n")) && !bytes.Contains(text, []byte{0})
}

// Obituary words the end of a finished game, as Conclude takes it. The log holds
// the events of its last commands.
type Obituary func(g *game.Game, log [][]play.Event) (epitaph, morgue string)

// obituaryLog is how many commands an Obituary's log reaches back.
const obituaryLog = 5000

// Recover puts right what a killed game, a full disk or damage has left wrong. It
// repairs the scores, roster and hints, and gives each finished run the score and
// the morgue file that it lacks. It leaves a notice of all that it does or cannot do.
func (s *Store) Recover(obituary Obituary) {
	if info, err := os.Stat(s.dir); err != nil || !info.IsDir() {
		return // nothing has been stored
	}
	disk.RemoveTemporaries(s.sys, s.runsDir(), runSuffix)
	for _, err := range []error{s.scores().repair(), s.roster().repair(), s.hints().repair(), s.choice().repair()} {
		if err != nil {
			s.news.tell("%v.", err)
		}
	}
	scores, scoresErr := s.scores().read()
	runs, _ := s.runFiles() // listing them reports that
	for _, run := range slices.Backward(runs) {
		name, hasMorgue := filepath.Base(run.File), s.hasMorgue(run.File)
		hasScore := slices.ContainsFunc(scores, func(score Score) bool { return score.Run == name })
		if hasScore && hasMorgue {
			continue
		}
		run.fill()
		if run.Outcome == "" || run.InUse {
			continue
		}
		if !hasScore && slices.ContainsFunc(scores, run.isCopyOf) {
			continue
		}
		needsScore := !hasScore && !run.Unscored && !tooLow(run, scores) && scoresErr == nil
		if !needsScore && hasMorgue {
			continue
		}
		c, err := owed(run, obituary, needsScore, !hasMorgue)
		if err != nil {
			s.news.tell("A finished run lacks its score or morgue file, and cannot be read: %v.", err)
			continue
		}
		if _, err := s.concludeOrRetry(c); err == nil {
			s.news.tell("The finished run %s lacked %s, which Gildfall has now written.", name, c)
			scores, scoresErr = s.scores().read()
		}
	}
}

// isCopyOf reports whether a finished run is the one that earned a score under
// another name.
func (e *Entry) isCopyOf(score Score) bool {
	sameStart := score.Started.Equal(e.Started) || score.Started.IsZero() && score.Score == e.Score
	return !e.Unscored && sameStart && score.Seed == e.Seed && score.Turn == e.Turn
}

// owed restores a finished run to work out its score, its morgue file or both.
func owed(run Entry, obituary Obituary, needsScore, needsMorgue bool) (conclusion, error) {
	c := conclusion{run: run.File}
	f, err := readRun(run.File)
	if err != nil {
		return c, err
	}
	end, err := f.reach(len(f.records))
	if err != nil {
		return c, err
	}
	if !end.game.Progress().Mode.Over() {
		return c, fmt.Errorf("%s: its last moves do not play out as recorded; --resume goes on from before them", run.File)
	}
	epitaph, morgue := obituary(end.game, lastEvents(&f.packer, eventBodies(f.records), obituaryLog))
	if needsScore {
		c.score = newScore(run.File, f.header, end.game.View(), epitaph, run.Played)
	}
	if needsMorgue {
		c.morgue = []byte(morgue)
	}
	return c, nil
}
