package gamelog

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/naming"
)

// toTell prepares events for the log. It drops quiet ones and the fall of a hero who
// has just become a statue. It blanks hidden owners, and the text of a threshold whose
// effects did not happen. It moves each use ahead of the costs paid for it.
func (w *Narrator) toTell(events []play.Event) []play.Event {
	var kept []play.Event
	for i, e := range events {
		at := len(kept)
		for e.Kind == play.Used && at > 0 && isCost(&kept[at-1]) {
			at--
		}
		if naming.IsHiddenOwner(w.cat, e.Source) {
			e.Source = play.Ref{}
		}
		if e.Kind == play.Crossed && w.cameToNothing(&e, events[i+1:]) {
			e.Text = ""
		}
		if !e.Quiet && !fallsAsStatue(&e, kept) {
			kept = slices.Insert(kept, at, e)
		}
	}
	return kept
}

// cameToNothing reports whether a resource crossed a threshold whose effects begin with
// a `require` that failed, so that its text would be untrue.
func (w *Narrator) cameToNothing(crossed *play.Event, after []play.Event) bool {
	def := w.cat.FindResource(crossed.Thing.ID)
	if def == nil || crossed.Thing.Kind != "resource" {
		return false
	}
	guarded := slices.ContainsFunc(def.Thresholds, func(t content.Threshold) bool {
		return t.At == crossed.Amount && len(t.Effects) > 0 && t.Effects[0].Verb == content.Require
	})
	return guarded && !slices.ContainsFunc(after, func(e play.Event) bool {
		return e.Kind == play.SceneBegan || e.Source == crossed.Thing && (e.Target.ID == crossed.Target.ID || e.Target.ID == 0)
	})
}

// fallsAsStatue reports whether an event is the fall or death of one who has just been petrified.
func fallsAsStatue(e *play.Event, before []play.Event) bool {
	return (e.Kind == play.Fell || e.Kind == play.Died) &&
		slices.ContainsFunc(before, func(b play.Event) bool { return b.Kind == play.Petrified && b.Target.ID == e.Target.ID })
}

func isCost(e *play.Event) bool { return e.Kind == play.Spent && e.Text == "cost" }
