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

// prepare sets the formation: those with short weapons toward the foe, and the
// rest behind them. The brawler takes the one that it is given.
func (p *player) prepare() {
	if p.skill > brawler && p.tries[chore{do: play.Place}] == 0 {
		p.tries[chore{do: play.Place}]++
		var taken []world.Point
		for hero := range p.heroes {
			if at, ok := p.startingCell(hero, taken); ok {
				taken = append(taken, at)
				p.do(play.Command{Do: play.Place, Actor: hero.ID, At: at})
			}
		}
		p.plan = slices.DeleteFunc(p.plan, func(c play.Command) bool { return !p.allowed(c) })
	}
	p.do(play.Command{Do: play.Ready})
}

// startingCell picks a hero's starting cell: safe, in sight of the nearest foe, and at
// the distance that suits the weapon.
func (p *player) startingCell(hero *play.Unit, taken []world.Point) (best world.Point, found bool) {
	want := clamp(worth(p.profile(hero).reach), 1, 4)
	if percent(hero.HP) < 35 {
		want = 6
	}
	var top worth
	for _, at := range p.view.Battle.Ground {
		tile, foe := p.view.Map.Tile(at), p.nearestFoe(at)
		if foe == nil || tile == nil || tile.Hazard || !tile.Walkable || slices.Contains(taken, at) {
			continue
		}
		off := worth(at.Distance(foe.At)) - want
		w := p.tileWorth(hero, tile, 0) - max(off, -off)*200
		if found && w <= top {
			continue
		}
		if !p.inSight(at, foe.At) {
			w -= 1000
		}
		if !found || w > top {
			best, top, found = at, w, true
		}
	}
	return best, found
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
