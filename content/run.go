package content

import (
	"cmp"
	"slices"

	"gildfall/content/formula"
	"gildfall/world"
)

// StandardVariant is the id of the campaign, and of the difficulty, that a run has unless another is chosen.
const StandardVariant = "standard"

// Way is what a stair's sign promises of the floor below. It adds to that floor's region.
type Way struct {
	Def
	Depth     world.Span   // `depth`; zero for any
	Weight    int          // `weight`, default 10
	Services  []string     // `services`
	Danger    string       // `danger`
	Prize     string       // `prize`
	Battles   int          // `battles`, added
	Elites    int          // `elites`, added to Rules.FoeAffixChance
	Loot      int          // `loot`, added
	Prizes    []*Furniture // `prizes`, in place of the region's
	Terrain   []Patch      // `terrain`, added
	Furniture []Placement  // `furniture`, added
}

// Ending is one way in which a won run can end. Its story is Def.Text.
type Ending struct {
	Def
	When     *formula.Formula // `when`, or nil
	Priority int              // `priority`
}

// Feat is something worth doing. What that is, is Def.Text.
type Feat struct {
	Def
	When       *formula.Formula // `when`, or nil
	Won        bool             // `won`
	Campaign   *Campaign        // `campaign`, or nil
	Difficulty *Difficulty      // `difficulty`, or nil
}

// Variant is what a campaign or a difficulty changes in a run.
type Variant struct {
	Def
	Order        int          // `order`
	Birthright   []*Condition // `birthright`
	FoeBlessings []*Condition // `foe_blessings`
	OnStart      []Effect     // `on_start`
	OnDescend    []Effect     // `on_descend`
}

// Campaign is a length of run.
type Campaign struct {
	Variant
	Floors         []int // `floors`, rising; none for all
	LevelWithDepth bool  // `level_with_depth`
}

// Difficulty is rules that a run may be played under.
type Difficulty struct {
	Variant
	Includes *Difficulty // `includes`, or nil; its Order is lower
}

// Chain lists a difficulty and all that it includes, the mildest first. That of nil is empty.
func (d *Difficulty) Chain() []*Difficulty {
	if d == nil {
		return nil
	}
	return append(d.Includes.Chain(), d)
}

// CampaignsInOrder lists the campaigns as the player is offered them.
func (c *Catalog) CampaignsInOrder() []*Campaign {
	return slices.SortedStableFunc(slices.Values(c.Campaigns.all), func(a, b *Campaign) int { return cmp.Compare(a.Order, b.Order) })
}

// DifficultiesInOrder lists the difficulties as the player is offered them.
func (c *Catalog) DifficultiesInOrder() []*Difficulty {
	return slices.SortedStableFunc(slices.Values(c.Difficulties.all), func(a, b *Difficulty) int { return cmp.Compare(a.Order, b.Order) })
}

// Depths lists the floors that a campaign visits, which are all of them for nil.
func (c *Catalog) Depths(campaign *Campaign) []int {
	var depths []int
	last := c.Floors()
	for depth := 1; depth < last; depth++ {
		if campaign == nil || len(campaign.Floors) == 0 || slices.Contains(campaign.Floors, depth) {
			depths = append(depths, depth)
		}
	}
	return append(depths, last)
}

// RegionsAt lists the region that holds a depth, and then those that stand in for it.
func (c *Catalog) RegionsAt(depth int) []*Region {
	first := c.RegionAt(depth)
	if first == nil {
		return nil
	}
	regions := []*Region{first}
	for _, r := range c.Regions.all {
		if r.InsteadOf == first.ID && r.Depth == first.Depth {
			regions = append(regions, r)
		}
	}
	return regions
}

// BossesAt lists the boss of the region that holds a depth, and then those that stand in for it.
func (c *Catalog) BossesAt(depth int) []*Encounter {
	region := c.RegionAt(depth)
	if region == nil || region.Boss == nil {
		return nil
	}
	bosses := []*Encounter{region.Boss}
	for _, e := range c.Encounters.all {
		if e.InsteadOf == region.Boss.ID && e != region.Boss {
			bosses = append(bosses, e)
		}
	}
	return bosses
}
