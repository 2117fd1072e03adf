package mapscreen

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// walker moves the party many steps for one key.
type walker struct{ screen *Screen }

// planner finds a walk's route from what the party knows.
type planner func(*play.View) (route.Route, bool)

// despiteFoes steps round the foes in sight if it can, and otherwise leads up to them. A foe
// out of sight is forgotten, so a walk that turned back from one would only come again.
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
		return risk.besidesWatch()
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
	if stop && len(s.state.narrator().Summary(events)) == 0 { // or the log has said why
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
		if coming := timedDamage(s.game().Catalog(), &u); coming >= u.HP.Now && u.Standing() {
			s.Say(phrase.SayIn(text.Bad, "{} has {} hp, and {} damage still to come.", text.Of(text.Hero, u.Name), phrase.Figure(u.HP.Now), phrase.Figure(coming)))
			return true
		}
	}
	return false
}

// timedDamage is the health that a unit's afflictions have still to take.
func timedDamage(cat *content.Catalog, u *play.Unit) int {
	total := 0
	for _, a := range u.Afflictions {
		if kind := cat.Damage.Get(a.Type); kind == nil || kind.Resource == content.HP {
			total += a.Amount * a.Rounds
		}
	}
	return total
}

// explore leaves guarded ground alone, unless there is no other way on.
func (w walker) explore() {
	s := w.screen
	w.exploreBy(func(v *play.View) (route.Route, bool) {
		way, found := w.unfinished(v)
		if found && way.Watch != nil && len(way.Steps) > 0 && way.WatchAt != way.Steps[0] {
			stairs, known := s.router.Stairs(v, content.Down)
			found = !known || stairs.Watch != nil || v.Sealed
		}
		return way, found
	})
}

// unfinished leads to what is still to explore, and after that to guarded ground.
func (w walker) unfinished(v *play.View) (route.Route, bool) {
	s := w.screen
	if way, found := s.router.Explore(v); found || len(v.Watches) == 0 {
		return way, found
	}
	return s.router.Nearest(v, func(p world.Point) bool { return watchEntered(v, p) != nil })
}

func (w walker) exploreBy(plan planner) {
	s := w.screen
	// Each item is picked up by itself, to leave alone what the party has dropped here.
	pickUp := func() bool {
		v := s.view()
		i := slices.IndexFunc(v.Piles, func(p play.Pile) bool { return p.At == v.Party && p.Gold == 0 && !p.Dropped })
		return i >= 0 && w.do(play.Command{Do: play.PickUp, Item: v.Piles[i].Item.ID})
	}
	w.follow(plan, pickUp, w.sayExplored)
}

func (w walker) sayExplored() {
	s, v := w.screen, w.screen.view()
	_, guarded := w.unfinished(v)
	line := text.Of(text.Strong, english.Pick(guarded, "All that is left is guarded.", "There is nothing left to explore."))
	if _, found := s.router.Stairs(v, content.Down); found {
		s.state.exploredDepth = v.Depth
		line = line.Add(text.Plain, " ").Join(s.key(keys.Descend)).Add(text.Plain, " goes to the stairs down.")
	}
	unused := 0
	for _, f := range v.Furniture {
		if f.Usable || f.Trades && !f.Visited {
			unused++
		}
	}
	if unused > 0 {
		line = line.Add(text.Plain, " ").Join(s.key(keys.Travel)).Add(text.Plain, " lists "+plural.Count(unused, "thing")+" still to try.")
	}
	if !guarded {
		s.Say(line)
		return
	}
	s.ask(line, "walk up to the guards", func() { w.exploreBy(w.unfinished) })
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
	w.follow(func(v *play.View) (route.Route, bool) { return s.router.Travel(v, to) }, arrive, func() { s.refuse("No way there is known.") })
}

// run goes straight on until something is in the way or worth a look.
func (w walker) run(dir world.Dir) {
	s := w.screen
	autoplay(s, walkingPace, func() bool {
		before := openSides(s.view(), dir)
		if !w.do(play.Command{Do: play.Move, Dir: dir}) || w.sayDanger() {
			return false
		}
		v := s.view()
		sayUnderfoot(s)
		if tile := v.Map.Tile(neighbour(v.Party, dir)); tile != nil && (tile.Hazard || tile.OneUse) {
			s.refuse("Stopped before " + theTile(tile) + ".")
		} else if watchEntered(v, neighbour(v.Party, dir)) != nil {
			s.refuse("Stopped before guarded ground.")
		}
		opening := openSides(v, dir)&^before != 0
		return isPlainGround(v, neighbour(v.Party, dir)) && !opening && len(itemsAt(v, v.Party)) == 0 && stairsAt(v, v.Party) == ""
	})
}

// isPlainGround reports whether a run may enter a cell: it is empty, harmless, unguarded and not used up.
func isPlainGround(v *play.View, p world.Point) bool {
	tile := v.Map.Tile(p)
	return tile != nil && tile.Walkable && !tile.Hazard && !tile.OneUse && furnitureAt(v, p) == nil && v.UnitAt(p) == nil &&
		watchEntered(v, p) == nil
}

// openSides has a bit for each side on which there is no wall.
func openSides(v *play.View, dir world.Dir) uint8 {
	step, _ := dir.Step()
	var open uint8
	for bit, side := range [...]world.Point{{X: step.Y, Y: -step.X}, {X: -step.Y, Y: step.X}} {
		if tile := v.Map.Tile(v.Party.Add(side)); tile != nil && !tile.Solid {
			open |= 1 << bit
		}
	}
	return open
}
