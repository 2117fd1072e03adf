package lab

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/staging"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world/dice"
)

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
	st, err := newStage(cat, s)
	if err != nil {
		return Trial{Failures: []Failure{{s.At, err.Error()}}}
	}
	for _, step := range s.Steps {
		var before survey
		if step.NothingElse {
			before = st.survey()
		}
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
		if step.NothingElse {
			failures = append(failures, st.unexpected(before, step)...)
		}
		if failures != nil {
			return Trial{failures, st.events}
		}
	}
	return Trial{Events: st.events}
}

// stage is a scenario being played.
type stage struct {
	staging.Cast
	engine *effect.Engine
	game   *game.Game
	// resumed makes a roll that is fixed use up a draw, so that the streams move as they did in the run.
	resumed   bool
	firstTurn int

	// Of the present step:
	rolls  []content.Rolls // that are left
	odds   []play.Odds     // of the checks that were rolled
	events []play.Event
}

func newStage(cat *content.Catalog, s *content.Scenario) (*stage, error) {
	st := &stage{}
	set, err := staging.Set(cat, s, func(e *effect.Engine) { e.Throw = st.throw })
	if err != nil {
		return nil, err
	}
	st.Cast, st.engine, st.game, st.resumed = set.Cast, set.Session.Engine(), (*game.Game)(set.Session), set.Resumed
	st.events = set.Session.Settle()
	return st, nil
}

// rollName is what a step calls a check or a die.
func rollName(odds play.Odds, sides int) string {
	return cmp.Or(string(odds.Check), "d"+strconv.Itoa(sides))
}

// throw gives the next face that the step has fixed. Any other check comes up 100.
func (st *stage) throw(odds play.Odds, sides int, stream *dice.Stream) int {
	face, name := 100, rollName(odds, sides)
	if odds.Check != "" {
		st.odds = append(st.odds, odds)
	}
	if odds.Check == "" {
		face = stream.Between(1, sides)
	} else if st.resumed {
		stream.D100()
	}
	for i := range st.rolls {
		if r := &st.rolls[i]; r.Check == name && len(r.Values) > 0 {
			face = r.Values[0]
			if !r.Every {
				r.Values = r.Values[1:]
			}
		}
	}
	return face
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
	st.rolls, st.odds = slices.Clone(step.Rolls), nil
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
	if i := slices.Index(st.Names, name); i >= 0 {
		return st.Actors[i], nil
	}
	// One that was summoned goes by the id of its kind.
	for _, a := range st.engine.State.Floor.Units {
		if a.Summoned && a.MonsterID == name {
			return a, nil
		}
	}
	return nil, fmt.Errorf("there is no actor %q, only %s", name, strings.Join(st.Names, ", "))
}
