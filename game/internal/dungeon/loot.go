package dungeon

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/world"
	"gildfall/world/dice"
)

// Loot draws an item that is found at a depth, or returns nil if there is none.
func Loot(cat *content.Catalog, depth int, rng *dice.Stream) *content.Item {
	return draw(cat.Items.All(), rng, func(item *content.Item) int { return lootWeight(item, depth) })
}

func lootWeight(item *content.Item, depth int) int {
	if item.Natural || !item.Depth.Has(depth) {
		return 0
	}
	return item.Weight
}

// draw picks a definition in proportion to its weight, or nil if none has any.
func draw[T any](all []*T, rng *dice.Stream, weigh func(*T) int) *T {
	weights := make([]int, 0, 512)
	for _, def := range all {
		weights = append(weights, weigh(def))
	}
	if i := rng.Weighted(weights); i >= 0 {
		return all[i]
	}
	return nil
}

// freshLoot draws loot, and draws again a few times if the floor already has
// that piece of gear.
func (b *builder) freshLoot(depth int) (item *content.Item) {
	for range 4 {
		item = Loot(b.cat, depth, &b.rng)
		if item == nil || item.Stacks() || !slices.ContainsFunc(b.Items, func(lying Item) bool { return lying.Item == item }) {
			break
		}
	}
	return item
}

// scatterLoot deals the floor's items and gold out to its rooms.
func (b *builder) scatterLoot() {
	vacant := func(p world.Point) bool { return b.isSafe(p) && !b.at(p).taken && b.walk.Steps(p) >= 0 }
	for _, item := range b.region.Items {
		if p, ok := b.findCell(vacant); ok {
			b.addItem(item, p)
		}
	}
	for range b.roll(b.region.Loot) {
		if p, ok := b.findCell(vacant); ok {
			b.addItem(b.freshLoot(b.depth), p)
		}
	}
	for range b.roll(b.region.Heaps) {
		if p, ok := b.findCell(vacant); ok {
			b.addHeap(p)
		}
	}
}

func (b *builder) addItem(item *content.Item, p world.Point) {
	if item != nil {
		b.Items = append(b.Items, Item{item, p})
		b.at(p).taken = true
	}
}

func (b *builder) addHeap(p world.Point) {
	amount := b.cat.Rules.HeapGold
	gold := formula.Int(amount.Dice.Roll(&b.rng))
	if amount.Formula != nil {
		gold = gold.Add(amount.Formula.Eval(floorEnv{depth: b.depth}))
	}
	if gold.Round() > 0 {
		b.Heaps = append(b.Heaps, Heap{gold.Round(), p})
		b.at(p).taken = true
	}
}

// floorEnv is what a formula sees as a floor is made: the depth, and perhaps the run's variables.
type floorEnv struct {
	cat   *content.Catalog
	depth int
	vars  func(*content.Var) int
}

func (env floorEnv) Value(ref formula.Ref) formula.Num {
	switch ref.Kind {
	case formula.Depth:
		return formula.Int(env.depth)
	case formula.Var:
		return formula.Int(env.vars(env.cat.Vars.All()[ref.Index]))
	}
	return formula.Num{}
}

func (floorEnv) Has(string, bool) bool { return false }

func (floorEnv) Near(string, int, bool) bool { return false }
