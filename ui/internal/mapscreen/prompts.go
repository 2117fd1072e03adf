package mapscreen

import (
	"strings"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/play"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/explain"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/memorial"
	"gildfall/ui/internal/meter"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// prompts puts cells, heroes and forecasts into words.
type prompts struct {
	game      *game.Game
	describer *describe.Describer
	statues   *memorial.Gallery
	width     int // of a prompt
}

func (s *Screen) prompts() prompts {
	_, _, width, _ := s.GetRect()
	return prompts{s.game(), s.state.describer(), s.Statues, max(width-2, 76)}
}

// vitals says how a hero is, for choosing among them.
func (pr prompts) vitals(u *play.Unit) text.Line {
	cat := pr.game.Catalog()
	line := text.Line{}.Addf(text.Plain, "%d/%d hp", u.HP.Now, u.HP.Max)
	if cat.Features.Stress {
		band, tone := naming.StressBand(cat, u.Stress)
		line = line.Add(text.Plain, ", ").Add(tone, band)
	}
	for _, r := range meter.OfUnit(cat, u) {
		line = line.Add(text.Plain, ", "+r.Name+" ").Join(r.Short())
	}
	return line
}

// longestHazard is the room that a tile's rules have in a question.
const longestHazard = 110

func (pr prompts) hazard(tile *content.Tile) text.Line {
	return phrase.Join(" ", text.Of(text.Bad, english.Capital(tile.Name)+"!"), phrase.Sentence(widget.Cut(pr.describer.Gist("tile", tile.ID), longestHazard)))
}

// numbered is a unit's name, with the number that it has on the map in battle.
func numbered(u *play.Unit) string { return strings.TrimSpace(u.Name + " " + hud.Number(u)) }

// forecast says what a command would do, under the name of its target if it has one.
func (pr prompts) forecast(c play.Command, f play.Forecast) []text.Line {
	lines := explain.New(pr.game.Catalog()).Forecast(pr.game.View(), c, f)
	first := 0
	if f.Refusal != nil {
		first = 1 // the refusal stands alone, above the rest
	}
	if u := pr.game.View().Unit(c.Target); u != nil && len(lines) > first {
		name := text.Of(text.Hero, u.Name)
		if u.Foe {
			name = text.Of(text.Foe, english.Capital(numbered(u)))
		}
		lines[first] = name.Addf(text.Plain, " (%d hp): ", u.HP.Now).Join(lines[first])
	}
	return lines
}

// touch is the forecast of transmuting: a line for what it pays, and one for each
// resource or variable that it moves.
func (pr prompts) touch(c play.Command) []text.Line {
	cat, v, forecast := pr.game.Catalog(), pr.game.View(), pr.game.Preview(c)
	u := v.Unit(c.Actor)
	if c.Target != 0 { // it will be walked up to, and has been named
		c.Target, forecast.Refusal = 0, nil
	}
	who := text.Of(text.Hero, u.Name)
	if cat.Features.Stress {
		who = who.Addf(text.Plain, " (%d stress)", u.Stress)
	}
	var moves []text.Line
	moves, forecast.Outcomes = meter.Moves(cat, v, u.ID, forecast.Outcomes)
	return append([]text.Line{who.Add(text.Plain, ": ").Join(phrase.Join(" ", pr.forecast(c, forecast)...))}, moves...)
}
