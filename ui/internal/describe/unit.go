package describe

import (
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// Unit describes a hero, foe or ally as it is now, and then its kind.
func (w *Describer) Unit(u *play.Unit) phrase.Page {
	p := phrase.Page{Title: english.Capital(u.Name)}
	monster := w.cat.Monsters.Get(u.Kind)
	if class := w.cat.Classes.Get(u.Kind); u.Hero && class != nil {
		p.Title, monster = u.Name, nil
		p.Add(phrase.Sentence(phrase.Join(", ", phrase.Strong("level "+strconv.Itoa(u.Level)+" "+class.Name), phrase.Plain(w.Looks(u.Appearance)))))
	} else if monster != nil {
		p.Add(phrase.Faint(english.OneLine(monster.Flavor)))
		p.Add(phrase.Sentence(phrase.Join(", ", rank(monster, u.Level), phrase.Plain(english.Pick(u.Foe || u.Statue, "", "on your side")))))
	}
	if u.Statue {
		p.Add(phrase.Toned(text.Gold, english.Pick(u.Hero, "A statue now, for good.", "It is a statue now, and blocks the way until the battle ends.")))
		return p
	}
	p.Add(phrase.Sentence(w.Gauges(u)))
	p.Add(w.stateLines(u)...)
	p.Add(w.affixRows(lookUp(w.cat.Affixes, u.Affixes))...)
	if monster != nil {
		p.Add(w.phases(w.firstKind(monster, u.Phase), u.Phase)...)
		w.addFightingStyle(&p, monster)
		return p
	}
	p.Part("Gear", phrase.Each(u.Gear, func(item play.Item) text.Line { return row(naming.Item(item), w.Gist("item", item.Def)) })...)
	return p
}

// firstKind is the kind whose phases a monster goes through, given its form and how many have begun.
func (w *Describer) firstKind(form *content.Monster, begun int) *content.Monster {
	for _, m := range w.cat.Monsters.All() {
		if begun <= len(m.Phases) && slices.ContainsFunc(m.Phases[:begun], func(p content.Phase) bool { return p.Becomes == form }) {
			return m
		}
	}
	return form
}

// Looks words "wiry build, copper hair".
func (w *Describer) Looks(appearance []string) string {
	var parts []string
	for i, option := range appearance {
		if features := w.cat.Rules.Appearance; i < len(features) && !strings.Contains(option, " ") {
			option += " " + features[i].Name
		}
		parts = append(parts, option)
	}
	return strings.Join(parts, ", ")
}

// Gauges words a unit's resources and speed.
func (w *Describer) Gauges(u *play.Unit) text.Line {
	gauge := func(id string, g play.Gauge) text.Line {
		if g.Max == 0 || naming.IsHidden(w.cat, id) {
			return nil
		}
		return phrase.Say("{} {}", phrase.Plain(naming.Stat(w.cat, id)), phrase.Strong(strconv.Itoa(g.Now)+"/"+strconv.Itoa(g.Max)))
	}
	parts := []text.Line{gauge("hp", u.HP), gauge("stamina", u.Stamina), gauge("mana", u.Mana)}
	for _, m := range u.Meters {
		parts = append(parts, gauge(m.ID, play.Gauge{Now: m.Now, Max: m.Max}))
	}
	if w.cat.Features.Stress && !naming.IsHidden(w.cat, "stress") {
		band, tone := naming.StressBand(w.cat, u.Stress)
		name := phrase.Plain(naming.Resource(w.cat, content.Stress))
		parts = append(parts, phrase.Join(" ", name, phrase.Figure(u.Stress), phrase.Bracketed(phrase.Toned(tone, band))))
	}
	return phrase.Join(", ", append(parts, phrase.Say("speed {}", phrase.Figure(u.Speed)))...)
}

// stateLines words what is the matter with a unit, a line for each thing.
func (w *Describer) stateLines(u *play.Unit) []text.Line {
	var lines []text.Line
	note := func(is bool, tone text.Tone, s string) {
		if is {
			lines = append(lines, phrase.Toned(tone, s))
		}
	}
	rules := &w.cat.Rules
	note(u.Down, text.Bad, "Down, until revived or the battle is won.")
	note(u.Fled, text.Warning, "Has fled the battle.")
	note(u.Asleep, text.Good, "Asleep.")
	note(u.Guarding, text.Good, "On guard: it leaves you alone while you keep off its ground.")
	note(u.Fleeing, text.Good, "Trying to flee.")
	note(u.Stunned, text.Warning, "Stunned: the next hit is critical.")
	note(u.Standing() && u.Stamina.Now == 0, text.Warning, naming.Reword(w.cat, "Out of stamina: every hit is critical."))
	note(u.Falls > 0, text.Bad, "Has fallen "+english.HowOften(u.Falls)+". The "+english.Ordinal(rules.FatalFall)+" fall kills.")
	note(w.CanTransmute(u), text.Gold, "Weak enough to "+naming.Touch(w.cat)+".")
	note(u.Charmed > 0, text.Warning, "Charmed: on this side for "+plural.Count(u.Charmed, "more round")+".")
	for _, a := range u.Afflictions {
		note(true, text.Bad, "Takes "+strconv.Itoa(a.Amount)+" "+naming.Damage(w.cat, a.Type)+" a round for "+plural.Count(a.Rounds, "more round")+".")
	}
	for _, c := range u.Conditions {
		lines = append(lines, row(c.Label()+english.Pick(c.Rounds > 0, " ("+plural.Count(c.Rounds, "round")+")", ""), w.borne(u, c)))
	}
	return lines
}

// borne is the gist of a unit's status or blessing, at that unit's own level.
func (w *Describer) borne(u *play.Unit, c play.Condition) text.Line {
	def := w.cat.Statuses.Get(c.ID)
	if c.Kind == "blessing" {
		def = w.cat.Blessings.Get(c.ID)
	}
	if def == nil {
		return nil
	}
	if u.Hero {
		return w.voice(you).conditionGist(def)
	}
	return w.atLevel(u.Level).voice(bearer).conditionGist(def)
}

// CanTransmute reports whether a foe is hurt enough to be turned to gold.
func (w *Describer) CanTransmute(u *play.Unit) bool {
	m := w.cat.Monsters.Get(u.Kind)
	return u.Foe && u.Standing() && m != nil && m.Transmutable &&
		int64(u.HP.Now)*100 < int64(u.HP.Max)*int64(w.cat.Rules.TransmuteUnder)
}
