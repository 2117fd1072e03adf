package words

import (
	"slices"
	"strconv"
	"strings"

	"gildfall/ui/internal/text"
)

func itoa(n int) string { return strconv.Itoa(n) }

func signed(n int) string {
	if n < 0 {
		return itoa(n)
	}
	return "+" + itoa(n)
}

// between words a range: "3-5", or "3" if that is all of it.
func between(least, most int) string {
	switch {
	case least == most:
		return itoa(least)
	case least < 0:
		return itoa(least) + " to " + itoa(most)
	}
	return itoa(least) + "-" + itoa(most)
}

func toned(tone text.Tone, s string) text.Line {
	if s == "" {
		return nil
	}
	return text.Line{{Text: s, Tone: tone}}
}

func plain(s string) text.Line  { return toned(text.Plain, s) }
func faint(s string) text.Line  { return toned(text.Faint, s) }
func strong(s string) text.Line { return toned(text.Strong, s) }
func thing(s string) text.Line  { return toned(text.Thing, s) }
func figure(n int) text.Line    { return strong(itoa(n)) }
func gold(n int) text.Line      { return toned(text.Gold, itoa(n)+" gold") }

// say puts the parts where the pattern has {}. Patterns are always literals, so
// no name from a player or a pack is ever read as one.
func say(pattern string, parts ...text.Line) text.Line { return sayIn(text.Plain, pattern, parts...) }

// sayIn is say, with the pattern's own words in a tone.
func sayIn(tone text.Tone, pattern string, parts ...text.Line) text.Line {
	var line text.Line
	for _, part := range parts {
		var before string
		before, pattern, _ = strings.Cut(pattern, "{}")
		line = append(append(line, toned(tone, before)...), part...)
	}
	return append(line, toned(tone, pattern)...)
}

// join puts sep between the parts that are not empty.
func join(sep string, parts ...text.Line) text.Line {
	var line text.Line
	for _, part := range parts {
		if len(part) > 0 && len(line) > 0 {
			line = append(line, plain(sep)...)
		}
		line = append(line, part...)
	}
	return line
}

// list words "a, b and c".
func list(parts ...text.Line) text.Line {
	parts = slices.DeleteFunc(slices.Clone(parts), func(l text.Line) bool { return len(l) == 0 })
	if len(parts) == 0 {
		return nil
	}
	last := len(parts) - 1
	return join(" and ", join(", ", parts[:last]...), parts[last])
}

// series words "a, b or c", with any conjunction.
func series(conjunction string, parts []string) string {
	if len(parts) < 2 {
		return strings.Join(parts, "")
	}
	last := len(parts) - 1
	return strings.Join(parts[:last], ", ") + " " + conjunction + " " + parts[last]
}

// capital starts a line with a capital. A hero's name stays as it was typed.
func capital(l text.Line) text.Line {
	if len(l) == 0 || l[0].Tone == text.Hero {
		return l
	}
	l = slices.Clone(l)
	l[0].Text = Capital(l[0].Text)
	return l
}

// sentence gives a line its capital and its full stop.
func sentence(l text.Line) text.Line {
	if len(l) == 0 {
		return nil
	}
	if end := strings.TrimRight(l[len(l)-1].Text, `"`); strings.TrimRight(end, ".!?") != end {
		return capital(l)
	}
	return slices.Concat(capital(l), plain("."))
}

// labelled words "Label: text.", or nothing if there is no text.
func labelled(label string, l text.Line) text.Line {
	if len(l) == 0 {
		return nil
	}
	return sentence(say("{}: {}", strong(label), l))
}

// bracketed words "(text)", or nothing if there is no text.
func bracketed(l text.Line) text.Line {
	if len(l) == 0 {
		return nil
	}
	return say("({})", l)
}

func indent(l text.Line) text.Line {
	if len(l) == 0 {
		return nil
	}
	return slices.Concat(plain("  "), l)
}

// dimmed is the line, all faint.
func dimmed(l text.Line) text.Line { return faint(l.String()) }

// oneLine closes up the line breaks of a pack's text.
func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }

// each maps a slice.
func each[T, U any](all []T, f func(T) U) []U {
	out := make([]U, len(all))
	for i, one := range all {
		out[i] = f(one)
	}
	return out
}
