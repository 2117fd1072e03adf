package content

import (
	"gildfall/content/internal/layer"
	"gildfall/content/internal/tree"
)

func (b *builder) damage(d *DamageType, f fields) {
	stat := func(key string) *Stat { return find(b, b.cat.Stats, "stat", f.get(key)) }
	d.Attack, d.Defense, d.Resistance = stat("attack"), stat("defense"), stat("resistance")
	if !f.has("resistance") {
		d.Resistance = b.cat.Stats.Get("res." + d.ID)
	}
	d.Bonus = b.cat.Stats.Get("dmg." + d.ID)
	d.Resource, d.Physical, d.Color = b.resource(f.get("resource")), f.flag("physical"), f.text("color")
	b.raised = b.raised.with(d.Resource)
	for _, s := range []*Stat{d.Attack, d.Defense, d.Resistance, d.Bonus} {
		b.read[s] = true
	}
}

type fallbackKey struct {
	id    string
	magic bool
}

// damageType finds the type that an impact or effect names, or makes one up.
func (b *builder) damageType(n *tree.Node, magic bool) *DamageType {
	if d := b.cat.Damage.Get(n.Text); d != nil {
		return d
	}
	if !b.report.MaybeUnread(n.Text) {
		at := n.At
		if removal, removed := b.Removed[layer.Name{Kind: "damage", ID: n.Text}]; removed && !at.InPack() {
			at = removal
		}
		b.report.Warnf(at, "the damage type %s is unregistered, so nothing resists it%s",
			n.Describe(), b.report.Suggest(n.Text, b.cat.Damage.ids))
	}
	key := fallbackKey{n.Text, magic}
	if b.unregistered[key] == nil {
		std := &b.cat.Std
		d := &DamageType{Def: Def{ID: n.Text, Index: -1, Name: n.Text}, Attack: std.Atk, Defense: std.Def}
		if magic {
			d.Attack, d.Defense = std.Matk, std.Mdef
		}
		b.unregistered[key] = d
	}
	return b.unregistered[key]
}
