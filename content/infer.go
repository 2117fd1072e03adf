package content

import (
	"slices"

	"gildfall/content/formula"
	"gildfall/content/internal/tree"
)

// inferHazard works out a tile's `hazard` and `boon`, where its table leaves them out.
func inferHazard(t *Tile, written *tree.Node) {
	visiting := slices.Concat(t.Triggered[OnEnter], t.Triggered[OnRest])
	t.Hazard = influenceOf(slices.Concat(visiting, t.Triggered[OnExit], t.Triggered[OnTick])).harms
	if hazard := written.Get("hazard"); hazard != nil {
		t.Hazard = hazard.True()
	}
	t.Boon = influenceOf(visiting).helps && !t.Hazard
	if boon := written.Get("boon"); boon != nil {
		t.Boon = boon.True()
	}
	t.OneUse = t.Boon && anyEffect(t.Triggered[OnEnter], func(e *Effect) bool { return e.Verb == SetTile })
}

// inferInvokeAim works out whether invoking a status or blessing needs a target.
func inferInvokeAim(c *Condition) {
	if len(aimedAtOther(c.Triggered[OnUse], false)) == 0 && !anyEffect(c.Triggered[OnUse], (*Effect).readsOther) {
		c.Aim = AtSelf
	}
}

// anyEffect reports whether any effect passes a test, the steps of named ones included.
func anyEffect(effects []Effect, test func(*Effect) bool) bool {
	return slices.ContainsFunc(effects, func(e Effect) bool { return test(&e) || anyEffect(e.Body, test) })
}

func (e *Effect) readsOther() bool {
	reads := func(f *formula.Formula) bool { return f != nil && f.ReadsOther() }
	return reads(e.When) || reads(e.Chance) || slices.ContainsFunc(e.Numbers, func(n Amount) bool { return reads(n.Formula) })
}

// inferAim works out whom an item is meant for, where its table leaves `aim` out.
func inferAim(i *Item) {
	if i.AimBinds {
		return
	}
	var onTarget influence
	effects := aimedAtOther(i.Triggered[OnUse], false)
	damages, hasTarget, onlyMends := false, false, len(i.Impacts) > 0
	for _, impact := range i.Impacts {
		mends := len(impact.Recover)+len(impact.Cures) > 0
		damages = damages || impact.Damage != nil
		hasTarget = hasTarget || mends || len(impact.Modifiers) > 0
		onlyMends = onlyMends && mends && len(impact.Modifiers) == 0
		effects = append(effects, aimedAtOther(impact.Effects, false)...)
		onTarget.add(influence{helps: mends})
		for _, m := range impact.Modifiers {
			onTarget.add(changeInfluence(m.Op, m.Amount))
		}
	}
	onTarget.add(influenceOf(effects))
	switch {
	case i.Kind == Weapon || i.Kind == Ammunition || damages || onTarget.harms && !onTarget.helps:
		i.Aim = AtFoe
	case slices.ContainsFunc(effects, func(e Effect) bool { return e.Verb == Revive }):
		i.Aim = AtFallen
	case !hasTarget && len(effects) == 0:
		i.Aim = AtSelf
	default:
		i.Aim = AtAlly
	}
	i.AimBinds = i.Kind == Magic && (damages || onlyMends && i.Aim == AtAlly)
}

// aimedAtOther lists the built-in effects that act on the other or point at
// them, with named effects written out. If all is set, it lists every one.
func aimedAtOther(effects []Effect, all bool) []Effect {
	var aimed []Effect
	for _, e := range effects {
		switch {
		case e.Verb == Call:
			aimed = append(aimed, aimedAtOther(e.Body, all || e.ToOther)...)
		case all || e.ToOther || e.Verb.Facts().NeedsOther || e.Area.Shape == Line || e.Area.Shape == Cone:
			aimed = append(aimed, e)
		}
	}
	return aimed
}
