package viewer

import (
	"errors"
	"slices"
	"strings"

	"gildfall/ui/internal/text"
)

// search is what was last looked for in the log, and where it was found.
type search struct {
	query     string
	positions []int
	lines     []text.Line // the first that matches at each position
}

// askSearch goes to the next command whose log has a line with all of some words.
func (v *viewer) askSearch() {
	const longest = 40
	v.pause()
	v.menus.Stack.Ask("Search the log", "", longest, func(query string) error {
		found := v.find(query)
		switch {
		case found.query == "":
		case len(found.positions) == 0:
			return errors.New("no line of the log has all of those words")
		default:
			v.search = found
		}
		v.nextMatch()
		return nil
	})
}

func (v *viewer) find(query string) search {
	found, words := search{query: strings.TrimSpace(query)}, strings.Fields(strings.ToLower(query))
	if len(words) == 0 {
		return found
	}
	for n, entry := range Log(v.replay, 0, v.replay.Len()) {
		line := strings.ToLower(entry.Line.String())
		lacks := func(word string) bool { return !strings.Contains(line, word) }
		if !slices.ContainsFunc(words, lacks) && passed(found.positions, n-1) == len(found.positions) {
			found.positions, found.lines = append(found.positions, n), append(found.lines, entry.Line)
		}
	}
	return found
}

func (v *viewer) nextMatch()     { v.showMatch(passed(v.search.positions, v.replay.At())) }
func (v *viewer) previousMatch() { v.showMatch(passed(v.search.positions, v.replay.At()-1) - 1) }

// showMatch goes round from either end. It quotes the line, since the log under the map is abridged.
func (v *viewer) showMatch(i int) {
	count := len(v.search.positions)
	if count == 0 {
		v.warn("Nothing has been searched for yet.")
		return
	}
	i = (i + count) % count
	v.jump(v.search.positions[i])
	v.notice = text.Line{}.Addf(text.Key, "Match %d of %d: ", i+1, count).Join(v.search.lines[i])
}
