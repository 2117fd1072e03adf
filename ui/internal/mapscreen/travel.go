package mapscreen

import (
	"slices"

	"gildfall/content"
	"gildfall/content/plural"
	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// walker moves the party many steps for one key.
type walker struct{ screen *Screen }

// follow walks a route that is planned afresh after every step. If the only way
// crosses a hazard it stops at the edge and asks.
func (w walker) follow(plan func() (route.Route, bool), arrive func() (more bool), noWay func()) {
	s := w.screen
	var accepted *content.Tile
	var step func() bool
	step = func() bool {
		way, found := plan()
		switch {
		case !found:
			noWay()
			return false
		case len(way.Steps) == 0:
			return arrive()
		case way.Hazard != nil && way.Hazard != accepted && way.HazardAt == way.Steps[0]:
			s.ask(s.prompts().hazard(way.Hazard).Add(text.Plain, " There is no way round."), "cross", func() {
				accepted = way.Hazard
				autoplay(s, walkingPace, step)
			})
			return false
		}
		return w.do(way.Move()) && !w.sayFoeNear()
	}
	autoplay(s, walkingPace, step)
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
	why, stop := s.state.narrator().Interruption(events)
	if stop && len(s.state.narrator().Summary(events)) == 0 { // or the log has said why
		s.Say(why)
	}
	return !stop && s.view().Mode == play.Exploring
}

// sayFoeNear reports whether a foe is awake and in sight, and says so. A walk then
// goes a step at a time.
func (w walker) sayFoeNear() bool {
	foes := w.screen.state.foes()
	i := slices.IndexFunc(foes, func(u *play.Unit) bool { return !u.Asleep })
	if i >= 0 {
		w.screen.Say(text.Of(text.Warning, "A foe is near: ").Add(text.Foe, foes[i].Name).Add(text.Warning, "."))
	}
	return i >= 0
}

func (w walker) explore() {
	s := w.screen
	// Each item is picked up by itself, to leave alone what the party has dropped here.
	pickUp := func() bool {
		v := s.view()
		i := slices.IndexFunc(v.Piles, func(p play.Pile) bool { return p.At == v.Party && p.Gold == 0 && !p.Dropped })
		return i >= 0 && w.do(play.Command{Do: play.PickUp, Item: v.Piles[i].Item.ID})
	}
	w.follow(func() (route.Route, bool) { return s.router.Explore(s.view()) }, pickUp, w.sayExplored)
}

func (w walker) sayExplored() {
	s, v := w.screen, w.screen.view()
	line := text.Of(text.Strong, "There is nothing left to explore.")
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
	s.Say(line)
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
	w.follow(func() (route.Route, bool) { return s.router.Travel(s.view(), to) }, arrive, func() { s.refuse("No way there is known.") })
}

// takeStairs takes those underfoot, or else walks to the nearest and waits there.
func (w walker) takeStairs(way content.Stairs, verb play.Verb, action *keys.Action) {
	s := w.screen
	if stairsAt(s.view(), s.view().Party) == way {
		s.do(play.Command{Do: verb})
		return
	}
	arrive := func() bool {
		s.Say(text.Of(text.Plain, "At the stairs. ").Join(s.key(action)).Add(text.Plain, " goes "+string(way)+"."))
		return false
	}
	noWay := func() { s.refuse("No way to stairs " + string(way) + " is known.") }
	w.follow(func() (route.Route, bool) { return s.router.Stairs(s.view(), way) }, arrive, noWay)
}

// run goes straight on until something is in the way or worth a look.
func (w walker) run(dir world.Dir) {
	s := w.screen
	autoplay(s, walkingPace, func() bool {
		before := openSides(s.view(), dir)
		if !w.do(play.Command{Do: play.Move, Dir: dir}) || w.sayFoeNear() {
			return false
		}
		v := s.view()
		sayUnderfoot(s)
		if tile := v.Map.Tile(neighbour(v.Party, dir)); tile != nil && tile.Hazard {
			s.refuse("Stopped before the " + tile.Name + ".")
		}
		opening := openSides(v, dir)&^before != 0
		return canRun(v, dir) && !opening && len(itemsAt(v, v.Party)) == 0 && stairsAt(v, v.Party) == ""
	})
}

func canRun(v *play.View, dir world.Dir) bool {
	to := neighbour(v.Party, dir)
	tile := v.Map.Tile(to)
	return tile != nil && tile.Walkable && !tile.Hazard && furnitureAt(v, to) == nil && v.UnitAt(to) == nil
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
