package bot

import (
	"slices"

	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/world"
)

// seekPrize starts a fight that the party could leave alone, if it wants what is guarded.
func (p *player) seekPrize() bool {
	for i := range p.view.Watches {
		if watch := &p.view.Watches[i]; !watch.Boss && p.wantsPrize(p.prizeWorth(watch)) && p.trespass(watch) {
			return true
		}
	}
	return false
}

// prizeWorth weighs the furniture that stands on some guarded ground.
func (p *player) prizeWorth(watch *play.Watch) worth {
	var sum worth
	for i := range p.view.Furniture {
		if f := &p.view.Furniture[i]; slices.Contains(watch.Cells, f.At) {
			sum += p.errandAt(errandKind{furniture: p.cat.Furniture.Get(f.Def), usable: f.Usable}, f.At).worth
		}
	}
	return sum
}

// forceWay enters guarded ground when there is no other way on: the boss's lair if
// it is known, and otherwise whatever bars the way. It gets ready for a boss first.
func (p *player) forceWay() bool {
	lair := p.lair()
	if lair != nil && !p.floor.atLair && p.skill > brawler {
		p.floor.atLair, p.healthChanged = true, true
		clear(p.floor.errands)
		if p.runErrand() || p.restParty() {
			return true
		}
	}
	if lair != nil && p.trespass(lair) {
		return true
	}
	for i := range p.view.Watches {
		if p.engageGuard(&p.view.Watches[i]) {
			return true
		}
	}
	way, ok := p.router.Nearest(p.view, func(at world.Point) bool { return at != p.view.Party && route.WatchOver(p.view, at) != nil })
	p.walk(p.view.Party, way.Steps)
	return ok || p.approachGuard()
}

// approachGuard closes on a guard in sight and attacks. It is for a guard who stands
// in the only way on, too far off to attack from here.
func (p *player) approachGuard() bool {
	for i := range p.view.Others {
		guard := &p.view.Others[i]
		if !guard.Guarding {
			continue
		}
		if way, ok := p.router.Approach(p.view, guard.ID, world.Span{Min: 1, Max: engageRange}); ok {
			p.walk(p.view.Party, way.Steps)
			p.do(play.Command{Do: play.Engage, Target: guard.ID})
			return true
		}
	}
	return false
}

// lair is the ground that the floor's boss guards, or nil if none is known.
func (a *appraiser) lair() *play.Watch {
	for i := range a.view.Watches {
		if a.view.Watches[i].Boss {
			return &a.view.Watches[i]
		}
	}
	return nil
}

// trespass walks onto guarded ground, which starts its battle.
func (p *player) trespass(watch *play.Watch) bool {
	way, ok := p.router.Nearest(p.view, func(at world.Point) bool { return at != p.view.Party && slices.Contains(watch.Cells, at) })
	if !ok {
		return p.engageGuard(watch)
	}
	if way.Watch != watch && way.Watch != nil && way.Watch.Boss {
		return false
	}
	p.walk(p.view.Party, way.Steps)
	return true
}

// engageGuard attacks a guard in sight who stands on or by some ground, since
// guards can fill every way onto it.
func (p *player) engageGuard(watch *play.Watch) bool {
	for i := range p.view.Others {
		guard := &p.view.Others[i]
		near := func(at world.Point) bool { return at.Distance(guard.At) <= 2 }
		if c := (play.Command{Do: play.Engage, Target: guard.ID}); guard.Guarding && slices.ContainsFunc(watch.Cells, near) && p.allowed(c) {
			p.do(c)
			return true
		}
	}
	return false
}

// provokes reports whether a route would start a battle with guards who are now at peace.
func (a *appraiser) provokes(way route.Route) bool {
	return way.Watch != nil && way.Watch != route.WatchOver(a.view, a.view.Party)
}
