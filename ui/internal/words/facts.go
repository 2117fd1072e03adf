package words

import (
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/text"
)

// fact is the same thing happening to one unit or to several.
type fact struct {
	play.Event
	who     cast
	amounts []int      // one for each of who
	things  []play.Ref // of events that are told as a list
	counts  []int      // one for each of things
	from    cast       // in a summary, who dealt the damage
}

// gather merges a scene's events that are alike.
func gather(s scene) []fact {
	var facts []fact
	for _, e := range s {
		facts = merge(facts, disown(e, &s[0]))
	}
	return facts
}

// disown drops an owner that goes without saying: the rules themselves, or the
// thing that the scene's first event has just named.
func disown(e play.Event, first *play.Event) play.Event {
	named := first.Kind == play.Used || first.Kind == play.Interacted || first.Kind == play.Equipped
	if e.Source.Kind == "rules" || named && e.Source.Kind == first.Thing.Kind && e.Source.ID == first.Thing.ID {
		e.Source = play.Ref{}
	}
	return e
}

func merge(facts []fact, e play.Event) []fact {
	i := slices.IndexFunc(facts, func(f fact) bool { return alike(&f, &e) })
	if i < 0 {
		i = len(facts)
		facts = append(facts, fact{Event: e})
	}
	f, who := &facts[i], subject(&e)
	f.things, f.counts = append(f.things, e.Thing), append(f.counts, e.Amount)
	if at := f.who.index(who); at >= 0 {
		f.amounts[at] += e.Amount
	} else {
		f.who, f.amounts = append(f.who, who), append(f.amounts, e.Amount)
	}
	return facts
}

func alike(f *fact, e *play.Event) bool {
	if f.Kind != e.Kind || f.Source != e.Source {
		return false
	}
	switch e.Kind {
	case play.Sighted:
		return (f.Actor.ID == 0) == (e.Actor.ID == 0)
	case play.Gained, play.Fell:
		return f.Target.Hero == e.Target.Hero && f.Target.Ally == e.Target.Ally
	case play.Equipped, play.Unequipped, play.Dropped, play.Broke, play.Worn, play.Repaired:
		return f.Actor == e.Actor
	case play.Afflicted:
		return f.Type == e.Type && f.Rounds == e.Rounds
	}
	if isBlow(e) && f.who.index(e.Target) >= 0 {
		return false // a further impact
	}
	return f.Thing == e.Thing && f.Type == e.Type && f.Resource == e.Resource && f.Text == e.Text && f.Critical == e.Critical
}

// subject is whom an event is told of.
func subject(e *play.Event) play.Who {
	switch e.Kind {
	case play.Used, play.Transmuted, play.WoundUp, play.Fumbled, play.Interrupted:
		return e.Actor
	}
	if e.Target.ID != 0 {
		return e.Target
	}
	return e.Actor
}

// amount words a fact's amounts: "12", "12 and 9" for two units, or "9-14".
func (f *fact) amount() string {
	if len(f.amounts) == 2 && f.amounts[0] != f.amounts[1] && !f.who.sameName() {
		return itoa(f.amounts[0]) + " and " + itoa(f.amounts[1])
	}
	return f.spread()
}

func (f *fact) spread() string { return between(slices.Min(f.amounts), slices.Max(f.amounts)) }

// cast is the units that a sentence is about.
type cast []play.Who

// fullParty is the most heroes that any rules allow.
const fullParty = 4

func (c cast) index(who play.Who) int {
	return slices.IndexFunc(c, func(w play.Who) bool { return w.ID == who.ID })
}

func (c cast) with(who play.Who) cast {
	if c.index(who) >= 0 {
		return c
	}
	return append(c, who)
}

func (c cast) equal(d cast) bool {
	return len(c) == len(d) && !slices.ContainsFunc(c, func(w play.Who) bool { return d.index(w) < 0 })
}

func (c cast) sameName() bool {
	return !slices.ContainsFunc(c, func(w play.Who) bool { return w.Name != c[0].Name })
}

func (c cast) heroes() int {
	n := 0
	for _, who := range c {
		if who.Hero {
			n++
		}
	}
	return n
}

// ours reports whether the cast is the party, or has any of it.
func (c cast) ours() bool {
	return slices.ContainsFunc(c, func(w play.Who) bool { return w.Hero || w.Ally || w.ID == 0 })
}

// many reports whether the cast takes a plural verb.
func (c cast) many() bool {
	if len(c) == 1 {
		return !c[0].Hero && !isProper(c[0].Name) && isPlural(c[0].Name)
	}
	return len(c) != fullParty || c.heroes() != fullParty
}

// name words "Bram, the ogre and 2 bog rats".
func (c cast) name() text.Line { return c.nameWith(definite) }

// nameWith is name, with a choice of article for a lone monster.
func (c cast) nameWith(article func(string) string) text.Line {
	var parts []text.Line
	party := c.heroes() == fullParty
	if party {
		parts = append(parts, toned(text.Plain, "the party"))
	}
	for i, who := range c {
		same := func(w play.Who) bool { return !w.Hero && w.Ally == who.Ally && w.Name == who.Name }
		switch {
		case who.Hero && party:
		case who.Hero:
			parts = append(parts, toned(text.Hero, who.Name))
		case who.ID == 0:
			parts = append(parts, plain("the party"))
		case slices.IndexFunc(c, same) == i:
			parts = append(parts, monsters(who, len(slices.DeleteFunc(slices.Clone(c), not(same))), article))
		}
	}
	return list(parts...)
}

func monsters(who play.Who, n int, article func(string) string) text.Line {
	name := who.Name
	if name == "" {
		name = "creature"
	}
	tone := text.Foe
	if who.Ally {
		tone = text.Good
	}
	if n > 1 {
		return toned(tone, Count(n, name))
	}
	return say("{}{}", plain(article(name)), toned(tone, name))
}

func not[T any](f func(T) bool) func(T) bool { return func(v T) bool { return !f(v) } }

// harmTone is the tone of something bad that happens to the cast.
func (c cast) harmTone() text.Tone {
	if c.ours() {
		return text.Bad
	}
	return text.Strong
}

// helpTone is the tone of something good that happens to the cast.
func (c cast) helpTone() text.Tone {
	if c.ours() {
		return text.Good
	}
	return text.Warning
}

// byCast groups what is said of the same units, in order of first mention. What
// has no cast stands alone.
func byCast[T any](all []T, who func(T) cast) [][]T {
	var groups [][]T
	for _, one := range all {
		i := slices.IndexFunc(groups, func(g []T) bool { return len(who(one)) > 0 && who(g[0]).equal(who(one)) })
		if i < 0 {
			groups = append(groups, []T{one})
		} else {
			groups[i] = append(groups[i], one)
		}
	}
	return groups
}
