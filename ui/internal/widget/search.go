package widget

import (
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"gildfall/ui/internal/keys"
)

// Search starts taking the text of a search.
func (l *List) Search() { l.typing = true }

func (l *List) searching() bool { return l.typing || len(l.detail.sought) > 0 }

func (l *List) clearSearch() {
	was := l.Selected()
	l.typing = false
	l.query.input.SetText("")
	l.filter()
	l.Select(max(was, 0))
}

func (l *List) editSearch(ev *tcell.EventKey) bool {
	if keys.Of(ev).String() == "Enter" {
		l.typing = false
		return true
	}
	taken := l.query.takeKey(ev)
	if taken {
		l.showMatches()
	}
	return taken
}

// TakePaste adds to a search that is being typed.
func (l *List) TakePaste(s string) {
	if l.typing {
		l.query.paste(s)
		l.showMatches()
	}
}

func (l *List) showMatches() {
	l.filter()
	l.detail.rewind()
	l.selectLine(l.bestMatch())
}

// matching lists the rows that have all of the words, and the heading over each.
func matching(rows []Row, words []string) []int {
	var found []int
	heading := -1
	for i, row := range rows {
		switch {
		case len(words) == 0:
			found = append(found, i)
		case row.Heading:
			heading = i
		case holdsAll(row.Line.String()+" "+row.Note.String()+" "+row.Search, words):
			if heading >= 0 {
				found, heading = append(found, heading), -1
			}
			found = append(found, i)
		}
	}
	return found
}

func holdsAll(s string, words []string) bool {
	s = strings.ToLower(s)
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(s, word) })
}

// bestMatch is the line of the first row that is named for the search, or else of the
// one that mentions it most. Where rows wrap they are a history, and the latest is best.
func (l *List) bestMatch() int {
	if l.Wraps {
		return len(l.lines)
	}
	const named = 1000
	query, best, most := strings.Join(l.detail.sought, " "), 0, 0
	for at, line := range l.lines {
		row := &l.rows[line.row]
		name, score := strings.ToLower(strings.TrimSpace(row.Line.String())), 0
		switch {
		case row.Heading || query == "":
		case name == query:
			return at
		case strings.Contains(name, query):
			score = named
		default:
			score = min(strings.Count(strings.ToLower(row.Search), query), named-1)
		}
		if score > most {
			best, most = at, score
		}
	}
	return best
}
