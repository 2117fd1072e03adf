package tactics

import (
	"gildfall/content"
	"gildfall/game/internal/forecast"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/world"
)

// option is an item that a unit could use on a target, were it in range.
type option struct {
	item   *state.Item
	target *state.Actor
	reach  world.Span
	cost   int
	uses   int // how often it is worth repeating in one turn
	share  int // the percentage at which its worth counts

	fromHere bool // its area is weighed only from where the unit stands
	shoves   bool // its worth depends on the side from which it is used
	// worth is that of one use. If it shoves, there is one for each direction.
	worth   [9]int
	weighed [9]bool
}

// listOptions lists what a unit could do with what it has.
func (pl *Planner) listOptions(a *state.Actor) {
	r := pl.rules
	pl.options = pl.options[:0]
	preferred, stride := pl.preferredTarget(a), r.MaxSteps(a, a.AP, r.StepsLeft(a))
	for it := range r.Usable(a) {
		held, def := r.Stats.Held(a, it), it.Def
		o := option{item: it, reach: held.Range(), cost: held.Cost().AP, uses: 2, shoves: def.Shoves()}
		if a.Hero && def.Kind == content.Disposable {
			continue // a charmed hero leaves the party's pack alone
		}
		if it.Ready > r.State.Turn || o.cost > a.AP || r.CanUseNow(a, it) != nil {
			continue
		}
		if def.Cooldown > 0 || def.Windup || def.Kind == content.Disposable || def.Aim != content.AtFoe {
			o.uses = 1
		}
		shape := def.Area.Shape
		o.fromHere = shape == content.Line || shape == content.Cone || def.Aim == content.AtSelf
		for _, t := range r.State.Battle.Fighters {
			if !rules.FitsAim(def.Aim, a, t) || a.At.Distance(t.At)-stride > o.reach.Max || r.CanAim(a, it, t) != nil {
				continue
			}
			o.target, o.share = t, 100
			if t == preferred {
				o.share += o.share / 3
			}
			if o.uses == 1 {
				o.share += o.share / 2 // the usual blow can still follow it
			}
			pl.options = append(pl.options, o)
		}
	}
}

// worthFrom is what one use of an option from a cell gains for the user's side.
// The option is forecast from the first cell that is asked about.
func (pl *Planner) worthFrom(a *state.Actor, o *option, p world.Point) int {
	side := o.side(p)
	if !o.weighed[side] {
		use := func() {
			a.At = p
			pl.forecaster.Engine().Use(a, o.item, rules.UnitTarget(o.target))
		}
		o.worth[side] = pl.price(a, pl.forecaster.Outcomes(a, use, forecast.Quick)) * o.share / 100
		o.weighed[side] = true
	}
	return o.worth[side]
}

// side is the place in worth of using the option from p.
func (o *option) side(p world.Point) int {
	if !o.shoves {
		return 0
	}
	d := p.Toward(o.target.At)
	return 3*(d.Y+1) + d.X + 1
}

func (o *option) isWeighed(p world.Point) bool { return o.weighed[o.side(p)] }
