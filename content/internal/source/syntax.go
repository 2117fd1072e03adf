package source

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"gildfall/content/internal/tree"
)

// The decoder stops at its first fault, so each further one costs another pass.
// These bound the passes, and the bytes read in all of them.
const (
	maxPasses    = 100
	maxPassBytes = 8 << 20
)

// syntaxChecker reports faults of syntax, and blanks out the statements that hold them.
type syntaxChecker struct {
	file   *tree.File
	text   string // the file's text, with the same offsets
	report *tree.Report
	gaps   []int
	passes int
}

// statement is a [header] or a key with its value.
type statement struct {
	start, end int
	header     bool
	unclosed   int // the offset of a bracket or quote that is never closed, or 0
}

// skipStatement deals with one error of the decoder, and reports whether to try again.
func (m *syntaxChecker) skipStatement(err error) bool {
	fault, ok := errors.AsType[toml.ParseError](err)
	if !ok {
		m.report.Errorf(m.file.At(0), "syntax: %v", err)
		return false
	}
	all := statements(m.text)
	at := min(max(fault.Position.Start, 0), len(m.text))
	i := slices.IndexFunc(all, func(s statement) bool { return s.end >= at || s.unclosed > 0 })
	if i < 0 || all[i].start > at {
		return m.skipLine(at, fault.Message)
	}
	s := all[i]
	at, message := explain(m.text, s, at, fault.Message)
	m.report.Errorf(m.file.At(at), "%s", message)
	if s.header { // what follows it has nowhere to go
		for i++; i < len(all) && !all[i].header; i++ {
			s.end = all[i].end
		}
	} else {
		m.gaps = append(m.gaps, s.start)
		slices.Sort(m.gaps)
	}
	return m.blank(s.start, s.end)
}

// skipLine deals with a fault outside any statement, such as in a comment.
func (m *syntaxChecker) skipLine(at int, message string) bool {
	m.report.Errorf(m.file.At(at), "syntax: %s", plain(message))
	start := strings.LastIndexByte(m.text[:at], '\n') + 1
	line, _, _ := strings.Cut(m.text[start:], "\n")
	return m.blank(start, start+len(line))
}

func (m *syntaxChecker) blank(start, end int) bool {
	m.report.NoteUnread(m.text[start:end])
	blanked := m.text[:start] + strings.Repeat(" ", end-start) + m.text[end:]
	changed := blanked != m.text
	m.text = blanked
	m.passes++
	_, problem := overLimit(m.text) // a stray quote may have hidden what is now exposed
	return changed && problem == "" && m.passes < maxPasses && m.passes*len(m.text) < maxPassBytes
}

var patterns = sync.OnceValue(func() (p struct{ header, pair, comma, lettered, word, escape *regexp.Regexp }) {
	p.header = regexp.MustCompile(`^\[\[?[A-Za-z][^\n,=]*\]\]?[ \t]*(#.*)?(\n|$)`)
	p.pair = regexp.MustCompile(`^[ \t]*[\w."-]+[ \t]*=`)
	p.comma = regexp.MustCompile(`=[ \t]*([-+]?\d+,\d+)[ \t]*([,}#\n]|$)`)
	p.lettered = regexp.MustCompile(`^[-+]?\d[\w.]*[A-Za-z%]\w*`)
	p.word = regexp.MustCompile(`^\pL[\pL\d_-]*`)
	p.escape = regexp.MustCompile(`\\([btnfre"\\]|x[[:xdigit:]]{2}|u[[:xdigit:]]{4}|U[[:xdigit:]]{8}|[ \t]*\n)?`)
	return p
})

// statements splits text at the line ends outside brackets. A bracket that is
// left open ends where the next statement plainly begins.
func statements(text string) []statement {
	var (
		all  []statement
		open []token
		s    *statement
	)
	l := lexer{text: text}
	for {
		t := l.next()
		switch {
		case t.kind == endToken || t.kind == '\n':
			if s != nil && (t.kind == endToken || len(open) == 0 || s.header || beginsStatement(text[t.end:], open)) {
				if len(open) > 0 && s.unclosed == 0 {
					s.unclosed = open[len(open)-1].start
				}
				s.end = max(s.end, t.start)
				all, s, open = append(all, *s), nil, nil
			}
			if t.kind == endToken {
				return all
			}
			continue
		case s == nil:
			s = &statement{start: t.start, header: t.kind == '['}
		}
		open = s.nest(open, t)
	}
}

// nest returns the brackets that are open after a token.
func (s *statement) nest(open []token, t token) []token {
	opener, closes := map[byte]byte{']': '[', '}': '{'}[t.kind]
	switch last := len(open) - 1; {
	case t.kind == '[' || t.kind == '{':
		return append(open, t)
	case !closes || last < 0:
		return open
	case open[last].kind != opener && last > 0 && open[last-1].kind == opener:
		s.unclosed = cmp.Or(s.unclosed, open[last].start)
		return open[:last-1]
	default:
		return open[:last]
	}
}

func beginsStatement(rest string, open []token) bool {
	line, _, _ := strings.Cut(rest, "\n")
	line = line[:min(len(line), maxKeySize)]
	inList := open[len(open)-1].kind == '['
	return patterns().header.MatchString(line) || inList && patterns().pair.MatchString(line)
}

// lookalikes are the characters that word processors and web pages put in place of plain ones.
var lookalikes = []struct{ marks, advice string }{
	{"“”„‘’«»", `curly quotes cannot enclose text: retype %q as a straight quote (")`},
	{"\u00a0\u202f\u2009\u3000", "%+q is a non-breaking or wide space: retype it as a plain space"},
	{"\u200b\ufeff\u2060", "%+q is an invisible character: delete it"},
	{"`", "%q is not TOML: if the text was copied from a Markdown page, delete the fence lines"},
	{"−–—", "%q is a typographic dash: retype it as a plain minus (-)"},
}

// explain looks for the likely cause of a fault that the decoder met at an offset.
func explain(text string, s statement, at int, message string) (int, string) {
	var word token // the value or key that holds the offset
	l := lexer{text: text[:s.end], at: s.start}
	for t := l.next(); t.kind != endToken; t = l.next() {
		typed := text[t.start:t.end]
		if t.kind == bareToken {
			if i, advice := findLookalike(typed); advice != "" {
				return t.start + i, advice
			}
		}
		if t.kind == quotedToken && !closed(typed) {
			if i := strings.LastIndexAny(typed, "“”‘’"); i >= 0 {
				_, advice := findLookalike(typed[i:])
				return t.start + i, advice
			}
			return t.start, "syntax: this quote is never closed"
		}
		if i := badEscape(typed); t.kind == quotedToken && i >= 0 {
			return t.start + i, `syntax: this backslash begins no escape that TOML has: write \\ for a backslash, or put the text in single quotes`
		}
		if t.start <= at && (t.kind == bareToken || t.kind == quotedToken) {
			word = t
		}
	}
	if found := patterns().comma.FindStringSubmatchIndex(text[s.start:s.end]); found != nil {
		number := text[s.start+found[2] : s.start+found[3]]
		return s.start + found[2], fmt.Sprintf("%s has a decimal comma: write %s, or %s if the comma marks thousands",
			number, strings.Replace(number, ",", ".", 1), strings.Replace(number, ",", "", 1))
	}
	if s.unclosed > 0 && at > s.unclosed && (at >= s.end || strings.Contains(text[s.unclosed:at], "\n")) {
		return s.unclosed, fmt.Sprintf("syntax: this %c is never closed", text[s.unclosed])
	}
	line, _, _ := strings.Cut(text[s.start:s.end], "\n")
	if advice := foreignSyntax(line); advice != "" {
		return min(at, s.start+len(line)), "syntax: " + advice
	}
	return min(at, s.end), reword(text[word.start:word.end], message)
}

// foreignSyntax recognises a first line that is written as other formats would have it.
func foreignSyntax(line string) string {
	key, value, assigns := strings.Cut(line, "=")
	value = strings.TrimSpace(value)
	switch {
	case strings.HasPrefix(key, "//") || strings.HasPrefix(key, ";"):
		return "a comment begins with #"
	case strings.Contains(key, ":") && !strings.HasPrefix(key, "["):
		return "a key is followed by =, not by a colon"
	case !assigns:
	case len(value) > 1 && value[0] == '#' && value[1] != ' ':
		return "# begins a comment, so a colour goes in quotes"
	case value == "" || value[0] == '#':
		return "this key has no value"
	}
	return ""
}

// badEscape returns the offset of a string's first bad escape, or -1. The decoder
// points at the string's start, which in a map or a story is lines away.
func badEscape(typed string) int {
	if !strings.HasPrefix(typed, `"`) {
		return -1
	}
	for _, found := range patterns().escape.FindAllStringIndex(typed, -1) {
		if found[1]-found[0] == 1 {
			return found[0]
		}
	}
	return -1
}

func closed(typed string) bool { return len(typed) > 1 && typed[len(typed)-1] == typed[0] }

func findLookalike(typed string) (int, string) {
	for _, s := range lookalikes {
		if i := strings.IndexAny(typed, s.marks); i >= 0 {
			c, _ := utf8.DecodeRuneInString(typed[i:])
			return i, fmt.Sprintf(s.advice, string(c))
		}
	}
	return 0, ""
}

// reword puts the decoder's message in a designer's terms, given the word that it stopped on.
func reword(word, message string) string {
	lower := strings.ToLower(word)
	switch {
	case strings.Contains(message, "already been defined") || strings.Contains(message, "already created"):
		return "the same thing is defined twice: " + plain(message)
	case strings.Contains(message, "control character"):
	case strings.HasPrefix(message, "invalid datetime"):
		return fmt.Sprintf("syntax: %s is not a number; a span is written [least, most], and a formula goes in quotes", tree.Quote(word))
	case lower == "yes" || lower == "no" || lower == "off":
		return fmt.Sprintf("syntax: write true or false, not %s", word)
	case lower != word && (lower == "true" || lower == "false"):
		return fmt.Sprintf("syntax: write %s in lower case: %s", word, lower)
	case patterns().lettered.MatchString(word):
		return fmt.Sprintf("syntax: %s is not a number; dice and formulas go in quotes", tree.Quote(word))
	case strings.HasPrefix(message, "expected a comma"):
		return "syntax: a comma is missing before this"
	case strings.HasPrefix(message, "expected value") && patterns().word.MatchString(word):
		return fmt.Sprintf("syntax: text goes in quotes: write %s", tree.Quote(word))
	case !strings.HasPrefix(word, `"`) && len(word) != utf8.RuneCountInString(word):
		return fmt.Sprintf("syntax: a key with accents or other scripts goes in quotes: write %s", tree.Quote(word))
	}
	return "syntax: " + plain(message)
}

// plain keeps a message of the decoder, which may quote the file, short and on one line.
func plain(message string) string {
	quoted := tree.Quote
	if len(message) < 200 {
		quoted = func(s string) string { return fmt.Sprintf("%q", s) }
	}
	safe := quoted(strings.TrimSuffix(message, "."))
	safe = strings.NewReplacer(`\"`, `"`, `\\`, `\`).Replace(safe[1 : len(safe)-1])
	if rest, ok := strings.CutPrefix(safe, "Key "); ok {
		return "key " + rest
	}
	return safe
}
