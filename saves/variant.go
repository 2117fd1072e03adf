package saves

import (
	"cmp"

	"gildfall/content"
)

// Variant is the campaign and the difficulty of a run, by id. Each is "" if the
// run's content has none.
type Variant struct {
	Campaign   string `json:"campaign,omitempty"`
	Difficulty string `json:"difficulty,omitempty"`
}

func (h header) variant() Variant { return Variant{h.Campaign, h.Difficulty} }

// isStandard reports whether it is what a run has when nothing is chosen.
func (v Variant) isStandard() bool {
	const standard = content.StandardVariant
	return cmp.Or(v.Campaign, standard) == standard && cmp.Or(v.Difficulty, standard) == standard
}

func (s *Store) choice() ledger[Variant] {
	return ledger[Variant]{s, "choice.json", ledgerVersion, func(Variant) bool { return true }}
}

// LastChoice is what the player last chose for a new run, or zero.
func (s *Store) LastChoice() (Variant, error) {
	choices, err := s.choice().read()
	if len(choices) == 0 {
		return Variant{}, err
	}
	return choices[0], err
}

// RememberChoice sets what LastChoice returns.
func (s *Store) RememberChoice(v Variant) error {
	return s.choice().update(func([]Variant) []Variant { return []Variant{v} })
}
