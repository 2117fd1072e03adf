package gamelog

import (
	"strconv"
	"strings"

	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// ofStory words speech, events with choices, and the run's variables.
func (w *Narrator) ofStory(f *fact) (clause, bool) {
	switch f.Kind {
	case play.Spoke:
		return f.whole(phrase.Say("{} {}, {}", f.who.name(), phrase.Verb("say", f.who.many()), quoted(f.Text))).unowned(), true
	case play.SceneBegan:
		return f.whole(phrase.Join(": ", phrase.Thing(f.Thing.Name), phrase.Plain(english.OneLine(f.Text)))), true
	case play.Chosen:
		return f.whole(w.chosen(f)), true
	case play.VarChanged:
		by := f.amounts[0]
		name := naming.Definition(w.cat, "var", f.Thing.ID)
		way := phrase.Verb(english.Pick(by > 0, "rise", "fall"), english.IsMany(name))
		return f.whole(phrase.Say("{} {} by {}", phrase.Thing(name), way, phrase.Figure(max(by, -by)))), true
	case play.Crossed:
		name := english.Spaced(f.Thing.Label())
		what := phrase.Thing(name)
		if f.Target.ID != 0 {
			name = naming.Stat(w.cat, f.Thing.ID)
			what = phrase.Owned(f.who.name(), name)
		}
		reached := phrase.Say("{} {} {}", what, phrase.Verb("reach", english.IsMany(name)), phrase.Figure(f.Amount))
		brings := phrase.Toned(text.Warning, english.OneLine(f.Text))
		if strings.Contains(f.Text, ":") {
			return f.whole(phrase.Join(". ", reached, phrase.Capital(brings))), true
		}
		return f.whole(phrase.Join(": ", reached, brings)), true
	}
	return clause{}, false
}

func quoted(s string) text.Line { return phrase.Strong(inQuotes(s)) }

func inQuotes(s string) string { return `"` + english.OneLine(s) + `"` }

// chosen words a choice, with its price and how its check went.
func (w *Narrator) chosen(f *fact) text.Line {
	line := phrase.Say("{} chooses {}", f.who.name(), quoted(f.Text))
	if f.Amount > 0 {
		line = phrase.Say("{} for {}", line, naming.Gold(w.cat, f.Amount))
	}
	for _, roll := range f.Rolls {
		result := phrase.Toned(text.Bad, "fails")
		if roll.Passed() {
			result = phrase.Toned(text.Good, "succeeds")
		}
		figures := "(rolled " + strconv.Itoa(roll.Rolled) + " against " + strconv.Itoa(roll.Chance) + ")"
		line = phrase.Say("{} and {} {}", line, result, phrase.Faint(figures))
	}
	return line
}

// ofForms words a unit's changes of form and of side.
func (w *Narrator) ofForms(f *fact) (clause, bool) {
	name := f.Thing.Label()
	switch f.Kind {
	case play.PhaseBegan:
		return f.does("enter", phrase.Toned(text.Warning, "a new phase")), true
	case play.Transformed:
		if name == f.Target.Name {
			return f.does("change form").in(text.Warning), true
		}
		return f.does("become", phrase.Toned(text.Foe, english.Article(name)+name)), true
	case play.Petrified:
		statues := phrase.Toned(text.Gold, english.Pick(f.who.many(), "statues", "a statue"))
		return f.does("become", statues, phrase.Toned(text.Bad, english.Pick(f.Target.Hero, "for good", ""))), true
	case play.Charmed:
		return f.does("change sides", phrase.Plain("for "+plural.Count(f.Rounds, "round"))).in(f.who.harmTone()), true
	case play.Uncharmed:
		return f.does("shake off", phrase.Plain("the charm")), true
	case play.Affixed:
		if f.Text != "" {
			return f.does("have", phrase.Thing(english.Article(f.Text)+f.Text), phrase.Plain("now")), true
		}
		return f.does("gain", phrase.Thing(name)), true
	}
	return clause{}, false
}
