package hud

import (
	"strconv"

	"gildfall/game/play"
	"gildfall/ui/internal/meter"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
	"gildfall/ui/internal/widget"
)

// heroColumns are the widths of the parts of a hero's row, which all rows share.
type heroColumns struct {
	name, health, band int
	gauge              int // of stress and the meters; health has twice that
	lesserGauge        int // of stamina and mana
	meters             []meterColumn
}

// heroColumns makes room for the resources that are always shown: first by leaving out
// the bars of stamina and mana, and then by sending resources to the panel.
func (s *Scene) heroColumns(a widget.Area) heroColumns {
	const roomForStates = 8
	w := heroColumns{gauge: min(3+max(a.W-86, 0)/10, 10), meters: s.meterColumns(a.Theme)}
	w.lesserGauge = w.gauge
	for i := range s.View.Heroes {
		u := &s.View.Heroes[i]
		w.name = max(w.name, min(widget.Width(u.Name), 9+max(a.W-80, 0)))
		w.health = max(w.health, 2*len(figures(u.HP.Max))+1)
		if s.Catalog.Features.Stress {
			band, _ := naming.StressBand(s.Catalog, u.Stress)
			w.band = max(w.band, min(widget.Width(band), 10), 6)
		}
	}
	if len(w.meters) > 0 && w.width()+2*roomForStates > a.W {
		w.lesserGauge = 0
	}
	for len(w.meters) > 1 && w.width()+roomForStates > a.W {
		w.meters = w.meters[:len(w.meters)-1]
	}
	return w
}

// width is that of a row, up to its states.
func (w heroColumns) width() int {
	width := 4 + w.name + 2*w.gauge + w.health + 2 + 2*(len("St ")+w.lesserGauge+4)
	if w.band > 0 {
		width += w.band + 1 + w.gauge + 4
	}
	for _, m := range w.meters {
		width += m.width(w.gauge)
	}
	return width
}

func (b *Board) paintHeroes(c widget.Canvas, s *Scene) {
	for i := range s.View.Heroes {
		b.note(c.Row(i), Spot{Hero: s.View.Heroes[i].ID})
		paintHero(c.Row(i), s, &s.View.Heroes[i], b.columns)
	}
}

func paintHero(c widget.Canvas, s *Scene, u *play.Unit, w heroColumns) {
	t := c.Theme
	name := text.Hero
	if u.ID == s.active() {
		name = text.Strong
		c.Put(0, 0, t.Symbols.Pointer, t.Tone(text.Key))
	} else if !u.Standing() {
		name = text.Faint
	}
	c.Put(1, 0, s.heroMark(t, u), t.Cell(u.Color, "", theme.Lit).Bold(true))
	c.Sub(3, 0, w.name, 1).Line(0, 0, text.Of(name, u.Name))

	x := 4 + w.name
	gauge := func(label string, width int, g play.Gauge, m theme.Meter, value string, room int) {
		x = c.Put(x, 0, label, t.Tone(text.Faint))
		c.Gauge(x, 0, width, g.Now, g.Max, m)
		x += width + max(room, len(value))
		c.Put(x-len(value), 0, value, t.Base())
		x++
	}
	gauge("", 2*w.gauge, u.HP, theme.HealthMeter(u.HP.Now, u.HP.Max), figures(u.HP.Now)+"/"+figures(u.HP.Max), w.health+1)
	gauge("St ", w.lesserGauge, u.Stamina, theme.Stamina, figures(u.Stamina.Now), 3)
	gauge("Ma ", w.lesserGauge, u.Mana, theme.Mana, figures(u.Mana.Now), 3)

	if w.band > 0 {
		band, tone := naming.StressBand(s.Catalog, u.Stress)
		c.Sub(x, 0, w.band, 1).Line(0, 0, text.Of(tone, band))
		x += w.band + 1
		gauge("", w.gauge, play.Gauge{Now: u.Stress, Max: s.stressScale()}, theme.Stress, strconv.Itoa(u.Stress), 3)
	}
	x = paintMeterColumns(c, x, meter.OfUnit(s.Catalog, u), w)
	paintStates(c.Sub(x, 0, c.W, 1), s.states(u))
}

// stressScale is where the stress gauge is full: at the last band, since a hero
// is of little use long before the limit.
func (s *Scene) stressScale() int {
	rules := &s.Catalog.Rules
	if n := len(rules.StressBands); n > 1 {
		return rules.StressBands[n-1].From
	}
	return rules.MaxStress
}

// figures writes a number in at most four characters.
func figures(n int) string {
	switch {
	case n >= 1_000_000:
		return strconv.Itoa(min(n/1_000_000, 999)) + "M"
	case n >= 10_000:
		return strconv.Itoa(n/1000) + "k"
	}
	return strconv.Itoa(n)
}
