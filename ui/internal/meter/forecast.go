package meter

import (
	"slices"
	"strconv"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// Moves words what outcomes do to a hero's resources and to the run's variables, a
// line for each: the change, and the thresholds that it crosses or brings nearer.
// It also returns the outcomes that those lines leave untold.
func Moves(cat *content.Catalog, v *play.View, hero play.ActorID, outcomes []play.Outcome) (lines []text.Line, untold []play.Outcome) {
	untold = slices.Clone(outcomes)
	for _, o := range outcomes {
		r, moved := movedBy(cat, v, hero, o)
		if !moved {
			continue
		}
		lines = append(lines, r.move(o, outcomes))
		untold = slices.DeleteFunc(untold, func(told play.Outcome) bool {
			return told.ID == o.ID && (told.Kind == o.Kind && told.Unit == o.Unit || crosses(told, o))
		})
	}
	return lines, untold
}

// movedBy reads what an outcome changes, if that is a variable or a resource of the hero's.
func movedBy(cat *content.Catalog, v *play.View, hero play.ActorID, o play.Outcome) (_ Reading, moved bool) {
	switch o.Kind {
	case play.VarChanged:
		if def := cat.Vars.Get(o.ID); def != nil && !def.Hidden && !o.Quiet {
			return ofVar(def, valueOf(v.Vars, o.ID)), true
		}
	case play.Recovered, play.Damaged, play.Spent:
		if def, u := cat.Resources.Get(o.ID), v.Unit(hero); def != nil && u != nil && o.Unit == hero && !def.Hidden && !o.Quiet {
			return ofResource(def, valueOf(u.Meters, o.ID)), true
		}
	}
	return Reading{}, false
}

// crosses reports whether an outcome is a threshold that a change reaches.
func crosses(o, change play.Outcome) bool {
	return o.Kind == play.Crossed && o.ID == change.ID && (change.Kind == play.VarChanged || o.Unit == change.Unit)
}

func (r Reading) move(change play.Outcome, outcomes []play.Outcome) text.Line {
	least, most := r.Now+change.Amount.Min, r.Now+change.Amount.Max
	if change.Kind == play.Damaged || change.Kind == play.Spent {
		least, most = max(r.Now-change.Amount.Max, 0), max(r.Now-change.Amount.Min, 0)
	}
	line := r.Label().Add(text.Plain, " "+strconv.Itoa(r.Now)+" → "+english.Between(least, most))
	if change.Chance < 100 {
		line = line.Addf(text.Faint, " (%d%%)", change.Chance)
	}
	line = line.Add(text.Plain, ".")

	var reached []text.Line
	if i := slices.IndexFunc(outcomes, func(o play.Outcome) bool { return crosses(o, change) }); i >= 0 {
		verb := english.Pick(outcomes[i].Chance == 100, "Reaches ", "May reach ")
		for _, t := range r.Thresholds {
			if !t.Falling && r.Now < t.At && t.At <= most || t.Falling && least <= t.At && t.At < r.Now {
				reached = append(reached, brings(text.Of(text.Warning, verb+strconv.Itoa(t.At)), &t))
			}
		}
	}
	if len(reached) > 0 {
		return phrase.Join(" ", line, phrase.Join(" ", reached...))
	}
	r.Now = most
	return phrase.Join(" ", line, r.distance())
}
