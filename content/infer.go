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

// readsOther reports whether an effect's formulas read the other. It leaves out
// Only, where the other is always the actor.
func (e *Effect) readsOther() bool {
	reads := func(f *formula.Formula) bool { return f != nil && f.ReadsOther() }
	return reads(e.When) || reads(e.Chance) || slices.ContainsFunc(e.Numbers, func(n Amount) bool { return reads(n.Formula) })
}

// inferAim works out whom an item is meant for, where its table leaves `aim` out.
func inferAim(i *Item) {
	if i.AimBinds {
		return
	}
	effects := aimedAtOther(i.useEffects(), false)
	onTarget := influenceOf(effects)
	attacks := i.Kind == Weapon || i.Kind == Ammunition
	hasTarget, guessed := len(effects) > 0, anyEffect(effects, cutsBothWays)
	for _, impact := range i.Impacts {
		mends := len(impact.Recover)+len(impact.Cures) > 0
		attacks = attacks || impact.Damage != nil
		hasTarget = hasTarget || mends || len(impact.Modifiers) > 0
		onTarget.add(influence{helps: mends})
		for _, m := range impact.Modifiers {
			onTarget.add(changeInfluence(m.Op, m.Amount))
			guessed = true
		}
	}
	switch {
	case attacks:
		i.Aim, i.AimBinds = AtFoe, true
	case onTarget.harms && !onTarget.helps:
		i.Aim, i.AimBinds = AtFoe, !guessed
	case anyEffect(effects, func(e *Effect) bool { return e.Verb == Revive }):
		i.Aim, i.AimBinds = AtFallen, true
	case !hasTarget:
		i.Aim = AtSelf
	default:
		i.Aim, i.AimBinds = AtAlly, onTarget.helps && !onTarget.harms && !guessed
	}
}

// cutsBothWays reports whether an effect may as well be meant for a friend as
// for a foe. More of an invented stat may be bad, a status may lack its
// `harmful`, and a push may be a rescue.
func cutsBothWays(e *Effect) bool {
	facts := e.Verb.Facts()
	return facts.BySign || facts.ByCondition && e.Helps() || facts.Shoves || facts.NeedsOther || e.Verb == Teleport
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
