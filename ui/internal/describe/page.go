package describe

import (
	"strings"

	"gildfall/content"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// ownOr is a definition's own rules text if it has one, and otherwise the generated lines.
func ownOr(d *content.Def, generated ...text.Line) []text.Line {
	if d.Text != "" {
		return []text.Line{phrase.Sentence(phrase.Plain(english.OneLine(d.Text)))}
	}
	return generated
}

// ownGistOr is ownOr for a gist, which has no full stop.
func ownGistOr(d *content.Def, generated text.Line) text.Line {
	if d.Text != "" {
		return phrase.Plain(unstopped(d.Text))
	}
	return generated
}

func newPage(d *content.Def) phrase.Page {
	p := phrase.Page{Title: english.Capital(d.Name)}
	p.Add(phrase.Faint(english.OneLine(d.Flavor)))
	return p
}

// pageOf is page's result for a definition that may not exist.
func pageOf[T any](def *T, id string, page func(*T) phrase.Page) phrase.Page {
	if def == nil {
		return phrase.Page{Title: english.Capital(id)}
	}
	return page(def)
}

// unstopped is a pack's sentence on one line and without its full stop, to go inside another.
func unstopped(s string) string { return strings.TrimSuffix(english.OneLine(s), ".") }

// row words "Name: gist."
func row(name string, gist text.Line) text.Line {
	return phrase.Sentence(phrase.Join(": ", phrase.Thing(name), gist))
}

func addStory(p *phrase.Page, story string) {
	for paragraph := range strings.SplitSeq(story, "\n\n") {
		p.Part("", phrase.Plain(english.OneLine(paragraph)))
	}
}

func floors(first, last int) string {
	return english.Pick(first == last, "Floor ", "Floors ") + english.Between(first, last)
}

// floorsOf words a definition's depths, as far as the dungeon goes.
func (w *Describer) floorsOf(depth world.Span) string {
	return floors(depth.Min, min(depth.Max, w.cat.Floors()))
}
