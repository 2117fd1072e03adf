package explore

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/dungeon"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world/dice"
)

func (x *Explorer) planStairs(verb play.Verb) (effect.Change, *play.Refusal) {
	e := x.engine
	way, depth := content.Down, e.State.Depth+1
	if verb == play.Ascend {
		way, depth = content.Up, e.State.Depth-1
	}
	switch {
	case e.State.Floor.Tile(e.State.Token).Stairs != way:
		return nil, rules.Refuse("stairs", "There are no stairs %s here.", way)
	case depth < 1 || depth > e.State.Catalog.Floors():
		return nil, rules.Refuse("stairs", "These stairs lead nowhere.")
	case way == content.Down && e.State.Floor.Sealed():
		return nil, rules.Refuse("sealed", "The way down is sealed while this floor's master lives.")
	}
	return func() { Arrive(e, depth) }, nil
}

// Arrive takes the party to a floor, which is made if it has not been visited.
func Arrive(e *effect.Engine, depth int) {
	climbing := depth < e.State.Depth
	region := e.State.Catalog.RegionAt(depth)
	arrived := play.Event{Kind: play.Arrived, Amount: depth, Thing: state.Ref("region", &region.Def)}
	if !slices.ContainsFunc(e.State.Floors, func(f *state.Floor) bool { return region.Depth.Has(f.Depth) }) {
		arrived.Text = region.Arrival
	}
	if e.State.Floor != nil {
		e.State.Floor.Left = e.State.Turn
		for _, a := range e.State.Floor.Units {
			a.InView = false
		}
	}
	e.State.Mode, e.State.Grace = play.Exploring, 0
	fresh := e.State.FloorAt(depth) == nil
	if fresh {
		build(e, depth)
	}
	e.State.Visit(e.State.FloorAt(depth))
	at := e.State.Floor.Start
	if climbing {
		at = e.State.Floor.Exit
	}
	e.Place(e.Rules.Leader(), at)
	for _, a := range e.State.Floor.Units {
		if a.At == at {
			a.At, _ = e.Rules.NearestSafeCell(at)
		}
	}
	if !fresh {
		e.Silently(func() { e.AgeFloor(e.State.Turn - e.State.Floor.Left) })
	}
	e.Emit(arrived)
	if fresh && depth > 1 {
		e.FireOnParty(rules.RuleSource("on_descend", "the descent", e.Constants.OnDescend))
		e.FireOnHeroes(content.OnDescend)
	}
}

// build makes the floor at a depth, and makes it the present one.
func build(e *effect.Engine, depth int) {
	seed := dice.Seed(e.State.Seed)
	plan := dungeon.GenerateFor(e.State.Catalog, seed, depth, e.State.Var)
	f := state.NewFloor(e.State.Catalog, depth, plan.Size, plan.Tiles)
	f.Start, f.Exit, f.Waypoints = plan.Start, plan.Exit, plan.Waypoints
	e.State.Floors = append(e.State.Floors, f)
	e.State.Visit(f)
	e.Place(e.Rules.Leader(), f.Start)

	// Whatever the foes' gear rolls as it goes on comes from the floor's own dice.
	own := dice.New(seed, "muster", depth)
	battle := e.State.Dice.Battle
	e.State.Dice.Battle = own
	elites, finds := dice.New(seed, "elites", depth), dice.New(seed, "affixes", depth)
	region := e.State.Catalog.RegionAt(depth)
	for i, g := range plan.Groups {
		group := e.NewGroup(state.Group{Encounter: g.Encounter, Asleep: g.Asleep, Wanders: g.Wanders, Watch: g.Watch, GoalAt: g.Goal})
		first := len(f.Units)
		for _, m := range g.Members {
			e.Spawn(m.Monster, m.At, group)
		}
		if i == 0 && region.Boss != nil && depth == region.Depth.Max {
			markKeepers(f, f.Units[first:])
		}
		e.MaybeElite(f.Units[first:], &elites)
	}
	e.State.Dice.Battle = battle

	for _, it := range plan.Items {
		f.Piles = append(f.Piles, &state.Pile{At: it.At, Item: e.FoundItem(it.Item, &finds)})
	}
	for _, heap := range plan.Heaps {
		f.Piles = append(f.Piles, &state.Pile{At: heap.At, Gold: heap.Gold})
	}
	for _, planned := range plan.Furniture {
		piece := &state.Furniture{ID: planned.Furniture.ID, Def: planned.Furniture, At: planned.At}
		for _, def := range planned.Stock {
			piece.Stock = append(piece.Stock, e.FoundItem(def, &finds))
		}
		for _, class := range planned.Recruits {
			piece.Recruits = append(piece.Recruits, rules.ReadyMade(e.State.Catalog, class, &own, func(string) bool { return false }))
		}
		f.Furnish(piece)
	}
}

// markKeepers makes the bosses of a group seal the floor's stairs, or all of it if it has none.
func markKeepers(f *state.Floor, group []*state.Actor) {
	led := slices.ContainsFunc(group, func(a *state.Actor) bool { return a.Monster.Boss })
	for _, a := range group {
		a.Keeper, f.Guarded = a.Monster.Boss || !led, true
	}
}

// Won reports whether the run has been won: the last floor's boss is
// beaten, or if it has none, the party has reached its far end.
func Won(s *state.State) bool {
	f := s.Floor
	return !f.Staged && (f.Guarded || s.Token == f.Exit) && s.Depth == s.Catalog.Floors() && !f.Sealed()
}

// Ending is the ending that a won run has earned, or nil.
func Ending(r *rules.Rules) *content.Ending {
	var best *content.Ending
	for _, ending := range r.State.Catalog.Endings.All() {
		if (best == nil || ending.Priority > best.Priority) && r.Stats.Holds(ending.When, stat.Scope{Actor: r.Leader()}) {
			best = ending
		}
	}
	return best
}
