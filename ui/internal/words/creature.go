package words

import (
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/ui/internal/text"
)

func (w *Words) classPage(c *content.Class) Page {
	v := w.voice(you)
	p := newPage(&c.Def)
	p.add(labelled("Role", plain(c.Role)))
	p.add(labelled("Needs", plain(pick(len(c.Minimums) > 0, w.statValues(c.Minimums), "nothing"))))
	p.add(labelled("Bonuses", join(", ", v.modifiers(slices.DeleteFunc(slices.Clone(c.Modifiers), v.isNothingYet))...)))
	p.add(labelled("Grows with level", plain(series("and", v.growing(c.Modifiers)))))
	p.add(v.triggers(&c.Effects, onCreature)...)
	p.part("Starts with", v.itemRows(slices.Concat(c.Equip, c.Carry))...)
	p.part("Knows", v.itemRows(c.Know)...)
	p.part("May choose, on gaining a level", each(c.Perks, func(perk *content.Perk) text.Line {
		return row(perk.Name, v.perkGist(perk))
	})...)
	return p
}

// row words "Name: gist."
func row(name string, gist text.Line) text.Line { return sentence(join(": ", thing(name), gist)) }

func (v voice) itemRows(items []*content.Item) []text.Line {
	var rows []text.Line
	for i, item := range items {
		if slices.Index(items, item) < i {
			continue
		}
		gist := v.itemGist(item)
		if item.Windup {
			gist = join("; ", gist, toned(text.Warning, "announced a turn ahead"))
		}
		rows = append(rows, row(item.Name, gist))
	}
	return rows
}

func (w *Words) perkPage(perk *content.Perk) Page {
	v := w.voice(you)
	p := newPage(&perk.Def)
	p.add(sentence(join(", ", v.modifiers(perk.Modifiers)...)))
	p.add(v.triggers(&perk.Effects, onCreature)...)
	if perk.Only != nil {
		p.add(plain("Offered only " + v.only(perk.Only) + "."))
	}
	if perk.Repeats {
		p.add(plain("It can be taken again."))
	}
	for _, item := range perk.Teaches {
		p.part("Teaches "+item.Name, append([]text.Line{w.handling(item)}, v.workings(item)...)...)
	}
	w.gloss(&p, append(effectsOf(perk.Teaches...), perk.Effects[:]...)...)
	return p
}

func (v voice) perkGist(perk *content.Perk) text.Line {
	taught := each(perk.Teaches, func(item *content.Item) text.Line {
		return say("learn {} ({})", thing(item.Name), v.itemGist(item))
	})
	return join("; ", append(taught, v.gist(perk.Modifiers, &perk.Effects, onCreature))...)
}

func (w *Words) conditionPage(c *content.Condition, blessing bool) Page {
	v := w.voice(you)
	p := newPage(&c.Def)
	switch {
	case slices.Contains(w.cat.Rules.Injuries, c):
		p.add(toned(text.Bad, "An injury. It stays until it is lifted, as a curse does."))
	case blessing && c.Harmful:
		p.add(toned(text.Bad, "A curse. It stays until it is lifted."))
	case blessing:
		p.add(toned(text.Good, "A blessing, bound to its bearer."))
	case c.Harmful:
		p.add(toned(text.Bad, "A harmful status."))
	default:
		p.add(toned(text.Good, "A helpful status."))
	}
	p.add(sentence(join(", ", v.modifiers(worthSaying(c))...)))
	p.add(v.triggers(&c.Effects, onCondition)...)
	if len(c.Effects[content.OnUse]) > 0 {
		p.add(plain("Invoking it costs " + w.Cost(c.Cost) + pick(c.Range.Max > 1, ", at "+distance(c.Range), "") + "."))
	}
	if c.Only != nil {
		p.add(plain("It can be borne only " + v.only(c.Only) + "."))
	}
	return p
}

// monsterVoice speaks of a monster as "it", with its own level.
func (w *Words) monsterVoice(m *content.Monster) voice {
	return (&Words{cat: w.cat, level: m.Level, depth: w.depth}).voice(itself)
}

func (w *Words) monsterPage(m *content.Monster) Page {
	p := newPage(&m.Def)
	p.add(sentence(rank(m, m.Level)))
	var stats []string
	for _, s := range w.inSheetOrder(m.Stats) {
		if !isPercent(s.Stat.ID) {
			stats = append(stats, w.StatName(s.Stat.ID)+" "+itoa(s.Value))
		}
	}
	p.add(labelled("Base stats", plain(strings.Join(stats, ", "))))
	w.monsterWays(&p, m)
	return p
}

// rank words "level 3 archer".
func rank(m *content.Monster, level int) text.Line {
	role := m.Role
	if m.Boss && !strings.Contains(role, "boss") {
		role = strings.TrimSpace(role + " boss")
	}
	return join(" ", strong("level "+itoa(level)), strong(role))
}

// inSheetOrder puts health first, and then the six attributes as they are rolled.
func (w *Words) inSheetOrder(values []content.StatValue) []content.StatValue {
	attributes := w.cat.Std.Attributes()
	first := append([]*content.Stat{w.cat.Std.MaxHP}, attributes[:]...)
	slices.Reverse(first)
	return slices.SortedStableFunc(slices.Values(values), func(a, b content.StatValue) int {
		return slices.Index(first, b.Stat) - slices.Index(first, a.Stat)
	})
}

// tellingTraits leaves out a trait that nearly every monster has, such as one
// that only marks it as a foe, and one that its rank already gives.
func (w *Words) tellingTraits(m *content.Monster) []string {
	all := w.cat.Monsters.All()
	return slices.DeleteFunc(slices.Clone(m.Traits), func(t string) bool {
		lacking := slices.DeleteFunc(slices.Clone(all), func(o *content.Monster) bool { return slices.Contains(o.Traits, t) })
		return len(all) > 10 && len(lacking)*10 < len(all) || m.Boss && t == "boss"
	})
}

// monsterWays adds how a monster fights.
func (w *Words) monsterWays(p *Page, m *content.Monster) {
	v := w.monsterVoice(m)
	p.add(w.resistances(m.Stats))
	p.add(labelled("Traits", plain(series("and", w.tellingTraits(m)))))
	p.add(sentence(join(", ", v.modifiers(m.Modifiers)...)))
	p.add(v.triggers(&m.Effects, onCreature)...)
	p.add(plain(tactics(m)))
	if !m.Transmutable {
		p.add(plain("It cannot be transmuted."))
	}
	p.add(labelled("Leaves", list(each(m.Drops, func(i *content.Item) text.Line { return thing(i.Name) })...)))
	items := slices.Concat(m.Equip, m.Know, m.Carry)
	p.part("Fights with", v.itemRows(items)...)
	w.gloss(p, append(effectsOf(items...), m.Effects[:]...)...)
}

func (w *Words) resistances(stats []content.StatValue) text.Line {
	var immune, resists, weak []text.Line
	for _, s := range stats {
		kind, ok := strings.CutPrefix(s.Stat.ID, "res.")
		switch name := w.DamageName(kind); {
		case !ok || s.Value == 0:
		case s.Value >= 100:
			immune = append(immune, toned(text.Warning, name))
		case s.Value > 0:
			resists = append(resists, toned(text.Warning, name+" "+itoa(s.Value)+"%"))
		default:
			weak = append(weak, toned(text.Good, name+" +"+itoa(-s.Value)+"%"))
		}
	}
	return join(" ", labelled("Weak to", list(weak...)), labelled("Resists", list(resists...)), labelled("Immune to", list(immune...)))
}

func tactics(m *content.Monster) string {
	t := m.Tactics
	ways := []string{"goes for the nearest enemy"}
	switch t.Target {
	case content.Weakest:
		ways[0] = "goes for the weakest enemy"
	case content.Threatening:
		ways[0] = "goes for the most dangerous enemy"
	}
	if t.Keep > 0 {
		ways = append(ways, "keeps "+Count(t.Keep, "cell")+" away")
	}
	if t.Flank {
		ways = append(ways, "circles behind its target")
	}
	if t.Guard {
		ways = append(ways, "guards its back line")
	}
	if m.Boss || t.Flee == 0 {
		ways = append(ways, "fights to the end")
	} else {
		ways = append(ways, "flees a lost fight under "+itoa(t.Flee)+"% health")
	}
	return "It " + series("and", ways) + "."
}
