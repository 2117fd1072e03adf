package lab

import (
	"fmt"
	"slices"
	"strconv"

	"gildfall/content"
	"gildfall/game/internal/dungeon"
	"gildfall/game/internal/explore"
	"gildfall/game/play"
)

// GoToRegion takes the party to a region's first floor, by the first of its ways that
// leads there, whether or not the seed offers it.
func (s *Sandbox) GoToRegion(id string) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		region, err := lookUp(e.State.Catalog.Regions, "region", id)
		if err != nil {
			return err
		}
		place := dungeon.Place{Depth: region.Depth.Min, Region: region}
		if i := slices.IndexFunc(region.Ways, func(way *content.Way) bool { return leadsTo(way, place.Depth) }); i >= 0 {
			place.Way = region.Ways[i]
		}
		return e.goToPlace(place)
	})
}

// GoToWay takes the party to a floor that a way leads to: the nearest in depth, and
// in the party's own region if that will do.
func (s *Sandbox) GoToWay(id string) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		cat := e.State.Catalog
		way, err := lookUp(cat.Ways, "way", id)
		if err != nil {
			return err
		}
		var places []dungeon.Place
		for depth := 1; depth <= cat.Floors(); depth++ {
			for _, region := range cat.RegionsAt(depth) {
				if leadsTo(way, depth) && slices.Contains(region.Ways, way) {
					places = append(places, dungeon.Place{Depth: depth, Region: region, Way: way})
				}
			}
		}
		if len(places) == 0 {
			return fmt.Errorf("%s leads to no floor: list it in the ways of a region that has its depth", id)
		}
		distance := func(p dungeon.Place) int {
			floors := max(p.Depth-e.State.Depth, e.State.Depth-p.Depth)
			if p.Region == e.State.Region(e.State.Floor) {
				return 2 * floors
			}
			return 2*floors + 1
		}
		return e.goToPlace(slices.MinFunc(places, func(a, b dungeon.Place) int { return distance(a) - distance(b) }))
	})
}

func leadsTo(way *content.Way, depth int) bool { return way.Depth.Min == 0 || way.Depth.Has(depth) }

// GoToBoss takes the party to the floor of a boss's lair, under the first seed that
// has that boss: the sandbox's own, then 1, 2, 3 and so on.
func (s *Sandbox) GoToBoss(id string) ([]play.Event, error) {
	const mostSeeds = 1000
	return s.edit(func(e editor) error {
		cat := e.State.Catalog
		boss, err := lookUp(cat.Encounters, "encounter", id)
		if err != nil {
			return err
		}
		region := regionEndedBy(cat, boss)
		if region == nil {
			return fmt.Errorf("%s is no region's boss, and stands in for none", id)
		}
		depth := region.Depth.Max
		for seed := 1; seed <= mostSeeds; seed++ {
			if explore.RouteOf(e.State).Boss(depth) == boss {
				return e.goToFloor(depth)
			}
			e.State.Seed = strconv.Itoa(seed)
		}
		return fmt.Errorf("none of %d seeds had %s", mostSeeds, id)
	})
}
