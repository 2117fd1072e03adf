package words

import (
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/ui/internal/text"
)

func newPage(d *content.Def) Page {
	p := Page{Title: Capital(d.Name)}
	p.add(faint(oneLine(d.Flavor)))
	return p
}

// describe is page's result for a definition that may not exist.
func describe[T any](def *T, id string, page func(*T) Page) Page {
	if def == nil {
		return Page{Title: Capital(id)}
	}
	return page(def)
}

// Describe describes a definition from its data. The kind is that of a play.Ref,
// or "damage". What the catalog lacks gets a title and nothing more.
func (w *Words) Describe(kind, id string) Page {
	switch c := w.cat; kind {
	case "item":
		return describe(c.Items.Get(id), id, w.glossedItemPage)
	case "status":
		return describe(c.Statuses.Get(id), id, func(s *content.Condition) Page { return w.conditionPage(s, false) })
	case "blessing":
		return describe(c.Blessings.Get(id), id, func(b *content.Condition) Page { return w.conditionPage(b, true) })
	case "perk":
		return describe(c.Perks.Get(id), id, w.perkPage)
	case "class":
		return describe(c.Classes.Get(id), id, w.classPage)
	case "monster":
		return describe(c.Monsters.Get(id), id, w.monsterPage)
	case "tile":
		return describe(c.Tiles.Get(id), id, w.tilePage)
	case "furniture":
		return describe(c.Furniture.Get(id), id, w.furniturePage)
	case "region":
		return describe(c.Regions.Get(id), id, w.regionPage)
	case "stat":
		return describe(c.Stats.Get(id), w.StatName(id), w.statPage)
	case "damage":
		return describe(c.Damage.Get(id), w.DamageName(id), w.damagePage)
	}
	return Page{Title: Capital(id)}
}

// Gist is the heart of a description, in a phrase for a row of a list.
func (w *Words) Gist(kind, id string) text.Line {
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
		return plain(c.Classes.Get(id).Role)
	case kind == "monster" && c.Monsters.Get(id) != nil:
		return plain(c.Monsters.Get(id).Role)
	case kind == "tile" && c.Tiles.Get(id) != nil:
		return v.gist(c.Tiles.Get(id).Modifiers, &c.Tiles.Get(id).Effects, onTile)
	case kind == "furniture" && c.Furniture.Get(id) != nil:
		return join("; ", plain(trade(c.Furniture.Get(id))), v.gist(nil, &c.Furniture.Get(id).Effects, onFurniture))
	}
	if lines := w.Describe(kind, id).Lines; len(lines) > 0 {
		return lines[0]
	}
	return nil
}

func (v voice) conditionGist(c *content.Condition) text.Line {
	return v.gist(worthSaying(c), &c.Effects, onCondition)
}

// worthSaying is a condition's modifiers, less one that only says that the
// soaked count as soaked.
func worthSaying(c *content.Condition) []content.Modifier {
	return slices.DeleteFunc(slices.Clone(c.Modifiers), func(m content.Modifier) bool {
		return m.Op == content.Append && m.When == nil && slices.Equal(m.Value.List, []string{c.Name})
	})
}

func (v voice) gist(modifiers []content.Modifier, triggers *content.Triggers, h holder) text.Line {
	parts := []text.Line{join(", ", v.modifiers(modifiers)...)}
	for t, effects := range triggers {
		trigger := content.Trigger(t)
		switch line := v.on(trigger).effects(effects); {
		case len(line) == 0:
		case trigger == content.OnUse && h == onUsable:
			parts = append(parts, line)
		case trigger == content.OnUnequip && h == onGear && isStuck(effects):
			parts = append(parts, toned(text.Bad, "hard to take off"))
		default:
			parts = append(parts, say("{}, {}", plain(v.moment(trigger, h)), line))
		}
	}
	return join("; ", parts...)
}

// gloss ends a page with what the statuses and blessings that its effects bring
// will do, to save looking each one up.
func (w *Words) gloss(p *Page, lists ...[]content.Effect) {
	p.part("", each(conditionsIn(nil, slices.Concat(lists...)), func(c *content.Condition) text.Line {
		return row(c.Name, w.voice(bearer).conditionGist(c))
	})...)
}

// effectsOf lists every list of effects that items hold.
func effectsOf(items ...*content.Item) [][]content.Effect {
	var lists [][]content.Effect
	for _, item := range items {
		lists = append(lists, item.Effects[:]...)
		for _, impact := range item.Impacts {
			lists = append(lists, impact.Effects)
		}
	}
	return lists
}

func conditionsIn(found []*content.Condition, effects []content.Effect) []*content.Condition {
	for i := range effects {
		e := &effects[i]
		if (e.Verb == content.AddStatus || e.Verb == content.Bless) && !slices.Contains(found, e.Condition) {
			found = append(found, e.Condition)
		}
		found = conditionsIn(found, e.Body)
	}
	return found
}

func (w *Words) statPage(s *content.Stat) Page {
	p := newPage(&s.Def)
	p.Title = Capital(w.StatName(s.ID))
	if kind, ok := strings.CutPrefix(s.ID, "res."); ok {
		p.add(plain("The percentage taken off " + w.DamageName(kind) + " damage. At 100 it is immunity, and under 0 a weakness."))
	} else if kind, ok := strings.CutPrefix(s.ID, "dmg."); ok {
		p.add(plain("Added to the " + w.DamageName(kind) + " damage of your blows."))
	}
	if s.Formula != nil {
		p.add(labelled("Base", plain(w.exactly(s.Formula.String()))))
	} else if s.Default != 0 {
		p.add(labelled("Default", figure(s.Default)))
	}
	if s.Min > -formula.Limit {
		p.add(plain("It is never under " + itoa(s.Min) + "."))
	}
	if s.Max < formula.Limit {
		p.add(plain("It is never over " + itoa(s.Max) + "."))
	}
	if s.Locked {
		p.add(plain("No modifier can change it."))
	}
	var feeds []string
	for _, other := range w.cat.Stats.All() {
		if other.Formula != nil && slices.Contains(other.Formula.Refs(), formula.Ref{Kind: formula.Stat, Index: s.Index}) {
			feeds = append(feeds, w.StatName(other.ID))
		}
	}
	p.add(labelled("Feeds", plain(series("and", feeds))))
	return p
}

func (w *Words) damagePage(d *content.DamageType) Page {
	p := newPage(&d.Def)
	p.add(plain(pick(d.Resource == content.Stress, "It raises ", "It takes ") + w.StatName(d.Resource.String()) + "."))
	if d.Attack != nil {
		p.add(plain("A blow adds the attacker's " + w.StatName(d.Attack.ID) + "."))
	}
	var stops []string
	for _, s := range []*content.Stat{d.Defense, d.Resistance} {
		if s != nil {
			stops = append(stops, w.StatName(s.ID))
		}
	}
	p.add(plain(pick(len(stops) > 0, "It is lessened by "+series("and", stops)+".", "No defence or resistance lessens it.")))
	if d.Physical {
		p.add(plain("It is physical, so a blow of it can stun and exhaust."))
	}
	return p
}
