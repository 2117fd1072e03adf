package stat

import "gildfall/content"

// BeginRehearsal tells the cache that the changes to come will be taken back.
func (c *Cache) BeginRehearsal() { c.rehearsal = c.stamp() }

// EndRehearsal forgets what followed from those changes, and recalls what was
// known before them.
func (c *Cache) EndRehearsal() {
	for _, own := range c.borrowed {
		c.actors[own.actor.ID] = nil
		own.stamp, own.rehearsed = 0, false
	}
	for _, own := range c.setAside {
		if own.stamp > c.rehearsal { // it was begun afresh during the rehearsal
			own.stamp = 0
		}
		c.actors[own.actor.ID] = own
	}
	for _, own := range c.disturbed {
		own.briefStale = true
	}
	c.spare = append(c.spare, c.borrowed...)
	c.rehearsal, c.borrowed, c.setAside, c.disturbed = 0, c.borrowed[:0], c.setAside[:0], c.disturbed[:0]
}

func (c *Cache) newActorCache() *actorCache {
	var own *actorCache
	if last := len(c.spare) - 1; last >= 0 {
		own, c.spare = c.spare[last], c.spare[:last]
	} else {
		cat := c.state.Catalog
		own = &actorCache{
			onStats:    make([][]ownedModifier, len(cat.Stats.All())),
			finals:     make([]cached[int], len(cat.Stats.All())),
			properties: make([]cached[content.Value], len(cat.Properties.All())),
		}
	}
	if c.rehearsal != 0 {
		own.rehearsed, c.borrowed = true, append(c.borrowed, own)
	}
	return own
}
