// Package explain words where numbers come from: a stat from its base to its
// final value, a forecast, a roll and the steps of damage.
package explain

import (
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// Explainer explains the numbers of one catalog's game.
type Explainer struct{ cat *content.Catalog }

// New returns the explainer for a catalog.
func New(cat *content.Catalog) *Explainer { return &Explainer{cat} }

// Explanation words how a value came to be: its base, each modifier by stage
// with its owner, and the final value.
func (w *Explainer) Explanation(x play.Explanation) []text.Line {
	var p phrase.Page
	if s := w.cat.Stats.Get(x.Name); s != nil {
		p.Add(phrase.Faint(english.OneLine(s.Flavor)))
	}
	p.Add(phrase.Say("{} {}", phrase.Toned(text.Heading, "Base"), phrase.Strong(shown(x.Base))))
	p.Add(phrase.Each(w.origin(x), phrase.Indent)...)
	for _, stage := range x.Stages {
		p.Add(phrase.Say("{}, giving {}", phrase.Toned(text.Heading, stageName(stage.Name)), phrase.Strong(shown(stage.Result))))
		for _, m := range stage.Modifiers {
			p.Add(phrase.Each(w.influence(m, isNumber(x.Base)), phrase.Indent)...)
		}
	}
	final := phrase.Say("{} {}", phrase.Toned(text.Heading, "Final"), phrase.Strong(shown(x.Final)))
	last := x.Base
	if n := len(x.Stages); n > 0 {
		last = x.Stages[n-1].Result
	}
	switch {
	case x.Clamped == "min":
		final = phrase.Say("{}, the least it can be", final)
	case x.Clamped == "max":
		final = phrase.Say("{}, the most it can be", final)
	case last != x.Final && isNumber(last):
		final = phrase.Say("{}, rounded", final)
	}
	p.Add(final)
	return p.Lines
}

func isNumber(s string) bool {
	_, err := formula.ParseNum(s)
	return err == nil
}

func shown(value string) string {
	if value == "" {
		return "(nothing)"
	}
	return value
}

func (w *Explainer) origin(x play.Explanation) []text.Line {
	switch x.Origin {
	case "formula":
		lines := []text.Line{phrase.Plain("= " + describe.New(w.cat).Formula(x.Formula))}
		lone := len(x.Inputs) == 1 && x.Inputs[0].Name == x.Formula // its value is the base itself
		if !lone && !describe.New(w.cat).ReadsHidden(x.Formula) {
			lines = append(lines, phrase.Faint(w.readings(x.Inputs)))
		}
		if x.Raised != 0 {
			lines = append(lines, phrase.Plain(english.Signed(x.Raised)+" for good"))
		}
		return lines
	case "default":
		return []text.Line{phrase.Faint("the default")}
	}
	return []text.Line{phrase.Faint("its own value")}
}

// readings words "with physique 17 and level 2".
func (w *Explainer) readings(inputs []play.Reading) string {
	if len(inputs) == 0 {
		return ""
	}
	return "with " + english.Series("and", phrase.Each(inputs, func(r play.Reading) string {
		if isTruth(r) {
			return english.Spaced(r.Name) + " " + strconv.FormatBool(r.Value != "0")
		}
		return naming.Stat(w.cat, r.Name) + " " + r.Value
	}))
}

func stageName(stage string) string {
	switch content.Operation(stage) {
	case content.Default:
		return "New base"
	case content.Flat:
		return "Flat changes"
	case content.AddPercent:
		return "Percentages, added together"
	case content.MultPercent:
		return "Percentages, each in turn"
	case content.Override:
		return "Overrides"
	case content.Prepend:
		return "Put in front"
	case content.Append:
		return "Put after"
	case content.Subtract:
		return "Taken out"
	}
	return english.Capital(english.Spaced(stage))
}

// shownOwner names a modifier's owner, unless that is hidden.
func (w *Explainer) shownOwner(owner play.Ref) string {
	if naming.IsHiddenOwner(w.cat, owner) {
		return "something unseen"
	}
	return ownerName(owner)
}

func (w *Explainer) influence(m play.Influence, number bool) []text.Line {
	line := phrase.Say("{} from {}", phrase.Strong(operand(m, number)), phrase.Thing(w.shownOwner(m.Owner)))
	if m.Formula != "" {
		line = phrase.Say("{} {}", line, phrase.Faint("("+describe.New(w.cat).Formula(m.Formula)+")"))
	}
	switch m.Idle {
	case "":
		return []text.Line{phrase.Join(", ", line, phrase.Plain(describe.New(w.cat).When(m.When)))}
	case "when":
		why := "idle: " + describe.New(w.cat).OnlyWhen(m.When)
		if numbers := w.readings(slices.DeleteFunc(slices.Clone(m.Inputs), isTruth)); numbers != "" && !describe.New(w.cat).ReadsHidden(m.When) {
			why += " (now " + strings.TrimPrefix(numbers, "with ") + ")"
		}
		return []text.Line{phrase.Faint(line.String()), phrase.Indent(phrase.Toned(text.Warning, why))}
	}
	return []text.Line{phrase.Faint(line.String()), phrase.Indent(phrase.Toned(text.Warning, "idle: another outranks it"))}
}

// isTruth reports whether a reading is only ever true or false.
func isTruth(r play.Reading) bool {
	return r.Name == "night" || r.Name == "in_battle" || r.Name == "stunned" || english.StartsWith(r.Name, "has(", "near(")
}

func operand(m play.Influence, number bool) string {
	n, err := formula.ParseNum(m.Value)
	if !number || err != nil {
		return `"` + m.Value + `"`
	}
	switch m.Op {
	case content.Default, content.Override:
		return "set to " + m.Value
	case content.Subtract:
		return signedNum(n.Neg())
	case content.Fraction:
		return signedNum(n.Mul(formula.Int(100))) + "% of the base"
	case content.AddPercent, content.MultPercent:
		return signedNum(n) + "%"
	}
	return signedNum(n)
}

func signedNum(n formula.Num) string {
	if n.Sign() < 0 {
		return n.String()
	}
	return "+" + n.String()
}

// ownerName words "mail shirt", or "soaked (status)" where the kind helps.
func ownerName(r play.Ref) string {
	switch r.Kind {
	case "item", "monster", "rules", "":
		return r.Label()
	case "tag":
		return r.Label() + " (own)"
	}
	return r.Label() + " (" + r.Kind + ")"
}
