package dungeon

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gildfall/content"
	"gildfall/world"
)

// inspection checks a plan from the outside, knowing only the catalog.
type inspection struct {
	*Plan
	t      *testing.T
	cat    *content.Catalog
	region *content.Region
	depth  int
	name   string

	furniture []*content.Furniture // by cell
	walk      world.Flood          // over safe, unfurnished cells
	reach     world.Flood          // at any price
}

// placeOf picks one of the floors that a seed has at a depth.
func placeOf(cat *content.Catalog, seed uint64, depth int) (Route, Place) {
	route := Route{Catalog: cat, Seed: seed}
	places := route.At(depth)
	return route, places[int(seed)%len(places)]
}

func generate(cat *content.Catalog, seed uint64, depth int) *Plan {
	route, place := placeOf(cat, seed, depth)
	return route.Generate(place, NoVars)
}

func inspect(t *testing.T, cat *content.Catalog, seed uint64, depth int) *inspection {
	route, place := placeOf(cat, seed, depth)
	in := &inspection{Plan: route.Generate(place, NoVars), t: t, cat: cat, depth: depth, name: fmt.Sprintf("seed %d, depth %d", seed, depth)}
	in.region = route.regionAt(place)
	in.furniture = make([]*content.Furniture, in.Size.Area())
	for _, piece := range in.Furniture {
		in.holds(in.furniture[in.Size.Index(piece.At)] == nil, "two pieces of furniture at", piece.At)
		in.furniture[in.Size.Index(piece.At)] = piece.Furniture
	}
	in.walk.Fill(in.Size, []world.Point{in.Start}, -1, func(p world.Point) bool {
		return in.tile(p).Walkable && !in.tile(p).Hazard && in.furniture[in.Size.Index(p)] == nil
	})
	in.reach.Fill(in.Size, []world.Point{in.Start}, -1, func(p world.Point) bool {
		piece := in.furniture[in.Size.Index(p)]
		gives := piece == nil || len(in.Vaults) > 0 && (piece.Transmutable || piece.Uses > 0 && !piece.Remains)
		return gives && (in.tile(p).Walkable || len(in.Vaults) > 0 && in.tile(p).Transmutable)
	})
	return in
}

func (in *inspection) tile(p world.Point) *content.Tile {
	return in.cat.Tiles.All()[in.Tiles[in.Size.Index(p)]]
}

func (in *inspection) holds(promise bool, otherwise string, at world.Point) {
	if !promise {
		in.t.Helper()
		in.t.Fatalf("%s: %s %v\n%s", in.name, otherwise, at, in.picture())
	}
}

func (in *inspection) picture() string {
	cells := make([]string, in.Size.Area())
	for i := range cells {
		cells[i] = in.tile(in.Size.At(i)).ASCII
		if in.furniture[i] != nil {
			cells[i] = "&"
		}
	}
	for _, group := range in.Groups {
		for _, member := range group.Members {
			cells[in.Size.Index(member.At)] = "M"
		}
	}
	cells[in.Size.Index(in.Start)] = "@"
	var rows []string
	for row := range slices.Chunk(cells, in.Size.Width) {
		rows = append(rows, strings.Join(row, ""))
	}
	return strings.Join(rows, "\n")
}

// keepsEveryPromise checks what must hold whatever the content asks for.
func (in *inspection) keepsEveryPromise() {
	in.checkTiles()
	in.checkStart()
	in.checkThings()
	in.checkGroups()
}

func (in *inspection) checkTiles() {
	for i := range in.Tiles {
		p := in.Size.At(i)
		tile := in.tile(p)
		in.holds(tile.Solid || p.X > 0 && p.Y > 0 && p.X < in.Size.Width-1 && p.Y < in.Size.Height-1, "a gap in the rim at", p)
		in.holds(!tile.Walkable || in.furniture[i] != nil || in.reach.Steps(p) >= 0, "floor cut off at", p)
		in.holds((tile.Stairs == content.Up) == (p == in.Start && in.depth > 1), "stairs up, or none, at", p)
		in.holds((tile.Stairs == content.Down) == (p == in.Exit && in.depth < in.cat.Floors() || in.Fork != nil && p == *in.Fork), "stairs down, or none, at", p)
	}
	in.holds(in.walk.Steps(in.Exit) > 0, "no safe way to the exit at", in.Exit)
	in.holds(in.Fork == nil || in.walk.Steps(*in.Fork) > 0 && in.Fork.Distance(in.Exit) <= 3, "no safe way to the stairs beside", in.Exit)
	in.holds(in.exitIsDrawn() || in.walk.Steps(in.Exit) >= in.Size.Width/3, "a short way to the exit at", in.Exit)
	for _, p := range in.Waypoints {
		in.holds(in.walk.Steps(p) >= 0, "no safe way to the waypoint at", p)
	}
}

// exitIsDrawn reports whether a designer chose the place of the stairs, in a lair.
func (in *inspection) exitIsDrawn() bool {
	region := in.region
	return in.depth == region.Depth.Max && region.Lair != nil &&
		slices.ContainsFunc(region.Lair.Legend, func(m content.Mark) bool { return m.Tile != nil && m.Tile.Stairs != "" })
}

func (in *inspection) checkStart() {
	for i := range in.Tiles {
		p := in.Size.At(i)
		switch distance := p.Distance(in.Start); {
		case distance > 0 && distance <= 2:
			in.holds(in.tile(p) == in.region.Floor && in.walk.Steps(p) == distance, "no plain floor by the start at", p)
		case distance <= 4:
			in.holds(!in.tile(p).Hazard || in.tile(p).Solid, "a hazard by the start at", p)
		}
	}
}

func (in *inspection) checkThings() {
	lies := func(p world.Point) {
		in.holds(in.reach.Steps(p) >= 0 && p != in.Exit && p.Distance(in.Start) > 2, "treasure out of reach or place at", p)
	}
	for _, item := range in.Items {
		lies(item.At)
	}
	for _, heap := range in.Heaps {
		lies(heap.At)
		in.holds(heap.Gold > 0, "an empty heap at", heap.At)
	}
	steps := world.Steps()
	for _, piece := range in.Furniture {
		approached := slices.ContainsFunc(steps[:], func(step world.Point) bool { return in.reach.Steps(piece.At.Add(step)) >= 0 })
		in.holds(approached, "furniture out of reach at", piece.At)
	}
}

func (in *inspection) checkGroups() {
	opaque := func(p world.Point) bool { return in.tile(p).Opaque }
	taken := map[world.Point]bool{in.Exit: true}
	apart := 14
	if in.region.InTheWay > 0 {
		apart = 11
	}
	for _, group := range in.Groups {
		in.holds(len(group.Members) > 0, "an empty group, and the exit at", in.Exit)
		for _, member := range group.Members {
			p := member.At
			in.holds(in.walk.Steps(p) >= 0 && !taken[p], "a foe on an unsafe or taken cell at", p)
			in.holds(p.Distance(in.Start) > apart && !world.Clear(in.Start, p, opaque), "a foe near the start or in sight of it at", p)
			in.holds(in.depth > 1 || !group.Wanders || in.walk.Steps(p) > 30, "an early wanderer at", p)
			in.holds(len(group.Watch) == 0 || slices.Contains(group.Watch, p), "a guard off its own ground at", p)
			taken[p] = true
		}
	}
	if region := in.region; region.Boss != nil && in.depth == region.Depth.Max {
		in.holds(len(in.Groups) > 0 && in.Groups[0].Encounter == region.Boss.ID, "no boss by the exit at", in.Exit)
		boss := in.Groups[0]
		in.holds(len(boss.Members) == len(region.Boss.Monsters) && !boss.Wanders && !boss.Asleep, "an unready boss by", in.Exit)
		in.holds(in.exitIsDrawn() || boss.Members[0].At.Distance(in.Exit) <= 12, "a boss far from the exit at", boss.Members[0].At)
		in.holds(region.Lair == nil || slices.Contains(in.Vaults, region.Lair.ID), "no lair at", in.Exit)
	}
}
