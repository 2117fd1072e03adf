// Package memorial stands the heroes of earlier runs in the walls of the floors on
// which they fell. Only the interface knows of them, so they change nothing in play.
package memorial

import (
	"fmt"
	"slices"

	"gildfall/content"
	"gildfall/game/lab"
	"gildfall/game/play"
	"gildfall/saves"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/morgue"
	"gildfall/ui/internal/text"
	"gildfall/world"
	"gildfall/world/dice"
)

// MostOnAFloor is how many statues a floor has room for. The latest get the places.
const MostOnAFloor = 8

// Statue is a lost hero in a cell of wall.
type Statue struct {
	At          world.Point
	Name        string // such as "statue of Bram the Warrior"
	Inscription text.Line
}

// Inscription says where a hero fell, and to what.
func Inscription(cat *content.Catalog, hero saves.LostHero) text.Line {
	return text.Of(text.Plain, fmt.Sprintf("Fell to %s on floor %d.", morgue.Killer(cat, hero.Cause), hero.Depth))
}

// Gallery is the statues of one run. A nil one has none.
type Gallery struct {
	cat    *content.Catalog
	lost   []saves.LostHero
	placed map[int][]Statue // by depth, of which a run has one floor each
}

// New takes the heroes in the order in which they were lost.
func New(cat *content.Catalog, lost []saves.LostHero) *Gallery {
	return &Gallery{cat: cat, lost: lost, placed: map[int][]Statue{}}
}

// Seen lists the statues of a view's floor that stand in walls which the party has seen.
func (g *Gallery) Seen(v *play.View) []Statue {
	if g == nil {
		return nil
	}
	if _, done := g.placed[v.Depth]; !done {
		g.placed[v.Depth] = g.place(v)
	}
	var seen []Statue
	for _, statue := range g.placed[v.Depth] {
		if tile := v.Map.Tile(statue.At); tile != nil && tile.Solid {
			seen = append(seen, statue)
		}
	}
	return seen
}

// At is the statue that has been seen in a cell, or nil.
func (g *Gallery) At(v *play.View, p world.Point) *Statue {
	for _, statue := range g.Seen(v) {
		if statue.At == p {
			return &statue
		}
	}
	return nil
}

// place generates the floor again, so that a statue's cell does not depend on how much has been seen.
func (g *Gallery) place(v *play.View) []Statue {
	heroes := slices.DeleteFunc(slices.Clone(g.lost), func(hero saves.LostHero) bool { return hero.Depth != v.Depth })
	if len(heroes) == 0 {
		return nil
	}
	floors := lab.ListWays(g.cat, g.cat.Campaigns.Get(v.Campaign), v.Seed, v.Depth)
	i := slices.IndexFunc(floors, func(f *lab.Listing) bool { return f.Region == v.Region && f.Way == v.Way })
	if i < 0 {
		return nil
	}
	free := niches(floors[i])
	var statues []Statue
	for _, hero := range heroes[max(0, len(heroes)-MostOnAFloor):] {
		if len(free) == 0 {
			break
		}
		rng := dice.New(dice.Seed(v.Seed), "statue of "+hero.Name, v.Depth)
		at := free[rng.IntN(len(free))]
		free = slices.DeleteFunc(free, func(p world.Point) bool { return p.Distance(at) <= 1 })
		statues = append(statues, Statue{at, "statue of " + g.title(hero), Inscription(g.cat, hero)})
	}
	return statues
}

func (g *Gallery) title(hero saves.LostHero) string {
	if class := g.cat.Classes.Get(hero.Class); class != nil {
		return english.Titled(hero.Name, class.Name)
	}
	return hero.Name
}

// niches lists the cells of plain wall that face open ground, three cells wide and two deep.
func niches(floor *lab.Listing) []world.Point {
	wall := floor.Tile(world.Point{}) // every floor is walled in
	open := func(p world.Point) bool { return floor.Has(p) && floor.Tile(p).Walkable }
	openAcross := func(p, step world.Point) bool {
		side := world.Point{X: step.Y, Y: step.X}
		return open(p) && open(p.Add(side)) && open(p.Sub(side))
	}
	var cells []world.Point
	for i := range floor.Area() {
		p := floor.At(i)
		facesRoom := func(step world.Point) bool {
			return openAcross(p.Add(step), step) && openAcross(p.Add(step).Add(step), step)
		}
		if floor.Tile(p) == wall && slices.ContainsFunc([]world.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}, facesRoom) {
			cells = append(cells, p)
		}
	}
	return cells
}
