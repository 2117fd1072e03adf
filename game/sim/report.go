package sim

import (
	"fmt"

	"gildfall/internal/plural"
)

// Report gathers the results of one trial, or of two that are compared.
type Report struct {
	arena   bool
	tallies []*tally
	// Of the seeds played under both trials: those that only the second won, those
	// that only the first won, and those whose play differed at all.
	gained, forfeited, differed int
}

// NewReport starts an empty report on one or two trials.
func NewReport(trials []Trial) *Report {
	r := &Report{arena: trials[0].Arena != nil}
	for _, t := range trials {
		r.tallies = append(r.tallies, newTally(t.Catalog))
	}
	return r
}

// Add counts one seed, given its result under each trial.
func (r *Report) Add(results []Result) error {
	for i, result := range results {
		if err := r.tallies[i].add(result); err != nil {
			return err
		}
	}
	if len(results) < 2 {
		return nil
	}
	a, b := results[0], results[1]
	switch {
	case a.Outcome != Won && b.Outcome == Won:
		r.gained++
	case a.Outcome == Won && b.Outcome != Won:
		r.forfeited++
	}
	if a.Hash != b.Hash {
		r.differed++
	}
	return nil
}

// Names reports whether a result, if added next, is among the stuck and crashed
// ones that the report names, and so is worth recording.
func (r *Report) Names(result Result) bool {
	if result.Against {
		return r.tallies[1].lists(result)
	}
	return r.tallies[0].lists(result)
}

// Seeds is how many have been added.
func (r *Report) Seeds() int { return r.tallies[0].runs }

// Wins is how many of them the first trial won.
func (r *Report) Wins() int { return r.tallies[0].won }

// Crashes is how many results were crashes.
func (r *Report) Crashes() int {
	n := 0
	for _, t := range r.tallies {
		n += t.crashed
	}
	return n
}

// String is the report, for reading.
func (r *Report) String() string {
	var p page
	r.headline(&p)
	if r.Seeds() == 0 {
		return p.String()
	}
	if !r.arena {
		r.depths(&p)
	}
	if r.tallies[0].detailed > 0 {
		r.lengths(&p)
		r.killers(&p)
		if !r.arena {
			r.winningRuns(&p)
			r.overlaps(&p)
			r.floors(&p)
			r.encounters(&p)
			r.routes(&p)
		}
		r.mechanics(&p)
		r.neglected(&p)
	}
	r.troubles(&p)
	return p.String()
}

func (r *Report) noun() string {
	if r.arena {
		return "battle"
	}
	return "run"
}

func (r *Report) compares() bool { return len(r.tallies) > 1 }

// both words a figure, or its change from the first trial to the second.
func (r *Report) both(figure func(*tally) string) string {
	first := figure(r.tallies[0])
	if r.compares() {
		if second := figure(r.tallies[1]); second != first {
			return first + " -> " + second
		}
	}
	return first
}

func (r *Report) headline(p *page) {
	first := r.tallies[0]
	p.line("%s%s", plural.Count(first.runs, r.noun()), prefixed(": ", first.setting))
	if r.compares() {
		p.line("compared with%s", prefixed(" ", r.tallies[1].setting))
	}
	if first.runs == 0 {
		return
	}
	if first.detailed < first.runs {
		p.line("%d of them have no details (see --details), and count only toward outcomes and depths", first.runs-first.detailed)
	}
	p.line("")
	p.row("Win rate", r.both(func(t *tally) string {
		low, high := wilson(t.won, t.runs)
		return fmt.Sprintf("%s (95%% interval %.1f-%.1f%%)", share(t.won, t.runs), 100*low, 100*high)
	}))
	if r.compares() {
		r.change(p)
	}
	p.row("Outcomes", r.both(func(t *tally) string {
		fled := ""
		if t.fled > 0 {
			fled = fmt.Sprintf(" %d fled,", t.fled)
		}
		return fmt.Sprintf("%d won, %d lost,%s %d stuck, %d crashed", t.won, t.lost, fled, t.stuck, t.crashed)
	}))
	if r.arena {
		p.row("Damage taken", r.both(func(t *tally) string { return mean(t.all.harm, t.all.n) + "% of the party's health" }))
		p.row("Heroes down", r.both(func(t *tally) string { return mean(t.all.falls, t.all.n) + " a battle" }))
	} else {
		p.row("Median depth", r.both(func(t *tally) string { return fmt.Sprint(t.medianDepth()) }))
		p.row("Battles a floor", r.both(func(t *tally) string { return mean(t.battles, t.floors) }))
	}
	p.row("Rounds a battle", r.both(func(t *tally) string {
		if t.all.n == 0 {
			return "mean " + mean(t.rounds, t.battles)
		}
		return fmt.Sprintf("median %d, mean %s", quantile(t.lengths, 50), mean(t.rounds, t.battles))
	}))
	p.row("Commands a "+r.noun(), r.both(func(t *tally) string { return fmt.Sprint(t.commands / int64(t.runs)) }))
}

func (r *Report) change(p *page) {
	change, margin := pairedChange(r.gained, r.forfeited, r.Seeds())
	verdict := "could be chance"
	if change > margin || -change > margin {
		verdict = "more than chance"
	}
	p.row("Change", fmt.Sprintf("%+.1f points, give or take %.1f: %s", 100*change, 100*margin, verdict))
	p.row("Seeds", fmt.Sprintf("%d ended in another state: %d now won, %d no longer won", r.differed, r.gained, r.forfeited))
}

func (r *Report) troubles(p *page) {
	for i, t := range r.tallies {
		if len(t.troubles) > 0 {
			p.heading("Stuck or crashed" + r.label(i))
		}
		for _, run := range t.troubles {
			what := "is stuck"
			if run.Crashed {
				what = "CRASHED"
			}
			p.line("  seed %s %s on floor %d after %d commands: %s", run.Seed, what, run.Depth, run.Commands, run.Reason)
			if run.Recording != "" {
				p.line("    recording: %s", run.Recording)
			}
		}
		if more := t.stuck + t.crashed - len(t.troubles); more > 0 {
			p.line("  and %d more; --json lists them all", more)
		}
	}
}

// label tells the two trials apart in a heading.
func (r *Report) label(i int) string {
	if !r.compares() {
		return ""
	}
	return [...]string{", before", ", after"}[i]
}
