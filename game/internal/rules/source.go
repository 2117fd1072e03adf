package rules

import (
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Source is one owner's list of effects for a trigger.
type Source struct {
	Ref     play.Ref
	Effects []content.Effect

	Item      *state.Item      // if the owner is one
	Condition *state.Condition // if it is a status or blessing
	Furniture *state.Furniture // if it is a piece, or an event that one started
	Since     *int
	Carried   bool // the effects are those that an item has while it is not worn
	// Fixture marks a tile or a piece of furniture, which stands at At.
	Fixture bool
	At      world.Point
}

// Scope is what the source's formulas see of their actor and owner.
func (s *Source) Scope(a *state.Actor) stat.Scope {
	sc := stat.Scope{Actor: a, Since: s.Since, At: a.At}
	switch {
	case s.Item != nil:
		sc.Slot = s.Item.Def.Slot
	case s.Condition != nil:
		sc.Left = &s.Condition.Rounds
	case s.Fixture:
		sc.At = s.At
	}
	return sc
}

// itemEffects is an item's own effects for a trigger, those gained in play last.
func itemEffects(it *state.Item, trigger content.Trigger) []content.Effect {
	effects := it.Def.Triggered[trigger]
	for _, gained := range it.Imbued {
		if gained.On != trigger {
			continue
		}
		call := content.Effect{Verb: content.Call, Name: gained.Effect, Body: gained.Def.Body}
		for _, n := range gained.Args {
			call.Numbers = append(call.Numbers, content.Amount{Formula: formula.Constant(formula.Int(n))})
		}
		effects = append(slices.Clip(effects), call)
	}
	return effects
}

// AppendItemSources adds an item's effects for a trigger: its own, then each affix's.
func (r *Rules) AppendItemSources(sources []Source, holder *state.Actor, it *state.Item, trigger content.Trigger) []Source {
	add := func(effects []content.Effect) {
		if len(effects) > 0 {
			sources = append(sources, Source{Ref: r.ItemRef(holder, it), Effects: effects, Item: it, Since: &it.Since})
		}
	}
	add(itemEffects(it, trigger))
	for _, affix := range it.Affixes {
		add(affix.Def.Triggered[trigger])
	}
	return sources
}

// appendCarriedSources adds the effects that reach an actor from items that it does not wear.
func (r *Rules) appendCarriedSources(sources []Source, a *state.Actor, trigger content.Trigger) []Source {
	for _, it := range r.Stats.Carried(a) {
		add := func(effects []content.Effect) {
			effects = Carried(effects, true)
			if len(effects) > 0 && !a.Wears(it) {
				sources = append(sources, Source{Ref: r.ItemRef(a, it), Effects: effects, Item: it, Since: &it.Got, Carried: true})
			}
		}
		add(it.Def.Triggered[trigger])
		for _, affix := range it.Affixes {
			add(affix.Def.Triggered[trigger])
		}
	}
	return sources
}

// Carried gives the effects of a list that work from the pack, or those that do not.
func Carried(effects []content.Effect, carried bool) []content.Effect {
	for i := range effects {
		if effects[i].Carried != carried {
			return slices.DeleteFunc(slices.Clone(effects), func(e content.Effect) bool { return e.Carried != carried })
		}
	}
	return effects
}

// ConditionSource is a status's or blessing's effects for a trigger.
func (r *Rules) ConditionSource(cond *state.Condition, trigger content.Trigger) Source {
	return Source{Ref: r.ConditionRef(cond.Def), Effects: cond.Def.Triggered[trigger], Condition: cond, Since: &cond.Since}
}

// IsStatus tells a status from a blessing.
func (r *Rules) IsStatus(def *content.Condition) bool {
	return r.State.Catalog.Statuses.Get(def.ID) == def
}

// ConditionRef names a status or blessing.
func (r *Rules) ConditionRef(def *content.Condition) play.Ref {
	if r.IsStatus(def) {
		return state.Ref("status", &def.Def)
	}
	return state.Ref("blessing", &def.Def)
}

// TileSource is the effects for a trigger of the tile at p.
func (r *Rules) TileSource(p world.Point, trigger content.Trigger) Source {
	tile := r.State.Floor.Tile(p)
	return Source{Ref: state.Ref("tile", &tile.Def), Effects: tile.Triggered[trigger], Fixture: true, At: p}
}

// FurnitureSource is a list of effects that a piece of furniture owns.
func FurnitureSource(piece *state.Furniture, effects []content.Effect) Source {
	return Source{Ref: state.Ref("furniture", &piece.Def.Def), Effects: effects, Furniture: piece, Fixture: true, At: piece.At}
}

// RuleSource is one of the rules' own lists.
func RuleSource(id, name string, effects []content.Effect) Source {
	return Source{Ref: state.Named("rules", id, name), Effects: effects}
}

// AppendSources adds the owners on an actor's side that have effects for a trigger, in
// the order that they fire: its own, its gear by slot, what its side carries, then
// its blessings and statuses by id.
func (r *Rules) AppendSources(side []Source, a *state.Actor, trigger content.Trigger) []Source {
	first, conds := len(side), len(side)
	if unheeded := r.Stats.Unheeded(a); !unheeded[trigger] {
		side = r.appendOwnSources(side, a, trigger)
		conds = len(side)
		side = r.appendConditionSources(side, a.Blessings, trigger)
		unheeded[trigger] = len(side) == first
	}
	side = r.appendConditionSources(side, a.Statuses, trigger)
	if len(side)-conds > 1 {
		slices.SortStableFunc(side[conds:], func(x, y Source) int { return strings.Compare(x.Ref.ID, y.Ref.ID) })
	}
	return side
}

// appendOwnSources adds the owners on an actor's side that are not conditions.
func (r *Rules) appendOwnSources(side []Source, a *state.Actor, trigger content.Trigger) []Source {
	if kind := a.Creature(); kind != nil && len(kind.Triggered[trigger]) > 0 {
		side = append(side, Source{Ref: a.KindRef(), Effects: kind.Triggered[trigger], Since: &a.Joined})
	}
	for _, affix := range a.Affixes {
		if effects := affix.Def.Triggered[trigger]; len(effects) > 0 {
			side = append(side, Source{Ref: state.Ref("affix", &affix.Def.Def), Effects: effects, Since: &a.Joined})
		}
	}
	for _, tag := range a.Tags {
		if effects := tag.Perk.Triggered[trigger]; len(effects) > 0 {
			side = append(side, Source{Ref: stat.TagRef(tag), Effects: effects, Since: &tag.Since})
		}
	}
	for _, it := range a.Gear {
		if len(it.Def.Triggered[trigger])+len(it.Imbued)+len(it.Affixes) > 0 {
			side = r.AppendItemSources(side, a, it, trigger)
		}
	}
	return r.appendCarriedSources(side, a, trigger)
}

func (r *Rules) appendConditionSources(side []Source, conds []*state.Condition, trigger content.Trigger) []Source {
	for _, cond := range conds {
		if len(cond.Def.Triggered[trigger]) > 0 {
			side = append(side, r.ConditionSource(cond, trigger))
		}
	}
	return side
}
