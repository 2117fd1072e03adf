package tree

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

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

// Closest returns up to three candidates that a word is likeliest to stand for.
func Closest(word string, candidates []string) []string {
	if same := Respellings(word, candidates); same != nil {
		return same
	}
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

// Typos is Closest for a word that may well be right as it stands. It allows one
// typo in a word of four letters or more, and two in one of eight, but none in
// its first letter.
func Typos(word string, candidates []string) []string {
	var near []string
	for _, candidate := range Closest(word, candidates) {
		numbered := strings.TrimRight(word, "-_0123456789") == strings.TrimRight(candidate, "-_0123456789")
		if !numbered && strings.HasPrefix(word, candidate[:1]) && typoCost(word, candidate) <= 2*min(len(word)/4, 2) {
			near = append(near, candidate)
		}
	}
	return near
}

// Respellings returns the first candidate that is the word in another spelling,
// or our name for what other games call by that word. It returns nil if none is.
func Respellings(word string, candidates []string) []string {
	dot := strings.LastIndexByte(word, '.') + 1
	meanings := []string{squeeze(word)}
	for ours := range strings.FieldsSeq(synonyms[squeeze(word[dot:])]) {
		meanings = append(meanings, squeeze(word[:dot]+ours))
	}
	for _, meaning := range meanings {
		for _, candidate := range candidates {
			if candidate != word && squeeze(candidate) == meaning {
				return []string{candidate}
			}
		}
	}
	return nil
}

// squeeze drops case and separators: "Max_HP" is "maxhp".
func squeeze(word string) string {
	return strings.Map(func(c rune) rune {
		if strings.ContainsRune("-_ ./:", c) {
			return -1
		}
		return unicode.ToLower(c)
	}, word)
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
