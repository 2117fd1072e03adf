package stat

import (
	"cmp"
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// applied is a modifier with its owner.
type applied struct {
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
	case "class", "monster":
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

// gather lists every modifier that reaches an actor, in an order that does not
// depend on when each arrived.
func (b *Book) gather(sh *sheet) {
	a := sh.actor
	sh.onStats, sh.onProperties, sh.onItems = sh.onStats[:0], sh.onProperties[:0], sh.onItems[:0]
	clear(sh.modified)
	b.gatherItems(sh)
	for _, s := range a.Statuses {
		sh.addAll(s.Def.Modifiers, applied{owner: state.Ref("status", &s.Def.Def), rank: rankStatus, since: &s.Since, left: &s.Rounds})
	}
	for _, s := range a.Boosts {
		owner := state.Ref("item", &s.Item.Def)
		sh.addAll(s.Impact().Modifiers, applied{owner: owner, rank: rankStatus, since: &s.Since, left: &s.Rounds, scale: &s.Scale})
	}
	for _, s := range a.Blessings {
		sh.addAll(s.Def.Modifiers, applied{owner: state.Ref("blessing", &s.Def.Def), rank: rankBlessing, since: &s.Since})
	}
	if kind := a.Creature(); kind != nil {
		sh.addAll(kind.Modifiers, applied{owner: a.KindRef(), rank: rankKind, since: &a.Joined})
	}
	for _, t := range a.Tags {
		sh.addAll(t.Perk.Modifiers, applied{owner: TagRef(t), rank: rankTag, since: &t.Since})
	}
	if sh.tile != nil {
		sh.addAll(sh.tile.Modifiers, applied{owner: state.Ref("tile", &sh.tile.Def), rank: rankTile, since: &a.Arrived})
	}
	for _, g := range a.Grants {
		trait := &content.Modifier{Property: b.std.Traits, Op: content.Append, Value: content.Value{List: []string{g.Trait}}}
		sh.add(trait, applied{owner: g.Owner, rank: rankOf(g.Owner.Kind), since: &a.Joined})
	}
	for _, list := range [...][]applied{sh.onStats, sh.onProperties, sh.onItems} {
		slices.SortStableFunc(list, func(x, y applied) int {
			return cmp.Or(int(x.Target)-int(y.Target), x.rank-y.rank, strings.Compare(x.owner.ID, y.owner.ID))
		})
	}
}

func (b *Book) gatherItems(sh *sheet) {
	a := sh.actor
	from := func(items []*state.Item, worn bool) {
		for _, it := range items {
			for i := range it.Def.Modifiers {
				m := &it.Def.Modifiers[i]
				if ownNumber(m) || !worn && !m.Carried {
					continue
				}
				source := applied{owner: state.Ref("item", &it.Def.Def), since: &it.Since, worn: worn}
				if m.Carried {
					source.since = &it.Got
				}
				sh.add(m, source)
			}
		}
	}
	from(a.Gear, true)
	from(a.Magic, false)
	from(*b.s.PackOf(a), false)
	for _, mate := range b.s.Heroes {
		if a.Hero && mate.ID != a.ID {
			from(mate.Gear, false)
			from(mate.Magic, false)
		}
	}
}

// ownNumber reports whether an item's modifier is on one of that item's own numbers.
func ownNumber(m *content.Modifier) bool { return m.Number != "" && m.Target == content.NoSlot }

func (sh *sheet) addAll(modifiers []content.Modifier, source applied) {
	for i := range modifiers {
		sh.add(&modifiers[i], source)
	}
}

func (sh *sheet) add(m *content.Modifier, source applied) {
	source.Modifier = m
	switch {
	case m.Target != content.NoSlot:
		sh.onItems = append(sh.onItems, source)
	case m.Stat != nil:
		sh.onStats, sh.modified[m.Stat.Index] = append(sh.onStats, source), true
	case m.Property != nil:
		sh.onProperties = append(sh.onProperties, source)
	}
}

func (m *applied) scope(a *state.Actor) Scope { return Scope{Actor: a, Since: m.since, Left: m.left} }

// outranks settles a contest between two defaults, or two overrides.
func (m *applied) outranks(rival *applied) bool {
	return rival == nil || m.Priority > rival.Priority || m.Priority == rival.Priority && m.owner.ID < rival.owner.ID
}
