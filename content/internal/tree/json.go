package tree

import (
	"fmt"
	"strings"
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

// IsDecimal reports whether s is digits, with perhaps a minus and a point.
func IsDecimal(s string) bool {
	digits := func(s string) bool {
		return s != "" && !strings.ContainsFunc(s, func(c rune) bool { return c < '0' || c > '9' })
	}
	whole, part, point := strings.Cut(strings.TrimPrefix(s, "-"), ".")
	return digits(whole) && (!point || digits(part))
}
