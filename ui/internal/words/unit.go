package words

import (
	"strings"

	"gildfall/game/play"
	"gildfall/ui/internal/text"
)

// Unit describes a hero, foe or ally as it is now, and then its kind.
func (w *Words) Unit(u *play.Unit) Page {
	p := Page{Title: Capital(u.Name)}
	monster := w.cat.Monsters.Get(u.Kind)
	if class := w.cat.Classes.Get(u.Kind); u.Hero && class != nil {
		p.Title, monster = u.Name, nil
		p.add(sentence(join(", ", strong("level "+itoa(u.Level)+" "+class.Name), plain(w.looks(u.Appearance)))))
	} else if monster != nil {
		p.add(faint(oneLine(monster.Flavor)))
		p.add(sentence(join(", ", rank(monster, u.Level), plain(pick(u.Foe || u.Statue, "", "on your side")))))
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
	note(u.Falls > 0, text.Bad, "Has fallen "+howOften(u.Falls)+". The "+ordinal(rules.FatalFall)+" fall kills.")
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
