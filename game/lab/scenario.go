package lab

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/internal/battle"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/party"
	"gildfall/game/internal/session"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// scenarioSeed gives every scenario the same dice.
const scenarioSeed = "scenario"

// Failure is one way in which a scenario did not go as it was written.
type Failure struct {
	content.Position
	Message string `json:"message"`
}

// Trial is how a scenario went. It stops at the first step with a failure, since
// the steps after that one no longer mean anything.
type Trial struct {
	Failures []Failure    // none if it passed
	Events   []play.Event // of the last command that was tried
}

// RunScenario stages a scenario and plays its steps through the game's own Do.
func RunScenario(cat *content.Catalog, s *content.Scenario) Trial {
	st := newStage(cat, s)
	for _, step := range s.Steps {
		if len(step.Do) > 0 {
			if err := st.play(step); err != nil {
				return Trial{[]Failure{{step.At, fmt.Sprintf("%q %v", strings.Join(step.Do, " "), err)}}, st.events}
			}
		}
		var failures []Failure
		for _, e := range step.Expect {
			if err := st.verify(e); err != nil {
				failures = append(failures, Failure{e.At, fmt.Sprintf("%s: %v", e.Path, err)})
			}
		}
		if failures != nil {
			return Trial{failures, st.events}
		}
	}
	return Trial{Events: st.events}
}

// stage is a scenario being played.
type stage struct {
	engine *effect.Engine
	game   *game.Game
	names  []string
	actors []*state.Actor // kept after they fall and leave the game
	rolls  []content.Rolls
	events []play.Event
}

func newStage(cat *content.Catalog, s *content.Scenario) *stage {
	tiles := make([]uint16, len(s.Tiles))
	for i, t := range s.Tiles {
		tiles[i] = uint16(t.Index) //nolint:gosec // the loader bounds the number of tiles
	}
	// Actors who are all on one side are the party, whichever side that is.
	first := max(slices.IndexFunc(s.Actors, func(p content.Player) bool { return !p.Foe }), 0)
	fight := slices.ContainsFunc(s.Actors, func(p content.Player) bool { return p.Foe != s.Actors[first].Foe })

	run := session.Stage(cat, scenarioSeed, s.Depth, s.Size, tiles, s.Actors[first].At)
	st := &stage{engine: run.Engine(), game: (*game.Game)(run)}
	st.engine.Forced, st.engine.Manual, st.engine.Rewarding = st.roll, !s.FoesPlay, s.Victory
	st.engine.State.Gold = s.Gold
	for _, v := range s.Vars {
		state.Store(&st.engine.State.Vars, v.Var.ID, v.Value)
	}
	if s.Night {
		st.engine.State.Clock = cat.Rules.DayLength
	}
	for _, prop := range s.Props {
		st.engine.State.Floor.Furnish(&state.Furniture{ID: prop.Furniture.ID, Def: prop.Furniture, At: prop.At})
	}
	st.cast(s.Actors, fight)
	if fight {
		battle.Stage(st.engine)
	}
	st.events = run.Settle()
	return st
}

func (st *stage) cast(players []content.Player, fight bool) {
	foes := 0
	if fight {
		foes = st.engine.NewGroup(state.Group{})
	}
	for i := range players {
		p := &players[i]
		a := newActor(p)
		if !fight {
			a.At = st.engine.State.Token
		} else if p.Foe {
			a.Hero, a.Foe, a.Group = false, true, foes
		}
		st.engine.AddActor(a, effect.Kit{Equip: p.Equip, Carry: p.Carry, Know: p.Know})
		st.engine.Silently(func() {
			for n, perk := range p.Perks {
				st.engine.WriteTag(a, &state.Tag{Name: party.LevelName(n + 2), PerkID: perk.ID, Perk: perk})
			}
			for _, def := range p.Blessings {
				st.engine.Bless(a, def, play.Ref{})
			}
		})
		st.names, st.actors = append(st.names, p.Name), append(st.actors, a)
	}
	// Only now is all in the pack that may raise a maximum by being carried.
	for i, a := range st.actors {
		st.engine.Stats.Invalidate(a)
		st.engine.Refill(a)
		st.engine.ResetResources(a, true)
		for _, start := range players[i].Start {
			st.engine.Stats.SetAmount(a, start.Resource, min(start.Value, st.engine.Stats.Max(a, start.Resource)))
		}
	}
}

func newActor(p *content.Player) *state.Actor {
	a := &state.Actor{Name: p.Name, Hero: true, Level: p.Level, Picks: max(p.Level-1, 0), At: p.At, Class: p.Class, Monster: p.Monster}
	if p.Class != nil {
		a.ClassID = p.Class.ID
	}
	if p.Monster != nil {
		a.MonsterID = p.Monster.ID
	}
	for _, v := range p.Stats {
		state.Store(&a.Stats, v.Stat.ID, v.Value)
	}
	for _, v := range p.Properties {
		a.SetProperty(v.Property.ID, v.Value)
	}
	a.Affixes = a.Affixes.With(p.Affixes...)
	a.Tags = []*state.Tag{{Name: p.Name, Perk: &p.Own}}
	return a
}

// roll gives the next d100 that the step has fixed for a check, or 100.
func (st *stage) roll(check play.Check) int {
	for i := range st.rolls {
		if r := &st.rolls[i]; r.Check == string(check) && len(r.Values) > 0 {
			rolled := r.Values[0]
			if !r.Every {
				r.Values = r.Values[1:]
			}
			return rolled
		}
	}
	return 100
}

// play gives a step's command. The error goes after the command in a sentence.
func (st *stage) play(step content.Step) error {
	command, err := st.command(step.Do)
	if err != nil {
		return fmt.Errorf("is not a command: %w", err)
	}
	var before []byte
	if step.Refused {
		before = st.engine.State.Encode()
	}
	st.rolls = slices.Clone(step.Rolls)
	st.events, err = st.game.Do(command)
	switch {
	case err != nil && !step.Refused:
		return fmt.Errorf("was refused: %w", err)
	case err == nil && step.Refused:
		return errAccepted
	case step.Refused && !bytes.Equal(before, st.engine.State.Encode()):
		return errChanged
	}
	return nil
}

var (
	errAccepted = errors.New("was accepted, and should have been refused")
	errChanged  = errors.New("was refused, but changed the game")
)

func (st *stage) actor(name string) (*state.Actor, error) {
	if i := slices.Index(st.names, name); i >= 0 {
		return st.actors[i], nil
	}
	// One that was summoned goes by the id of its kind.
	for _, a := range st.engine.State.Floor.Units {
		if a.Summoned && a.MonsterID == name {
			return a, nil
		}
	}
	return nil, fmt.Errorf("there is no actor %q, only %s", name, strings.Join(st.names, ", "))
}
