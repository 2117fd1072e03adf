package bot

import (
	"gildfall/content"
	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/world"
)

const (
	// engageRange is how near the party comes to a foe before starting the battle.
	engageRange = 4
	// maxScoutings is how often a bot sets out for one cell, which a foe out of sight may be blocking.
	maxScoutings = 20
	// maxSightings is how often one foe may come into sight and change a bot's plan.
	// Guards that come and go from view could otherwise keep it pacing for ever.
	maxSightings = 200
	// maxDescents is how often a bot sets out for the stairs before it attacks a guard.
	// Two ways that guards bar would each look open from the other.
	maxDescents = 15
)

// floorNotes is what a bot remembers about the floor that it is on.
type floorNotes struct {
	visits    map[world.Point]int   // errands run there
	scouted   map[world.Point]int   // plans made to explore there
	purse     map[world.Point]int   // the gold that the party last left a trader with
	pursuits  map[play.ActorID]int  // plans made against that foe
	sightings map[play.ActorID]int  // times that it has come into sight
	errands   map[errandKind]errand // as last weighed
	flights   int                   // battles fled
	descents  int                   // plans made to go down
	explored  bool
	atLair    bool // only the boss is left
	packTried bool // every disposable has been forecast
}

func newFloorNotes() floorNotes {
	return floorNotes{
		visits: map[world.Point]int{}, scouted: map[world.Point]int{}, sightings: map[play.ActorID]int{},
		purse: map[world.Point]int{}, pursuits: map[play.ActorID]int{}, errands: map[errandKind]errand{},
	}
}

// explore plans whatever comes first between battles. As a rule it clears each
// floor, since experience and loot are what the next one asks for.
func (p *player) explore() {
	switch {
	case p.pickUp(), p.outfit():
	case p.skill > brawler && p.restParty():
	case !p.wantsOptionalFights() && p.pressOn():
	case p.hunt():
	case p.skill > brawler && p.runErrand():
	case p.scout(), p.seekPrize(), p.descend(), p.forceWay():
	case p.view.Sealed && p.dice.IntN(4) > 0: // most likely the boss has wandered off
		p.wander()
	case p.tryFurniture():
	case p.skill > brawler && p.breakThrough():
	default:
		p.wander()
	}
}

// pressOn heads for the boss or the stairs, with the errands that are on the way.
func (p *player) pressOn() bool {
	for foe := range p.foes {
		if foe.Boss {
			return false
		}
	}
	return p.runErrand() || p.descend() || p.lair() != nil && p.forceWay() || p.scout()
}

func (p *player) pickUp() bool {
	var best choice
	for i := range p.view.Piles {
		if pile := &p.view.Piles[i]; pile.At == p.view.Party && pile.Gold == 0 && !pile.Dropped {
			p.offer(&best, play.Command{Do: play.PickUp, Item: pile.Item.ID}, 1, 1)
		}
	}
	return p.planBest(best)
}

// travel plans a route if there is one that leaves guards in peace, and reports
// whether it leads anywhere.
func (p *player) travel(way route.Route, ok bool) bool {
	ok = ok && !p.provokes(way)
	if ok {
		p.walk(p.view.Party, way.Steps)
	}
	return ok && len(way.Steps) > 0
}

// routeBeside leads to the nearest cell next to another.
func (p *player) routeBeside(cell world.Point) (route.Route, bool) {
	return p.router.Nearest(p.view, func(at world.Point) bool { return at.Distance(cell) == 1 })
}

// hunt closes on the nearest foe in sight and starts the battle. A foe that
// keeps getting away is left alone, unless it bars the stairs.
func (p *player) hunt() bool {
	var prey *play.Unit
	for foe := range p.foes {
		if (foe.Boss || p.floor.pursuits[foe.ID] < 12) && (prey == nil || p.view.Party.Distance(foe.At) < p.view.Party.Distance(prey.At)) {
			prey = foe
		}
	}
	if prey == nil {
		return false
	}
	p.floor.pursuits[prey.ID]++
	engage := play.Command{Do: play.Engage, Target: prey.ID}
	way, ok := p.router.Approach(p.view, prey.ID, world.Span{Min: 1, Max: engageRange})
	if ok && way.Hazard == nil && p.travel(way, ok) {
		p.do(engage)
		return true
	}
	if p.allowed(engage) {
		p.do(engage)
		return true
	}
	return p.travel(p.router.Travel(p.view, prey.At))
}

// scout heads for loot or for the unknown. It crosses a hazard only while the
// way down is still to be found or opened.
func (p *player) scout() bool {
	if p.floor.explored {
		return false
	}
	way, ok := p.router.Explore(p.view)
	ok = ok && !p.provokes(way)
	if ok {
		p.floor.scouted[way.At]++
		ok = p.floor.scouted[way.At] < maxScoutings
	}
	if ok && way.Hazard != nil {
		ok = !p.knowsWayOn()
	}
	if p.travel(way, ok) {
		return true
	}
	if !p.knowsWayOn() {
		way, ok = p.router.Nearest(p.view, func(at world.Point) bool { return p.atEdgeOfKnown(at) && p.floor.scouted[at] < 2*maxScoutings })
		p.floor.scouted[way.At]++
		return p.travel(way, ok)
	}
	// The last errands may be worth running now that the floor has paid out.
	p.floor.explored = true
	clear(p.floor.errands)
	return p.skill > brawler && p.runErrand()
}

// knowsWayOn reports whether the party has found the stairs, or the lair of the boss who seals them.
func (p *player) knowsWayOn() bool {
	if p.view.Sealed {
		return p.lair() != nil
	}
	_, found := p.router.Stairs(p.view, content.Down)
	return found
}

func (p *player) atEdgeOfKnown(at world.Point) bool {
	for _, step := range world.Steps() {
		if next := at.Add(step); at != p.view.Party && p.view.Map.Has(next) && p.view.Map.Tile(next) == nil {
			return true
		}
	}
	return false
}

func (p *player) descend() bool {
	if p.view.Sealed {
		return false
	}
	p.floor.descents++
	if p.floor.descents > maxDescents && p.approachGuard() {
		return true
	}
	way, ok := p.chooseStairs()
	if ok {
		p.walk(p.view.Party, way.Steps) // past any guards who bar the way
		p.do(play.Command{Do: play.Descend})
	}
	return ok
}

// tryFurniture uses whatever can be used when there is no other way on, since a
// lever, a gate or the run's last choice may not look worth anything.
func (p *player) tryFurniture() bool {
	for i := range p.view.Furniture {
		f := &p.view.Furniture[i]
		if !f.Usable || p.floor.visits[f.At] >= 3*maxVisits {
			continue
		}
		p.floor.visits[f.At]++
		way, ok := p.routeBeside(f.At)
		if ok && !p.provokes(way) {
			p.travel(way, ok)
			p.do(play.Command{Do: play.Interact, Dir: way.At.DirTo(f.At)})
			return true
		}
	}
	return false
}

// breakThrough transmutes an obstacle when there is no other way on.
func (p *player) breakThrough() bool {
	var dir world.Dir
	way, ok := p.router.Nearest(p.view, func(at world.Point) bool {
		for _, step := range world.Steps() {
			if tile := p.view.Map.Tile(at.Add(step)); tile != nil && tile.Transmutable && !tile.Walkable {
				dir = at.DirTo(at.Add(step))
				return true
			}
		}
		return false
	})
	if ok {
		p.walk(p.view.Party, way.Steps)
		p.do(play.Command{Do: play.Transmute, Actor: p.calmest().ID, Dir: dir})
	}
	return ok
}

// wander patrols the known floor, to find a boss that is not where it should be.
func (p *player) wander() {
	for range 30 {
		to := p.view.Map.At(p.dice.IntN(p.view.Map.Area()))
		if tile := p.view.Map.Tile(to); tile != nil && tile.Walkable && !tile.Hazard && p.travel(p.router.Travel(p.view, to)) {
			return
		}
	}
}

// calmest is the standing hero with the least stress.
func (a *appraiser) calmest() *play.Unit {
	calm := &a.view.Heroes[0]
	for hero := range a.heroes {
		if hero.Stress < calm.Stress {
			calm = hero
		}
	}
	return calm
}
