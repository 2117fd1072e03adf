package termtest

import (
	"cmp"
	"slices"
	"sync"
	"time"
)

// clock is a term.Clock that is wound by hand. Timers run on the loop.
type clock struct {
	lock    sync.Mutex
	elapsed time.Duration
	timers  []*timer // soonest first
}

type timer struct {
	due time.Duration
	run func()
}

func (c *clock) Now() time.Time {
	c.lock.Lock()
	defer c.lock.Unlock()
	return time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC).Add(c.elapsed)
}

func (c *clock) After(d time.Duration, f func()) (cancel func()) {
	c.lock.Lock()
	defer c.lock.Unlock()
	added := &timer{c.elapsed + d, f}
	c.timers = append(c.timers, added)
	slices.SortStableFunc(c.timers, func(a, b *timer) int { return cmp.Compare(a.due, b.due) })
	return func() {
		c.lock.Lock()
		defer c.lock.Unlock()
		c.timers = slices.DeleteFunc(c.timers, func(t *timer) bool { return t == added })
	}
}

func (c *clock) pending() bool {
	c.lock.Lock()
	defer c.lock.Unlock()
	return len(c.timers) > 0
}

func (c *clock) skip(d time.Duration) {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.elapsed += d
}

// fire runs the next timer if it is due within d, and returns how long that took.
func (c *clock) fire(within time.Duration) (took time.Duration, fired bool) {
	c.lock.Lock()
	if len(c.timers) == 0 || c.timers[0].due-c.elapsed > within {
		c.lock.Unlock()
		return 0, false
	}
	next := c.timers[0]
	took = max(next.due-c.elapsed, 0)
	c.timers, c.elapsed = c.timers[1:], c.elapsed+took
	c.lock.Unlock()
	next.run()
	return took, true
}

func (c *clock) advance(d time.Duration) {
	for {
		took, fired := c.fire(d)
		if !fired {
			c.skip(d)
			return
		}
		d -= took
	}
}

func (c *clock) drain() {
	for range maxTimers {
		if _, fired := c.fire(time.Hour); !fired {
			return
		}
	}
}
