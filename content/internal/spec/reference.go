package spec

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"gildfall/content/internal/tree"
)

// table is a part of the reference. Its first row is the heading.
type table [][]string

func (t table) markdown() string {
	var out strings.Builder
	for i, row := range t {
		out.WriteString("|")
		for _, cell := range row {
			out.WriteString(" " + strings.ReplaceAll(cell, "|", `\|`) + " |")
		}
		out.WriteString("\n")
		if i == 0 {
			out.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	return out.String()
}

// plain puts the last cell of each row on a line of its own, to suit a terminal.
func (t table) plain() string {
	var out strings.Builder
	w := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, row := range t[1:] {
		last := len(row) - 1
		if len(row) > 3 && row[2] != "" && row[2] != required {
			row = []string{row[0], row[1] + "; default: " + row[2], row[last]}
		} else if len(row) > 3 {
			row = []string{row[0], strings.TrimSuffix(row[1]+"; "+row[2], "; "), row[last]}
		}
		_, _ = fmt.Fprintln(w, strings.Join(row[:len(row)-1], "\t")+"\n\t"+row[len(row)-1])
	}
	_ = w.Flush() // a strings.Builder takes all it is given
	return strings.ReplaceAll(out.String(), "`", "")
}

const required = "required"

func code(s string) string { return "`" + s + "`" }

func codes(words []string) string { return code(strings.Join(words, "`, `")) }

// summary is a type in a few words, for a table.
func (t *Type) summary() string {
	bounds := fmt.Sprintf(", %d to %d", t.Min, t.Max)
	if t.Max >= million {
		bounds = fmt.Sprintf(", from %d", t.Min)
	}
	if t.Min == -limit {
		bounds = ""
	}
	if t.OrFormula {
		return "number" + bounds + ", or formula"
	}
	switch t.Form {
	case Choice:
		return codes(t.Choices)
	case Ref:
		return t.Of + " id" + map[bool]string{true: ", or `false`"}[t.OrFalse]
	case ListOf:
		return "list of " + t.Elem.summary()
	case Dict:
		return fmt.Sprintf("table of %s = %s", cmp.Or(t.Of, codes(t.Choices)), t.Elem.summary())
	case Record:
		return cmp.Or(t.Title, "effects by trigger")
	case Whole, Span, Formula, Amount:
		return map[Form]string{Whole: "number", Span: "span", Formula: "formula", Amount: "amount"}[t.Form] + bounds
	}
	return map[Form]string{
		Anything: "value", Flag: "flag", Line: "text", Prose: "text", Color: "colour", Glyph: "character", Drawing: "map", Effect: "effect",
	}[t.Form]
}

func keyTable(keys []Key) table {
	rows := table{{"Key", "Value", "Default", "Meaning"}}
	for _, k := range keys {
		usual := k.Implied
		if k.Required {
			usual = required
		} else if k.Default != nil {
			usual = code(inline(k.Default, k.Type))
		}
		rows = append(rows, []string{code(k.Name), k.Type.summary(), usual, k.Doc})
	}
	return rows
}

func verbTable() table {
	rows := table{{"Effect", "Does"}}
	for _, v := range Verbs {
		doc := v.Doc
		for _, arg := range v.Args {
			if arg.Default != nil {
				doc += fmt.Sprintf(" %s is %s unless given, and at most %d.", arg.Name, arg.Default.Text, arg.Type.Max)
			}
		}
		rows = append(rows, []string{code(v.Usage()), doc})
	}
	return rows
}

func triggerTable() table {
	words := func(set uint8, names ...string) string {
		var in []string
		for i, name := range names {
			if set&(1<<i) != 0 {
				in = append(in, name)
			}
		}
		return strings.Join(in, ", ")
	}
	rows := table{{"Trigger", "Fires", "On", "Gives"}}
	for _, t := range Triggers {
		rows = append(rows, []string{
			code(t.Name), t.Doc,
			words(uint8(t.FiresOn), "tiles", "gear", "magic, disposables", "statuses, blessings", "classes, perks, monsters", "furniture"),
			words(uint8(t.Gives), "`other`", "`amount`", "`x`, `y`", "`slot`", "`using()`", "`absorb`"),
		})
	}
	return rows
}

func nameTable() table {
	rows := table{{"Name", "Known", "Is"}}
	for _, n := range Names {
		rows = append(rows, []string{code(n.Name), n.Where, n.Doc})
	}
	for _, f := range Functions {
		rows = append(rows, []string{code(f[0]), f[1], f[2]})
	}
	return rows
}

// records lists the titled records, each after the first one that holds it.
func records() []*Type {
	var all []*Type
	var visit func(t *Type)
	visit = func(t *Type) {
		if t.Elem != nil {
			visit(t.Elem)
		}
		if t.Title != "" && !slices.Contains(all, t) {
			all = append(all, t)
			for _, k := range t.Keys {
				visit(k.Type)
			}
		}
	}
	for _, t := range append([]*Type{Inheritance, Modifier, Options}, Kinds...) {
		visit(t)
	}
	return all
}

// Page describes one record's keys, or the built-in effects, in plain text.
func Page(title string) (string, error) {
	titles := []string{"effects"}
	for _, t := range records() {
		name := strings.ReplaceAll(t.Title, " ", "-")
		titles = append(titles, name)
		if name == title {
			return strings.ReplaceAll(t.Doc, "`", "") + "\n\n" + keyTable(t.Keys).plain(), nil
		}
	}
	if title == "effects" {
		return verbTable().plain(), nil
	}
	hint := cmp.Or(tree.DidYouMean(title, tree.Closest(title, titles)), "; there are "+strings.Join(titles, ", "))
	return "", fmt.Errorf("there is no table %s%s", tree.Quote(title), hint)
}

// kindSections has a section for each kind, less the keys that are described once for all.
func kindSections() string {
	var out strings.Builder
	for _, t := range records() {
		if t == Inheritance || t == Modifier || t == Options {
			continue
		}
		heading, doc, keys := "#### "+t.Title, t.Doc, t.Keys
		if Single(t.Title) {
			heading = "### " + code("["+t.Title+"]")
		} else if Kind(t.Title) != nil {
			heading = "### " + code("["+t.Title+".ID]")
		}
		if Kind(t.Title) != nil {
			common := slices.Concat(naming, Inheritance.Keys)
			if t.Key("glyph") != nil {
				common, doc = append(common, look...), doc+" It has the [keys of a look](#looks)."
			}
			keys = slices.DeleteFunc(slices.Clone(keys), func(k Key) bool {
				return slices.ContainsFunc(common, func(c Key) bool { return c.Name == k.Name })
			})
		}
		fmt.Fprintf(&out, "%s\n\n%s\n\n%s\n", heading, doc, keyTable(keys).markdown())
	}
	return strings.TrimSuffix(out.String(), "\n")
}

// Regenerate rewrites the generated parts of the reference: what stands between
// <!-- begin NAME --> and <!-- end -->.
func Regenerate(page string) (string, error) {
	for name, text := range map[string]string{
		"common":   keyTable(slices.Concat(naming, Inheritance.Keys)).markdown(),
		"looks":    keyTable(look).markdown(),
		"modifier": keyTable(Modifier.Keys).markdown(),
		"options":  keyTable(Options.Keys).markdown(),
		"effects":  verbTable().markdown(),
		"triggers": triggerTable().markdown(),
		"names":    nameTable().markdown(),
		"kinds":    kindSections(),
	} {
		begin, end := "<!-- begin "+name+" -->\n", "<!-- end -->\n"
		before, rest, begun := strings.Cut(page, begin)
		_, after, ended := strings.Cut(rest, end)
		if !begun || !ended {
			return "", fmt.Errorf("the reference has no place for its %s table", name)
		}
		page = before + begin + text + end + after
	}
	return page, nil
}
