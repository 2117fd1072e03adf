package saves

import (
	"slices"

	"gildfall/game/play"
)

func (s *Store) roster() ledger[play.Hero] {
	return ledger[play.Hero]{s, "roster.json", ledgerVersion, func(h play.Hero) bool { return h.Name != "" && h.Class != "" }}
}

// Roster lists the heroes that have been made, oldest first. Of a damaged file it
// lists those that can be read, along with an error.
func (s *Store) Roster() ([]play.Hero, error) { return s.roster().read() }

// AddHero puts a hero on the roster, unless the same one is there.
func (s *Store) AddHero(hero play.Hero) error {
	return s.roster().update(func(heroes []play.Hero) []play.Hero {
		if slices.ContainsFunc(heroes, sameAs(hero)) {
			return heroes
		}
		return append(heroes, hero)
	})
}

// RemoveHero takes a hero off the roster.
func (s *Store) RemoveHero(hero play.Hero) error {
	return s.roster().update(func(heroes []play.Hero) []play.Hero {
		return slices.DeleteFunc(heroes, sameAs(hero))
	})
}

func sameAs(a play.Hero) func(play.Hero) bool {
	return func(b play.Hero) bool {
		return a.Name == b.Name && a.Class == b.Class && slices.Equal(a.Stats, b.Stats) && slices.Equal(a.Appearance, b.Appearance)
	}
}
