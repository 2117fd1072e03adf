// Package english holds the grammar that the game's sentences share: articles,
// verbs that agree, lists and numbers.
//
// Content gives bare names, so their grammar is guessed from their spelling. A
// name that starts with a capital, or with an article, is taken as proper.
package english

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gildfall/internal/plural"
)

// Capital returns s with its first letter in upper case.
func Capital(s string) string {
	r, size := utf8.DecodeRuneInString(s)
	if !unicode.IsLower(r) {
		return s
	}
	return string(unicode.ToUpper(r)) + s[size:]
}

// Spaced turns an id into words.
func Spaced(id string) string { return strings.ReplaceAll(id, "_", " ") }

func endsWith(s string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(e string) bool { return strings.HasSuffix(s, e) })
}

// StartsWith reports whether s has any of the beginnings.
func StartsWith(s string, beginnings ...string) bool {
	return slices.ContainsFunc(beginnings, func(b string) bool { return strings.HasPrefix(s, b) })
}

// IsProper reports whether a name takes no article.
func IsProper(name string) bool {
	r, _ := utf8.DecodeRuneInString(name)
	return unicode.IsUpper(r) || Bare(name) != name
}

// Bare is a name without the article that it starts with, for where it follows
// a number or a possessive.
func Bare(name string) string {
	first, rest, found := strings.Cut(name, " ")
	if found && slices.Contains([]string{"the", "a", "an"}, strings.ToLower(first)) {
		return rest
	}
	return name
}

// IsMany reports whether a name takes a plural verb, as "the bellows" does and
// "Midas" does not.
func IsMany(name string) bool {
	bare := Bare(name)
	return plural.Is(bare) && (!IsProper(bare) || strings.EqualFold(name, "the "+bare))
}

// Titled words "Bram the Warrior".
func Titled(name, title string) string { return name + " the " + Bare(title) }

// isStuff reports whether a name is of something poured and not counted.
func isStuff(name string) bool {
	noun, _, _ := strings.Cut(name, " of ")
	last := noun[strings.LastIndex(noun, " ")+1:]
	return slices.Contains([]string{"oil", "blood", "water", "milk", "treacle", "honey", "wine", "gin", "brandy", "coffee", "dust", "powder", "mail"}, last)
}

// Article is "a " or "an ", or nothing for a name that takes neither.
func Article(name string) string {
	switch {
	case IsProper(name) || plural.Is(name) || isStuff(name):
		return ""
	case StartsWith(name, "uni", "use", "usu", "eu", "ewe", "one"):
		return "a "
	case StartsWith(name, "a", "e", "i", "o", "u", "hour", "heir", "hono", "honest"):
		return "an "
	}
	return "a "
}

// Definite is "the ", or nothing for a proper name.
func Definite(name string) string {
	if IsProper(name) {
		return ""
	}
	return "the "
}

// IsState reports whether a name reads well after "is", as "soaked" and "off
// balance" do and "stoneskin" does not.
func IsState(name string) bool {
	return StartsWith(name, "off ", "on ", "in ", "at ", "un", "alo", "abl", "asl", "all alo", "wise to ", "run to ", "back to ") ||
		endsWith(name, "ed", "ing", "en", "ous", "ful", "less", "proof", "born", "bound", "struck", " out", " up", "lush", "holy", "esque") ||
		slices.Contains([]string{"lit", "due", "wet", "hot", "cold", "slow", "fast", "blind", "weak", "sick", "dead", "numb", "stalwart", "inky"}, name)
}

// Entering is the verb for coming by a status or the like: "be" soaked, but "gain" stoneskin.
func Entering(name string) string { return Pick(IsState(name), "be", "gain") }

// Leaving is the verb for the end of one.
func Leaving(name string) string { return Pick(IsState(name), "be no longer", "lose") }

// Agree puts a verb phrase such as "get up" or "be" into the present tense.
func Agree(verb string, many bool) string {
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
		first = plural.Of(first) // verbs take the same ending as nouns
	}
	return strings.TrimSpace(first + " " + rest)
}

// Ordinal words a small place in order: "third".
func Ordinal(n int) string {
	if names := []string{"first", "second", "third", "fourth", "fifth"}; n >= 1 && n <= len(names) {
		return names[n-1]
	}
	switch {
	case n%100 >= 11 && n%100 <= 13, n%10 == 0, n%10 > 3, n < 0:
		return strconv.Itoa(n) + "th"
	}
	return strconv.Itoa(n) + [...]string{1: "st", 2: "nd", 3: "rd"}[n%10]
}

// HowOften words "once", "twice" or "3 times".
func HowOften(n int) string {
	switch n {
	case 1:
		return "once"
	case 2:
		return "twice"
	}
	return strconv.Itoa(n) + " times"
}

// Signed words a number with its sign: "+3".
func Signed(n int) string {
	if n < 0 {
		return strconv.Itoa(n)
	}
	return "+" + strconv.Itoa(n)
}

// Amount words so much of a resource: "3 doses", "1 dose", "1 stress".
func Amount(size, name string) string {
	if size == "1" && plural.Is(name) && !endsWith(name, "ies", "ves", "sses", "xes", "hes") {
		name = strings.TrimSuffix(name, "s")
	}
	return size + " " + name
}

// Between words a range: "3-5", or "3" if that is all of it.
func Between(least, most int) string {
	switch {
	case least == most:
		return strconv.Itoa(least)
	case least < 0:
		return strconv.Itoa(least) + " to " + strconv.Itoa(most)
	}
	return strconv.Itoa(least) + "-" + strconv.Itoa(most)
}

// Series words "a, b or c", with any conjunction.
func Series(conjunction string, parts []string) string {
	if len(parts) < 2 {
		return strings.Join(parts, "")
	}
	last := len(parts) - 1
	return strings.Join(parts[:last], ", ") + " " + conjunction + " " + parts[last]
}

// OneLine closes up the line breaks of a pack's text.
func OneLine(s string) string { return strings.Join(strings.Fields(s), " ") }

// Trait words a trait to follow "is": "flying", "a swimmer".
func Trait(name string) string {
	if IsState(name) {
		return name
	}
	return Article(name) + name
}

// Pick is a if first is true, and otherwise b.
func Pick(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}
