package widget

import (
	"slices"
	"strings"
	"unicode"
)

// ListLetters are the keys that can choose a row. They end with signs, for a list that is longer than the alphabet.
const ListLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!@#$%^&*=+_~|\\{};:<>`[]\",.0"

// Letters remembers which key chooses which thing in a list, so that the same
// keys never do something else as things come and go. The zero value is ready.
type Letters struct {
	given []givenLetter // the one longest out of the list comes first
}

type givenLetter struct {
	id     string
	letter rune
}

// Assign gives a Letter from free to each row that has an ID. A thing keeps its
// letter while it is away, unless the letters run out.
func (l *Letters) Assign(rows []Row, free []rune) {
	listed := func(g givenLetter) bool { return slices.ContainsFunc(rows, func(r Row) bool { return r.ID == g.id }) }
	var away, here []givenLetter
	for _, g := range l.given {
		switch {
		case !slices.Contains(free, g.letter): // the player has since bound it to an action
		case listed(g):
			here = append(here, g)
		default:
			away = append(away, g)
		}
	}
	l.given = slices.Concat(away, here)

	for i, row := range rows {
		if row.ID != "" && !row.Heading {
			rows[i].Letter = l.letterFor(row, free, listed)
		}
	}
}

// letterFor prefers a letter of the row's own words, which is easier to remember.
func (l *Letters) letterFor(row Row, free []rune, listed func(givenLetter) bool) rune {
	if i := slices.IndexFunc(l.given, func(g givenLetter) bool { return g.id == row.ID }); i >= 0 {
		return l.given[i].letter
	}
	own := slices.DeleteFunc([]rune(strings.ToLower(row.Line.String())), func(r rune) bool { return !unicode.IsLetter(r) })
	for _, letter := range append(own, free...) {
		taken := slices.ContainsFunc(l.given, func(g givenLetter) bool { return g.letter == letter })
		if !taken && slices.Contains(free, letter) {
			l.given = append(l.given, givenLetter{row.ID, letter})
			return letter
		}
	}
	if len(l.given) == 0 || listed(l.given[0]) {
		return ' '
	}
	letter := l.given[0].letter
	l.given = append(l.given[1:], givenLetter{row.ID, letter})
	return letter
}
