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
	brief bool // see brief.go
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

// collectModifiers lists the modifiers that reach an actor, in an order that does not
// depend on when each arrived. It leaves the brief ones to refreshBrief.
func (c *Cache) collectModifiers(own *actorCache) {
	a := own.actor
	own.onProperties, own.onItems, own.carried = own.onProperties[:0], own.onItems[:0], own.carried[:0]
	own.brief, own.briefStale, own.unheeded = own.brief[:0], true, Unheeded{}
	for i := range own.onStats {
		own.onStats[i] = own.onStats[i][:0]
	}
	c.collectItemModifiers(own)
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
}

func (c *Cache) collectItemModifiers(own *actorCache) {
	for it := range c.state.Belongings(own.actor) {
		known, worn := c.ofItem(it), own.actor.Wears(it)
		if known.worksCarried {
			own.carried = append(own.carried, it)
		}
		for m := range it.Modifiers {
			if ownNumber(m) || !worn && !m.Carried {
				continue
			}
			source := ownedModifier{owner: known.owner, since: &it.Since, worn: worn}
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
	if list := own.listFor(m); list != nil {
		source.insertInto(list)
	}
}

// listFor is where a modifier belongs, or nil if it is on nothing of an actor's.
func (own *actorCache) listFor(m *content.Modifier) *[]ownedModifier {
	switch {
	case m.Target != content.NoSlot:
		return &own.onItems
	case m.Stat != nil:
		return &own.onStats[m.Stat.Index]
	case m.Property != nil:
		return &own.onProperties
	}
	return nil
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
