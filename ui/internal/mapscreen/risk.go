package mapscreen

import (
	"cmp"
	"slices"
	"sync"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/explain"
	"gildfall/ui/internal/menu"
	"gildfall/ui/internal/meter"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// risk finds what a command would do that the player should agree to first. Each
// method returns a warning, or nil.
type risk struct {
	screen   *Screen
	view     *play.View
	command  play.Command
	hero     *play.Unit           // who acts, or outside battle the first
	at       world.Point          // where the hero would then stand
	tile     *content.Tile        // there, or nil
	forecast func() play.Forecast // made when first asked for
}

func (s *Screen) risk(c play.Command) risk {
	v, at := s.view(), s.state.here()
	if c.Do == play.Move {
		at = neighbour(at, c.Dir)
	}
	forecast := sync.OnceValue(func() play.Forecast { return s.game().Preview(c) })
	return risk{s, v, c, v.Unit(s.state.hero()), at, v.Map.Tile(at), forecast}
}

// attempt gives a command, after asking about any warning, and then calls next.
func (s *Screen) attempt(c play.Command, warning text.Line, next func()) {
	give := func() {
		if s.do(c) && next != nil && s.view().Scene == nil {
			next()
		}
	}
	if len(warning) == 0 || s.game().Check(c) != nil {
		give()
		return
	}
	answer := "do it"
	switch {
	case c.Do == play.Move:
		answer = "step in"
	case c.Do == play.Engage:
		answer = "attack"
	case c.Do == play.Ready:
		answer = "begin"
	case c.Do == play.Wait:
		answer = "wait"
	case c.Do == play.Skip && s.view().Battle == nil:
		answer = "rest"
	case c.Do == play.Skip:
		answer = "end the turn"
	}
	s.ask(warning, answer, give)
}

// try gives a command whose forecast the player has not seen.
func (s *Screen) try(c play.Command, next func()) { s.attempt(c, s.risk(c).all(), next) }

// all joins the warnings. The longest comes last, since a prompt is cut at its end.
func (r risk) all() text.Line { return phrase.Join(" ", r.guardsRoused(), r.besidesWatch()) }

// guardsRoused warns of a step onto guarded ground, or of an attack on its guards.
func (r risk) guardsRoused() text.Line {
	if target := r.view.Unit(r.command.Target); r.command.Do == play.Engage && target != nil {
		return watchWarning(r.screen, watchOf(r.view, target))
	}
	if r.command.Do != play.Move {
		return nil
	}
	return watchWarning(r.screen, watchEntered(r.view, r.at))
}

func (r risk) besidesWatch() text.Line {
	return phrase.Join(" ", r.heroLost(), r.checkFollows(), r.thresholdCrossed(), r.allyHarmed(), r.useless(), r.allySwapped(), r.turnEnds(), r.badFormation(), r.boonWasted(), r.hazardEntered())
}

// heroLost warns of a command that is certain to cost the party a hero. A step is
// forecast only onto a tile that does something, and a rest not at all.
func (r risk) heroLost() text.Line {
	plainStep := r.command.Do == play.Move && (!r.enters() || len(r.tile.Triggered[content.OnEnter]) == 0)
	if plainStep || r.command.Do == play.Skip {
		return nil
	}
	return menu.CertainLoss(r.view, r.forecast())
}

// checkFollows gives the odds of a check that a touch or a use would lead to.
func (r risk) checkFollows() text.Line {
	if do := r.command.Do; do != play.Transmute && do != play.Use && do != play.Invoke {
		return nil
	}
	return phrase.Join(" ", explain.New(r.screen.game().Catalog()).Gambles(r.view, r.forecast())...)
}

// thresholdCrossed warns of a touch that would reach a threshold.
func (r risk) thresholdCrossed() text.Line {
	if r.command.Do != play.Transmute || crossings(r.forecast()) == 0 {
		return nil
	}
	moves, _ := meter.Moves(r.screen.game().Catalog(), r.view, cmp.Or(r.command.Actor, r.hero.ID), r.forecast().Outcomes)
	return phrase.Join(" ", moves...)
}

// enters reports whether the command is a step that the hero would take. Outside
// battle a step into a foe is an attack.
func (r risk) enters() bool {
	other := r.view.UnitAt(r.at)
	return r.command.Do == play.Move && r.tile != nil && (other == nil || !other.Foe)
}

// hazardEntered lets a flyer cross a gap or water that would do it no harm. Where a
// tile's rules are too long for a question, it says what this step would do.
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
	return r.flightEnds(1)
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

// flightEnds warns if the flight would not last more than so many turns over the tile.
func (r risk) flightEnds(turns int) text.Line {
	left, timed := r.screen.state.flightLeft()
	if !timed || left > turns {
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

// useless warns of using something helpful when nothing would come of it, such as
// healing a hero who is not hurt.
func (r risk) useless() text.Line {
	if !r.meansToHelp() || len(r.forecast().Outcomes) > 0 {
		return nil
	}
	return text.Of(text.Warning, "That would do no good now.")
}

func (r risk) meansToHelp() bool {
	helps := func(e content.Effect) bool { return e.Helps() }
	switch r.command.Do {
	case play.Use:
		def := r.screen.state.ability(r.command).def
		return def != nil && def.Aim != content.AtFoe && (len(def.Impacts) > 0 || slices.ContainsFunc(def.Triggered[content.OnUse], helps))
	case play.Interact:
		f := furnitureAt(r.view, neighbour(r.at, r.command.Dir))
		return f != nil && slices.ContainsFunc(r.screen.game().Catalog().Furniture.Get(f.Def).Triggered[content.OnUse], helps)
	}
	return false
}

func (r risk) allyHarmed() text.Line {
	if r.command.Do != play.Use && r.command.Do != play.Invoke {
		return nil
	}
	allies := harmedAllies(r.view, r.command, r.forecast())
	if len(allies) == 0 {
		return nil
	}
	names := phrase.Each(allies, func(u *play.Unit) text.Line { return text.Of(text.Hero, u.Name) })
	return phrase.SayIn(text.Bad, "This can also harm {}!", phrase.List(names...))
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
		return r.flightEnds(1)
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
