package mapscreen

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// enters reports whether the command is a step onto the tile, and not an attack on a foe there.
func (r risk) enters() bool {
	other := r.view.UnitAt(r.at)
	return r.command.Do == play.Move && r.tile != nil && (other == nil || !other.Foe)
}

// hazardEntered warns of a step into a hazard, but not of flying over one that would do no
// harm. Where a tile's rules are too long for a question, it says what this step would do.
func (r risk) hazardEntered() text.Line {
	switch {
	case !r.enters():
		return nil
	case r.tile.Walkable && !r.tile.Hazard:
		return nil
	case r.tile.Walkable && r.harmlessNow():
		return nil
	case r.tile.Walkable && widget.LineWidth(r.screen.state.describer().Gist("tile", r.tile.ID)) > longestHazard && len(r.forecast().Outcomes) > 0:
		outcomes := r.screen.prompts().forecast(r.command, play.Forecast{Outcomes: r.forecast().Outcomes})
		return phrase.Join(" ", text.Of(text.Bad, english.Capital(r.tile.Name)+"!"), phrase.Join(" ", outcomes...))
	case r.tile.Walkable, slices.ContainsFunc(r.forecast().Outcomes, func(o play.Outcome) bool { return o.Harm }):
		return r.screen.prompts().hazard(r.tile)
	}
	return r.flightEnds()
}

// harmlessNow reports whether a hazard does something only on a condition, which the party, exploring, does not meet.
func (r risk) harmlessNow() bool {
	for trigger, effects := range r.tile.Triggered {
		always := slices.ContainsFunc(effects, func(e content.Effect) bool { return e.When == nil })
		if always || len(effects) > 0 && content.Trigger(trigger) != content.OnEnter {
			return false
		}
	}
	onEntering := len(r.tile.Triggered[content.OnEnter]) > 0
	return onEntering && r.view.Battle == nil && len(r.tile.Modifiers) == 0 && len(r.forecast().Outcomes) == 0
}

// flightEnds warns if the flight would end over the tile, with this turn.
func (r risk) flightEnds() text.Line {
	left, timed := r.screen.state.flightLeft()
	if !timed || left > 1 {
		return nil
	}
	return text.Of(text.Bad, "The flight ends in "+plural.Count(left, "turn")+", over "+theTile(r.tile)+"!")
}

// boonWasted warns of a step that would use up a helpful tile for nothing, or that
// comes from a held key.
func (r risk) boonWasted() text.Line {
	if !r.enters() || !r.tile.OneUse {
		return nil
	}
	helps := func(o play.Outcome) bool { return o.Help || o.Kind == play.Revealed }
	switch {
	case !slices.ContainsFunc(r.forecast().Outcomes, helps):
		return worksOnce(r.tile).Add(text.Warning, " It would do no good now.")
	case r.screen.guard.repeats:
		return worksOnce(r.tile)
	}
	return nil
}

// allySwapped warns of changing places with an ally, who would get the hero's bad spot.
func (r risk) allySwapped() text.Line {
	ally := r.view.UnitAt(r.at)
	if !r.enters() || ally == nil || r.view.Battle == nil {
		return nil
	}
	name := text.Of(text.Hero, ally.Name)
	if tile := r.view.Map.Tile(r.hero.At); tile != nil && tile.Hazard {
		return phrase.SayIn(text.Bad, "That puts {} in {}!", name, text.Of(text.Bad, theTile(tile)))
	}
	if r.isAnnounced(r.hero.At) && !r.isAnnounced(ally.At) {
		return phrase.SayIn(text.Bad, "That puts {} where a blow will land!", name)
	}
	return nil
}

// badFormation warns of beginning a fight with a hero placed on a tile that would
// harm them or be used up. The party's own cell has been entered already.
func (r risk) badFormation() text.Line {
	if r.command.Do != play.Ready {
		return nil
	}
	for _, u := range r.view.Heroes {
		tile := r.view.Map.Tile(u.At)
		if tile == nil || u.At == r.view.Party || !u.Standing() {
			continue
		}
		starts := phrase.Say("{} would start in {}.", text.Of(text.Hero, u.Name), text.Of(text.Strong, theTile(tile)))
		if tile.Hazard {
			return phrase.Join(" ", starts, r.screen.prompts().hazard(tile))
		}
		if tile.OneUse {
			return starts.Add(text.Warning, " It works only once.")
		}
	}
	return nil
}

// spreadingTo is a tile beside a cell that could turn it into a hazard this round, or nil.
func spreadingTo(v *play.View, p world.Point) *content.Tile {
	for _, step := range world.Steps() {
		beside := v.Map.Tile(p.Add(step))
		if beside == nil || beside.Spreads == nil {
			continue
		}
		catches := func(r content.Reaction) bool { return r.Damage == beside.Spreads && r.Becomes.Hazard }
		if slices.ContainsFunc(v.Map.Tile(p).Reactions, catches) {
			return beside
		}
	}
	return nil
}

func theTile(tile *content.Tile) string { return english.Definite(tile.Name) + tile.Name }

func worksOnce(tile *content.Tile) text.Line {
	return text.Of(text.Warning, english.Capital(theTile(tile))+" can be used only once.")
}
