package bot

import (
	"gildfall/content"
	"gildfall/game/play"
	"gildfall/world"
)

// This file holds the decisions that shape a run. Habits apply here and nowhere else.

const (
	// maxFlights is how often a bot flees on one floor before it fights to the end.
	maxFlights = 4
	// irresistible is the worth of a touch to a bot that always gilds.
	irresistible = 1000 * hitPoint
)

// chooseGilder picks who should transmute what lies in some direction from a
// cell, between battles, and says what that is worth.
func (p *player) chooseGilder(from world.Point, dir world.Dir) (play.Command, worth) {
	var best choice
	for hero := range p.heroes {
		if p.skill < expert && p.habit != OneGilder && hero != p.calmest() {
			continue
		}
		c := play.Command{Do: play.Transmute, Actor: hero.ID, Dir: dir}
		if w := p.weighGilding(situation{self: hero, from: from}, c); w > best.worth {
			best = choice{c, w}
		}
	}
	return best.command, best.worth
}

// weighGilding weighs what a touch pays against its stress and whatever else it
// brings. It is 0 for a touch that the bot will not make.
func (p *player) weighGilding(s situation, c play.Command) worth {
	if p.habit == NeverGild || p.habit == OneGilder && s.self.ID != p.view.Heroes[0].ID {
		return 0
	}
	outcomes := p.outcomes(s.from, c)
	w := p.price(s, outcomes)
	if p.habit != OneGilder {
		w += p.loss(s.self, content.Stress, worth(p.cat.Rules.TransmuteStress))
	}
	if p.habit == AlwaysGild && paysGold(outcomes) && w > -lostHero/2 {
		return max(irresistible+w/100, irresistible/2) // it still prefers the hero who suffers least
	}
	return w
}

func paysGold(outcomes []play.Outcome) bool {
	for i := range outcomes {
		if o := &outcomes[i]; o.Kind == play.Transmuted && o.Mean > 0 {
			return true
		}
	}
	return false
}

// wantsOptionalFights reports whether the party seeks out foes and prizes, or
// else makes for the stairs and fights only what stands in its way.
func (p *player) wantsOptionalFights() bool {
	if p.habit == SkipOptional {
		return false
	}
	return p.skill < expert || p.partyHealth() >= 45
}

// wantsPrize reports whether the party will fight guards for a prize of some worth.
// The better the prize and the more supplies it has, the less health it asks for.
func (p *player) wantsPrize(prize worth) bool {
	switch {
	case p.habit == SkipOptional, p.floor.flights > 0:
		return false
	case p.skill < expert:
		return p.partyHealth() >= 70
	}
	tempting := clamp(prize*50/max(totalHealth(p.heroes)*hitPoint, 1), 0, 15)
	return p.partyHealth() >= 85-tempting-8*worth(min(p.view.Supplies, 3))
}

// campThreshold is how much a camp must restore. Scarce supplies raise it, and a
// boss close ahead lowers it.
func (p *player) campThreshold() worth {
	var health worth
	for hero := range p.heroes {
		health += worth(hero.HP.Max) * hitPoint
	}
	supplies := worth(max(p.view.Supplies, 1))
	threshold := health * (25 + 45/supplies) / 100
	switch {
	case p.floor.atLair:
		threshold = threshold * 2 / 5
	case p.view.Sealed && !p.cat.Rules.BossDoors:
		threshold = threshold * 3 / 5
	}
	if p.view.Depth >= p.cat.Floors() && (p.floor.atLair || !p.cat.Rules.BossDoors || supplies > 1) {
		threshold /= supplies
	}
	return threshold
}

// wantsToFlee reports whether the party should leave the battle. Once it has
// begun to, it goes on.
func (p *player) wantsToFlee() bool {
	switch {
	case p.view.Battle.Trapped:
		return false
	case p.battle.fleeing, p.view.Battle.Round > hopelessRound:
		return true
	case p.floor.flights >= maxFlights, p.battle.taken == 0:
		return false
	case p.habit == FleeEarly:
		return p.partyHealth() < 60 && p.roundsLeft() > 100
	}
	return p.skill == expert && p.partyHealth() < 40 && p.roundsLeft() > 100 && p.losing()
}

// losing reports whether the party would fall first, if both sides went on as they have.
func (p *player) losing() bool {
	ours, theirs := totalHealth(p.heroes), totalHealth(p.foes)
	return theirs*p.battle.taken > ours*p.battle.dealt
}

// partyHealth is in percent. A hero who is down counts as having none.
func (a *appraiser) partyHealth() worth {
	var all play.Gauge
	for i := range a.view.Heroes {
		all.Now += a.view.Heroes[i].HP.Now
		all.Max += a.view.Heroes[i].HP.Max
	}
	return percent(all)
}
