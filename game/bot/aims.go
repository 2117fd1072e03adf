package bot

import (
	"gildfall/content"
	"gildfall/game/play"
	"gildfall/world"
)

// This file holds the ways to end a battle other than by felling every foe.

// awaitsTouch returns a boss that shrugs off blows and is ready to be transmuted, or nil.
func (a *appraiser) awaitsTouch() *play.Unit {
	for foe := range a.foes {
		if foe.Boss && a.weakEnough(foe) && len(a.cat.Monsters.Get(foe.Kind).Triggered[content.OnIncoming]) > 0 {
			return foe
		}
	}
	return nil
}

// weakEnough reports whether a foe could be transmuted.
func (a *appraiser) weakEnough(foe *play.Unit) bool {
	def := a.cat.Monsters.Get(foe.Kind)
	return def != nil && def.Transmutable && percent(foe.HP) < worth(a.cat.Rules.TransmuteUnder)
}

// touchBoss goes to transmute a boss that nothing else will end, whatever the bot's habit.
func (p *player) touchBoss(hero *play.Unit) bool {
	boss := p.awaitsTouch()
	if boss == nil {
		return false
	}
	if hero.At.Distance(boss.At) == 1 {
		p.do(play.Command{Do: play.Transmute, Dir: hero.At.DirTo(boss.At)})
	} else {
		way, _ := p.router.Nearest(p.view, func(at world.Point) bool { return at.Distance(boss.At) == 1 && p.view.UnitAt(at) == nil })
		p.march(hero, way.Steps)
	}
	return p.keepPlanIfAllowed()
}

// runForGoal sends the hero who can get there first to the cell that the battle's
// aim speaks of, if that is sooner than the party could win by force.
func (p *player) runForGoal(hero *play.Unit) bool {
	goal := p.view.Battle.Goal
	if goal == nil || p.view.UnitAt(*goal) != nil {
		return false
	}
	if tile := p.view.Map.Tile(*goal); tile == nil || len(tile.Triggered[content.OnEnter]) == 0 {
		return false // it has been used
	}
	way, ok := p.router.Nearest(p.view, func(at world.Point) bool { return at == *goal })
	if !ok || way.Hazard != nil {
		return false
	}
	if len(way.Steps) > p.maxSteps(hero, hero.AP.Now) {
		if p.turnsToWalk(hero, len(way.Steps)) >= p.roundsLeft() {
			return false
		}
		for other := range p.heroes {
			if p.turnsToWalk(other, other.At.Distance(*goal)) < p.turnsToWalk(hero, hero.At.Distance(*goal)) {
				return false
			}
		}
	}
	p.march(hero, way.Steps)
	return p.keepPlanIfAllowed()
}

// turnsToWalk is in hundredths of a turn.
func (a *appraiser) turnsToWalk(hero *play.Unit, steps int) worth {
	return worth(steps) * 100 / worth(max(a.maxSteps(hero, hero.AP.Max)-hero.Steps, 1))
}

// keepPlanIfAllowed drops a plan that cannot begin, and reports whether one is left.
func (p *player) keepPlanIfAllowed() bool {
	if len(p.plan) > 0 && !p.allowed(p.plan[0]) {
		p.plan = p.plan[:0]
	}
	return len(p.plan) > 0
}

// runs reports whether a foe is one that makes off with a prize unless it is stopped.
func (a *appraiser) runs(foe *play.Unit) bool {
	def := a.cat.Monsters.Get(foe.Kind)
	return def != nil && def.Tactics.Runs > 0
}
