package mapscreen

import (
	"slices"
	"strconv"

	"gildfall/game/play"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/words"
)

const (
	journalLength = 100 // enough for the tallest screen and the busiest round
	hintLife      = 3   // in keys
)

// journal is the short log under the map.
type journal struct {
	lines []text.Line
	fresh int // of the last lines, since the player last acted
	// A hint is shown for a few keys. There is one at a time, so that each is read.
	hint     text.Line
	hintKeys int
	hintMode play.Mode

	last    string // the last line, without its count
	repeats int

	commands [][]play.Event
}

func (j *journal) add(line text.Line) {
	if said := line.String(); said != j.last || len(j.lines) == 0 {
		j.last, j.repeats = said, 1
		j.lines = append(lastOf(j.lines, journalLength), line)
		j.fresh = min(j.fresh+1, len(j.lines))
		return
	}
	j.repeats++
	j.lines[len(j.lines)-1] = slices.Clone(line).Add(text.Faint, " (×"+strconv.Itoa(j.repeats)+")")
	j.fresh = max(j.fresh, 1)
}

// age marks all that has been said as read.
func (j *journal) age() {
	j.fresh = 0
	if j.hintKeys--; j.hintKeys <= 0 {
		j.hint = nil
	}
}

func (j *journal) keep(events []play.Event) {
	j.commands = append(lastOf(j.commands, journalLength), events)
}

func lastOf[T any](all []T, n int) []T { return all[max(len(all)-n, 0):] }

// Entries is the full log.
func (t *Table) Entries() []words.Entry {
	commands := t.journal.commands
	if t.History != nil {
		commands = t.History()
	}
	var entries []words.Entry
	w := t.words()
	for _, events := range commands {
		entries = append(entries, w.Log(events)...)
	}
	return entries
}

// Hints is the player's record of the hints that they have had.
type Hints interface {
	Seen(id string) bool
	Add(id string)
}

// hint teaches whatever has just appeared for the first time.
func (t *Table) hint(events []play.Event) {
	mode := t.view().Mode
	if mode != t.journal.hintMode {
		t.journal.hint, t.journal.hintMode = nil, mode
	}
	if t.journey != nil { // it would be about something long past by the time it was read
		t.journey.events, t.journal.hint = events, nil
		return
	}
	if t.Hints == nil || !t.menus.Settings.Hints || t.journal.hint != nil {
		return
	}
	key := t.stack.Keys.Label
	labels := words.Keys{
		Explore: key(keys.Explore), Look: key(keys.Look), Inventory: key(keys.Inventory), PickUp: key(keys.PickUp),
		Log: key(keys.Log), Help: key(keys.Help), Sheet: key(keys.Sheet), Descend: key(keys.Descend),
		Camp: key(keys.Camp), Transmute: key(keys.Transmute), Attack: key(keys.Attack), Fire: key(keys.Fire),
		Abilities: key(keys.Abilities), Skip: key(keys.Skip), Wait: key(keys.Wait), Ready: key(keys.Ready),
		Auto: key(keys.Auto), LevelUp: key(keys.LevelUp), Flee: key(keys.Flee),
	}
	if hint, found := t.words().Hint(events, t.view(), labels, t.Hints.Seen); found {
		t.Hints.Add(hint.ID)
		t.journal.hint, t.journal.hintKeys = text.Of(text.Good, "Hint: ").Join(hint.Line), hintLife
	}
}
