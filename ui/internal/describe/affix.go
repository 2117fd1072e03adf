package describe

import (
	"strings"

	"gildfall/content"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// affixVoice speaks of a foe's affix as of the foe, and of any other as of gear.
func (w *Describer) affixVoice(a *content.Affix) (voice, holder) {
	if a.ForFoes() {
		return w.atLevel(0).voice(itself), onCreature
	}
	return w.voice(you), onGear
}

func (w *Describer) affixPage(a *content.Affix) phrase.Page {
	v, h := w.affixVoice(a)
	p := newPage(&a.Def)
	fits := english.Series("or", a.On)
	if a.Trait != "" {
		fits += ", if it is " + english.Trait(a.Trait)
	}
	p.Add(v.rules(&a.Def, a.Modifiers, &a.Triggered, h)...)
	p.Add(phrase.Labelled("Fits", phrase.Plain(fits)))
	if a.Depth.Max > 0 {
		p.Add(phrase.Plain(w.floorsOf(a.Depth) + "."))
	}
	if a.ForFoes() {
		w = w.atLevel(0)
	}
	w.addGlossary(&p, a.Triggered[:]...)
	return p
}

func (w *Describer) affixGist(a *content.Affix) text.Line {
	v, h := w.affixVoice(a)
	return ownGistOr(&a.Def, v.gist(a.Modifiers, &a.Triggered, h))
}

func (w *Describer) affixRows(affixes []*content.Affix) []text.Line {
	return phrase.Each(affixes, func(a *content.Affix) text.Line { return row(a.Name, w.affixGist(a)) })
}

// affixed words an affix to follow "becomes": "fine", or "one of ambush".
func affixed(a *content.Affix) text.Line {
	return phrase.Join(" ", phrase.Plain(english.Pick(strings.HasPrefix(a.Name, "of "), "one", "")), phrase.Thing(a.Name))
}
