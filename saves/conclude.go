package saves

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"time"
)

// Ending is what a finished run left behind.
type Ending struct {
	Morgue string // the path of the morgue file, or "" if there is none
	Rank   int    // among the high scores of its variant, from 1, or 0 if it is not there
}

// Conclude writes a finished run's morgue file and, unless it is unscored, its score
// and its part of the chronicle. It does as much of that as it can, and may be called
// again. What the disk refuses, the store keeps trying. A run that lies outside any data
// folder leaves nothing.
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
		c.chapter = newChapter(r.File(), r.header, r.game)
	}
	return r.home.concludeOrRetry(c)
}

// conclusion is what a finished run is owed.
type conclusion struct {
	run     string
	score   *Score   // nil if none is owed
	morgue  []byte   // likewise
	chapter *chapter // likewise
}

func (c conclusion) String() string {
	switch {
	case c.score == nil && c.morgue == nil:
		return "the chronicle's entry"
	case c.score == nil:
		return "the morgue file"
	case c.morgue == nil:
		return "the score"
	}
	return "the score and morgue"
}

// concludeOrRetry writes the chronicle apart, so that trouble with it is reported as its own.
func (s *Store) concludeOrRetry(c conclusion) (Ending, error) {
	ending, err := s.writeOrRetry(conclusion{run: c.run, score: c.score, morgue: c.morgue})
	_, chronicleErr := s.writeOrRetry(conclusion{run: c.run, chapter: c.chapter})
	return ending, cmp.Or(err, chronicleErr)
}

func (s *Store) writeOrRetry(c conclusion) (Ending, error) {
	ending, err := s.conclude(c)
	name := filepath.Base(c.run)
	switch {
	case errors.Is(err, ErrNewer) && c.chapter != nil:
		s.news.tell("The chronicle's entry of %s must wait: %v.", name, err)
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
	var scoreErr, chronicleErr error
	if c.chapter != nil {
		chronicleErr = s.addChapter(*c.chapter)
	}
	if c.score != nil {
		ending.Rank, scoreErr = s.addScore(*c.score)
	}
	if c.morgue != nil {
		ending.Morgue, err = s.writeMorgue(s.morgueFile(c.run), c.morgue)
	}
	return ending, cmp.Or(err, scoreErr, chronicleErr)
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
