package explore

import (
	"slices"

	"gildfall/game/internal/dungeon"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
	"gildfall/world/dice"
)

// build makes the floor at a place, and makes it the present one.
func build(e *effect.Engine, place dungeon.Place) {
	route, depth := RouteOf(e.State), place.Depth
	seed, plan := route.Seed, route.Generate(place, e.State.Var)
	f := state.NewFloor(e.State.Catalog, depth, plan.Size, plan.Tiles)
	f.Start, f.Exit, f.Waypoints = plan.Start, plan.Exit, plan.Waypoints
	describePlace(f, route, place, plan)
	e.State.Floors = append(e.State.Floors, f)
	e.State.Visit(f)
	e.Place(e.Rules.Leader(), f.Start)

	// Whatever the foes' gear rolls as it goes on comes from the floor's own dice.
	own := dice.New(seed, "muster", depth)
	battle := e.State.Dice.Battle
	e.State.Dice.Battle = own
	elites, finds := dice.New(seed, place.Label("elites"), depth), dice.New(seed, place.Label("affixes"), depth)
	moreElites := 0
	if place.Way != nil {
		moreElites = place.Way.Elites
	}
	for i, g := range plan.Groups {
		group := e.NewGroup(state.Group{Encounter: g.Encounter, Asleep: g.Asleep, Wanders: g.Wanders, Watch: g.Watch, GoalAt: g.Goal})
		first := len(f.Units)
		for _, m := range g.Members {
			e.Spawn(m.Monster, m.At, group)
		}
		if i == 0 && plan.Boss {
			MarkKeepers(f, f.Units[first:])
		}
		e.MaybeElite(f.Units[first:], moreElites, &elites)
		for _, a := range f.Units[first:] {
			blessFoe(e, a)
		}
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

// describePlace writes on a floor which one it is, and where its stairs lead.
func describePlace(f *state.Floor, route dungeon.Route, place dungeon.Place, plan *dungeon.Plan) {
	if place.Region.InsteadOf != "" {
		f.Region = place.Region.ID
	}
	f.Way = wayID(place)
	if len(route.Catalog.BossesAt(place.Depth)) > 1 {
		f.Boss = route.Boss(place.Depth).ID
	}
	below := route.Below(place)
	if len(below) == 0 || len(below) == 1 && below[0].Way == nil && below[0].Region.InsteadOf == "" {
		return // there is nothing for a sign to say
	}
	for i, at := range []*world.Point{&plan.Exit, plan.Fork} {
		if at != nil {
			f.Signs = append(f.Signs, play.Sign{At: *at, Depth: below[i].Depth, Region: below[i].Region.ID, Way: wayID(below[i])})
		}
	}
}

func wayID(place dungeon.Place) string {
	if place.Way == nil {
		return ""
	}
	return place.Way.ID
}

// blessFoe gives a foe what the run's campaign and difficulty give them all.
func blessFoe(e *effect.Engine, a *state.Actor) {
	for _, v := range e.State.Variants() {
		for _, def := range v.FoeBlessings {
			e.Silently(func() {
				e.Bless(a, def, play.Ref{})
				e.Refill(a)
			})
		}
	}
}

// MarkKeepers makes the bosses of a group seal the floor's stairs, or all of it if it has none.
func MarkKeepers(f *state.Floor, group []*state.Actor) {
	led := slices.ContainsFunc(group, func(a *state.Actor) bool { return a.Monster.Boss })
	for _, a := range group {
		a.Keeper, f.Guarded = a.Monster.Boss || !led, true
	}
}
