package sim

import (
	"fmt"
	"slices"

	"gildfall/content"
)

// definitions is the ids of one kind of content.
type definitions struct {
	kind   string
	ids    []string
	usable bool
}

func definitionsOf[T any](kind string, table content.Table[T], id func(*T) string, usable bool) definitions {
	s := definitions{kind: kind, usable: usable}
	for _, def := range table.All() {
		s.ids = append(s.ids, id(def))
	}
	return s
}

// scenesOf leaves out the events that only choose another, which no party sees.
func scenesOf(cat *content.Catalog) definitions {
	s := definitionsOf("event", cat.Events, func(d *content.Event) string { return d.ID }, false)
	s.ids = slices.DeleteFunc(s.ids, func(id string) bool { return len(cat.Events.Get(id).OneOf) > 0 })
	return s
}

func allDefinitions(cat *content.Catalog) []definitions {
	condition := func(d *content.Condition) string { return d.ID }
	return []definitions{
		definitionsOf("class", cat.Classes, func(d *content.Class) string { return d.ID }, false),
		definitionsOf("perk", cat.Perks, func(d *content.Perk) string { return d.ID }, true),
		definitionsOf("monster", cat.Monsters, func(d *content.Monster) string { return d.ID }, false),
		definitionsOf("encounter", cat.Encounters, func(d *content.Encounter) string { return d.ID }, false),
		definitionsOf("item", cat.Items, func(d *content.Item) string { return d.ID }, true),
		definitionsOf("status", cat.Statuses, condition, false),
		definitionsOf("blessing", cat.Blessings, condition, false),
		definitionsOf("tile", cat.Tiles, func(d *content.Tile) string { return d.ID }, false),
		definitionsOf("furniture", cat.Furniture, func(d *content.Furniture) string { return d.ID }, true),
		scenesOf(cat),
		definitionsOf("affix", cat.Affixes, func(d *content.Affix) string { return d.ID }, true),
		definitionsOf("resource", cat.Resources, func(d *content.ResourceDef) string { return d.ID }, true),
		definitionsOf("var", cat.Vars, func(d *content.Var) string { return d.ID }, false),
		definitionsOf("vault", cat.Vaults, func(d *content.Vault) string { return d.ID }, false),
		definitionsOf("region", cat.Regions, func(d *content.Region) string { return d.ID }, false),
		definitionsOf("way", cat.Ways, func(d *content.Way) string { return d.ID }, false),
		definitionsOf("ending", cat.Endings, func(d *content.Ending) string { return d.ID }, false),
		definitionsOf("feat", cat.Feats, func(d *content.Feat) string { return d.ID }, false),
	}
}

// neglected lists the content that the batch did not exercise. In a comparison
// that is the second set's, which is the one being worked on.
func (r *Report) neglected(p *page) {
	last := len(r.tallies) - 1
	t := r.tallies[last]
	section := func(title string, neglects func(s definitions, name string) bool) {
		for _, s := range allDefinitions(t.cat) {
			ids := slices.DeleteFunc(s.ids, func(id string) bool { return !neglects(s, s.kind+"."+id) })
			if len(ids) == 0 {
				continue
			}
			if title != "" {
				p.heading(title + r.label(last))
				title = ""
			}
			p.list(fmt.Sprintf("%s (%d)", s.kind, len(ids)), ids)
		}
	}
	if !r.arena {
		section("Never met", func(_ definitions, name string) bool { return t.met[name] == 0 })
	}
	section("Met but never used", func(s definitions, name string) bool { return s.usable && t.met[name] > 0 && t.used[name] == 0 })
}
