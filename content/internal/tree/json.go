package tree

import (
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
)

// AppendJSON writes a value in its one canonical form, on one line.
func AppendJSON(out []byte, n *Node) []byte {
	switch n.Kind {
	case Number, Bool:
		return append(out, n.Text...)
	case String:
		return AppendString(out, n.Text)
	case List:
		out = append(out, '[')
		for i, kid := range n.Kids {
			if i > 0 {
				out = append(out, ',')
			}
			out = AppendJSON(out, kid)
		}
		return append(out, ']')
	case Table:
		out = append(out, '{')
		for i, kid := range n.Kids {
			if i > 0 {
				out = append(out, ',')
			}
			out = AppendJSON(append(AppendString(out, kid.Key), ':'), kid)
		}
		return append(out, '}')
	}
	return append(out, "null"...)
}

// AppendString writes a string as both JSON and TOML read it.
func AppendString(out []byte, s string) []byte {
	out = append(out, '"')
	for _, c := range []byte(s) {
		switch {
		case c == '"' || c == '\\':
			out = append(out, '\\', c)
		case c == '\n':
			out = append(out, `\n`...)
		case c < ' ' || c == 0x7f:
			out = fmt.Appendf(out, `\u%04x`, c)
		default:
			out = append(out, c)
		}
	}
	return append(out, '"')
}

// ParseJSON makes a tree of what AppendJSON wrote. The text must be valid JSON.
// This runs at every start, and gjson takes under half the time of encoding/json.
func ParseJSON(text string) (*Node, error) { return fromJSON(gjson.Parse(text), 0) }

// maxJSONDepth is deeper than a file can nest.
const maxJSONDepth = 40

func fromJSON(value gjson.Result, depth int) (*Node, error) {
	switch {
	case value.Type == gjson.String:
		return NewString(value.Str), nil
	case value.IsBool():
		return NewBool(value.Bool()), nil
	case value.Type == gjson.Number && IsDecimal(value.Raw):
		return &Node{Kind: Number, Text: value.Raw}, nil
	case value.Type != gjson.JSON || depth > maxJSONDepth:
		return nil, fmt.Errorf("unexpected value %s", Quote(value.Raw))
	}
	n := &Node{Kind: List}
	if value.IsObject() {
		n.Kind = Table
	}
	for key, inner := range value.ForEach {
		kid, err := fromJSON(inner, depth+1)
		if err != nil {
			return nil, err
		}
		kid.Key = key.Str
		if last := len(n.Kids) - 1; n.Kind == Table && last >= 0 && n.Kids[last].Key >= kid.Key {
			return nil, fmt.Errorf("the key %s is out of order", Quote(kid.Key))
		}
		n.Kids = append(n.Kids, kid)
	}
	return n, nil
}

// IsDecimal reports whether s is digits, with perhaps a minus and a point.
func IsDecimal(s string) bool {
	digits := func(s string) bool {
		return s != "" && !strings.ContainsFunc(s, func(c rune) bool { return c < '0' || c > '9' })
	}
	whole, part, point := strings.Cut(strings.TrimPrefix(s, "-"), ".")
	return digits(whole) && (!point || digits(part))
}
