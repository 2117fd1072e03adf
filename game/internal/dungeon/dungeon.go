// Package dungeon fills a generated layout with a region's content: its tiles,
// vaults, terrain, furniture, foes and loot. A floor depends on the catalog,
// the seed, the depth and the way to it. Only what content adds on a condition depends on the run.
package dungeon

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/world"
	"gildfall/world/dice"
	"gildfall/world/gen"
)

// Plan is a floor as the party first finds it.
//
// Its stairs, foes and waypoints can be walked to from Start without touching a
// hazard or moving furniture. So can everything else, unless a vault guards it.
type Plan struct {
	Size  world.Size
	Tiles []uint16 // Tile.Index, row by row
	// Start holds the stairs up, or plain floor at depth 1. Exit holds the stairs
	// down; on the last floor it is only the far end, where the boss waits.
	Start, Exit world.Point
	Fork        *world.Point // the second stairs down, if there is a choice of ways
	Boss        bool         // the first of Groups is the region's boss
	Groups      []Group
	Items       []Item
	Heaps       []Heap
	Furniture   []Furniture
	Vaults      []string      // ids, the lair's included
	Waypoints   []world.Point // a safe, unfurnished cell in each room, Start first
}

// Group is foes that move and fight together.
type Group struct {
	Encounter       string // "" for a vault's own monsters
	Asleep, Wanders bool
	Members         []Member
	Watch           []world.Point // the ground that it guards, if it is a guard
	Goal            *world.Point  // where its encounter's goal lies, or nil
}

// Member is one foe.
type Member struct {
	Monster *content.Monster
	At      world.Point
}

// Item is an item that lies on the floor.
type Item struct {
	Item *content.Item
	At   world.Point
}

// Heap is gold that lies on the floor.
type Heap struct {
	Gold int
	At   world.Point
}

// Furniture is a piece of furniture, with what it offers on this floor.
type Furniture struct {
	Furniture *content.Furniture
	At        world.Point
	Stock     []*content.Item
	Recruits  []*content.Class
}

// footing says what it takes to cross a cell.
type footing uint8

const (
	blocked footing = iota
	guarded         // a hazard, or something that must be transmuted
	safe
)

// cell is what the builder knows of one cell.
type cell struct {
	footing footing
	plain   bool // bare floor outside vaults, which terrain may cover
	roomy   bool // inside a room, and not in the way of its openings
	taken   bool // it holds something, or must stay as it is
}

// builder is a plan in the making.
type builder struct {
	Plan
	cat    *content.Catalog
	place  Place
	region *content.Region // the place's, as its way changes it
	depth  int
	rng    dice.Stream
	layout *gen.Floor
	cells  []cell

	walk world.Flood // safe steps from Start
	near world.Flood // scratch

	battles  int              // how many groups the floor should have
	vaults   []*content.Vault // by their index among the layout's prefabs
	marks    []placedMark     // the cells of vaults that hold more than a tile
	lair     *gen.Placed
	bossPost world.Point
	nextRoom int // things are dealt out to the rooms in turn
}

// NoVars is the variables of a run that has not begun.
func NoVars(*content.Var) int { return 0 }

// Generate makes the floor at a place. The run's variables decide only what is added last.
func (r Route) Generate(place Place, vars func(*content.Var) int) *Plan {
	cat, depth := r.Catalog, place.Depth
	b := &builder{cat: cat, place: place, region: r.regionAt(place), depth: depth, rng: dice.New(r.Seed, place.Label("floor"), depth)}
	b.battles = b.roll(b.region.Battles)
	b.layOut()
	b.drawVaults()
	b.survey()
	b.placeStairs()
	if len(r.Below(place)) > 1 {
		b.placeFork()
	}
	b.spreadTerrain(slices.DeleteFunc(slices.Clone(b.region.Terrain), func(p content.Patch) bool { return p.When != nil }))
	b.furnish(slices.DeleteFunc(slices.Clone(b.region.Furniture), func(p content.Placement) bool { return p.When != nil }))
	b.survey()
	b.fillVaults()
	b.placeGroups()
	b.scatterLoot()
	b.addConditional(floorEnv{cat, depth, vars})
	plan := b.Plan // a copy, so that it does not keep the builder's buffers alive
	return &plan
}

// addConditional adds the furniture and terrain whose conditions hold, around all that is there already.
func (b *builder) addConditional(env floorEnv) {
	absent := func(when *formula.Formula) bool { return when == nil || when.Eval(env).Sign() == 0 }
	b.furnish(slices.DeleteFunc(slices.Clone(b.region.Furniture), func(p content.Placement) bool { return absent(p.When) }))
	patches := slices.DeleteFunc(slices.Clone(b.region.Terrain), func(p content.Patch) bool { return absent(p.When) })
	if len(patches) == 0 {
		return
	}
	for i := range b.cells {
		if b.cells[i].taken {
			b.cells[i].plain = false
		}
	}
	for _, piece := range b.Furniture {
		for _, step := range ring {
			b.at(piece.At.Add(step)).plain = false
		}
	}
	b.survey()
	b.spreadTerrain(patches)
}

// mostOfAKind caps any count that content asks for, since a floor holds only so much.
const mostOfAKind = 500

func (b *builder) roll(s world.Span) int { return min(b.rng.Between(s.Min, s.Max), mostOfAKind) }

func (b *builder) at(p world.Point) *cell { return &b.cells[b.Size.Index(p)] }

func (b *builder) tile(p world.Point) *content.Tile {
	return b.cat.Tiles.All()[b.Tiles[b.Size.Index(p)]]
}

func (b *builder) setTile(p world.Point, tile *content.Tile, f footing) {
	b.Tiles[b.Size.Index(p)] = uint16(tile.Index)
	b.at(p).footing, b.at(p).plain = f, false
}

func (b *builder) isSafe(p world.Point) bool { return b.at(p).footing == safe }

// footingOn says what it takes to cross a tile.
func (b *builder) footingOn(tile *content.Tile) footing {
	gold := tile.TransmutesTo
	if gold == nil {
		gold = b.cat.Rules.GoldTile
	}
	switch {
	case tile.Walkable && !tile.Hazard:
		return safe
	case tile.Walkable || tile.Transmutable && gold.Walkable:
		return guarded
	}
	return blocked
}

// survey measures the safe walk from Start to every cell.
func (b *builder) survey() []world.Point {
	return b.walk.Fill(b.Size, []world.Point{b.Start}, -1, b.isSafe)
}

// layOut generates the rooms and passages, in the region's tiles.
func (b *builder) layOut() {
	l := b.region.Layout
	b.layout = gen.Generate(gen.Params{
		Style: gen.Style(l.Style), Size: l.Size, Rooms: l.Rooms, RoomWidth: l.RoomWidth, RoomHeight: l.RoomHeight,
		Passage: l.Passage, Loops: l.Loops, Doors: l.Doors, Prefabs: b.chooseVaults(),
	}, &b.rng)
	b.Size, b.Start = b.layout.Size, b.layout.Rooms[0].Centre
	b.Tiles, b.cells = make([]uint16, b.Size.Area()), make([]cell, b.Size.Area())
	for i, kind := range b.layout.Cells {
		switch kind {
		case gen.Open:
			b.Tiles[i], b.cells[i] = uint16(b.region.Floor.Index), cell{footing: safe, plain: true}
		case gen.Door:
			b.Tiles[i], b.cells[i] = uint16(b.region.Door.Index), cell{footing: safe, taken: true}
		default:
			b.Tiles[i] = uint16(b.region.Wall.Index)
		}
	}
	for _, room := range b.layout.Rooms {
		b.Waypoints = append(b.Waypoints, room.Centre)
		b.markRoom(room.Box)
	}
	for p := range (gen.Box{Min: b.Start, Max: b.Start}).Grow(gen.Clearing).Cells {
		*b.at(p) = cell{footing: safe, taken: true}
	}
	b.nextRoom = b.rng.IntN(len(b.layout.Rooms))
}

// markRoom notes the cells of a room where things can stand without narrowing
// a way in.
func (b *builder) markRoom(box gen.Box) {
	inner := box.Grow(-1)
	for p := range box.Cells {
		roomy := b.isSafe(p)
		if roomy && !inner.Has(p) {
			for _, step := range ring {
				q := p.Add(step)
				roomy = roomy && (box.Has(q) || !b.isSafe(q))
			}
		}
		b.at(p).roomy = roomy
	}
}

// placeStairs puts the way down in the lair, or else in the farthest room.
func (b *builder) placeStairs() {
	b.Exit = b.Start
	for _, p := range b.Waypoints {
		if b.remoteness(p) > b.remoteness(b.Exit) {
			b.Exit = p
		}
	}
	b.bossPost = b.Exit
	if b.lair != nil {
		b.claimLair()
	}
	if b.depth > 1 {
		b.setTile(b.Start, b.region.StairsUp, safe)
	}
	if b.depth < b.cat.Floors() {
		b.setTile(b.Exit, b.region.StairsDown, safe)
	}
	b.at(b.Exit).taken, b.at(b.Exit).plain = true, false
}

// placeFork puts a second way down near the first, so that both signs are read together.
func (b *builder) placeFork() {
	free := func(p world.Point) bool {
		return b.Size.Has(p) && b.walk.Steps(p) >= 0 && !b.at(p).taken && p != b.bossPost && world.Clear(b.Exit, p, b.isOpaque)
	}
	p, found := cheapest(gen.Box{Min: b.Exit, Max: b.Exit}.Grow(3), free, func(p world.Point) int {
		apart, further := p.Distance(b.Exit)-2, b.walk.Steps(p)-b.walk.Steps(b.Exit)
		return 10*max(apart, -apart) + max(further, -further)
	})
	if found {
		b.Fork = &p
		b.setTile(p, b.region.StairsDown, safe)
		b.at(p).taken = true
	}
}

// remoteness counts both the walk from Start and the distance through rock, so
// that the exit is neither a short walk away nor just behind a wall.
func (b *builder) remoteness(p world.Point) int { return b.walk.Steps(p) + p.Distance(b.Start) }
