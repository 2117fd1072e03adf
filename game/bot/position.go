package bot

import (
	"slices"

	"gildfall/game/play"
	"gildfall/world"
)

// considerDodging offers the nearest safe cell to a hero who stands in danger.
func (t *turn) considerDodging() {
	if t.danger(t.hero.At) == 0 {
		return
	}
	for _, at := range t.walkable() {
		if t.danger(at) == 0 {
			t.options = append(t.options, option{from: at, left: t.hero.AP.Now - t.walkCost(t.hero, t.flood.Steps(at)), worth: 1, forecast: true})
			return
		}
	}
}

// danger is what ending the turn on a cell would cost.
func (t *turn) danger(at world.Point) worth {
	var w worth
	if t.warned(at) {
		w = worth(t.hero.HP.Max) * hitPoint / 2
	}
	if tile := t.view.Map.Tile(at); tile != nil && tile.Hazard {
		w += max(-t.tileWorth(t.hero, tile, 0), 0)
	}
	return w
}

// engaged reports whether the hero's weapon reaches a foe from where it stands.
func (t *turn) engaged() bool {
	for foe := range t.foes {
		if t.hero.At.Distance(foe.At) <= t.profile(t.hero).reach && t.inSight(t.hero.At, foe.At) {
			return true
		}
	}
	return false
}

// besideDanger reports whether a push could put a unit on a hazard or over an edge.
func (t *turn) besideDanger(at world.Point) bool {
	for _, step := range world.Steps() {
		if tile := t.view.Map.Tile(at.Add(step)); tile != nil && !tile.Solid && (tile.Hazard || !tile.Walkable) {
			return true
		}
	}
	return false
}

// walkable lists the safe cells within the hero's walk this turn.
func (t *turn) walkable() []world.Point {
	if t.cells != nil {
		return t.cells
	}
	m, field := &t.view.Map, t.view.Battle.Field
	filled := make([]world.Point, 0, 24)
	for u := range t.units {
		if u.Standing() || u.Statue {
			filled = append(filled, u.At)
		}
	}
	steps := t.maxSteps(t.hero, t.hero.AP.Now)
	if t.danger(t.hero.At) == 0 {
		steps = t.maxSteps(t.hero, t.hero.AP.Now-t.cat.Rules.MinAP)
	}
	for i := range t.view.Furniture {
		filled = append(filled, t.view.Furniture[i].At)
	}
	filled = slices.DeleteFunc(filled, func(at world.Point) bool { return at.Distance(t.hero.At) > steps })
	t.cells = t.flood.Fill(m.Size, []world.Point{t.hero.At}, steps, func(at world.Point) bool {
		tile := m.Tile(at)
		return tile != nil && tile.Walkable && !tile.Hazard && field[m.Index(at)] && !slices.Contains(filled, at)
	})
	return t.cells
}

// stand finds the cell to act on a target from, and the action points that getting there costs.
func (t *turn) stand(target *play.Unit, reach world.Span, cost int) (from world.Point, ap int, ok bool) {
	hero := t.hero
	far := hero.At.Distance(target.At)
	if target == hero || reach.Has(far) && t.inSight(hero.At, target.At) {
		return hero.At, 0, true
	}
	steps := t.maxSteps(hero, hero.AP.Now-max(cost, t.cat.Rules.MinAP))
	if far-steps > reach.Max {
		return from, 0, false
	}
	for _, at := range t.walkable() {
		if t.flood.Steps(at) > steps {
			break
		}
		if reach.Has(at.Distance(target.At)) && t.inSight(at, target.At) {
			if !ok || t.danger(at) == 0 {
				from, ap, ok = at, t.walkCost(hero, t.flood.Steps(at)), true
			}
			if t.danger(at) == 0 {
				break
			}
		}
	}
	return from, ap, ok
}
