package bot

import (
	"slices"

	"gildfall/game/play"
	"gildfall/world"
)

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
