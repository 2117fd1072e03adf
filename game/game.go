// Package game is the facade over Gildfall's rules. Only Do changes a
// game; everything else looks, and tells no more than the party knows.
//
// The same catalog, setup and commands give the same game on every platform.
package game

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"

	"gildfall/content"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/session"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// RulesVersion rises whenever the same content, seed and commands could give a different game.
const RulesVersion = 2

// Setup is how a run begins.
type Setup struct {
	// Seed is a number or any word.
	Seed string `json:"seed"`
	// Party lists the classes of a ready-made party, which starts on the first
	// floor. If it is empty, the run starts with making heroes.
	Party []string `json:"party,omitempty"`
	// Campaign and Difficulty are ids. Empty means the standard one, if the content has it.
	Campaign   string `json:"campaign,omitempty"`
	Difficulty string `json:"difficulty,omitempty"`
}

// QuickParty lists the classes of the content's ready-made party, for Setup.Party.
func QuickParty(cat *content.Catalog) []string {
	var ids []string
	for _, class := range cat.Rules.QuickParty {
		ids = append(ids, class.ID)
	}
	return ids
}

// Game is one run. It is not safe for concurrent use, even to look.
type Game session.Session

func (g *Game) session() *session.Session { return (*session.Session)(g) }

func (g *Game) engine() *effect.Engine { return g.session().Engine() }

// New starts a run.
func New(cat *content.Catalog, setup Setup) (*Game, error) {
	if len(setup.Party) > cat.Rules.PartySize {
		return nil, fmt.Errorf("a party has at most %d heroes", cat.Rules.PartySize)
	}
	classes := make([]*content.Class, len(setup.Party))
	for i, id := range setup.Party {
		classes[i] = cat.Classes.Get(id)
		if classes[i] == nil {
			return nil, unknown("class", id, "classes", cat.Classes.All(), func(c *content.Class) string { return c.ID })
		}
	}
	setup, err := setup.Completed(cat)
	if err != nil {
		return nil, err
	}
	run := state.New(cat, strings.ToValidUTF8(setup.Seed, "?"))
	run.Campaign, run.Difficulty = setup.Campaign, setup.Difficulty
	return (*Game)(session.Open(run, classes)), nil
}

// Completed is the setup with the standard campaign and difficulty named, where it
// names none and the content has them. It fails if it names one that the content lacks.
func (s Setup) Completed(cat *content.Catalog) (Setup, error) {
	switch {
	case s.Campaign != "" && cat.Campaigns.Get(s.Campaign) == nil && s.Campaign != content.StandardVariant:
		return s, unknown("campaign", s.Campaign, "campaigns", cat.CampaignsInOrder(), func(c *content.Campaign) string { return c.ID })
	case s.Difficulty != "" && cat.Difficulties.Get(s.Difficulty) == nil && s.Difficulty != content.StandardVariant:
		return s, unknown("difficulty", s.Difficulty, "difficulties", cat.DifficultiesInOrder(), func(d *content.Difficulty) string { return d.ID })
	}
	s.Campaign, s.Difficulty = cmp.Or(s.Campaign, content.StandardVariant), cmp.Or(s.Difficulty, content.StandardVariant)
	if cat.Campaigns.Get(s.Campaign) == nil {
		s.Campaign = ""
	}
	if cat.Difficulties.Get(s.Difficulty) == nil {
		s.Difficulty = ""
	}
	return s, nil
}

// unknown is the error for an id that the content lacks.
func unknown[T any](kind, id, kinds string, all []*T, idOf func(*T) string) error {
	known := make([]string, len(all))
	for i, def := range all {
		known[i] = idOf(def)
	}
	if len(known) == 0 {
		return fmt.Errorf("there is no %s %q; this content has no %s", kind, id, kinds)
	}
	return fmt.Errorf("there is no %s %q; the %s are %s%s", kind, id, kinds, strings.Join(known, ", "), content.DidYouMean(id, known))
}

// Restore resumes a run from a snapshot, with the catalog that it was played with.
func Restore(cat *content.Catalog, snapshot []byte) (*Game, error) {
	s, err := state.Decode(cat, snapshot)
	if err != nil {
		return nil, err
	}
	return (*Game)(session.Of(s)), nil
}

// Do carries out a command and everything that follows by itself, the foes'
// turns included, and returns what the party perceived. The error is a
// *play.Refusal, and means that nothing changed, not even the dice.
func (g *Game) Do(c play.Command) ([]play.Event, error) {
	events, refusal := g.session().Do(c)
	if refusal != nil {
		return nil, refusal
	}
	return events, nil
}

// Opening is what happened as New set a ready-made party down. It is empty after Restore.
func (g *Game) Opening() []play.Event { return g.session().Opening() }

// Record is what the run has met and done so far.
func (g *Game) Record() play.Record { return g.session().Record() }

// Catalog is the content that the run is played with.
func (g *Game) Catalog() *content.Catalog { return g.engine().State.Catalog }

// Snapshot is the whole state as canonical JSON, with its layout's version.
func (g *Game) Snapshot() []byte { return g.engine().State.Encode() }

// Hash is a digest of the state.
func (g *Game) Hash() string { return Hash(g.Snapshot()) }

// Hash is the digest of the state that a snapshot holds.
func Hash(snapshot []byte) string {
	sum := sha256.Sum256(snapshot)
	return hex.EncodeToString(sum[:8])
}
