package describe

import (
	"strconv"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// Sign words the sign of some stairs: first where they lead, and then what is promised there.
func (w *Describer) Sign(v *play.View, sign play.Sign) []text.Line {
	title, way := phrase.Strong("Stairs down"), w.cat.Ways.Get(sign.Way)
	if way != nil {
		title = phrase.Strong(english.Capital(way.Name))
	}
	title = title.Add(text.Plain, ", to floor "+strconv.Itoa(sign.Depth))
	if region := w.cat.Regions.Get(sign.Region); region != nil && sign.Region != v.Region {
		title = title.Add(text.Plain, ", ").Join(text.Line{{Text: region.Name, Color: region.Color}})
	}
	if way == nil {
		return []text.Line{title}
	}
	return append([]text.Line{title}, promises(way)...)
}

func promises(way *content.Way) []text.Line {
	services := phrase.Plain("none")
	if len(way.Services) > 0 {
		services = phrase.List(phrase.Each(way.Services, phrase.Thing)...)
	}
	return phrase.NonEmpty(
		phrase.Labelled("Services", services),
		phrase.Labelled("Danger", phrase.Toned(text.Warning, way.Danger)),
		phrase.Labelled("Prize", phrase.Toned(text.Gold, way.Prize)),
	)
}

func (w *Describer) wayPage(way *content.Way) phrase.Page {
	p := newPage(&way.Def)
	p.Add(promises(way)...)
	p.Add(ownOr(&way.Def)...)
	if way.Depth.Max > 0 {
		p.Add(phrase.Plain(w.floorsOf(way.Depth) + "."))
	}
	if way.Battles != 0 {
		p.Add(phrase.Labelled("Battles", phrase.Plain(english.Signed(way.Battles))))
	}
	if way.Elites != 0 {
		p.Add(phrase.Labelled("Chance of a foe with an affix", phrase.Plain(english.Signed(way.Elites)+"%")))
	}
	if way.Loot != 0 {
		p.Add(phrase.Labelled("Things lying about", phrase.Plain(english.Signed(way.Loot))))
	}
	p.Part("Guarded prizes", phrase.Each(way.Prizes, func(f *content.Furniture) text.Line { return row(f.Name, w.Gist("furniture", f.ID)) })...)
	return p
}
