package sim

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

const (
	barWidth     = 30
	rowsListed   = 10
	longestShown = 10 // rounds; longer battles share a row
)

// bar draws a part of the largest value in a histogram. A comparison has none.
func (r *Report) bar(n, most int) string {
	if r.compares() || n == 0 {
		return ""
	}
	return strings.Repeat("#", max(int(int64(n)*barWidth/int64(most)), 1))
}

func largest(histogram map[int]int) int {
	return slices.Max(append(slices.Collect(maps.Values(histogram)), 1))
}

func (r *Report) deepest() int {
	deepest := 0
	for _, t := range r.tallies {
		deepest = max(deepest, t.cat.Floors())
	}
	return deepest
}

func (r *Report) depths(p *page) {
	first := r.tallies[0]
	most := max(largest(first.ended), first.won)
	p.heading("Depth reached")
	p.row("floor", "runs ending", "of defeats", "")
	for depth := 1; depth <= r.deepest(); depth++ {
		p.row(fmt.Sprint(depth),
			r.both(func(t *tally) string { return fmt.Sprintf("%d (%s)", t.ended[depth], share(t.ended[depth], t.runs)) }),
			r.both(func(t *tally) string { return share(t.defeats[depth], t.lost) }),
			r.bar(first.ended[depth], most))
	}
	p.row("won", r.both(func(t *tally) string { return fmt.Sprintf("%d (%s)", t.won, share(t.won, t.runs)) }), "", r.bar(first.won, most))
}

func (r *Report) lengths(p *page) {
	binned := func(t *tally) map[int]int {
		bins := map[int]int{}
		for rounds, n := range t.lengths {
			bins[max(min(rounds, longestShown), 1)] += n
		}
		return bins
	}
	first := binned(r.tallies[0])
	p.heading("Rounds per battle")
	for rounds := 1; rounds <= longestShown; rounds++ {
		label := fmt.Sprint(rounds)
		if rounds == longestShown {
			label += "+"
		}
		p.row(label, r.both(func(t *tally) string { return share(binned(t)[rounds], int(t.all.n)) }), r.bar(first[rounds], largest(first)))
	}
}

// top lists the keys with the highest scores, over both trials.
func top[V any](r *Report, table func(*tally) map[string]V, score func(V) int64) []string {
	scores := map[string]int64{}
	for _, t := range r.tallies {
		for key, v := range table(t) {
			scores[key] += score(v)
		}
	}
	keys := slices.SortedFunc(maps.Keys(scores), func(a, b string) int {
		return cmp.Or(cmp.Compare(scores[b], scores[a]), cmp.Compare(a, b))
	})
	return keys[:min(len(keys), rowsListed)]
}

func (r *Report) killers(p *page) {
	names := top(r, func(t *tally) map[string]int64 {
		scores := map[string]int64{}
		for name, falls := range t.falls {
			scores[name] = int64(t.killers[name])<<32 + int64(falls)
		}
		return scores
	}, func(n int64) int64 { return n })
	if len(names) == 0 {
		return
	}
	p.heading("Top killers")
	p.row("", "last blows", "heroes felled")
	for _, name := range names {
		p.row(name,
			r.both(func(t *tally) string { return fmt.Sprint(t.killers[name]) }),
			r.both(func(t *tally) string { return fmt.Sprint(t.falls[name]) }))
	}
}

// average words a mean over some battles.
func (r *Report) average(of func(*tally) fights, sum func(fights) int64, unit string) string {
	return r.both(func(t *tally) string { return mean(sum(of(t)), of(t).n) + unit })
}

func (r *Report) floors(p *page) {
	p.heading("Battles by floor: the party going in, and what each battle costs")
	p.row("floor", "battles", "level", "health", "stress", "rounds", "damage")
	for depth := 1; depth <= r.deepest(); depth++ {
		of := func(t *tally) fights { return t.byDepth[depth] }
		if !slices.ContainsFunc(r.tallies, func(t *tally) bool { return of(t).n > 0 }) {
			continue
		}
		p.row(fmt.Sprint(depth),
			r.both(func(t *tally) string { return mean(of(t).n*int64(t.runs), int64(t.reached(depth))*int64(t.detailed)) }),
			r.average(of, func(f fights) int64 { return f.level }, ""),
			r.average(of, func(f fights) int64 { return f.health }, "%"),
			r.average(of, func(f fights) int64 { return f.stress }, ""),
			r.average(of, func(f fights) int64 { return f.rounds }, ""),
			r.average(of, func(f fights) int64 { return f.harm }, "%"))
	}
}

func (r *Report) encounters(p *page) {
	ids := top(r, func(t *tally) map[string]fights { return t.byEncounter }, func(f fights) int64 { return 100 * f.harm / f.n })
	if len(ids) == 0 {
		return
	}
	p.heading("Hardest encounters")
	p.row("", "fought", "defeats", "heroes down", "rounds", "damage")
	for _, id := range ids {
		of := func(t *tally) fights { return t.byEncounter[id] }
		p.row(id,
			r.both(func(t *tally) string { return fmt.Sprint(of(t).n) }),
			r.both(func(t *tally) string { return fmt.Sprint(of(t).lost) }),
			r.average(of, func(f fights) int64 { return f.falls }, ""),
			r.average(of, func(f fights) int64 { return f.rounds }, ""),
			r.average(of, func(f fights) int64 { return f.harm }, "%"))
	}
}

func (r *Report) mechanics(p *page) {
	p.heading("Mechanics")
	p.row("", "in "+r.noun()+"s", "times a "+r.noun())
	for _, m := range mechanics {
		if r.arena && !slices.ContainsFunc(r.tallies, func(t *tally) bool { return t.times[m.name] > 0 }) {
			continue
		}
		p.row(m.name,
			r.both(func(t *tally) string { return share(t.occurred[m.name], t.detailed) }),
			r.both(func(t *tally) string { return mean(int64(t.times[m.name]), int64(t.detailed)) }))
	}
}
