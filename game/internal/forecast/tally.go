package forecast

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// tally adds up the events of many rehearsals into outcomes.
type tally struct {
	shared     bool // the units in an area shared their rolls
	rehearsals int
	weight     int64 // of them all
	entries    []entry
	results    []play.Outcome
}

// entry is an outcome being added up.
type entry struct {
	play.Outcome
	seen     int   // in how many rehearsals
	weight   int64 // of those
	weighted int64 // the sum of amount times weight, with the weights scaled down

	// In the present rehearsal:
	events, sum, smallest int
	direct                int // the part of sum that blows on the unit itself brought
	last                  world.Point
}

// weightShift scales weights down so that one times an amount fits in 64 bits.
const weightShift = 16

func (t *tally) start(shared bool) {
	t.shared, t.rehearsals, t.weight, t.entries = shared, 0, 0, t.entries[:0]
}

// add counts the events of one rehearsal.
func (t *tally) add(cat *content.Catalog, events []play.Event, weight int64) {
	t.rehearsals++
	t.weight += weight
	for i := range events {
		if o, amount, counts := outcomeOf(cat, &events[i]); counts {
			t.entry(o).count(&events[i], amount)
		}
	}
	for i := range t.entries {
		if t.entries[i].events > 0 {
			t.entries[i].close(weight, t.shared)
		}
	}
}

func (t *tally) entry(o play.Outcome) *entry {
	for i := range t.entries {
		if e := &t.entries[i]; e.Unit == o.Unit && e.Kind == o.Kind && e.ID == o.ID {
			return e
		}
	}
	t.entries = append(t.entries, entry{Outcome: o})
	return &t.entries[len(t.entries)-1]
}

func (e *entry) count(ev *play.Event, amount int) {
	if e.events == 0 || amount < e.smallest {
		e.smallest = amount
	}
	if ev.Text == "blow" {
		e.direct = state.Sum(e.direct, amount)
	}
	e.Quiet = e.Quiet && ev.Quiet
	e.events++
	e.sum, e.last, e.Rounds = state.Sum(e.sum, amount), ev.At, max(e.Rounds, ev.Rounds)
	if e.Kind == play.TileChanged || e.Kind == play.Summoned {
		e.addCell(ev.At)
	}
}

func (e *entry) addCell(p world.Point) {
	if !slices.Contains(e.Cells, p) {
		e.Cells = append(e.Cells, p)
	}
}

// close ends a rehearsal in which the outcome happened.
func (e *entry) close(weight int64, shared bool) {
	amount := world.Span{Min: e.sum, Max: e.sum}
	if shared {
		// With rolls of their own, some of the units might not have added to it.
		amount.Min = min(e.sum, cmp.Or(e.direct, e.smallest))
	}
	if e.seen > 0 {
		amount = rules.Union(amount, e.Amount)
	}
	if e.Kind == play.Displaced {
		e.addCell(e.last)
	}
	e.Amount = amount
	e.seen++
	e.weight += weight
	e.weighted += int64(e.sum) * (weight >> weightShift)
	e.events, e.sum, e.direct = 0, 0, 0
}

func (t *tally) outcomes() []play.Outcome {
	t.results = t.results[:0]
	all := max(t.weight, 1<<weightShift)
	for i := range t.entries {
		e := &t.entries[i]
		e.Chance = 100
		if e.seen < t.rehearsals {
			e.Chance = int(min(max((e.weight*100+all/2)/all, 1), 99))
		}
		scaled := all >> weightShift
		e.Mean = int(min(max((e.weighted*100+scaled/2)/scaled, -formula.Limit), formula.Limit))
		t.results = append(t.results, e.Outcome)
	}
	return t.results
}
