package stat

import (
	"cmp"
	"slices"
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
	own.onStats, own.onProperties, own.onItems = own.onStats[:0], own.onProperties[:0], own.onItems[:0]
	clear(own.modified)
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
	for _, list := range [...][]ownedModifier{own.onStats, own.onProperties, own.onItems} {
		slices.SortStableFunc(list, func(x, y ownedModifier) int {
			return cmp.Or(int(x.Target)-int(y.Target), x.rank-y.rank, strings.Compare(x.owner.ID, y.owner.ID))
		})
	}
}

func (c *Cache) collectItemModifiers(own *actorCache) {
	for it := range c.state.Belongings(own.actor) {
		for m := range it.Modifiers {
			worn := own.actor.Wears(it)
			if ownNumber(m) || !worn && !m.Carried {
				continue
			}
			source := ownedModifier{owner: itemOwner(it), since: &it.Since, worn: worn}
			if m.Carried {
				source.since = &it.Got
			}
			own.add(m, source)
		}
	}
}

// itemOwner names an item as the owner of its modifiers, and of those of its affixes.
func itemOwner(it *state.Item) play.Ref {
	return state.Named("item", it.DefID, it.Affixes.Name(it.Def.Name))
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
		own.onItems = append(own.onItems, source)
	case m.Stat != nil:
		own.onStats, own.modified[m.Stat.Index] = append(own.onStats, source), true
	case m.Property != nil:
		own.onProperties = append(own.onProperties, source)
	}
}

func (m *ownedModifier) scope(a *state.Actor) Scope {
	return Scope{Actor: a, Since: m.since, Left: m.left}
}

// outranks settles a contest between two defaults, or two overrides.
func (m *ownedModifier) outranks(rival *ownedModifier) bool {
	return rival == nil || m.Priority > rival.Priority || m.Priority == rival.Priority && m.owner.ID < rival.owner.ID
}
