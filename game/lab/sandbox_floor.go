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
	"gildfall/world/dice"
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

func (e editor) revealFloor() { e.Eyes.Map(e.Token, e.Floor.Width+e.Floor.Height) }

// leaveFor forgets every floor, so that the next is made from today's content.
func (e editor) leaveFor(depth int) error {
	if depth < 1 || depth > e.Catalog.Floors() {
		return fmt.Errorf("the floors are 1 to %d", e.Catalog.Floors())
	}
	e.callOff()
	e.Floors, e.Depth = nil, depth // so that the party never arrives from below
	return nil
}

// GoToRoom takes the party to an empty test room, at a depth.
func (s *Sandbox) GoToRoom(depth int) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		if err := e.leaveFor(depth); err != nil {
			return err
		}
		r := testRoom(e.Catalog, depth)
		e.Floor = state.NewFloor(e.Catalog, depth, r.Size, r.tiles)
		e.Floors = []*state.Floor{e.Floor}
		e.Floor.Staged, e.Floor.Start, e.Floor.Exit = true, r.entrance, r.entrance
		e.Put(e.Leader(), r.entrance)
		e.revealFloor()
		return nil
	})
}

// GoToFloor takes the party to a freshly generated floor, and reveals its map.
func (s *Sandbox) GoToFloor(depth int) ([]play.Event, error) {
	return s.edit(func(e editor) error { return e.goToFloor(depth) })
}

func (e editor) goToFloor(depth int) error {
	if err := e.leaveFor(depth); err != nil {
		return err
	}
	explore.Arrive(e.Engine, depth)
	e.revealFloor()
	return nil
}

// GoToVault takes the party to a floor that has a vault, under the first seed
// that gives one: the sandbox's own, then 1, 2, 3 and so on.
func (s *Sandbox) GoToVault(id string) ([]play.Event, error) {
	const mostFloors = 1000
	return s.edit(func(e editor) error {
		vault, err := lookUp(e.Catalog.Vaults, "vault", id)
		if err != nil {
			return err
		}
		depths := depthsOf(e.Catalog, vault)
		if len(depths) == 0 {
			return fmt.Errorf("%s is on no floor: give it a depth, or make it a region's lair", id)
		}
		for try := range mostFloors {
			depth := depths[try%len(depths)]
			if round := try / len(depths); round > 0 {
				e.Seed = strconv.Itoa(round)
			}
			if slices.Contains(dungeon.Generate(e.Catalog, dice.Seed(e.Seed), depth).Vaults, id) {
				return e.goToFloor(depth)
			}
		}
		return fmt.Errorf("none of %d floors had %s: it may be too large or too rare, or hold more foes than a floor has battles", mostFloors, id)
	})
}

func depthsOf(cat *content.Catalog, vault *content.Vault) []int {
	var depths []int
	for depth := 1; depth <= cat.Floors(); depth++ {
		if region := cat.RegionAt(depth); vault.Depth.Has(depth) || region.Lair == vault && depth == region.Depth.Max {
			depths = append(depths, depth)
		}
	}
	return depths
}

// SetSeed changes the seed of the dice, and of floors generated from now on.
func (s *Sandbox) SetSeed(seed string) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		if e.Seed = strings.TrimSpace(seed); e.Seed == "" {
			return errors.New("a seed cannot be empty")
		}
		e.Dice = state.New(e.Catalog, e.Seed).Dice
		return nil
	})
}

// SetClock sets the time of day, in turns after dawn.
func (s *Sandbox) SetClock(turns int) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		if day := e.Rules.DayLength + e.Rules.NightLength; turns < 0 || turns >= day {
			return fmt.Errorf("a day has turns 0 to %d", day-1)
		}
		e.Clock = turns
		return nil
	})
}

// AddMonster spawns an awake foe on a cell, or on the nearest that is free. It
// stays there until it notices the party, and joins any battle.
func (s *Sandbox) AddMonster(id string, at world.Point) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		monster, err := lookUp(e.Catalog.Monsters, "monster", id)
		if err != nil {
			return err
		}
		return e.spawn("", []*content.Monster{monster}, at)
	})
}

// AddEncounter is AddMonster for a whole group.
func (s *Sandbox) AddEncounter(id string, at world.Point) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		encounter, err := lookUp(e.Catalog.Encounters, "encounter", id)
		if err != nil {
			return err
		}
		return e.spawn(id, encounter.Monsters, at)
	})
}

func (e editor) spawn(encounter string, monsters []*content.Monster, at world.Point) error {
	group := e.NewGroup(state.Group{Encounter: encounter})
	for i, monster := range monsters {
		p, found := at, i == 0 && e.Free(at)
		if !found {
			p, found = e.Refuge(at)
		}
		if !found {
			return errors.New("there is no free cell left")
		}
		if a := e.Spawn(monster, p, group); e.Battle != nil {
			e.Enlist(a)
		}
	}
	return nil
}

// inside refuses a cell that is on the rim or beyond it.
func (e editor) inside(p world.Point) error {
	if p.X < 1 || p.Y < 1 || p.X > e.Floor.Width-2 || p.Y > e.Floor.Height-2 {
		return errors.New("the outer wall has to stay")
	}
	return nil
}

// SetTile lays a tile on a cell, as an effect would.
func (s *Sandbox) SetTile(id string, at world.Point) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		tile, err := lookUp(e.Catalog.Tiles, "tile", id)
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
	if e.Floor.Tile(at).Stairs != "" || tile.Stairs != "" {
		return errors.New("stairs cannot be laid or covered: go to a floor instead")
	}
	if !e.ChangeTile(at, tile, bySandbox) {
		return errors.New("something is standing there")
	}
	e.Floor.Paid = state.Without(e.Floor.Paid, at)
	e.Eyes.Map(at, 1)
	return nil
}

// AddFurniture stands furniture on a cell, or on the nearest that is free,
// stocked as it would be at this depth.
func (s *Sandbox) AddFurniture(id string, at world.Point) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		def, err := lookUp(e.Catalog.Furniture, "furniture", id)
		if err != nil {
			return err
		}
		p, found := e.Nearest(at, func(p world.Point) bool { return e.Free(p) && p != e.Token && e.Floor.Tile(p).Stairs == "" })
		if !found {
			return errors.New("there is no free cell left")
		}
		stocked := dungeon.Stock(e.Catalog, def, e.Depth, &e.Dice.World)
		piece := &state.Furniture{ID: id, Def: def, At: p, Seen: true}
		for _, item := range stocked.Stock {
			piece.Stock = append(piece.Stock, e.NewItem(item))
		}
		for _, class := range stocked.Recruits {
			piece.Recruits = append(piece.Recruits, rules.ReadyMade(e.Catalog, class, &e.Dice.Heroes, e.Named))
		}
		e.Floor.Furnish(piece)
		return nil
	})
}

// Clear removes the foe, furniture and items on a cell. If there are none, it
// makes the cell plain floor.
func (s *Sandbox) Clear(at world.Point) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		f := e.Floor
		things := len(f.Units) + len(f.Piles) + len(f.Furniture)
		e.removeUnits(func(a *state.Actor) bool { return a.At == at })
		f.Piles = slices.DeleteFunc(f.Piles, func(p *state.Pile) bool { return p.At == at })
		if piece := f.FurnitureAt(at); piece != nil {
			f.Unfurnish(piece)
		}
		if len(f.Units)+len(f.Piles)+len(f.Furniture) < things {
			return nil
		}
		return e.setTile(e.Catalog.RegionAt(e.Depth).Floor, at)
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
	e.Floor.Units = slices.DeleteFunc(e.Floor.Units, gone)
	if b := e.Battle; b != nil {
		b.Units = slices.DeleteFunc(b.Units, func(id play.ActorID) bool { return e.Actor(id) == nil })
		b.Fighters = slices.DeleteFunc(b.Fighters, func(a *state.Actor) bool { return e.Actor(a.ID) == nil })
		if e.Standing(true) == 0 {
			e.callOff()
		}
	}
}
