package bot

import (
	"gildfall/content"
	"gildfall/game/play"
	"gildfall/world"
)

// restParty plans the party's next rest or remedy between battles, and reports
// whether there was one.
func (p *player) restParty() bool {
	if !p.healthChanged {
		return false
	}
	p.healthChanged = p.camp() || p.remedy()
	return p.healthChanged
}

// camp makes camp if it would restore enough, first getting out of the foes' sight
// if the party has fled from them.
func (p *player) camp() bool {
	if p.view.Supplies == 0 {
		return false
	}
	var guess worth
	for hero := range p.heroes {
		guess += p.guessEffects(situation{self: hero}, p.cat.Rules.OnCamp)
	}
	best, c := choice{worth: p.campThreshold()}, play.Command{Do: play.Camp}
	if p.floor.flights > 0 && guess > best.worth && p.hide() {
		return true
	}
	if guess > best.worth/2 && p.fresh(c, 1) {
		p.offer(&best, c, p.weigh(p.situationOf(&p.view.Heroes[0]), c), 1)
	}
	return p.planBest(best)
}

// hide walks to the nearest cell that no foe in sight can see.
func (p *player) hide() bool {
	tried := chore{do: play.Move}
	way, ok := p.router.Nearest(p.view, func(at world.Point) bool {
		for foe := range p.foes {
			if p.inSight(at, foe.At) && at.Distance(foe.At) <= p.cat.Rules.Sight {
				return false
			}
		}
		return true
	})
	p.tries[tried]++
	return p.tries[tried] <= 5 && way.Hazard == nil && p.travel(way, ok)
}

// situationOf is that of a hero who acts between battles, where the party stands.
func (a *appraiser) situationOf(hero *play.Unit) situation {
	return situation{self: hero, from: a.view.Party}
}

// remedy uses the magic or disposable that most outweighs its cost: healing,
// relief from stress, repairs and elixirs alike.
func (p *player) remedy() bool {
	best := choice{worth: 3 * hitPoint}
	for hero := range p.heroes {
		for i := range hero.Magic {
			p.offerRemedy(&best, hero, &hero.Magic[i])
		}
		for i := range p.view.Pack {
			if item := &p.view.Pack[i]; item.Kind == content.Disposable {
				p.offerRemedy(&best, hero, item)
			}
		}
	}
	p.floor.packTried = p.floor.packTried || best.command.Do == ""
	return p.planBest(best)
}

func (p *player) offerRemedy(best *choice, user *play.Unit, item *play.Item) {
	def := p.def(item)
	if def.Supplies || def.IsRelic() || isAttack(def) || def.Aim == content.AtFallen || item.Cost.Mana > user.Mana.Now {
		return
	}
	// What is used now is not there in the next battle, when it may save a life.
	cost := p.useCost(user, item) * 3 / 2
	for patient := range p.heroes {
		if patient != user && (def.Aim != content.AtAlly || item.Kind != content.Magic) {
			continue
		}
		s, c := p.situationOf(user), play.Command{Do: play.Use, Actor: user.ID, Item: item.ID, Target: patient.ID}
		s.other = patient
		share := worth(100)
		if item.Kind == content.Disposable && len(def.Impacts) > 0 && len(def.Impacts[0].Recover) > 0 {
			share = 50
		}
		// A guess can miss what an item is for, so each is forecast once a floor.
		if item.Kind == content.Disposable && !p.floor.packTried || p.guessUse(s, def)*share/75-cost > best.worth {
			p.offer(best, c, p.weigh(s, c)*share/100-cost, 8)
		}
	}
}
