// Package describe generates descriptions from content's data: pages, the short
// gists for rows of lists, and the manual.
package describe

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// Describer describes one catalog's content. It is immutable, and cheap to make.
type Describer struct {
	cat *content.Catalog
	// level and depth are worked into formulas, unless 0.
	level, depth int
	// exploring is set while the party moves as one.
	exploring bool
	// classes are the ids of the party's, if it is known.
	classes []string
	// heroes are those standing in the party, if it is known.
	heroes []play.Unit
	// sheet is that of the one hero whom "you" means, or nil. Its stats are worked into formulas.
	sheet []play.Stat
}

// New returns the describer for a catalog, which may be nil.
func New(cat *content.Catalog) *Describer {
	if cat == nil {
		cat = &content.Catalog{Features: content.Features{DayNight: true, Camp: true, Stress: true, Transmuting: true}}
	}
	return &Describer{cat: cat}
}

// At returns a describer that gives figures for the party's level and depth,
// where it would otherwise give formulas.
func (w *Describer) At(v *play.View) *Describer {
	standing := slices.DeleteFunc(slices.Clone(v.Heroes), func(u play.Unit) bool { return !u.Standing() })
	classes := phrase.Each(v.Heroes, func(u play.Unit) string { return u.Kind })
	return &Describer{cat: w.cat, level: v.Level, depth: v.Depth, exploring: v.Battle == nil, classes: classes, heroes: standing}
}

// For returns a describer that also gives figures for one hero's stats as they are now.
func (w *Describer) For(u *play.Unit, sheet []play.Stat) *Describer {
	one := *w
	one.heroes, one.sheet = []play.Unit{*u}, sheet
	return &one
}

// atLevel is the describer for someone outside the party, whose level is 0 if it is not known.
func (w *Describer) atLevel(level int) *Describer {
	return &Describer{cat: w.cat, level: level, depth: w.depth}
}

// Describe describes a definition from its data. The kind is that of a play.Ref,
// or "damage". What the catalog lacks gets a title and nothing more.
func (w *Describer) Describe(kind, id string) phrase.Page {
	switch c := w.cat; kind {
	case "item":
		return pageOf(c.Items.Get(id), id, w.itemPageWithGlossary)
	case "status":
		return pageOf(c.Statuses.Get(id), id, func(s *content.Condition) phrase.Page { return w.conditionPage(s, false) })
	case "blessing":
		return pageOf(c.Blessings.Get(id), id, func(b *content.Condition) phrase.Page { return w.conditionPage(b, true) })
	case "perk":
		return pageOf(c.Perks.Get(id), id, w.perkPage)
	case "class":
		return pageOf(c.Classes.Get(id), id, w.classPage)
	case "monster":
		return pageOf(c.Monsters.Get(id), id, w.monsterPage)
	case "tile":
		return pageOf(c.Tiles.Get(id), id, w.tilePage)
	case "furniture":
		return pageOf(c.Furniture.Get(id), id, w.furniturePage)
	case "region":
		return pageOf(c.Regions.Get(id), id, w.regionPage)
	case "stat":
		return pageOf(c.Stats.Get(id), naming.Stat(w.cat, id), w.statPage)
	case "event":
		return pageOf(c.Events.Get(id), id, w.eventPage)
	case "ending":
		return pageOf(c.Endings.Get(id), id, endingPage)
	case "way":
		return pageOf(c.Ways.Get(id), id, w.wayPage)
	case "campaign":
		return pageOf(c.Campaigns.Get(id), id, w.campaignPage)
	case "difficulty":
		return pageOf(c.Difficulties.Get(id), id, w.difficultyPage)
	case "feat":
		return pageOf(c.Feats.Get(id), id, featPage)
	case "affix":
		return pageOf(c.Affixes.Get(id), id, w.affixPage)
	case "resource":
		return pageOf(c.FindResource(id), id, w.resourcePage)
	case "var":
		return pageOf(c.Vars.Get(id), id, w.varPage)
	case "damage":
		return pageOf(c.Damage.Get(id), naming.Damage(w.cat, id), w.damagePage)
	}
	return phrase.Page{Title: english.Capital(id)}
}

// rules words what a definition's modifiers and effects do, unless it has its own text for that.
func (v voice) rules(d *content.Def, modifiers []content.Modifier, triggers *content.TriggerLists, h holder) []text.Line {
	changes := phrase.Sentence(phrase.Join(", ", v.modifiers(modifiers)...))
	return ownOr(d, append([]text.Line{changes}, v.triggers(triggers, h)...)...)
}
