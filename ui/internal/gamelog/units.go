package gamelog

import (
	"slices"

	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// unitList is the units that a sentence is about.
type unitList []play.Who

// fullParty is the most heroes that any rules allow.
const fullParty = 4

func (c unitList) index(who play.Who) int {
	return slices.IndexFunc(c, func(w play.Who) bool { return w.ID == who.ID })
}

func (c unitList) with(who play.Who) unitList {
	if c.index(who) >= 0 {
		return c
	}
	return append(c, who)
}

func (c unitList) equal(d unitList) bool {
	return len(c) == len(d) && !slices.ContainsFunc(c, func(w play.Who) bool { return d.index(w) < 0 })
}

func (c unitList) sameName() bool {
	return !slices.ContainsFunc(c, func(w play.Who) bool { return w.Name != c[0].Name })
}

func (c unitList) heroes() int {
	n := 0
	for _, who := range c {
		if who.Hero {
			n++
		}
	}
	return n
}

// ours reports whether the units are the party, or include any of it.
func (c unitList) ours() bool {
	return slices.ContainsFunc(c, func(w play.Who) bool { return w.Hero || w.Ally || w.ID == 0 })
}

// many reports whether the units take a plural verb.
func (c unitList) many() bool {
	if len(c) == 1 {
		return !c[0].Hero && english.IsMany(c[0].Name)
	}
	return len(c) != fullParty || c.heroes() != fullParty
}

// name words "Bram, the ogre and 2 bog rats".
func (c unitList) name() text.Line { return c.nameWith(english.Definite) }

// nameAmong is name, but says "a bog rat" for one of several in a crowd.
func (c unitList) nameAmong(crowd unitList) text.Line {
	return c.nameWith(func(name string) string {
		if len(slices.DeleteFunc(slices.Clone(crowd), func(w play.Who) bool { return w.Name != name })) > 1 {
			return english.Article(name)
		}
		return english.Definite(name)
	})
}

// nameBeside is name, but says "another bog rat" if the other is one too.
func (c unitList) nameBeside(other play.Who) text.Line {
	return c.nameWith(func(name string) string {
		if name == other.Name && english.Article(name) != "" {
			return "another "
		}
		return english.Definite(name)
	})
}

// among returns a narrator whose crowd is every unit in some events.
func (w *Narrator) among(events []play.Event) *Narrator {
	here := &Narrator{cat: w.cat}
	for i := range events {
		for _, who := range [...]play.Who{events[i].Actor, events[i].Target} {
			if who.Name != "" {
				here.crowd = here.crowd.with(who)
			}
		}
	}
	return here
}

// nameWith is name, with a choice of article for a lone monster.
func (c unitList) nameWith(articleOf func(string) string) text.Line {
	var parts []text.Line
	party := c.heroes() == fullParty
	if party {
		parts = append(parts, phrase.Toned(text.Plain, "the party"))
	}
	for i, who := range c {
		same := func(w play.Who) bool { return !w.Hero && w.Ally == who.Ally && w.Name == who.Name }
		switch {
		case who.Hero && party:
		case who.Hero:
			parts = append(parts, phrase.Toned(text.Hero, who.Name))
		case who.ID == 0:
			parts = append(parts, phrase.Plain("the party"))
		case slices.IndexFunc(c, same) == i:
			parts = append(parts, monsters(who, len(slices.DeleteFunc(slices.Clone(c), func(w play.Who) bool { return !same(w) })), articleOf))
		}
	}
	return phrase.List(parts...)
}

func monsters(who play.Who, n int, articleOf func(string) string) text.Line {
	name := who.Name
	if name == "" {
		name = "creature"
	}
	tone := text.Foe
	if who.Ally {
		tone = text.Good
	}
	if n > 1 {
		return phrase.Toned(tone, plural.Count(n, english.Bare(name)))
	}
	return phrase.Say("{}{}", phrase.Plain(articleOf(name)), phrase.Toned(tone, name))
}

// harmTone is the tone of something bad that happens to the units.
func (c unitList) harmTone() text.Tone {
	if c.ours() {
		return text.Bad
	}
	return text.Strong
}

// helpTone is the tone of something good that happens to the units.
func (c unitList) helpTone() text.Tone {
	if c.ours() {
		return text.Good
	}
	return text.Warning
}

// byUnits groups what is said of the same units, in order of first mention. What
// is about nobody stands alone.
func byUnits[T any](all []T, who func(T) unitList) [][]T {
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
