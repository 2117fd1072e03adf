package sim

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// forks are the kinds, in Detail.Met, in which one run's way down differs from another's.
var forks = []string{"region", "way", "boss", "path"}

// overlap is the share of one win's things of a kind that another win has too, over
// every pair of wins. Counts tells how many of the wins had each thing.
func overlap(counts map[string]int, kind string, wins int) string {
	var shared, all int64
	for name, n := range counts {
		if strings.HasPrefix(name, kind+".") {
			shared += int64(n) * int64(n-1)
			all += int64(n) * int64(wins-1)
		}
	}
	return mean(100*shared, all) + "%"
}

func (r *Report) overlaps(p *page) {
	if !slices.ContainsFunc(r.tallies, func(t *tally) bool { return t.wins.n > 1 }) {
		return
	}
	p.heading("Share of one win that another has too")
	p.row("Bosses", r.both(func(t *tally) string { return overlap(t.wins.met, "boss", t.wins.n) }))
	p.row("Kinds of foe", r.both(func(t *tally) string { return overlap(t.wins.met, "monster", t.wins.n) }))
	p.row("Perks taken", r.both(func(t *tally) string { return overlap(t.wins.used, "perk", t.wins.n) }))
}

// routes gives the win rate of the runs that came to each region, way and boss, or
// took each path. Only rows of one kind and depth compare: a run that gets far has won more.
func (r *Report) routes(p *page) {
	met := map[string]int{}
	for _, t := range r.tallies {
		maps.Copy(met, t.met)
	}
	names := slices.Sorted(maps.Keys(met))
	p.heading("Wins by region, way, boss and path")
	for _, kind := range forks {
		for _, name := range names {
			if id, found := strings.CutPrefix(name, kind+"."); found {
				p.row(kind, id, r.both(func(t *tally) string {
					return fmt.Sprintf("%d of %d (%s)", t.wins.met[name], t.met[name], share(t.wins.met[name], t.met[name]))
				}))
			}
		}
	}
}
