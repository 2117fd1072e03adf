package bot

import (
	"gildfall/content"
	"gildfall/game/play"
	"gildfall/world"
)

// stepPrice is what a detour costs for each cell of its length.
const stepPrice = 25

// errand is something worth walking to.
type errand struct {
	at      world.Point
	worth   worth
	command play.Command // done from beside it; none for a tile to step on or a trader to call on
	enter   bool
}

// runErrand trades where the party stands, or else sets out for the nearest
// furniture or tile that is worth the walk. It reports whether it planned anything.
func (p *player) runErrand() bool {
	if p.trade() {
		return true
	}
	for range 4 {
		e, ok := p.nearestErrand()
		if !ok {
			return false
		}
		p.floor.visits[e.at]++
		if p.setOut(e) {
			return true
		}
		p.floor.visits[e.at] += 3
	}
	return false
}

func (p *player) nearestErrand() (best errand, found bool) {
	consider := func(e errand) {
		far := p.view.Party.Distance(e.at)
		if e.worth > worth(far)*stepPrice+3*hitPoint && (!found || far < p.view.Party.Distance(best.at)) && p.floor.visits[e.at] < 8 {
			best, found = e, true
		}
	}
	for i := range p.view.Furniture {
		consider(p.furnitureErrand(&p.view.Furniture[i]))
	}
	// Each kind of tile is weighed once, and the map is read only if one is wanted.
	wanted := make([]errand, 0, 4)
	var kinds []uint16
	for i, tile := range p.view.Map.Legend {
		if e := p.tileErrand(tile); e.worth > 3*hitPoint {
			wanted, kinds = append(wanted, e), append(kinds, uint16(i+1))
		}
	}
	for k, kind := range kinds {
		for i, cell := range p.view.Map.Cells {
			if cell == kind {
				wanted[k].at = p.view.Map.At(i)
				consider(wanted[k])
			}
		}
	}
	return best, found
}

func (p *player) setOut(e errand) bool {
	within := world.Span{Min: 1, Max: 1}
	if e.enter {
		within = world.Span{}
	}
	way, ok := p.router.Nearest(p.view, func(at world.Point) bool { return within.Has(at.Distance(e.at)) })
	if !ok || way.Hazard != nil {
		return false
	}
	p.travel(way, ok)
	if e.command.Do != "" {
		e.command.Dir = way.At.DirTo(e.at)
		p.do(e.command)
	}
	return len(p.plan) > 0
}

// tileErrand weighs stepping on a kind of tile, or turning it to gold.
func (p *player) tileErrand(tile *content.Tile) errand {
	switch {
	case tile.Boon && tile.Walkable:
		e := errand{enter: true}
		for hero := range p.heroes {
			e.worth += p.effects(scene{self: hero}, tile.Triggered[content.OnEnter])
		}
		if !p.floor.explored {
			e.worth -= 25 * hitPoint // it will keep until it is needed more
		}
		return e
	case tile.Transmutable:
		return p.gilding(p.calmest(), tile.Gold, p.cat.Rules.TileGold, &tile.Triggered)
	}
	return errand{}
}

// furnitureErrand weighs using a piece of furniture against turning it to gold.
func (p *player) furnitureErrand(f *play.Furniture) errand {
	def := p.cat.Furniture.Get(f.Def)
	var best errand
	switch {
	case f.Trades:
		best.worth = p.prospects(f, def)
	case def.Transmutable:
		best = p.gilding(p.calmest(), def.Gold, p.cat.Rules.FurnitureGold, &def.Triggered)
	}
	if f.Usable {
		for hero := range p.heroes {
			w := p.effects(scene{self: hero}, def.Triggered[content.OnUse])
			if !p.floor.explored && w < 25*hitPoint {
				w = 0
			}
			if w > best.worth {
				best = errand{worth: w, command: play.Command{Do: play.Interact, Actor: hero.ID}}
			}
		}
	}
	best.at = f.At
	return best
}

// gilding weighs the gold that transmuting something pays against the stress
// and whatever else it brings on a hero.
func (p *player) gilding(hero *play.Unit, gold, usual content.Amount, effects *content.TriggerLists) errand {
	s := scene{self: hero}
	if gold == (content.Amount{}) {
		gold = usual
	}
	w := p.amount(s, gold)*p.goldPrice() + p.loss(hero, content.Stress, worth(p.cat.Rules.TransmuteStress)) +
		p.effects(s, effects[content.OnTransmute]) + p.effects(s, effects[content.OnDeath])
	return errand{worth: w, command: play.Command{Do: play.Transmute, Actor: hero.ID}}
}
