package bot

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
	"gildfall/world"
)

// situation is the setting in which a bot imagines something happening.
type situation struct {
	self, other *play.Unit
	from        world.Point        // where self would be standing
	rounds      worth              // how long a passing condition could matter, in hundredths
	amount      worth              // of the blow that fired the effects
	params      []formula.Num      // of the named effect being read
	status      *content.Condition // one that other is supposed to have
	depth       int                // of conditions and tiles within each other
	fighting    bool
}

// env lets a formula read a situation, as far as a player could work it out.
type env struct {
	situation
	appraiser *appraiser
}

func (e *env) unit(other bool) *play.Unit {
	if other && e.other != nil {
		return e.other
	}
	return e.self
}

// Value implements formula.Env.
func (e *env) Value(ref formula.Ref) formula.Num {
	u, v, cat := e.unit(ref.Other), e.appraiser.view, e.appraiser.cat
	switch ref.Kind {
	case formula.Stat, formula.Base:
		return formula.Int(e.appraiser.sheet(u).stats[ref.Index])
	case formula.Resource:
		return formula.Int(e.appraiser.gauge(u, content.Resource(ref.Index)).Now)
	case formula.ResourceMax:
		return formula.Int(e.appraiser.gauge(u, content.Resource(ref.Index)).Max)
	case formula.Var:
		return formula.Int(findMeter(v.Vars, cat.Vars.All()[ref.Index].ID).Now)
	case formula.BearsStatus:
		status := cat.Statuses.All()[ref.Index]
		return formula.Bool(ref.Other && status == e.status || hasCondition(u, status.ID))
	case formula.BearsBlessing:
		return formula.Bool(hasCondition(u, cat.Blessings.All()[ref.Index].ID))
	case formula.Carries:
		return formula.Int(e.appraiser.owned(cat.Items.All()[ref.Index].ID))
	case formula.Distance:
		return formula.Int(e.appraiser.sheet(e.self).reach)
	case formula.Param:
		if ref.Index < len(e.params) {
			return e.params[ref.Index]
		}
	case formula.Level:
		return formula.Int(u.Level)
	case formula.Depth:
		return formula.Int(v.Depth)
	case formula.Night:
		return formula.Bool(v.Night)
	case formula.Age, formula.RoundsLeft, formula.BattleRound:
		return formula.Int(1)
	case formula.Amount:
		return formula.Int(int(min(e.amount, formula.Limit)))
	case formula.Gold:
		return formula.Int(v.Gold)
	case formula.Stunned:
		return formula.Bool(u.Stunned)
	case formula.InBattle:
		return formula.Bool(e.fighting)
	}
	return formula.Num{}
}

// Has implements formula.Env.
func (e *env) Has(trait string, other bool) bool {
	if other && e.status != nil && slices.Contains(e.appraiser.traitsFrom(e.status), trait) {
		return true
	}
	return slices.Contains(e.unit(other).Traits, trait)
}

// Near implements formula.Env. Bots do not plan around nearness.
func (e *env) Near(string, int, bool) bool { return false }

func (a *appraiser) eval(s situation, f *formula.Formula) formula.Num {
	if n, ok := f.Const(); ok {
		return n
	}
	a.env = env{s, a}
	return f.Eval(&a.env)
}

// amount is the mean of an amount.
func (a *appraiser) amount(s situation, of content.Amount) worth {
	n := (worth(of.Dice.Min()) + worth(of.Dice.Max())) / 2
	if of.Formula != nil {
		n += worth(a.eval(s, of.Formula).Round())
	}
	return n
}

// chance is a percentage, and 100 if there is no formula for it.
func (a *appraiser) chance(s situation, f *formula.Formula) worth {
	if f == nil {
		return 100
	}
	return clamp(worth(a.eval(s, f).Round()), 0, 100)
}

func clamp(n, least, most worth) worth { return max(least, min(n, most)) }
