package stat

import (
	"slices"
	"strconv"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// numberStages groups the operations on a number as the pipeline applies them.
// Each stage is named for its first.
var numberStages = [...][]content.Operation{
	{content.Default},
	{content.Flat, content.Append, content.Prepend, content.Subtract, content.Fraction},
	{content.AddPercent},
	{content.MultPercent},
	{content.Override},
}

// Explain tells how an actor's stat or property came to be.
func (c *Cache) Explain(a *state.Actor, name string) (play.Explanation, bool) {
	cat, own := c.state.Catalog, c.of(a)
	if p := cat.Properties.Get(name); p != nil {
		return c.explainProperty(a, p, c.PropertyBase(a, p), own.onProperties), true
	}
	st := cat.Stats.Get(name)
	if st == nil {
		return play.Explanation{}, false
	}
	_, stored := storedValue(a, st)
	return c.explainNumber(name, c.statNumber(own, st), stored), true
}

// Explain tells how one of the item's numbers, stats or properties came to be.
func (h Held) Explain(name string) (play.Explanation, bool) {
	c, cat := h.cache, h.cache.state.Catalog
	if which, ok := ItemNumberNamed(name); ok {
		n := h.number(which, h.base(which))
		if which == content.Durability && h.Def.Durability == 0 {
			n = number{actor: h.holder}
		}
		return c.explainNumber(name, n, true), true
	}
	if p := cat.Properties.Get(name); p != nil {
		return c.explainProperty(h.holder, p, h.PropertyBase(p), h.modifiers), true
	}
	if st := cat.Stats.Get(name); st != nil {
		return c.explainNumber(name, h.statNumber(st), true), true
	}
	return play.Explanation{}, false
}

func (c *Cache) explainProperty(a *state.Actor, p *content.Property, base content.Value, modifiers []ownedModifier) play.Explanation {
	explanation := play.Explanation{Name: p.ID, Origin: "stored", Base: formatValue(p, base)}
	explanation.Final = formatValue(p, c.combine(a, p, base, modifiers, &explanation))
	return explanation
}

func (c *Cache) explainNumber(name string, n number, stored bool) play.Explanation {
	explanation := play.Explanation{Name: name, Origin: "default", Base: c.ownBase(&n).String()}
	switch {
	case stored:
		explanation.Origin = "stored"
	case n.formula != nil:
		explanation.Origin, explanation.Formula, explanation.Raised = "formula", n.formula.String(), n.stored.Round()
		explanation.Inputs = c.readings(n.formula, Scope{Actor: n.actor})
	}
	n.explanation = &explanation
	c.runPipeline(n)
	return explanation
}

// explainStages records the results that runPipeline reached after each of numberStages.
func (c *Cache) explainStages(n *number, results [len(numberStages)]formula.Num, final int) {
	for i, ops := range numberStages {
		var best *ownedModifier
		if ops[0] == content.Default || ops[0] == content.Override {
			best = c.winner(n, ops[0])
		}
		c.explainStage(n.explanation, n.actor, n.modifiers, play.Stage{Name: string(ops[0]), Result: results[i].String()}, best,
			func(m *ownedModifier) bool { return n.takes(m) && slices.Contains(ops, m.Op) })
	}
	n.explanation.Final = strconv.Itoa(final)
	if rounded := results[len(results)-1].Round(); rounded < final {
		n.explanation.Clamped = "min"
	} else if rounded > final {
		n.explanation.Clamped = "max"
	}
}

// explainStage adds a stage to an explanation, if any modifier belongs to it. If the stage
// is a contest, best is its winner.
func (c *Cache) explainStage(explanation *play.Explanation, a *state.Actor, modifiers []ownedModifier, stage play.Stage, best *ownedModifier, belongs func(*ownedModifier) bool) {
	for i := range modifiers {
		m := &modifiers[i]
		if !belongs(m) {
			continue
		}
		part := c.influence(a, m)
		if part.Idle == "" && best != nil && m != best {
			part.Idle = "outranked"
		}
		stage.Modifiers = append(stage.Modifiers, part)
	}
	if len(stage.Modifiers) > 0 {
		explanation.Stages = append(explanation.Stages, stage)
	}
}

func (c *Cache) influence(a *state.Actor, m *ownedModifier) play.Influence {
	part := play.Influence{Owner: m.owner, Op: m.Op}
	if m.Property != nil {
		part.Value = formatValue(m.Property, m.Value)
	} else {
		part.Value = c.operand(a, m).String()
		if _, constant := m.Amount.Const(); !constant {
			part.Formula = m.Amount.String()
		}
	}
	if m.When != nil {
		part.When, part.Inputs = m.When.String(), c.readings(m.When, m.scope(a))
	}
	if !c.active(a, m) {
		part.Idle = "when"
	}
	return part
}

// readings lists the names in a formula, as written, with their present values.
func (c *Cache) readings(f *formula.Formula, sc Scope) []play.Reading {
	var found []play.Reading
	fr := &frame{Scope: sc, cache: c}
	var walk func(n *formula.Node)
	walk = func(n *formula.Node) {
		if n.Op == formula.OpName {
			name := n.Text
			if n.Ref.Kind == formula.Base {
				name = "base(" + name + ")"
			}
			if r := (play.Reading{Name: name, Value: fr.Value(n.Ref).String()}); !slices.Contains(found, r) {
				found = append(found, r)
			}
		}
		for _, arg := range n.Args {
			walk(arg)
		}
	}
	walk(f.Tree())
	return found
}
