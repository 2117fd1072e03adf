package describe

import (
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/docs"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
)

// Manual is every topic of the rules, and then a page for each piece of content.
func (w *Describer) Manual() []phrase.Page {
	w = New(w.cat)
	c := w.cat
	return slices.Concat(
		topics(docs.Rules),
		w.rewardsAndPrices(),
		chapter("Classes", c.Classes.All(), w.classPage),
		chapter("Perks", c.Perks.All(), w.perkPage),
		chapter("Monsters", c.Monsters.All(), w.bestiaryPage),
		chapter("Items", slices.DeleteFunc(slices.Clone(c.Items.All()), isNatural), w.cataloguePage),
		chapter("Abilities", slices.DeleteFunc(slices.Clone(c.Items.All()), not(isNatural)), w.itemPageWithGlossary),
		chapter("Statuses", c.Statuses.All(), func(s *content.Condition) phrase.Page { return w.conditionPage(s, false) }),
		chapter("Blessings and curses", c.Blessings.All(), func(b *content.Condition) phrase.Page { return w.conditionPage(b, true) }),
		chapter("Terrain", c.Tiles.All(), w.tilePage),
		chapter("Furniture", c.Furniture.All(), w.furniturePage),
		chapter("Regions", c.Regions.All(), w.regionPage),
		chapter("Stats", slices.DeleteFunc(slices.Clone(c.Stats.All()), isOfDamageType), w.statPage),
		chapter("Damage types", c.Damage.All(), w.damagePage),
	)
}

func isNatural(item *content.Item) bool { return item.Natural }

func isOfDamageType(s *content.Stat) bool { return english.StartsWith(s.ID, "res.", "dmg.") }

func chapter[T any](section string, defs []*T, page func(*T) phrase.Page) []phrase.Page {
	pages := phrase.Each(defs, page)
	for i := range pages {
		pages[i].Section = section
	}
	slices.SortStableFunc(pages, func(a, b phrase.Page) int { return strings.Compare(a.Title, b.Title) })
	return pages
}

// cataloguePage is an item's page, with where it is found.
func (w *Describer) cataloguePage(item *content.Item) phrase.Page {
	p := w.itemPageWithGlossary(item)
	if item.Depth.Max > 0 {
		where := floors(item.Depth.Min, min(item.Depth.Max, w.cat.Floors()))
		p.Part("Found", phrase.Say("{}. Its price is {}.", phrase.Plain(where), phrase.Gold(item.Price)))
	}
	return p
}

// bestiaryPage is a monster's page, with where it is met.
func (w *Describer) bestiaryPage(m *content.Monster) phrase.Page {
	p := w.monsterPage(m)
	var depths []int
	for _, e := range w.cat.Encounters.All() {
		if e.Depth.Max > 0 && slices.Contains(e.Monsters, m) {
			depths = append(depths, e.Depth.Min, min(e.Depth.Max, w.cat.Floors()))
		}
	}
	for _, r := range w.cat.Regions.All() {
		if r.Boss != nil && slices.Contains(r.Boss.Monsters, m) {
			depths = append(depths, r.Depth.Max)
		}
	}
	if len(depths) > 0 {
		p.Part("Met", phrase.Plain(floors(slices.Min(depths), slices.Max(depths))+". Worth "+strconv.Itoa(m.XP)+" experience."))
	}
	return p
}
