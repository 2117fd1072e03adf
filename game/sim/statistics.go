package sim

import (
	"maps"
	"math"
	"slices"
)

// quantile is the least value that so many percent of a histogram are at or under.
func quantile(histogram map[int]int, percent int64) int {
	var total, seen int64
	for _, n := range histogram {
		total += int64(n)
	}
	for _, value := range slices.Sorted(maps.Keys(histogram)) {
		seen += int64(histogram[value])
		if seen*100 >= total*percent {
			return value
		}
	}
	return 0
}

// z95 is how many standard errors make a 95% interval.
const z95 = 1.959964

// wilson is the 95% Wilson score interval of a proportion. Unlike the usual
// interval, it holds for few trials and for rates near 0 and 1.
func wilson(successes, trials int) (low, high float64) {
	if trials == 0 {
		return 0, 1
	}
	n, p := float64(trials), float64(successes)/float64(trials)
	centre := p + z95*z95/(2*n)
	spread := z95 * math.Sqrt(p*(1-p)/n+z95*z95/(4*n*n))
	scale := 1 + z95*z95/n
	return max((centre-spread)/scale, 0), min((centre+spread)/scale, 1)
}

// pairedChange is the change in a win rate between two trials on the same seeds,
// with the half-width of its 95% interval (Agresti and Min's, which adds half a
// seed to each kind of pair). Only the seeds that changed sides carry any noise.
func pairedChange(gained, lost, seeds int) (change, margin float64) {
	b, c, n := float64(gained)+0.5, float64(lost)+0.5, float64(seeds)+2
	return float64(gained-lost) / float64(max(seeds, 1)), z95 * math.Sqrt(b+c-(b-c)*(b-c)/n) / n
}
