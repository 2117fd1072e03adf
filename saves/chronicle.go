package saves

import (
	"cmp"
	"path/filepath"
	"slices"
	"time"

	"gildfall/content"
	"gildfall/game"
)

// Chronicle is what has been met, earned and lost over many runs. Each list is in
// the order in which it came about, and all but Lost hold ids.
type Chronicle struct {
	Foes    []string   `json:"foes,omitempty"`
	Relics  []string   `json:"relics,omitempty"`
	Events  []string   `json:"events,omitempty"`
	Endings []string   `json:"endings,omitempty"`
	Feats   []string   `json:"feats,omitempty"`
	Lost    []LostHero `json:"lost,omitempty"`
}

// LostHero is a hero who never came home.
type LostHero struct {
	Name  string `json:"name"`
	Class string `json:"class"` // an id
	Depth int    `json:"depth"`
	Turn  int    `json:"turn"`
	Cause string `json:"cause"` // the name of what felled them, or ""
}

// chapter is an entry of the chronicle's file: the heroes that one run lost, and
// what it was the first to meet.
type chapter struct {
	Run     string    `json:"run"` // the name of its file
	Seed    string    `json:"seed"`
	Started time.Time `json:"started"`
	Game    string    `json:"game"` // the title of its content
	Modded  bool      `json:"modded,omitempty"`
	Over    bool      `json:"over,omitempty"` // it ended, and was not abandoned
	Chronicle
}

func (s *Store) chapters() ledger[chapter] {
	return ledger[chapter]{s, "chronicle.json", ledgerVersion, func(c chapter) bool { return c.Run != "" && c.Game != "" }}
}

// Chronicle is what has been done in the game that some content is. A run with packs
// counts only while packs are loaded, since one could make any feat easy. Of a damaged
// file it gives what can be read, along with an error.
func (s *Store) Chronicle(cat *content.Catalog) (Chronicle, error) {
	chapters, err := s.chapters().read()
	if len(chapters) == 0 {
		return Chronicle{}, err
	}
	return gather(chapters, gameOf(cat), isModded(cat)), err
}

// NewFeats lists the feats of a run that the chronicle lacks, so it must be asked
// before Conclude. A run that will not enter the chronicle has none.
func (r *Run) NewFeats() []string {
	if r.home == nil || r.header.Unscored {
		return nil
	}
	chapters, _ := r.home.chapters().read() // Conclude reports any damage
	return without(r.game.Record().Feats, gather(chapters, gameOf(r.game.Catalog()), r.header.Modded).Feats)
}

func gameOf(cat *content.Catalog) string { return cmp.Or(cat.Rules.Title, "untitled") }

func isModded(cat *content.Catalog) bool {
	standard, err := content.Standard()
	return err != nil || standard != cat && standard.Digest() != cat.Digest()
}

// gather adds up the chapters that count for a game.
func gather(chapters []chapter, title string, modded bool) Chronicle {
	var all Chronicle
	for _, c := range chapters {
		if c.Game == title && (modded || !c.Modded) {
			all.addFirsts(c.Chronicle, all)
			all.Lost = append(all.Lost, c.Lost...)
		}
	}
	return all
}

// addFirsts adds the ids that are in more and not in known.
func (c *Chronicle) addFirsts(more, known Chronicle) {
	c.Foes = append(c.Foes, without(more.Foes, known.Foes)...)
	c.Relics = append(c.Relics, without(more.Relics, known.Relics)...)
	c.Events = append(c.Events, without(more.Events, known.Events)...)
	c.Endings = append(c.Endings, without(more.Endings, known.Endings)...)
	c.Feats = append(c.Feats, without(more.Feats, known.Feats)...)
}

func without[T comparable](list, known []T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(x T) bool { return slices.Contains(known, x) })
}

// newChapter holds all that a run has met, whether or not it was the first to.
func newChapter(file string, h header, g *game.Game) *chapter {
	v, met := g.View(), g.Record()
	c := &chapter{
		Run: filepath.Base(file), Seed: h.Seed, Started: h.Started, Game: gameOf(g.Catalog()), Modded: h.Modded, Over: v.Mode.Over(),
		Chronicle: Chronicle{Foes: met.Foes, Relics: met.Relics, Events: met.Events, Feats: met.Feats},
	}
	if v.Ending != "" {
		c.Endings = []string{v.Ending}
	}
	for _, f := range v.Fates {
		if f.Fatal {
			c.Lost = append(c.Lost, LostHero{Name: f.Hero, Class: f.Class, Depth: f.Depth, Turn: f.Turn, Cause: f.By})
		}
	}
	return c
}

// isOf goes by a run's start and not by its file, which may have been copied or renamed.
func (c *chapter) isOf(seed string, started time.Time) bool {
	return c.Seed == seed && c.Started.Equal(started)
}

// addChapter keeps one chapter a run, so that entering a run again credits nothing twice.
func (s *Store) addChapter(run chapter) error {
	return s.chapters().update(func(chapters []chapter) []chapter {
		known := gather(chapters, run.Game, run.Modded)
		i := slices.IndexFunc(chapters, func(c chapter) bool {
			return c.isOf(run.Seed, run.Started) && c.Game == run.Game && c.Modded == run.Modded
		})
		if i < 0 {
			blank := run
			blank.Chronicle = Chronicle{}
			i, chapters = len(chapters), append(chapters, blank)
		}
		c := &chapters[i]
		c.addFirsts(run.Chronicle, known)
		c.Lost = append(c.Lost, without(run.Lost, c.Lost)...)
		c.Over = c.Over || run.Over
		return chapters
	})
}
