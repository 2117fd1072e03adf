package mapscreen

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// turnEnds warns of giving up the turn under an announced blow, or on ground that
// harms whoever stays on it.
func (r risk) turnEnds() text.Line {
	do := r.command.Do
	if r.tile == nil || do == play.Choose {
		return nil
	}
	lingers := len(r.tile.Triggered[content.OnTick]) > 0 || do == play.Skip && len(r.tile.Triggered[content.OnRest]) > 0
	name := text.Of(text.Hero, r.hero.Name)
	if r.view.Battle == nil {
		name = text.Of(text.Hero, "the party")
	}
	switch {
	case r.isAnnounced(r.at) && (do == play.Wait || r.isLastAction()) && r.escapeChance() < goodEscape:
		if chance := r.escapeChance(); chance >= slimEscape {
			return phrase.SayIn(text.Bad, "That leaves {} where a blow will land, with a {} chance to escape it!", name, text.Line{}.Addf(text.Strong, "%d%%", chance))
		}
		return phrase.SayIn(text.Bad, "That leaves {} where a blow will land!", name)
	case r.tile.Hazard && lingers && r.isLastAction():
		return phrase.SayIn(text.Bad, "That leaves {} in {}!", name, text.Of(text.Bad, theTile(r.tile)))
	case r.view.Battle != nil && spreadingTo(r.view, r.at) != nil && r.isLastAction():
		return phrase.SayIn(text.Bad, "That leaves {} in the path of {}!", name, text.Of(text.Bad, theTile(spreadingTo(r.view, r.at))))
	case !r.tile.Walkable && do != play.Move && r.isLastAction():
		return r.flightEnds()
	}
	return nil
}

// isLastAction reports whether the hero could do nothing more this turn. Outside
// battle a step is not counted, since the next one can follow at once.
func (r risk) isLastAction() bool {
	do := r.command.Do
	switch {
	case do == play.Skip:
		return true
	case do != play.Move && do != play.Use && do != play.Invoke && do != play.Transmute:
		return false
	case r.view.Battle == nil:
		return do != play.Move
	case r.hero.AP.Now-r.forecast().Cost.AP >= r.screen.game().Catalog().Rules.MinAP:
		return false
	}
	goesOn := func(reach play.Reach) bool { return reach.Steps > 1 }
	slows := func(m content.Modifier) bool { return m.Stat == r.screen.game().Catalog().Std.Speed }
	return do != play.Move || slices.ContainsFunc(r.tile.Modifiers, slows) || !slices.ContainsFunc(r.screen.game().Reach(), goesOn)
}

// announcersAt lists the foes whose announced blows would land on a cell.
func (r risk) announcersAt(p world.Point) []play.ActorID {
	if r.view.Battle == nil {
		return nil
	}
	var foes []play.ActorID
	for _, w := range r.view.Battle.Warnings {
		if u := r.view.Unit(w.Actor); u != nil && u.Foe && slices.Contains(w.Cells, p) {
			foes = append(foes, u.ID)
		}
	}
	return foes
}

func (r risk) isAnnounced(p world.Point) bool { return len(r.announcersAt(p)) > 0 }

// Chances of escaping an announced blow.
const (
	slimEscape = 10 // from which the question gives it
	goodEscape = 70 // from which the action is taken for an answer to the blow, and nothing is asked
)

// blowStoppers are the outcomes after which a foe's announced blow does not land.
var blowStoppers = []play.Kind{play.Interrupted, play.Fell, play.Transmuted, play.Petrified, play.Fled}

// escapeChance is the chance that the command stops every blow announced over the
// hero, or carries the hero clear of them.
func (r risk) escapeChance() int {
	likeliest := func(fits func(play.Outcome) bool) (chance int) {
		for _, o := range r.forecast().Outcomes {
			if fits(o) {
				chance = max(chance, o.Chance)
			}
		}
		return chance
	}
	stopsAll := 100
	for _, foe := range r.announcersAt(r.at) {
		stopsAll = min(stopsAll, likeliest(func(o play.Outcome) bool { return o.Unit == foe && slices.Contains(blowStoppers, o.Kind) }))
	}
	return max(stopsAll, likeliest(func(o play.Outcome) bool {
		return o.Unit == r.hero.ID && o.Kind == play.Displaced && !slices.ContainsFunc(o.Cells, r.isAnnounced)
	}))
}
