// Package describe generates descriptions from content's data: pages, the short
// gists for rows of lists, and the manual.
package describe

import (
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// Describer describes one catalog's content. It never changes, and costs nothing
// to make.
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

// Gist is the heart of a description, in a phrase for a row of a list.
func (w *Describer) Gist(kind, id string) text.Line {
	v, c := w.voice(you), w.cat
	switch {
	case kind == "item" && c.Items.Get(id) != nil:
		return v.itemGist(c.Items.Get(id))
	case kind == "status" && c.Statuses.Get(id) != nil:
		return v.conditionGist(c.Statuses.Get(id))
	case kind == "blessing" && c.Blessings.Get(id) != nil:
		return v.conditionGist(c.Blessings.Get(id))
	case kind == "perk" && c.Perks.Get(id) != nil:
		return v.perkGist(c.Perks.Get(id))
	case kind == "class" && c.Classes.Get(id) != nil:
		return phrase.Plain(c.Classes.Get(id).Role)
	case kind == "monster" && c.Monsters.Get(id) != nil:
		return phrase.Plain(c.Monsters.Get(id).Role)
	case kind == "tile" && c.Tiles.Get(id) != nil:
		t := c.Tiles.Get(id)
		return ownGistOr(&t.Def, w.partyVoice().gist(t.Modifiers, &t.Triggered, onTile))
	case kind == "feat" && c.Feats.Get(id) != nil:
		return phrase.Plain(english.OneLine(c.Feats.Get(id).Text))
	case kind == "affix" && c.Affixes.Get(id) != nil:
		return w.affixGist(c.Affixes.Get(id))
	case kind == "furniture" && c.Furniture.Get(id) != nil:
		f := c.Furniture.Get(id)
		return ownGistOr(&f.Def, phrase.Join("; ", phrase.Plain(services(f)), w.partyVoice().gist(nil, &f.Triggered, onFurniture)))
	}
	if lines := w.Describe(kind, id).Lines; len(lines) > 0 {
		return lines[0]
	}
	return nil
}

func (v voice) gist(modifiers []content.Modifier, triggers *content.TriggerLists, h holder) text.Line {
	parts := []text.Line{phrase.Join(", ", v.modifiers(modifiers)...)}
	for t, effects := range triggers {
		trigger := content.Trigger(t)
		switch line := v.on(trigger, h).fired(effects); {
		case len(line) == 0:
		case trigger == content.OnUse && h == onUsable:
			parts = append(parts, line)
		case trigger == content.OnUnequip && h == onGear && isStuck(effects):
			parts = append(parts, phrase.Toned(text.Bad, "hard to take off"))
		default:
			parts = append(parts, phrase.Say("{}, {}", phrase.Plain(v.moment(trigger, h)), line))
		}
	}
	return phrase.Join("; ", parts...)
}

// rules words what a definition's modifiers and effects do, unless it has its own text for that.
func (v voice) rules(d *content.Def, modifiers []content.Modifier, triggers *content.TriggerLists, h holder) []text.Line {
	changes := phrase.Sentence(phrase.Join(", ", v.modifiers(modifiers)...))
	return ownOr(d, append([]text.Line{changes}, v.triggers(triggers, h)...)...)
}

// unstopped is a pack's sentence on one line and without its full stop, to go inside another.
func unstopped(s string) string { return strings.TrimSuffix(english.OneLine(s), ".") }
