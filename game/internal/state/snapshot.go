package state

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"gildfall/content"
)

// Encode writes the state as canonical JSON. A floor that the party has left
// cannot change, and is encoded only once, so that the cost does not grow with the run.
func (s *State) Encode() []byte {
	rest := *s
	rest.Floors = nil
	data := marshal(&rest)
	if len(s.Floors) == 0 {
		return data
	}
	parts := [][]byte{data[:len(data)-1], []byte(`,"floors":[`)}
	for _, f := range s.Floors {
		floor := f.encoded
		if floor == nil {
			floor = marshal(f)
		}
		if f != s.Floor {
			f.encoded = floor
		}
		parts = append(parts, floor, []byte(","))
	}
	parts[len(parts)-1] = []byte("]}")
	return bytes.Join(parts, nil)
}

func marshal[T State | Floor](v *T) []byte {
	data, err := json.Marshal(v)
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
	case s.Version > version:
		return nil, nil, fmt.Errorf("the snapshot has version %d, and this program reads up to %d", s.Version, version)
	case err != nil:
		return nil, nil, fmt.Errorf("the snapshot is damaged: %w", err)
	case s.Version < 1:
		return nil, nil, errors.New("the snapshot has no version")
	}
	s.Version = version // each version has only added fields
	l := linker{State: s}
	l.link()
	if l.fault != "" {
		return nil, nil, errors.New("the snapshot is damaged: " + l.fault)
	}
	return s, l.missing, nil
}
