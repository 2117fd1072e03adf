package content

import (
	"slices"
	"strings"

	"gildfall/content/formula"
	"gildfall/content/internal/tree"
)

// bearing is what some effects and impacts do to the one whom they reach. It
// fills in the keys that a designer may leave out: a tile's hazard and boon, and
// an item's aim.
type bearing struct{ harms, helps, revives, reaches bool }

// judgeTile works out the flags that a tile's table does not set.
func judgeTile(t *Tile, written *tree.Node) {
	var passing, visiting bearing
	for _, trigger := range []Trigger{OnEnter, OnExit, OnRest, OnTick} {
		passing.weigh(t.Effects[trigger], true)
	}
	visiting.weigh(slices.Concat(t.Effects[OnEnter], t.Effects[OnRest]), true)
	if t.Hazard = passing.harms; written.Get("hazard") != nil {
		t.Hazard = written.Get("hazard").True()
	}
	if t.Boon = visiting.helps && !t.Hazard; written.Get("boon") != nil {
		t.Boon = written.Get("boon").True()
	}
}

// judgeAim works out whom an item is meant for, unless its table says.
func judgeAim(i *Item) {
	if i.AimBinds {
		return
	}
	var target bearing
	damages, onlyMends := false, len(i.Impacts) > 0
	target.weigh(i.Effects[OnUse], false)
	for _, impact := range i.Impacts {
		mends := len(impact.Recover)+len(impact.Cures) > 0
		damages = damages || impact.Damage != nil
		onlyMends = onlyMends && mends && len(impact.Modifiers) == 0
		target.reaches = target.reaches || impact.Damage != nil || mends || len(impact.Modifiers) > 0
		target.helps = target.helps || mends
		target.weigh(impact.Effects, false)
		for _, m := range impact.Modifiers {
			target.weighChange(m.Op, m.Amount)
		}
	}
	switch {
	case i.Kind == Weapon || i.Kind == Ammunition || damages || target.harms && !target.helps:
		i.Aim = AtFoe
	case target.revives:
		i.Aim = AtFallen
	case !target.reaches:
		i.Aim = AtSelf
	default:
		i.Aim = AtAlly
	}
	i.AimBinds = i.Kind == Magic && (damages || onlyMends && i.Aim == AtAlly)
}

// weigh counts the effects that are aimed at the other, or all of them.
func (b *bearing) weigh(effects []Effect, all bool) {
	for i := range effects {
		e := &effects[i]
		reaches := all || e.ToOther
		switch {
		case e.Verb == Call:
			b.weigh(e.Body, reaches)
		case reaches || e.Verb == Leap || e.Verb == Swap:
			b.weighVerb(e)
		case e.Area.Shape == Line || e.Area.Shape == Cone:
			b.weighVerb(e)
		}
	}
}

func (b *bearing) weighVerb(e *Effect) {
	b.reaches = true
	switch e.Verb {
	case DealDamage, Afflict, Spend, Stun, Wear, Push, Pull, Leap, Teleport, Summon, Alarm:
		b.harms = true
	case AddStatus, Bless:
		harmful := e.Condition != nil && e.Condition.Harmful
		b.harms, b.helps = b.harms || harmful, b.helps || !harmful
	case Revive:
		b.revives, b.helps = true, true
	case Recover, Cure, Cleanse, LiftCurse, Repair, Reveal, Give, Loot, Teach:
		b.helps = true
	case Modify, RaiseBase, AddGold:
		if len(e.Numbers) > 0 {
			b.weighChange(e.Operation, e.Numbers[0].Formula)
		}
	default:
	}
}

// weighChange takes a fall in a number for harm and a rise for help.
func (b *bearing) weighChange(op Operation, amount *formula.Formula) {
	if amount == nil || op == Default || op == Override {
		return
	}
	if falls := strings.HasPrefix(amount.String(), "-") != (op == Subtract); falls {
		b.harms = true
	} else {
		b.helps = true
	}
}
