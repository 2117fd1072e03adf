package mapscreen

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
	"gildfall/world"
)

// ability is something that a hero can use on a unit: an item, or a status or blessing.
type ability struct {
	command play.Command // with no target yet
	name    string       // empty if the hero no longer has it
	aim     content.Aim  // empty if it may be used on anyone
	reach   world.Span
	item    play.Item
}

func (a ability) on(target *play.Unit) play.Command {
	a.command.Target = target.ID
	return a.command
}

// ability finds what a command uses.
func (g *gameState) ability(c play.Command) ability {
	v, cat := g.view(), g.run.Game().Catalog()
	c.Actor, c.Target = cmp.Or(c.Actor, g.hero()), 0
	a, user := ability{command: c}, v.Unit(c.Actor)
	for _, item := range slices.Concat(user.Gear, user.Magic, v.Pack) {
		if item.ID == c.Item {
			a.name, a.reach, a.item = item.Name, item.Range, item
		}
	}
	if def := cat.Items.Get(a.item.Def); def != nil {
		a.aim = def.Aim
	}
	if condition := cmp.Or(cat.Blessings.Get(c.ID), cat.Statuses.Get(c.ID)); condition != nil {
		a.name, a.reach = condition.Name, condition.Range
		if !slices.ContainsFunc(condition.Effects[content.OnUse], needsTarget) {
			a.aim = content.AtSelf
		}
	}
	return a
}

// needsTarget reports whether it matters to an effect whom it is used on.
func needsTarget(e content.Effect) bool {
	reads := func(f *formula.Formula) bool { return f != nil && f.ReadsOther() }
	return e.ToOther || e.Area.Shape == content.Line || e.Area.Shape == content.Cone || e.Verb.Facts().NeedsOther ||
		reads(e.When) || reads(e.Chance) || slices.ContainsFunc(e.Body, needsTarget) ||
		slices.ContainsFunc(e.Numbers, func(n content.Amount) bool { return reads(n.Formula) })
}

// targets lists whom an ability is meant for, the likeliest first: those it can
// reach, then the last target, and then whoever it would do most for.
func (g *gameState) targets(a ability) []*play.Unit {
	v := g.view()
	var units []*play.Unit
	if a.aim == content.AtFoe || a.aim == "" {
		units = g.foes()
	}
	for _, u := range slices.Concat(v.Heroes, v.Others) {
		ally := !u.Foe && u.Standing() && (a.aim == content.AtAlly || a.aim == "")
		if ally || a.aim == content.AtSelf && u.ID == a.command.Actor || a.aim == content.AtFallen && u.Hero && u.Down {
			units = append(units, &u)
		}
	}
	rank := make(map[play.ActorID][]int, len(units))
	for _, u := range units {
		rank[u.ID] = g.rank(a.on(u), u)
	}
	slices.SortStableFunc(units, func(a, b *play.Unit) int { return slices.Compare(rank[a.ID], rank[b.ID]) })
	return units
}

// rank orders the targets of a command, lowest first.
func (g *gameState) rank(c play.Command, u *play.Unit) []int {
	forecast := g.run.Game().Preview(c)
	refused, fresh := 0, 1
	if forecast.Refusal != nil {
		refused = 1 + u.At.Distance(g.here())
	}
	if g.lastUse[c.Actor].Target == u.ID {
		fresh = 0
	}
	if u.Foe {
		return []int{refused, 0, fresh, u.HP.Now}
	}
	return []int{refused, 1, -need(forecast, u), u.HP.Now - u.HP.Max}
}

// need is how much of what a command restores an ally is short of.
func need(forecast play.Forecast, u *play.Unit) int {
	short := map[string]int{
		content.HP.String(): u.HP.Max - u.HP.Now, content.Stamina.String(): u.Stamina.Max - u.Stamina.Now,
		content.Mana.String(): u.Mana.Max - u.Mana.Now, content.Stress.String(): u.Stress,
	}
	for _, a := range u.Afflictions {
		short[a.Type] += a.Amount * a.Rounds
	}
	need := 0
	for _, blow := range forecast.Blows {
		for _, impact := range blow.Impacts {
			for _, points := range slices.Concat(impact.Recovers, impact.Cures) {
				need += min(short[points.Of], points.Max)
			}
		}
	}
	return need
}
