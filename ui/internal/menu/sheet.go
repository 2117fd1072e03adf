package menu

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/rivo/tview"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/explain"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/meter"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
	"gildfall/ui/internal/widget"
)

// sheet is a character sheet, with the working of the selected number beside it.
type sheet struct {
	runBrowser
	units []play.Unit // one for each tab
	at    int
}

// Sheet opens the sheet of a hero or of any unit in sight; with 0, of the hero who is acting.
func (m *Menus) Sheet(run Run, id play.ActorID) {
	v := run.View()
	if id == 0 && v.Battle != nil {
		id = v.Battle.Turn
	}
	s := &sheet{runBrowser: m.browseRun(run, "", 39), units: v.Heroes}
	if unitIndex(v.Others, id) >= 0 {
		s.units = v.Others
	}
	if len(s.units) == 0 {
		return
	}
	s.list.Searchable = true
	s.show(max(unitIndex(s.units, id), 0))
	m.Stack.Open(s)
}

func (s *sheet) show(at int) {
	v, u := s.run.View(), &s.units[at]
	s.at, s.title, s.corner = at, fmt.Sprintf("%s, level %d", english.Capital(u.Name), u.Level), nil
	if u.Hero {
		s.title += " " + className(s.run.Catalog(), u.Kind) + onPath(u)
		if v.NextXP > 0 {
			s.corner = text.Of(text.Faint, fmt.Sprintf("experience %d/%d", v.XP, v.NextXP))
		}
	}
	overview := widget.Row{Line: text.Of(text.Plain, "Overview"), Describe: func() []text.Line { return s.describer().Unit(u).Lines }}
	meters := meter.OfUnit(s.run.Catalog(), u)
	if u.Hero {
		meters = append(meters, meter.OfRun(s.run.Catalog(), v)...)
	}
	rows := slices.Concat([]widget.Row{overview}, phrase.Each(meters, s.meterRow), s.statRows(u))
	section := func(title string, more []widget.Row) {
		if len(more) > 0 {
			rows = append(append(rows, widget.Heading(title)), more...)
		}
	}
	section("Gear", s.itemRows(u, u.Gear))
	section("Magic", s.itemRows(u, u.Magic))
	section("Conditions", phrase.Each(u.Conditions, s.conditionRow))
	section("Perks", phrase.Each(u.Perks, s.perkRow))
	section("Properties", s.propertyRows(play.Question{Actor: u.ID}))
	s.list.Set(rows)
	s.list.Wake() // the cursor rests if it was on the last unit's gear
}

// meterRow is a resource or a variable, with all that its thresholds bring.
func (s *sheet) meterRow(r meter.Reading) widget.Row {
	lines := []text.Line{r.Label().Add(text.Plain, " "+r.Amount())}
	if r.About != "" {
		lines = append(lines, phrase.Plain(r.About))
	}
	return widget.Row{Line: r.Label(), Note: text.Of(text.Strong, r.Amount()), Detail: slices.Concat(lines, []text.Line{nil}, r.Ladder())}
}

func (s *sheet) statRows(u *play.Unit) []widget.Row {
	stats := slices.DeleteFunc(slices.Clone(s.run.Sheet(u.ID)), func(stat play.Stat) bool { return naming.IsHidden(s.run.Catalog(), stat.Stat) })
	return phrase.Each(stats, func(stat play.Stat) widget.Row {
		note := text.Of(text.Strong, strconv.Itoa(stat.Final))
		if stat.Base != stat.Final {
			note = text.Of(text.Faint, fmt.Sprintf("%d → ", stat.Base)).Addf(changeTone(stat.Base, stat.Final), "%d", stat.Final)
		}
		e := s.explainedRow(s.statName(stat.Stat), note, play.Question{Actor: u.ID, Name: stat.Stat})
		e.Search = stat.Stat
		return e
	})
}

// explainedRow is a row that is described by how its value came to be.
func (p *runBrowser) explainedRow(name string, note text.Line, q play.Question) widget.Row {
	return widget.Row{
		Line: text.Of(text.Plain, english.Capital(name)), Note: note,
		Describe: func() []text.Line {
			explanation, err := p.run.Explain(q)
			if err != nil {
				return []text.Line{errorLine(err)}
			}
			return explain.New(p.run.Catalog()).Explanation(explanation)
		},
	}
}

// valueRows has the row for a value, or none if there is no such value, or it is empty
// and nothing modifies it.
func (p *runBrowser) valueRows(name string, q play.Question) []widget.Row {
	x, err := p.run.Explain(q)
	if err != nil || len(x.Stages) == 0 && slices.Contains([]string{"", "0", "[]", "{}"}, x.Final) {
		return nil
	}
	note := text.Of(text.Strong, x.Final)
	if x.Base != x.Final {
		note = text.Of(text.Gold, "*").Join(note)
	}
	return []widget.Row{p.explainedRow(name, note, q)}
}

func (p *runBrowser) propertyRows(q play.Question) []widget.Row {
	var rows []widget.Row
	for _, property := range p.run.Catalog().Properties.All() {
		q.Name = property.ID
		rows = append(rows, p.valueRows(p.statName(property.ID), q)...)
	}
	return rows
}

func (s *sheet) itemRows(u *play.Unit, items []play.Item) []widget.Row {
	return phrase.Each(items, func(item play.Item) widget.Row {
		row := s.itemRow(item, false)
		row.Verb, row.Choose = "explain its numbers", func() { s.inspect(u.ID, item) }
		return row
	})
}

func (p *runBrowser) perkRow(id string) widget.Row {
	page := p.describer().Describe("perk", id)
	return widget.Row{Line: text.Of(text.Plain, page.Title), Detail: titled(page)}
}

// inspect opens an item's own numbers and properties.
func (p *runBrowser) inspect(holder play.ActorID, item play.Item) {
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
	rows := []widget.Row{{Line: text.Of(text.Plain, "Overview"), Detail: p.describer().Item(item).Lines}}
	q := play.Question{Actor: holder, Item: item.ID}
	for _, n := range numbers {
		q.Name = string(n.id)
		rows = append(rows, p.valueRows(n.name, q)...)
	}
	p.browse(english.Capital(naming.Item(item)), 39, append(rows, p.propertyRows(q)...))
}

// Bindings implements widget.Screen.
func (s *sheet) Bindings() []widget.Binding {
	return s.list.Bindings(tabKeys("next sheet", func(by int) { s.show(wrapIndex(s.at, by, len(s.units))) })...)
}

// Layout implements widget.Screen.
func (s *sheet) Layout(a widget.Area) tview.Primitive {
	return s.layoutUnder(a, unitTabs(inside(a), s.units, s.at, s.show), s.gauges(a, &s.units[s.at]))
}

// gauges shows a unit's resources, as figures and as bars.
func (p *runBrowser) gauges(a widget.Area, u *play.Unit) widget.Part {
	const mostMeters, bar = 3, 12
	meters := meter.OfUnit(p.run.Catalog(), u)
	meters = meters[:min(len(meters), mostMeters)] // the sheet lists them all
	return widget.Fixed(1+len(meters), a.Painted(func(c widget.Canvas) {
		paintGauges(c, p.run.Catalog(), u)
		for i, r := range meters {
			hud.PaintMeter(c.Row(1+i), 1, bar, r)
			c.Line(bar+2, 1+i, r.Ahead())
		}
	}))
}

func paintGauges(c widget.Canvas, cat *content.Catalog, u *play.Unit) {
	var stress text.Line
	if band, tone := naming.StressBand(cat, u.Stress); cat.Features.Stress {
		stress = text.Of(text.Faint, "stress ").Addf(tone, "%d %s", u.Stress, band)
	}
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
