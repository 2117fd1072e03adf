package saves

import (
	"cmp"
	"path/filepath"
	"slices"
	"time"

	"gildfall/game/play"
	"gildfall/saves/internal/disk"
)

const (
	// scoresVersion 2 added the campaign and the difficulty. A file of version 1 is read as it is.
	scoresVersion = 2
	maxScores     = 1000 // of each variant
)

// Score is a finished run. It is ranked among those of the same variant.
type Score struct {
	Score   int       `json:"score"`
	Seed    string    `json:"seed"`
	Won     bool      `json:"won"`
	Depth   int       `json:"depth"` // the deepest reached
	Turn    int       `json:"turn"`
	Level   int       `json:"level"`
	Party   []Member  `json:"party"`
	Epitaph string    `json:"epitaph"`
	Started time.Time `json:"started,omitzero"`
	Ended   time.Time `json:"ended"`
	Daily   bool      `json:"daily,omitempty"`  // begun on its own day's seed, with the standard content and variant
	Modded  bool      `json:"modded,omitempty"` // played with a pack
	Variant
	// Run and Morgue are paths. The file holds only the run's name, so that the
	// data folder can be moved.
	Run    string `json:"run"`
	Morgue string `json:"-"`
}

func (s *Store) scores() ledger[Score] {
	return ledger[Score]{s, "scores.json", scoresVersion, func(score Score) bool { return score.Run != "" }}
}

// Scores lists the high scores of every variant, best first. Of a damaged file it lists
// those that can be read, along with an error.
func (s *Store) Scores() ([]Score, error) {
	scores, err := s.scores().read()
	for i := range scores {
		name := filepath.Base(scores[i].Run)
		scores[i].Run, scores[i].Morgue = filepath.Join(s.runsDir(), name), s.morgueFile(name)
		if archive := scores[i].Run + gzipSuffix; !disk.Exists(scores[i].Run) && disk.Exists(archive) {
			scores[i].Run = archive
		}
	}
	return scores, err
}

func (s *Store) morgueFile(run string) string {
	return filepath.Join(s.dir, "morgue", stem(run)+".txt")
}

func newScore(file string, h header, v *play.View, epitaph string, ended time.Time) *Score {
	return &Score{
		Score: v.Score, Seed: h.Seed, Won: v.Mode == play.Victory, Depth: v.Deepest, Turn: v.Turn, Level: v.Level,
		Party: members(v), Epitaph: epitaph, Started: h.Started, Ended: ended.UTC().Truncate(time.Second),
		Daily:  h.Seed == DailySeed(h.Started) && !h.Modded && h.variant().isStandard(),
		Modded: h.Modded, Variant: h.variant(), Run: filepath.Base(file),
	}
}

// tooLow reports whether a run would not be among the scores that are kept.
func tooLow(run Entry, scores []Score) bool {
	ahead := 0
	for _, score := range scores {
		if score.Variant == run.Variant && score.Score >= run.Score {
			ahead++
		}
	}
	return ahead >= maxScores
}

// addScore keeps one score a run. Of two that are equal, the earlier ranks higher.
func (s *Store) addScore(score Score) (rank int, err error) {
	ofRun := func(other Score) bool { return other.Run == score.Run }
	err = s.scores().update(func(scores []Score) []Score {
		scores = append(slices.DeleteFunc(scores, ofRun), score)
		slices.SortStableFunc(scores, func(a, b Score) int { return cmp.Compare(b.Score, a.Score) })
		ranks := map[Variant]int{}
		var kept []Score
		for _, other := range scores {
			ranks[other.Variant]++
			if ranks[other.Variant] > maxScores {
				continue
			}
			kept = append(kept, other)
			if ofRun(other) {
				rank = ranks[other.Variant]
			}
		}
		return kept
	})
	if err != nil {
		return 0, err
	}
	return rank, nil
}
