package dungeon

import (
	"slices"

	"gildfall/world"
	"gildfall/world/gen"
)

const (
	// watchSteps is how close to a guard, or to its prize, a party may not come.
	watchSteps = 2
	// postGap is the distance that a post tries to keep from other groups.
	postGap = 11
)

// postOnTheWay posts groups along the way between the stairs: the last at the
// exit, unless the boss is there, and the others evenly before it.
func (b *builder) postOnTheWay() {
	way := slices.DeleteFunc(b.walk.Path(b.Exit), func(p world.Point) bool { return !b.takesFoe(p) || b.lair != nil && b.lair.Box.Grow(2).Has(p) })
	wanted := min(b.region.InTheWay, b.battles)
	if b.boss() != nil {
		wanted--
	}
	for n := range wanted {
		encounter := b.chooseEncounter(false)
		post, found := b.choosePost()
		if len(way) > 0 {
			ideal, lowest := (len(way)-1)*(b.region.InTheWay-1-n)/max(1, b.region.InTheWay-1), 0
			if b.boss() != nil {
				ideal = (len(way) - 1) * (wanted - 1 - n) / b.region.InTheWay
			}
			for i, p := range way {
				cost := max(i-ideal, ideal-i) + 4*max(0, postGap-b.privacy(p))
				if !b.at(p).roomy {
					cost += 6 // a fight in a room is better than a queue in a passage
				}
				if i == 0 || cost < lowest {
					post, found, lowest = p, true, cost
				}
			}
		}
		if encounter == nil || !found || !b.addGroup(b.newGroup(encounter, post)) {
			return
		}
	}
}

// postGuards makes up the floor's battles with groups that each stand around a
// prize, where the party can leave them alone.
func (b *builder) postGuards() {
	for len(b.Groups) < b.battles && len(b.region.Prizes) > 0 {
		encounter := b.chooseEncounter(true)
		post, found := b.choosePrizeCell()
		if encounter == nil || !found {
			return
		}
		b.placePrize(post)
		group := Group{Encounter: encounter.ID, Members: b.gather(encounter.Monsters, post), Watch: b.around(post)}
		b.survey()
		if !b.addGroup(group) {
			return
		}
	}
}

// makeUpPrizes keeps the word of the way's sign: a prize for each battle that is not in
// the way. One whose own guards found no place stands as near to other foes as it can.
// A vault's treasure counts as one, unless the way names its prizes.
func (b *builder) makeUpPrizes(guarded, inVaults int) {
	if b.place.Way == nil || len(b.region.Prizes) == 0 {
		return
	}
	owed := b.battles - b.region.InTheWay - guarded
	if len(b.place.Way.Prizes) == 0 {
		owed -= inVaults
	}
	for range owed {
		p, found := cheapest(gen.Box{Max: world.Point{X: b.Size.Width - 1, Y: b.Size.Height - 1}}, b.hasRoom, func(p world.Point) int {
			nearest := b.Size.Area()
			for i, group := range b.Groups {
				if i > 0 || !b.Boss {
					nearest = min(nearest, p.Distance(group.Members[0].At))
				}
			}
			return 3*nearest - b.walk.Steps(p)/3 // behind them, if it can
		})
		if !found {
			return
		}
		b.placePrize(p)
		b.survey()
	}
}

func (b *builder) placePrize(p world.Point) {
	b.placeFurniture(b.region.Prizes[b.rng.IntN(len(b.region.Prizes))], p)
}

// around lists the ground that guards watch around a prize.
func (b *builder) around(prize world.Point) []world.Point {
	return slices.Clone(b.near.Fill(b.Size, []world.Point{prize}, watchSteps+1, func(p world.Point) bool { return b.at(p).footing != blocked }))
}

// choosePrizeCell finds a place for a prize whose guards bar the way to as little as can be.
func (b *builder) choosePrizeCell() (best world.Point, found bool) {
	const tries, perPiece = 16, 3
	bestScore := 0
	for range tries {
		p, ok := b.findCell(func(p world.Point) bool { return b.takesFurniture(p) && b.takesFoe(p) })
		if !ok {
			break
		}
		score := min(b.privacy(p), postGap)
		if found && score+perPiece*len(b.Furniture) <= bestScore {
			continue // it cannot win, whatever it leaves within reach
		}
		watch := b.around(p)
		b.near.Fill(b.Size, []world.Point{b.Start}, -1, func(q world.Point) bool {
			return b.isSafe(q) && (q.Distance(p) > watchSteps+1 || !slices.Contains(watch, q))
		})
		if b.near.Steps(b.Exit) < 0 {
			continue
		}
		for _, piece := range b.Furniture {
			if slices.ContainsFunc(ring[:], func(step world.Point) bool { return b.near.Steps(piece.At.Add(step)) >= 0 }) {
				score += perPiece
			}
		}
		if !found || score > bestScore {
			best, bestScore, found = p, score, true
		}
	}
	return best, found
}

// lairWatch is the ground that the boss guards, if it waits for the party.
func (b *builder) lairWatch() []world.Point {
	if !b.cat.Rules.BossDoors || b.lair == nil {
		return nil
	}
	return b.inside(b.lair.Box)
}

// inside lists the open cells of a vault, less its rim.
func (b *builder) inside(box gen.Box) []world.Point {
	var cells []world.Point
	for p := range box.Grow(-1).Cells {
		if !b.tile(p).Solid {
			cells = append(cells, p)
		}
	}
	return cells
}

// watchOwnCells makes guards watch where they stand, so that a route that keeps
// off their ground is never blocked by one of them.
func (g *Group) watchOwnCells() {
	for _, m := range g.Members {
		if len(g.Watch) > 0 && !slices.Contains(g.Watch, m.At) {
			g.Watch = append(g.Watch, m.At)
		}
	}
}
