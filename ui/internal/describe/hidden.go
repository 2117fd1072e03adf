package describe

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
)

// What is said in place of a condition, and of a number, that reads something hidden.
const (
	hiddenCondition = "at times"
	hiddenAmount    = "some"
)

// isSecret reports whether an effect is quiet, or changes something hidden.
func (v voice) isSecret(e *content.Effect) bool {
	if (e.Verb == content.Recover || e.Verb == content.Spend) && v.cat.Resource(e.Resource).Hidden {
		return true
	}
	return e.Quiet || e.Stat != nil && e.Stat.Hidden || e.Var != nil && e.Var.Hidden || e.Condition != nil && e.Condition.Hidden
}

// secretSteps stands for a secret effect. If it can end its list, what follows must not seem certain.
func (v voice) secretSteps(e *content.Effect, who, centre party) []step {
	v.afterHarm = false // a secret recovery must not count as one that can fail
	steps := []step{v.step(e, who, centre)}
	if e.Verb == content.Call {
		steps = v.calling(e.Numbers).stepsOf(e.Body, who)
	}
	if !slices.ContainsFunc(steps, func(s step) bool { return s.fails != cannotFail }) {
		return nil
	}
	return []step{{deed: phrase.Plain(english.Pick(v.begun, "the rest happens", "works") + " only " + hiddenCondition), fails: guards, secret: true}}
}

// readsHidden reports whether a formula, which may be nil, reads anything hidden.
func (v voice) readsHidden(n *formula.Node) bool {
	if n == nil {
		return false
	}
	if n.Op != formula.OpName {
		return slices.ContainsFunc(n.Args, v.readsHidden)
	}
	switch n.Ref.Kind {
	case formula.Stat, formula.Base, formula.Resource, formula.ResourceMax:
		return naming.IsHidden(v.cat, n.Text)
	case formula.Var:
		return v.cat.Vars.Get(n.Text) != nil && v.cat.Vars.Get(n.Text).Hidden
	case formula.BearsStatus, formula.BearsBlessing:
		return v.condition(n) != nil && v.condition(n).Hidden
	}
	return false
}

// condition is the status or blessing that a bears() names, or nil.
func (v voice) condition(n *formula.Node) *content.Condition {
	if status := v.cat.Statuses.Get(n.Text); status != nil && n.Ref.Kind == formula.BearsStatus {
		return status
	}
	return v.cat.Blessings.Get(n.Text)
}
