package lab

import (
	"fmt"
	"slices"
	"strconv"

	"gildfall/content"
	"gildfall/game/internal/dungeon"
	"gildfall/game/internal/explore"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

func (e editor) revealFloor() {
	e.Sight.Reveal(e.State.Token, e.State.Floor.Width+e.State.Floor.Height)
}

// leaveFor forgets every floor, so that the next is made from today's content.
func (e editor) leaveFor(depth int) error {
	if depth < 1 || depth > e.State.Catalog.Floors() {
		return fmt.Errorf("the floors are 1 to %d", e.State.Catalog.Floors())
	}
	e.callOff()
	e.State.Floors, e.State.Depth = nil, depth // so that the party never arrives from below
	return nil
}

// GoToRoom takes the party to an empty test room, at a depth.
func (s *Sandbox) GoToRoom(depth int) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		if err := e.leaveFor(depth); err != nil {
			return err
		}
		r := testRoom(e.State.Catalog, depth)
		e.State.Floor = state.NewFloor(e.State.Catalog, depth, r.Size, r.tiles)
		e.State.Floors = []*state.Floor{e.State.Floor}
		e.State.Floor.Staged, e.State.Floor.Start, e.State.Floor.Exit = true, r.entrance, r.entrance
		e.Place(e.Rules.Leader(), r.entrance)
		e.revealFloor()
		return nil
	})
}

// GoToFloor takes the party to a freshly generated floor, and reveals its map.
func (s *Sandbox) GoToFloor(depth int) ([]play.Event, error) {
	return s.edit(func(e editor) error { return e.goToFloor(depth) })
}

func (e editor) goToFloor(depth int) error {
	place := explore.RouteOf(e.State).At(depth)[0]
	place.Depth = depth // so that one out of range is refused
	return e.goToPlace(place)
}

func (e editor) goToPlace(place dungeon.Place) error {
	if err := e.leaveFor(place.Depth); err != nil {
		return err
	}
	explore.ArriveAt(e.Engine, place)
	e.revealFloor()
	return nil
}

// GoToVault takes the party to a floor that has a vault, under the first seed
// that gives one: the sandbox's own, then 1, 2, 3 and so on.
func (s *Sandbox) GoToVault(id string) ([]play.Event, error) {
	const mostFloors = 1000
	return s.edit(func(e editor) error {
		vault, err := lookUp(e.State.Catalog.Vaults, "vault", id)
		if err != nil {
			return err
		}
		depths := depthsOf(e.State.Catalog, vault)
		if len(depths) == 0 {
			return fmt.Errorf("%s is on no floor: give it a depth, or make it a region's lair", id)
		}
		for try := range mostFloors {
			depth := depths[try%len(depths)]
			if round := try / len(depths); round > 0 {
				e.State.Seed = strconv.Itoa(round)
			}
			route := explore.RouteOf(e.State)
			for _, place := range route.At(depth) {
				if slices.Contains(route.Generate(place, dungeon.NoVars).Vaults, id) {
					return e.goToPlace(place)
				}
			}
		}
		return fmt.Errorf("none of %d floors had %s: it may be too large or too rare, or hold more foes than a floor has battles", mostFloors, id)
	})
}

func depthsOf(cat *content.Catalog, vault *content.Vault) []int {
	var depths []int
	for depth := 1; depth <= cat.Floors(); depth++ {
		lair := slices.ContainsFunc(cat.RegionsAt(depth), func(r *content.Region) bool { return r.Lair == vault }) ||
			slices.ContainsFunc(cat.BossesAt(depth), func(boss *content.Encounter) bool { return boss.Lair == vault })
		if vault.Depth.Has(depth) || lair && depth == cat.RegionAt(depth).Depth.Max {
			depths = append(depths, depth)
		}
	}
	return depths
}
