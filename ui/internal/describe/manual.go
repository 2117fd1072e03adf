package describe

import (
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
)

// Manual is every topic of the rules, and then a page for each piece of content.
func (w *Describer) Manual() []phrase.Page {
	w = New(w.cat)
	c := w.cat
	return slices.Concat(
		w.rulesTopics(),
		w.rewardsAndPrices(),
		chapter("Classes", c.Classes.All(), w.classPage),
		chapter("Perks", c.Perks.All(), w.perkPage),
		chapter("Monsters", c.Monsters.All(), w.bestiaryPage),
		chapter("Items", except(c.Items, isNatural), w.cataloguePage),
		chapter("Abilities", except(c.Items, not(isNatural)), w.itemPageWithGlossary),
		chapter("Statuses", except(c.Statuses, isHidden), func(s *content.Condition) phrase.Page { return w.conditionPage(s, false) }),
		chapter("Blessings and curses", except(c.Blessings, isHidden), func(b *content.Condition) phrase.Page { return w.conditionPage(b, true) }),
		chapter("Affixes", c.Affixes.All(), w.affixPage),
		chapter("Events", w.openingEvents(), w.unspoiledEventPage),
		chapter("Resources", w.listedResources(), w.resourcePage),
		chapter("Variables", except(c.Vars, func(v *content.Var) bool { return v.Hidden }), w.varPage),
		chapter("Terrain", c.Tiles.All(), w.tilePage),
		chapter("Furniture", c.Furniture.All(), w.furniturePage),
		chapter("Regions", c.Regions.All(), w.regionPage),
		chapter("Ways", c.Ways.All(), w.wayPage),
		inOrder("Campaigns", c.CampaignsInOrder(), w.campaignPage),
		inOrder("Difficulties", c.DifficultiesInOrder(), w.difficultyPage),
		chapter("Feats", c.Feats.All(), featPage),
		chapter("Stats", except(c.Stats, isUnlisted), w.statPage),
		chapter("Damage types", except(c.Damage, func(d *content.DamageType) bool { return d.Resource == content.Stress && !c.Features.Stress }), w.damagePage),
	)
}

func isNatural(item *content.Item) bool { return item.Natural }

func isHidden(c *content.Condition) bool { return c.Hidden }

// isUnlisted reports whether a stat is hidden, or is told on a damage type's page.
func isUnlisted(s *content.Stat) bool { return s.Hidden || english.StartsWith(s.ID, "res.", "dmg.") }

// listedResources is those that content defines, and the built-in ones to which it adds rules.
func (w *Describer) listedResources() []*content.ResourceDef {
	all := slices.Clone(w.cat.Resources.All())
	for _, r := range content.Resources() {
		if def := w.cat.Resource(r); len(def.Thresholds) > 0 || def.Text != "" {
			all = append(all, def)
		}
	}
	return slices.DeleteFunc(all, func(r *content.ResourceDef) bool { return r.Hidden })
}

// inOrder is a chapter whose pages keep the order of their definitions.
func inOrder[T any](section string, defs []*T, page func(*T) phrase.Page) []phrase.Page {
	pages := phrase.Each(defs, page)
	for i := range pages {
		pages[i].Section = section
	}
	return pages
}

// chapter sorts its pages by title.
func chapter[T any](section string, defs []*T, page func(*T) phrase.Page) []phrase.Page {
	pages := inOrder(section, defs, page)
	slices.SortStableFunc(pages, func(a, b phrase.Page) int { return strings.Compare(a.Title, b.Title) })
	return pages
}

// cataloguePage is an item's page, with where it is found.
func (w *Describer) cataloguePage(item *content.Item) phrase.Page {
	p := w.itemPageWithGlossary(item)
	if item.Depth.Max > 0 {
		where := w.floorsOf(item.Depth)
		p.Part("Found", phrase.Say("{}. Its price is {}.", phrase.Plain(where), naming.Gold(w.cat, item.Price)))
	}
	return p
}

// bestiaryPage is a monster's page, with where it is met.
func (w *Describer) bestiaryPage(m *content.Monster) phrase.Page {
	p := w.monsterPage(m)
	if where := w.whereMet(m); where != "" {
		p.Part("Met", phrase.Plain(where+". Worth "+strconv.Itoa(m.XP)+" experience."))
	}
	return p
}
