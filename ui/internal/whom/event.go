package whom

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
)

// concernsItsHero reports whether it may matter for whom an event begins. A forecast
// ends where an event begins, so this reads its definition. In doubt it does matter.
func concernsItsHero(e *content.Event, seen map[*content.Event]bool) bool {
	if e == nil || seen[e] {
		return false
	}
	seen[e] = true
	if readsHero(e.When) || e.Pick != nil && len(e.Pick.Blessings) > 0 {
		return true
	}
	return slices.ContainsFunc(e.OneOf, func(one *content.Event) bool { return concernsItsHero(one, seen) }) ||
		slices.ContainsFunc(e.Choices, func(c content.Choice) bool { return c.Who == content.TheHero && isPersonal(&c, seen) })
}

func isPersonal(c *content.Choice, seen map[*content.Event]bool) bool {
	if c.Cost != (content.Cost{}) || len(c.Charges) > 0 || readsHero(c.When, c.Check, c.Price.Formula) {
		return true
	}
	return slices.ContainsFunc([]content.Branch{c.Success, c.Failure}, func(b content.Branch) bool {
		return reachHero(b.Effects, seen) || concernsItsHero(b.Next, seen)
	})
}

// impersonal lists the verbs that act on the party, the floor or the run, whoever gives them.
var impersonal = []content.Verb{
	content.Call, content.StartEvent, content.Require, content.Fail, content.Message, content.Say, content.Vanish,
	content.AddGold, content.Give, content.Take, content.Loot, content.SetVar, content.AddVar,
	content.Reveal, content.Alarm, content.Summon, content.SetTile,
}

func reachHero(effects []content.Effect, seen map[*content.Event]bool) bool {
	return slices.ContainsFunc(effects, func(e content.Effect) bool {
		return !slices.Contains(impersonal, e.Verb) || readsHero(e.When, e.Chance) ||
			slices.ContainsFunc(e.Numbers, func(a content.Amount) bool { return readsHero(a.Formula) }) ||
			reachHero(e.Body, seen) || concernsItsHero(e.Event, seen)
	})
}

// shared lists what a formula can read that is the same for every hero.
var shared = []formula.Kind{formula.Param, formula.Level, formula.Depth, formula.Night, formula.Gold, formula.InBattle, formula.Var, formula.Carries}

// readsHero reports whether any of some formulas, which may be nil, can differ from hero to hero.
func readsHero(formulas ...*formula.Formula) bool {
	return slices.ContainsFunc(formulas, func(f *formula.Formula) bool { return f != nil && varies(f.Tree()) })
}

func varies(n *formula.Node) bool {
	return n.Op == formula.OpHas || n.Op == formula.OpName && !slices.Contains(shared, n.Ref.Kind) || slices.ContainsFunc(n.Args, varies)
}
