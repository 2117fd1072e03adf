package rules

import (
	"gildfall/content"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// Wearer returns the hero who has an item equipped, and the item, or nils.
func (r *Rules) Wearer(id play.ItemID) (*state.Actor, *state.Item) {
	for _, h := range r.State.Heroes {
		if it := state.FindItem(id, h.Gear); it != nil {
			return h, it
		}
	}
	return nil, nil
}

// ChangesHands reports whether equipping an item in a fight passes it from one unit to another.
func (r *Rules) ChangesHands(a *state.Actor, it *state.Item) bool {
	return r.State.Mode == play.Fighting && it.Holder != 0 && it.Holder != a.ID
}

func gearScope(a *state.Actor, it *state.Item) stat.Scope {
	return stat.Scope{Actor: a, Slot: it.Def.Slot, Since: &it.Since}
}

// CanEquip says why an actor cannot put an item on, or returns nil.
func (r *Rules) CanEquip(a *state.Actor, it *state.Item) *play.Refusal {
	def := it.Def
	switch {
	case def.Slot == content.NoSlot || it == r.fists:
		return Refuse("unwearable", "%s cannot be equipped.", The(def.Name))
	case a.Wears(it):
		return Refuse("equipped", "%s already has %s equipped.", r.Stats.Name(a), The(def.Name))
	case it.Broken:
		return Refuse("broken", "%s broken, and must be repaired first.", TheDoes(def.Name, "is", "are"))
	case r.ChangesHands(a, it) && it.Handed == r.State.Turn+1:
		return Refuse("hands", "%s already changed hands this round.", TheDoes(def.Name, "has", "have"))
	}
	if refusal := r.meetsRequirements(a, def); refusal != nil {
		return refusal
	}
	if old := a.InSlot(def.Slot); old != nil {
		if refusal := r.CanUnequip(a, old); refusal != nil {
			return refusal
		}
	}
	if wearer, _ := r.Wearer(it.ID); wearer != nil {
		if refusal := r.CanUnequip(wearer, it); refusal != nil {
			return refusal
		}
	}
	sc := gearScope(a, it)
	sc.Since = nil
	return r.checkItemGuards(it, content.OnEquip, sc)
}

// CanUnequip says why an actor cannot take an item off, or returns nil.
func (r *Rules) CanUnequip(a *state.Actor, it *state.Item) *play.Refusal {
	if !a.Wears(it) {
		return Refuse("unequipped", "%s does not have %s equipped.", r.Stats.Name(a), The(it.Def.Name))
	}
	return r.checkItemGuards(it, content.OnUnequip, gearScope(a, it))
}

// CanDrop says why an actor cannot put an item down, or returns nil.
func (r *Rules) CanDrop(a *state.Actor, it *state.Item) *play.Refusal {
	switch {
	case it.Def.Natural || it == r.fists || state.FindItem(it.ID, a.Magic) != nil:
		return Refuse("bound", "That is part of %s, and cannot be dropped.", r.Stats.Name(a))
	case it.Def.IsRelic():
		return Refuse("bound", "A relic stays with the party, for better or worse.")
	case a.Wears(it):
		return r.CanUnequip(a, it)
	}
	return nil
}

// CanLearn says why a hero cannot learn an item from the pack, or returns nil.
func (r *Rules) CanLearn(a *state.Actor, it *state.Item) *play.Refusal {
	switch {
	case it.Def.Kind != content.Magic:
		return Refuse("unlearnable", "%s not magic.", TheDoes(it.Def.Name, "is", "are"))
	case a.Knows(it.Def):
		return Refuse("known", "%s already knows %s.", r.Stats.Name(a), it.Def.Name)
	}
	return r.meetsRequirements(a, it.Def)
}

// WearToMend is an item's wear, which counts no further than its durability.
func (r *Rules) WearToMend(holder *state.Actor, it *state.Item) int {
	return min(it.Wear, r.Stats.Held(holder, it).Number(content.Durability))
}
