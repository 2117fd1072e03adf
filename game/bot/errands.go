package bot

import (
	"gildfall/content"
	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/world"
)

const (
	stepPrice   = 25           // what a detour costs for each cell of its length
	leastErrand = 3 * hitPoint // what is not worth stopping for
	maxVisits   = 8
)

// errand is something worth walking to.
type errand struct {
	at      world.Point
	worth   worth
	command play.Command // given from beside it; none for a trader
}

// errandKind is a kind of tile or furniture. One forecast serves for all of a
// kind, until the party stands beside one.
type errandKind struct {
	tile      *content.Tile
	furniture *content.Furniture
	usable    bool
}

// runErrand trades or acts where the party stands, or else sets out for the nearest
// furniture or tile that is worth the walk. It reports whether it planned anything.
func (p *player) runErrand() bool {
	if p.trade() {
		return true
	}
	for range 8 {
		e, ok := p.nearestErrand()
		if !ok {
			return false
		}
		p.floor.visits[e.at]++
		if p.startErrand(e) {
			return true
		}
		p.floor.visits[e.at] += 3
	}
	return false
}

func (p *player) nearestErrand() (best errand, found bool) {
	consider := func(e errand) {
		far := p.view.Party.Distance(e.at)
		if e.worth > worth(far)*stepPrice+leastErrand && (!found || far < p.view.Party.Distance(best.at)) && p.floor.visits[e.at] < maxVisits &&
			route.WatchOver(p.view, e.at) == nil {
			best, found = e, true
		}
	}
	for i := range p.view.Furniture {
		f := &p.view.Furniture[i]
		if def := p.cat.Furniture.Get(f.Def); f.Trades {
			consider(errand{at: f.At, worth: p.traderWorth(f, def)})
		} else {
			consider(p.errandAt(errandKind{furniture: def, usable: f.Usable}, f.At))
		}
	}
	// The map is read only if some kind of tile may be wanted.
	var wanted []bool
	for i, tile := range p.view.Map.Legend {
		if e, weighed := p.floor.errands[errandKind{tile: tile}]; (tile.Boon || tile.Transmutable) && (!weighed || e.worth > leastErrand) {
			wanted = append(wanted, make([]bool, i+2-len(wanted))...)
			wanted[i+1] = true
		}
	}
	for i, cell := range p.view.Map.Cells {
		if int(cell) < len(wanted) && wanted[cell] {
			consider(p.errandAt(errandKind{tile: p.view.Map.Legend[cell-1]}, p.view.Map.At(i)))
		}
	}
	return best, found
}

// errandAt gives the best thing to do with a tile or a piece of furniture.
func (p *player) errandAt(kind errandKind, at world.Point) errand {
	e, weighed := p.floor.errands[kind]
	if !weighed && p.floor.visits[at] < maxVisits {
		for _, step := range world.Steps() {
			if tile := p.view.Map.Tile(at.Add(step)); tile != nil && tile.Walkable {
				e = p.weighErrand(kind, at.Add(step), at)
				p.floor.errands[kind] = e
				break
			}
		}
	}
	e.at = at
	return e
}

// weighErrand weighs stepping on, using and transmuting something, from a cell beside it.
func (p *player) weighErrand(kind errandKind, from, at world.Point) errand {
	best := errand{at: at}
	consider := func(c play.Command, w worth) {
		if w > best.worth {
			best.command, best.worth = c, w
		}
	}
	dir, s := from.DirTo(at), situation{self: p.calmest(), from: from}
	if kind.tile != nil && kind.tile.Boon && kind.tile.Walkable {
		c := play.Command{Do: play.Move, Dir: dir}
		consider(c, p.unlessItKeeps(p.weigh(s, c)))
	} else if kind.tile != nil || kind.furniture.Transmutable {
		consider(p.chooseGilder(from, dir))
	}
	for hero := range p.heroes {
		if c := (play.Command{Do: play.Interact, Actor: hero.ID, Dir: dir}); kind.usable {
			s.self = hero
			consider(c, p.unlessItKeeps(p.weigh(s, c)))
		}
	}
	return best
}

// unlessItKeeps puts off a small gain until the floor is done, when it may be needed more.
func (p *player) unlessItKeeps(w worth) worth {
	if !p.floor.explored && w < 25*hitPoint {
		return 0
	}
	return w
}

// startErrand walks up to an errand, or once there, weighs it afresh and does it.
func (p *player) startErrand(e errand) bool {
	if p.view.Party.Distance(e.at) != 1 {
		way, ok := p.routeBeside(e.at)
		return way.Hazard == nil && p.travel(way, ok)
	}
	if e.command.Do == "" {
		return false
	}
	kind := errandKind{tile: p.view.Map.Tile(e.at)}
	for i := range p.view.Furniture {
		if f := &p.view.Furniture[i]; f.At == e.at {
			kind = errandKind{furniture: p.cat.Furniture.Get(f.Def), usable: f.Usable}
		}
	}
	e = p.weighErrand(kind, p.view.Party, e.at)
	if e.worth <= leastErrand {
		delete(p.floor.errands, kind)
		return false
	}
	p.do(e.command)
	return true
}
