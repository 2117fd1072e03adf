package content

import (
	"strings"

	"gildfall/content/internal/layer"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// checkLikelyMistakes warns of what loads, but is probably not what was meant.
// A new check belongs here, as a warning: what loaded once must always load.
func (b *builder) checkLikelyMistakes() {
	c := b.cat
	b.checkSize()
	b.checkUnread()
	b.checkTraits()
	b.checkTags()
	b.checkAmmunition()
	checkEach(b, "item", c.Items, b.checkItem)
	checkEach(b, "status", c.Statuses, b.checkCondition)
	checkEach(b, "blessing", c.Blessings, b.checkCondition)
	checkEach(b, "tile", c.Tiles, b.checkTile)
	checkEach(b, "furniture", c.Furniture, func(p *Furniture, f fields) { b.checkLists(&p.Triggered, f) })
	checkEach(b, "perk", c.Perks, func(p *Perk, f fields) { b.checkUnitLists(&p.Triggered, f) })
	checkEach(b, "class", c.Classes, b.checkClass)
	checkEach(b, "monster", c.Monsters, b.checkMonster)
	checkEach(b, "effect", c.Effects, b.checkParams)
	checkEach(b, "affix", c.Affixes, b.checkAffix)
	checkEach(b, "event", c.Events, b.checkEvent)
	if !b.report.Failed() { // else a fault may hide what uses a definition
		b.checkDungeon()
		checkEach(b, "resource", b.resourceTables, b.checkResource)
		checkEach(b, "var", c.Vars, b.checkVar)
	}
}

// checkEach checks the definitions of a kind, apart from those that are known to
// be at fault already.
func checkEach[T any](b *builder, kind string, table Table[T], check func(*T, fields)) {
	for _, n := range b.Root.Get(kind).Fields() {
		if name := n.Get("name"); name.Is(tree.String) && strings.TrimSpace(name.Text) == "" {
			b.warnInPack(name.At, "the name is blank, so the player will see none: leave the key out to use the id")
		}
		if n.Valid() && !b.Strays[layer.Name{Kind: kind, ID: n.Key}] {
			check(table.Get(n.Key), fields{n, spec.Kind(kind)})
		}
	}
}
