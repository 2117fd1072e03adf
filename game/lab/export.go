package lab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/internal/session"
	"gildfall/game/internal/staging"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world/dice"
)

// Export is a command of a game, written as a scenario file.
type Export struct {
	Text   string
	Events []play.Event // of the command
}

// ExportScenario writes a scenario in which a game stands as it does, a command is given, and
// what that does is expected. It passes over the standard content and some packs: where the game's
// own content differs from those in a way that matters, the file has the difference too.
func ExportScenario(g *game.Game, c play.Command, name string, packs []string) (Export, error) {
	if g.Progress().Mode == play.Chargen {
		return Export{}, errors.New("the party is still being made, and a scenario begins on a floor")
	}
	position, err := state.Decode(g.Catalog(), g.Snapshot())
	if err != nil {
		return Export{}, err
	}
	original, err := record(position, c)
	if err != nil {
		return Export{}, err
	}
	position = original.simplify(position)
	step, err := original.writeStep(stageOf(copyOf(position)), name)
	if err != nil {
		return Export{}, err
	}
	text, err := withContent(staging.Write(name, stageOf(position).engine, step), g.Catalog(), packs)
	return Export{text, original.events}, err
}

// pinned is the command to be exported, as it went in the real game.
type pinned struct {
	command  play.Command
	rolls    []content.Rolls
	events   []play.Event
	depth    int            // at which it ended
	feats    []string       // that it earned
	involved []play.ActorID // who had a part in it, or stood in sight
	outcome  []string
}

// stageOf plays on from a state as a resumed scenario does.
func stageOf(s *state.State) *stage {
	run := session.Of(s)
	st := &stage{Cast: staging.CastOf(s), engine: run.Engine(), game: (*game.Game)(run), resumed: true, firstTurn: s.Turn}
	st.engine.Throw = st.throw
	return st
}

// copyOf is a state that shares nothing with another.
func copyOf(s *state.State) *state.State {
	copied, err := state.Decode(s.Catalog, s.Encode())
	if err != nil {
		panic(fmt.Sprintf("a state does not survive being saved: %v", err))
	}
	return copied
}

// record gives a command on a copy of a position, with the position's own dice.
func record(position *state.State, c play.Command) (*pinned, error) {
	st, pin := stageOf(copyOf(position)), &pinned{command: c}
	st.engine.Throw = func(odds play.Odds, sides int, stream *dice.Stream) int {
		name, face := rollName(odds, sides), stream.Between(1, sides)
		if !slices.ContainsFunc(pin.rolls, func(r content.Rolls) bool { return r.Check == name }) {
			pin.rolls = append(pin.rolls, content.Rolls{Check: name})
		}
		r := &pin.rolls[slices.IndexFunc(pin.rolls, func(r content.Rolls) bool { return r.Check == name })]
		r.Values = append(r.Values, face)
		return face
	}
	var err error
	pin.events, err = st.game.Do(c)
	if err != nil {
		return nil, fmt.Errorf("the command is refused: %w", err)
	}
	pin.depth = st.engine.State.Depth
	for _, e := range pin.events {
		pin.involved = append(pin.involved, e.Actor.ID, e.Target.ID)
		if e.Kind == play.FeatEarned {
			pin.feats = append(pin.feats, e.Thing.ID)
		}
		if e.Kind == play.Chosen {
			pin.command.Actor = cmp.Or(pin.command.Actor, e.Actor.ID) // a step always names one
		}
	}
	for _, a := range slices.Concat(st.Actors, slices.Collect(position.Everyone)) {
		if a.Hero || a.Fight.In && (a.Standing() || !a.Summoned) || a.InView && position.Battle == nil {
			pin.involved = append(pin.involved, a.ID)
		}
	}
	pin.outcome = pin.outcomeFrom(copyOf(position))
	return pin, nil
}

// replay gives the command again with the same rolls, and returns what a step could expect of it.
func (pin *pinned) replay(st *stage) ([]finding, error) {
	subject, _ := st.engine.Rules.Subject(pin.command.Actor)
	before := st.survey()
	st.rolls = slices.Clone(pin.rolls)
	var err error
	st.events, err = st.game.Do(pin.command)
	if err != nil {
		return nil, err
	}
	expected := surveyor{stage: st, seen: map[string]bool{}}
	expected.note(aboutRun, nil, "", "happened")
	if slices.ContainsFunc(st.events, func(e play.Event) bool { return e.Kind == play.Damaged }) {
		expected.note(aboutRun, nil, "", "dealt") // hp alone would hide what a killing blow had to spare
	}
	for _, odds := range st.odds {
		expected.note(aboutRun, nil, "odds.", string(odds.Check))
	}
	expected.note(aboutRun, nil, "feat.", pin.feats...)
	for _, f := range st.changes(before) {
		expected.findings, expected.seen[f.path] = append(expected.findings, f), true
	}
	// A blow that did nothing is the likeliest thing for a tester to dispute.
	for _, id := range []play.ActorID{pin.command.Target, cmp.Or(subject, &state.Actor{}).ID} {
		if name := st.NameOf(id); name != "" && pin.command.Do == play.Use {
			expected.note(aboutFate, nil, name, ".hp")
		}
	}
	if subject != nil && subject.Standing() {
		expected.noteFull(subject)
	}
	return expected.findings, nil
}

// noteFull notes the resources that an actor has in full. A lower maximum cuts them down
// before the step begins, where nothing_else would not see it.
func (s *surveyor) noteFull(a *state.Actor) {
	for _, r := range []content.Resource{content.HP, content.Stamina, content.Mana} {
		if most := s.engine.Stats.Max(a, r); most > 0 && *a.Resource(r) == most {
			s.note(aboutBody, a, s.NameOf(a.ID)+".", r.String())
		}
	}
}

// outcomeFrom is what the command does to those involved from some position, in a form that can be compared. It uses the position up.
func (pin *pinned) outcomeFrom(position *state.State) (outcome []string) {
	st := stageOf(position)
	for i, a := range st.Actors {
		st.Names[i] = "#" + strconv.Itoa(int(a.ID)) // which stays the same as others are left out
	}
	events := (*session.Session)(st.game).Settle()
	if slices.ContainsFunc(events, func(e play.Event) bool { return e.Kind != play.Sighted }) {
		return nil
	}
	expected, _ := pin.replay(st) // a refusal leaves none
	for _, f := range expected {
		if f.actor == nil || slices.Contains(pin.involved, f.actor.ID) {
			outcome = append(outcome, f.path+" = "+string(f.value))
		}
	}
	return outcome
}

const nothingElse = "nothing_else = true\n"

// writeStep gives the command on a stage, and writes it as the one step of a scenario.
func (pin *pinned) writeStep(st *stage, name string) (string, error) {
	words, err := st.wordsFor(pin.command)
	if err != nil {
		return "", err
	}
	expected, err := pin.replay(st)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	fmt.Fprintf(&out, "\n[[scenario.%s.steps]]\ndo = %s\n", staging.Key(name), strconv.Quote(words))
	for _, r := range pin.rolls {
		key := "rolls." + r.Check
		if dice.Like(r.Check) {
			key = "dice." + r.Check
		}
		faces := make([]string, len(r.Values))
		for i, face := range r.Values {
			faces[i] = strconv.Itoa(face)
		}
		fmt.Fprintf(&out, "%s = %s\n", key, staging.List(faces, len(key)))
	}
	fmt.Fprintf(&out, "%s\n[scenario.%s.steps.expect]\n", nothingElse, staging.Key(name))
	for _, f := range expected {
		key, value := staging.Key(f.path), string(f.value)
		if f.path == "happened" && value != "[]" {
			value = staging.List(strings.Split(strings.Trim(value, "[]"), ", "), len(key))
		}
		line := key + " = " + value
		if f.was != "" && f.was[0] != '[' {
			line = fmt.Sprintf("%-32s # was %s", line, f.was)
		}
		out.WriteString(line + "\n")
	}
	return out.String(), nil
}
