package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Content gives bare names, so their grammar is guessed from their spelling. A
// name that starts with a capital, or with an article, is taken as proper.

// Capital returns s with its first letter in upper case.
func Capital(s string) string {
	r, size := utf8.DecodeRuneInString(s)
	if !unicode.IsLower(r) {
		return s
	}
	return string(unicode.ToUpper(r)) + s[size:]
}

// Count words a number of things: "1 foe", "3 foes".
func Count(n int, noun string) string {
	if n != 1 {
		noun = plural(noun)
	}
	return itoa(n) + " " + noun
}

// spaced turns an id into words.
func spaced(id string) string { return strings.ReplaceAll(id, "_", " ") }

func endsWith(s string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(e string) bool { return strings.HasSuffix(s, e) })
}

func startsWith(s string, beginnings ...string) bool {
	return slices.ContainsFunc(beginnings, func(b string) bool { return strings.HasPrefix(s, b) })
}

func isProper(name string) bool {
	r, _ := utf8.DecodeRuneInString(name)
	return unicode.IsUpper(r) || startsWith(name, "the ", "a ", "an ")
}

// head splits "ring of fire" into the part that takes a plural and the rest.
func head(name string) (noun, rest string) {
	for _, link := range []string{" of ", "-of-", "-at-", "-in-", " in "} {
		if i := strings.Index(name, link); i > 0 {
			return name[:i], name[i:]
		}
	}
	return name, ""
}

func isPlural(name string) bool {
	noun, _ := head(name)
	return endsWith(noun, "s") && !endsWith(noun, "ss", "us", "is") || endsWith(noun, "teeth")
}

// irregular lists endings whose plural is not made with -s or -es.
var irregular = [][2]string{
	{"shaman", "shamans"}, {"human", "humans"}, {"talisman", "talismans"}, {"man", "men"},
	{"mouse", "mice"}, {"louse", "lice"}, {"goose", "geese"}, {"child", "children"}, {"tooth", "teeth"},
	{"thief", "thieves"}, {"leaf", "leaves"}, {"loaf", "loaves"}, {"knife", "knives"}, {"wife", "wives"}, {"lf", "lves"},
	{"hero", "heroes"}, {"echo", "echoes"}, {"fish", "fish"}, {"carp", "carp"}, {"dead", "dead"}, {"folk", "folk"},
}

func plural(name string) string {
	if isPlural(name) {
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

// isStuff reports whether a name is of something poured and not counted.
func isStuff(name string) bool {
	noun, _ := head(name)
	last := noun[strings.LastIndex(noun, " ")+1:]
	return slices.Contains([]string{"oil", "blood", "water", "milk", "treacle", "honey", "wine", "gin", "brandy", "coffee", "dust", "powder", "mail"}, last)
}

// article is "a " or "an ", or nothing for a name that takes neither.
func article(name string) string {
	switch {
	case isProper(name) || isPlural(name) || isStuff(name):
		return ""
	case startsWith(name, "uni", "use", "usu", "eu", "ewe", "one"):
		return "a "
	case startsWith(name, "a", "e", "i", "o", "u", "hour", "heir", "hono"):
		return "an "
	}
	return "a "
}

// definite is "the ", or nothing for a proper name.
func definite(name string) string {
	if isProper(name) {
		return ""
	}
	return "the "
}

// isState reports whether a name reads well after "is", as "soaked" and "off
// balance" do and "stoneskin" does not.
func isState(name string) bool {
	return startsWith(name, "off ", "on ", "in ", "at ", "un", "alo", "abl", "asl") ||
		endsWith(name, "ed", "ing", "en", "ous", "ful", "less", "proof", "born", "bound", "struck", " out", " up", "lush", "holy") ||
		slices.Contains([]string{"lit", "due", "wet", "hot", "cold", "slow", "fast", "blind", "weak", "sick", "dead"}, name)
}

// agree puts a verb phrase such as "get up" or "be" into the present tense.
func agree(verb string, many bool) string {
	first, rest, _ := strings.Cut(verb, " ")
	switch {
	case first == "be" && many:
		first = "are"
	case first == "be":
		first = "is"
	case many || first == "cannot" || first == "must":
	case first == "have":
		first = "has"
	case first == "go" || first == "do":
		first += "es"
	default:
		first = withS(first)
	}
	return strings.TrimSpace(first + " " + rest)
}

// ordinal words a small place in order: "third".
func ordinal(n int) string {
	if names := []string{"first", "second", "third", "fourth", "fifth"}; n >= 1 && n <= len(names) {
		return names[n-1]
	}
	switch {
	case n%100 >= 11 && n%100 <= 13, n%10 == 0, n%10 > 3, n < 0:
		return itoa(n) + "th"
	}
	return itoa(n) + [...]string{1: "st", 2: "nd", 3: "rd"}[n%10]
}

func howOften(n int) string {
	switch n {
	case 1:
		return "once"
	case 2:
		return "twice"
	}
	return itoa(n) + " times"
}
