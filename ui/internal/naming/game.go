package naming

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/text"
)

// Money is what the game calls gold.
func Money(cat *content.Catalog) string { return cmp.Or(cat.Rules.GoldName, "gold") }

// Gold words "25 gold".
func Gold(cat *content.Catalog, n int) text.Line {
	return text.Line{{Text: strconv.Itoa(n) + " " + Money(cat), Tone: text.Gold}}
}

// Touch is the game's verb for transmuting.
func Touch(cat *content.Catalog) string { return cmp.Or(cat.Rules.TouchName, "transmute") }

var renameable = regexp.MustCompile(`(?i)\b(gold|stress|stamina|mana|transmut(e|es|ed|ing))\b`)

// Reword puts a game's own words into a text that was written for the standard game.
// It is for the program's texts only, never for those of a pack or a player.
func Reword(cat *content.Catalog, s string) string {
	return renameable.ReplaceAllStringFunc(s, func(word string) string {
		own := ownWord(cat, strings.ToLower(word))
		return english.Pick(word == strings.ToLower(word), own, english.Capital(own))
	})
}

func ownWord(cat *content.Catalog, word string) string {
	switch word {
	case "gold":
		return Money(cat)
	case "transmute":
		return Touch(cat)
	case "transmutes":
		return english.Agree(Touch(cat), false)
	case "transmuted", "transmuting":
		verb, rest, _ := strings.Cut(Touch(cat), " ")
		return strings.TrimSpace(strings.TrimSuffix(verb, "e") + strings.TrimPrefix(word, "transmut") + " " + rest)
	}
	return Stat(cat, word)
}

var (
	ofDayNight    = regexp.MustCompile(`(?i)\b(night|dusk|dawn)`)
	ofCamp        = regexp.MustCompile(`(?i)\b(camp|supplies)\b`)
	ofStress      = regexp.MustCompile(`(?i)\b(stress|fumble|retreat)`)
	ofTransmuting = regexp.MustCompile(`(?i)\b(transmut|the (golden )?touch)`)
)

// Applies reports whether one of the program's texts speaks only of parts that the game has.
func Applies(cat *content.Catalog, s string) bool {
	has := cat.Features
	return (has.DayNight || !ofDayNight.MatchString(s)) && (has.Camp || !ofCamp.MatchString(s)) &&
		(has.Stress || !ofStress.MatchString(s)) && (has.Transmuting || !ofTransmuting.MatchString(s))
}
