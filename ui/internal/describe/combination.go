package describe

import (
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// This file links the moves that open a foe up with those that profit by it. Content has no
// such link: a status gives a trait, and somewhere a formula asks whether the target has it.

// tactic is a move, weapon or perk, seen as a part of a combination.
type tactic struct {
	name    string
	brings  []*content.Condition // the statuses that it puts on someone
	profits []string             // the traits of its target that it asks for
}

func itemTactic(item *content.Item) tactic {
	t := tacticOf(item.Name, slices.Concat(effectsOf(item)...))
	for _, impact := range item.Impacts {
		t.profits = appendNew(t.profits, traitsAsked(impact.Power.Formula, impact.Chance)...)
	}
	return t
}

func perkTactic(perk *content.Perk) tactic {
	return tacticOf(perk.Name, slices.Concat(perk.Triggered[:]...))
}

func tacticOf(name string, effects []content.Effect) tactic {
	t := tactic{name: name, brings: conditionsIn(effects)}
	for _, e := range told(effects) {
		amounts := phrase.Each(e.Numbers, func(a content.Amount) *formula.Formula { return a.Formula })
		t.profits = appendNew(t.profits, traitsAsked(append(amounts, e.When, e.Chance)...)...)
	}
	return t
}

// traitsAsked lists the traits that formulas, which may be nil, want the target to have.
func traitsAsked(formulas ...*formula.Formula) []string {
	var traits []string
	var visit func(n *formula.Node)
	visit = func(n *formula.Node) {
		if n.Op == formula.OpHas && n.Ref.Other {
			traits = append(traits, n.Text)
		}
		for i := 0; i < len(n.Args) && n.Op != formula.OpNot; i++ {
			visit(n.Args[i])
		}
	}
	for _, f := range formulas {
		if f != nil {
			visit(f.Tree())
		}
	}
	return traits
}

// heroTactics lists the tactics that the classes start with or can choose, those that they start with first.
// If the party is known, they are its classes.
func (w *Describer) heroTactics() []tactic {
	var items []*content.Item
	var perks []*content.Perk
	for _, class := range w.cat.Classes.All() {
		if len(w.classes) == 0 || slices.Contains(w.classes, class.ID) {
			items, perks = appendNew(items, slices.Concat(class.Know, class.Equip)...), appendNew(perks, class.Perks...)
		}
	}
	for _, perk := range perks {
		items = appendNew(items, perk.Teaches...)
	}
	return append(phrase.Each(items, itemTactic), phrase.Each(perks, perkTactic)...)
}

// openings lists the traits that a harmful status always gives.
func (v voice) openings(c *content.Condition) []string {
	var traits []string
	for _, m := range c.Modifiers {
		if c.Harmful && m.Property != nil && m.Property == v.cat.Std.Traits && m.Op == content.Append && m.When == nil {
			traits = append(traits, m.Value.List...)
		}
	}
	return traits
}

// openingsNote follows a status's name with what else it makes its bearer: "(reeling)".
func (v voice) openingsNote(c *content.Condition) text.Line {
	others := slices.DeleteFunc(v.openings(c), func(trait string) bool { return trait == c.Name || c.Hidden })
	return phrase.Bracketed(phrase.Plain(strings.Join(others, ", ")))
}

// combinations says what some tactics set up, and what sets them up, a line for each trait.
func (w *Describer) combinations(tactics ...tactic) []text.Line {
	var opened, needed []string
	for _, t := range tactics {
		needed = appendNew(needed, t.profits...)
		for _, c := range t.brings {
			opened = appendNew(opened, w.voice(you).openings(c)...)
		}
	}
	if len(opened)+len(needed) == 0 {
		return nil
	}
	known := w.heroTactics()
	return slices.Concat(
		phrase.Each(opened, func(trait string) text.Line { return w.setsUp(trait, known) }),
		phrase.Each(needed, func(trait string) text.Line { return w.setUpBy(trait, known) }))
}

// setsUp words "A foe that is reeling is set up for overhand.", or nothing if no tactic profits by the trait.
func (w *Describer) setsUp(trait string, known []tactic) text.Line {
	names := namesOf(known, "and", func(t tactic) bool { return slices.Contains(t.profits, trait) })
	if len(names) == 0 {
		return nil
	}
	return phrase.Say("A foe that is {} is set up for {}.", phrase.Thing(english.Trait(trait)), names)
}

// setUpBy words "A foe is reeling while off balance, as after shoulder charge.", or nothing
// if that would only repeat the trait.
func (w *Describer) setUpBy(trait string, known []tactic) text.Line {
	gives := func(c *content.Condition) bool { return !c.Hidden && slices.Contains(w.voice(you).openings(c), trait) }
	statuses := phrase.Each(except(w.cat.Statuses, not(gives)), func(c *content.Condition) string { return c.Name })
	moves := namesOf(known, "or", func(t tactic) bool { return slices.ContainsFunc(t.brings, gives) })
	line := phrase.Say("A foe is {}", phrase.Thing(english.Trait(trait)))
	switch renamed := len(statuses) > 0 && !slices.Contains(statuses, trait); {
	case renamed && len(moves) > 0:
		return phrase.Say("{} while {}, as after {}.", line, phrase.Plain(english.Series("or", statuses)), moves)
	case renamed:
		return phrase.Say("{} while {}.", line, phrase.Plain(english.Series("or", statuses)))
	case len(moves) > 0:
		return phrase.Say("{} after {}.", line, moves)
	}
	return nil
}

// mostTacticsNamed keeps a combination to a line or two.
const mostTacticsNamed = 3

// namesOf lists the first few tactics that pass a test.
func namesOf(tactics []tactic, conjunction string, passes func(tactic) bool) text.Line {
	names := phrase.Each(slices.DeleteFunc(slices.Clone(tactics), not(passes)), func(t tactic) text.Line { return phrase.Thing(t.name) })
	if len(names) > mostTacticsNamed {
		names = append(names[:mostTacticsNamed], phrase.Plain("others"))
	}
	return phrase.ListWith(conjunction, names...)
}
