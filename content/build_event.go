package content

import (
	"maps"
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
	p := &Pick{Count: f.int("count"), Decline: f.text("decline")}
	trait, tagged := f.text("trait"), b.traitIndex()
	if b.offers > maxOffers {
		return p
	}
	p.Items = distinct(b.items(f.get("items")), tagged.items[trait])
	p.Blessings = distinct(findAll(b, b.cat.Blessings, "blessing", f.get("blessings")), tagged.blessings[trait])
	offers := len(p.Items) + len(p.Blessings)
	b.offers += offers
	switch listed := len(f.get("items").Items()) + len(f.get("blessings").Items()); {
	case b.offers > maxOffers:
		b.report.Errorf(f.node.At, "the picks offer too many things: the limit is %d in all", maxOffers)
	case offers > 0 || listed > 0 || !f.node.Valid():
	case trait == "":
		b.report.Errorf(f.node.At, "this pick has nothing to offer: it needs items, blessings or trait")
	default:
		b.warnInPack(f.at("trait"), "this pick has nothing to offer: no item or blessing has the trait %q%s",
			trait, b.report.Suggest(trait, tagged.traits))
	}
	return p
}

// maxOffers bounds the things that all picks draw from, since one trait may stand for thousands.
const maxOffers = 300_000

// traitIndex lists the items and blessings that have each trait.
type traitIndex struct {
	items     map[string][]*Item
	blessings map[string][]*Condition
	traits    []string
}

func (b *builder) traitIndex() *traitIndex {
	if b.byTrait != nil {
		return b.byTrait
	}
	index := &traitIndex{items: map[string][]*Item{}, blessings: map[string][]*Condition{}}
	for _, i := range b.cat.Items.all {
		for _, trait := range i.Traits {
			index.items[trait] = append(index.items[trait], i)
		}
	}
	for _, c := range b.cat.Blessings.all {
		for _, trait := range c.Traits {
			index.blessings[trait] = append(index.blessings[trait], c)
		}
	}
	index.traits = slices.Concat(slices.Sorted(maps.Keys(index.items)), slices.Sorted(maps.Keys(index.blessings)))
	b.byTrait = index
	return index
}

// distinct joins lists, and keeps the first of each entry.
func distinct[T comparable](lists ...[]T) []T {
	seen := map[T]bool{}
	return slices.DeleteFunc(slices.Concat(lists...), func(entry T) bool {
		repeated := seen[entry]
		seen[entry] = true
		return repeated
	})
}

// checkEventCycles refuses a `one_of` that leads back to itself, which would
// never come to a scene.
func (b *builder) checkEventCycles() {
	open, done := map[string]bool{}, map[string]bool{}
	var path []string
	var visit func(event *tree.Node)
	visit = func(event *tree.Node) {
		path, open[event.Key] = append(path, event.Key), true
		for _, id := range event.Get("one_of").Items() {
			switch next := b.Root.Get("event").Get(id.Text); {
			case next == nil || done[id.Text] || b.report.Full():
			case open[id.Text]:
				loop := slices.Concat(path[slices.Index(path, id.Text):], []string{id.Text})
				b.report.Errorf(id.At, "one_of leads back to %s, in a cycle: %s", id.Describe(), cyclePath(loop))
			default:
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
