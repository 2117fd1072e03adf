package content

import (
	"slices"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

func (b *builder) event(e *Event, f fields) {
	e.When, e.Once = b.formula(f.get("when"), scope{in: spec.InStat}), f.flag("once")
	e.Choices = records(b, f, "choices", b.choice)
	e.OneOf = findAll(b, b.cat.Events, "event", f.get("one_of"))
	if f.has("pick") {
		e.Pick = b.pick(b.inner(f, "pick"))
	}
	forms := slices.DeleteFunc([]string{"choices", "pick", "one_of"}, func(key string) bool { return f.node.Get(key) == nil })
	switch {
	case len(forms) > 1:
		b.report.Errorf(latest(f.at(forms[0]), f.at(forms[1])), "an event has %s or %s, not both", forms[0], forms[1])
	case len(forms) == 0 && !f.node.Incomplete:
		b.report.Errorf(f.node.At, "this event needs choices, pick or one_of")
	}
}

func (b *builder) choice(f fields) Choice {
	ofHero := scope{in: spec.InStat}
	c := Choice{
		Text: f.text("text"), Who: Chooser(f.text("who")), When: b.formula(f.get("when"), ofHero), Reason: f.text("reason"),
		Price: Amount{Formula: b.formula(f.get("price"), ofHero)}, Check: b.formula(f.get("check"), ofHero),
		Success: b.branch(f), Failure: b.branch(b.inner(f, "failure")),
	}
	c.Cost, c.Charges = b.cost(f)
	b.checkChance(f.get("check"), c.Check)
	return c
}

func (b *builder) branch(f fields) Branch {
	return Branch{
		Effects: b.effects(f.get("effects"), &site{name: "an event", gives: spec.GivesThing}),
		Result:  f.text("result"),
		Next:    find(b, b.cat.Events, "event", f.get("next")),
	}
}

func (b *builder) pick(f fields) *Pick {
	c := b.cat
	p := &Pick{Count: f.int("count"), Decline: f.text("decline")}
	trait := f.text("trait")
	p.Items = withTrait(b.items(f.get("items")), c.Items, func(i *Item) bool { return slices.Contains(i.Traits, trait) })
	p.Blessings = withTrait(findAll(b, c.Blessings, "blessing", f.get("blessings")), c.Blessings,
		func(blessing *Condition) bool { return slices.Contains(blessing.Traits, trait) })
	listed := len(f.get("items").Items()) + len(f.get("blessings").Items())
	switch {
	case listed > 0 || len(p.Items)+len(p.Blessings) > 0 || !f.node.Valid():
	case trait == "":
		b.report.Errorf(f.node.At, "this pick has nothing to offer: it needs items, blessings or trait")
	default:
		b.warnInPack(f.at("trait"), "this pick has nothing to offer: no item or blessing has the trait %q%s",
			trait, b.report.Suggest(trait, sortedTexts(givenTraits(b.Root))))
	}
	return p
}

// withTrait returns some definitions and then the others that pass a test, each once.
func withTrait[T any](listed []*T, table Table[T], has func(*T) bool) []*T {
	var all []*T
	seen := map[*T]bool{}
	for i, def := range slices.Concat(listed, table.all) {
		if (i < len(listed) || has(def)) && !seen[def] {
			all, seen[def] = append(all, def), true
		}
	}
	return all
}

// checkEventCycles refuses a `one_of` that leads back to itself, which would
// never come to a scene.
func (b *builder) checkEventCycles() {
	done := map[string]bool{}
	var path []string
	var visit func(event *tree.Node)
	visit = func(event *tree.Node) {
		path = append(path, event.Key)
		for _, id := range event.Get("one_of").Items() {
			next := b.Root.Get("event").Get(id.Text)
			if start := slices.Index(path, id.Text); start >= 0 {
				b.report.Errorf(id.At, "one_of leads back to %s, in a cycle: %s", id.Describe(), cyclePath(slices.Concat(path[start:], []string{id.Text})))
			} else if next != nil && !done[id.Text] {
				visit(next)
			}
		}
		path, done[event.Key] = path[:len(path)-1], true
	}
	for _, event := range b.Root.Get("event").Fields() {
		if !done[event.Key] {
			visit(event)
		}
	}
}
