package menu

import (
	"slices"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// smallPartyBonus is what each hero of a party is given to make up for its empty places.
type smallPartyBonus struct {
	heroes int
	given  []play.Condition // none if the party is full, or content gives nothing
}

// smallPartyBonus finds the bonus of the party as it is, or of one hero if it is empty.
// Only content defines it, so this starts a run with these classes and another with a
// full party, and compares what the last hero to join bears in each.
func (p *party) smallPartyBonus() smallPartyBonus {
	if p.room() == 0 {
		return smallPartyBonus{}
	}
	cat, v := p.run.Catalog(), p.run.View()
	few := phrase.Each(v.Heroes, func(u play.Unit) string { return u.Kind })
	if len(few) == 0 {
		few = []string{cat.Classes.All()[0].ID}
	}
	borne := func(classes []string) []play.Condition {
		g, err := game.New(cat, game.Setup{Seed: v.Seed, Party: classes, Campaign: v.Campaign, Difficulty: v.Difficulty})
		if err != nil || len(g.View().Heroes) == 0 {
			return nil
		}
		return slices.Clone(g.View().Heroes[len(g.View().Heroes)-1].Conditions)
	}
	usual := borne(slices.Concat(slices.Repeat(few[:1], cat.Rules.PartySize-len(few)), few))
	isUsual := func(c play.Condition) bool {
		return slices.ContainsFunc(usual, func(u play.Condition) bool { return u.Ref == c.Ref })
	}
	return smallPartyBonus{len(few), slices.DeleteFunc(borne(few), isUsual)}
}

// summary is a sentence that names the bonus and says what it does, or nil.
func (b smallPartyBonus) summary(w *describe.Describer) text.Line {
	if len(b.given) == 0 {
		return nil
	}
	parts := phrase.Each(b.given, func(c play.Condition) text.Line {
		return phrase.Join(": ", quotedName(c), w.Gist(c.Kind, c.ID))
	})
	return phrase.Sentence(phrase.Say("In a party of {}, each hero gets {}", phrase.Figure(b.heroes), phrase.Join("; and ", parts...)))
}

// explained is the summary as a paragraph of a description.
func (b smallPartyBonus) explained(w *describe.Describer) []text.Line {
	if len(b.given) == 0 {
		return nil
	}
	return []text.Line{nil, b.summary(w)}
}

// caution goes over a hero's figures, which will fall when another hero joins.
func (b smallPartyBonus) caution() []text.Line {
	if len(b.given) == 0 {
		return nil
	}
	names := phrase.List(phrase.Each(b.given, quotedName)...)
	return []text.Line{phrase.SayIn(text.Warning, "These figures count {}, the bonus for a party of {}.", names, phrase.Figure(b.heroes))}
}

func quotedName(c play.Condition) text.Line { return phrase.Thing(`"` + c.Label() + `"`) }
