package source

import (
	"fmt"
	"strings"
)

// The kinds of token that are not a single mark, which stands for itself.
const (
	endToken    byte = 0
	bareToken   byte = 'a'
	quotedToken byte = '"'
)

const marks = "[]{}=,.\n"

type token struct {
	kind       byte
	start, end int
}

// lexer splits TOML, well formed or not, into tokens. It drops blanks and comments.
type lexer struct {
	text string
	at   int
}

func (l *lexer) next() token {
	for l.at < len(l.text) && (l.text[l.at] == ' ' || l.text[l.at] == '\t') {
		l.at++
	}
	if l.at < len(l.text) && l.text[l.at] == '#' {
		l.until("\n")
	}
	t := token{start: l.at}
	switch {
	case l.at == len(l.text):
	case strings.IndexByte(marks, l.text[l.at]) >= 0:
		t.kind = l.text[l.at]
		l.at++
	case l.text[l.at] == '"' || l.text[l.at] == '\'':
		t.kind = quotedToken
		l.quoted()
	default:
		t.kind = bareToken
		l.until(marks + " \t#\"'")
	}
	t.end = l.at
	return t
}

func (l *lexer) until(stops string) {
	if i := strings.IndexAny(l.text[l.at:], stops); i >= 0 {
		l.at += i
	} else {
		l.at = len(l.text)
	}
}

// quoted passes a string. One that is never closed ends with its line, or with
// the file if it is of the kind that spans lines.
func (l *lexer) quoted() {
	quote := l.text[l.at]
	closer := l.text[l.at : l.at+1]
	if rest := l.text[l.at:]; len(rest) >= 3 && rest[1] == quote && rest[2] == quote {
		closer = rest[:3]
	}
	for l.at += len(closer); l.at < len(l.text); l.at++ {
		switch c := l.text[l.at]; {
		case c == '\\' && quote == '"' && l.at+1 < len(l.text) && l.text[l.at+1] != '\n':
			l.at++
		case c == '\n' && len(closer) == 1:
			return
		case c == quote && strings.HasPrefix(l.text[l.at:], closer):
			l.at += len(closer)
			for extra := 1; extra < len(closer) && l.at < len(l.text) && l.text[l.at] == quote; extra++ {
				l.at++
			}
			return
		}
	}
}

// overLimit finds the first place where text is nested too deeply or has too
// long a key, and says which. It returns "" if there is none. The decoder keeps
// the whole path of every key, so a key's length counts the tables around it.
func overLimit(text string) (int, string) {
	var (
		l       = lexer{text: text}
		paths   = []int{0} // the length of the header, then of the path at each open bracket
		key     int        // the length of the path of the last key
		run     token      // the words and dots since the last other mark
		dots    int
		header  bool
		newLine = true
	)
	for t := l.next(); t.kind != endToken; t = l.next() {
		if t.kind == '.' || t.kind == bareToken || t.kind == quotedToken {
			if run.end == 0 {
				run.start = t.start
			}
			run.end, newLine = t.end, false
			if t.kind == '.' {
				dots++
			}
			if dots >= maxNesting {
				return t.start, fmt.Sprintf("this key is nested too deeply: the nesting limit is %d dotted parts", maxNesting)
			}
			continue
		}
		if t.kind == '=' || header && run.end > 0 {
			key = paths[len(paths)-1] + run.end - run.start
			if key > maxKeySize {
				return run.start, fmt.Sprintf("this key is too long: with the tables around it, the limit is %d bytes", maxKeySize)
			}
			if header {
				paths[0] = key
			}
		}
		switch t.kind {
		case '[', '{':
			if newLine && len(paths) == 1 {
				header, key = true, 0
			}
			paths = append(paths, key)
			if len(paths) > 1+maxNesting {
				return t.start, fmt.Sprintf("this is nested too deeply: the nesting limit is %d levels", maxNesting)
			}
		case ']', '}':
			key, paths = paths[len(paths)-1], paths[:max(len(paths)-1, 1)]
		case '\n':
			header = false
		}
		run, dots, newLine = token{}, 0, t.kind == '\n'
	}
	return 0, ""
}
