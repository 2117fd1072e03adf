// Package words puts the game into English: events into log entries, forecasts
// and explanations into lines, and content into descriptions generated from its
// data. It returns styled text and draws nothing.
//
// Its own wording is ASCII, so that it reads the same on any terminal.
package words

import (
	"strings"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/text"
)

// Words words one catalog's game. It never changes, and costs nothing to make.
type Words struct {
	cat *content.Catalog
	// level and depth are worked into the formulas of descriptions, unless 0.
	level, depth int
	// crowd is everyone in the events being told.
	crowd cast
}

// New returns the wording for a catalog. With a nil one, as for a recording made
// under other rules, things go by the names that events give them.
func New(cat *content.Catalog) *Words {
	if cat == nil {
		cat = &content.Catalog{}
	}
	return &Words{cat: cat}
}

// At returns wording whose descriptions give figures for the party's level and
// depth, where they would otherwise give formulas.
func (w *Words) At(v *play.View) *Words {
	return &Words{cat: w.cat, level: v.Level, depth: v.Depth}
}

// Page is a description, or a topic of the manual.
type Page struct {
	Section string
	Title   string
	Lines   []text.Line
}

// add appends the lines that are not empty.
func (p *Page) add(lines ...text.Line) {
	for _, l := range lines {
		if len(l) > 0 {
			p.Lines = append(p.Lines, l)
		}
	}
}

// part appends a heading and its lines after a gap, if there are any lines.
func (p *Page) part(heading string, lines ...text.Line) {
	var body Page
	if body.add(lines...); len(body.Lines) == 0 {
		return
	}
	if len(p.Lines) > 0 {
		p.Lines = append(p.Lines, nil)
	}
	p.add(toned(text.Heading, heading))
	p.add(body.Lines...)
}

// StatName is what the player calls a stat, resource or property.
func (w *Words) StatName(id string) string {
	if s := w.cat.Stats.Get(id); s != nil && s.Name != id {
		return s.Name
	}
	if kind, ok := strings.CutPrefix(id, "res."); ok {
		return w.DamageName(kind) + " resistance"
	}
	if kind, ok := strings.CutPrefix(id, "dmg."); ok {
		return w.DamageName(kind) + " damage"
	}
	if p := w.cat.Properties.Get(id); p != nil && p.Name != id {
		return p.Name
	}
	switch id {
	case "hp":
		return "health"
	case "ap":
		return "AP"
	case "cost", "cost.ap":
		return "AP cost"
	case "cost.stamina", "cost.mana":
		return strings.TrimPrefix(id, "cost.") + " cost"
	case "color":
		return "colour"
	}
	return spaced(id)
}

// DamageName is what the player calls a damage type.
func (w *Words) DamageName(id string) string {
	if d := w.cat.Damage.Get(id); d != nil && d.Name != id {
		return d.Name
	}
	return spaced(id)
}

// StressBand names a level of stress, with a tone for how bad it is.
func (w *Words) StressBand(stress int) (name string, tone text.Tone) {
	bands := w.cat.Rules.StressBands
	for i, band := range bands {
		if stress < band.From {
			break
		}
		name = band.Name
		switch {
		case i == 0:
			tone = text.Plain
		case i*2 < len(bands):
			tone = text.Warning
		default:
			tone = text.Bad
		}
	}
	return name, tone
}

// Cost words a price in points: "4 AP, 8 stamina".
func (w *Words) Cost(c content.Cost) string {
	var parts []string
	for _, part := range []struct {
		points int
		of     string
	}{{c.AP, "AP"}, {c.Stamina, "stamina"}, {c.Mana, "mana"}} {
		if part.points != 0 {
			parts = append(parts, itoa(part.points)+" "+part.of)
		}
	}
	if len(parts) == 0 {
		return "free"
	}
	return strings.Join(parts, ", ")
}

// isPercent reports whether a stat is counted in percent.
func isPercent(stat string) bool { return strings.HasPrefix(stat, "res.") }
