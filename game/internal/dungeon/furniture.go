package dungeon

import (
	"slices"

	"gildfall/content"
	"gildfall/world"
)

// furnish sets down the region's furniture.
func (b *builder) furnish() {
	for _, placement := range b.region.Furniture {
		anyDepth := placement.Depth == world.Span{}
		if !anyDepth && !placement.Depth.Has(b.depth) || b.rng.D100() > placement.Chance {
			continue
		}
		for range b.roll(placement.Count) {
			p, ok := b.findCell(b.takesFurniture)
			if !ok {
				break
			}
			b.addFurniture(placement.Furniture, p)
			*b.at(p) = cell{footing: blocked, taken: true}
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

func (b *builder) addFurniture(kind *content.Furniture, p world.Point) {
	piece := Furniture{Furniture: kind, At: p, Stock: slices.Clone(kind.Stock)}
	for range b.roll(kind.Wares) {
		ware := draw(b.cat.Items.All(), &b.rng, func(item *content.Item) int {
			if weight := lootWeight(item, b.depth); weight > 0 && !slices.Contains(piece.Stock, item) {
				return weight
			}
			return 0
		})
		if ware == nil {
			break
		}
		piece.Stock = append(piece.Stock, ware)
	}
	if classes := b.cat.Classes.All(); kind.Recruits > 0 && len(classes) > 0 {
		classes = slices.Clone(classes)
		b.rng.Shuffle(len(classes), func(i, j int) { classes[i], classes[j] = classes[j], classes[i] })
		for i := range min(kind.Recruits, mostOfAKind) {
			piece.Recruits = append(piece.Recruits, classes[i%len(classes)])
		}
	}
	b.Furniture = append(b.Furniture, piece)
}
