package hud

import (
	"slices"
	"strconv"
	"strings"

	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/explain"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
	"gildfall/ui/internal/widget"
)

// The widths of the columns of a deed, which keep the figures under one another.
const (
	chanceWidth = 4
	damageWidth = 5
)

// upshot is the end of a deed's row: the chance and the damage, or what stands for them.
func (s *Scene) upshot(d deed) text.Line {
	chance := func(percent int) text.Line {
		figure := strconv.Itoa(percent) + "%"
		return text.Of(text.Plain, strings.Repeat(" ", max(chanceWidth-len(figure), 0))+figure+" ")
	}
	times := english.Pick(d.times > 1, "×"+strconv.Itoa(d.times), "")
	var line text.Line
	switch effects := s.effects(d); {
	case d.Announces:
		line = text.Of(text.Warning, "winds up")
	case d.damage > 0:
		line = chance(d.wound.Chance).Add(text.Bad, figures((d.damage+d.times/2)/d.times)+times)
	case len(effects) > 0 && effects[0].Chance == 100: // a certain effect needs no chance, and its words need the room
		return text.Of(text.Plain, times)
	case len(effects) > 0:
		line = chance(effects[0].Chance).Add(text.Plain, times)
	case len(d.Cells) > 0:
		line = text.Of(text.Good, "no one hit")
	}
	return widget.Pad(line, max(widget.LineWidth(line), chanceWidth+1+damageWidth))
}

// effects is what a deed does besides wounding. For a deed that wounds, it leaves out
// what befalls the foes or helps the party, so that a side effect is not taken for its aim.
func (s *Scene) effects(d deed) []explain.Effect {
	outcomes := slices.DeleteFunc(slices.Clone(d.Outcomes), func(o play.Outcome) bool {
		u := s.View.Unit(o.Unit)
		return d.damage > 0 && u != nil && (u.Foe || o.Help)
	})
	return explain.New(s.Catalog).Effects(s.View, outcomes)
}

// paintDeed fills a row with a move's name, whom it is for, its chance and its damage.
// A note follows the name. With words set, what else it does follows too.
func (s *Scene) paintDeed(row widget.Canvas, d deed, note string, words bool) {
	const roomForNames, roomForArrow, leastWords = 44, 30, 6
	t := row.Theme
	end := row.Right(0, s.upshot(d)) - 1
	if len(d.targets) == 1 && d.targets[0].Hero && row.W >= roomForNames {
		name := widget.Pad(text.Of(text.Hero, " "+d.targets[0].Name), 1+s.longestName())
		end = row.Sub(0, 0, end, 1).Right(0, name)
	}
	if len(d.targets)*2 > row.W/4 {
		end = row.Sub(0, 0, end, 1).Right(0, text.Of(text.Hero, "on "+strconv.Itoa(len(d.targets)))) - 1
	} else if len(d.targets) > 0 {
		for _, u := range slices.Backward(d.targets) {
			end -= 2
			s.unitToken(t, u).paint(row, end)
		}
		if row.W >= roomForArrow && len(d.targets) <= 2 {
			end -= 2
			row.Put(end, 0, "→", t.Tone(text.Faint))
		}
		end--
	}

	row = row.Sub(0, 0, end, 1)
	x := 0
	if len(d.Cells) > 0 && !d.Announces {
		x = row.Put(0, 0, "!", t.Mark(t.Tone(text.Strong), theme.Danger)) + 1
	}
	var effect text.Line
	if effects := s.effects(d); words && len(effects) > 0 {
		effect = text.Of(text.Faint, ": ").Join(effects[0].Words)
	}
	room := row.W - x - len(note)
	name := shorten(text.Plain, d.Name, room)
	// What a move does matters more than its whole name, if that is all that it does.
	if brief := shorten(text.Plain, d.Name, room-widget.LineWidth(effect)); d.damage == 0 && len(brief.String()) > 0 && strings.Contains(d.Name, brief.String()) {
		name = brief
	}
	x = row.Line(x, 0, name.Add(text.Faint, note))
	if row.W-x >= leastWords && (d.damage == 0 || widget.LineWidth(effect) <= row.W-x) {
		row.Line(x, 0, effect)
	}
}

func (s *Scene) longestName() int {
	longest := 0
	for i := range s.View.Heroes {
		longest = max(longest, widget.Width(s.View.Heroes[i].Name))
	}
	return min(longest, 9)
}

// inFull words the range of a deed's damage, and all else that it is likely to do.
func (s *Scene) inFull(d deed) text.Line {
	var parts []text.Line
	if d.damage > 0 {
		parts = append(parts, text.Of(text.Faint, english.Between(d.wound.Amount.Min, d.wound.Amount.Max)+" damage"))
	}
	for _, e := range s.effects(d) {
		told := e.Chance == 100 || d.damage > 0 && e.Chance == d.wound.Chance // the deed's row has the chance to hit
		parts = append(parts, e.Words.Add(text.Faint, english.Pick(!told, " "+strconv.Itoa(e.Chance)+"%", "")))
	}
	return phrase.Join(", ", parts...)
}

// shorten fits a name to a width. It keeps the main word, which comes last or before a comma, a preposition or "the".
func shorten(tone text.Tone, name string, width int) text.Line {
	for _, link := range []string{", ", " of ", " in ", " on ", " at ", " for ", " to ", " with ", " the "} {
		if head, _, found := strings.Cut(name, link); found && widget.Width(name) > width {
			name = head
		}
	}
	for widget.Width(name) > width && strings.Contains(strings.TrimSpace(name), " ") {
		_, name, _ = strings.Cut(name, " ")
	}
	return widget.Cut(text.Of(tone, name), width)
}
