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
func (b *Book) Explain(a *state.Actor, name string) (play.Explanation, bool) {
	cat, sh := b.s.Catalog, b.sheet(a)
	if p := cat.Properties.Get(name); p != nil {
		return b.explainProperty(a, p, b.PropertyBase(a, p), sh.onProperties), true
	}
	st := cat.Stats.Get(name)
	if st == nil {
		return play.Explanation{}, false
	}
	_, stored := Stored(a, st)
	return b.explainNumber(name, b.statNumber(sh, st), stored), true
}

// Explain tells how one of the item's numbers, stats or properties came to be.
func (h Held) Explain(name string) (play.Explanation, bool) {
	b, cat := h.book, h.book.s.Catalog
	if which, ok := ItemNumberNamed(name); ok {
		n := h.number(which, DefinedNumber(h.Def, which))
		if which == content.Durability && h.Def.Durability == 0 {
			n = number{actor: h.holder}
		}
		return b.explainNumber(name, n, true), true
	}
	if p := cat.Properties.Get(name); p != nil {
		return b.explainProperty(h.holder, p, h.PropertyBase(p), h.modifiers), true
	}
	if st := cat.Stats.Get(name); st != nil {
		return b.explainNumber(name, h.statNumber(st), true), true
	}
	return play.Explanation{}, false
}

func (b *Book) explainProperty(a *state.Actor, p *content.Property, base content.Value, modifiers []applied) play.Explanation {
	story := play.Explanation{Name: p.ID, Origin: "stored", Base: spell(p, base)}
	story.Final = spell(p, b.combine(a, p, base, modifiers, &story))
	return story
}

func (b *Book) explainNumber(name string, n number, stored bool) play.Explanation {
	story := play.Explanation{Name: name, Origin: "default", Base: b.ownBase(&n).String()}
	switch {
	case stored:
		story.Origin = "stored"
	case n.formula != nil:
		story.Origin, story.Formula, story.Raised = "formula", n.formula.String(), n.stored.Round()
		story.Inputs = b.readings(n.formula, Scope{Actor: n.actor})
	}
	n.story = &story
	b.finish(n)
	return story
}

// tell records the results that finish reached after each of numberStages.
func (b *Book) tell(n *number, results [len(numberStages)]formula.Num, final int) {
	for i, ops := range numberStages {
		var best *applied
		if ops[0] == content.Default || ops[0] == content.Override {
			best = b.winner(n, ops[0])
		}
		b.tellStage(n.story, n.actor, n.modifiers, play.Stage{Name: string(ops[0]), Result: results[i].String()}, best,
			func(m *applied) bool { return n.takes(m) && slices.Contains(ops, m.Op) })
	}
	n.story.Final = strconv.Itoa(final)
	if rounded := results[len(results)-1].Round(); rounded < final {
		n.story.Clamped = "min"
	} else if rounded > final {
		n.story.Clamped = "max"
	}
}

// tellStage adds a stage to a story, if any modifier belongs to it. If the stage
// is a contest, best is its winner.
func (b *Book) tellStage(story *play.Explanation, a *state.Actor, modifiers []applied, stage play.Stage, best *applied, belongs func(*applied) bool) {
	for i := range modifiers {
		m := &modifiers[i]
		if !belongs(m) {
			continue
		}
		part := b.influence(a, m)
		if part.Idle == "" && best != nil && m != best {
			part.Idle = "outranked"
		}
		stage.Modifiers = append(stage.Modifiers, part)
	}
	if len(stage.Modifiers) > 0 {
		story.Stages = append(story.Stages, stage)
	}
}

func (b *Book) influence(a *state.Actor, m *applied) play.Influence {
	part := play.Influence{Owner: m.owner, Op: m.Op}
	if m.Property != nil {
		part.Value = spell(m.Property, m.Value)
	} else {
		part.Value = b.operand(a, m).String()
		if _, constant := m.Amount.Const(); !constant {
			part.Formula = m.Amount.String()
		}
	}
	if m.When != nil {
		part.When, part.Inputs = m.When.String(), b.readings(m.When, m.scope(a))
	}
	if !b.active(a, m) {
		part.Idle = "when"
	}
	return part
}

// readings lists the names in a formula, as written, with their present values.
func (b *Book) readings(f *formula.Formula, sc Scope) []play.Reading {
	var found []play.Reading
	fr := &frame{Scope: sc, b: b}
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
