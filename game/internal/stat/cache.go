// Package stat is the pipeline that turns base values into final ones.
package stat

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// Cache answers for the final values of every actor and item in a run.
//
// A value is cached until its actor is invalidated, or one of the inputs that it
// read has changed. So the cache notices moving, bleeding and the passing of time
// by itself. Whoever changes an actor's bases, or the owners of its modifiers or
// effects, must call Invalidate.
type Cache struct {
	state  *state.State
	std    *content.Known
	actors []*actorCache // by actor id
	items  map[play.ItemID]*itemCache
	grants map[string][]content.Modifier // by trait

	stamps   uint64 // the last stamp handed out
	question uint64 // the stamp of passing values
	depth    int
	working  int      // how many values are being worked out, one within another
	inputs   []input  // that those have read so far
	reads    valueSet // that the innermost has read so far
	passing  bool     // the innermost has looked around, so it serves only the outermost question
	probing  bool     // inside near(), looking at another unit
	frames   []*frame

	rehearsal  uint64        // the stamp at which the present rehearsal began, or 0
	setAside   []*actorCache // the real values of the actors that the rehearsal has changed
	borrowed   []*actorCache // what it has made in their place
	disturbed  []*actorCache // those whose brief modifiers it has changed
	spare      []*actorCache
	spareBrief []ownedModifier
}

// actorCache holds the cached values of one actor.
type actorCache struct {
	actor     *state.Actor
	stamp     uint64        // of its values; 0 once invalidated
	tile      *content.Tile // underfoot, if that has modifiers
	rehearsed bool          // it was made during the present rehearsal

	onStats               [][]ownedModifier // by stat
	onProperties, onItems []ownedModifier
	brief                 []ownedModifier // those of them that are brief
	briefStale            bool
	carried               []*state.Item // see Cache.Carried
	unheeded              Unheeded

	finals       []cached[int]
	bases        []cached[formula.Num]
	properties   []cached[content.Value]
	durabilities [content.CharmSlot + 1]cached[int] // of its gear, by slot
}

type cached[T any] struct {
	value  T
	stamp  uint64
	reads  valueSet // itself, and the others that it was worked out from
	inputs []input
}

// input is a circumstance that a value has read, and what it was then.
type input struct {
	ref         formula.Ref
	since, left *int // as in Scope
	was         int
}

// New returns an empty cache for a run.
func New(s *state.State) *Cache {
	return &Cache{state: s, std: &s.Catalog.Std, items: map[play.ItemID]*itemCache{}, grants: map[string][]content.Modifier{}}
}

// Invalidate forgets what is known of an actor.
func (c *Cache) Invalidate(a *state.Actor) {
	switch own := c.cacheOf(a); {
	case own == nil:
	case c.rehearsal != 0 && !own.rehearsed:
		c.setAside, c.actors[a.ID] = append(c.setAside, own), nil
	default:
		own.stamp = 0
	}
}

// cacheOf is what is known of an actor, perhaps out of date, or nil.
func (c *Cache) cacheOf(a *state.Actor) *actorCache {
	if int(a.ID) >= len(c.actors) {
		return nil
	}
	return c.actors[a.ID]
}

// InvalidateSide forgets an actor and everyone who shares its pack.
func (c *Cache) InvalidateSide(a *state.Actor) {
	c.Invalidate(a)
	if a.Hero {
		c.InvalidateParty()
	}
}

// InvalidateParty forgets every hero.
func (c *Cache) InvalidateParty() {
	for _, h := range c.state.Heroes {
		c.Invalidate(h)
	}
}

func (c *Cache) stamp() uint64 {
	c.stamps++
	return c.stamps
}

func (c *Cache) of(a *state.Actor) *actorCache {
	var tile *content.Tile
	if f := c.state.Floor; f != nil {
		if t := f.Tile(a.At); len(t.Modifiers) > 0 {
			tile = t
		}
	}
	if int(a.ID) >= len(c.actors) {
		c.actors = append(c.actors, make([]*actorCache, int(a.ID)+1-len(c.actors))...)
	}
	own := c.actors[a.ID]
	if own == nil {
		own = c.newActorCache()
		c.actors[a.ID] = own
	}
	if own.stamp == 0 || own.actor != a {
		own.actor, own.stamp = a, c.stamp()
		c.collectModifiers(own)
	}
	if own.briefStale || own.tile != tile {
		own.tile = tile
		c.refreshBrief(own)
	}
	return own
}

func (c *Cache) enter() {
	if c.depth == 0 {
		c.question = c.stamp()
	}
	c.depth++
}

// cachedOr returns a cached value if it is still valid, and otherwise works it out and caches it.
func cachedOr[T any](c *Cache, own *actorCache, slot *cached[T], value valueSet, work func() T) T {
	switch {
	case slot.stamp == own.stamp && c.unchanged(own.actor, slot.inputs):
		c.reads |= slot.reads
		c.note(slot.inputs...)
		return slot.value
	case c.depth > 0 && slot.stamp == c.question:
		c.passing = true
		return slot.value
	}
	c.enter()
	outer, outerReads, first := c.passing, c.reads, len(c.inputs)
	c.passing, c.reads = false, value
	c.working++
	slot.value = work()
	slot.stamp, slot.reads, slot.inputs = own.stamp, c.reads, slot.inputs[:0]
	for _, in := range c.inputs[first:] {
		if !slices.Contains(slot.inputs, in) {
			slot.inputs = append(slot.inputs, in)
		}
	}
	if c.passing {
		slot.stamp = c.question
	}
	c.passing, c.reads = c.passing || outer, c.reads|outerReads
	c.depth--
	c.working--
	c.inputs = c.inputs[:first]
	c.note(slot.inputs...)
	return slot.value
}

func (c *Cache) unchanged(a *state.Actor, inputs []input) bool {
	for i := range inputs {
		if in := &inputs[i]; c.circumstance(in, a) != in.was {
			return false
		}
	}
	return true
}

// note adds to the inputs of the value that is being worked out, if there is one.
func (c *Cache) note(inputs ...input) {
	if c.working > 0 {
		c.inputs = append(c.inputs, inputs...)
	}
}

// Final is a stat's value after every modifier. A nil stat is 0.
func (c *Cache) Final(a *state.Actor, st *content.Stat) int {
	if st == nil {
		return 0
	}
	return c.final(c.of(a), st)
}

func (c *Cache) final(own *actorCache, st *content.Stat) int {
	slot := &own.finals[st.Index]
	if slot.stamp == own.stamp && len(slot.inputs) == 0 {
		c.reads |= slot.reads
		return slot.value
	}
	return cachedOr(c, own, slot, statValue(st), func() int { return c.runPipeline(c.statNumber(own, st)) })
}

// Base is a stat's value before any modifier but a default.
func (c *Cache) Base(a *state.Actor, st *content.Stat) formula.Num {
	own := c.of(a)
	if own.bases == nil {
		own.bases = make([]cached[formula.Num], len(own.finals))
	}
	return cachedOr(c, own, &own.bases[st.Index], statValue(st), func() formula.Num {
		n := c.statNumber(own, st)
		return c.base(&n)
	})
}

// Unarmored is a stat's final value without the modifiers that equipped items
// put on that very stat.
func (c *Cache) Unarmored(a *state.Actor, st *content.Stat) int {
	if st == nil {
		return 0
	}
	n := c.statNumber(c.of(a), st)
	n.unarmored = true
	return c.runPipeline(n)
}

// Modified reports whether any modifier, active or not, is on the stat.
func (c *Cache) Modified(a *state.Actor, st *content.Stat) bool {
	return len(c.of(a).onStats[st.Index]) > 0
}

// Property is the final value of an actor's text, list or table. It is shared.
func (c *Cache) Property(a *state.Actor, p *content.Property) content.Value {
	own := c.of(a)
	return cachedOr(c, own, &own.properties[p.Index], propertyValue(p), func() content.Value {
		return c.combine(a, p, c.PropertyBase(a, p), own.onProperties, nil)
	})
}

// Durability is the wear at which something that an actor has equipped breaks.
func (c *Cache) Durability(a *state.Actor, it *state.Item) int {
	own := c.of(a)
	return cachedOr(c, own, &own.durabilities[it.Def.Slot], itemValues, func() int { return c.Held(a, it).From(content.Durability, it.Def.Durability) })
}

// Carried lists those of an actor's Belongings that work without being worn. The slice is shared.
func (c *Cache) Carried(a *state.Actor) []*state.Item { return c.of(a).carried }

// Unheeded marks the triggers for which an actor is known to have no effects, other than those of its statuses.
type Unheeded [len(content.TriggerLists{})]bool

// Unheeded is for package rules to fill in. It is cleared when the actor is invalidated.
func (c *Cache) Unheeded(a *state.Actor) *Unheeded { return &c.of(a).unheeded }

// Name is what an actor is called now.
func (c *Cache) Name(a *state.Actor) string { return c.Property(a, c.std.Name).Text }

// Has reports whether an actor has a trait.
func (c *Cache) Has(a *state.Actor, trait string) bool {
	return slices.Contains(c.Property(a, c.std.Traits).List, trait)
}
