package mapscreen

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/internal/plural"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// walker moves the party many steps for one key.
type walker struct{ screen *Screen }

const noWayKnown = "No way there is known."

// planner finds a walk's route from what the party knows.
type planner func(*play.View) (route.Route, bool)

// despiteFoes steps round the foes in sight if it can, and otherwise leads up to them. It takes
// no long detour: the foe would be forgotten once out of sight, and the walk would turn back to it.
func (plan planner) despiteFoes(v *play.View) (route.Route, bool) {
	const longestSidestep = 4
	roams := func(u play.Unit) bool { return u.Foe && u.Standing() && !u.Guarding }
	way, found := plan(v)
	if !slices.ContainsFunc(v.Others, roams) {
		return way, found
	}
	empty := *v
	empty.Others = slices.DeleteFunc(slices.Clone(v.Others), roams)
	direct, open := plan(&empty)
	if !open || found && way.At == direct.At && len(way.Steps) <= len(direct.Steps)+longestSidestep {
		return way, found
	}
	return direct, true
}

// follow walks a route that is planned afresh after every step. Where the only way
// crosses something that it should not, it stops at the edge and asks. The answer holds
// for as long as the party stays on that kind of tile.
func (w walker) follow(plan planner, arrive func() (more bool), noWay func()) {
	s := w.screen
	var accepted *content.Tile
	var dared world.Point // guarded ground that the player has agreed to enter
	plan = w.preferringHarmless(plan)
	var step func() bool
	step = func() bool {
		way, found := plan.despiteFoes(s.view())
		switch {
		case !found:
			noWay()
			return false
		case len(way.Steps) == 0:
			return arrive()
		}
		if u := s.view().UnitAt(way.Steps[0]); u != nil && u.Foe {
			s.Say(phrase.SayIn(text.Warning, "A foe is in the way: {}. {} attacks.", text.Of(text.Foe, u.Name), s.key(keys.Attack)))
			return false
		}
		if tile := s.view().Map.Tile(way.Steps[0]); tile != accepted {
			accepted = tile
			if warning := w.warning(way); warning != nil {
				s.ask(warning, "cross", func() { autoplay(s, walkingPace, step) })
				return false
			}
		}
		if watch := watchEntered(s.view(), way.Steps[0]); watch != nil && way.Steps[0] != dared {
			dared = way.Steps[0]
			s.ask(watchWarning(s, watch), "go in", func() { autoplay(s, walkingPace, step) })
			return false
		}
		return w.do(way.Move()) && !w.sayDanger()
	}
	autoplay(s, walkingPace, step)
}

// warning says what is wrong with a route's first step, or is nil.
func (w walker) warning(way route.Route) text.Line {
	s, v := w.screen, w.screen.view()
	risk, tile := s.risk(way.Move()), v.Map.Tile(way.Steps[0])
	if len(way.Steps) == 1 && way.Goal == route.Cell { // the player chose this very cell
		return risk.besidesGuards()
	}
	warning := risk.hazardEntered()
	if tile.OneUse {
		warning = worksOnce(tile)
	}
	if left, timed := s.state.flightLeft(); !tile.Walkable && timed {
		// Even a flight that lasts the crossing may be over before the way back.
		across := slices.IndexFunc(way.Steps, func(p world.Point) bool { return v.Map.Tile(p).Walkable })
		if across < 0 {
			across = len(way.Steps)
		}
		warning = phrase.Join(" ", text.Of(text.Warning, "The flight ends in "+plural.Count(left, "turn")+", and crossing "+
			theTile(tile)+" takes "+plural.Count(across+1, "turn")+"."), warning)
	}
	if warning == nil {
		return nil
	}
	return noWayRound(warning)
}

func noWayRound(warning text.Line) text.Line {
	return warning.Add(text.Plain, " There is no way round.")
}

// do applies one command of a walk, and reports whether nothing happened that the
// player should stop and look at.
func (w walker) do(c play.Command) bool {
	s := w.screen
	events, err := s.apply(c)
	if err != nil {
		s.refuse(err.Error())
		return false
	}
	guardSighted := func(e play.Event) bool {
		u := s.view().Unit(e.Actor.ID)
		return e.Kind == play.Sighted && u != nil && u.Guarding
	}
	why, stop := s.state.narrator().Interruption(slices.DeleteFunc(slices.Clone(events), guardSighted))
	if stop && len(s.state.narrator().Summary(events)) == 0 { // otherwise the log gives the reason
		s.Say(why)
	}
	return !stop && !s.speech.fresh && s.view().Mode == play.Exploring && s.view().Scene == nil
}

// sayDanger reports whether a foe is awake and in sight or a hero would die of timed
// damage, and says so. A walk then goes a step at a time.
func (w walker) sayDanger() bool {
	s := w.screen
	for _, u := range s.state.foes() {
		if !u.Asleep && !u.Guarding {
			s.Say(phrase.SayIn(text.Warning, "A foe is near: {}.", text.Of(text.Foe, u.Name)))
			return true
		}
	}
	for _, u := range s.view().Heroes {
		if _, coming := hud.TimedDamage(s.game().Catalog(), &u); coming >= u.HP.Now && u.Standing() {
			s.Say(phrase.SayIn(text.Bad, "{} has {} hp, and {} damage still to come.", text.Of(text.Hero, u.Name), phrase.Figure(u.HP.Now), phrase.Figure(coming)))
			return true
		}
	}
	return false
}

// travel walks to a cell, and uses the furniture there if there is any.
func (w walker) travel(to world.Point) {
	s := w.screen
	if s.view().Map.Tile(to) == nil {
		s.refuse("That place has not been seen.")
		return
	}
	arrive := func() bool {
		if f := furnitureAt(s.view(), to); f != nil && s.view().Party.Distance(to) == 1 {
			useFurniture(s, f)
		} else {
			sayUnderfoot(s)
		}
		return false
	}
	w.follow(func(v *play.View) (route.Route, bool) { return s.router.Travel(v, to) }, arrive, func() { s.refuse(noWayKnown) })
}
