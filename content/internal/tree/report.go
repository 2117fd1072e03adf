package tree

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// MaxFaults is how many errors, and how many warnings, one load reports.
const MaxFaults = 1000

// Fault is one thing wrong with content.
type Fault struct {
	At      Pos
	Warning bool
	Message string
}

// Report gathers faults. The same message at the same place counts once, so a
// parent's mistake is not repeated for each child.
type Report struct {
	// Stored is set for content that an earlier load accepted, and a run now carries.
	Stored bool

	seen             map[Fault]bool
	errors, warnings int
	// unread holds the words of text that could not be read. Such a word may have
	// been defined there, so nobody calls it unknown.
	unread map[string]bool
	// guesses counts the candidates weighed for suggestions, which would otherwise
	// cost faults × definitions.
	guesses int
	hints   map[question]string
}

// question tells one call of Suggest from another.
type question struct {
	word, first string
	candidates  int
}

// Errorf reports a fault that stops the content from loading.
func (r *Report) Errorf(at Pos, format string, args ...any) {
	r.Add(Fault{At: at, Message: fmt.Sprintf(format, args...)})
}

// Warnf reports something that loads, but is probably not what was meant.
func (r *Report) Warnf(at Pos, format string, args ...any) {
	r.Add(Fault{At: at, Warning: true, Message: fmt.Sprintf(format, args...)})
}

// Add reports a fault.
func (r *Report) Add(f Fault) {
	count := &r.errors
	if f.Warning {
		count = &r.warnings
	}
	if r.seen[f] || *count > MaxFaults {
		return
	}
	*count++
	if *count > MaxFaults {
		f.Message = fmt.Sprintf("there are more than %d faults like these, and the rest are not shown", MaxFaults)
	}
	if r.seen == nil {
		r.seen = map[Fault]bool{}
	}
	r.seen[f] = true
}

// Failed reports whether there has been an error.
func (r *Report) Failed() bool { return r.errors > 0 }

// Count is the number of errors and warnings so far.
func (r *Report) Count() int { return r.errors + r.warnings }

// Full reports whether further errors are dropped, and so not worth wording.
func (r *Report) Full() bool { return r.errors > MaxFaults }

// Faults lists what has been reported, in order of place.
func (r *Report) Faults() []Fault {
	faults := make([]Fault, 0, len(r.seen))
	for f := range r.seen {
		faults = append(faults, f)
	}
	slices.SortFunc(faults, func(a, b Fault) int {
		return cmp.Or(a.At.Compare(b.At), strings.Compare(a.Message, b.Message))
	})
	return faults
}

// Merge takes over everything in another report.
func (r *Report) Merge(other *Report) {
	for _, f := range other.Faults() {
		r.Add(f)
	}
	for word := range other.unread {
		r.NoteUnread(word)
	}
}

// NoteUnread notes text that a fault kept from being read.
func (r *Report) NoteUnread(text string) {
	if r.unread == nil {
		r.unread = map[string]bool{}
	}
	for _, word := range words(text) {
		r.unread[word] = true
	}
}

// NoteUnreadValue notes a value that a fault kept from being read.
func (r *Report) NoteUnreadValue(n *Node) {
	r.NoteUnread(n.Key + " " + n.Text)
	for _, kid := range n.Kids {
		r.NoteUnreadValue(kid)
	}
}

// MaybeUnread reports whether a name may have been defined in text that was not read.
func (r *Report) MaybeUnread(name string) bool {
	parts := words(name)
	return len(parts) > 0 && !slices.ContainsFunc(parts, func(word string) bool { return !r.unread[word] })
}

func words(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && c != '-' && c != '_'
	})
}

// Suggest returns `; did you mean "X"?` for the candidates most like a word, or
// "" if none is close.
func (r *Report) Suggest(word string, candidates []string) string {
	const budget = 1_000_000
	if len(candidates) == 0 {
		return ""
	}
	q := question{word, candidates[0], len(candidates)}
	if hint, asked := r.hints[q]; asked || r.guesses > budget {
		return hint
	}
	r.guesses += len(candidates)
	if r.hints == nil {
		r.hints = map[question]string{}
	}
	r.hints[q] = DidYouMean(word, Closest(word, candidates))
	return r.hints[q]
}

// DidYouMean words a list of guesses, to end a message with.
func DidYouMean(word string, guesses []string) string {
	if len(guesses) == 0 {
		return ""
	}
	quoted := make([]string, len(guesses))
	for i, guess := range guesses {
		quoted[i] = strconv.Quote(guess)
	}
	hint := "; did you mean " + strings.Join(quoted, " or ") + "?"
	if strings.EqualFold(word, guesses[0]) {
		hint += " Upper and lower case differ"
	}
	return hint
}

// Closest returns up to three candidates that a word is likeliest to be a typo for.
func Closest(word string, candidates []string) []string {
	lower := strings.ToLower(word)
	length := utf8.RuneCountInString(lower)
	if length > 80 {
		return nil
	}
	allowed := min(length/2, 2+length/9, 4)
	var best []string
	least := 2*allowed + 1
	for _, candidate := range candidates {
		if gap := utf8.RuneCountInString(candidate) - length; candidate == word || candidate == "" || max(gap, -gap) > allowed {
			continue
		}
		switch cost := typoCost(lower, strings.ToLower(candidate)); {
		case cost < least:
			best, least = []string{candidate}, cost
		case cost == least && len(best) > 0 && len(best) < 3 && !slices.Contains(best, candidate):
			best = append(best, candidate)
		}
	}
	return best
}

// typoCost is twice the edit distance, but two swapped letters are the likeliest
// typo of all: "fier" is "fire", not "fear".
func typoCost(a, b string) int {
	distance := levenshtein.ComputeDistance(a, b)
	if distance == 2 && len(a) == len(b) {
		x, y := []byte(a), []byte(b)
		slices.Sort(x)
		slices.Sort(y)
		if slices.Equal(x, y) {
			return 2
		}
	}
	return 2 * distance
}
