package mapscreen

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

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
