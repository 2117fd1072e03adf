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
	token, name, health, band int
	healthGauge               int
	showsMost                 bool // health is written with its maximum
	incoming                  int  // 0 outside battle
	stamina, mana, stress     int  // the figures
	gauge                     int  // of stress and the meters
	lesserGauge               int  // of stamina and mana
	meters                    []meterColumn
}

// heroColumns makes room for states, and for the resources that are always shown. It
// leaves out the bars of stamina and mana, then the other small bars, then in battle
// the maximum of health, and last sends resources to the panel.
func (s *Scene) heroColumns(a widget.Area) heroColumns {
	const leastForStates, inBattle = 8, 22
	w := heroColumns{token: 1, showsMost: true, stamina: 2, mana: 2, stress: 2, gauge: min(3+max(a.W-86, 0)/10, 8), meters: s.meterColumns(a.Theme)}
	w.healthGauge, w.lesserGauge = 2*w.gauge, w.gauge
	forTroubles := 0
	for i := range s.View.Heroes {
		u := &s.View.Heroes[i]
		w.name = max(w.name, min(widget.Width(u.Name), 9+max(a.W-80, 0)))
		w.health = max(w.health, len(figures(u.HP.Max)))
		w.stamina, w.mana = max(w.stamina, len(figures(u.Stamina.Max))), max(w.mana, len(figures(u.Mana.Max)))
		w.stress = max(w.stress, len(figures(u.Stress)))
		if s.View.Battle == nil { // in battle they come and go too often for the columns to follow
			forTroubles = max(forTroubles, statesWidth(troubles(s.states(u))))
		}
		if s.Catalog.Features.Stress {
			band, _ := naming.StressBand(s.Catalog, u.Stress)
			w.band = max(w.band, min(widget.Width(band), 10), 6)
		}
	}
	forStates := leastForStates
	if s.View.Battle != nil {
		w.token, w.incoming, forStates, forTroubles = 2, w.health+3, inBattle, inBattle
	} else if len(w.meters) > 0 {
		forStates *= 2
	}
	if w.width()+max(forStates, forTroubles) > a.W {
		w.lesserGauge = 0
	}
	if w.width()+forTroubles > a.W {
		w.gauge = 0
	}
	if w.incoming > 0 && w.width()+forStates > a.W {
		w.showsMost = false
	}
	for len(w.meters) > 1 && w.width()+leastForStates > a.W {
		w.meters = w.meters[:len(w.meters)-1]
	}
	return w
}

// withGap is the room for a bar, which may have been left out, and the space after it.
func withGap(bar int) int { return bar + min(bar, 1) }

func (w heroColumns) healthFigures() int {
	if w.showsMost {
		return 2*w.health + 1
	}
	return w.health
}

// width is that of a row, up to its states.
func (w heroColumns) width() int {
	width := 3 + w.token + w.name + withGap(w.healthGauge) + w.healthFigures() + 1 + w.incoming
	width += 2*(len("St ")+withGap(w.lesserGauge)+1) + w.stamina + w.mana
	if w.band > 0 {
		width += w.band + 1 + withGap(w.gauge) + w.stress + 1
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
	s.afterEvents(t, u, s.heroLabel(t, u)).paint(c, 1)
	c.Sub(2+w.token, 0, w.name, 1).Line(0, 0, text.Of(name, u.Name))

	x := paintHealth(c, 3+w.token+w.name, s, u, w)
	gauge := func(label string, width int, g play.Gauge, m theme.Meter, room int) {
		x = c.Put(x, 0, label, t.Tone(text.Faint))
		c.Gauge(x, 0, width, g.Now, g.Max, m)
		value := figures(g.Now)
		x += withGap(width) + max(room, len(value))
		c.Put(x-len(value), 0, value, t.Base())
		x++
	}
	gauge("St ", w.lesserGauge, u.Stamina, theme.Stamina, w.stamina)
	gauge("Ma ", w.lesserGauge, u.Mana, theme.Mana, w.mana)
	if w.band > 0 {
		band, tone := naming.StressBand(s.Catalog, u.Stress)
		c.Sub(x, 0, w.band, 1).Line(0, 0, text.Of(tone, band))
		x += w.band + 1
		gauge("", w.gauge, play.Gauge{Now: u.Stress, Max: s.stressScale()}, theme.Stress, w.stress)
	}

	// In battle, troubles that would not fit take the place of the resources.
	states := s.states(u)
	if bad := troubles(states); s.View.Battle == nil || len(bad) < 2 || w.width()+statesWidth(bad) <= c.W {
		x = paintMeterColumns(c, x, meter.OfUnit(s.Catalog, u), w)
	}
	paintStates(c.Sub(x, 0, c.W, 1), states)
}

// paintHealth draws a hero's health and the damage that is on its way, and returns
// the column after them.
func paintHealth(c widget.Canvas, x int, s *Scene, u *play.Unit, w heroColumns) int {
	t, coming := c.Theme, s.incoming(u)
	s.paintHealthBar(c.Sub(x, 0, w.healthGauge, 1), u)
	value := figures(u.HP.Now)
	if w.showsMost {
		value += "/" + figures(u.HP.Max)
	}
	x += withGap(w.healthGauge) + max(w.healthFigures(), len(value))
	c.Put(x-len(value), 0, value, t.Base())
	switch total := t.Symbols.Incoming + figures(coming.Damage); {
	case coming.CouldFell:
		c.Put(x+1, 0, total+"!", t.Mark(t.Tone(text.Strong), theme.Danger))
	case coming.Damage > 0:
		c.Put(x+1, 0, total, t.Tone(text.Warning))
	}
	return x + 1 + w.incoming
}

// paintHealthBar fills a canvas with a unit's health, or for a moment with what it has just taken.
func (s *Scene) paintHealthBar(c widget.Canvas, u *play.Unit) {
	if taken := s.flashed(u); taken != nil {
		c.Right(0, taken)
		return
	}
	c.Gauge(0, 0, c.W, u.HP.Now, u.HP.Max, theme.HealthMeter(u.HP.Now, u.HP.Max))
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
