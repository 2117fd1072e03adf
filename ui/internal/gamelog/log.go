// Package gamelog turns events into the entries of the game's log.
package gamelog

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/text"
)

// Narrator words the events of one catalog's game.
type Narrator struct {
	cat *content.Catalog
	// crowd is everyone in the events being told.
	crowd unitList
}

// New returns the narrator for a catalog. With a nil one, as for a recording made
// under other rules, things go by the names that events give them.
func New(cat *content.Catalog) *Narrator {
	if cat == nil {
		cat = &content.Catalog{}
	}
	return &Narrator{cat: cat}
}

// Entry is one paragraph of the log.
type Entry struct {
	Line text.Line
	// Events are those that Detail opens. Nil if there is no roll or damage to show.
	Events []play.Event
}

// Opens reports whether Detail has anything to say about the entry.
func (e Entry) Opens() bool { return len(e.Events) > 0 }

// Log words one command's events in full: an entry for each action and its results.
func (w *Narrator) Log(events []play.Event) []Entry {
	var entries []Entry
	for _, s := range episodes(w.toTell(events)) {
		entries = appendEntry(entries, w.tell(s), s)
	}
	return entries
}

// Summary words one command's events for a log of a few lines. It leaves out
// what the screen shows anyway, and makes one entry of a run of foes' turns.
func (w *Narrator) Summary(events []play.Event) []Entry {
	var entries []Entry
	events = w.toTell(events)
	all := episodes(events)
	for start, end := 0, 1; start < len(all); start, end = end, end+1 {
		// A step that opens the command is the player's own, even if its actor is no hero.
		if all[start].isAutomatic() && (start > 0 || events[0].Kind != play.Stepped) {
			for end < len(all) && all[end].isAutomatic() {
				end++
			}
		}
		if line := w.sumUp(all[start:end]); len(line) > 0 {
			entries = appendEntry(entries, line, slices.Concat(all[start:end]...))
		}
	}
	return entries
}

func appendEntry(entries []Entry, line text.Line, events []play.Event) []Entry {
	if len(line) == 0 {
		return entries
	}
	if !slices.ContainsFunc(events, hasWorking) {
		events = nil
	}
	return append(entries, Entry{Line: line, Events: slices.Clip(events)})
}
