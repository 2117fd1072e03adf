package dungeon

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/world/dice"
)

// mostStairs is how many stairs down a floor can have.
const mostStairs = 2

// Place says which of the floors at a depth is meant.
type Place struct {
	Depth  int
	Region *content.Region
	Way    *content.Way // nil if the region has none
}

// Route is the floors that one run can go through.
type Route struct {
	Catalog  *content.Catalog
	Campaign *content.Campaign // nil visits every floor
	Seed     uint64
}

// First is where the run begins.
func (r Route) First() Place { return r.offered(r.Catalog.Depths(r.Campaign)[0], nil)[0] }

// Below lists where the stairs of a floor lead: nowhere from the last.
func (r Route) Below(from Place) []Place {
	for _, depth := range r.Catalog.Depths(r.Campaign) {
		if depth > from.Depth {
			return r.offered(depth, from.Region)
		}
	}
	return nil
}

// At lists every floor at a depth that the run could reach. One that its
// campaign passes by is listed as the full campaign would have it.
func (r Route) At(depth int) []Place {
	depth = min(max(depth, 1), r.Catalog.Floors())
	if !slices.Contains(r.Catalog.Depths(r.Campaign), depth) {
		r.Campaign = nil
	}
	places := []Place{r.First()}
	for places[0].Depth < depth {
		var below []Place
		for _, from := range places {
			for _, to := range r.Below(from) {
				if !slices.Contains(below, to) {
					below = append(below, to)
				}
			}
		}
		places = below
	}
	return places
}

// offered lists the floors at a depth that a party in a region chooses between. It
// stays in its region while that lasts, and then has the choice of two.
func (r Route) offered(depth int, in *content.Region) []Place {
	regions := r.Catalog.RegionsAt(depth)
	if slices.Contains(regions, in) {
		regions = []*content.Region{in}
	}
	rng := dice.New(r.Seed, "ways", depth)
	rng.Shuffle(len(regions), func(i, j int) { regions[i], regions[j] = regions[j], regions[i] })
	var places []Place
	for i := range mostStairs {
		region := regions[i%len(regions)]
		way := draw(region.Ways, &rng, func(way *content.Way) int {
			if way.Depth.Min > 0 && !way.Depth.Has(depth) || i > 0 && way == places[0].Way && len(region.Ways) > 1 {
				return 0
			}
			return way.Weight
		})
		if i == 0 || region != places[0].Region || way != nil && way != places[0].Way {
			places = append(places, Place{depth, region, way})
		}
	}
	return places
}

// Boss is the encounter that ends the region that holds a depth, or nil.
func (r Route) Boss(depth int) *content.Encounter {
	bosses := r.Catalog.BossesAt(depth)
	if len(bosses) == 0 {
		return nil
	}
	rng := dice.New(r.Seed, "boss", r.Catalog.RegionAt(depth).Depth.Max)
	return bosses[rng.IntN(len(bosses))]
}

// Label names the place, for the dice that belong to it.
func (p Place) Label(purpose string) string {
	if p.Region.InsteadOf != "" {
		purpose += "/" + p.Region.ID
	}
	if p.Way != nil {
		purpose += "/" + p.Way.ID
	}
	return purpose
}

// regionAt is a place's region, with its way's changes and this run's boss.
func (r Route) regionAt(p Place) *content.Region {
	region := *p.Region
	region.Boss, region.Lair = r.Boss(p.Depth), cmp.Or(region.Lair, r.Catalog.RegionAt(p.Depth).Lair)
	if region.Boss != nil {
		region.Lair = cmp.Or(region.Boss.Lair, region.Lair)
	}
	way := p.Way
	if way == nil {
		return &region
	}
	region.Battles.Min, region.Battles.Max = max(0, region.Battles.Min+way.Battles), max(0, region.Battles.Max+way.Battles)
	region.Loot.Min, region.Loot.Max = max(0, region.Loot.Min+way.Loot), max(0, region.Loot.Max+way.Loot)
	region.Terrain = slices.Concat(region.Terrain, way.Terrain)
	region.Furniture = slices.DeleteFunc(slices.Concat(way.Furniture, region.Furniture), func(p content.Placement) bool {
		return p.Service != "" && !slices.Contains(way.Services, p.Service)
	})
	if len(way.Prizes) > 0 {
		region.Prizes = way.Prizes
	}
	return &region
}
