package menu

import (
	"fmt"
	"slices"
	"strconv"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
	"gildfall/ui/internal/widget"
	"gildfall/ui/internal/words"
)

// sheet is a character sheet, on which every number explains itself.
type sheet struct {
	playing
	units []play.Unit // that can be turned to
	at    int
}

// Sheet opens the sheet of a hero or of any unit in sight; with 0, of the hero who is acting.
func (m *Menus) Sheet(run Run, id play.ActorID) {
	v := run.View()
	if id == 0 && v.Battle != nil {
		id = v.Battle.Turn
	}
	s := &sheet{playing: m.about(run, ""), units: v.Heroes}
	if unitIndex(v.Others, id) >= 0 {
		s.units = v.Others
	}
	if len(s.units) == 0 {
		return
	}
	s.share, s.list.Searchable = 39, true
	s.show(max(unitIndex(s.units, id), 0))
	m.Stack.Open(s)
}

func (s *sheet) show(at int) {
	v, u := s.run.View(), &s.units[at]
	s.at, s.title, s.corner = at, fmt.Sprintf("%s, level %d", words.Capital(u.Name), u.Level), nil
	if u.Hero {
		s.title += " " + className(s.run.Catalog(), u.Kind)
		if v.NextXP > 0 {
			s.corner = text.Of(text.Faint, fmt.Sprintf("experience %d/%d", v.XP, v.NextXP))
		}
	}
	overview := entry{Row: widget.Row{Line: text.Of(text.Plain, "Overview")}, describe: func() []text.Line { return s.words().Unit(u).Lines }}
	entries := append([]entry{overview}, s.statEntries(u)...)
	section := func(title string, more []entry) {
		if len(more) > 0 {
			entries = append(append(entries, heading(title)), more...)
		}
	}
	section("Gear", s.itemEntries(u, u.Gear))
	section("Magic", s.itemEntries(u, u.Magic))
	section("Conditions", each(u.Conditions, s.conditionEntry))
	section("Perks", each(u.Perks, s.perkEntry))
	section("Properties", s.propertyEntries(play.Question{Actor: u.ID}))
	s.set(entries)
}

func each[T any](things []T, to func(T) entry) []entry {
	entries := make([]entry, len(things))
	for i, thing := range things {
		entries[i] = to(thing)
	}
	return entries
}

func (s *sheet) statEntries(u *play.Unit) []entry {
	return each(s.run.Sheet(u.ID), func(stat play.Stat) entry {
		note := text.Of(text.Strong, strconv.Itoa(stat.Final))
		if stat.Base != stat.Final {
			note = text.Of(text.Faint, fmt.Sprintf("%d → ", stat.Base)).Addf(changeTone(stat.Base, stat.Final), "%d", stat.Final)
		}
		e := s.explained(s.words().StatName(stat.Stat), note, play.Question{Actor: u.ID, Name: stat.Stat})
		e.Search = stat.Stat
		return e
	})
}

// explained is an entry that is described by how its value came to be.
func (p *playing) explained(name string, note text.Line, q play.Question) entry {
	return entry{
		Row: widget.Row{Line: text.Of(text.Plain, words.Capital(name)), Note: note},
		describe: func() []text.Line {
			explanation, err := p.run.Explain(q)
			if err != nil {
				return []text.Line{errorLine(err)}
			}
			return p.words().Explanation(explanation)
		},
	}
}

// answered is the entry for a value, unless there is no such value or it is empty
// and nothing modifies it.
func (p *playing) answered(name string, q play.Question) []entry {
	x, err := p.run.Explain(q)
	if err != nil || len(x.Stages) == 0 && slices.Contains([]string{"", "0", "[]", "{}"}, x.Final) {
		return nil
	}
	note := text.Of(text.Strong, x.Final)
	if x.Base != x.Final {
		note = text.Of(text.Gold, "*").Join(note)
	}
	return []entry{p.explained(name, note, q)}
}

func (p *playing) propertyEntries(q play.Question) []entry {
	var entries []entry
	for _, property := range p.run.Catalog().Properties.All() {
		q.Name = property.ID
		entries = append(entries, p.answered(p.words().StatName(property.ID), q)...)
	}
	return entries
}

func (s *sheet) itemEntries(u *play.Unit, items []play.Item) []entry {
	return each(items, func(item play.Item) entry {
		return entry{
			Row:      s.itemRow(item),
			describe: func() []text.Line { return s.describeItem(item, false) },
			verb:     "explain its numbers", choose: func() { s.inspect(u.ID, item) },
		}
	})
}

func (p *playing) perkEntry(id string) entry {
	page := p.words().Describe("perk", id)
	return entry{Row: widget.Row{Line: text.Of(text.Plain, page.Title)}, describe: paragraphs(titled(page)...)}
}

// inspect opens an item's own numbers and properties.
func (p *playing) inspect(holder play.ActorID, item play.Item) {
	type number struct {
		id   content.ItemNumber
		name string
	}
	numbers := []number{{content.Power, "power"}, {content.Durability, "durability"}}
	if item.Kind != content.Armor && item.Kind != content.Ammunition {
		numbers = append(numbers, number{content.Reach, "range"}, number{content.CostAP, "action point cost"},
			number{content.CostStamina, "stamina cost"}, number{content.CostMana, "mana cost"})
	}
	for _, s := range p.run.Catalog().Items.Get(item.Def).Stats {
		numbers = append(numbers, number{content.ItemNumber(s.Stat.ID), s.Stat.Name})
	}
	entries := []entry{{Row: widget.Row{Line: text.Of(text.Plain, "Overview")}, describe: paragraphs(p.words().Item(item).Lines...)}}
	q := play.Question{Actor: holder, Item: item.ID}
	for _, n := range numbers {
		q.Name = string(n.id)
		entries = append(entries, p.answered(n.name, q)...)
	}
	p.browse(words.Capital(p.words().ItemName(item)), 39, append(entries, p.propertyEntries(q)...))
}

// Bindings implements widget.Screen.
func (s *sheet) Bindings() []widget.Binding {
	return s.with(sideways("next sheet", func(by int) { s.show(turn(s.at, by, len(s.units))) })...)
}

// Paint implements widget.Screen.
func (s *sheet) Paint(c widget.Canvas) {
	c = s.frame(c)
	paintUnitTabs(c.Row(0), s.units, s.at, s.show)
	paintVitals(c.Row(1), s.words(), &s.units[s.at])
	s.paintBody(c.Below(2))
}

// paintVitals fills a row with a unit's resources, as figures and as gauges.
func paintVitals(c widget.Canvas, w *words.Words, u *play.Unit) {
	band, tone := w.StressBand(u.Stress)
	stress := text.Of(text.Faint, "stress ").Addf(tone, "%d %s", u.Stress, band)
	gauges := []struct {
		name string
		play.Gauge
		meter theme.Meter
	}{{"hp", u.HP, theme.HealthMeter(u.HP.Now, u.HP.Max)}, {"stamina", u.Stamina, theme.Stamina}, {"mana", u.Mana, theme.Mana}}
	labels, room := make([]text.Line, len(gauges)), c.W-1-widget.LineWidth(stress)
	for i, g := range gauges {
		labels[i] = text.Of(text.Faint, g.name+" ").Addf(text.Plain, "%d/%d ", g.Now, g.Max)
		room -= widget.LineWidth(labels[i]) + 2
	}
	x, bar := 1, min(max(room/len(gauges), 0), 16)
	for i, g := range gauges {
		x = c.Line(x, 0, labels[i])
		c.Gauge(x, 0, bar, g.Now, g.Max, g.meter)
		x += bar + 2
	}
	c.Line(x, 0, stress)
}
