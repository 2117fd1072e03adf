package explore

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/game/internal/dungeon"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/party"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world/dice"
)

// RouteOf is the floors that a run can go through.
func RouteOf(s *state.State) dungeon.Route {
	return dungeon.Route{Catalog: s.Catalog, Campaign: s.Catalog.Campaigns.Get(s.Campaign), Seed: dice.Seed(s.Seed)}
}

func (x *Explorer) planStairs(verb play.Verb) (effect.Change, *play.Refusal) {
	e, s := x.engine, x.engine.State
	way, depths := content.Down, s.Catalog.Depths(RouteOf(s).Campaign)
	if verb == play.Ascend {
		way = content.Up
		slices.Reverse(depths)
	}
	next := slices.IndexFunc(depths, func(depth int) bool { return depth != s.Depth && (depth > s.Depth) == (way == content.Down) })
	switch {
	case s.Floor.Tile(s.Token).Stairs != way:
		return nil, rules.Refuse("stairs", "There are no stairs %s here.", way)
	case next < 0:
		return nil, rules.Refuse("stairs", "These stairs lead nowhere.")
	case way == content.Down && s.Floor.Sealed():
		return nil, rules.Refuse("sealed", "The way down is sealed while this floor's master lives.")
	}
	if i := slices.IndexFunc(s.Floor.Signs, func(sign play.Sign) bool { return sign.At == s.Token }); i >= 0 && way == content.Down {
		return func() { follow(e, s.Floor.Signs[i]) }, nil
	}
	return func() { Arrive(e, depths[next]) }, nil
}

// follow takes the stairs that a sign stands by, which closes the others.
func follow(e *effect.Engine, taken play.Sign) {
	s := e.State
	for _, sign := range s.Floor.Signs {
		if sign != taken {
			s.Floor.SetTile(sign.At, s.Region(s.Floor).Floor)
		}
	}
	s.Floor.Exit, s.Floor.Signs = taken.At, []play.Sign{taken}
	depth := min(taken.Depth, s.Catalog.Floors())
	region := s.Region(&state.Floor{Depth: depth, Region: taken.Region})
	ArriveAt(e, dungeon.Place{Depth: depth, Region: region, Way: s.Catalog.Ways.Get(taken.Way)})
}

// Arrive takes the party to a depth, by the first way there if it has not been visited.
func Arrive(e *effect.Engine, depth int) { ArriveAt(e, RouteOf(e.State).At(depth)[0]) }

// ArriveAt takes the party to the floor at a place's depth, which is made if none has been visited.
func ArriveAt(e *effect.Engine, place dungeon.Place) {
	s := e.State
	climbing, first := place.Depth < s.Depth, place.Depth == s.Catalog.Depths(RouteOf(s).Campaign)[0]
	arrived := arrival(s, place)
	if s.Floor != nil {
		s.Floor.Left = s.Turn
		for _, a := range s.Floor.Units {
			a.InView = false
		}
	}
	s.Mode, s.Grace = play.Exploring, 0
	fresh := s.FloorAt(place.Depth) == nil
	if fresh {
		build(e, place)
	}
	s.Visit(s.FloorAt(place.Depth))
	at := s.Floor.Start
	if climbing {
		at = s.Floor.Exit
	}
	e.Place(e.Rules.Leader(), at)
	for _, a := range s.Floor.Units {
		if a.At == at {
			a.At, _ = e.Rules.NearestSafeCell(at)
		}
	}
	if !fresh {
		e.Silently(func() { e.AgeFloor(s.Turn - s.Floor.Left) })
	}
	e.Emit(arrived)
	if campaign := RouteOf(s).Campaign; campaign != nil && campaign.LevelWithDepth {
		party.RaiseLevel(e, s.Depth)
	}
	if fresh && !first {
		fireDescent(e)
	}
}

// arrival is the event that tells of reaching a place.
func arrival(s *state.State, place dungeon.Place) play.Event {
	region := place.Region
	if visited := s.FloorAt(place.Depth); visited != nil {
		region = cmp.Or(s.Region(visited), region)
	}
	arrived := play.Event{Kind: play.Arrived, Amount: place.Depth, Thing: state.Ref("region", &region.Def)}
	if slices.ContainsFunc(s.Floors, func(f *state.Floor) bool { return region.Depth.Has(f.Depth) }) {
		return arrived
	}
	arrived.Text = region.Arrival
	if boss := RouteOf(s).Boss(place.Depth); boss != nil && len(s.Catalog.BossesAt(place.Depth)) > 1 {
		arrived.Source = state.Ref("monster", &boss.Monsters[0].Def)
	}
	return arrived
}

func fireDescent(e *effect.Engine) {
	e.FireOnParty(rules.RuleSource("on_descend", "the descent", e.Constants.OnDescend))
	for _, v := range e.State.Variants() {
		e.FireOnParty(rules.RuleSource("on_descend", "the descent", v.OnDescend))
	}
	e.FireOnHeroes(content.OnDescend)
}
