package describe

import (
	"slices"
	"strconv"

	"gildfall/content"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// variantRules words what a campaign or a difficulty changes.
func (w *Describer) variantRules(variant *content.Variant) []text.Line {
	v := w.voice(eachHero)
	borne := func(conditions []*content.Condition) text.Line {
		return phrase.Join("; ", phrase.Each(conditions, w.voice(you).borneBy(bearer).conditionGist)...)
	}
	return ownOr(&variant.Def,
		phrase.Labelled("Every hero", borne(variant.Birthright)), phrase.Labelled("Every foe", borne(variant.FoeBlessings)),
		phrase.Labelled("At the start", v.effects(variant.OnStart)), phrase.Labelled("On a new floor", v.effects(variant.OnDescend)))
}

func (w *Describer) campaignPage(c *content.Campaign) phrase.Page {
	p := newPage(&c.Def)
	p.Add(w.variantRules(&c.Variant)...)
	if len(c.Floors) > 0 {
		p.Add(phrase.Labelled("Floors", phrase.Plain(english.Series("and", phrase.Each(w.cat.Depths(c), strconv.Itoa)))))
	}
	if c.LevelWithDepth {
		p.Add(phrase.Plain("The party's level keeps up with the depth."))
	}
	return p
}

// difficultyPage gives a difficulty's own rule, and then those of all that it includes.
func (w *Describer) difficultyPage(d *content.Difficulty) phrase.Page {
	p := newPage(&d.Def)
	p.Add(w.variantRules(&d.Variant)...)
	var included []text.Line
	for _, milder := range slices.Backward(d.Includes.Chain()) {
		if milder.ID != content.StandardVariant {
			included = append(included, row(english.Capital(milder.Name), phrase.Join(" ", w.variantRules(&milder.Variant)...)))
		}
	}
	p.Part("And the rules of", included...)
	return p
}
