package words

import (
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/text"
)

func (w *Words) classPage(c *content.Class) Page {
	v := w.voice(you)
	p := newPage(&c.Def)
	p.add(labelled("Role", plain(c.Role)))
	p.add(labelled("Needs", plain(pick(len(c.Minimums) > 0, w.statValues(c.Minimums), "nothing"))))
	p.add(labelled("Bonuses", join(", ", v.modifiers(c.Modifiers)...)))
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
	p.add(sentence(join(", ", v.modifiers(c.Modifiers)...)))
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
	p.add(sentence(join(", ", strong("level "+itoa(m.Level)+pick(m.Boss, " boss", "")), plain(m.Role))))
	var stats []string
	for _, s := range m.Stats {
		if !isPercent(s.Stat.ID) {
			stats = append(stats, w.StatName(s.Stat.ID)+" "+itoa(s.Value))
		}
	}
	p.add(labelled("Base stats", plain(strings.Join(stats, ", "))))
	w.monsterWays(&p, m)
	return p
}

// monsterWays adds how a monster fights.
func (w *Words) monsterWays(p *Page, m *content.Monster) {
	v := w.monsterVoice(m)
	p.add(w.resistances(m.Stats))
	p.add(labelled("Traits", plain(series("and", m.Traits))))
	p.add(sentence(join(", ", v.modifiers(m.Modifiers)...)))
	p.add(v.triggers(&m.Effects, onCreature)...)
	p.add(plain(tactics(m)))
	if !m.Transmutable {
		p.add(plain("It cannot be transmuted."))
	}
	p.add(labelled("Leaves", list(each(m.Drops, func(i *content.Item) text.Line { return thing(i.Name) })...)))
	p.part("Fights with", v.itemRows(slices.Concat(m.Equip, m.Know, m.Carry))...)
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

// Unit describes a hero, foe or ally as it is now, and then its kind.
func (w *Words) Unit(u *play.Unit) Page {
	p := Page{Title: Capital(u.Name)}
	monster := w.cat.Monsters.Get(u.Kind)
	if class := w.cat.Classes.Get(u.Kind); u.Hero && class != nil {
		p.Title, monster = u.Name, nil
		p.add(sentence(join(", ", strong("level "+itoa(u.Level)+" "+class.Name), plain(w.looks(u.Appearance)))))
	} else if monster != nil {
		p.add(faint(oneLine(monster.Flavor)))
		p.add(sentence(join(", ", strong("level "+itoa(u.Level)+pick(u.Boss, " boss", "")), plain(monster.Role), plain(pick(u.Foe || u.Statue, "", "on your side")))))
	}
	if u.Statue {
		p.add(toned(text.Gold, "It is solid gold now, and blocks the way until the battle ends."))
		return p
	}
	p.add(sentence(w.gauges(u)))
	p.add(w.plight(u)...)
	if monster != nil {
		w.monsterWays(&p, monster)
		return p
	}
	p.part("Gear", each(u.Gear, func(item play.Item) text.Line { return row(w.ItemName(item), w.Gist("item", item.Def)) })...)
	return p
}

// looks words "wiry build, copper hair".
func (w *Words) looks(appearance []string) string {
	var parts []string
	for i, option := range appearance {
		if features := w.cat.Rules.Appearance; i < len(features) && !strings.Contains(option, " ") {
			option += " " + features[i].Name
		}
		parts = append(parts, option)
	}
	return strings.Join(parts, ", ")
}

func (w *Words) gauges(u *play.Unit) text.Line {
	gauge := func(name string, g play.Gauge) text.Line {
		if g.Max == 0 {
			return nil
		}
		return say("{} {}", plain(name), strong(itoa(g.Now)+"/"+itoa(g.Max)))
	}
	band, tone := w.StressBand(u.Stress)
	stress := join(" ", say("stress {}", figure(u.Stress)), bracketed(toned(tone, band)))
	return join(", ", gauge("health", u.HP), gauge("stamina", u.Stamina), gauge("mana", u.Mana), stress, say("speed {}", figure(u.Speed)))
}

// plight words what is the matter with a unit, a line for each thing.
func (w *Words) plight(u *play.Unit) []text.Line {
	var lines []text.Line
	note := func(is bool, tone text.Tone, s string) {
		if is {
			lines = append(lines, toned(tone, s))
		}
	}
	rules := &w.cat.Rules
	note(u.Down, text.Bad, "Down, until revived or the battle is won.")
	note(u.Fled, text.Warning, "Has fled the battle.")
	note(u.Asleep, text.Good, "Asleep.")
	note(u.Fleeing, text.Good, "Trying to flee.")
	note(u.Stunned, text.Warning, "Stunned: the next hit is critical.")
	note(u.Standing() && u.Stamina.Now == 0, text.Warning, "Out of stamina: every hit is critical.")
	note(u.Falls > 0, text.Bad, "Has fallen "+pick(u.Falls == 1, "once", itoa(u.Falls)+" times")+". The "+ordinal(rules.FatalFall)+" fall kills.")
	note(w.isRipe(u), text.Gold, "Weak enough to transmute.")
	for _, a := range u.Afflictions {
		note(true, text.Bad, "Takes "+itoa(a.Amount)+" "+w.DamageName(a.Type)+" a round for "+Count(a.Rounds, "more round")+".")
	}
	for _, c := range u.Conditions {
		lines = append(lines, row(c.Label()+pick(c.Rounds > 0, " ("+Count(c.Rounds, "round")+")", ""), w.Gist(c.Kind, c.ID)))
	}
	return lines
}

// isRipe reports whether a foe is hurt enough to be turned to gold.
func (w *Words) isRipe(u *play.Unit) bool {
	m := w.cat.Monsters.Get(u.Kind)
	return u.Foe && u.Standing() && m != nil && m.Transmutable &&
		int64(u.HP.Now)*100 < int64(u.HP.Max)*int64(w.cat.Rules.TransmuteUnder)
}
