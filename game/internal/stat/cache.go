// Package stat is the pipeline that turns base values into final ones.
package stat

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/state"
)

// Cache answers for the final values of every actor and item in a run.
//
// A value is cached until any of its inputs changes: see lifetime. The cache
// notices moving, bleeding and the passing of time by itself. Whoever changes an
// actor's bases, or the owners of its modifiers, must call Invalidate.
type Cache struct {
	state  *state.State
	std    *content.Known
	actors []*actorCache // by actor id

	stamps   uint64 // the last stamp handed out
	question uint64 // the stamp of untilAnswered values
	depth    int
	lifetime lifetime // of the value being worked out
	probing  bool     // inside near(), looking at another unit
	frames   []*frame

	rehearsal uint64        // the stamp at which the present rehearsal began, or 0
	setAside  []*actorCache // the real values of the actors that the rehearsal has changed
	borrowed  []*actorCache // what it has made in their place
	spare     []*actorCache
}

// actorCache holds the cached values of one actor.
type actorCache struct {
	actor *state.Actor
	stamp uint64 // of its untilInvalidated values; 0 once invalidated
	surroundings
	rehearsed  bool // it was made during the present rehearsal
	vitals     vitals
	vitalStamp uint64 // of its untilVitalsChange values

	onStats, onProperties, onItems []ownedModifier

	modified   []bool // by stat: it is in onStats
	finals     []cached[int]
	bases      []cached[formula.Num]
	properties []cached[content.Value]
}

// lifetime is how long a cached value stays valid.
type lifetime uint8

const (
	untilInvalidated  lifetime = iota // it read only bases and the actor's surroundings
	untilVitalsChange                 // it also read a resource or an age
	untilAnswered                     // it read anything else, and serves only the outermost question
)

// vitals is all that an untilVitalsChange value can have read.
type vitals struct {
	hp, stamina, mana, ap, stress, turn int
	stamp                               uint64
}

// surroundings is what surrounds an actor and seldom changes.
type surroundings struct {
	tile            *content.Tile // underfoot, if that has modifiers
	depth           int
	night, inBattle bool
}

type cached[T any] struct {
	value T
	stamp uint64
}

// New returns an empty cache for a run.
func New(s *state.State) *Cache { return &Cache{state: s, std: &s.Catalog.Std} }

// Invalidate forgets what is known of an actor.
func (c *Cache) Invalidate(a *state.Actor) {
	if int(a.ID) >= len(c.actors) || c.actors[a.ID] == nil {
		return
	}
	if own := c.actors[a.ID]; c.rehearsal != 0 && !own.rehearsed {
		c.setAside, c.actors[a.ID] = append(c.setAside, own), nil
	} else {
		own.stamp = 0
	}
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
	now := surroundings{depth: c.state.Depth, night: c.state.Night(), inBattle: c.state.Battle != nil}
	if f := c.state.Floor; f != nil {
		if t := f.Tile(a.At); len(t.Modifiers) > 0 {
			now.tile = t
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
	if stale := own.stamp == 0 || own.actor != a || own.tile != now.tile; stale || own.surroundings != now {
		own.actor, own.surroundings, own.stamp = a, now, c.stamp()
		if stale {
			c.collectModifiers(own)
		}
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
func cachedOr[T any](c *Cache, own *actorCache, slot *cached[T], work func() T) T {
	if slot.stamp == own.stamp {
		return slot.value
	}
	a := own.actor
	if now := (vitals{a.HP, a.Stamina, a.Mana, a.AP, a.Stress, c.state.Turn, own.stamp}); now != own.vitals {
		own.vitals, own.vitalStamp = now, c.stamp()
	}
	switch {
	case slot.stamp == own.vitalStamp:
		c.lifetime = max(c.lifetime, untilVitalsChange)
		return slot.value
	case c.depth > 0 && slot.stamp == c.question:
		c.lifetime = untilAnswered
		return slot.value
	}
	c.enter()
	outer := c.lifetime
	c.lifetime = untilInvalidated
	slot.value = work()
	slot.stamp = [...]uint64{untilInvalidated: own.stamp, untilVitalsChange: own.vitalStamp, untilAnswered: c.question}[c.lifetime]
	c.lifetime = max(c.lifetime, outer)
	c.depth--
	return slot.value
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
	if slot.stamp == own.stamp {
		return slot.value
	}
	return cachedOr(c, own, slot, func() int { return c.runPipeline(c.statNumber(own, st)) })
}

// Base is a stat's value before any modifier but a default.
func (c *Cache) Base(a *state.Actor, st *content.Stat) formula.Num {
	own := c.of(a)
	if own.bases == nil {
		own.bases = make([]cached[formula.Num], len(own.finals))
	}
	return cachedOr(c, own, &own.bases[st.Index], func() formula.Num {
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
	return c.of(a).modified[st.Index]
}

// Property is the final value of an actor's text, list or table. It is shared.
func (c *Cache) Property(a *state.Actor, p *content.Property) content.Value {
	own := c.of(a)
	return cachedOr(c, own, &own.properties[p.Index], func() content.Value {
		return c.combine(a, p, c.PropertyBase(a, p), own.onProperties, nil)
	})
}

// Name is what an actor is called now.
func (c *Cache) Name(a *state.Actor) string { return c.Property(a, c.std.Name).Text }

// Has reports whether an actor has a trait.
func (c *Cache) Has(a *state.Actor, trait string) bool {
	return slices.Contains(c.Property(a, c.std.Traits).List, trait)
}
