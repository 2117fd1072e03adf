package bot

import (
	"slices"

	"gildfall/game/play"
	"gildfall/world"
)

// closeIn walks toward the nearest free cell that has a foe in range.
func (p *player) closeIn(hero *play.Unit, reach world.Span) {
	way, ok := p.router.Nearest(p.view, func(at world.Point) bool {
		for foe := range p.foes {
			if reach.Has(at.Distance(foe.At)) && p.inSight(at, foe.At) {
				return at == hero.At || p.view.UnitAt(at) == nil
			}
		}
		return false
	})
	// A hazard is crossed only once it is clear that the foe will not come.
	if ok && (way.Hazard == nil || p.view.Battle.Round > 3) {
		p.march(hero, p.shortOfThreats(hero, way.Steps))
	}
}

// shortOfThreats cuts an approach short where the foes could strike first. The
// expert lets them do the walking, in the first rounds and while it is safe where it stands.
func (p *player) shortOfThreats(hero *play.Unit, path []world.Point) []world.Point {
	g, ok := p.game.(interface{ Threats() []world.Point })
	if !ok || p.skill < expert || p.view.Battle.Round > 2 || !p.foeActsBefore(hero) {
		return path
	}
	threats := g.Threats()
	first := slices.IndexFunc(path, func(at world.Point) bool { return slices.Contains(threats, at) })
	if first < 0 || slices.Contains(threats, hero.At) {
		return path
	}
	return path[:first]
}

// foeActsBefore reports whether any foe has a turn before the acting hero's next.
func (a *appraiser) foeActsBefore(hero *play.Unit) bool {
	battle := a.view.Battle
	sooner := battle.Next[:max(slices.Index(battle.Next, hero.ID), 0)]
	for foe := range a.foes {
		if slices.Contains(battle.Queue, foe.ID) || slices.Contains(sooner, foe.ID) {
			return true
		}
	}
	return false
}

// march plans as much of a path as the hero can pay for, stopping short of an
// announced blow.
func (p *player) march(hero *play.Unit, path []world.Point) {
	path = path[:min(len(path), p.maxSteps(hero, hero.AP.Now))]
	for p.skill > brawler && len(path) > 0 && p.warned(path[len(path)-1]) {
		path = path[:len(path)-1]
	}
	p.walk(hero.At, path)
}

// maxSteps is how many steps some action points buy, with those already paid for.
func (a *appraiser) maxSteps(hero *play.Unit, ap int) int {
	moves := max(ap, 0) / max(a.cat.Rules.MoveAP, 1)
	return min(hero.Steps, 50) + min(moves, 5)*min(hero.Speed, 20)
}

// walkCost is the action points that a walk costs.
func (a *appraiser) walkCost(hero *play.Unit, steps int) int {
	speed := max(hero.Speed, 1)
	return (max(steps-hero.Steps, 0) + speed - 1) / speed * a.cat.Rules.MoveAP
}

// warned reports whether an announced blow will land on a cell.
func (a *appraiser) warned(at world.Point) bool {
	for i := range a.view.Battle.Warnings {
		if slices.Contains(a.view.Battle.Warnings[i].Cells, at) {
			return true
		}
	}
	return false
}
