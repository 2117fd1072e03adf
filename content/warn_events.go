package content

import (
	"regexp"
	"slices"
	"sync"

	"gildfall/content/internal/tree"
)

func (b *builder) checkEvent(e *Event, f fields) {
	if e.OneOf == nil && e.Text == "" && !b.report.Failed() {
		b.warnInPack(f.node.KeyAt(), "the event %q has no text, so the player will see only its choices", e.ID)
	}
	free := func(c Choice) bool {
		price, fixed := c.Price.Formula.Const()
		return c.When == nil && fixed && price.Sign() == 0 && c.Cost == Cost{} && c.Charges == nil
	}
	if len(e.Choices) > 0 && !b.report.Failed() && !slices.ContainsFunc(e.Choices, free) {
		b.warnInPack(f.at("choices"), "every choice has a condition or a price: add one that is always open, such as walking on")
	}
	if len(e.Choices) > 0 && !b.report.Failed() && !e.canEnd(map[*Event]bool{}) {
		b.warnInPack(f.node.KeyAt(), "the event %q never ends: every choice leads on to a next scene, for ever", e.ID)
	}
	b.checkPlaceholders(f.node)
}

// canEnd reports whether some line of answers leads out of the event. It
// assumes so of a story that is too long to search.
func (e *Event) canEnd(seen map[*Event]bool) bool {
	const longest = 100
	if e == nil || len(e.Choices) == 0 || e.Once || e.When != nil || len(seen) == longest {
		return true
	}
	if seen[e] {
		return false
	}
	seen[e] = true
	return slices.ContainsFunc(e.Choices, func(c Choice) bool {
		return c.Success.Next.canEnd(seen) || c.Check != nil && c.Failure.Next.canEnd(seen)
	})
}

var placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{\w+\}`) })

// checkPlaceholders warns of a word in braces that will not be filled in.
func (b *builder) checkPlaceholders(n *tree.Node) {
	for _, found := range placeholder().FindAllStringIndex(n.Text, -1) {
		if word := n.Text[found[0]:found[1]]; word != "{hero}" {
			b.warnInPack(n.Within(found[0]), "%s will be shown as it stands: only {hero} is filled in", word)
		}
	}
	for _, kid := range n.Kids {
		b.checkPlaceholders(kid)
	}
}
