package sim

import (
	"fmt"
	"maps"

	"gildfall/content"
)

// troublesListed is how many stuck runs a report names, and as many crashed ones.
const troublesListed = 5

// tally sums the results of one trial. Its size does not grow with their number.
type tally struct {
	cat     *content.Catalog
	setting string

	runs, won, lost, fled, stuck, crashed int
	commands, battles, rounds             int64
	floors                                int64       // entered, over all runs
	ended, defeats                        map[int]int // by depth
	troubles                              []Result

	// The rest is from the results that have a Detail.
	detailed        int
	killers, falls  map[string]int
	lengths         map[int]int // battles, by their rounds
	byDepth         map[int]fights
	byEncounter     map[string]fights
	all             fights
	wins            wins
	occurred, times map[string]int // by mechanic: in how many runs, and how often
	met, used       map[string]int // in how many runs
}

// fights sums some battles.
type fights struct{ n, level, rounds, health, stress, harm, falls, lost int64 }

func (s fights) plus(f Fight) fights {
	s.n++
	s.level += int64(f.Level)
	s.rounds += int64(f.Rounds)
	s.health += int64(f.Health)
	s.stress += int64(f.Stress)
	s.harm += int64(f.Harm)
	s.falls += int64(f.Falls)
	if f.Lost {
		s.lost++
	}
	return s
}

func newTally(cat *content.Catalog) *tally {
	return &tally{
		cat: cat, wins: newWins(),
		ended: map[int]int{}, defeats: map[int]int{}, killers: map[string]int{}, falls: map[string]int{},
		lengths: map[int]int{}, byDepth: map[int]fights{}, byEncounter: map[string]fights{},
		occurred: map[string]int{}, times: map[string]int{}, met: map[string]int{}, used: map[string]int{},
	}
}

func (t *tally) add(r Result) error {
	if r.Detail != nil {
		if t.setting != "" && r.Detail.Setting != t.setting {
			return fmt.Errorf("seed %s was played by %s, and the others by %s", r.Seed, r.Detail.Setting, t.setting)
		}
		t.addDetail(r.Detail)
		if r.Outcome == Won {
			t.wins.add(r)
		}
	}
	if t.lists(r) {
		r.Detail = nil
		t.troubles = append(t.troubles, r)
	}
	switch {
	case r.Outcome == Won:
		t.won++
	case r.Outcome == Lost:
		t.lost++
		t.defeats[r.Depth]++
	case r.Fled:
		t.fled++
	case r.Crashed:
		t.crashed++
	default:
		t.stuck++
	}
	if r.Outcome != Won {
		t.ended[r.Depth]++
	}
	t.runs++
	t.commands += int64(r.Commands)
	t.battles += int64(r.Battles)
	t.rounds += int64(r.Rounds)
	t.floors += int64(r.Depth)
	return nil
}

// lists reports whether the report will name this result, if it is added next.
func (t *tally) lists(r Result) bool {
	return r.Crashed && t.crashed < troublesListed || !r.Crashed && !r.Fled && r.Outcome == Stuck && t.stuck < troublesListed
}

func (t *tally) addDetail(d *Detail) {
	t.detailed++
	t.setting = d.Setting
	if d.Killer != "" {
		t.killers[d.Killer]++
	}
	for by, n := range d.Falls {
		t.falls[by] += n
	}
	for _, f := range d.Fights {
		t.lengths[f.Rounds]++
		t.all = t.all.plus(f)
		t.byDepth[f.Depth] = t.byDepth[f.Depth].plus(f)
		if f.Encounter != "" {
			t.byEncounter[f.Encounter] = t.byEncounter[f.Encounter].plus(f)
		}
	}
	for name, n := range d.Mechanics {
		t.occurred[name]++
		t.times[name] += n
	}
	count(t.met, d.Met)
	count(t.used, d.Used)
}

// reached counts the runs that came to a floor.
func (t *tally) reached(depth int) int {
	n := t.runs
	for at, ended := range t.ended {
		if at < depth {
			n -= ended
		}
	}
	return n
}

// medianDepth is the floor that half of the runs reached.
func (t *tally) medianDepth() int {
	depths := maps.Clone(t.ended)
	depths[t.cat.Floors()] += t.won
	return quantile(depths, 50)
}
