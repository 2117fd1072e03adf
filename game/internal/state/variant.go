package state

import (
	"slices"

	"gildfall/content"
)

// Variants lists what the run's campaign and difficulty change.
func (s *State) Variants() []*content.Variant {
	var variants []*content.Variant
	if campaign := s.Catalog.Campaigns.Get(s.Campaign); campaign != nil {
		variants = append(variants, &campaign.Variant)
	}
	for _, d := range s.Catalog.Difficulties.Get(s.Difficulty).Chain() {
		variants = append(variants, &d.Variant)
	}
	return variants
}

// Region is the region of a floor.
func (s *State) Region(f *Floor) *content.Region {
	if region := s.Catalog.Regions.Get(f.Region); region != nil && slices.Contains(s.Catalog.RegionsAt(f.Depth), region) {
		return region
	}
	return s.Catalog.RegionAt(f.Depth)
}
