package lab

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/game/internal/dungeon"
	"gildfall/game/internal/explore"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// room is a floor that has only tiles.
type room struct {
	world.Size
	tiles    []uint16
	entrance world.Point
}

// testRoom fits the map of an 80x24 screen. Its east end is beyond a foe's
// notice, and its two pillars give something to hide behind and shove into.
func testRoom(cat *content.Catalog, depth int) room {
	r := room{Size: world.Size{Width: 29, Height: 13}, entrance: world.Point{X: 6, Y: 6}}
	region := cat.RegionAt(depth)
	for i := range r.Area() {
		p, tile := r.At(i), region.Floor
		rim := p.X == 0 || p.Y == 0 || p.X == r.Width-1 || p.Y == r.Height-1
		if rim || p.X == 14 && (p.Y == 3 || p.Y == 9) {
			tile = region.Wall
		}
		r.tiles = append(r.tiles, uint16(tile.Index))
	}
	return r
}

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

// SetSeed changes the seed of the dice, and of floors generated from now on.
func (s *Sandbox) SetSeed(seed string) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		e.State.Seed = strings.TrimSpace(seed)
		if e.State.Seed == "" {
			return errors.New("a seed cannot be empty")
		}
		e.State.Dice = state.New(e.State.Catalog, e.State.Seed).Dice
		return nil
	})
}

// SetClock sets the time of day, in turns after dawn.
func (s *Sandbox) SetClock(turns int) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		if day := e.Constants.DayLength + e.Constants.NightLength; turns < 0 || turns >= day {
			return fmt.Errorf("a day has turns 0 to %d", day-1)
		}
		e.State.Clock = turns
		return nil
	})
}

// AddMonster spawns an awake foe on a cell, or on the nearest that is free. It
// stays there until it notices the party, and joins any battle.
func (s *Sandbox) AddMonster(id string, at world.Point) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		monster, err := lookUp(e.State.Catalog.Monsters, "monster", id)
		if err != nil {
			return err
		}
		return e.spawn("", []*content.Monster{monster}, at)
	})
}

// AddEncounter is AddMonster for a whole group.
func (s *Sandbox) AddEncounter(id string, at world.Point) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		encounter, err := lookUp(e.State.Catalog.Encounters, "encounter", id)
		if err != nil {
			return err
		}
		return e.spawn(id, encounter.Monsters, at)
	})
}

func (e editor) spawn(encounter string, monsters []*content.Monster, at world.Point) error {
	group := e.NewGroup(state.Group{Encounter: encounter})
	for i, monster := range monsters {
		p, found := at, i == 0 && e.Rules.IsFree(at)
		if !found {
			p, found = e.Rules.NearestSafeCell(at)
		}
		if !found {
			return errors.New("there is no free cell left")
		}
		if a := e.Spawn(monster, p, group); e.State.Battle != nil {
			e.JoinBattle(a)
		}
	}
	return nil
}

// inside refuses a cell that is on the rim or beyond it.
func (e editor) inside(p world.Point) error {
	if p.X < 1 || p.Y < 1 || p.X > e.State.Floor.Width-2 || p.Y > e.State.Floor.Height-2 {
		return errors.New("the outer wall has to stay")
	}
	return nil
}

// SetTile lays a tile on a cell, as an effect would.
func (s *Sandbox) SetTile(id string, at world.Point) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		tile, err := lookUp(e.State.Catalog.Tiles, "tile", id)
		if err != nil {
			return err
		}
		return e.setTile(tile, at)
	})
}

func (e editor) setTile(tile *content.Tile, at world.Point) error {
	if err := e.inside(at); err != nil {
		return err
	}
	if e.State.Floor.Tile(at).Stairs != "" || tile.Stairs != "" {
		return errors.New("stairs cannot be laid or covered: go to a floor instead")
	}
	if !e.ChangeTile(at, tile, bySandbox) {
		return errors.New("something is standing there")
	}
	e.State.Floor.Paid = state.Without(e.State.Floor.Paid, at)
	e.Sight.Reveal(at, 1)
	return nil
}

// AddFurniture stands furniture on a cell, or on the nearest that is free,
// stocked as it would be at this depth.
func (s *Sandbox) AddFurniture(id string, at world.Point) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		def, err := lookUp(e.State.Catalog.Furniture, "furniture", id)
		if err != nil {
			return err
		}
		p, found := e.Rules.Nearest(at, func(p world.Point) bool {
			return e.Rules.IsFree(p) && p != e.State.Token && e.State.Floor.Tile(p).Stairs == ""
		})
		if !found {
			return errors.New("there is no free cell left")
		}
		stocked := dungeon.Stock(e.State.Catalog, def, e.State.Depth, &e.State.Dice.World)
		piece := &state.Furniture{ID: id, Def: def, At: p, Seen: true}
		for _, item := range stocked.Stock {
			piece.Stock = append(piece.Stock, e.State.NewItem(item))
		}
		for _, class := range stocked.Recruits {
			piece.Recruits = append(piece.Recruits, rules.ReadyMade(e.State.Catalog, class, &e.State.Dice.Heroes, e.Rules.NameTaken))
		}
		e.State.Floor.Furnish(piece)
		return nil
	})
}

// Clear removes the foe, furniture and items on a cell. If there are none, it
// makes the cell plain floor.
func (s *Sandbox) Clear(at world.Point) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		f := e.State.Floor
		things := len(f.Units) + len(f.Piles) + len(f.Furniture)
		e.removeUnits(func(a *state.Actor) bool { return a.At == at })
		f.Piles = slices.DeleteFunc(f.Piles, func(p *state.Pile) bool { return p.At == at })
		if piece := f.FurnitureAt(at); piece != nil {
			f.Unfurnish(piece)
		}
		if len(f.Units)+len(f.Piles)+len(f.Furniture) < things {
			return nil
		}
		return e.setTile(e.State.Region(e.State.Floor).Floor, at)
	})
}

// RemoveFoes takes every foe off the floor. Nobody has won the battle that this ends.
func (s *Sandbox) RemoveFoes() ([]play.Event, error) {
	return s.edit(func(e editor) error {
		e.removeUnits(func(a *state.Actor) bool { return a.Foe })
		return nil
	})
}

func (e editor) removeUnits(gone func(*state.Actor) bool) {
	e.State.Floor.Units = slices.DeleteFunc(e.State.Floor.Units, gone)
	if b := e.State.Battle; b != nil {
		b.Units = slices.DeleteFunc(b.Units, func(id play.ActorID) bool { return e.State.Actor(id) == nil })
		b.Fighters = slices.DeleteFunc(b.Fighters, func(a *state.Actor) bool { return e.State.Actor(a.ID) == nil })
		if e.Rules.CountStanding(true) == 0 {
			e.callOff()
		}
	}
}
