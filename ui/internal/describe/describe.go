// Package describe generates descriptions from content's data: pages, the short
// gists for rows of lists, and the manual.
package describe

import (
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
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
	return &Describer{cat: w.cat, level: v.Level, depth: v.Depth, heroes: standing}
}

// For returns a describer that also gives figures for one hero's stats as they are now.
func (w *Describer) For(u *play.Unit, sheet []play.Stat) *Describer {
	return &Describer{cat: w.cat, level: w.level, depth: w.depth, heroes: []play.Unit{*u}, sheet: sheet}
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

func (v voice) conditionGist(c *content.Condition) text.Line {
	v.borne = c
	return ownGistOr(&c.Def, v.gist(shownModifiers(c), &c.Triggered, onCondition))
}

// shownModifiers is a condition's modifiers, less one that only says that the
// soaked count as soaked.
func shownModifiers(c *content.Condition) []content.Modifier {
	return slices.DeleteFunc(slices.Clone(c.Modifiers), func(m content.Modifier) bool {
		return m.Op == content.Append && m.When == nil && slices.Equal(m.Value.List, []string{c.Name})
	})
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

// addGlossary ends a page with what the statuses and blessings that its effects bring
// will do, to save looking each one up.
func (w *Describer) addGlossary(p *phrase.Page, lists ...[]content.Effect) {
	p.Part("", phrase.Each(conditionsIn(nil, slices.Concat(lists...)), func(c *content.Condition) text.Line {
		return row(c.Name, w.voice(you).borneBy(bearer).conditionGist(c))
	})...)
}

// effectsOf lists every list of effects that items hold.
func effectsOf(items ...*content.Item) [][]content.Effect {
	var lists [][]content.Effect
	for _, item := range items {
		lists = append(lists, item.Triggered[:]...)
		for _, impact := range item.Impacts {
			lists = append(lists, impact.Effects)
		}
	}
	return lists
}

func conditionsIn(found []*content.Condition, effects []content.Effect) []*content.Condition {
	for i := range effects {
		e := &effects[i]
		if e.Quiet || e.Condition != nil && e.Condition.Hidden {
			continue
		}
		if (e.Verb == content.AddStatus || e.Verb == content.Bless) && !slices.Contains(found, e.Condition) {
			found = append(found, e.Condition)
		}
		found = conditionsIn(found, e.Body)
	}
	return found
}

func (w *Describer) statPage(s *content.Stat) phrase.Page {
	p := newPage(&s.Def)
	p.Title = english.Capital(naming.Stat(w.cat, s.ID))
	if kind, ok := strings.CutPrefix(s.ID, "res."); ok {
		p.Add(phrase.Plain("The percentage taken off " + naming.Damage(w.cat, kind) + " damage. At 100 it is immunity, and under 0 a weakness."))
	} else if kind, ok := strings.CutPrefix(s.ID, "dmg."); ok {
		p.Add(phrase.Plain("Added to the " + naming.Damage(w.cat, kind) + " damage of your blows."))
	}
	switch {
	case s.Text != "":
		p.Add(ownOr(&s.Def)...)
	case s.Formula != nil:
		p.Add(phrase.Labelled("Base", phrase.Plain(w.voice(you).unfolded().arithmetic(s.Formula.Tree(), loose))))
	case s.Default != 0:
		p.Add(phrase.Labelled("Default", phrase.Figure(s.Default)))
	}
	if s.Min > -formula.Limit {
		p.Add(phrase.Plain("It is never under " + strconv.Itoa(s.Min) + "."))
	}
	if s.Max < formula.Limit {
		p.Add(phrase.Plain("It is never over " + strconv.Itoa(s.Max) + "."))
	}
	if s.Locked {
		p.Add(phrase.Plain("No modifier can change it."))
	}
	var feeds []string
	for _, other := range w.cat.Stats.All() {
		if !other.Hidden && other.Formula != nil && slices.Contains(other.Formula.Refs(), formula.Ref{Kind: formula.Stat, Index: s.Index}) {
			feeds = append(feeds, naming.Stat(w.cat, other.ID))
		}
	}
	p.Add(phrase.Labelled("Feeds", phrase.Plain(english.Series("and", feeds))))
	return p
}

func (w *Describer) damagePage(d *content.DamageType) phrase.Page {
	p := newPage(&d.Def)
	if d.Text != "" {
		p.Add(ownOr(&d.Def)...)
		return p
	}
	p.Add(phrase.Plain(english.Pick(d.Resource == content.Stress, "It raises ", "It takes ") + naming.Resource(w.cat, d.Resource) + "."))
	if d.Attack != nil {
		p.Add(phrase.Plain("A blow adds the attacker's " + naming.Stat(w.cat, d.Attack.ID) + "."))
	}
	var stops []string
	for _, s := range []*content.Stat{d.Defense, d.Resistance} {
		if s != nil {
			stops = append(stops, naming.Stat(w.cat, s.ID))
		}
	}
	p.Add(phrase.Plain(english.Pick(len(stops) > 0, "It is lessened by "+english.Series("and", stops)+".", "No defence or resistance lessens it.")))
	if d.Physical {
		p.Add(phrase.Plain("It is physical, so a blow of it can stun and exhaust."))
	}
	return p
}

// unstopped is a pack's sentence, made fit to stand inside another.
func unstopped(s string) string { return strings.TrimSuffix(english.OneLine(s), ".") }
