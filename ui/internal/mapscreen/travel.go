package mapscreen

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/ui/internal/words"
	"gildfall/world"
)

// walk follows a plan that is made afresh after every step. If the only way
// crosses a hazard it stops at the edge and asks.
func (t *Table) walk(plan func() (route.Route, bool), arrive func(route.Route) (more bool), lost func()) {
	var dared *content.Tile
	var leg func() bool
	leg = func() bool {
		way, found := plan()
		switch {
		case !found:
			lost()
			return false
		case len(way.Steps) == 0:
			return arrive(way)
		case way.Hazard != nil && way.Hazard != dared && way.HazardAt == way.Steps[0]:
			t.warn(t.hazard(way.Hazard).Add(text.Plain, " There is no way round."), "cross", func() {
				dared = way.Hazard
				t.setOut(&journey{leg: leg})
			})
			return false
		}
		return t.stride(way.Move()) && !t.watched()
	}
	t.setOut(&journey{leg: leg})
}

// watched says so if a foe is awake and in sight. A walk then goes a step at a time.
func (t *Table) watched() bool {
	foes := t.foes()
	i := slices.IndexFunc(foes, func(u *play.Unit) bool { return !u.Asleep })
	if i >= 0 {
		t.Say(text.Of(text.Warning, "A foe is near: ").Add(text.Foe, foes[i].Name).Add(text.Warning, "."))
	}
	return i >= 0
}

func (t *Table) autoExplore() {
	t.walk(func() (route.Route, bool) { return t.router.Explore(t.view()) }, func(route.Route) bool {
		// Each item by itself, to leave alone what the party has dropped here.
		v := t.view()
		i := slices.IndexFunc(v.Piles, func(p play.Pile) bool { return p.At == v.Party && p.Gold == 0 && !p.Dropped })
		return i >= 0 && t.stride(play.Command{Do: play.PickUp, Item: v.Piles[i].Item.ID})
	}, t.sayExplored)
}

func (t *Table) sayExplored() {
	v, key := t.view(), t.stack.Keys.Label
	line := text.Of(text.Strong, "There is nothing left to explore.")
	if _, found := t.router.Stairs(v, content.Down); found {
		t.finished = v.Depth
		line = line.Add(text.Plain, " ").Add(text.Key, key(keys.Descend)).Add(text.Plain, " goes to the stairs down.")
	}
	unused := 0
	for _, f := range v.Furniture {
		if f.Usable || f.Trades && !f.Visited {
			unused++
		}
	}
	if unused > 0 {
		line = line.Add(text.Plain, " ").Add(text.Key, key(keys.Travel)).
			Add(text.Plain, " lists "+words.Count(unused, "thing")+" still to try.")
	}
	t.Say(line)
}

// travel walks to a cell, and uses the furniture there if there is any.
func (t *Table) travel(to world.Point) {
	if t.view().Map.Tile(to) == nil {
		t.tell("That place has not been seen.")
		return
	}
	t.walk(func() (route.Route, bool) { return t.router.Travel(t.view(), to) }, func(route.Route) bool {
		v := t.view()
		if f := furnitureAt(v, to); f != nil && v.Party.Distance(to) == 1 {
			t.useFurniture(f)
		} else {
			t.noteUnderfoot()
		}
		return false
	}, func() { t.tell("No way there is known.") })
}

// takeStairs takes those underfoot, or else walks to the nearest and waits there.
func (t *Table) takeStairs(way content.Stairs, verb play.Verb) {
	if v := t.view(); stairsAt(v, v.Party) == way {
		t.do(play.Command{Do: verb})
		return
	}
	action := map[content.Stairs]*keys.Action{content.Down: keys.Descend, content.Up: keys.Ascend}[way]
	t.walk(func() (route.Route, bool) { return t.router.Stairs(t.view(), way) }, func(route.Route) bool {
		t.Say(text.Of(text.Plain, "At the stairs. ").Add(text.Key, t.stack.Keys.Label(action)).Add(text.Plain, " goes "+string(way)+"."))
		return false
	}, func() { t.tell("No way to stairs " + string(way) + " is known.") })
}

// choosePlace lists what has been seen on this floor and is worth walking to.
func (t *Table) choosePlace() {
	v, w := t.view(), t.words()
	var choices []choice
	add := func(name text.Line, at world.Point, detail []text.Line) {
		if way, found := t.router.Travel(v, at); found {
			row := widget.Row{Line: name, Note: text.Of(text.Faint, words.Count(len(way.Steps), "step")), Detail: detail}
			choices = append(choices, choice{row, func() { t.travel(at) }})
		}
	}
	for _, at := range landmarks(v) {
		tile := v.Map.Tile(at)
		add(text.Of(text.Strong, words.Capital(tile.Name)), at, w.Describe("tile", tile.ID).Lines)
	}
	for _, f := range v.Furniture {
		if page := w.Describe("furniture", f.Def); f.Usable || f.Trades {
			add(text.Of(text.Thing, page.Title), f.At, page.Lines)
		}
	}
	for _, pile := range v.Piles {
		if pile.Gold > 0 {
			add(text.Line{}.Addf(text.Gold, "%d gold", pile.Gold), pile.At, nil)
		} else {
			add(text.Of(text.Thing, words.Capital(w.ItemName(pile.Item))), pile.At, w.Item(pile.Item).Lines)
		}
	}
	choices = append(choices, choice{widget.Row{Line: text.Of(text.Plain, "A place on the map")}, func() {
		t.roam("go there", t.glance, t.travel)
	}})
	t.offer("Travel to", choices, 0)
}

// landmarks finds the nearest of each kind of stairs and helpful tile, the way
// down first.
func landmarks(v *play.View) []world.Point {
	var found []world.Point
	for i := range v.Map.Cells {
		p := v.Map.At(i)
		tile := v.Map.Tile(p)
		if tile == nil || tile.Stairs == "" && !tile.Boon {
			continue
		}
		switch k := slices.IndexFunc(found, func(q world.Point) bool { return v.Map.Tile(q) == tile }); {
		case k < 0 && tile.Stairs == content.Down:
			found = slices.Insert(found, 0, p)
		case k < 0:
			found = append(found, p)
		case p.Distance(v.Party) < found[k].Distance(v.Party):
			found[k] = p
		}
	}
	return found
}

// runToward goes straight on until something is in the way or worth a look.
func (t *Table) runToward(dir world.Dir) {
	if !safeAhead(t.view(), dir) {
		t.step(dir)
		return
	}
	leg := func() bool {
		before := openSides(t.view(), dir)
		if !t.stride(play.Command{Do: play.Move, Dir: dir}) || t.watched() {
			return false
		}
		v := t.view()
		t.noteUnderfoot()
		if tile := v.Map.Tile(beyond(v.Party, dir)); tile != nil && tile.Hazard {
			t.Say(text.Of(text.Warning, "Stopped before the "+tile.Name+"."))
		}
		opening := openSides(v, dir)&^before != 0
		return safeAhead(v, dir) && !opening && len(itemsAt(v, v.Party)) == 0 && stairsAt(v, v.Party) == ""
	}
	t.setOut(&journey{leg: leg})
}

func safeAhead(v *play.View, dir world.Dir) bool {
	to := beyond(v.Party, dir)
	tile := v.Map.Tile(to)
	return tile != nil && tile.Walkable && !tile.Hazard && furnitureAt(v, to) == nil && v.UnitAt(to) == nil
}

// openSides has a bit for each hand on which there is no wall.
func openSides(v *play.View, dir world.Dir) uint8 {
	step, _ := dir.Step()
	var open uint8
	for hand, side := range [...]world.Point{{X: step.Y, Y: -step.X}, {X: -step.Y, Y: step.X}} {
		if tile := v.Map.Tile(v.Party.Add(side)); tile != nil && !tile.Solid {
			open |= 1 << hand
		}
	}
	return open
}
