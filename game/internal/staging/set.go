package staging

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game/internal/battle"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/session"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
	"gildfall/world/dice"
)

// Setting is a scenario's game, ready for Settle.
type Setting struct {
	Session *session.Session
	Cast
	Resumed bool
}

// setter sets a scenario up. It goes on after a fault, with something harmless in its place.
type setter struct {
	*effect.Engine
	Cast
	cat      *content.Catalog
	scenario *content.Scenario
	table    table
	fault    error
}

// Set sets up a scenario's game. It calls prepare before any effect can fire.
func Set(cat *content.Catalog, scenario *content.Scenario, prepare func(*effect.Engine)) (Setting, error) {
	s := setter{cat: cat, scenario: scenario}
	if text := scenario.Table(); text != nil {
		if err := json.Unmarshal(text, &s.table); err != nil {
			return Setting{}, err
		}
	}
	t := &s.table
	// Actors who are all on one side are the party, whichever side that is.
	first := max(slices.IndexFunc(scenario.Actors, func(p content.Player) bool { return !p.Foe }), 0)
	twoSides := slices.ContainsFunc(scenario.Actors, func(p content.Player) bool { return p.Foe != scenario.Actors[first].Foe })

	size, tiles := s.terrain()
	run := session.Stage(cat, cmp.Or(t.Seed, DefaultSeed), scenario.Depth, size, tiles, world.Point{})
	s.Engine = run.Engine()
	s.Manual, s.Rewarding = !scenario.FoesPlay, scenario.Victory
	prepare(s.Engine)
	s.State.Token = s.cellOf(&scenario.Actors[first])
	s.setRun()
	s.setFloor()
	s.setGroups(twoSides)
	s.addActors(twoSides)
	s.require(len(s.State.Heroes) > 0, "the party has no hero")
	s.require(t.Battle == nil || !t.Exploring, "a party that is exploring has no battle")
	if s.fault != nil {
		return Setting{}, s.fault
	}
	s.setMarks()
	s.State.Scenes = each(t.Waiting, s.scene)
	if t.Battle != nil {
		s.setBattle(t.Battle)
	}
	s.fillResources()
	if twoSides && t.Battle == nil && !t.Exploring {
		battle.Stage(s.Engine)
	}
	s.setActorsInBattle()
	return Setting{run, s.Cast, t.Resumed}, s.fault
}

func (s *setter) require(holds bool, format string, args ...any) bool {
	if !holds && s.fault == nil {
		s.fault = fmt.Errorf(format, args...)
	}
	return holds
}

// point is a cell that must be on the floor.
func (s *setter) point(c cell) world.Point {
	if !s.require(s.State.Floor.Has(c.point()), "the cell [%d, %d] is off the map", c[0], c[1]) {
		return world.Point{}
	}
	return c.point()
}

// id is the actor of a name, or 0 for no name.
func (s *setter) id(name string) play.ActorID {
	i := slices.Index(s.Names, name)
	if name == "" || !s.require(i >= 0, "there is no actor %q, only %s", name, strings.Join(s.Names, ", ")) {
		return 0
	}
	return s.Actors[i].ID
}

// terrain is the map at its origin, with rock above it and to its left.
func (s *setter) terrain() (world.Size, []uint16) {
	drawn, origin := s.scenario.Size, s.table.Origin.point()
	size := world.Size{Width: origin.X + drawn.Width, Height: origin.Y + drawn.Height}
	tiles := make([]uint16, size.Area())
	for i := range tiles {
		tile := s.cat.Rules.WallTile
		if p := size.At(i).Sub(origin); drawn.Has(p) {
			tile = s.scenario.Tiles[drawn.Index(p)]
		}
		tiles[i] = uint16(tile.Index) //nolint:gosec // the loader bounds the number of tiles
	}
	return size, tiles
}

func (s *setter) setRun() {
	run, t := s.State, &s.table
	run.Gold, run.XP, run.Grace, run.Begun = s.scenario.Gold, t.XP, t.Grace, t.Begun
	run.Campaign, run.Difficulty = t.Campaign, t.Difficulty
	for _, v := range s.scenario.Vars {
		run.SetVar(v.Var, v.Value)
	}
	if s.scenario.Night {
		run.Clock = s.cat.Rules.DayLength
	}
	run.Clock = cmp.Or(t.Clock, run.Clock) % (s.cat.Rules.DayLength + s.cat.Rules.NightLength)
	restore := func(stream *dice.Stream, text string) {
		s.require(text == "" || stream.UnmarshalText([]byte(text)) == nil, "%q is not the state of a random stream", text)
	}
	restore(&run.Dice.Battle, t.Streams.Battle)
	restore(&run.Dice.Heroes, t.Streams.Heroes)
	restore(&run.Dice.World, t.Streams.World)
}

func (s *setter) setFloor() {
	f, t := s.State.Floor, &s.table.Floor
	f.Staged, f.Region, f.Guarded = !s.table.Resumed, t.Region, t.Guarded
	f.Start, f.Exit, f.Waypoints = s.point(t.Start), s.point(t.Exit), each(t.Waypoints, s.point)
	f.Fleeting = each(t.Fleeting, func(t fleeting) state.Fleeting {
		return state.Fleeting{At: s.point(t.At), Rounds: t.Rounds, Then: t.Then}
	})
	for _, prop := range s.scenario.Props {
		f.Furnish(&state.Furniture{ID: prop.Furniture.ID, Def: prop.Furniture, At: prop.At.Add(s.table.Origin.point())})
	}
	for _, depth := range t.Visited {
		s.State.Floors = append(s.State.Floors, EmptyFloor(s.cat, depth))
	}
}

// EmptyFloor stands in for a floor that the party has been to.
func EmptyFloor(cat *content.Catalog, depth int) *state.Floor {
	size := world.Size{Width: 3, Height: 3}
	tiles := slices.Repeat([]uint16{uint16(cat.Rules.FloorTile.Index)}, size.Area()) //nolint:gosec // the loader bounds the number of tiles
	f := state.NewFloor(cat, depth, size, tiles)
	f.Staged = true
	return f
}

func (s *setter) setGroups(twoSides bool) {
	if len(s.table.Groups) == 0 && twoSides {
		s.NewGroup(state.Group{})
	}
	for _, g := range s.table.Groups {
		s.require(g.Waypoint < max(1, len(s.State.Floor.Waypoints)), "the floor has no waypoint %d", g.Waypoint)
		s.NewGroup(state.Group{
			Encounter: g.Encounter, Asleep: g.Asleep, Wanders: g.Wanders, Goal: g.Waypoint, Patience: g.Patience,
			Watch: each(g.Watch, s.point), GoalAt: optional(g.Goal, s.point),
		})
	}
}

// group is a place in the floor's groups, from 1, or 0 for none.
func (s *setter) group(n int) int {
	if !s.require(n <= len(s.State.Floor.Groups), "there is no group %d", n) {
		return 0
	}
	return n
}

// setMarks puts on each cell what its symbol has beyond a tile and furniture.
func (s *setter) setMarks() {
	f := s.State.Floor
	for y, row := range s.table.Map {
		for x, symbol := range []rune(row) {
			m, p := s.table.Legend[string(symbol)], world.Point{X: x, Y: y}.Add(s.table.Origin.point())
			if m.Furniture != "" {
				piece := f.FurnitureAt(p)
				piece.Used, piece.Stock = m.Used, each(m.Stock, s.newItem)
				piece.Recruits = each(m.Recruits, func(r recruit) play.Hero { return play.Hero{Name: r.Name, Class: r.Class, Stats: scores(r.Stats)} })
			}
			for _, it := range m.Items {
				f.Piles = append(f.Piles, &state.Pile{At: p, Item: s.newItem(it)})
			}
			for _, gold := range m.Gold {
				f.Piles = append(f.Piles, &state.Pile{At: p, Gold: gold})
			}
			if m.Paid {
				f.Paid = append(f.Paid, p)
			}
			for _, drawn := range scores(m.Draws) {
				state.Store(&f.Draws, effect.PlaceLabel(drawn.Stat, p), drawn.Value)
			}
			if m.Sign != nil {
				f.Signs = append(f.Signs, play.Sign{At: p, Depth: m.Sign.Depth, Region: m.Sign.Region, Way: m.Sign.Way})
			}
		}
	}
}

func scores(values map[string]int) []play.Score {
	return each(slices.Sorted(maps.Keys(values)), func(id string) play.Score { return play.Score{Stat: id, Value: values[id]} })
}

func (s *setter) scene(t scene) *state.Scene {
	gift := func(name string) play.Ref {
		kind, id, _ := strings.Cut(name, ".")
		known := kind == "item" && s.cat.Items.Get(id) != nil || kind == "blessing" && s.cat.Blessings.Get(id) != nil
		s.require(known, "the gift %q is neither item.ID nor blessing.ID", name)
		return play.Ref{Kind: kind, ID: id}
	}
	return &state.Scene{
		ID: t.Event, Def: s.cat.Events.Get(t.Event), Hero: s.id(t.Hero), Depth: s.State.Depth,
		Furniture: optional(t.Furniture, s.point), Gifts: each(t.Gifts, gift),
	}
}

func (s *setter) setBattle(t *battleTable) {
	run := s.State
	b := &state.Battle{
		Round: t.Round, Turn: s.id(t.Turn), Hurt: t.Hurt, Quiet: t.Quiet, Facing: cmp.Or(t.Facing, cell{1, 0}).point(),
		Group: s.group(orElse(t.Group, min(1, len(run.Floor.Groups)))), Field: s.field(t.Field),
	}
	run.Battle, run.Mode, run.Token = b, play.Fighting, s.point(orElse(t.Party, cellOf(run.Token)))
	if t.Round == 0 {
		run.Mode = play.Preparing
	}
	listed := each(t.Fighters, s.id)
	if listed == nil {
		listed = each(run.Floor.Units, func(a *state.Actor) play.ActorID { return a.ID })
		listed = append(each(run.Heroes, func(a *state.Actor) play.ActorID { return a.ID }), listed...)
	}
	for _, a := range slices.Concat(each(listed, run.Actor), run.Heroes) {
		if a != nil && !a.Fight.In {
			b.Join(a)
			a.Fight.Fresh = t.Round == 0
		}
	}
	s.require(b.Turn == 0 || b.Acting() != nil, "it is the turn of %s, who is not among the fighters", t.Turn)
}

func (s *setter) field(rows []string) state.Mask {
	f := s.State.Floor
	field := slices.Repeat(state.Mask{rows == nil}, f.Area())
	for y, row := range rows {
		for x, symbol := range []rune(row) {
			p := world.Point{X: x, Y: y}.Add(s.table.Origin.point())
			if s.require(f.Has(p), "the battle's field is larger than the map") {
				field[f.Index(p)] = symbol == onField
			}
		}
	}
	return field
}
