package staging

import (
	"maps"
	"slices"

	"gildfall/game/internal/effect"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
	"gildfall/world/dice"
)

// onField marks a cell of the battlefield.
const onField = 'x'

// writer writes a game down as a table.
type writer struct {
	*effect.Engine
	Cast
	groups []int // the floor's groups that have a member or began the battle
}

// Write returns the TOML of a scenario that begins where a game stands. The tables of
// its steps go between its map and its actors, who have the names that CastOf gives.
func Write(name string, e *effect.Engine, steps string) string {
	run := e.State
	w := writer{Engine: e, Cast: CastOf(run)}
	t := table{
		Resumed: true, FoesPlay: true, Exploring: run.Battle == nil, Campaign: run.Campaign, Difficulty: run.Difficulty,
		Depth: run.Depth, Gold: run.Gold, XP: run.XP, Grace: run.Grace, Vars: values(run.Vars), Begun: run.Begun,
		Waiting: each(run.Scenes, w.scene), Streams: w.streams(), Floor: w.floor(), Actors: map[string]actor{},
	}
	maps.DeleteFunc(t.Vars, func(_ string, value int) bool { return value == 0 })
	t.Night = run.Clock == e.Constants.DayLength
	if !t.Night {
		t.Clock = run.Clock
	}
	if run.Seed != DefaultSeed {
		t.Seed = run.Seed
	}
	t.Groups = w.listGroups()
	for i, a := range w.Actors {
		t.Actors[w.Names[i]] = w.actor(a)
	}
	view := w.window()
	w.drawMap(&t, view)
	if run.Battle != nil {
		t.Battle = w.battle(run.Battle, view)
	}
	return t.toml(name, steps)
}

func values(list []play.Score) map[string]int {
	all := map[string]int{}
	for _, s := range list {
		all[s.Stat] = s.Value
	}
	return all
}

func (w *writer) streams() streams {
	fresh, now := state.New(w.State.Catalog, w.State.Seed).Dice, w.State.Dice
	spell := func(stream, usual dice.Stream) string {
		if stream == usual {
			return ""
		}
		text, _ := stream.MarshalText() // it cannot fail
		return string(text)
	}
	return streams{spell(now.Battle, fresh.Battle), spell(now.Heroes, fresh.Heroes), spell(now.World, fresh.World)}
}

func (w *writer) scene(s *state.Scene) scene {
	t := scene{Event: s.ID, Hero: w.NameOf(s.Hero), Gifts: each(s.Gifts, func(gift play.Ref) string { return gift.Kind + "." + gift.ID })}
	if s.Depth == w.State.Depth {
		t.Furniture = optional(s.Furniture, cellOf)
	}
	return t
}

func (w *writer) floor() floor {
	f := w.State.Floor
	t := floor{
		Region: f.Region, Start: cellOf(f.Start), Exit: cellOf(f.Exit), Guarded: f.Guarded, Waypoints: each(f.Waypoints, cellOf),
		Fleeting: each(f.Fleeting, func(t state.Fleeting) fleeting { return fleeting{cellOf(t.At), t.Rounds, t.Then} }),
	}
	for _, other := range state.Without(w.State.Floors, f) {
		t.Visited = append(t.Visited, other.Depth)
	}
	return t
}

func (w *writer) listGroups() (all []group) {
	f, b := w.State.Floor, w.State.Battle
	for i, g := range f.Groups {
		if b != nil && b.Group == i+1 || slices.ContainsFunc(f.Units, func(a *state.Actor) bool { return a.Group == i+1 }) {
			w.groups = append(w.groups, i+1)
			all = append(all, group{g.Encounter, g.Asleep, g.Wanders, g.Goal, g.Patience, each(g.Watch, cellOf), optional(g.GoalAt, cellOf)})
		}
	}
	return all
}

// group is the place that one of the floor's groups has among those written.
func (w *writer) group(n int) int { return slices.Index(w.groups, n) + 1 }

func (w *writer) battle(b *state.Battle, view Window) *battleTable {
	t := &battleTable{
		Round: b.Round, Turn: w.NameOf(b.Turn), Hurt: b.Hurt, Quiet: b.Quiet, Group: unless(w.group(b.Group), min(1, len(w.groups))),
		Party: unless(cellOf(w.State.Token), cellOf(w.State.Heroes[0].At)),
	}
	if b.Facing != (world.Point{X: 1}) {
		t.Facing = cellOf(b.Facing)
	}
	if !slices.Equal(b.Fighters, w.Actors) {
		t.Fighters = each(b.Units, w.NameOf)
	}
	if slices.Contains(b.Field, false) {
		t.Field = view.draw(func(p world.Point) rune {
			if b.Field[w.State.Floor.Index(p)] {
				return onField
			}
			return '.'
		})
	}
	return t
}
