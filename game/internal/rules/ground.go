package rules

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// flying is the trait that carries a unit over what cannot be walked on.
const flying = "flying"

// Flies reports whether a unit is airborne. While exploring, a hero is only if
// the whole token is.
func (r *Rules) Flies(a *state.Actor) bool {
	if !a.Hero || r.State.Battle != nil {
		return r.Stats.Has(a, flying)
	}
	for _, h := range r.State.Heroes {
		if !h.Down && !r.Stats.Has(h, flying) {
			return false
		}
	}
	return true
}

// InPlay reports whether p is on the battlefield, or outside battle, on the floor.
func (r *Rules) InPlay(p world.Point) bool {
	return r.State.Floor.Has(p) && (r.State.Battle == nil || r.State.Battle.Field[r.State.Floor.Index(p)])
}

// IsOpen reports whether a unit could be shoved onto p, other units aside.
func (r *Rules) IsOpen(p world.Point) bool {
	return r.InPlay(p) && !r.State.Floor.Tile(p).Solid && !r.State.Floor.Furnished(p)
}

// CanEnter reports whether a unit can step onto p by itself, other units aside.
func (r *Rules) CanEnter(a *state.Actor, p world.Point) bool {
	return r.IsOpen(p) && (r.State.Floor.Tile(p).Walkable || r.Flies(a))
}

// IsFree reports whether p is empty ground that anyone could stand on.
func (r *Rules) IsFree(p world.Point) bool {
	return r.IsOpen(p) && r.State.Floor.Tile(p).Walkable && r.State.UnitAt(p) == nil
}

// Blocked says why a unit cannot step onto p, other units aside, or returns nil.
func (r *Rules) Blocked(a *state.Actor, p world.Point) *play.Refusal {
	switch tile := r.State.Floor.Tile(p); {
	case r.CanEnter(a, p):
		return nil
	case !r.State.Floor.Has(p):
		return Refuse("terrain", "The floor ends here.")
	case tile.Solid:
		return Refuse("terrain", "%s in the way.", TheDoes(tile.Name, "is", "are"))
	case !r.InPlay(p):
		return Refuse("battlefield", "That is off the battlefield. Flee to leave it.")
	case r.State.Floor.Furnished(p):
		return Refuse("furniture", "%s in the way.", TheDoes(r.State.Floor.FurnitureAt(p).Def.Name, "is", "are"))
	default:
		return Refuse("terrain", "%s cannot be crossed on foot.", The(tile.Name))
	}
}

// Nearest finds the closest cell to p that suits, looking first where one could
// get to and then anywhere.
func (r *Rules) Nearest(p world.Point, suits func(world.Point) bool) (world.Point, bool) {
	if found, ok := r.flood.Seek(r.State.Floor.Size, p, -1, r.State.Floor.Passable, suits); ok {
		return found, true
	}
	return r.flood.Seek(r.State.Floor.Size, p, -1, r.State.Floor.Has, suits)
}

// NearestSafeCell is the nearest free cell to p, a harmless one if there is any.
func (r *Rules) NearestSafeCell(p world.Point) (world.Point, bool) {
	if found, ok := r.Nearest(p, func(q world.Point) bool { return r.State.Floor.Safe(q) && r.IsFree(q) }); ok {
		return found, true
	}
	return r.Nearest(p, r.IsFree)
}

// WalkableWithin lists the cells that a walker could get to from p in so many steps,
// other units aside. The slice lasts until the next call on these Rules.
func (r *Rules) WalkableWithin(p world.Point, steps int) []world.Point {
	return r.flood.Fill(r.State.Floor.Size, []world.Point{p}, steps, func(q world.Point) bool {
		return r.IsOpen(q) && r.State.Floor.Tile(q).Walkable
	})
}

// HasLineOfSight reports whether nothing opaque lies between two cells.
func (r *Rules) HasLineOfSight(a, b world.Point) bool {
	return a.Distance(b) <= 1 || world.Clear(a, b, r.State.Floor.Opaque)
}

// Notices reports whether a foe, were it awake, would attack the party: it sees
// it, or if it guards some ground, the party is there.
func (r *Rules) Notices(foe *state.Actor) bool {
	s := r.State
	switch {
	case !foe.Foe || !foe.Standing():
		return false
	case s.Floor.Guarding(foe):
		return slices.Contains(s.Floor.GroupOf(foe).Watch, s.Token)
	}
	return foe.At.Distance(s.Token) <= r.Constants.NoticeRange && r.HasLineOfSight(foe.At, s.Token)
}

// Trapped reports whether a boss's door has shut on the battle.
func (r *Rules) Trapped() bool {
	return r.Constants.BossDoors && slices.ContainsFunc(r.State.Battle.Fighters, func(a *state.Actor) bool { return a.Keeper && a.Standing() })
}

// Encounter is that of the group with which the battle began, or nil.
func (r *Rules) Encounter() *content.Encounter {
	if group := r.State.Battle.Group; group > 0 {
		return r.State.Catalog.Encounters.Get(r.State.Floor.Groups[group-1].Encounter)
	}
	return nil
}

// OnEdge reports whether a unit at p could flee: the way goes on, but the battlefield does not.
func (r *Rules) OnEdge(p world.Point) bool {
	for _, step := range world.Steps() {
		if q := p.Add(step); !r.InPlay(q) && (!r.State.Floor.Has(q) || r.State.Floor.Tile(q).Walkable) {
			return true
		}
	}
	return false
}
