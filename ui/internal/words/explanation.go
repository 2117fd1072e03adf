package words

import (
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
	"gildfall/ui/internal/text"
)

// Explanation words how a value came to be: its base, each modifier by stage
// with its owner, and the final value.
func (w *Words) Explanation(x play.Explanation) []text.Line {
	var p Page
	if s := w.cat.Stats.Get(x.Name); s != nil {
		p.add(faint(oneLine(s.Flavor)))
	}
	p.add(say("{} {}", toned(text.Heading, "Base"), strong(shown(x.Base))))
	p.add(each(w.origin(x), indent)...)
	for _, stage := range x.Stages {
		p.add(say("{}, giving {}", toned(text.Heading, stageName(stage.Name)), strong(shown(stage.Result))))
		for _, m := range stage.Modifiers {
			p.add(each(w.influence(m, isNumber(x.Base)), indent)...)
		}
	}
	final := say("{} {}", toned(text.Heading, "Final"), strong(shown(x.Final)))
	last := x.Base
	if n := len(x.Stages); n > 0 {
		last = x.Stages[n-1].Result
	}
	switch {
	case x.Clamped == "min":
		final = say("{}, the least it can be", final)
	case x.Clamped == "max":
		final = say("{}, the most it can be", final)
	case last != x.Final && isNumber(last):
		final = say("{}, rounded", final)
	}
	p.add(final)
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

func (w *Words) origin(x play.Explanation) []text.Line {
	switch x.Origin {
	case "formula":
		lines := []text.Line{plain("= " + w.exactly(x.Formula))}
		if len(x.Inputs) != 1 || x.Inputs[0].Name != x.Formula { // a lone name's value is the base itself
			lines = append(lines, faint(w.readings(x.Inputs)))
		}
		if x.Raised != 0 {
			lines = append(lines, plain(signed(x.Raised)+" for good"))
		}
		return lines
	case "default":
		return []text.Line{faint("the default")}
	}
	return []text.Line{faint("its own value")}
}

// readings words "with physique 17 and level 2".
func (w *Words) readings(inputs []play.Reading) string {
	if len(inputs) == 0 {
		return ""
	}
	return "with " + series("and", each(inputs, func(r play.Reading) string {
		if isTruth(r) {
			return spaced(r.Name) + " " + strconv.FormatBool(r.Value != "0")
		}
		return w.StatName(r.Name) + " " + r.Value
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
	return Capital(spaced(stage))
}

func (w *Words) influence(m play.Influence, number bool) []text.Line {
	line := say("{} from {}", strong(operand(m, number)), thing(ownerName(m.Owner)))
	if m.Formula != "" {
		line = say("{} {}", line, faint("("+w.exactly(m.Formula)+")"))
	}
	condition := w.whenWritten(m.When)
	switch m.Idle {
	case "":
		return []text.Line{join(", ", line, plain(condition))}
	case "when":
		why := "idle: only " + afterOnly(condition)
		if numbers := w.readings(slices.DeleteFunc(slices.Clone(m.Inputs), isTruth)); numbers != "" {
			why += " (now " + strings.TrimPrefix(numbers, "with ") + ")"
		}
		return []text.Line{dimmed(line), indent(toned(text.Warning, why))}
	}
	return []text.Line{dimmed(line), indent(toned(text.Warning, "idle: another outranks it"))}
}

// isTruth reports whether a reading is only ever true or false.
func isTruth(r play.Reading) bool {
	return r.Name == "night" || r.Name == "in_battle" || r.Name == "stunned" || startsWith(r.Name, "has(", "near(")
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
