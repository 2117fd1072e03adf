package describe

import (
	"slices"

	"gildfall/content"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

func (w *Describer) classPage(c *content.Class) phrase.Page {
	v := w.voice(you)
	p := newPage(&c.Def)
	p.Add(phrase.Labelled("Role", phrase.Plain(c.Role)))
	p.Add(phrase.Labelled("Needs", phrase.Plain(english.Pick(len(c.Minimums) > 0, w.statValues(c.Minimums), "nothing"))))
	bonuses := phrase.Labelled("Bonuses", phrase.Join(", ", v.modifiers(slices.DeleteFunc(slices.Clone(c.Modifiers), v.addsZeroNow))...))
	growth := phrase.Labelled("Grows with level", phrase.Plain(english.Series("and", v.statsThatGrow(c.Modifiers))))
	p.Add(ownOr(&c.Def, append([]text.Line{bonuses, growth}, v.triggers(&c.Triggered, onCreature)...)...)...)
	p.Part("Starts with", v.itemRows(slices.Concat(c.Equip, c.Carry))...)
	p.Part("Knows", v.itemRows(c.Know)...)
	var paths []string
	perks := map[string][]text.Line{}
	for _, perk := range c.Perks {
		if perks[perk.Path] == nil {
			paths = append(paths, perk.Path)
		}
		perks[perk.Path] = append(perks[perk.Path], row(perk.Name, v.perkGist(perk)))
	}
	for _, path := range paths {
		heading := "The " + english.Bare(path) + " path, which shuts out any other"
		p.Part(english.Pick(path == "", "May choose, on gaining a level", heading), perks[path]...)
	}
	return p
}
