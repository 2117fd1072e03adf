package describe

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// What is said in place of a condition, and of a number, that reads something hidden.
const (
	hiddenCondition = "at times"
	hiddenAmount    = "some"
)

// ownOr is a definition's own rules text if it has one, and otherwise the generated lines.
func ownOr(d *content.Def, generated ...text.Line) []text.Line {
	if d.Text != "" {
		return []text.Line{phrase.Sentence(phrase.Plain(english.OneLine(d.Text)))}
	}
	return generated
}

// ownGistOr is ownOr for a gist, which has no full stop.
func ownGistOr(d *content.Def, generated text.Line) text.Line {
	if d.Text != "" {
		return phrase.Plain(unstopped(d.Text))
	}
	return generated
}

// isSecret reports whether an effect is quiet, or changes something hidden.
func (v voice) isSecret(e *content.Effect) bool {
	if (e.Verb == content.Recover || e.Verb == content.Spend) && v.cat.Resource(e.Resource).Hidden {
		return true
	}
	return e.Quiet || e.Stat != nil && e.Stat.Hidden || e.Var != nil && e.Var.Hidden || e.Condition != nil && e.Condition.Hidden
}

// secretSteps stands for a secret effect. If it can end its list, what follows must not seem certain.
func (v voice) secretSteps(e *content.Effect, who, centre party) []step {
	v.afterHarm = false // that the fallen recover nothing is not worth a word here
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

// counting words a set-base that works from the stat's own base, which is how a pack keeps a count.
func (v voice) counting(e *content.Effect) (text.Line, bool) {
	own := formula.Ref{Kind: formula.Base, Index: e.Stat.Index}
	amount := e.Numbers[0]
	if amount.Formula == nil || e.ToOther || e.Area.Shape != "" || !slices.Contains(amount.Formula.Refs(), own) {
		return nil, false
	}
	sum, bound := amount.Formula.Tree(), ""
	if (sum.Op == formula.OpMin || sum.Op == formula.OpMax) && len(sum.Args) == 2 {
		if i := slices.IndexFunc(sum.Args, func(n *formula.Node) bool { return n.Op == formula.OpNumber }); i >= 0 {
			sum, bound = sum.Args[1-i], english.Pick(sum.Op == formula.OpMin, " (to at most ", " (to at least ")+sum.Args[i].Value.String()+")"
		}
	}
	name := naming.Stat(v.cat, e.Stat.ID)
	if (sum.Op == formula.OpAdd || sum.Op == formula.OpSub) && sum.Args[0].Ref == own && span(amount.Dice, 0).size == "0" {
		if by, known := v.fold(sum.Args[1]); known && by.IsWhole() && by.Sign() > 0 {
			return phrase.Strong(operators[sum.Op].symbol + by.String() + " " + name + bound), true
		}
	}
	return phrase.Plain("a change in " + name), true
}
