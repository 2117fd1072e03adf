package rules

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
	"gildfall/world/dice"
)

// Action is one use of an item, with the ammunition that it spends.
type Action struct {
	User *state.Actor
	Item *state.Item
	Ammo *state.Item // or nil
}

// ActionOf pairs an item with the ammunition that its user has ready for it.
func ActionOf(u *state.Actor, it *state.Item) Action {
	act := Action{User: u, Item: it}
	if it.Def.Kind != content.Weapon || it.Def.Ammunition == "" {
		return act
	}
	for _, worn := range u.Gear {
		if worn.Def.Kind == content.Ammunition && worn.Def.Ammunition == it.Def.Ammunition {
			act.Ammo = worn
		}
	}
	return act
}

// hasAmmunition reports whether an item has the ammunition that it needs, if it needs any.
func hasAmmunition(u *state.Actor, it *state.Item) bool {
	return it.Def.Kind != content.Weapon || it.Def.Ammunition == "" || ActionOf(u, it).Ammo != nil
}

// Impacts counts the action's impacts: the item's, then its ammunition's.
func (act Action) Impacts() int {
	if act.Ammo == nil {
		return len(act.Item.Def.Impacts)
	}
	return len(act.Item.Def.Impacts) + len(act.Ammo.Def.Impacts)
}

// Impact returns the action's nth impact, the item that it comes from and its place there.
func (act Action) Impact(n int) (impact *content.Impact, from *state.Item, place int) {
	from, place = act.Item, n
	if own := len(from.Def.Impacts); n >= own {
		from, place = act.Ammo, n-own
	}
	return &from.Def.Impacts[place], from, place
}

// Scope is what the action's formulas see.
func (act Action) Scope(t *state.Actor) stat.Scope {
	return stat.Scope{Actor: act.User, Other: t, Slot: act.Item.Def.Slot, Since: &act.Item.Since, Using: stat.Using{User: act.User, Item: act.Item}}
}

// Value is an amount whose dice came up as roll.
func (r *Rules) Value(a content.Amount, roll int, sc stat.Scope) formula.Num {
	return r.Stats.Eval(a.Formula, sc).Add(formula.Int(roll))
}

// Span is the least and the most that an amount can be.
func (r *Rules) Span(a content.Amount, sc stat.Scope) world.Span {
	return world.Span{Min: r.Value(a, a.Dice.Min(), sc).Round(), Max: r.Value(a, a.Dice.Max(), sc).Round()}
}

// ImpactOdds is the chance that an action's nth impact lands: zero if it always does.
func (r *Rules) ImpactOdds(act Action, n int, t *state.Actor) play.Odds {
	impact, _, _ := act.Impact(n)
	if impact.Chance == nil {
		return play.Odds{}
	}
	base := r.Stats.Eval(impact.Chance, act.Scope(t)).Round()
	if impact.Damage != nil {
		return r.hitOdds(act.User, t, base)
	}
	return r.modifyOdds(act.User, base)
}

// Power is the power of an action's nth impact, given the roll of its dice. The
// item's own power, its modifiers and its ammunition all count toward the first
// impact that deals damage.
func (r *Rules) Power(act Action, n, roll int, t *state.Actor) int {
	impact, _, _ := act.Impact(n)
	power := r.Value(impact.Power, roll, act.Scope(t)).Round()
	if n != stat.FirstDamage(act.Item.Def) {
		return power
	}
	power = r.Stats.Held(act.User, act.Item).From(content.Power, state.Sum(power, act.Item.Def.Power))
	if act.Ammo != nil {
		power = state.Sum(power, r.Stats.Held(act.User, act.Ammo).Number(content.Power))
	}
	return power
}

// ImpactDamage works out a damage impact of some power from u against t.
func (r *Rules) ImpactDamage(u, t *state.Actor, impact *content.Impact, power int) play.Work {
	kind := impact.Damage
	w := play.Work{Power: power, Attack: r.Stats.Final(u, kind.Attack), Bonus: r.Stats.Final(u, kind.Bonus)}
	if impact.Duration > 0 {
		w.Attack = formula.Ratio(w.Attack, impact.Duration).Floor().Round()
	}
	w.Defense, w.Resistance = r.Stats.Final(t, kind.Defense), r.Stats.Final(t, kind.Resistance)
	w.Result = result(formula.Int(power), w)
	return w
}

// EffectDamage works out damage with nothing added, as effects and exhaustion deal it.
func (r *Rules) EffectDamage(t *state.Actor, kind *content.DamageType, power formula.Num) play.Work {
	w := play.Work{Power: power.Round(), Defense: r.Stats.Final(t, kind.Defense), Resistance: r.Stats.Final(t, kind.Resistance)}
	w.Result = result(power, w)
	return w
}

func result(power formula.Num, w play.Work) int {
	if w.Resistance >= 100 {
		return 0
	}
	past := power.Add(formula.Int(state.Sum(w.Attack, w.Bonus, -w.Defense)))
	return max(1, stat.Scaled(past, 100-w.Resistance))
}

// FinalDamage is what a piece of damage comes to, with any factor and less what was absorbed.
func FinalDamage(w play.Work) int {
	return formula.Int(w.Result).Mul(formula.Int(max(1, w.Factor))).Round() - w.Absorbed
}

// Exhaustion is the damage that t's armor turned into tiredness, or zero Work.
func (r *Rules) Exhaustion(t *state.Actor, impact *content.Impact, armored play.Work) play.Work {
	if !impact.Damage.Physical || impact.Duration > 0 || len(t.Gear) == 0 || r.Constants.Exhaustion == nil {
		return play.Work{}
	}
	bare := armored
	bare.Defense, bare.Resistance = r.Stats.Unarmored(t, impact.Damage.Defense), r.Stats.Unarmored(t, impact.Damage.Resistance)
	absorbed := result(formula.Int(bare.Power), bare) - armored.Result
	if absorbed <= 0 {
		return play.Work{}
	}
	return r.EffectDamage(t, r.Constants.Exhaustion, formula.Int(absorbed))
}

// Scale is the percentage at which a user's modifications take effect.
func (r *Rules) Scale(u *state.Actor) int { return state.Sum(100, r.Stats.Final(u, r.Std.Int)) }

// Points is a recovery or cure whose dice came up as roll, scaled by its user's intelligence.
func (r *Rules) Points(act Action, points content.Amount, roll int, t *state.Actor) int {
	return stat.Scaled(r.Value(points, roll, act.Scope(t)), r.Scale(act.User))
}

// Roll throws an amount's dice on a stream and works it out.
func (r *Rules) Roll(a content.Amount, stream *dice.Stream, sc stat.Scope) formula.Num {
	return r.Value(a, a.Dice.Roll(stream), sc)
}

// conducts reports whether damage of a type reaches a unit through the tile under it.
func (r *Rules) conducts(a *state.Actor, kind *content.DamageType) bool {
	return slices.Contains(r.State.Floor.Tile(a.At).Conducts, kind) && !r.Flies(a)
}

// ConductedTo lists the units that damage to t is conducted to.
func (r *Rules) ConductedTo(t *state.Actor, kind *content.DamageType) []*state.Actor {
	if !r.conducts(t, kind) {
		return nil
	}
	r.flood.Fill(r.State.Floor.Size, []world.Point{t.At}, -1, func(p world.Point) bool {
		return slices.Contains(r.State.Floor.Tile(p).Conducts, kind) && r.InPlay(p)
	})
	var found []*state.Actor
	for a := range r.State.Everyone {
		if a != t && a.Standing() && r.flood.Steps(a.At) >= 0 && r.conducts(a, kind) {
			found = append(found, a)
		}
	}
	return found
}
