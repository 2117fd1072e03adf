package forecast

import (
	"cmp"
	"slices"

	"gildfall/game/internal/effect"
	"gildfall/game/play"
)

// CertainFailure says why a change is certain to fail before any of its effects
// has done anything, or returns "".
func (f *Forecaster) CertainFailure(change effect.Change) string {
	return f.always(change, func(r effect.Rehearsal) string {
		if slices.ContainsFunc(r.Events, func(ev play.Event) bool { return ev.Kind != play.Used && ev.Text != "cost" }) {
			return ""
		}
		return r.Failure
	})
}

// NoEffect says why a change is certain to bring nothing but words, or returns "".
// One that is meant to bring only words has had its effect.
func (f *Forecaster) NoEffect(change effect.Change) string {
	return f.always(change, func(r effect.Rehearsal) string {
		spoke := len(r.Events) > 0
		if slices.ContainsFunc(r.Events, func(ev play.Event) bool { return ev.Kind != play.Said && ev.Kind != play.Spoke }) || spoke && !r.Tried {
			return ""
		}
		return cmp.Or(r.Failure, "That would do nothing just now.")
	})
}

// always returns the objection to a change, if there is one however the dice fall.
func (f *Forecaster) always(change effect.Change, objection func(effect.Rehearsal) string) string {
	attempt := exact[0]
	f.script.start(attempt)
	found, tried := "", 0
	f.rehearse(&f.script, change, func(r effect.Rehearsal) bool {
		tried++
		found = objection(r)
		if r.Partial {
			found = "" // what was passed over may be the point of it
		}
		return found != "" && tried < attempt.most
	})
	if tried == attempt.most || f.engine.Exhausted() {
		return ""
	}
	return found
}
