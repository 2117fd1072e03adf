package describe

import (
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
)

func isCondition(n *formula.Node) bool {
	switch n.Op {
	case formula.OpHas, formula.OpNear, formula.OpUsing, formula.OpNot, formula.OpAnd, formula.OpOr:
		return true
	case formula.OpName:
		return slices.Contains([]formula.Kind{formula.Night, formula.Stunned, formula.InBattle, formula.BearsStatus, formula.BearsBlessing}, n.Ref.Kind)
	}
	_, compares := relations[n.Op]
	return compares
}

// claim is a statement that a condition makes.
type claim struct {
	about  party  // the zero party if words is a whole clause
	words  string // what follows "is": "not flying"
	adverb string // says it all without an "if", where that can be done: "at night"
}

func (c claim) String() string {
	if c.about == (party{}) {
		return c.words
	}
	return c.about.does("be") + " " + c.words
}

// when words a condition to follow what it governs: "at night", "when under half
// health", "unless flying", "if the target is soaked".
func (v voice) when(n *formula.Node) string {
	if v.readsHidden(n) {
		return hiddenCondition
	}
	denied := denials(n)
	if len(denied) == 0 {
		return v.provided(v.claim(n, true))
	}
	c := together("or", phrase.Each(denied, func(d *formula.Node) claim { return v.claim(d, true) }))
	if v.goesUnsaid(c.about) {
		return "unless " + c.words
	}
	return "unless " + c.String()
}

// whenOf words a condition on something that happens to who.
func (v voice) whenOf(who party, n *formula.Node) string {
	v = v.about(who)
	if who == v.other && v.nameSelf {
		v.other = itself
	}
	return v.when(n)
}

func (v voice) provided(c claim) string {
	switch {
	case c.adverb != "":
		return c.adverb
	case v.goesUnsaid(c.about):
		return "when " + c.words
	}
	return "if " + c.String()
}

func (v voice) goesUnsaid(p party) bool { return p == v.self && !v.nameSelf }

// only words a condition to follow the word "only".
func (v voice) only(f *formula.Formula) string {
	if v.readsHidden(f.Tree()) {
		return hiddenCondition
	}
	return v.provided(v.claim(f.Tree(), true))
}

// denials lists a, b and c if n is !a && !b && !c, and each is a plain fact about
// a unit. After "unless", anything more could make a double negative.
func denials(n *formula.Node) []*formula.Node {
	var denied []*formula.Node
	for _, part := range operands(n, formula.OpAnd) {
		if part.Op != formula.OpNot {
			return nil
		}
		fact := part.Args[0]
		if fact.Op != formula.OpHas && fact.Op != formula.OpNear && fact.Ref.Kind != formula.Stunned {
			return nil
		}
		denied = append(denied, fact)
	}
	return denied
}

// operands flattens a chain of one operator.
func operands(n *formula.Node, op formula.Op) []*formula.Node {
	if n.Op != op {
		return []*formula.Node{n}
	}
	return append(operands(n.Args[0], op), operands(n.Args[1], op)...)
}

// together joins claims. It says a shared "you are" only once, unless a "not"
// would then seem to cover what follows it.
func together(conjunction string, claims []claim) claim {
	about, words := claims[0].about, phrase.Each(claims, func(c claim) string { return c.words })
	for i, c := range claims {
		notLeaks := i > 0 && strings.HasPrefix(words[i-1], "not ") && !strings.HasPrefix(c.words, "not ")
		if c.about != about || notLeaks {
			return claim{words: english.Series(conjunction, phrase.Each(claims, claim.String))}
		}
	}
	return claim{about: about, words: english.Series(conjunction, words)}
}

// claim states that a condition holds, or that it does not.
func (v voice) claim(n *formula.Node, holds bool) claim {
	who, not := v.owner(n), english.Pick(holds, "", "not ")
	_, compares := relations[n.Op]
	switch {
	case n.Op == formula.OpNot:
		return v.claim(n.Args[0], !holds)
	case isCompound(n):
		return v.compound(n, holds)
	case n.Op == formula.OpHas:
		return claim{about: who, words: not + english.Trait(n.Text)}
	case n.Op == formula.OpNear:
		near := v.nearness(n)
		return claim{about: who, words: not + near, adverb: english.Pick(holds && v.goesUnsaid(who), near, "")}
	case compares:
		return v.comparison(n, holds)
	case n.Op == formula.OpUsing:
		return claim{words: "it is " + not + "done with " + v.means(n.Text)}
	case n.Op == formula.OpAllies || n.Op == formula.OpFoes:
		one := v.crowd(n, false)
		return claim{words: "there is " + english.Pick(holds, "any ", "no ") + one}
	case n.Ref.Kind == formula.Carries:
		name := naming.Definition(v.cat, "item", n.Text)
		return claim{about: who, words: not + "carrying " + english.Article(name) + name}
	case n.Ref.Kind == formula.BearsStatus || n.Ref.Kind == formula.BearsBlessing:
		name := n.Text
		if c := v.condition(n); c != nil {
			name = c.Name
		}
		return claim{about: who, words: not + english.Pick(english.IsState(name), "", "under ") + name}
	case !isCondition(n):
		return claim{words: v.unfolded().arithmetic(n, adding) + english.Pick(holds, " is not 0", " is 0")}
	case n.Ref.Kind == formula.Night:
		return claim{words: english.Pick(holds, "it is night", "it is day"), adverb: english.Pick(holds, "at night", "by day")}
	case n.Ref.Kind == formula.InBattle:
		where := english.Pick(holds, "in battle", "out of battle")
		return claim{about: who, words: where, adverb: where}
	}
	return claim{about: who, words: not + "stunned"}
}

// means words what using() asks about: "fire", "a weapon", "cleave or overhand", "anything that counts as holy".
func (v voice) means(trait string) string {
	switch {
	case v.cat.Damage.Get(trait) != nil:
		return naming.Damage(v.cat, trait)
	case trait == string(content.Magic):
		return trait
	case trait == string(content.Weapon):
		return "a weapon"
	case trait == string(content.Disposable):
		return "a single-use item"
	}
	if moves := v.movesWith(trait); len(moves) > 0 && len(moves) <= mostMovesNamed {
		return english.Series("or", moves)
	}
	return "anything that counts as " + english.Trait(trait)
}

// mostMovesNamed is the longest list of moves that reads better than their trait.
const mostMovesNamed = 5

// movesWith names the natural moves that have a trait. It names none if
// anything else has the trait too, since the list would then mislead.
func (v voice) movesWith(trait string) []string {
	var names []string
	for _, item := range v.cat.Items.All() {
		if !slices.Contains(item.Traits, trait) {
			continue
		}
		if !item.Natural || item.Kind != content.Magic {
			return nil
		}
		names = append(names, item.Name)
	}
	return names
}

func (v voice) compound(n *formula.Node, holds bool) claim {
	parts := operands(n, n.Op)
	if n.Op == formula.OpOr && !slices.ContainsFunc(parts, func(part *formula.Node) bool { return part.Op != formula.OpUsing }) {
		means := phrase.Each(parts, func(part *formula.Node) string { return v.means(part.Text) })
		return claim{words: "it is " + english.Pick(holds, "", "not ") + "done with " + strings.Join(means, " or ")}
	}
	claims := phrase.Each(parts, func(part *formula.Node) claim {
		if isCompound(part) {
			return claim{words: "(" + v.claim(part, holds).String() + ")"}
		}
		return v.claim(part, holds)
	})
	return together(english.Pick((n.Op == formula.OpAnd) == holds, "and", "or"), claims)
}

func isCompound(n *formula.Node) bool {
	return n.Op == formula.OpAnd || n.Op == formula.OpOr || n.Op == formula.OpNot && isCompound(n.Args[0])
}

// owner is whom a name in a formula reads.
func (v voice) owner(n *formula.Node) party {
	if n.Ref.Other {
		return v.other
	}
	return v.self
}

func (v voice) nearness(n *formula.Node) string {
	what := n.Text
	switch {
	case english.IsState(what):
		what = "anything " + what
	case slices.ContainsFunc(v.cat.Classes.All(), func(c *content.Class) bool { return slices.Contains(c.Traits, what) }),
		slices.ContainsFunc(v.cat.Monsters.All(), func(m *content.Monster) bool { return slices.Contains(m.Traits, what) }):
		what = english.Trait(what)
	}
	switch cells := v.arithmetic(n.Args[0], tight); cells {
	case "0":
		return "on " + what
	case "1":
		return "beside " + what
	default:
		return "within " + cells + " cells of " + what
	}
}
