package stat

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/state"
)

// An actor's brief modifiers are those of its statuses, boosts, tile and granted
// traits. They come and go in most forecasts, so a change in them costs only the
// values that it touches.

// valueSet is a set of an actor's stats and properties. Several may share a bit,
// so it can hold more than was put in it.
type valueSet uint64

const itemValues valueSet = 1 << 63

func statValue(st *content.Stat) valueSet { return 1 << (uint(st.Index) % 56) }

func propertyValue(p *content.Property) valueSet { return 1 << (56 + uint(p.Index)%7) }

// touches is the value that a modifier is on.
func (m *ownedModifier) touches() valueSet {
	switch {
	case m.Target != content.NoSlot:
		return itemValues
	case m.Stat != nil:
		return statValue(m.Stat)
	case m.Property != nil:
		return propertyValue(m.Property)
	}
	return 0
}

// InvalidateBrief serves for Invalidate when only an actor's statuses, boosts or
// granted traits have changed.
func (c *Cache) InvalidateBrief(a *state.Actor) {
	if own := c.cacheOf(a); own != nil {
		own.briefStale = true
		if c.rehearsal != 0 {
			c.disturbed = append(c.disturbed, own)
		}
	}
}

// refreshBrief brings an actor's brief modifiers up to date.
func (c *Cache) refreshBrief(own *actorCache) {
	before, now := own.brief, c.appendBrief(c.spareBrief[:0], own)
	own.brief, c.spareBrief, own.briefStale = now, before, false
	changed := difference(before, now)
	if changed == 0 {
		return
	}
	for i := range before {
		if m := &before[i]; m.touches()&changed != 0 {
			list := own.listFor(m.Modifier)
			*list = slices.DeleteFunc(*list, func(other ownedModifier) bool { return other.brief && other.touches()&changed != 0 })
		}
	}
	for i := range now {
		if m := &now[i]; m.touches()&changed != 0 {
			own.add(m.Modifier, *m)
		}
	}
	forget(own.finals, changed)
	forget(own.bases, changed)
	forget(own.properties, changed)
	forget(own.durabilities[:], changed)
}

func (c *Cache) appendBrief(all []ownedModifier, own *actorCache) []ownedModifier {
	a := own.actor
	add := func(modifiers []content.Modifier, source ownedModifier) {
		for i := range modifiers {
			source.Modifier, source.brief = &modifiers[i], true
			all = append(all, source)
		}
	}
	for _, s := range a.Statuses {
		add(s.Def.Modifiers, ownedModifier{owner: state.Ref("status", &s.Def.Def), rank: rankStatus, since: &s.Since, left: &s.Rounds})
	}
	for _, s := range a.Boosts {
		add(s.Impact().Modifiers, ownedModifier{owner: state.Ref("item", &s.Item.Def), rank: rankStatus, since: &s.Since, left: &s.Rounds, scale: &s.Scale})
	}
	if own.tile != nil {
		add(own.tile.Modifiers, ownedModifier{owner: state.Ref("tile", &own.tile.Def), rank: rankTile, since: &a.Arrived})
	}
	for _, g := range a.Grants {
		add(c.granting(g.Trait), ownedModifier{owner: g.Owner, rank: rankOf(g.Owner.Kind), since: &a.Joined})
	}
	return all
}

// granting is the one modifier that gives a trait.
func (c *Cache) granting(trait string) []content.Modifier {
	if c.grants[trait] == nil {
		c.grants[trait] = []content.Modifier{{Property: c.std.Traits, Op: content.Append, Value: content.Value{List: []string{trait}}}}
	}
	return c.grants[trait]
}

// difference is the values touched by what lies between the start and the end that two lists share.
func difference(x, y []ownedModifier) (changed valueSet) {
	for len(x) > 0 && len(y) > 0 && x[0] == y[0] {
		x, y = x[1:], y[1:]
	}
	for len(x) > 0 && len(y) > 0 && x[len(x)-1] == y[len(y)-1] {
		x, y = x[:len(x)-1], y[:len(y)-1]
	}
	for _, list := range [...][]ownedModifier{x, y} {
		for i := range list {
			changed |= list[i].touches()
		}
	}
	return changed
}

func forget[T any](values []cached[T], changed valueSet) {
	for i := range values {
		if values[i].reads&changed != 0 {
			values[i].stamp = 0
		}
	}
}
