package state

import (
	"encoding/json"
	"errors"
	"fmt"

	"gildfall/content"
)

// Encode writes the state as canonical JSON.
func (s *State) Encode() []byte {
	data, err := json.Marshal(s)
	if err != nil {
		panic(fmt.Sprintf("state holds something that JSON cannot: %v", err))
	}
	return data
}

// Decode reads a snapshot and links it to a catalog. It fails if the snapshot
// is damaged or names anything that the catalog lacks.
func Decode(cat *content.Catalog, snapshot []byte) (*State, error) {
	s, missing, err := Salvage(cat, snapshot)
	if err == nil && len(missing) > 0 {
		return nil, fmt.Errorf("the snapshot names %s, which its content lacks", missing[0])
	}
	return s, err
}

// Salvage is Decode for content that has changed since the snapshot. Whatever
// the catalog no longer defines is taken out of the game, and listed.
func Salvage(cat *content.Catalog, snapshot []byte) (s *State, missing []string, err error) {
	s = &State{Catalog: cat}
	err = json.Unmarshal(snapshot, s)
	switch {
	case s.Version > Version:
		return nil, nil, fmt.Errorf("the snapshot has version %d, and this program reads up to %d", s.Version, Version)
	case err != nil:
		return nil, nil, fmt.Errorf("the snapshot is damaged: %w", err)
	case s.Version < 1:
		return nil, nil, errors.New("the snapshot has no version")
	}
	l := linker{State: s}
	l.link()
	if l.fault != "" {
		return nil, nil, errors.New("the snapshot is damaged: " + l.fault)
	}
	return s, l.missing, nil
}
