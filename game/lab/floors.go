package lab

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game/internal/dungeon"
	"gildfall/world"
	"gildfall/world/dice"
)

// Listing is what one floor of a seed holds before the party arrives. It names
// content by id.
type Listing struct {
	Seed  string `json:"seed"`
	Depth int    `json:"depth"`
	// Hash is a digest of the tiles and of everything on them.
	Hash   string `json:"hash"`
	Region string `json:"region"`
	Way    string `json:"way,omitempty"`
	world.Size
	Start world.Point `json:"start"`
	// Exit is where the stairs down are, or nil on the last floor.
	Exit      *world.Point      `json:"exit"`
	Fork      *world.Point      `json:"fork,omitempty"` // the second stairs down
	Vaults    []string          `json:"vaults"`
	Groups    []ListedGroup     `json:"groups"`
	Items     []Listed          `json:"items"`
	Heaps     []ListedHeap      `json:"heaps"`
	Furniture []ListedFurniture `json:"furniture"`
	// Tiles counts the cells of each kind of tile.
	Tiles map[string]int `json:"tiles"`

	cat  *content.Catalog
	plan *dungeon.Plan
}

// Listed is a monster, an item or a piece of furniture, and its cell.
type Listed struct {
	ID string `json:"id"`
	world.Point
}

// ListedGroup is foes that move and fight together.
type ListedGroup struct {
	Encounter string   `json:"encounter"` // "" for a vault's own monsters
	Boss      bool     `json:"boss"`
	Asleep    bool     `json:"asleep"`
	Wanders   bool     `json:"wanders"`
	Monsters  []Listed `json:"monsters"`
}

// ListedHeap is gold on the floor.
type ListedHeap struct {
	Gold int `json:"gold"`
	world.Point
}

// ListedFurniture is a piece of furniture, with the items and classes that it offers.
type ListedFurniture struct {
	Listed
	Stock    []string `json:"stock,omitempty"`
	Recruits []string `json:"recruits,omitempty"`
}

// ListFloor generates a floor just as a run with that seed would find it, by the
// first way there. The depth must be from 1 to cat.Floors().
func ListFloor(cat *content.Catalog, seed string, depth int) *Listing {
	route := dungeon.Route{Catalog: cat, Seed: dice.Seed(seed)}
	return list(route, seed, route.At(depth)[0])
}

// ListWays generates every floor that a run with that seed could find at a depth.
// A nil campaign visits every depth.
func ListWays(cat *content.Catalog, campaign *content.Campaign, seed string, depth int) []*Listing {
	route := dungeon.Route{Catalog: cat, Campaign: campaign, Seed: dice.Seed(seed)}
	return listEach(route.At(depth), func(place dungeon.Place) *Listing { return list(route, seed, place) })
}

func list(route dungeon.Route, seed string, place dungeon.Place) *Listing {
	cat, depth, plan := route.Catalog, place.Depth, route.Generate(place, dungeon.NoVars)
	l := &Listing{
		Seed: seed, Depth: depth, Region: place.Region.ID, Size: plan.Size, Start: plan.Start, Fork: plan.Fork,
		Vaults: append([]string{}, plan.Vaults...),
		Groups: listEach(plan.Groups, listGroup),
		Items:  listEach(plan.Items, func(i dungeon.Item) Listed { return Listed{i.Item.ID, i.At} }),
		Heaps:  listEach(plan.Heaps, func(h dungeon.Heap) ListedHeap { return ListedHeap{h.Gold, h.At} }),
		Tiles:  map[string]int{}, Furniture: listEach(plan.Furniture, listFurniture),
		cat: cat, plan: plan,
	}
	if depth < cat.Floors() {
		l.Exit = &plan.Exit
	}
	if place.Way != nil {
		l.Way = place.Way.ID
	}
	l.digest()
	return l
}

// listEach converts a list. The result is never nil, so JSON shows an empty one as [].
func listEach[From, To any](from []From, convert func(From) To) []To {
	to := make([]To, len(from))
	for i, thing := range from {
		to[i] = convert(thing)
	}
	return to
}

func listGroup(g dungeon.Group) ListedGroup {
	return ListedGroup{
		Encounter: g.Encounter, Asleep: g.Asleep, Wanders: g.Wanders,
		Boss:     slices.ContainsFunc(g.Members, func(m dungeon.Member) bool { return m.Monster.Boss }),
		Monsters: listEach(g.Members, func(m dungeon.Member) Listed { return Listed{m.Monster.ID, m.At} }),
	}
}

func listFurniture(f dungeon.Furniture) ListedFurniture {
	return ListedFurniture{
		Listed:   Listed{f.Furniture.ID, f.At},
		Stock:    listEach(f.Stock, func(i *content.Item) string { return i.ID }),
		Recruits: listEach(f.Recruits, func(c *content.Class) string { return c.ID }),
	}
}

// digest counts the tiles and hashes the floor. Tiles enter the hash by id, so
// that adding an unused one to a pack changes no hash.
func (l *Listing) digest() {
	tiles := l.cat.Tiles.All()
	counts, codes := make([]int, len(tiles)), make([]int, len(tiles))
	text := make([]byte, 0, 3*len(l.plan.Tiles))
	kinds := 0
	for _, tile := range l.plan.Tiles {
		counts[tile]++
		if counts[tile] == 1 {
			codes[tile], kinds = kinds, kinds+1
			text = fmt.Appendf(text, "%q", tiles[tile].ID)
		}
		text = append(text, byte(codes[tile]>>8), byte(codes[tile]))
	}
	for i, count := range counts {
		if count > 0 {
			l.Tiles[tiles[i].ID] = count
		}
	}
	sum := sha256.Sum256(fmt.Append(text, l.Size, l.Start, l.Groups, l.Items, l.Heaps, l.Furniture))
	l.Hash = hex.EncodeToString(sum[:8])
}

// Tile is the tile at a cell, which must be on the floor.
func (l *Listing) Tile(p world.Point) *content.Tile {
	return l.cat.Tiles.All()[l.plan.Tiles[l.Index(p)]]
}

// Map draws the whole floor in ASCII, a string a row. The start is @, and gold is $.
func (l *Listing) Map() []string {
	cells := listEach(l.plan.Tiles, func(tile uint16) string { return l.cat.Tiles.All()[tile].ASCII })
	for _, heap := range l.plan.Heaps {
		cells[l.Index(heap.At)] = "$"
	}
	for _, item := range l.plan.Items {
		cells[l.Index(item.At)] = item.Item.ASCII
	}
	for _, piece := range l.plan.Furniture {
		cells[l.Index(piece.At)] = piece.Furniture.ASCII
	}
	for _, group := range l.plan.Groups {
		for _, member := range group.Members {
			cells[l.Index(member.At)] = member.Monster.ASCII
		}
	}
	cells[l.Index(l.Start)] = "@"
	rows := make([]string, 0, l.Height)
	for row := range slices.Chunk(cells, l.Width) {
		rows = append(rows, strings.Join(row, ""))
	}
	return rows
}
