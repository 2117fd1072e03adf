package chargen

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// Suggest lists the commands that finish a hero sensibly, as the class with that
// id or, if it is empty, as the chosen one or one that suits. It lists none if
// the party is full or the dice cannot meet the class's minimums.
func Suggest(r *rules.Rules, id string) []play.Command {
	if r.State.Mode != play.Chargen || room(r) != nil {
		return nil
	}
	var commands []play.Command
	d := r.State.Draft
	if d == nil || !d.Open {
		commands = append(commands, play.Command{Do: play.Create})
	}
	if d == nil {
		stream := r.State.Dice.Heroes // a copy: suggesting must not roll
		d = nextDraft(r, &stream)
	}
	class := r.State.Catalog.Classes.Get(cmp.Or(id, d.Class))
	if id == "" && class == nil {
		class = suitable(r, d)
	}
	if class == nil {
		return nil
	}
	values, possible := rules.Allocation(r.State.Catalog, class, d)
	if !possible {
		return nil
	}
	var moves []play.Command
	for i, st := range r.Std.Attributes() {
		if points := values[i] - d.Values[i]; points != 0 {
			moves = append(moves, play.Command{Do: play.AllocatePoints, Stat: st.ID, Points: points})
		}
	}
	// Points must go back to the pool before they can come out of it.
	slices.SortStableFunc(moves, func(a, b play.Command) int { return min(a.Points, 0) - min(b.Points, 0) })
	return append(append(commands, moves...), play.Command{Do: play.SelectClass, Class: class.ID}, Finalize(r, d))
}

// Finalize is the command that finishes a draft with its suggested name and appearance.
func Finalize(r *rules.Rules, d *state.Draft) play.Command {
	return play.Command{Do: play.Finalize, Name: r.FreeName(d.Name), Appearance: slices.Clone(d.Appearance)}
}

// suitable is the class that the party lacks and whose favoured attributes the
// draft is best at. Those of the quick party come first: they make a sound team.
func suitable(r *rules.Rules, d *state.Draft) *content.Class {
	var best *content.Class
	bestFit, attributes := 0, r.Std.Attributes()
	for _, class := range r.State.Catalog.Classes.All() {
		if _, possible := rules.Allocation(r.State.Catalog, class, d); !possible {
			continue
		}
		fit := 0
		if len(class.Favours) > 0 {
			fit = d.Values[max(0, slices.Index(attributes[:], class.Favours[0]))]
		}
		if slices.Contains(r.Constants.QuickParty, class) {
			fit += r.Constants.StatMax
		}
		if slices.ContainsFunc(r.State.Heroes, func(h *state.Actor) bool { return h.Class == class }) {
			fit -= 2 * r.Constants.StatMax
		}
		if best == nil || fit > bestFit {
			best, bestFit = class, fit
		}
	}
	return best
}
