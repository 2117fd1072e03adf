package bot

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/world"
)

// hopelessRound is when a battle that has not ended is taken to be one that cannot.
const hopelessRound = 40

// battleNotes is what a bot remembers about the battle that it is in.
type battleNotes struct {
	dealt, taken worth // hit points
	idleRounds   int   // begun since a foe was last hurt
	fleeing      bool
}

func (b *battleNotes) count(damage *play.Event) {
	switch {
	case damage.Resource != content.HP.String():
	case damage.Target.Hero:
		b.taken += worth(damage.Amount)
	case !damage.Target.Ally:
		b.dealt += worth(damage.Amount)
		b.idleRounds = 0
	}
}

func (a *appraiser) nearestFoe(at world.Point) *play.Unit {
	var nearest *play.Unit
	for foe := range a.foes {
		if nearest == nil || at.Distance(foe.At) < at.Distance(nearest.At) {
			nearest = foe
		}
	}
	return nearest
}

func (a *appraiser) inSight(from, to world.Point) bool {
	return from.Distance(to) <= 1 || world.Clear(from, to, func(at world.Point) bool {
		tile := a.view.Map.Tile(at)
		return tile == nil || tile.Opaque
	})
}

// fight plans the acting hero's next move. Planning nothing ends the turn.
func (p *player) fight() {
	hero := p.view.Unit(p.view.Battle.Turn)
	switch {
	case hero == nil || p.touchBoss(hero) || p.rearm(hero):
	case p.skill > brawler && p.runForGoal(hero):
	case !p.frugal && p.wantsToFlee() && p.withdraw(hero):
	case p.skill > brawler:
		p.takeTurn(hero)
	default:
		p.brawl(hero)
	}
}

// withdraw makes for the battlefield's edge and flees.
func (p *player) withdraw(hero *play.Unit) bool {
	way, ok := p.router.Nearest(p.view, func(at world.Point) bool { return slices.Contains(p.view.Battle.Edge, at) })
	if !ok {
		return false
	}
	p.battle.fleeing = true
	if len(way.Steps) == 0 {
		p.do(play.Command{Do: play.Flee})
	}
	p.march(hero, way.Steps)
	return p.keepPlanIfAllowed()
}

// brawl hits the nearest foe, or walks toward it.
func (p *player) brawl(hero *play.Unit) {
	weapon := worn(hero, content.WeaponSlot)
	if weapon == nil {
		return
	}
	var best choice
	inRange := false
	for foe := range p.foes {
		far := hero.At.Distance(foe.At)
		if weapon.Range.Has(far) && p.inSight(hero.At, foe.At) {
			inRange = true
			p.offer(&best, play.Command{Do: play.Use, Item: weapon.ID, Target: foe.ID}, worth(1000-far), 1)
		}
	}
	if best.command.Do != "" {
		p.do(best.command)
	} else if !inRange {
		p.closeIn(hero, weapon.Range)
	}
}
