package describe

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// PerkOffer is what a player needs in order to choose a perk, at three lengths.
type PerkOffer struct {
	Gist     text.Line
	Rules    []text.Line
	Glossary []text.Line // what the statuses that the rules name do
}

// PerkOffer words a perk that is on offer. If its changes to the hero's stats are shown
// beside it, modifiers that would only repeat them are left out.
func (w *Describer) PerkOffer(id string, changesShown bool) PerkOffer {
	if w.cat.Perks.Get(id) == nil {
		return PerkOffer{}
	}
	v, perk := w.voice(you), *w.cat.Perks.Get(id)
	if changesShown && !slices.ContainsFunc(perk.Modifiers, saysMoreThanItsChange) {
		perk.Modifiers = nil
	}
	var rules, glossary phrase.Page
	for _, item := range perk.Teaches {
		rules.Add(phrase.Join(" ", phrase.Say("Learn {}.", phrase.Thing(item.Name)), w.costAndReach(item), phrase.Join(" ", v.effectLines(item)...)))
	}
	rules.Add(v.rules(&perk.Def, perk.Modifiers, &perk.Triggered, onCreature)...)
	w.addPerkGlossary(&glossary, &perk)
	return PerkOffer{phrase.Sentence(v.perkGist(&perk)), rules.Lines, glossary.Lines}
}

// saysMoreThanItsChange is false for a modifier that always adds the same number to one of its owner's stats.
func saysMoreThanItsChange(m content.Modifier) bool {
	return m.Stat == nil || m.Op != content.Flat || m.When != nil || m.Target != content.NoSlot || len(m.Amount.Refs()) > 0
}

func (w *Describer) perkPage(perk *content.Perk) phrase.Page {
	v := w.voice(you)
	p := newPage(&perk.Def)
	p.Add(v.rules(&perk.Def, perk.Modifiers, &perk.Triggered, onCreature)...)
	p.Add(phrase.Labelled("Path", phrase.Plain(perk.Path)))
	if perk.Only != nil {
		p.Add(phrase.Plain("Offered only " + v.only(perk.Only) + "."))
	}
	if perk.Repeats {
		p.Add(phrase.Plain("It can be taken again."))
	}
	for _, item := range perk.Teaches {
		p.Part("Teaches "+item.Name, append([]text.Line{w.costAndReach(item)}, v.effectLines(item)...)...)
	}
	w.addPerkGlossary(&p, perk)
	return p
}

func (w *Describer) addPerkGlossary(p *phrase.Page, perk *content.Perk) {
	w.addGlossary(p, append(effectsOf(perk.Teaches...), perk.Triggered[:]...)...)
	p.Add(w.combinations(append(phrase.Each(perk.Teaches, itemTactic), perkTactic(perk))...)...)
}

func (v voice) perkGist(perk *content.Perk) text.Line {
	taught := phrase.Each(perk.Teaches, func(item *content.Item) text.Line {
		return phrase.Say("learn {} ({})", phrase.Thing(item.Name), v.itemGist(item))
	})
	return ownGistOr(&perk.Def, phrase.Join("; ", append(taught, v.gist(perk.Modifiers, &perk.Triggered, onCreature))...))
}

// PathChoice says what taking a perk does to a hero's paths, or is nil if it changes nothing.
func (w *Describer) PathChoice(u *play.Unit, perkID string) text.Line {
	perk, class := w.cat.Perks.Get(perkID), w.cat.Classes.Get(u.Kind)
	if perk == nil || class == nil || perk.Path == "" || u.Path != "" {
		return nil
	}
	var others []string
	closed := 0
	for _, other := range class.Perks {
		if other.Path != "" && other.Path != perk.Path {
			closed++
			if !slices.Contains(others, other.Path) {
				others = append(others, other.Path)
			}
		}
	}
	if closed == 0 {
		return nil
	}
	return text.Of(text.Warning, "Shuts out the "+english.Series("and", phrase.Each(others, english.Bare))+
		english.Pick(len(others) > 1, " paths", " path")+" ("+plural.Count(closed, "perk")+") for good.")
}
