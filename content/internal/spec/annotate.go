package spec

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"gildfall/content/internal/tree"
)

// WithDefaults returns a record with a value for each key that has a fixed default.
func WithDefaults(n *tree.Node, t *Type) *tree.Node {
	for _, k := range t.Keys {
		switch set := n.Get(k.Name); {
		case Inheritance.Key(k.Name) != nil:
		case k.Type.Form == Record && (set != nil || k.Type == cost || k.Type == layout || k.Type == tactics):
			if set == nil {
				set = &tree.Node{Kind: tree.Table, Key: k.Name}
			}
			n = n.With(WithDefaults(set, k.Type))
		case set != nil:
		case k.Default != nil:
			n = n.With(k.Default)
		case k.Type.Form == Flag:
			n = n.With(tree.NewBool(false).Named(k.Name))
		}
	}
	return n
}

// widest is the column past which a list is broken into lines.
const widest = 72

// listing is TOML with a comment beside each line.
type listing struct {
	lines, comments []string
	plain           bool // it has no comments, and leaves nothing out
}

// Write writes a definition as TOML.
func Write(header string, n *tree.Node, t *Type) string {
	l := listing{plain: true}
	l.table("", n, t)
	return strings.Join(append([]string{"[" + header + "]"}, l.lines...), "\n") + "\n"
}

// Inline writes a value as TOML on one line.
func Inline(n *tree.Node) string { return inline(n, anything) }

// Annotate writes a definition as TOML, with the origin of each value beside it.
func Annotate(header string, n *tree.Node, t *Type) string {
	var l listing
	l.add("["+header+"]", n)
	l.table("", n, t)
	column := 0
	for _, line := range l.lines {
		if width := uniseg.StringWidth(line); width <= widest {
			column = max(column, width)
		}
	}
	var out strings.Builder
	for i, line := range l.lines {
		out.WriteString(line)
		if l.comments[i] != "" {
			fmt.Fprintf(&out, "%*s  # %s", max(column-uniseg.StringWidth(line), 0), "", l.comments[i])
		}
		out.WriteByte('\n')
	}
	return out.String()
}

func (l *listing) add(line string, from *tree.Node) {
	comment := ""
	switch {
	case from == nil:
	case from.At.File == nil:
		comment = "default"
	default:
		comment = from.At.String()
	}
	l.lines, l.comments = append(l.lines, line), append(l.comments, comment)
}

func (l *listing) table(prefix string, n *tree.Node, t *Type) {
	for _, kid := range inOrder(n, t) {
		key, inner := prefix+Bare(kid.Key), innerOr(t, kid.Key)
		if t.Flat && !l.plain && !strings.ContainsAny(kid.Key, ` "`) && Bare(strings.ReplaceAll(kid.Key, ".", ""))[0] != '"' {
			key = prefix + kid.Key
		}
		line := key + " = " + inline(kid, inner)
		scattered := slices.ContainsFunc(kid.Items(), func(item *tree.Node) bool { return item.At.String() != kid.At.String() })
		switch {
		case !l.plain && kid.At.File == nil && kid.Text == "false": // every flag that is not mentioned
		case len(kid.Fields()) > 0:
			l.table(key+".", kid, inner)
		case kid.Kind == tree.List && (scattered || len(line) > widest && len(kid.Kids) > 1):
			l.list(key, kid, inner)
		case inner.Form == Drawing && kid.Kind == tree.String && !strings.Contains(kid.Text, "''"):
			if !l.plain {
				l.add("# "+key, kid)
			}
			l.add(key+" = '''\n"+kid.Text+"'''", nil)
		default:
			l.add(line, kid)
		}
	}
}

func (l *listing) list(key string, n *tree.Node, t *Type) {
	l.add(key+" = [", nil)
	for i, item := range n.Kids {
		text := inline(item, innerOr(t, ""))
		last := len(l.lines) - 1
		if i > 0 && item.At.String() == n.Kids[i-1].At.String() && len(l.lines[last])+len(text) < widest-1 {
			l.lines[last] += " " + text + ","
		} else {
			l.add("  "+text+",", item)
		}
	}
	l.add("]", nil)
}

func innerOr(t *Type, key string) *Type {
	if inner := t.Inner(key); inner != nil {
		return inner
	}
	if t.Form == ListOf {
		return t.Elem
	}
	return anything
}

// inOrder lists a table's values as the reference lists their keys.
func inOrder(n *tree.Node, t *Type) []*tree.Node {
	names := t.KeyNames()
	return slices.SortedStableFunc(slices.Values(n.Kids), func(a, b *tree.Node) int {
		return slices.Index(names, a.Key) - slices.Index(names, b.Key)
	})
}

// inline writes a value as TOML on one line.
func inline(n *tree.Node, t *Type) string {
	var parts []string
	switch n.Kind {
	case tree.List:
		for _, kid := range n.Kids {
			parts = append(parts, inline(kid, innerOr(t, "")))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case tree.Table:
		for _, kid := range inOrder(n, t) {
			parts = append(parts, Bare(kid.Key)+" = "+inline(kid, innerOr(t, kid.Key)))
		}
		return strings.Replace("{ "+strings.Join(parts, ", ")+" }", "{  }", "{}", 1)
	case tree.String:
		if strings.Contains(n.Text, `"`) && !strings.ContainsAny(n.Text, "'\n") {
			return "'" + n.Text + "'"
		}
	default:
	}
	return string(tree.AppendJSON(nil, n))
}
