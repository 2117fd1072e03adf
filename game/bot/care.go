package bot

import (
	"gildfall/content"
	"gildfall/game/play"
)

// tend plans the party's next rest or remedy between battles, and reports
// whether there was one.
func (p *player) tend() bool {
	if !p.untended {
		return false
	}
	p.untended = p.camp() || p.remedy()
	return p.untended
}

// camp makes camp if it would restore enough. Scarce supplies raise the bar, and
// a boss on the floor lowers it.
func (p *player) camp() bool {
	if p.view.Supplies == 0 {
		return false
	}
	var good, health worth
	for hero := range p.heroes {
		good += p.effects(scene{self: hero}, p.cat.Rules.OnCamp)
		health += worth(hero.HP.Max) * hitPoint
	}
	bar := health * (35 + 60/worth(p.view.Supplies)) / 100
	if p.view.Sealed {
		bar = bar * 3 / 5
	}
	if p.view.Depth >= p.cat.Floors() {
		bar /= worth(p.view.Supplies)
	}
	best := choice{worth: bar}
	p.offer(&best, play.Command{Do: play.Camp}, good, 1)
	return p.settle(best)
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
	return p.settle(best)
}

func (p *player) offerRemedy(best *choice, user *play.Unit, item *play.Item) {
	def := p.def(item)
	if def.Supplies || def.Aim == content.AtFoe || def.Aim == content.AtFallen || item.Cost.Mana > user.Mana.Now {
		return
	}
	// What is used now is not there in the next battle, when it may save a life.
	toll := p.toll(user, item) * 3 / 2
	for patient := range p.heroes {
		if patient == user || def.Aim == content.AtAlly && item.Kind == content.Magic {
			good := p.promise(scene{self: user, other: patient}, def)
			if item.Kind == content.Disposable && len(def.Impacts) > 0 && len(def.Impacts[0].Recover) > 0 {
				good /= 2
			}
			p.offer(best, play.Command{Do: play.Use, Actor: user.ID, Item: item.ID, Target: patient.ID}, good-toll, 8)
		}
	}
}
