package rules

import (
	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Target is what an item is aimed at: a unit, or for one that is aimed at cells, perhaps an empty cell.
type Target struct {
	Unit *state.Actor // or nil
	At   world.Point
}

// UnitTarget aims at a unit.
func UnitTarget(a *state.Actor) Target { return Target{a, a.At} }

// CellTarget aims at a cell, and so at whoever stands there.
func (r *Rules) CellTarget(p world.Point) Target {
	if a := r.State.UnitAt(p); a != nil && a.Standing() && r.Sight.SeesUnit(a) {
		return UnitTarget(a)
	}
	return Target{At: p}
}

// FitsAim reports whether t is the sort of target that an item is meant for.
func FitsAim(aim content.Aim, u, t *state.Actor) bool {
	switch aim {
	case content.AtFoe:
		return t.Foe != u.Foe && t.Standing()
	case content.AtCell:
		return t.Standing()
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
	content.AtCell:   "That must be aimed at a cell.",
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
	return r.checkItemGuards(it, content.OnUse, Action{User: u, Item: it}.Scope(t))
}

// Reaches reports whether something with that range, used from a cell, reaches
// t. Anything reaches its user, and heroes who share the token reach each other.
func (r *Rules) Reaches(u *state.Actor, from world.Point, reach world.Span, t *state.Actor) bool {
	return t == u || r.State.Battle == nil && t.Hero && u.Hero || reach.Has(from.Distance(t.At)) && r.HasLineOfSight(from, t.At)
}

// inRange says why something with that range does not reach a target, or returns nil.
func (r *Rules) inRange(u *state.Actor, reach world.Span, t Target) *play.Refusal {
	switch distance := u.At.Distance(t.At); {
	case t.Unit != nil && r.Reaches(u, u.At, reach, t.Unit):
		return nil
	case distance < reach.Min:
		return Refuse("range", "Too close: that needs a distance of at least %d.", reach.Min)
	case distance > reach.Max:
		return Refuse("range", "Too far: %d cells, and the range is %d.", distance, reach.Max)
	case !r.HasLineOfSight(u.At, t.At):
		return Refuse("sight", "There is no line of sight.")
	}
	return nil
}

// canAimAtCell says why an item cannot be used on an empty cell, or returns nil.
func (r *Rules) canAimAtCell(u *state.Actor, it *state.Item, p world.Point) *play.Refusal {
	if !r.InPlay(p) || !r.Sight.Sees(p) || r.State.Floor.Tile(p).Solid {
		return Refuse("target", "That must be aimed at open ground in sight.")
	}
	sc := Action{User: u, Item: it}.Scope(nil)
	sc.At = p
	return r.checkItemGuards(it, content.OnUse, sc)
}

// Targets lists whom using an item on t reaches, and the cells of its area.
func (r *Rules) Targets(u *state.Actor, it *state.Item, t Target) ([]*state.Actor, []world.Point) {
	area := it.Def.Area
	if area.Shape == "" {
		if t.Unit == nil {
			return nil, []world.Point{t.At}
		}
		return []*state.Actor{t.Unit}, nil
	}
	cells := r.Cells(area, u.At, t.At)
	return r.UnitsIn(u, area.Affects, cells), cells
}
