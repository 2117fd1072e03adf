package lab

import (
	"errors"
	"slices"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/internal/session"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// checkpoint is a moment that can be played on from under other content.
type checkpoint struct {
	snapshot []byte
	// full marks the resources that were at their maximum. They follow it if it
	// changes, so that a monster whose health is doubled is not left half dead.
	full map[gauge]bool
}

type gauge struct {
	unit     play.ActorID
	resource content.Resource
}

func (s *Sandbox) checkpoint() checkpoint {
	c, e := checkpoint{s.game.Snapshot(), map[gauge]bool{}}, s.engine()
	for a := range e.State.Everyone {
		for _, r := range [...]content.Resource{content.HP, content.Stamina, content.Mana} {
			c.full[gauge{a.ID, r}] = a.Standing() && *a.Resource(r) == e.Stats.Max(a, r)
		}
	}
	return c
}

// Reload plays on with other content. What that no longer defines is taken out
// of the game, and listed as KIND.ID.
func (s *Sandbox) Reload(cat *content.Catalog) (removed []string, err error) {
	_, removed, err = s.resume(cat, s.checkpoint())
	return removed, err
}

// Retry takes back all play since the last edit. The dice go back too, so the
// same commands show what a change of content does.
func (s *Sandbox) Retry() ([]play.Event, error) {
	events, _, err := s.resume(s.game.Catalog(), s.edited)
	return events, err
}

// Undo takes back the last edit, and all play since.
func (s *Sandbox) Undo() ([]play.Event, error) {
	if len(s.undo) == 0 {
		return nil, errors.New("there is no edit to undo")
	}
	last := s.undo[len(s.undo)-1]
	events, _, err := s.resume(s.game.Catalog(), last)
	if err == nil {
		s.undo, s.edited = s.undo[:len(s.undo)-1], last
	}
	return events, err
}

func (s *Sandbox) resume(cat *content.Catalog, from checkpoint) (events []play.Event, removed []string, err error) {
	run, removed, err := reopen(cat, from.snapshot)
	if err != nil {
		return nil, nil, err
	}
	if e := (editor{run.Engine()}); !e.State.Mode.Over() {
		e.refit(from.full)
		events = run.Settle()
	}
	s.game = (*game.Game)(run)
	return events, removed, nil
}

// reopen reads a snapshot under content that may have changed since.
func reopen(cat *content.Catalog, snapshot []byte) (*session.Session, []string, error) {
	st, removed, err := state.Salvage(cat, snapshot)
	if err != nil {
		return nil, nil, err
	}
	// Floors below the last region go, except that the party's own moves up.
	st.Floors = slices.DeleteFunc(st.Floors, func(f *state.Floor) bool { return f.Depth > cat.Floors() })
	if st.Depth > cat.Floors() {
		st.Depth, st.Floor.Depth, st.Floor.Staged = cat.Floors(), cat.Floors(), true
		st.Floors = []*state.Floor{st.Floor}
	}
	return session.Of(st), removed, nil
}

// refit mends what changed content has made impossible.
func (e editor) refit(full map[gauge]bool) {
	for a := range e.State.Everyone {
		for i := len(a.Gear) - 1; i > 0; i-- {
			if it := a.Gear[i]; it.Def.Slot == a.Gear[i-1].Def.Slot {
				e.Unequip(a, it)
			}
		}
		a.Grants = slices.DeleteFunc(a.Grants, func(g state.Grant) bool { return !e.owned(g) })
		e.Stats.Invalidate(a)
	}
	for a := range e.State.Everyone {
		if a.Standing() && e.State.Floor.Tile(a.At).Solid {
			if p, found := e.Rules.NearestSafeCell(a.At); found {
				e.Place(a, p)
			}
		}
		for _, r := range content.Resources() {
			if most := e.Stats.Max(a, r); full[gauge{a.ID, r}] || *a.Resource(r) > most {
				*a.Resource(r) = most
			}
		}
		for _, def := range e.State.Catalog.Resources.All() {
			if most := e.Stats.Max(a, def.Resource); e.Stats.Amount(a, def.Resource) > most {
				e.Stats.SetAmount(a, def.Resource, most)
			}
		}
	}
	// An event that has changed its kind has nothing left to offer.
	e.State.Scenes = slices.DeleteFunc(e.State.Scenes, func(s *state.Scene) bool {
		return len(s.Def.OneOf) > 0 || (s.Def.Pick != nil) != (len(s.Gifts) > 0)
	})
}

// owned reports whether the owner of a granted trait is still in the game.
func (e editor) owned(g state.Grant) bool {
	cat := e.State.Catalog
	switch id := g.Owner.ID; g.Owner.Kind {
	case "item":
		return cat.Items.Get(id) != nil
	case "status":
		return cat.Statuses.Get(id) != nil
	case "blessing":
		return cat.Blessings.Get(id) != nil
	case "perk":
		return cat.Perks.Get(id) != nil
	case "class":
		return cat.Classes.Get(id) != nil
	case "monster":
		return cat.Monsters.Get(id) != nil
	case "affix":
		return cat.Affixes.Get(id) != nil
	case "tile":
		return cat.Tiles.Get(id) != nil
	}
	return true
}
