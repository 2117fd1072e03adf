package bot

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/world"
	"gildfall/world/dice"
)

// taste is a liking for a way or a region, from 0 to 99. It is fixed for a seed, so
// that a batch tries every choice that no need decides.
func (a *appraiser) taste(id string) worth {
	stream := dice.New(dice.Seed(a.view.Seed), "taste "+id, a.view.Depth)
	return worth(stream.IntN(100))
}

// chooseStairs leads to the stairs down whose sign promises most, or else to the nearest.
func (p *player) chooseStairs() (route.Route, bool) {
	best, found := p.router.Stairs(p.view, content.Down)
	top := worth(-1 << 62)
	for _, sign := range p.view.Signs {
		w := p.signWorth(sign)
		if w <= top {
			continue
		}
		way, ok := p.router.Nearest(p.view, func(at world.Point) bool { return at == sign.At })
		if ok && (way.Watch == nil || best.Watch != nil) {
			best, top = way, w
		}
	}
	return best, found
}

// signWorth is the bot's taste for where some stairs lead, plus the party's need of what is there.
func (p *player) signWorth(sign play.Sign) worth {
	w := p.taste(sign.Region) + p.taste(sign.Way)
	way, region := p.cat.Ways.Get(sign.Way), p.cat.Regions.Get(sign.Region)
	if way == nil || region == nil || p.skill == brawler {
		return w
	}
	for _, placed := range slices.Concat(region.Furniture, way.Furniture) {
		if slices.Contains(way.Services, placed.Service) {
			w += p.needOf(placed.Furniture)
		}
	}
	// A hurt party keeps away from elites.
	return w - worth(way.Elites)*(100-p.partyHealth())/30
}

// needOf is how badly the party wants a trader, on the scale of a taste.
func (p *player) needOf(def *content.Furniture) worth {
	var need worth
	if def.Recruits > 0 && len(p.view.Heroes) < p.cat.Rules.PartySize {
		need += 150
	}
	if len(def.Stock)+def.Wares.Max > 0 {
		need += min(worth(p.view.Gold)/8, 60)
	}
	for hero := range p.heroes {
		if def.LiftsCurses && slices.ContainsFunc(hero.Conditions, func(c play.Condition) bool { return c.Harmful && c.Rounds == 0 }) {
			need += 20
		}
		for i := range hero.Gear {
			if def.Repairs && wear(&hero.Gear[i]) >= 60 {
				need += 25
			}
		}
	}
	return need
}

// keepsToPath reports whether a hero would take a perk. The first perk of a path
// settles that for good, and no guess can judge a whole path, so the seed picks one.
func (p *player) keepsToPath(hero *play.Unit, perk *content.Perk) bool {
	if perk.Path == "" || hero.Path != "" {
		return true
	}
	var paths []string
	for _, id := range hero.Choices {
		if path := p.cat.Perks.Get(id).Path; path != "" && !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	stream := dice.New(dice.Seed(p.view.Seed), "path", int(hero.ID))
	return perk.Path == paths[stream.IntN(len(paths))]
}
