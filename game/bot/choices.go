package bot

import (
	"gildfall/content"
	"gildfall/game/play"
)

const (
	// curiosity is what an event is worth beyond the guess at its best choice.
	curiosity = 15 * hitPoint
	// repeats is how often a bot gives one answer before it tries the others, so
	// that no circle of scenes can hold it.
	repeats = 3
)

// answer plans the best choice of the scene that waits.
func (p *player) answer(scene *play.Scene) {
	var best choice
	var bestTry chore
	for i := range scene.Choices {
		offered := &scene.Choices[i]
		if offered.Refusal != nil {
			continue
		}
		try := chore{do: play.Choose, id: scene.Event.ID + " " + offered.Command.ID}
		takers := offered.Takers
		if len(takers) == 0 {
			takers = []play.Taker{{Hero: offered.Command.Actor}}
		}
		for _, taker := range takers {
			c := offered.Command
			c.Actor = taker.Hero
			w := p.weighChoice(offered, c)
			staler := p.tries[try]/repeats - p.tries[bestTry]/repeats
			if best.command.Do == "" || staler < 0 || staler == 0 && w > best.worth {
				best, bestTry = choice{c, w}, try
			}
		}
	}
	if p.cat.Events.Get(scene.Event.ID).Pick == nil { // a pick cannot lead round in a circle
		p.tries[bestTry]++
	}
	p.do(best.command)
}

// weighChoice weighs a choice as taken by the hero whom a command names.
func (p *player) weighChoice(offered *play.Choice, c play.Command) worth {
	hero := p.view.Unit(c.Actor)
	s := situation{self: hero, from: hero.At}
	if p.view.Battle != nil {
		s.fighting, s.rounds = true, clamp(p.roundsLeft(), 50, 400)
	}
	w := p.price(s, p.game.Preview(c).Outcomes) - worth(offered.Price)*p.goldPrice()
	if offered.Gift.Kind == "item" {
		w += p.ware(&play.Item{Def: offered.Gift.ID})
	}
	return w - p.useCost(hero, &play.Item{Cost: offered.Cost, Payments: offered.Payments})
}

// eventWorth weighs an event beginning. One that the party has met on this floor
// has nothing new to offer.
func (a *appraiser) eventWorth(s situation, def *content.Event) worth {
	if a.eventsMet[def.ID] && def.Pick == nil || s.depth >= 2 {
		return 0
	}
	s.depth++
	if def.Pick != nil {
		return a.pickWorth(s, def.Pick)
	}
	var best worth
	for _, other := range def.OneOf {
		best += a.eventWorth(s, other) / worth(len(def.OneOf))
	}
	for i := range def.Choices {
		c := &def.Choices[i]
		odds := a.chance(s, c.Check)
		w := (a.guessEffects(s, c.Success.Effects)*odds+a.guessEffects(s, c.Failure.Effects)*(100-odds))/100 - a.amount(s, c.Price)*a.goldPrice()
		if i == 0 || w > best {
			best = w
		}
	}
	return best + curiosity
}

// pickWorth is the mean worth of what a pick may offer.
func (a *appraiser) pickWorth(s situation, pick *content.Pick) worth {
	var sum worth
	for _, item := range pick.Items {
		sum += itemPrice(item)
	}
	for _, blessing := range pick.Blessings {
		sum += a.blessing(s.self, blessing, s.depth)
	}
	return sum / worth(max(len(pick.Items)+len(pick.Blessings), 1))
}
