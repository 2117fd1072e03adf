package mapscreen

import "slices"

// Lists whose rows keep their letters. Each hero's list in battle is named for the hero.
const (
	everyUseList = "" // for things in the pack, which have the same letter whoever uses them
	partyList    = "party"
)

// letters remembers which letter picks which thing, so that the same keys never do
// something else as things come and go.
type letters struct {
	given []givenLetter // the one that was listed longest ago comes first
}

type givenLetter struct {
	list, id string
	letter   rune
}

// assign gives a letter to each row that has an ID. A thing keeps its letter while
// it is away, unless the letters run out.
func (l *letters) assign(choices []choice, free []rune) {
	// The player may have bound a letter to something else since.
	l.given = slices.DeleteFunc(l.given, func(g givenLetter) bool { return !slices.Contains(free, g.letter) })
	for i, c := range choices {
		if at := slices.IndexFunc(l.given, func(g givenLetter) bool { return g.list == c.list && g.id == c.ID }); at >= 0 {
			g := l.given[at]
			choices[i].Letter = g.letter
			l.given = append(slices.Delete(l.given, at, at+1), g)
		}
	}
	for i, c := range choices {
		if c.ID != "" && c.Letter == 0 {
			choices[i].Letter = l.give(c, choices, free)
		}
	}
}

// give finds the first letter that nothing which could share a list with c has, or else
// takes the letter of whatever has been away longest. It returns a space if there is none.
func (l *letters) give(c choice, listed []choice, free []rune) rune {
	rival := func(g givenLetter) bool { return g.list == c.list || g.list == everyUseList || c.list == everyUseList }
	candidates := slices.DeleteFunc(slices.Clone(free), func(letter rune) bool {
		return slices.ContainsFunc(l.given, func(g givenLetter) bool { return rival(g) && g.letter == letter })
	})
	for _, g := range l.given {
		if !slices.ContainsFunc(listed, func(other choice) bool { return other.Letter == g.letter }) {
			candidates = append(candidates, g.letter)
		}
	}
	if len(candidates) == 0 {
		return ' '
	}
	letter := candidates[0]
	l.given = slices.DeleteFunc(l.given, func(g givenLetter) bool { return rival(g) && g.letter == letter })
	l.given = append(l.given, givenLetter{c.list, c.ID, letter})
	return letter
}
