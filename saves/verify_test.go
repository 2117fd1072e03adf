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
