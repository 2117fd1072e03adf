package theme

import (
	"cmp"

	"github.com/gdamore/tcell/v2"

	"gildfall/ui/internal/text"
)

// Mark is a highlight laid over a cell of the map.
type Mark uint8

// The marks.
const (
	Reach       Mark = iota // can be walked to this turn
	Threat                  // a foe could strike it
	ReachThreat             // both
	Ground                  // a hero can be placed on it
	Area                    // the aimed item would cover it
	Danger                  // an announced blow will land on it
	Cursor
	Active // the unit whose turn it is
	Struck // a friend whom the last command hurt
	Acted  // a foe that has just used a move
	Hit
	Heal
)

// Mark lays a highlight over a style. Threats are underlined and what must not
// be missed is reversed when there are few colours or none; a caller shows
// Reach and Ground by the glyph as well.
func (t *Theme) Mark(s tcell.Style, m Mark) tcell.Style {
	if t.HasShades() {
		if m == Cursor {
			return t.style(t.scheme.bg, t.scheme.marks[m]).Bold(true)
		}
		if m == Struck || m == Danger { // a red unit would be lost on them
			s = t.Inked(s, text.Strong)
		}
		bg := t.scheme.marks[m]
		if t.options.Colors > 256 {
			bg = cmp.Or(t.scheme.faintMarks[m], bg)
		}
		s = s.Background(t.fit(bg))
		if (m == Threat || m == Struck) && t.scheme.noGreen {
			s = s.Underline(true)
		}
		return s
	}
	switch m {
	case Reach, Ground:
		return s.Bold(true)
	case Threat, ReachThreat:
		return s.Underline(true).Bold(m == ReachThreat)
	case Struck:
		return t.Inked(s, text.Bad).Underline(true)
	case Acted:
		return s.Underline(true)
	case Danger, Hit:
		return t.Meter(Dying).Reverse(true).Underline(true)
	case Heal:
		return t.Meter(Health).Reverse(true)
	case Cursor:
		return t.Meter(Points).Reverse(true).Bold(true)
	}
	return s.Reverse(true)
}

// Meter says what a gauge measures.
type Meter uint8

// The meters.
const (
	Health Meter = iota
	Wounded
	Dying
	Stamina
	Mana
	Stress
	Points
	Wear
)

// Meter is the style of the filled part of a gauge.
func (t *Theme) Meter(m Meter) tcell.Style { return t.style(t.scheme.meters[m], t.scheme.bg) }

// HealthMeter picks the meter for that much health.
func HealthMeter(now, limit int) Meter {
	switch {
	case now <= limit/4:
		return Dying
	case now <= limit/2:
		return Wounded
	}
	return Health
}
