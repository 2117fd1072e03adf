package hud

import (
	"slices"
	"strconv"
	"strings"

	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// detail is how much the panel says of each fighter.
type detail int

const (
	oneRow    detail = iota // its name, health and gravest move
	twoRows                 // its states too
	everyMove               // and its resources
	inWords                 // what else each move does
)

// legendRows is what each detail must leave for the legend.
var legendRows = [...]int{twoRows: 1, everyMove: 2, inWords: 6}

// paintRow fills a row of the panel, to the right of the tokens.
type paintRow func(widget.Canvas)

// fighters lists the foes by number, and then any allies, in as much detail as fits. Whoever
// is under the cursor is always listed, and never in just one row.
func (p *panel) fighters() {
	units := p.listed()
	entries, room := make([][]paintRow, len(units)), p.c.H-p.y
	firstAlly := slices.IndexFunc(units, func(u *play.Unit) bool { return !u.Foe })
	if firstAlly >= 0 && len(units)+2 <= room { // with one row to spare for the cursor
		room--
	} else {
		firstAlly = -1 // there is no room for their heading
	}
	for level := inWords; level >= oneRow; level-- {
		rows := legendRows[level]
		for i, u := range units {
			entries[i] = p.entry(u, level)
			rows += len(entries[i])
		}
		if rows <= room {
			break
		}
	}
	needed, pointed := len(units), slices.Index(units, p.pointedAt())
	if pointed >= 0 && len(entries[pointed]) == 1 {
		entries[pointed] = p.entry(units[pointed], twoRows)
		needed += len(entries[pointed]) - 1
	}
	first, end := 0, len(units)
	if needed > room {
		shown := max(len(units)-(needed-room)-1, 0) // the last row counts the rest
		first = min(max(pointed+1-shown, 0), len(units)-shown)
		end, p.left = first+shown, len(units)-shown-1
	}
	for i := first; i < end; i++ {
		if i == firstAlly {
			p.heading("Allies")
		}
		p.fighter(units[i], entries[i])
	}
}

// listed is everyone in the fight but the heroes on our side, who have rows of their own.
func (p *panel) listed() []*play.Unit {
	var foes, allies []*play.Unit
	for _, units := range [...][]play.Unit{p.View.Others, p.View.Heroes} {
		for i := range units {
			switch u := &units[i]; {
			case !u.Fighting || !u.Standing():
			case u.Foe:
				foes = append(foes, u)
			case !u.Hero:
				allies = append(allies, u)
			}
		}
	}
	slices.SortStableFunc(foes, func(a, b *play.Unit) int { return a.Number - b.Number })
	return append(foes, allies...)
}

func (p *panel) fighter(u *play.Unit, rows []paintRow) {
	t := p.c.Theme
	rows[0](p.row(p.afterEvents(t, u, p.unitToken(t, u)), &u.At))
	for _, paint := range rows[1:] {
		row := p.c.Row(p.y)
		p.y++
		p.board.note(row, Spot{OnMap: true, Cell: u.At})
		if u == p.pointedAt() {
			row = row.Highlight()
		}
		paint(row.Sub(p.indent()+1, 0, row.W, 1))
	}
}

// entry is the rows about one fighter.
func (p *panel) entry(u *play.Unit, level detail) []paintRow {
	deeds := p.deeds(u)
	if level == oneRow && p.intentOf(u) != nil {
		return []paintRow{func(row widget.Canvas) { p.paintInBrief(row, u, deeds) }}
	}
	rows := []paintRow{func(row widget.Canvas) { p.paintVitals(row, u) }}
	say := func(line text.Line) { rows = append(rows, func(row widget.Canvas) { row.Line(0, 0, line) }) }
	switch idle := p.idleness(u); {
	case len(deeds) == 0 && idle != "":
		say(text.Of(text.Faint, idle))
	case len(deeds) > 0 && level == twoRows:
		rows = append(rows, func(row widget.Canvas) { p.paintDeed(row, gravest(deeds), others(deeds), true) })
	default:
		for _, d := range deeds {
			rows = append(rows, func(row widget.Canvas) { p.paintDeed(row, d, "", level < inWords) })
			if level < inWords {
				continue
			}
			if words := p.inFull(d); len(words) > 0 {
				for _, line := range widget.Wrap(words, p.c.W-p.indent()-3) {
					say(text.Of(text.Plain, "  ").Join(line))
				}
			}
		}
	}
	if level >= everyMove {
		for _, r := range p.panelMeters(u) {
			rows = append(rows, func(row widget.Canvas) { paintMeterRow(row, nil, r) })
		}
	}
	return rows
}

// others counts the deeds besides the one that is shown.
func others(deeds []deed) string {
	return english.Pick(len(deeds) > 1, " +"+strconv.Itoa(len(deeds)-1), "")
}

func sideTone(u *play.Unit) text.Tone {
	if u.Foe {
		return text.Foe
	}
	return text.Hero
}

// paintVitals fills a row with a unit's name, states and health.
func (p *panel) paintVitals(row widget.Canvas, u *play.Unit) {
	const health, leastName = 5, 10
	gauge := max(row.W/7, 4)
	row.Right(0, text.Of(text.Plain, figures(u.HP.Now)))
	p.paintHealthBar(row.Sub(row.W-health-gauge, 0, gauge, 1), u)
	row = row.Sub(0, 0, row.W-health-gauge-1, 1)
	briefest := widget.LineWidth(shorten(sideTone(u), u.Name, leastName))
	states, room := leadWithOneThatFits(p.states(u), row.W-briefest-1), row.W
	if len(states) > 0 {
		room = max(room-1-widget.LineWidth(stateLine(states, 1)), briefest)
	}
	x := row.Line(0, 0, shorten(sideTone(u), u.Name, room))
	paintStates(row.Sub(x+1, 0, row.W, 1), states)
}

// paintInBrief fits a foe's name, health and gravest move into one row.
func (p *panel) paintInBrief(row widget.Canvas, u *play.Unit, deeds []deed) {
	const health = 4
	name := max(10+(row.W-35)/2, 0)
	row.Line(0, 0, shorten(sideTone(u), u.Name, name))
	figure := text.Of(text.Strong, figures(u.HP.Now))
	if taken := p.flashed(u); taken != nil {
		figure = taken
	} else if Beaten(p.Catalog, u) {
		figure = text.Of(text.Gold, p.c.Theme.Symbols.Coin+figures(u.HP.Now))
	}
	row.Sub(0, 0, name+health, 1).Right(0, figure)
	row = row.Sub(name+health+1, 0, row.W, 1)
	if len(deeds) > 0 {
		p.paintDeed(row, gravest(deeds), strings.TrimSpace(others(deeds)), false)
		return
	}
	paintStates(row, append([]text.Span{{Text: p.idleness(u), Tone: text.Faint}}, p.states(u)...))
}
