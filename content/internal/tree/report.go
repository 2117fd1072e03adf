package tree

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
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
