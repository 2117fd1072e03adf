package dungeon

import (
	"slices"

	"gildfall/content"
	"gildfall/world"
	"gildfall/world/dice"
)

// furnish sets down furniture.
func (b *builder) furnish(placements []content.Placement) {
	for _, placement := range placements {
		anyDepth := placement.Depth == world.Span{}
		if !anyDepth && !placement.Depth.Has(b.depth) || b.rng.D100() > placement.Chance {
			continue
		}
		for range b.roll(placement.Count) {
			p, ok := b.findCell(b.takesFurniture)
			if !ok && placement.Service != "" { // a sign has promised it
				p, ok = b.findCell(b.hasRoom)
			}
			if !ok {
				break
			}
			b.placeFurniture(placement.Furniture, p)
		}
	}
}

// takesFurniture reports whether furniture can stand on a cell without blocking
// a way, or the only approach to something else.
func (b *builder) takesFurniture(p world.Point) bool {
	if c := b.at(p); !c.plain || !c.roomy {
		return false
	}
	for _, step := range ring {
		if c := b.at(p.Add(step)); c.taken || c.footing == guarded {
			return false
		}
	}
	return b.dispensable(p)
}

// hasRoom is a laxer takesFurniture, for what must be placed: any free cell outside
// the lair will do, if nothing else is reached only from it.
func (b *builder) hasRoom(p world.Point) bool {
	if !b.isSafe(p) || b.at(p).taken || b.walk.Steps(p) < 0 || b.lair != nil && b.lair.Box.Grow(1).Has(p) {
		return false
	}
	for _, step := range ring {
		if c := b.at(p.Add(step)); c.footing == guarded || c.taken && (c.footing == blocked || b.tile(p.Add(step)) == b.region.Door) {
			return false
		}
	}
	return b.dispensable(p)
}

// placeFurniture adds furniture on a free cell, which it then blocks.
func (b *builder) placeFurniture(kind *content.Furniture, p world.Point) {
	b.addFurniture(kind, p)
	*b.at(p) = cell{footing: blocked, taken: true}
}

func (b *builder) addFurniture(kind *content.Furniture, p world.Point) {
	piece := Stock(b.cat, kind, b.depth, &b.rng)
	piece.At = p
	b.Furniture = append(b.Furniture, piece)
}

// Stock draws what a piece of furniture offers at a depth: wares that it does
// not stock already, and recruits of different classes while there are any.
func Stock(cat *content.Catalog, kind *content.Furniture, depth int, rng *dice.Stream) Furniture {
	piece := Furniture{Furniture: kind, Stock: slices.Clone(kind.Stock)}
	for range min(rng.Between(kind.Wares.Min, kind.Wares.Max), mostOfAKind) {
		ware := draw(cat.Items.All(), rng, func(item *content.Item) int {
			if weight := lootWeight(item, depth); weight > 0 && !slices.Contains(piece.Stock, item) {
				return weight
			}
			return 0
		})
		if ware == nil {
			break
		}
		piece.Stock = append(piece.Stock, ware)
	}
	if classes := cat.Classes.All(); kind.Recruits > 0 && len(classes) > 0 {
		classes = slices.Clone(classes)
		rng.Shuffle(len(classes), func(i, j int) { classes[i], classes[j] = classes[j], classes[i] })
		for i := range min(kind.Recruits, mostOfAKind) {
			piece.Recruits = append(piece.Recruits, classes[i%len(classes)])
		}
	}
	return piece
}
