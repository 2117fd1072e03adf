package forecast

import "gildfall/world/dice"

// diceTotals says which totals of some dice a script tries.
type diceTotals uint8

const (
	everyTotal diceTotals = iota
	extremeTotals
	meanTotal
)

// total is a value that dice come up at in so many ways, out of all.
type total struct {
	value       int
	ways, outOf int64
}

// Dice beyond these sizes are tried only at their extremes.
const (
	maxTotals = 40
	maxWays   = 1 << 20
)

func totalsOf(d dice.Dice, which diceTotals) []total {
	extremes := []total{{d.Min(), 1, 2}, {d.Max(), 1, 2}}
	if which == extremeTotals || d.Max()-d.Min() >= maxTotals {
		return extremes
	}
	ways, all := []int64{1}, int64(1) // by total, from the lowest
	for range d.Count {
		all *= int64(d.Sides)
		if all > maxWays {
			return extremes
		}
		next := make([]int64, len(ways)+d.Sides-1)
		for i, n := range ways {
			for face := range d.Sides {
				next[i+face] += n
			}
		}
		ways = next
	}
	totals := make([]total, len(ways))
	for i, n := range ways {
		totals[i] = total{d.Min() + i, n, all}
	}
	return totals
}
