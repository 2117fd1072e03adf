package describe

import (
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// rewardsAndPrices is a topic for the numbers that content tunes, which the written rules
// therefore leave out.
func (w *Describer) rewardsAndPrices() []phrase.Page {
	r := &w.cat.Rules
	if len(r.StressBands)+len(r.Levels) == 0 {
		return nil
	}
	v := w.voice(eachHero)
	priced := v
	priced.amount = "wear"
	labelled := func(label string, line text.Line) text.Line {
		if !naming.Applies(w.cat, label) {
			return nil
		}
		return phrase.Labelled(naming.Reword(w.cat, label), line)
	}
	money := func(label string, a content.Amount) text.Line {
		return labelled(label, priced.pay(a, content.Amount{}))
	}
	p := phrase.Page{Section: rulesSection, Title: "Rewards and prices"}
	p.Part("Recovery",
		labelled("On making camp", v.effects(r.OnCamp)), phrase.Labelled("After a victory", v.effects(r.OnVictory)),
		phrase.Labelled("On a new floor", v.effects(r.OnDescend)), phrase.Labelled("On a new level", v.effects(r.OnLevel)),
		phrase.Labelled("When a hero dies for good", v.effects(r.OnLoss)),
		phrase.Labelled("After a battle that is not won", w.voice(party{"each foe", "its", false}).effects(r.OnRegroup)),
		phrase.Labelled("A fallen hero gets up with", phrase.Plain(v.quantity(r.RiseHP, 0).of("health"))),
		phrase.Labelled("Ambush", w.voice(party{"each sleeping foe", "its", false}).effects(r.OnAmbush)))
	p.Part(english.Capital(naming.Money(w.cat)),
		money("Transmuting a tile", r.TileGold), money("Transmuting furniture", r.FurnitureGold), money("Transmuting a foe", r.FoeGold),
		money("Repairs", r.RepairPrice), money("Lifting a curse", r.CursePrice), money("A recruit", r.RecruitPrice))
	bands := phrase.Each(naming.StressBands(w.cat), func(b content.Band) string { return b.Name + " from " + strconv.Itoa(b.From) })
	if w.cat.Features.Stress {
		p.Part(naming.Reword(w.cat, "Stress"), phrase.Sentence(phrase.Plain(strings.Join(bands, ", "))))
	}
	p.Part("Experience for each level after the first", phrase.Plain(strings.Join(phrase.Each(r.Levels, strconv.Itoa), ", ")))
	if w.cat.Features.DayNight {
		p.Part("The clock", phrase.Plain("Day lasts "+plural.Count(r.DayLength, "turn")+", and you see "+plural.Count(r.Sight, "cell")+". Night lasts "+
			strconv.Itoa(r.NightLength)+", and you see "+strconv.Itoa(r.NightSight)+"."+english.Pick(w.cat.Features.Camp, " Camp moves the clock by "+strconv.Itoa(r.CampTurns)+".", "")))
	}
	p.Part("Injuries", phrase.Each(r.Injuries, func(c *content.Condition) text.Line { return row(c.Name, w.Gist("blessing", c.ID)) })...)
	return []phrase.Page{p}
}
