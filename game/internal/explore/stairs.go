package explore

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/dungeon"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world/dice"
)

func (x *Explorer) planStairs(verb play.Verb) (effect.Deed, *play.Refusal) {
	way, depth := content.Down, x.Depth+1
	if verb == play.Ascend {
		way, depth = content.Up, x.Depth-1
	}
	switch {
	case x.Floor.Tile(x.Token).Stairs != way:
		return nil, rules.Refuse("stairs", "There are no stairs %s here.", way)
	case depth < 1 || depth > x.Catalog.Floors():
		return nil, rules.Refuse("stairs", "These stairs lead nowhere.")
	case way == content.Down && x.Floor.Sealed():
		return nil, rules.Refuse("sealed", "The way down is sealed while this floor's master lives.")
	}
	return func() { Arrive(x.Engine, depth) }, nil
}

// Arrive takes the party to a floor, which is made if it has not been visited.
func Arrive(e *effect.Engine, depth int) {
	climbing := depth < e.Depth
	region := e.Catalog.RegionAt(depth)
	arrived := play.Event{Kind: play.Arrived, Amount: depth, Thing: state.Ref("region", &region.Def)}
	if !slices.ContainsFunc(e.Floors, func(f *state.Floor) bool { return region.Depth.Has(f.Depth) }) {
		arrived.Text = region.Arrival
	}
	if e.Floor != nil {
		for _, a := range e.Floor.Units {
			a.InView = false
		}
	}
	e.Mode, e.Grace = play.Exploring, 0
	fresh := e.FloorAt(depth) == nil
	if fresh {
		build(e, depth)
	}
	e.Visit(e.FloorAt(depth))
	at := e.Floor.Start
	if climbing {
		at = e.Floor.Exit
	}
	e.Put(e.Leader(), at)
	for _, a := range e.Floor.Units {
		if a.At == at {
			a.At, _ = e.Refuge(at)
		}
	}
	e.Emit(arrived)
	if fresh && depth > 1 {
		e.FireOnParty(rules.RuleSource("on_descend", "the descent", e.Rules.OnDescend))
	}
}

// build makes the floor at a depth, and makes it the present one.
func build(e *effect.Engine, depth int) {
	seed := dice.Seed(e.Seed)
	plan := dungeon.Generate(e.Catalog, seed, depth)
	f := state.NewFloor(e.Catalog, depth, plan.Size, plan.Tiles)
	f.Start, f.Exit, f.Waypoints = plan.Start, plan.Exit, plan.Waypoints
	e.Floors = append(e.Floors, f)
	e.Visit(f)
	e.Put(e.Leader(), f.Start)

	// Whatever the foes' gear rolls as it goes on comes from the floor's own dice.
	own := dice.New(seed, "muster", depth)
	battle := e.Dice.Battle
	e.Dice.Battle = own
	region := e.Catalog.RegionAt(depth)
	for i, g := range plan.Groups {
		group := e.NewGroup(state.Group{Encounter: g.Encounter, Asleep: g.Asleep, Wanders: g.Wanders})
		first := len(f.Units)
		for _, m := range g.Members {
			e.Spawn(m.Monster, m.At, group)
		}
		if i == 0 && region.Boss != nil && depth == region.Depth.Max {
			appoint(f, f.Units[first:])
		}
	}
	e.Dice.Battle = battle

	for _, it := range plan.Items {
		f.Piles = append(f.Piles, &state.Pile{At: it.At, Item: e.NewItem(it.Item)})
	}
	for _, heap := range plan.Heaps {
		f.Piles = append(f.Piles, &state.Pile{At: heap.At, Gold: heap.Gold})
	}
	for _, planned := range plan.Furniture {
		piece := &state.Furniture{ID: planned.Furniture.ID, Def: planned.Furniture, At: planned.At}
		for _, def := range planned.Stock {
			piece.Stock = append(piece.Stock, e.NewItem(def))
		}
		for _, class := range planned.Recruits {
			piece.Recruits = append(piece.Recruits, rules.ReadyMade(e.Catalog, class, &own, func(string) bool { return false }))
		}
		f.Furnish(piece)
	}
}

// appoint makes the bosses of a group the floor's keepers, or all of it if it has none.
func appoint(f *state.Floor, group []*state.Actor) {
	led := slices.ContainsFunc(group, func(a *state.Actor) bool { return a.Monster.Boss })
	for _, a := range group {
		a.Keeper, f.Guarded = a.Monster.Boss || !led, true
	}
}

// Triumphant reports whether the run has been won: the last floor's boss is
// beaten, or if it has none, the party has reached its far end.
func Triumphant(s *state.State) bool {
	f := s.Floor
	return !f.Staged && (f.Guarded || s.Token == f.Exit) && s.Depth == s.Catalog.Floors() && !f.Sealed()
}
