package lab

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game/internal/dungeon"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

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
		a := e.Spawn(monster, p, group)
		if e.State.Battle != nil {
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
