// Package plural makes English plurals of nouns and of the names in content,
// such as "ring of thorns". It goes by spelling alone.
package plural

import (
	"slices"
	"strconv"
	"strings"
)

// Count words a number of things: "1 foe", "3 foes".
func Count(n int, noun string) string {
	if n != 1 {
		noun = Of(noun)
	}
	return strconv.Itoa(n) + " " + noun
}

// Of is the plural of a name. One that is plural already stays as it is.
func Of(name string) string {
	if Is(name) {
		return name
	}
	noun, rest := head(name)
	for _, pair := range irregular {
		if stem, ok := strings.CutSuffix(noun, pair[0]); ok {
			return stem + pair[1] + rest
		}
	}
	return withS(noun) + rest
}

// withS adds the ending that plural nouns and singular verbs share.
func withS(word string) string {
	switch {
	case endsWith(word, "s", "x", "z", "ch", "sh"):
		return word + "es"
	case endsWith(word, "y") && !endsWith(word, "ay", "ey", "oy", "uy"):
		return strings.TrimSuffix(word, "y") + "ies"
	}
	return word + "s"
}

// Is reports whether a name is plural.
func Is(name string) bool {
	noun, _ := head(name)
	last := strings.ToLower(noun[strings.LastIndexAny(noun, " -")+1:])
	if slices.Contains(singulars, last) {
		return false
	}
	return endsWith(last, "s") && !endsWith(last, "ss", "us", "is", "'s") ||
		endsWith(last, "men", "teeth", "children") || slices.Contains([]string{"mice", "lice", "geese", "feet"}, last)
}

// singulars lists words that only look plural.
var singulars = []string{"lens", "atlas", "chaos", "gas", "canvas", "cyclops", "rhinoceros", "omen", "specimen", "abdomen", "asperges"}

// head splits "ring of fire" into the part that takes a plural and the rest.
func head(name string) (noun, rest string) {
	for _, link := range []string{" of ", "-of-", "-at-", "-in-", " in "} {
		if i := strings.Index(name, link); i > 0 {
			return name[:i], name[i:]
		}
	}
	return name, ""
}

// irregular lists endings whose plural is not made with -s or -es.
var irregular = [][2]string{
	{"shaman", "shamans"}, {"human", "humans"}, {"talisman", "talismans"}, {"man", "men"},
	{"blouse", "blouses"}, {"mouse", "mice"}, {"louse", "lice"}, {"goose", "geese"}, {"child", "children"}, {"tooth", "teeth"},
	{"thief", "thieves"}, {"leaf", "leaves"}, {"loaf", "loaves"}, {"knife", "knives"}, {"wife", "wives"}, {"lf", "lves"},
	{"hero", "heroes"}, {"echo", "echoes"}, {"fish", "fish"}, {"carp", "carp"}, {"dead", "dead"}, {"folk", "folk"},
}

func endsWith(s string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(e string) bool { return strings.HasSuffix(s, e) })
}
