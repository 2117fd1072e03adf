package rules

import (
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// meetsRequirements says which of an item's requirements an actor does not meet, or returns nil.
func (r *Rules) meetsRequirements(a *state.Actor, def *content.Item) *play.Refusal {
	needs := &def.Requires
	if len(needs.Classes) > 0 && !slices.Contains(needs.Classes, a.Class) {
		names := make([]string, len(needs.Classes))
		for i, class := range needs.Classes {
			names[i] = class.Name
		}
		return Refuse("class", "%s only for this class: %s.", TheDoes(def.Name, "is", "are"), strings.Join(names, " or "))
	}
	if a.Level < needs.Level {
		return Refuse("level", "%s level %d.", TheDoes(def.Name, "needs", "need"), needs.Level)
	}
	for _, least := range needs.Stats {
		if have := r.Stats.Final(a, least.Stat); have < least.Value {
			return Refuse("stat", "%s %d %s, and %s has %d.", TheDoes(def.Name, "needs", "need"), least.Value, least.Stat.Name, r.Stats.Name(a), have)
		}
	}
	return nil
}

// CanUseNow says why an actor cannot use an item on anyone just now, or returns nil.
func (r *Rules) CanUseNow(u *state.Actor, it *state.Item) *play.Refusal {
	def := it.Def
	switch {
	case def.Kind == content.Magic && !slices.Contains(u.Magic, it):
		return Refuse("unlearned", "Somebody must learn %s first.", def.Name)
	case def.Kind == content.Armor || def.Kind == content.Ammunition:
		if !hasUseEffects(it) {
			return Refuse("unusable", "%s for wearing, not using.", TheDoes(def.Name, "is", "are"))
		}
	case def.IsRelic():
		return Refuse("unusable", "%s from the pack.", TheDoes(def.Name, "works", "work"))
	case def.Supplies && len(def.Impacts)+len(def.Triggered[content.OnUse]) == 0:
		return Refuse("unusable", "Make camp to use %s.", The(def.Name))
	}
	switch {
	case def.Slot != content.NoSlot && it != r.fists && !u.Wears(it):
		return Refuse("unequipped", "Equip %s first.", The(def.Name))
	case it.Ready > r.State.Turn:
		return notReady(usableItem(def), it.Ready-r.State.Turn)
	}
	if refusal := r.CanWield(u, it); refusal != nil {
		return refusal
	}
	held := r.Stats.Held(u, it)
	return r.canPayFor(usableItem(def), u, held.Cost(), held.Payments())
}

// usable is what a refusal speaks of: a move, which goes by its bare name, or an object.
type usable struct {
	name     string
	isObject bool
}

func usableItem(def *content.Item) usable { return usable{def.Name, def.Kind != content.Magic} }

// does is the name, and whichever of two verbs agrees with it.
func (u usable) does(singular, many string) string {
	if u.isObject {
		return TheDoes(u.name, singular, many)
	}
	return u.name + " " + singular
}

func (u usable) takes() string { return u.does("takes", "take") }

func notReady(what usable, rounds int) *play.Refusal {
	if rounds == 1 {
		return Refuse("cooldown", "%s ready again next round.", what.does("is", "are"))
	}
	return Refuse("cooldown", "%s ready again in %d rounds.", what.does("is", "are"), rounds)
}

func hasUseEffects(it *state.Item) bool {
	return len(itemEffects(it, content.OnUse)) > 0 ||
		slices.ContainsFunc(it.Affixes, func(a state.Affix) bool { return len(a.Def.Triggered[content.OnUse]) > 0 })
}

// CanWield says which ammunition or requirement of an item an actor lacks, or returns nil.
func (r *Rules) CanWield(u *state.Actor, it *state.Item) *play.Refusal {
	if !hasAmmunition(u, it) {
		return Refuse("ammunition", "%s ammunition equipped: %s.", TheDoes(it.Def.Name, "needs", "need"), it.Def.Ammunition)
	}
	return r.meetsRequirements(u, it.Def)
}

// HasGuard reports whether an item's use effects may refuse it.
func HasGuard(it *state.Item) bool {
	effects := itemEffects(it, content.OnUse)
	return len(effects) > 0 && (IsGuard(&effects[0]) || IsPlainCall(&effects[0]))
}

// CanUse says why an actor cannot use an item on a target, or returns nil.
func (r *Rules) CanUse(u *state.Actor, it *state.Item, t Target) *play.Refusal {
	refusal := r.CanUseNow(u, it)
	switch {
	case refusal != nil:
		return refusal
	case t.Unit != nil:
		refusal = r.CanAim(u, it, t.Unit)
	default:
		refusal = r.canAimAtCell(u, it, t.At)
	}
	if refusal != nil {
		return refusal
	}
	return r.inRange(u, r.Stats.Held(u, it).Range(), t)
}

// Invocable finds a status or blessing on an actor that has use effects, or returns nil.
func Invocable(a *state.Actor, id string) *state.Condition {
	for _, cond := range slices.Concat(a.Blessings, a.Statuses) {
		if cond.ID == id && len(cond.Def.Triggered[content.OnUse]) > 0 {
			return cond
		}
	}
	return nil
}

// InvokePrice is what invoking a status or blessing costs.
func (r *Rules) InvokePrice(u *state.Actor, cond *state.Condition) (content.Cost, []stat.Payment) {
	return r.Stats.Price(cond.Def.Cost, cond.Def.Charges, stat.Scope{Actor: u, Since: &cond.Since, Left: &cond.Rounds})
}

// CanInvoke says why an actor cannot invoke a status or blessing on t, or returns nil.
func (r *Rules) CanInvoke(u *state.Actor, cond *state.Condition, t *state.Actor) *play.Refusal {
	cost, payments := r.InvokePrice(u, cond)
	if refusal := r.canPayFor(usable{name: cond.Def.Name}, u, cost, payments); refusal != nil {
		return refusal
	}
	if refusal := r.inRange(u, cond.Def.Range, UnitTarget(t)); refusal != nil {
		return refusal
	}
	sc := stat.Scope{Actor: u, Other: t, Since: &cond.Since, Left: &cond.Rounds}
	return r.CheckGuards(cond.Def.Triggered[content.OnUse], sc, cond.Def.Name)
}
