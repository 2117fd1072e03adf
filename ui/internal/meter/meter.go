// Package meter reads the resources and variables that content defines: how full
// each is, and what its next threshold brings.
package meter

import (
	"cmp"
	"slices"
	"strconv"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// Reading is the value of a resource or a variable, with its definition.
type Reading struct {
	play.Meter
	Name, About, Color string
	Always             bool // it never leaves the screen
	Harmful            bool
	Thresholds         []content.Threshold
}

// OfUnit reads the resources that a unit has a use for.
func OfUnit(cat *content.Catalog, u *play.Unit) []Reading {
	var all []Reading
	for _, m := range u.Meters {
		if def := cat.Resources.Get(m.ID); def != nil {
			all = append(all, ofResource(def, m))
		}
	}
	return all
}

func ofResource(def *content.ResourceDef, m play.Meter) Reading {
	return Reading{Meter: m, Name: def.Name, About: cmp.Or(def.Text, def.Flavor), Color: def.Color, Always: def.Always, Harmful: def.Harmful, Thresholds: def.Thresholds}
}

// OfRun reads the variables that the player sees.
func OfRun(cat *content.Catalog, v *play.View) []Reading {
	var all []Reading
	for _, m := range v.Vars {
		if def := cat.Vars.Get(m.ID); def != nil {
			all = append(all, ofVar(def, m))
		}
	}
	return all
}

func ofVar(def *content.Var, m play.Meter) Reading {
	return Reading{Meter: m, Name: def.Name, About: cmp.Or(def.Text, def.Flavor), Color: def.Color, Always: def.Always, Thresholds: def.Thresholds}
}

// Label is the name, in its colour.
func (r Reading) Label() text.Line {
	return text.Line{{Text: english.Capital(r.Name), Tone: text.Strong, Color: r.Color}}
}

// Next is the nearest threshold that a rise would cross, or else the nearest that
// a fall would. It is nil if there is neither.
func (r Reading) Next() *content.Threshold {
	var below *content.Threshold
	for i := range r.Thresholds {
		switch t := &r.Thresholds[i]; {
		case !t.Falling && t.At > r.Now:
			return t
		case t.Falling && t.At < r.Now:
			below = t
		}
	}
	return below
}

// Short is the value and the next threshold: "2→3".
func (r Reading) Short() text.Line {
	line := text.Of(text.Plain, strconv.Itoa(r.Now))
	if next := r.Next(); next != nil {
		return line.Add(text.Faint, "→"+strconv.Itoa(next.At))
	}
	return line
}

// Amount is the value, out of its maximum if it has one: "2/12".
func (r Reading) Amount() string {
	if r.Max == 0 {
		return strconv.Itoa(r.Now)
	}
	return strconv.Itoa(r.Now) + "/" + strconv.Itoa(r.Max)
}

// Ahead gives the value, and what the next threshold brings.
func (r Reading) Ahead() text.Line {
	return phrase.Join(" ", r.Label().Add(text.Plain, " "+r.Amount()+"."), r.distance())
}

func (r Reading) distance() text.Line {
	next := r.Next()
	if next == nil {
		return nil
	}
	return brings(text.Line{}.Addf(text.Plain, "%d %s to %d", max(next.At-r.Now, r.Now-next.At), english.Pick(next.Falling, "less", "more"), next.At), next)
}

func brings(lead text.Line, t *content.Threshold) text.Line {
	if t.Text == "" {
		return lead.Add(text.Plain, ".")
	}
	return phrase.Sentence(lead.Add(text.Plain, ": "+t.Text))
}

// Ladder lists every threshold, with those already passed faint.
func (r Reading) Ladder() []text.Line {
	return phrase.Each(r.Thresholds, func(t content.Threshold) text.Line {
		line := brings(text.Line{}.Addf(text.Strong, "%s %d", english.Pick(t.Falling, "Down to", "At"), t.At), &t)
		if !t.Falling && t.At <= r.Now {
			return text.Of(text.Faint, line.String())
		}
		return line
	})
}

func valueOf(meters []play.Meter, id string) play.Meter {
	if i := slices.IndexFunc(meters, func(m play.Meter) bool { return m.ID == id }); i >= 0 {
		return meters[i]
	}
	return play.Meter{ID: id}
}
