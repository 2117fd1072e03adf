package stat

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// itemCache holds what follows from an item's definition and affixes.
type itemCache struct {
	item    *state.Item
	def     *content.Item
	affixes state.Affixes

	owner        play.Ref        // of its modifiers, and of those of its affixes
	own          []ownedModifier // on its own numbers
	worksCarried bool
}

// ofItem needs no invalidating: it notices when an item is no longer what it was.
func (c *Cache) ofItem(it *state.Item) *itemCache {
	known := c.items[it.ID]
	if known != nil && known.item == it && known.def == it.Def && slices.Equal(known.affixes, it.Affixes) {
		return known
	}
	known = &itemCache{item: it, def: it.Def, affixes: it.Affixes, owner: state.Named("item", it.DefID, it.Affixes.Name(it.Def.Name))}
	known.worksCarried = hasCarried(&it.Def.Triggered) || slices.ContainsFunc(it.Affixes, func(a state.Affix) bool { return hasCarried(&a.Def.Triggered) })
	for m := range it.Modifiers {
		known.worksCarried = known.worksCarried || m.Carried
		if ownNumber(m) {
			known.own = append(known.own, ownedModifier{Modifier: m, owner: known.owner, since: &it.Got})
		}
	}
	c.items[it.ID] = known
	return known
}

func hasCarried(lists *content.TriggerLists) bool {
	for _, effects := range lists {
		for i := range effects {
			if effects[i].Carried {
				return true
			}
		}
	}
	return false
}

// WorksCarried reports whether any of an item's modifiers or effects works without its being worn.
func (c *Cache) WorksCarried(it *state.Item) bool { return c.ofItem(it).worksCarried }

// onItem lists the modifiers that reach an item: its own, and while it is
// equipped or known, those that its wearer has aimed at its slot. The holder, whose
// stats their formulas read, is never nil.
func (c *Cache) onItem(holder *state.Actor, it *state.Item) []ownedModifier {
	var found []ownedModifier
	for m := range it.Modifiers {
		if ownNumber(m) {
			found = c.ofItem(it).own
			break
		}
	}
	slot, atHand := it.Def.Slot, holder.Gear
	if it.Def.Kind == content.Magic {
		slot, atHand = content.MagicSlot, holder.Magic
	}
	if slot == content.NoSlot {
		return found
	}
	aimed := c.of(holder).onItems // in order of slot
	for len(aimed) > 0 && aimed[0].Target < slot {
		aimed = aimed[1:]
	}
	for len(aimed) > 0 && aimed[len(aimed)-1].Target > slot {
		aimed = aimed[:len(aimed)-1]
	}
	switch {
	case len(aimed) == 0 || !slices.Contains(atHand, it):
		return found
	case found == nil:
		return aimed
	}
	known := c.ofItem(it)
	known.own = slices.Grow(known.own, len(aimed)) // so that only the first time allocates
	return append(known.own, aimed...)
}

// Held is an item in somebody's hands, ready to give its final values.
type Held struct {
	*state.Item
	cache     *Cache
	holder    *state.Actor
	modifiers []ownedModifier
}

// Held gathers what changes an item's values for a holder. The answer lasts
// until the state next changes.
func (c *Cache) Held(holder *state.Actor, it *state.Item) Held {
	return Held{it, c, holder, c.onItem(holder, it)}
}

// Modified reports whether anything, now or for good, changes the item's values.
func (h Held) Modified() bool {
	return len(h.modifiers)+len(h.Raised)+len(h.Stats)+len(h.Properties)+len(h.Affixes) > 0
}

// DefinedNumber is one of an item's numbers as content gives it. The power of
// an impact with dice or a formula is taken without them.
func DefinedNumber(def *content.Item, which content.ItemNumber) int {
	switch which {
	case content.Durability:
		return def.Durability
	case content.Reach:
		return def.Range.Max
	case content.CostAP:
		return def.Cost.AP
	case content.CostStamina:
		return def.Cost.Stamina
	case content.CostMana:
		return def.Cost.Mana
	}
	if i := FirstDamage(def); i >= 0 && def.Kind != content.Ammunition {
		power := def.Impacts[i].Power
		fixed := power.Dice.Bonus
		if power.Formula != nil {
			constant, _ := power.Formula.Const()
			fixed = state.Sum(fixed, constant.Round())
		}
		return state.Sum(def.Power, fixed)
	}
	return def.Power
}

// FirstDamage is the place of an item's first damage impact, or -1.
func FirstDamage(def *content.Item) int {
	return slices.IndexFunc(def.Impacts, func(im content.Impact) bool { return im.Damage != nil })
}

func (h Held) number(which content.ItemNumber, base int) number {
	raised, _ := state.Lookup(h.Raised, string(which))
	n := number{actor: h.holder, modifiers: h.modifiers, item: which, stored: formula.Int(state.Sum(base, raised)), high: formula.Limit}
	switch which {
	case content.Power:
		n.low = -formula.Limit
	case content.CostAP, content.Durability:
		n.low = 1
	}
	return n
}

// From is one of the item's numbers, given its base: a roll of power, for instance.
func (h Held) From(which content.ItemNumber, base int) int {
	changed := len(h.Raised) > 0
	for i := range h.modifiers {
		changed = changed || h.modifiers[i].Number == which
	}
	if !changed {
		return base
	}
	return h.cache.runPipeline(h.number(which, base))
}

// Number is the final value of one of the item's numbers.
func (h Held) Number(which content.ItemNumber) int {
	if which == content.Durability && h.Def.Durability == 0 {
		return 0
	}
	return h.From(which, h.base(which))
}

// base is one of the item's numbers before any modifier.
func (h Held) base(which content.ItemNumber) int {
	if len(h.Def.Charges) > 0 {
		cost, _ := h.cache.Price(h.Def.Cost, h.Def.Charges, h.scope())
		switch which {
		case content.CostAP:
			return cost.AP
		case content.CostStamina:
			return cost.Stamina
		case content.CostMana:
			return cost.Mana
		}
	}
	return DefinedNumber(h.Def, which)
}

func (h Held) scope() Scope {
	return Scope{Actor: h.holder, Slot: h.Def.Slot, Since: &h.Since, At: h.holder.At, Using: Using{User: h.holder, Item: h.Item}}
}

// Payments is the part of the price of one use that Cost does not hold.
func (h Held) Payments() []Payment {
	if len(h.Def.Charges) == 0 {
		return nil
	}
	_, payments := h.cache.Price(h.Def.Cost, h.Def.Charges, h.scope())
	return payments
}

// Cost is the final price of one use.
func (h Held) Cost() content.Cost {
	if len(h.modifiers)+len(h.Raised)+len(h.Def.Charges) == 0 {
		return h.Def.Cost
	}
	return content.Cost{AP: h.Number(content.CostAP), Stamina: h.Number(content.CostStamina), Mana: h.Number(content.CostMana)}
}

// Range is the final range.
func (h Held) Range() world.Span {
	return world.Span{Min: h.Def.Range.Min, Max: h.From(content.Reach, h.Def.Range.Max)}
}

// StatBase is a stat of the item itself, before any modifier.
func (h Held) StatBase(st *content.Stat) int {
	if v, ok := state.Lookup(h.Stats, st.ID); ok {
		return v
	}
	if v, ok := defined(h.Def.Stats, st); ok {
		return v
	}
	return st.Default
}

func (h Held) statNumber(st *content.Stat) number {
	return number{actor: h.holder, modifiers: h.modifiers, stat: st, stored: formula.Int(h.StatBase(st)), low: st.Min, high: st.Max}
}

// Stat is the final value of a stat of the item itself.
func (h Held) Stat(st *content.Stat) int { return h.cache.runPipeline(h.statNumber(st)) }

// PropertyBase is the item's text, list or table before any modifier.
func (h Held) PropertyBase(p *content.Property) content.Value {
	name := h.Def.Name
	if p == h.cache.std.Name && len(h.Affixes) > 0 {
		name = h.cache.ofItem(h.Item).owner.Label()
	}
	return h.cache.lookBase(&h.Bases, name, &h.Def.Look, p)
}

// Property is the final value of the item's text, list or table.
func (h Held) Property(p *content.Property) content.Value {
	return h.cache.combine(h.holder, p, h.PropertyBase(p), h.modifiers, nil)
}

// Name is what the item is called now.
func (h Held) Name() string { return h.Property(h.cache.std.Name).Text }

// ItemNumberNamed returns the item number that content spells that way, if any.
func ItemNumberNamed(name string) (content.ItemNumber, bool) {
	switch which := content.ItemNumber(name); which {
	case content.Durability, content.Reach, content.CostAP, content.CostStamina, content.CostMana, content.Power:
		return which, true
	case "cost.ap":
		return content.CostAP, true
	}
	return "", false
}
