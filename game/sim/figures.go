package sim

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

const (
	// tenseStress is the mean stress from which a battle counts as begun under strain.
	tenseStress = 6
	// cheapHarm is the percentage of the party's health under which a battle counts as cheap.
	cheapHarm = 10
)

// wins sums the runs that were won and have a Detail.
type wins struct {
	n, touches, commands int
	fights               fights
	tense, cheap         int // battles
	endings              map[string]int
	met, used            map[string]int // in how many of them
}

func newWins() wins {
	return wins{endings: map[string]int{}, met: map[string]int{}, used: map[string]int{}}
}

func count(counts map[string]int, names []string) {
	for _, name := range names {
		counts[name]++
	}
}

func (w *wins) add(r Result) {
	w.n++
	w.touches += r.Detail.Touches
	w.commands += r.Commands
	if r.Ending != "" {
		w.endings[r.Ending]++
	}
	count(w.met, r.Detail.Met)
	count(w.used, r.Detail.Used)
	for _, f := range r.Detail.Fights {
		w.fights = w.fights.plus(f)
		if f.Stress >= tenseStress {
			w.tense++
		}
		if f.Harm < cheapHarm {
			w.cheap++
		}
	}
}

// winningRuns tells what a whole run is like, which runs that ended early would blur.
func (r *Report) winningRuns(p *page) {
	if !slices.ContainsFunc(r.tallies, func(t *tally) bool { return t.wins.n > 0 }) {
		return
	}
	row := func(label string, figure func(w *wins) string) {
		p.row(label, r.both(func(t *tally) string { return figure(&t.wins) }))
	}
	p.heading("In the runs that were won")
	row("Touches", func(w *wins) string { return mean(int64(w.touches), int64(w.n)) })
	row("Battles", func(w *wins) string { return mean(w.fights.n, int64(w.n)) })
	row("Commands", func(w *wins) string { return fmt.Sprint(w.commands / max(w.n, 1)) })
	row("Health as a battle begins", func(w *wins) string { return mean(w.fights.health, w.fights.n) + "%" })
	row("Stress as a battle begins", func(w *wins) string { return mean(w.fights.stress, w.fights.n) })
	row(fmt.Sprintf("Battles begun at stress %d or more", tenseStress), func(w *wins) string { return share(w.tense, int(w.fights.n)) })
	row(fmt.Sprintf("Battles that cost under %d%% of health", cheapHarm), func(w *wins) string { return share(w.cheap, int(w.fights.n)) })
	row("Endings", func(w *wins) string {
		var counts []string
		for _, id := range slices.Sorted(maps.Keys(w.endings)) {
			counts = append(counts, fmt.Sprintf("%s %d", id, w.endings[id]))
		}
		if len(counts) == 0 {
			return "none"
		}
		return strings.Join(counts, ", ")
	})
}
