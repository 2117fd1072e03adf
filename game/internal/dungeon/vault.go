package dungeon

import (
	"slices"

	"gildfall/content"
	"gildfall/world"
	"gildfall/world/gen"
)

// placedMark is a symbol of a vault's legend, where it came to lie.
type placedMark struct {
	*content.Mark
	vault int
	at    world.Point
}

// boss returns the encounter that ends the region, on its last floor.
func (b *builder) boss() *content.Encounter {
	if b.depth != b.region.Depth.Max {
		return nil
	}
	return b.region.Boss
}

// chooseVaults draws the floor's vaults, no two alike, and none whose foes would
// make more battles than the floor is to have.
func (b *builder) chooseVaults() []gen.Prefab {
	var prefabs []gen.Prefab
	spare := b.battles
	if b.region.InTheWay > 0 {
		spare -= b.region.InTheWay
	} else if b.boss() != nil {
		spare--
	}
	if lair := b.region.Lair; lair != nil && b.depth == b.region.Depth.Max {
		prefab, groups := b.prefab(lair)
		prefab.Required, prefab.Remote = true, b.safeRadius()
		prefabs, b.vaults, spare = append(prefabs, prefab), append(b.vaults, lair), spare-groups
	}
	all := b.cat.Vaults.All()
	weights := make([]int, len(all))
	for i, vault := range all {
		if vault.Depth.Has(b.depth) && b.place.Region.Holds(vault.Region) && !slices.Contains(b.vaults, vault) {
			weights[i] = vault.Weight
		}
	}
	for wanted := b.roll(b.region.Vaults); wanted > 0; {
		i := b.rng.Weighted(weights)
		if i < 0 {
			break
		}
		weights[i] = 0
		if prefab, groups := b.prefab(all[i]); groups <= max(spare, 0) {
			prefabs, b.vaults, spare = append(prefabs, prefab), append(b.vaults, all[i]), spare-groups
			wanted--
		}
	}
	return prefabs
}

// prefab describes a vault to the generator, and counts the groups in it.
func (b *builder) prefab(vault *content.Vault) (prefab gen.Prefab, groups int) {
	parts := [...]gen.Part{blocked: gen.Closed, guarded: gen.Guarded, safe: gen.Passable}
	for _, row := range vault.Rows {
		prefab.Size = world.Size{Width: len(row), Height: len(vault.Rows)}
	}
	prefab.Parts = make([]gen.Part, 0, prefab.Size.Area())
	sleepers := 0
	for _, row := range vault.Rows {
		for _, symbol := range row {
			tile, f, mark := b.read(vault, symbol)
			if tile == nil {
				prefab.Parts = append(prefab.Parts, gen.Blank)
				continue
			}
			prefab.Parts = append(prefab.Parts, parts[f])
			if mark != nil && mark.Encounter != nil {
				groups++
			}
			if mark != nil && mark.Monster != nil {
				sleepers = 1
			}
		}
	}
	groups += sleepers
	if groups > 0 {
		prefab.Remote = b.safeRadius()
	}
	return prefab, groups
}

// read says what a symbol of a vault stands for. The tile is nil for a space,
// and the mark for a symbol that is not in the legend.
func (b *builder) read(vault *content.Vault, symbol rune) (*content.Tile, footing, *content.Mark) {
	for i := range vault.Legend {
		mark := &vault.Legend[i]
		if mark.Symbol != symbol {
			continue
		}
		tile, f := b.region.Floor, safe
		if mark.Tile != nil && mark.Tile.Stairs == "" { // a floor has one way up and one down
			tile, f = mark.Tile, b.footingOn(mark.Tile)
		}
		switch furniture := mark.Furniture; {
		case furniture == nil:
		case furniture.Transmutable || furniture.Uses > 0 && !furniture.Remains:
			f = min(f, guarded)
		default:
			f = blocked
		}
		return tile, f, mark
	}
	switch symbol {
	case '#':
		return b.region.Wall, blocked, nil
	case '+':
		return b.region.Door, safe, nil
	case '.':
		return b.region.Floor, safe, nil
	}
	return nil, blocked, nil
}

// drawVaults lays the vaults' tiles, and keeps terrain and furniture off them.
func (b *builder) drawVaults() {
	for i := range b.layout.Prefabs {
		placed := &b.layout.Prefabs[i]
		vault := b.vaults[placed.Prefab]
		b.Vaults = append(b.Vaults, vault.ID)
		if vault == b.region.Lair && b.depth == b.region.Depth.Max {
			b.lair = placed
		}
		for p := range placed.Box.Grow(1).Cells {
			b.at(p).plain = false
		}
		for p := range placed.Box.Cells {
			source := placed.Source(p)
			tile, f, mark := b.read(vault, vault.Rows[source.Y][source.X])
			if tile != nil {
				b.setTile(p, tile, f)
				b.at(p).taken = tile == b.region.Door
			}
			if mark != nil {
				b.marks = append(b.marks, placedMark{mark, placed.Prefab, p})
				b.at(p).taken = mark.Furniture != nil || mark.Item != nil || mark.Loot || mark.Gold
			}
		}
	}
}

// claimLair moves the exit and the boss into the lair, if it can be safely
// entered. The stairs go where the lair draws them, or else behind the boss.
func (b *builder) claimLair() {
	post := b.lair.Box.Centre()
	var drawn []world.Point
	for _, mark := range b.marks {
		if mark.vault == b.lair.Prefab && mark.Boss {
			post = mark.at
		}
		if mark.vault == b.lair.Prefab && mark.Tile != nil && mark.Tile.Stairs == content.Down {
			drawn = append(drawn, mark.at)
		}
	}
	free := func(p world.Point) bool { return b.walk.Steps(p) >= 0 && !b.at(p).taken }
	post, found := cheapest(b.lair.Box, free, post.Distance)
	if !found {
		return
	}
	b.bossPost = post
	b.Exit, _ = cheapest(b.lair.Box, free, func(p world.Point) int {
		if slices.Contains(drawn, p) {
			return -b.Size.Area() * 100
		}
		offset := p.Sub(post)
		aside := min(max(offset.X, -offset.X), max(offset.Y, -offset.Y))
		return 100*max(p.Distance(post)-2, 2-p.Distance(post)) + 3*aside - 2*b.walk.Steps(p)
	})
}

// cheapest finds the fitting cell of a box with the lowest cost.
func cheapest(box gen.Box, fits func(world.Point) bool, cost func(world.Point) int) (best world.Point, found bool) {
	lowest := 0
	for p := range box.Cells {
		if !fits(p) {
			continue
		}
		if c := cost(p); !found || c < lowest {
			best, lowest, found = p, c, true
		}
	}
	return best, found
}

// fillVaults sets down the vaults' furniture and treasure. Whatever cannot be
// reached at any price is left out, and such floor is walled up.
func (b *builder) fillVaults() {
	if len(b.layout.Prefabs) == 0 {
		return
	}
	b.near.Fill(b.Size, []world.Point{b.Start}, -1, func(p world.Point) bool { return b.at(p).footing != blocked })
	reached := func(p world.Point) bool { return b.near.Steps(p) >= 0 }
	furnished := make([]world.Point, 0, len(b.marks))
	for _, mark := range b.marks {
		switch {
		case mark.Furniture != nil:
			if slices.ContainsFunc(ring[:], func(step world.Point) bool { return reached(mark.at.Add(step)) }) {
				b.addFurniture(mark.Furniture, mark.at)
				furnished = append(furnished, mark.at)
			}
		case reached(mark.at):
			b.addTreasure(mark)
		}
	}
	for _, placed := range b.layout.Prefabs {
		for p := range placed.Box.Cells {
			if !reached(p) && b.tile(p).Walkable && !slices.Contains(furnished, p) {
				b.setTile(p, b.region.Wall, blocked)
			}
		}
	}
}

// treasureLead is how many floors deeper a vault's loot belongs.
const treasureLead = 2

func (b *builder) addTreasure(mark placedMark) {
	if mark.Item != nil {
		b.addItem(mark.Item, mark.at)
	}
	if mark.Loot {
		item := b.freshLoot(min(b.depth+treasureLead, b.cat.Floors()))
		if item == nil {
			item = b.freshLoot(b.depth)
		}
		b.addItem(item, mark.at)
	}
	if mark.Gold {
		b.addHeap(mark.at)
	}
}
