package spec

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"gildfall/content/formula"
	"gildfall/content/internal/tree"
)

// maxDecimals keeps a decimal within what a formula holds exactly.
const maxDecimals = 18

func (c checker) flag(n *tree.Node, name string) *tree.Node {
	switch {
	case n.Kind == tree.Bool:
		return n
	case n.Kind == tree.String && (n.Text == "true" || n.Text == "false"):
		return c.reject(n, "%s must be true or false, not the text %q: drop the quotes", name, n.Text)
	}
	return c.mismatch(n, name, "true or false")
}

// number checks a Number against a type's bounds.
func (c checker) number(n *tree.Node, t *Type, name string) *tree.Node {
	if !tree.IsDecimal(n.Text) {
		return c.mismatch(n, name, "a finite number")
	}
	whole, decimals, _ := strings.Cut(n.Text, ".")
	if len(decimals) > maxDecimals {
		return c.reject(n, "%s has more than %d decimal places", name, maxDecimals)
	}
	if len(whole) > maxDecimals {
		return c.reject(n, "%s is too large: it must be from %d to %d", name, t.Min, t.Max)
	}
	value, _ := formula.ParseNum(n.Text) // it is a short decimal
	switch {
	case value.Cmp(formula.Int(t.Min)) < 0:
		return c.mismatch(n, name, fmt.Sprintf("at least %d", t.Min))
	case value.Cmp(formula.Int(t.Max)) > 0:
		return c.mismatch(n, name, fmt.Sprintf("at most %d", t.Max))
	}
	return n
}

func (c checker) whole(n *tree.Node, t *Type, name string) *tree.Node {
	if n.Kind == tree.String {
		f, err := formula.Compile(n.Text, noNames{})
		fault, _ := errors.AsType[*formula.Error](err)
		if fault != nil && fault.Name == "" && strings.HasPrefix(fault.Error(), n.Describe()) {
			return c.reject(n, "%s must be a whole number, and %v", name, fault)
		}
		if err == nil {
			if value, fixed := f.Const(); fixed && value.IsWhole() && strings.ContainsAny(n.Text, "0123456789") {
				n = n.As(tree.Number, value.String())
			}
		}
	}
	if t.OrFormula && n.Kind == tree.String && strings.ContainsFunc(n.Text, unicode.IsLetter) {
		return c.text(n, prose, name)
	}
	if t == percent && n.Kind == tree.Number && strings.HasPrefix(n.Text, "0.") {
		return c.mismatch(n, name, "a whole percentage, from 0 to 100")
	}
	if n.Kind != tree.Number || strings.Contains(n.Text, ".") {
		return c.mismatch(n, name, "a whole number")
	}
	return c.number(n, t, name)
}

// noNames is the scope of a number in quotes, which may be arithmetic.
type noNames struct{}

func (noNames) Resolve(string) (formula.Ref, error) { return formula.Ref{}, errors.ErrUnsupported }
func (noNames) Word(string) (formula.Num, error)    { return formula.Num{}, errors.ErrUnsupported }

// takesBool reports whether the type can be a condition.
func (t *Type) takesBool() bool { return t.Form == Formula && t.Min < 0 }

func (c checker) formula(n *tree.Node, t *Type, name string) *tree.Node {
	switch n.Kind {
	case tree.Bool:
		if t.takesBool() {
			return n
		}
	case tree.Number:
		return c.number(n, t, name)
	case tree.String:
		if text := strings.TrimSpace(n.Text); tree.IsDecimal(text) {
			if value, err := formula.ParseNum(text); err == nil && len(text) <= maxDecimals {
				return c.number(n.As(tree.Number, value.String()), t, name)
			}
		}
		return c.text(n, prose, name)
	}
	return c.mismatch(n, name, t.Words())
}

func (c checker) span(n *tree.Node, t *Type, name string) *tree.Node {
	if n.Kind != tree.List {
		return c.whole(n, t, name)
	}
	if len(n.Kids) != 2 {
		return c.reject(n, "%s must be one number or [least, most], not a list of %d", name, len(n.Kids))
	}
	n = each(n, func(kid *tree.Node) *tree.Node { return c.value(kid, whole(t.Min, t.Max), name) })
	if !n.Valid() {
		return n.AsBad()
	}
	if least, most := n.Kids[0].Int(), n.Kids[1].Int(); least > most {
		return c.reject(n, "%s runs backwards: write [%d, %d]", name, most, least)
	}
	return n
}

// maxDrawing is the most characters in a map.
const maxDrawing = 20_000

func (c checker) drawing(n *tree.Node, name string) *tree.Node {
	if n.Kind == tree.List {
		return c.list(n, between(1, 200, &Type{Form: Line, Max: 200}), name)
	}
	return c.text(n, &Type{Form: Drawing, Max: maxDrawing}, name)
}

func (c checker) text(n *tree.Node, t *Type, name string) *tree.Node {
	if n.Kind != tree.String {
		return c.mismatch(n, name, t.Words())
	}
	spansLines := t.Form == Prose || t.Form == Drawing
	if i, found := control(n.Text, spansLines); i >= 0 {
		c.report.Errorf(n.Within(i), "%s has the control character %U, which cannot be shown", name, found)
		return n.AsBad()
	}
	length := utf8.RuneCountInString(n.Text)
	switch {
	case t.Form == Choice && !slices.Contains(t.Choices, n.Text):
		return c.reject(n, "%s cannot be %s%s", name, n.Describe(), c.choices(n.Text, t.Choices))
	case t.Form == Glyph && (length != 1 || uniseg.StringWidth(n.Text) != 1):
		return c.mismatch(n, name, "one character, one cell wide")
	case t.Form == Glyph && name == "ascii" && len(n.Text) > 1:
		return c.mismatch(n, name, "an ASCII character")
	case t.Form == Color && length <= maxID:
		c.color(n)
	case length == 0 && (t.Min > 0 || t.Form == Ref):
		return c.reject(n, "%s cannot be empty", name)
	case length > max(t.Max, maxID):
		return c.reject(n, "%s is %d characters long, and the limit is %d", name, length, max(t.Max, maxID))
	case t.Form == Prose && strings.Contains(n.Text, "\t"):
		return n.As(tree.String, strings.ReplaceAll(n.Text, "\t", " "))
	}
	return n
}

func (c checker) choices(written string, choices []string) string {
	if hint := tree.DidYouMean(written, tree.Closest(written, choices)); hint != "" {
		return hint
	}
	return "; it must be one of " + strings.Join(choices, ", ")
}

// control finds the first control character. It returns -1 if there is none.
func control(text string, spansLines bool) (int, rune) {
	for i, c := range text {
		if tree.IsControl(c) && (!spansLines || c != '\n' && c != '\t') {
			return i, c
		}
	}
	return -1, 0
}

// CheckID reports whether a node's key, which the designer chose, can serve as an id.
func CheckID(n *tree.Node, report *tree.Report) bool {
	switch i, found := control(n.Key, false); {
	case i >= 0:
		report.Errorf(n.KeyAt(), "%s has the control character %U, which cannot be shown", tree.Quote(n.Key), found)
	case strings.TrimSpace(n.Key) != n.Key || n.Key == "":
		report.Errorf(n.KeyAt(), "%s cannot be empty, or begin or end with a space", tree.Quote(n.Key))
	case utf8.RuneCountInString(n.Key) > maxID:
		report.Errorf(n.KeyAt(), "%s is too long: the limit is %d characters", tree.Quote(n.Key), maxID)
	default:
		return true
	}
	return false
}

// Words says what a value of the type is, to follow "must be".
func (t *Type) Words() string {
	switch t.Form {
	case Whole:
		return "a whole number"
	case Flag:
		return "true or false"
	case Choice:
		return "one of " + strings.Join(t.Choices, ", ")
	case Ref:
		return "the id of " + Article(t.Of)
	case Formula:
		return "a number or a formula"
	case Amount:
		return "a number, dice or a formula"
	case Color:
		return `a colour's name or "#rrggbb"`
	case Glyph:
		return "one character in quotes"
	}
	return "text in quotes"
}

// Noun is what messages call a definition of a kind.
func Noun(kind string) string {
	switch kind {
	case "damage":
		return "damage type"
	case "var":
		return "variable"
	case "furniture":
		return "piece of furniture"
	}
	return kind
}

// Article is Noun with "a" or "an" before it.
func Article(kind string) string {
	if strings.ContainsAny(kind[:1], "aeiou") {
		return "an " + Noun(kind)
	}
	return "a " + Noun(kind)
}
