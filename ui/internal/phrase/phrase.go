// Package phrase builds styled lines of text from parts. An empty part leaves no
// trace, so callers need not test for one.
//
// The game's own wording is ASCII, so that it reads the same on any terminal.
package phrase

import (
	"slices"
	"strconv"
	"strings"

	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/text"
)

// Toned is s in a tone, or nothing if s is empty.
func Toned(tone text.Tone, s string) text.Line {
	if s == "" {
		return nil
	}
	return text.Line{{Text: s, Tone: tone}}
}

// Plain is s in no particular tone.
func Plain(s string) text.Line { return Toned(text.Plain, s) }

// Faint is s as an aside.
func Faint(s string) text.Line { return Toned(text.Faint, s) }

// Strong is s with emphasis.
func Strong(s string) text.Line { return Toned(text.Strong, s) }

// Thing is s as the name of an item, a status or the like.
func Thing(s string) text.Line { return Toned(text.Thing, s) }

// Figure is a number with emphasis.
func Figure(n int) text.Line { return Strong(strconv.Itoa(n)) }

// Say puts the parts where the pattern has {}. Patterns are always literals, so
// no name from a player or a pack is ever read as one.
func Say(pattern string, parts ...text.Line) text.Line { return SayIn(text.Plain, pattern, parts...) }

// SayIn is Say, with the pattern's own words in a tone.
func SayIn(tone text.Tone, pattern string, parts ...text.Line) text.Line {
	var line text.Line
	for _, part := range parts {
		var before string
		before, pattern, _ = strings.Cut(pattern, "{}")
		line = append(append(line, Toned(tone, before)...), part...)
	}
	return append(line, Toned(tone, pattern)...)
}

// Join puts sep between the parts that are not empty.
func Join(sep string, parts ...text.Line) text.Line {
	var line text.Line
	for _, part := range parts {
		if len(part) > 0 && len(line) > 0 {
			line = append(line, Plain(sep)...)
		}
		line = append(line, part...)
	}
	return line
}

// NonEmpty lists the lines that are not empty.
func NonEmpty(lines ...text.Line) []text.Line {
	return slices.DeleteFunc(slices.Clone(lines), func(l text.Line) bool { return len(l) == 0 })
}

// List words "a, b and c".
func List(parts ...text.Line) text.Line { return ListWith("and", parts...) }

// ListWith is List with any conjunction.
func ListWith(conjunction string, parts ...text.Line) text.Line {
	parts = NonEmpty(parts...)
	if len(parts) == 0 {
		return nil
	}
	last := len(parts) - 1
	return Join(" "+conjunction+" ", Join(", ", parts[:last]...), parts[last])
}

// Capital starts a line with a capital. A hero's name stays as it was typed.
func Capital(l text.Line) text.Line {
	if len(l) == 0 || l[0].Tone == text.Hero {
		return l
	}
	l = slices.Clone(l)
	l[0].Text = english.Capital(l[0].Text)
	return l
}

// Sentence gives a line its capital and its full stop, unless it has one, perhaps inside quotes.
func Sentence(l text.Line) text.Line {
	if len(l) == 0 {
		return nil
	}
	end := strings.TrimRight(l.String(), `"'”’»`)
	if strings.TrimRight(end, ".!?…") != end {
		return Capital(l)
	}
	return slices.Concat(Capital(l), Plain("."))
}

// Labelled words "Label: text.", or nothing if there is no text.
func Labelled(label string, l text.Line) text.Line {
	if len(l) == 0 {
		return nil
	}
	return Sentence(Say("{}: {}", Strong(label), l))
}

// Bracketed words "(text)", or nothing if there is no text.
func Bracketed(l text.Line) text.Line {
	if len(l) == 0 {
		return nil
	}
	return Say("({})", l)
}

// Indent moves a line two columns to the right.
func Indent(l text.Line) text.Line {
	if len(l) == 0 {
		return nil
	}
	return slices.Concat(Plain("  "), l)
}

// Each maps a slice.
func Each[T, U any](all []T, f func(T) U) []U {
	out := make([]U, len(all))
	for i, one := range all {
		out[i] = f(one)
	}
	return out
}

// OverRounds words "x 3 rounds", or nothing for 0.
func OverRounds(n int) text.Line {
	if n == 0 {
		return nil
	}
	return Plain("x " + plural.Count(n, "round"))
}

// Owned words "Bram's dirk", "the bellows' blast" or "the king's touch", for an
// item called "the touch".
func Owned(owner text.Line, name string) text.Line {
	return Join(" ", Possessive(owner), Thing(english.Bare(name)))
}

// Possessive words "Bram's" or "2 rats'".
func Possessive(owner text.Line) text.Line {
	if len(owner) > 0 && owner[len(owner)-1].Tone != text.Hero && strings.HasSuffix(owner.String(), "s") && english.IsMany(owner.String()) {
		return Say("{}'", owner)
	}
	return Say("{}'s", owner)
}

// Verb is a verb in the present tense, for one subject or for many.
func Verb(verb string, many bool) text.Line { return Plain(english.Agree(verb, many)) }

// Working is a step of arithmetic, set under the figure that it explains.
func Working(step string) text.Line { return Indent(Faint(step)) }
