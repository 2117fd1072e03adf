package rules

import (
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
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
		if len(itemEffects(it, content.OnUse)) == 0 {
			return Refuse("unusable", "%s for wearing, not using.", TheDoes(def.Name, "is", "are"))
		}
	case def.Supplies && len(def.Impacts)+len(def.Triggered[content.OnUse]) == 0:
		return Refuse("unusable", "Make camp to use %s.", The(def.Name))
	}
	switch {
	case def.Slot != content.NoSlot && it != r.fists && !u.Wears(it):
		return Refuse("unequipped", "Equip %s first.", The(def.Name))
	case it.Ready > r.State.Turn:
		return Refuse("cooldown", "That is not ready: %d more to wait.", it.Ready-r.State.Turn)
	}
	if refusal := r.CanWield(u, it); refusal != nil {
		return refusal
	}
	return r.CanAfford(u, r.Stats.Held(u, it).Cost())
}

// CanWield says which ammunition or requirement of an item an actor lacks, or returns nil.
func (r *Rules) CanWield(u *state.Actor, it *state.Item) *play.Refusal {
	if !HasAmmunition(u, it) {
		return Refuse("ammunition", "%s ammunition equipped: %s.", TheDoes(it.Def.Name, "needs", "need"), it.Def.Ammunition)
	}
	return r.meetsRequirements(u, it.Def)
}

// HasGuard reports whether an item's use effects may refuse it.
func HasGuard(it *state.Item) bool {
	effects := itemEffects(it, content.OnUse)
	return len(effects) > 0 && (IsGuard(&effects[0]) || IsPlainCall(&effects[0]))
}

// FitsAim reports whether t is the sort of target that an item is meant for.
func FitsAim(aim content.Aim, u, t *state.Actor) bool {
	switch aim {
	case content.AtFoe:
		return t.Foe != u.Foe && t.Standing()
	case content.AtSelf:
		return t == u
	case content.AtFallen:
		return t.Foe == u.Foe && t.Down
	}
	return t.Foe == u.Foe && t.Standing()
}

var aimReasons = map[content.Aim]string{
	content.AtFoe:    "That must be aimed at a foe.",
	content.AtAlly:   "That must be aimed at an ally, or at its user.",
	content.AtSelf:   "That works only on its user.",
	content.AtFallen: "That must be aimed at a fallen ally.",
}

// CanAim says why an item cannot be used on t wherever the two stand, or returns nil.
func (r *Rules) CanAim(u *state.Actor, it *state.Item, t *state.Actor) *play.Refusal {
	def := it.Def
	switch suits := FitsAim(def.Aim, u, t); {
	case !suits && def.AimBinds:
		return &play.Refusal{Rule: "target", Reason: aimReasons[def.Aim]}
	case !suits && !t.Standing():
		return Refuse("target", "%s is out of the fight.", r.NameWithArticle(t))
	case !suits && t == u && def.Kind == content.Weapon:
		return Refuse("target", "A weapon cannot be turned on its wielder.")
	}
	return r.CheckGuards(itemEffects(it, content.OnUse), Action{User: u, Item: it}.Scope(t), def.Name)
}

// Reaches reports whether something with that range, used from a cell, reaches
// t. Anything reaches its user, and heroes who share the token reach each other.
func (r *Rules) Reaches(u *state.Actor, from world.Point, reach world.Span, t *state.Actor) bool {
	return t == u || r.State.Battle == nil && t.Hero && u.Hero || reach.Has(from.Distance(t.At)) && r.HasLineOfSight(from, t.At)
}

// inRange says why something with that range does not reach t, or returns nil.
func (r *Rules) inRange(u *state.Actor, reach world.Span, t *state.Actor) *play.Refusal {
	switch distance := u.At.Distance(t.At); {
	case r.Reaches(u, u.At, reach, t):
		return nil
	case distance < reach.Min:
		return Refuse("range", "Too close: that needs a distance of at least %d.", reach.Min)
	case distance > reach.Max:
		return Refuse("range", "Too far: %d cells, and the range is %d.", distance, reach.Max)
	}
	return Refuse("sight", "There is no line of sight.")
}

// CanUse says why an actor cannot use an item on t, or returns nil.
func (r *Rules) CanUse(u *state.Actor, it *state.Item, t *state.Actor) *play.Refusal {
	if refusal := r.CanUseNow(u, it); refusal != nil {
		return refusal
	}
	if refusal := r.CanAim(u, it, t); refusal != nil {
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

// CanInvoke says why an actor cannot invoke a status or blessing on t, or returns nil.
func (r *Rules) CanInvoke(u *state.Actor, cond *state.Condition, t *state.Actor) *play.Refusal {
	if refusal := r.CanAfford(u, cond.Def.Cost); refusal != nil {
		return refusal
	}
	if refusal := r.inRange(u, cond.Def.Range, t); refusal != nil {
		return refusal
	}
	sc := stat.Scope{Actor: u, Other: t, Since: &cond.Since, Left: &cond.Rounds}
	return r.CheckGuards(cond.Def.Triggered[content.OnUse], sc, cond.Def.Name)
}
