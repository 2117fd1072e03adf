package saves

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/saves/internal/disk"
)

// Obituary words the end of a finished game, as Conclude takes it. The log holds
// the events of its last commands.
type Obituary func(g *game.Game, log [][]play.Event) (epitaph, morgue string)

// obituaryLog is how many commands an Obituary's log reaches back.
const obituaryLog = 5000

// Recover puts right what a killed game, a full disk or damage has left wrong. It
// repairs the small files, and gives each finished run the score, the morgue file and
// the entry in the chronicle that it lacks. It leaves a notice of all that it does or
// cannot do.
func (s *Store) Recover(obituary Obituary) {
	if info, err := os.Stat(s.dir); err != nil || !info.IsDir() {
		return // nothing has been stored
	}
	disk.RemoveTemporaries(s.sys, s.runsDir(), runSuffix)
	for _, err := range []error{s.scores().repair(), s.roster().repair(), s.hints().repair(), s.choice().repair(), s.chapters().repair()} {
		if err != nil {
			s.news.tell("%v.", err)
		}
	}
	runs, _ := s.runFiles() // listing them reports that
	s.recoverChronicle(runs, s.recoverScores(runs, obituary))
}

// recoverScores returns the names of the runs that it wrote anything for.
func (s *Store) recoverScores(runs []Entry, obituary Obituary) (reported []string) {
	scores, scoresErr := s.scores().read()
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
			reported = append(reported, name)
		}
	}
	return reported
}

// recoverChronicle enters the finished runs that the chronicle lacks. Its notice leaves
// out those that have been reported already.
func (s *Store) recoverChronicle(runs []Entry, reported []string) {
	chapters, err := s.chapters().read()
	if err != nil {
		return // repairing it has reported that
	}
	entered := map[string]bool{}
	for _, c := range chapters {
		entered[c.Run] = c.Over
	}
	unreported := 0
	for _, run := range slices.Backward(runs) {
		name := filepath.Base(run.File)
		if entered[name] {
			continue
		}
		run.fill()
		isCopy := slices.ContainsFunc(chapters, func(c chapter) bool { return c.Over && c.isOf(run.Seed, run.Started) })
		if run.Outcome == "" || run.InUse || run.Unscored || isCopy {
			continue
		}
		c := chapterSoFar(run.File)
		if c == nil || !c.Over {
			continue // it will be reported as damaged when it is opened
		}
		_, err := s.writeOrRetry(conclusion{run: run.File, chapter: c})
		if err == nil && !slices.Contains(reported, name) {
			unreported++
		}
		chapters = append(chapters, *c)
	}
	if unreported > 0 {
		s.news.tell("The chronicle lacked %s, which Gildfall has now entered.", plural.Count(unreported, "finished run"))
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
