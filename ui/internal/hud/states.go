package hud

import (
	"slices"
	"strconv"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// states names, in a word or two each, what is the matter with a unit, the most
// pressing first.
func (s *Scene) states(u *play.Unit) []text.Span {
	var all []text.Span
	add := func(applies bool, tone text.Tone, word string) {
		if state := (text.Span{Text: word, Tone: tone}); applies && !slices.Contains(all, state) {
			all = append(all, state)
		}
	}
	if u.Statue {
		return []text.Span{{Text: "statue", Tone: text.Gold}}
	}
	add(u.Down, text.Bad, "down")
	add(u.Fled, text.Warning, "fled")
	add(s.windsUp(u), text.Bad, "winds up")
	add(u.Charmed > 0 && u.Foe, text.Bad, "charmed")
	add(u.Charmed > 0 && !u.Foe, text.Good, "charmed")
	add(u.Stunned, text.Warning, "stunned")
	add(u.Asleep, text.Faint, "asleep")
	add(u.Fleeing, text.Faint, "fleeing")
	add(s.isRunner(u) && !u.Fleeing, text.Gold, "runner")
	add(Beaten(s.Catalog, u), text.Gold, s.Catalog.Rules.TouchName)
	if u.Phase > 0 {
		add(true, text.Warning, "phase "+strconv.Itoa(u.Phase+1))
	}
	for _, a := range u.Afflictions {
		add(true, text.Bad, naming.Damage(s.Catalog, a.Type))
	}
	add(u.Stamina.Now == 0 && u.Stamina.Max > 0 && u.Standing(), text.Warning, "spent")
	add(len(u.Choices) > 0, text.Gold, "level up")
	add(slices.ContainsFunc(u.Gear, wornOut), text.Warning, "worn")
	add(u.Hero && u.Falls > 0 && u.Falls == s.Catalog.Rules.FatalFall-1, text.Bad, "last life")
	if name, tone := naming.StressBand(s.Catalog, u.Stress); u.Foe && tone != text.Plain && u.Stress > 0 {
		add(true, text.Warning, name)
	}
	for _, c := range u.Conditions {
		add(c.Harmful, text.Bad, c.Label())
	}
	for _, c := range u.Conditions {
		add(!c.Harmful && c.Rounds > 0, text.Good, c.Label())
	}
	for _, c := range slices.Backward(u.Conditions) { // the newest first
		add(u.Hero && !c.Harmful && c.Rounds == 0, text.Gold, c.Label())
	}
	return all
}

// Beaten reports whether a foe is weak enough to be turned to gold.
func Beaten(cat *content.Catalog, u *play.Unit) bool {
	def := cat.Monsters.Get(u.Kind)
	return u.Foe && def != nil && def.Transmutable && int64(u.HP.Now)*100 < int64(u.HP.Max)*int64(cat.Rules.TransmuteUnder)
}

// wornOut reports whether an item is in the last quarter of its life.
func wornOut(item play.Item) bool {
	return item.Durability > 0 && item.Durability-item.Wear <= item.Durability/4
}

func (s *Scene) windsUp(u *play.Unit) bool {
	return s.View.Battle != nil &&
		slices.ContainsFunc(s.View.Battle.Warnings, func(w play.Warning) bool { return w.Actor == u.ID })
}

// paintStates shortens the words if they do not all fit, and then counts those
// that are left out.
func paintStates(c widget.Canvas, states []text.Span) {
	comma, needed := ", ", -2
	for _, state := range states {
		needed += widget.Width(state.Text) + len(comma)
	}
	if needed > c.W {
		comma = ","
	}
	x := 0
	for i, state := range states {
		if short, has := shortStates[state.Text]; has && needed > c.W {
			state.Text = short
		}
		end := c.W
		if i < len(states)-1 {
			end -= len(" +1")
		}
		if i > 0 && x+len(comma)+widget.Width(state.Text) > end {
			c.Line(x+1, 0, text.Of(text.Faint, "+"+strconv.Itoa(len(states)-i)))
			return
		}
		if i > 0 {
			x = c.Put(x, 0, comma, c.Theme.Tone(text.Faint))
		}
		x = c.Sub(0, 0, end, 1).Line(x, 0, text.Line{state})
	}
}

var shortStates = map[string]string{"stunned": "stun", "bleeding": "bleed", "level up": "level"}
