package content

import (
	"strconv"
	"strings"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
	"gildfall/world/dice"
)

func (b *builder) step(f fields) Step {
	s := Step{At: position(f.node.At), Do: strings.Fields(f.text("do")), Refused: f.flag("refused"), NothingElse: f.flag("nothing_else")}
	switch {
	case len(s.Do) > 0:
		s.At = position(f.at("do"))
	case !f.trusted("do"):
	case s.Refused || f.has("rolls"):
		b.report.Errorf(f.node.At, "refused and rolls are about a command, and this step has no do")
	case s.NothingElse || f.has("dice"):
		b.report.Errorf(f.node.At, "dice and nothing_else are about a command, and this step has no do")
	case f.node.Get("expect") == nil:
		b.report.Errorf(f.node.At, "this step needs do or expect")
	}
	for _, n := range f.get("rolls").Fields() {
		s.Rolls = append(s.Rolls, b.rolls(n, spec.Roll))
	}
	for _, n := range f.get("dice").Fields() {
		die, err := dice.Parse(n.Key)
		if err != nil || n.Key != "d"+strconv.Itoa(die.Sides) {
			b.report.Errorf(n.KeyAt(), "%s is not a die: write one such as d6", tree.Quote(n.Key))
			continue
		}
		s.Rolls = append(s.Rolls, b.rolls(n, &spec.Type{Form: spec.Whole, Min: 1, Max: die.Sides}))
	}
	for _, n := range asWritten(b.expected(f.get("expect"), "")) {
		s.Expect = append(s.Expect, b.expectation(n))
	}
	return s
}

func (b *builder) rolls(n *tree.Node, face *spec.Type) Rolls {
	rolls, values := Rolls{Check: n.Key, Every: n.Kind != tree.List}, n.Items()
	if rolls.Every {
		values = []*tree.Node{n}
	}
	for _, value := range values {
		rolls.Values = append(rolls.Values, spec.Check(value, face, "the roll for "+n.Key, b.report).Int())
	}
	return rolls
}

// expected lists an `expect` table by dotted path. A nested table is more of the
// path, unless the path so far ends in a table property.
func (b *builder) expected(table *tree.Node, prefix string) []*tree.Node {
	var all []*tree.Node
	for _, n := range table.Fields() {
		path := prefix + n.Key
		last := strings.LastIndexByte(path, '.')
		p := b.cat.Properties.Get(path[last+1:])
		if len(n.Fields()) == 0 || last >= 0 && p != nil && p.Shape == Mapping {
			all = append(all, n.Named(path))
		} else {
			all = append(all, b.expected(n, path+".")...)
		}
	}
	return all
}

func (b *builder) expectation(n *tree.Node) Expectation {
	e := Expectation{At: position(n.KeyAt()), Path: n.Key, Shape: shapeOf(n), Literal: n.Kind == tree.Number || n.Kind == tree.Bool}
	e.Want.Text = n.Text
	if e.Shape != Text {
		e.Want = b.shaped(n, e.Shape, n.Key)
	}
	for rest, more := n.Key, true; more; _, rest, more = strings.Cut(rest, ".") {
		b.read[b.cat.Stats.Get(rest)] = true
	}
	return e
}
