package rules

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/internal/plural"
)

// Refuse builds a refusal, and starts its reason with a capital.
func Refuse(rule, format string, args ...any) *play.Refusal {
	reason := fmt.Sprintf(format, args...)
	first, size := utf8.DecodeRuneInString(reason)
	return &play.Refusal{Rule: rule, Reason: string(unicode.ToUpper(first)) + reason[size:]}
}

// The gives a name its article, unless it has one or is a proper name.
func The(name string) string {
	first, _ := utf8.DecodeRuneInString(name)
	word, _, _ := strings.Cut(name, " ")
	if unicode.IsUpper(first) || word == "the" || word == "a" || word == "an" {
		return name
	}
	return "the " + name
}

// TheDoes is a name with its article, and whichever of two verbs agrees with it.
func TheDoes(name, singular, many string) string {
	if first, _ := utf8.DecodeRuneInString(name); plural.Is(name) && !unicode.IsUpper(first) {
		return The(name) + " " + many
	}
	return The(name) + " " + singular
}

// NameWithArticle names a unit in a sentence: "the bog rat", but a hero or a king by name alone.
func (r *Rules) NameWithArticle(a *state.Actor) string {
	if a.Monster == nil {
		return r.Stats.Name(a)
	}
	return The(r.Stats.Name(a))
}

// SceneText puts a hero's name in one of an event's texts.
func (r *Rules) SceneText(text string, hero *state.Actor) string {
	return strings.ReplaceAll(text, "{hero}", r.Stats.Name(hero))
}
