package hud

import (
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/meter"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
	"gildfall/ui/internal/widget"
)

// PaintMeter draws a resource's bar, in its own colour if it has one.
func PaintMeter(c widget.Canvas, x, width int, r meter.Reading) {
	style := c.Theme.Meter(theme.Points)
	switch {
	case r.Color != "":
		style = c.Theme.Cell(r.Color, "", theme.Lit)
	case r.Harmful:
		style = c.Theme.Meter(theme.Stress)
	}
	c.Bar(x, 0, width, r.Now, r.Max, style)
}

// meterColumn is a resource that has a place on every hero's row.
type meterColumn struct {
	id          string
	name, value int // widths
}

func (m meterColumn) width(gauge int) int { return m.name + 1 + gauge + 1 + m.value + 1 }

// meterColumns gives a column to each resource that is always shown.
func (s *Scene) meterColumns(t *theme.Theme) []meterColumn {
	const longestName = 6
	var columns []meterColumn
	for i := range s.View.Heroes {
		for _, r := range meter.OfUnit(s.Catalog, &s.View.Heroes[i]) {
			if !r.Always {
				continue
			}
			k := columnOf(columns, r)
			if k < 0 {
				k, columns = len(columns), append(columns, meterColumn{id: r.ID, name: min(widget.Width(r.Name), longestName)})
			}
			columns[k].value = max(columns[k].value, widget.Width(t.Fold(r.Short().String())))
		}
	}
	return columns
}

func columnOf(columns []meterColumn, r meter.Reading) int {
	return slices.IndexFunc(columns, func(m meterColumn) bool { return m.id == r.ID })
}

// paintMeterColumns draws a hero's part of the columns, and returns the column after them.
func paintMeterColumns(c widget.Canvas, x int, readings []meter.Reading, w heroColumns) int {
	for _, column := range w.meters {
		if i := slices.IndexFunc(readings, func(r meter.Reading) bool { return r.ID == column.id }); i >= 0 {
			c.Sub(x, 0, column.name, 1).Line(0, 0, readings[i].Label())
			PaintMeter(c, x+column.name+1, w.gauge, readings[i])
			c.Line(x+column.name+1+w.gauge+1, 0, readings[i].Short())
		}
		x += column.width(w.gauge)
	}
	return x
}

// panelMeters are a unit's resources that have no place on the heroes' rows.
func (p *panel) panelMeters(u *play.Unit) []meter.Reading {
	return slices.DeleteFunc(meter.OfUnit(p.Catalog, u), func(r meter.Reading) bool {
		return u.Hero && columnOf(p.board.columns.meters, r) >= 0
	})
}

// meterRow draws a resource on the panel's next row, after a name that may be nil.
func (p *panel) meterRow(owner text.Line, r meter.Reading) {
	const gauge, value = 4, 6
	row := p.c.Sub(3, p.y, p.c.W, 1)
	p.y++
	start := min(row.Right(0, r.Short()), row.W-value) - 1 - gauge
	PaintMeter(row, start, gauge, r)
	row.Sub(0, 0, start-1, 1).Line(0, 0, r.Label().Join(owner))
}

// partyMeters lists, between battles, the resources that heroes have some of.
func (p *panel) partyMeters() {
	for i := range p.View.Heroes {
		u := &p.View.Heroes[i]
		for _, r := range p.panelMeters(u) {
			if (r.Now != 0 || r.Always) && p.y < p.c.H/2 {
				p.c.Put(1, p.y, p.heroMark(p.c.Theme, u), p.c.Theme.Cell(u.Color, "", theme.Lit).Bold(true))
				p.meterRow(text.Of(text.Faint, " "+u.Name), r)
			}
		}
	}
}
