package mapscreen

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
)

// targets lists whom an ability is meant for, the likeliest first: those it can reach,
// then foes by whom no ally is harmed, those set up for it, the last target and the
// weakest, or the allies whom it would help most.
func (g *gameState) targets(a ability) []*play.Unit {
	v := g.view()
	var units []*play.Unit
	if a.aim == content.AtFoe || a.aim == content.AtCell || a.aim == "" {
		units = g.foes()
	}
	for _, u := range slices.Concat(v.Heroes, v.Others) {
		ally := !u.Foe && u.Standing() && (a.aim == content.AtAlly || a.aim == "")
		self := u.ID == a.command.Actor && (a.aim == content.AtSelf || a.aim == content.AtCell)
		if ally || self || a.aim == content.AtFallen && u.Hero && u.Down {
			units = append(units, &u)
		}
	}
	rank := make(map[play.ActorID][]int, len(units))
	for _, u := range units {
		rank[u.ID] = g.rank(a, u)
	}
	slices.SortStableFunc(units, func(a, b *play.Unit) int { return slices.Compare(rank[a.ID], rank[b.ID]) })
	return units
}

// rank orders the targets of an ability, lowest first.
func (g *gameState) rank(a ability, u *play.Unit) []int {
	c := a.on(u)
	forecast := g.run.Game().Estimate(c)
	refused, fresh := 0, 1
	if forecast.Refusal != nil {
		refused = 1 + u.At.Distance(g.here())
	}
	if g.lastFoe[c.Actor] == u.ID {
		fresh = 0
	}
	if u.Foe {
		return []int{refused, 0, len(harmedAllies(g.view(), c, forecast)), -powerOn(u.ID, forecast), -setOff(a.def, u), fresh, u.HP.Now}
	}
	return []int{refused, 1, -helpTo(u.ID, forecast), u.HP.Now - u.HP.Max}
}

// powerOn is the power of a command's blow on a unit, before any defence. It differs
// between targets only if the move pays off on some of them.
func powerOn(unit play.ActorID, forecast play.Forecast) int {
	power := 0
	for _, blow := range forecast.Blows {
		for _, impact := range blow.Impacts {
			if blow.Target == unit {
				power += impact.Most.Power
			}
		}
	}
	return power
}

// setOff counts the effects of an item that wait for a target with some trait, which a unit has.
func setOff(def *content.Item, u *play.Unit) int {
	if def == nil {
		return 0
	}
	count := 0
	for _, impact := range def.Impacts {
		for _, e := range impact.Effects {
			if e.When == nil {
				continue
			}
			if asks := e.When.Tree(); asks.Op == formula.OpHas && asks.Ref.Other && slices.Contains(u.Traits, asks.Text) {
				count++
			}
		}
	}
	return count
}

// helpTo is how much good a command is expected to do a unit.
func helpTo(unit play.ActorID, forecast play.Forecast) int {
	help := 0
	for _, o := range forecast.Outcomes {
		if o.Help && o.Unit == unit {
			help += o.Mean
		}
	}
	return help
}

// harmedAllies lists those on the party's side, other than its user and its target,
// whom a command may harm. Stress that is no damage does not count: any bad luck brings friends some.
func harmedAllies(v *play.View, c play.Command, forecast play.Forecast) []*play.Unit {
	var allies []*play.Unit
	for _, o := range forecast.Outcomes {
		u := v.Unit(o.Unit)
		worry := o.Kind == play.Spent && o.ID == content.Stress.String()
		if o.Harm && !worry && u != nil && !u.Foe && u.ID != c.Actor && u.ID != c.Target && !slices.Contains(allies, u) {
			allies = append(allies, u)
		}
	}
	return allies
}
