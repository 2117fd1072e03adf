package lab

import (
	"errors"
	"fmt"
	"slices"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/party"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/session"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// undoDepth is how many edits a sandbox can take back.
const undoDepth = 50

// Sandbox is a game that a designer can edit as it is played, and whose content
// can be replaced. Nothing records it.
//
// Each edit returns the events that it caused. One that returns an error has
// changed nothing. Edits name content by id.
type Sandbox struct {
	game   *game.Game
	edited checkpoint   // from just after the last edit
	undo   []checkpoint // from just before each
}

// NewSandbox puts a ready-made hero of each class in an empty test room.
func NewSandbox(cat *content.Catalog, seed string, classes []string) (*Sandbox, error) {
	if len(classes) < 1 || len(classes) > cat.Rules.PartySize {
		return nil, fmt.Errorf("a party has 1 to %d heroes", cat.Rules.PartySize)
	}
	room := testRoom(cat, 1)
	run := session.Stage(cat, seed, 1, room.Size, room.tiles, room.entrance)
	e := editor{run.Engine()}
	for _, id := range classes {
		if err := e.enrol(id); err != nil {
			return nil, err
		}
	}
	e.State.Gold = cat.Rules.StartingGold
	for _, def := range cat.Rules.StartingPack {
		e.AddToPack(e.Rules.Leader(), e.State.NewItem(def))
	}
	e.revealFloor()
	run.Settle()
	return SandboxOf((*game.Game)(run))
}

// SandboxOf takes a game over where it stands.
func SandboxOf(g *game.Game) (*Sandbox, error) {
	if g.Progress().Mode == play.Chargen {
		return nil, errors.New("a sandbox needs a party on a floor, and this one is still being made")
	}
	s := &Sandbox{game: g}
	s.edited = s.checkpoint()
	return s, nil
}

// Game returns the game as it stands. An edit or a reload replaces it.
func (s *Sandbox) Game() *game.Game { return s.game }

// Do plays a command, under the ordinary rules.
func (s *Sandbox) Do(c play.Command) ([]play.Event, error) { return s.game.Do(c) }

// editor changes a game through its engine, without asking the rules.
type editor struct{ *effect.Engine }

// edit changes a copy of the game, and plays on with that if all went well. A
// game that is over is brought back to life first.
func (s *Sandbox) edit(change func(editor) error) ([]play.Event, error) {
	before := s.checkpoint()
	run, _, err := reopen(s.game.Catalog(), before.snapshot)
	if err != nil {
		return nil, err
	}
	e := editor{run.Engine()}
	if e.State.Mode.Over() {
		e.callOff()
	}
	if err := change(e); err != nil {
		return nil, err
	}
	if e.State.Battle == nil {
		e.State.Grace = max(e.State.Grace, 1) // no battle starts until the designer has done, and plays a turn
	}
	events := run.Settle()
	s.game = (*game.Game)(run)
	s.undo = append(s.undo[max(len(s.undo)+1-undoDepth, 0):], before)
	s.edited = s.checkpoint()
	return events, nil
}

// editUnit is edit for a change to one hero or foe.
func (s *Sandbox) editUnit(id play.ActorID, change func(editor, *state.Actor) error) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		a := e.State.Actor(id)
		if a == nil {
			return errors.New("that unit is gone")
		}
		return change(e, a)
	})
}

// callOff ends any battle with no winner, and stands the party up as a token.
func (e editor) callOff() {
	if leader := e.Rules.Leader(); e.State.Battle != nil && leader.Standing() {
		e.State.Token = leader.At
	}
	e.State.Battle, e.State.Mode = nil, play.Exploring
	e.State.Floor.Units = slices.DeleteFunc(e.State.Floor.Units, func(a *state.Actor) bool { return !a.Standing() || !a.Foe })
	for _, a := range e.State.Floor.Units {
		a.Fight = state.Fight{}
		if a.At == e.State.Token {
			a.At, _ = e.Rules.NearestSafeCell(a.At)
		}
	}
	for _, h := range e.State.Heroes {
		h.Fight, h.Fled, h.At = state.Fight{}, false, e.State.Token
		if h.Down {
			h.Down = false
			e.Refill(h)
		}
	}
}

func (e editor) enrol(id string) error {
	class, err := lookUp(e.State.Catalog.Classes, "class", id)
	if err == nil {
		party.AddHero(e.Engine, rules.ReadyMade(e.State.Catalog, class, &e.State.Dice.Heroes, e.Rules.NameTaken))
	}
	return err
}

func lookUp[T any](table content.Table[T], kind, id string) (*T, error) {
	if def := table.Get(id); def != nil {
		return def, nil
	}
	return nil, fmt.Errorf("there is no %s %q", kind, id)
}

// bySandbox is what the log names as the cause of an edit.
var bySandbox = state.Named("rules", "sandbox", "the sandbox")

func (s *Sandbox) engine() *effect.Engine { return (*session.Session)(s.game).Engine() }
