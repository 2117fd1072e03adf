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

func (m meterColumn) width(gauge int) int { return m.name + 1 + withGap(gauge) + m.value + 1 }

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
			c.Line(x+column.name+1+withGap(w.gauge), 0, readings[i].Short())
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

// paintMeterRow draws a resource across a row, after a name that may be nil.
func paintMeterRow(row widget.Canvas, owner text.Line, r meter.Reading) {
	const gauge, value = 4, 6
	start := min(row.Right(0, r.Short()), row.W-value) - 1 - gauge
	PaintMeter(row, start, gauge, r)
	row.Sub(0, 0, start-1, 1).Line(0, 0, r.Label().Join(owner))
}

func (p *panel) heroMeter(u *play.Unit, r meter.Reading) {
	paintMeterRow(p.row(p.heroLabel(p.c.Theme, u), nil), text.Of(text.Faint, " "+u.Name), r)
}

// actorMeters lists the resources of the hero whose turn it is.
func (p *panel) actorMeters() {
	if u := p.View.Unit(p.active()); u != nil && u.Hero {
		for _, r := range p.panelMeters(u) {
			p.heroMeter(u, r)
		}
	}
}

// partyMeters lists, down to a row, the resources that the other heroes have some of.
func (p *panel) partyMeters(end int) {
	for i := range p.View.Heroes {
		u := &p.View.Heroes[i]
		for _, r := range p.panelMeters(u) {
			if (r.Now != 0 || r.Always) && u.ID != p.active() && p.y < end {
				p.heroMeter(u, r)
			}
		}
	}
}
