package describe

import (
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

func (v voice) itemRows(items []*content.Item) []text.Line {
	var rows []text.Line
	for i, item := range items {
		if slices.Index(items, item) < i {
			continue
		}
		gist := v.itemGist(item)
		if item.Windup {
			gist = phrase.Join("; ", gist, phrase.Toned(text.Warning, "announced a turn ahead"))
		}
		rows = append(rows, row(item.Name, gist))
	}
	return rows
}

// monsterVoice speaks of a monster as "it", with its own level.
func (w *Describer) monsterVoice(m *content.Monster) voice {
	return w.atLevel(m.Level).voice(itself)
}

func (w *Describer) monsterPage(m *content.Monster) phrase.Page {
	p := newPage(&m.Def)
	p.Add(phrase.Sentence(rank(m, m.Level)))
	var stats []string
	for _, s := range w.inSheetOrder(m.Stats) {
		if !naming.IsPercent(s.Stat.ID) && !s.Stat.Hidden {
			stats = append(stats, naming.Stat(w.cat, s.Stat.ID)+" "+strconv.Itoa(s.Value))
		}
	}
	p.Add(phrase.Labelled("Base stats", phrase.Plain(strings.Join(stats, ", "))))
	p.Add(w.affixRows(m.Affixes)...)
	p.Add(w.phases(m, 0)...)
	w.addFightingStyle(&p, m)
	return p
}

// phases words a monster's phases, less the first few that have begun.
func (w *Describer) phases(m *content.Monster, begun int) []text.Line {
	if m.Text != "" {
		return nil
	}
	return phrase.Each(m.Phases[min(begun, len(m.Phases)):], func(phase content.Phase) text.Line {
		var parts []text.Line
		if form := phase.Becomes; form != nil {
			parts = append(parts, phrase.Say("it becomes {}", phrase.Thing(english.Article(form.Name)+form.Name)))
		}
		parts = append(parts, w.monsterVoice(m).effects(phase.Effects))
		if phase.Holds {
			parts = append(parts, phrase.Plain("no blow carries it past this point"))
		}
		return phrase.Labelled("Under "+strconv.Itoa(phase.Under)+"% health", phrase.Join("; ", parts...))
	})
}

// rank words "level 3 archer".
func rank(m *content.Monster, level int) text.Line {
	role := m.Role
	if m.Boss && !strings.Contains(role, "boss") {
		role = strings.TrimSpace(role + " boss")
	}
	return phrase.Join(" ", phrase.Strong("level "+strconv.Itoa(level)), phrase.Strong(role))
}

// inSheetOrder puts health first, and then the six attributes as they are rolled.
func (w *Describer) inSheetOrder(values []content.StatValue) []content.StatValue {
	attributes := w.cat.Std.Attributes()
	first := append([]*content.Stat{w.cat.Std.MaxHP}, attributes[:]...)
	slices.Reverse(first)
	return slices.SortedStableFunc(slices.Values(values), func(a, b content.StatValue) int {
		return slices.Index(first, b.Stat) - slices.Index(first, a.Stat)
	})
}

// distinctiveTraits leaves out a trait that nearly every monster has, such as one
// that only marks it as a foe, and one that its rank already gives.
func (w *Describer) distinctiveTraits(m *content.Monster) []string {
	all := w.cat.Monsters.All()
	return slices.DeleteFunc(slices.Clone(m.Traits), func(t string) bool {
		lacking := slices.DeleteFunc(slices.Clone(all), func(o *content.Monster) bool { return slices.Contains(o.Traits, t) })
		return len(all) > 10 && len(lacking)*10 < len(all) || m.Boss && t == "boss"
	})
}

// addFightingStyle adds how a monster fights.
func (w *Describer) addFightingStyle(p *phrase.Page, m *content.Monster) {
	v := w.monsterVoice(m)
	p.Add(w.resistances(m.Stats))
	p.Add(phrase.Labelled("Traits", phrase.Plain(english.Series("and", w.distinctiveTraits(m)))))
	p.Add(v.rules(&m.Def, m.Modifiers, &m.Triggered, onCreature)...)
	p.Add(phrase.Plain(tactics(m)))
	if !m.Transmutable && w.cat.Features.Transmuting {
		p.Add(phrase.Plain(naming.Reword(w.cat, "It cannot be transmuted.")))
	}
	p.Add(phrase.Labelled("Leaves", phrase.List(phrase.Each(m.Drops, func(i *content.Item) text.Line { return phrase.Thing(i.Name) })...)))
	items := slices.Concat(m.Equip, m.Know, m.Carry)
	p.Part("Fights with", v.itemRows(items)...)
	w.atLevel(0).addGlossary(p, append(effectsOf(items...), m.Triggered[:]...)...)
}

// Defences says what a kind of monster is weak to and resists, of the damage that takes health. It may be nil.
func (w *Describer) Defences(monster string) text.Line {
	m := w.cat.Monsters.Get(monster)
	if m == nil {
		return nil
	}
	return w.resistances(slices.DeleteFunc(slices.Clone(m.Stats), func(s content.StatValue) bool {
		damage := w.cat.Damage.Get(strings.TrimPrefix(s.Stat.ID, "res."))
		return damage == nil || damage.Resource != content.HP
	}))
}

func (w *Describer) resistances(stats []content.StatValue) text.Line {
	var immune, resists, weak []text.Line
	for _, s := range stats {
		kind, ok := strings.CutPrefix(s.Stat.ID, "res.")
		switch name := naming.Damage(w.cat, kind); {
		case !ok || s.Value == 0:
		case s.Value >= 100:
			immune = append(immune, phrase.Toned(text.Warning, name))
		case s.Value > 0:
			resists = append(resists, phrase.Toned(text.Warning, name+" "+strconv.Itoa(s.Value)+"%"))
		default:
			weak = append(weak, phrase.Toned(text.Good, name+" +"+strconv.Itoa(-s.Value)+"%"))
		}
	}
	return phrase.Join(" ",
		phrase.Labelled("Weak to", phrase.List(weak...)),
		phrase.Labelled("Resists", phrase.List(resists...)),
		phrase.Labelled("Immune to", phrase.List(immune...)))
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
		ways = append(ways, "keeps "+plural.Count(t.Keep, "cell")+" away")
	}
	if t.Flank {
		ways = append(ways, "circles behind its target")
	}
	if t.Guard {
		ways = append(ways, "guards its back line")
	}
	switch {
	case t.Runs > 0:
		ways = append(ways, "runs away from round "+strconv.Itoa(t.Runs))
	case m.Boss || t.Flee == 0:
		ways = append(ways, "fights to the end")
	default:
		ways = append(ways, "flees a lost fight under "+strconv.Itoa(t.Flee)+"% health")
	}
	return "It " + english.Series("and", ways) + "."
}
