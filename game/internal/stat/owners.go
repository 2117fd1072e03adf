package stat

import (
	"cmp"
	"strings"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// ownedModifier is a modifier with its owner.
type ownedModifier struct {
	*content.Modifier
	owner play.Ref
	rank  int  // of the owner's kind
	since *int // the turn on which the owner took effect
	left  *int // its rounds left, or nil
	scale *int // percent by which intelligence scales it, or nil
	worn  bool // the owner is equipped on this actor
}

// The kinds of owner, in the order in which they change a text, list or table.
const (
	rankGear = iota
	rankStatus
	rankBlessing
	rankKind
	rankTag
	rankTile
)

func rankOf(kind string) int {
	switch kind {
	case "item":
		return rankGear
	case "status":
		return rankStatus
	case "blessing":
		return rankBlessing
	case "class", "monster", "affix":
		return rankKind
	case "tile":
		return rankTile
	}
	return rankTag
}

// TagRef names the owner of what is written under a tag.
func TagRef(t *state.Tag) play.Ref {
	return state.Named("tag", t.Name, cmp.Or(t.Perk.Name, t.Name))
}

// collectModifiers lists every modifier that reaches an actor, in an order that does not
// depend on when each arrived.
func (c *Cache) collectModifiers(own *actorCache) {
	a := own.actor
	own.onProperties, own.onItems = own.onProperties[:0], own.onItems[:0]
	for i := range own.onStats {
		own.onStats[i] = own.onStats[i][:0]
	}
	c.collectItemModifiers(own)
	for _, s := range a.Statuses {
		own.addAll(s.Def.Modifiers, ownedModifier{owner: state.Ref("status", &s.Def.Def), rank: rankStatus, since: &s.Since, left: &s.Rounds})
	}
	for _, s := range a.Boosts {
		owner := state.Ref("item", &s.Item.Def)
		own.addAll(s.Impact().Modifiers, ownedModifier{owner: owner, rank: rankStatus, since: &s.Since, left: &s.Rounds, scale: &s.Scale})
	}
	for _, s := range a.Blessings {
		own.addAll(s.Def.Modifiers, ownedModifier{owner: state.Ref("blessing", &s.Def.Def), rank: rankBlessing, since: &s.Since})
	}
	if kind := a.Creature(); kind != nil {
		own.addAll(kind.Modifiers, ownedModifier{owner: a.KindRef(), rank: rankKind, since: &a.Joined})
	}
	for _, affix := range a.Affixes {
		own.addAll(affix.Def.Modifiers, ownedModifier{owner: state.Ref("affix", &affix.Def.Def), rank: rankKind, since: &a.Joined})
	}
	for _, t := range a.Tags {
		own.addAll(t.Perk.Modifiers, ownedModifier{owner: TagRef(t), rank: rankTag, since: &t.Since})
	}
	if own.tile != nil {
		own.addAll(own.tile.Modifiers, ownedModifier{owner: state.Ref("tile", &own.tile.Def), rank: rankTile, since: &a.Arrived})
	}
	for _, g := range a.Grants {
		trait := &content.Modifier{Property: c.std.Traits, Op: content.Append, Value: content.Value{List: []string{g.Trait}}}
		own.add(trait, ownedModifier{owner: g.Owner, rank: rankOf(g.Owner.Kind), since: &a.Joined})
	}
}

func (c *Cache) collectItemModifiers(own *actorCache) {
	for it := range c.state.Belongings(own.actor) {
		for m := range it.Modifiers {
			worn := own.actor.Wears(it)
			if ownNumber(m) || !worn && !m.Carried {
				continue
			}
			source := ownedModifier{owner: c.ofItem(it).owner, since: &it.Since, worn: worn}
			if m.Carried {
				source.since = &it.Got
			}
			own.add(m, source)
		}
	}
}

// ownNumber reports whether an item's modifier is on one of that item's own numbers.
func ownNumber(m *content.Modifier) bool { return m.Number != "" && m.Target == content.NoSlot }

func (own *actorCache) addAll(modifiers []content.Modifier, source ownedModifier) {
	for i := range modifiers {
		own.add(&modifiers[i], source)
	}
}

func (own *actorCache) add(m *content.Modifier, source ownedModifier) {
	source.Modifier = m
	switch {
	case m.Target != content.NoSlot:
		source.insertInto(&own.onItems)
	case m.Stat != nil:
		source.insertInto(&own.onStats[m.Stat.Index])
	case m.Property != nil:
		source.insertInto(&own.onProperties)
	}
}

// insertInto puts a modifier in a list that is in order of target, rank and owner, after its equals.
func (m *ownedModifier) insertInto(list *[]ownedModifier) {
	all := append(*list, *m)
	for i := len(all) - 1; i > 0 && m.precedes(&all[i-1]); i-- {
		all[i], all[i-1] = all[i-1], all[i]
	}
	*list = all
}

func (m *ownedModifier) precedes(other *ownedModifier) bool {
	return cmp.Or(int(m.Target)-int(other.Target), m.rank-other.rank, strings.Compare(m.owner.ID, other.owner.ID)) < 0
}

func (m *ownedModifier) scope(a *state.Actor) Scope {
	return Scope{Actor: a, Since: m.since, Left: m.left}
}

// outranks settles a contest between two defaults, or two overrides.
func (m *ownedModifier) outranks(rival *ownedModifier) bool {
	return rival == nil || m.Priority > rival.Priority || m.Priority == rival.Priority && m.owner.ID < rival.owner.ID
}
