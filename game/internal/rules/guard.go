package rules

import (
	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// IsGuard reports whether an effect can refuse an action by leading its list.
func IsGuard(e *content.Effect) bool {
	return (e.Verb == content.Require || e.Verb == content.Fail) && e.Chance == nil && e.Only == nil
}

// IsPlainCall reports whether the guards that lead a named effect also lead the
// list that calls it. They do unless the call is itself a matter of luck or place.
func IsPlainCall(e *content.Effect) bool {
	if e.Verb != content.Call || e.Chance != nil || e.Only != nil || e.Area.Shape != "" {
		return false
	}
	for _, n := range e.Numbers {
		if n.Dice.Count > 0 {
			return false
		}
	}
	return true
}

// CheckGuards tests the require and fail effects that lead a list, and returns the
// refusal of the first that fails. It words one that gives no reason as
// "OWNER does not allow it".
func (r *Rules) CheckGuards(list []content.Effect, sc stat.Scope, owner string) *play.Refusal {
	failed, _ := r.failedGuard(list, sc)
	if failed == nil {
		return nil
	}
	if failed.Word == "" {
		return Refuse("effect", "%s not allow it.", TheDoes(owner, "does", "do"))
	}
	return &play.Refusal{Rule: "effect", Reason: failed.Word}
}

// checkItemGuards tests the guards of an item, and of each of its affixes.
func (r *Rules) checkItemGuards(it *state.Item, trigger content.Trigger, sc stat.Scope) *play.Refusal {
	refusal := r.CheckGuards(itemEffects(it, trigger), sc, it.Def.Name)
	for _, affix := range it.Affixes {
		if refusal == nil {
			refusal = r.CheckGuards(affix.Def.Triggered[trigger], sc, it.Def.Name)
		}
	}
	return refusal
}

// failedGuard finds the first of a list's leading guards that fails. It also reports
// whether the list held only guards that passed, in which case its caller goes on looking.
func (r *Rules) failedGuard(list []content.Effect, sc stat.Scope) (failed *content.Effect, all bool) {
	for i := range list {
		e := &list[i]
		switch {
		case !IsGuard(e) && !IsPlainCall(e):
			return nil, false
		case !r.Stats.Holds(e.When, sc):
			if e.Verb == content.Call {
				return nil, false
			}
		case e.Verb == content.Call:
			inner := sc
			inner.Params = make([]formula.Num, len(e.Numbers))
			for n, amount := range e.Numbers {
				inner.Params[n] = r.Value(amount, amount.Dice.Min(), sc)
			}
			failed, all = r.failedGuard(e.Body, inner)
			if !all {
				return failed, false
			}
		case e.Verb == content.Fail || r.Value(e.Numbers[0], e.Numbers[0].Dice.Min(), sc).Sign() == 0:
			return e, false
		}
	}
	return nil, true
}
