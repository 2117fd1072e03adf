package saves

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/play"
	"gildfall/saves/internal/record"
)

func TestAChangedCommandFailsAtThatCommand(t *testing.T) {
	s := sampleRun(t)
	n := s.first(play.Exploring)
	n += slices.IndexFunc(s.commands[n:], func(c play.Command) bool { return c.Do == play.Move })
	for command, reason := range map[string]string{
		`{"do":"skip"}`:  "its events differ",
		`{"do":"ready"}`: "it is refused",
		`{"do":7}`:       "it is not a command",
	} {
		records := s.records()
		i := indexOf(records, record.Command, n)
		records[i].Data = []byte(command)
		_, file := stored(t, record.Join(records))

		v := verdictOf(t, file)
		require.False(t, v.OK)
		assert.Equal(t, n-1, v.Commands)
		assert.Contains(t, v.Fault, fmt.Sprintf("diverged at command %d (line %d,", n, i+1))
		assert.Contains(t, v.Fault, reason)
		d := v.Divergence
		assert.JSONEq(t, command, string(d.Do))
		assert.Equal(t, play.AppendEvents(nil, s.events[n]), play.AppendEvents(nil, d.Recorded))
		assert.NotEqual(t, d.Recorded, d.Present)
		assert.NotEmpty(t, d.Fields)
	}
}

func TestAChangedSnapshotNamesItsField(t *testing.T) {
	s := sampleRun(t)
	records := s.records()
	last, gold := &records[len(records)-1], s.progress[s.len()].Gold
	var p record.Packer
	state, err := p.Unpack(last.Body)
	require.NoError(t, err)
	last.Body = bytes.Replace(state, fmt.Appendf(nil, `"gold":%d,`, gold), []byte(`"gold":987654,`), 1)
	_, file := stored(t, record.Join(records))

	v := verdictOf(t, file)
	require.False(t, v.OK)
	assert.Equal(t, []Difference{{"gold", "987654", fmt.Sprint(gold)}}, v.Divergence.Fields)
}

func TestAChangedSeedFails(t *testing.T) {
	records := sampleRun(t).upTo(3)
	edit(t, &records[0], "seed", "another")
	_, file := stored(t, record.Join(records))
	assert.Contains(t, verdictOf(t, file).Fault, "diverged at command 0")
}

func TestEventsThatAToolReformattedStillVerify(t *testing.T) {
	records := sampleRun(t).upTo(40)
	var p record.Packer
	for i := range records {
		if r := &records[i]; r.Kind == record.Command {
			text, err := p.Unpack(r.Body)
			require.NoError(t, err)
			r.Body = append(marshal(decode(text)), ' ') // with its keys sorted
		}
	}
	_, file := stored(t, record.Join(records))
	requireVerifies(t, file)
}

func TestTodaysContentShowsWhatAnEditChanges(t *testing.T) {
	s := sampleRun(t)
	_, file := stored(t, s.file)
	against := func(pack string) Verdict {
		loaded := content.LoadText("edit.toml", pack)
		require.NoError(t, loaded.Err())
		v, err := Verify(file, loaded.Catalog)
		require.NoError(t, err)
		return v
	}
	assert.True(t, against("[stat.idle]\ndefault = 1\n").OK)

	// The price of a move first shows in battle.
	d := against("[rules]\nmove_ap = 1\n").Divergence
	require.NotNil(t, d)
	assert.GreaterOrEqual(t, d.Command, s.first(play.Fighting))
	assert.Equal(t, d.Command, d.FieldsAt)
	assert.NotEmpty(t, d.Fields)
}

func TestOnlyThePartOfARunUnderTodaysRulesIsVerified(t *testing.T) {
	s := sampleRun(t)
	n := s.first(play.Exploring)
	_, file := stored(t, underOtherRules(t, s.upTo(n), 2))
	assert.Contains(t, verdictOf(t, file).Fault, "diverged at command 2", "with nothing else to check, it is run again")

	run := reopen(t, file)
	s.play(t, run, n+5)
	require.NoError(t, run.Close())
	v := requireVerifies(t, file)
	assert.Equal(t, []any{n + 5, n, s.hashes[n+5]}, []any{v.Commands, v.Unchecked, v.Hash})
	assert.Equal(t, []string{fmt.Sprintf("commands 1 to %d were played under rules %d, and cannot be checked under rules %d",
		n, game.RulesVersion-1, game.RulesVersion)}, v.Notes)

	records := scan(read(t, file))
	records[indexOf(records, record.Command, n+3)].Body = []byte(`[{"kind":"message"}]`)
	write(t, file, record.Join(records))
	assert.Contains(t, verdictOf(t, file).Fault, fmt.Sprintf("diverged at command %d ", n+3))
}

func TestSnapshotsOfOtherRulesAreNotCompared(t *testing.T) {
	records := sampleRun(t).upTo(5)
	records[indexOf(records, record.Snapshot, 0)].Body = []byte(`{"laid out":"otherwise"}`)
	_, file := stored(t, underOtherRules(t, records, 0))
	assert.Contains(t, requireVerifies(t, file).Notes[0], "snapshots were not")
}

func TestAFieldThatEarlierRulesDidNotRecordIsNoDifference(t *testing.T) {
	s := sampleRun(t)
	n := s.first(play.Exploring)
	n += slices.IndexFunc(s.events[n:], func(events []play.Event) bool { return len(events) == 1 && events[0].Kind == play.Stepped })
	records := s.upTo(n)
	records[len(records)-1].Body = []byte(`[{"kind":"stepped"}]`)
	_, file := stored(t, record.Join(records))
	assert.False(t, verdictOf(t, file).OK, "under the same rules it is one")

	_, file = stored(t, underOtherRules(t, records, 0))
	s.requireAt(t, reopen(t, file).Game(), n)
}

func TestDifferencesAreNamedByPath(t *testing.T) {
	assert.Equal(t, []Difference{
		{"new", "", "true"},
		{"pack[1]", `{"id":2}`, ""},
		{"turn", "18446744073709551615", "18446744073709551614"},
		{"heroes[0].hp", "5", `"five"`},
	}, differences(
		[]byte(`{"heroes":[{"hp":5,"name":"Tam"}],"pack":[1,{"id":2}],"turn":18446744073709551615}`),
		[]byte(`{"turn":18446744073709551614,"new":true,"pack":[1],"heroes":[{"name":"Tam","hp":"five"}]}`),
	))
}

func TestExportPrintsEveryRecordAsPlainJSON(t *testing.T) {
	s := sampleRun(t)
	records := s.upTo(s.first(play.Fighting) + 5)
	_, file := stored(t, record.Join(records))
	var out strings.Builder
	require.NoError(t, Export(&out, file))
	lines := slices.Collect(strings.Lines(out.String()))
	require.Len(t, lines, len(records))
	for _, line := range lines {
		var r exported
		require.NoError(t, json.Unmarshal([]byte(line), &r))
		if r.Kind == record.Command {
			require.JSONEq(t, string(play.AppendEvents(nil, s.events[r.Commands])), string(r.Body))
		}
	}
}
