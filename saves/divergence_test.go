package saves

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/play"
	"gildfall/internal/build"
	"gildfall/saves/internal/record"
)

// blows lists the sample's commands in which a blow landed, up to the first battle's end.
func (s *sample) blows(t *testing.T) (found []int) {
	for n := s.first(play.Fighting) + 1; s.progress[n-1].Mode == play.Fighting; n++ {
		if slices.ContainsFunc(s.events[n], isBlow) {
			found = append(found, n)
		}
	}
	require.Greater(t, len(found), 1)
	return found
}

func isBlow(e play.Event) bool { return e.Kind == play.Damaged && len(e.Rolls) > 0 }

// misrecord changes what a command's first blow is recorded as, and returns the blow's index.
func misrecord(t *testing.T, records []record.Record, n int, change func(*play.Event)) int {
	t.Helper()
	r := &records[indexOf(records, record.Command, n)]
	events := eventsOf(&record.Packer{}, r.Body)
	i := slices.IndexFunc(events, isBlow)
	change(&events[i])
	r.Body = (&record.Packer{}).Pack(play.AppendEvents(nil, events))
	return i
}

func betterOdds(e *play.Event) { e.Rolls[0].Chance++ }
func harderBlow(e *play.Event) { e.Amount++ }

// enrich changes the gold in a snapshot.
func enrich(t *testing.T, snapshot *record.Record) {
	t.Helper()
	state, err := (&record.Packer{}).Unpack(snapshot.Body)
	require.NoError(t, err)
	snapshot.Body = bytes.Replace(state, []byte(`"gold":`), []byte(`"gold":1`), 1)
}

func verdictWithin(t *testing.T, scope Scope, records []record.Record) Verdict {
	t.Helper()
	_, file := stored(t, record.Join(records))
	v, err := scope.Verify(file, nil)
	require.NoError(t, err)
	return v
}

func TestADivergenceNamesItsFieldAndWhetherTheOutcomeChanged(t *testing.T) {
	s := sampleRun(t)
	blows, whole := s.blows(t), Scope{To: math.MaxInt}
	records := s.records()
	i := misrecord(t, records, blows[0], betterOdds)
	blow := s.events[blows[0]][i]
	d := verdictWithin(t, whole, records).Divergence
	chance := Difference{fmt.Sprintf("events[%d].rolls[0].chance", i), fmt.Sprint(blow.Rolls[0].Chance + 1), fmt.Sprint(blow.Rolls[0].Chance)}
	assert.Equal(t, []any{blows[0], WorkingChanged, 0, []Difference{chance}}, []any{d.Command, d.Changed, d.OutcomeAt, d.Differences})
	assert.Empty(t, d.Fields)

	next := &records[slices.IndexFunc(records, func(r record.Record) bool { return r.HoldsState() && r.Commands >= blows[0] })]
	enrich(t, next)
	d = verdictWithin(t, whole, records).Divergence
	assert.Equal(t, []any{WorkingChanged, next.Commands}, []any{d.Changed, d.OutcomeAt})

	misrecord(t, records, blows[1], harderBlow)
	d = verdictWithin(t, whole, records).Divergence
	assert.Equal(t, []any{WorkingChanged, blows[1]}, []any{d.Changed, d.OutcomeAt})

	misrecord(t, records, blows[0], harderBlow)
	d = verdictWithin(t, whole, records).Divergence
	amount := Difference{fmt.Sprintf("events[%d].amount", i), fmt.Sprint(blow.Amount + 1), fmt.Sprint(blow.Amount)}
	assert.Equal(t, []any{OutcomeChanged, 0, []Difference{amount, chance}}, []any{d.Changed, d.OutcomeAt, d.Differences})
}

func TestACommandThatEndsOnAnotherTurnChangesTheOutcome(t *testing.T) {
	records := sampleRun(t).upTo(1)
	records[len(records)-1].Turn += 7
	d := verdictWithin(t, Scope{To: 1}, records).Divergence
	assert.Equal(t, []any{OutcomeChanged, []Difference{{"turn", "7", "0"}}}, []any{d.Changed, d.Differences})
}

func TestEventsArePairedBeforeTheyAreCompared(t *testing.T) {
	const used, fell = `{"kind":"used"}`, `{"kind":"fell"}`
	for _, c := range []struct {
		recorded, present string
		want              []Difference
		change            Change
	}{
		{used + "," + fell, fell, []Difference{{"events[0]", used, ""}}, OutcomeChanged},
		{used, used + "," + fell, []Difference{{"events[1]", "", fell}}, OutcomeChanged},
		{fell, used + "," + fell, []Difference{{"events[0]", "", used}}, OutcomeChanged},
		{used, `{"kind":"rested","amount":2}`, []Difference{{"events[0].kind", `"used"`, `"rested"`}}, OutcomeChanged},
		{`{"kind":"waited","actor":{"id":1}}`, `{"kind":"waited","actor":{"id":2}}`, []Difference{{"events[0].actor.id", "1", "2"}}, OutcomeChanged},
		{`{"kind":"woke","actor":{"name":"a"}}`, `{"kind":"woke","actor":{"name":"b"}}`, []Difference{{"events[0].actor.name", `"a"`, `"b"`}}, WorkingChanged},
		{`{"kind":"message","text":"a"}`, `{"kind":"message","text":"b"}`, []Difference{{"events[0].text", `"a"`, `"b"`}}, WorkingChanged},
		{`{"kind":"battle-ended","text":"won"}`, `{"kind":"battle-ended","text":"fled"}`, []Difference{{"events[0].text", `"won"`, `"fled"`}}, OutcomeChanged},
	} {
		found, change := eventDifferences([]byte("["+c.recorded+"]"), []byte("["+c.present+"]"), false)
		assert.Equal(t, []any{c.want, c.change}, []any{found, change})
	}
}

func TestKeepingGoingFindsADivergenceBetweenEachTwoSnapshots(t *testing.T) {
	s := sampleRun(t)
	blows, records := s.blows(t), s.records()
	misrecord(t, records, blows[0], betterOdds)
	misrecord(t, records, blows[1], harderBlow)
	next := records[slices.IndexFunc(records, func(r record.Record) bool { return r.HoldsState() && r.Commands >= blows[1] })].Commands
	enrich(t, &records[len(records)-1])

	v := verdictWithin(t, Scope{To: math.MaxInt, KeepGoing: true}, records)
	require.Len(t, v.Divergences, 2)
	assert.False(t, v.OK)
	assert.Same(t, v.Divergences[0], v.Divergence)
	assert.Equal(t, []any{blows[0], s.len(), OutcomeChanged}, []any{v.Divergences[0].Command, v.Divergences[1].Command, v.Divergences[1].Changed})
	assert.Equal(t, []int{s.len(), next - blows[0]}, []int{v.Commands, v.Unchecked})
}

func TestAScopeChecksItsCommandsAndNoOthers(t *testing.T) {
	s := sampleRun(t)
	n, records := s.blows(t)[0], s.records()
	misrecord(t, records, n, harderBlow)

	v := verdictWithin(t, Scope{From: n - 3, To: n - 1}, records)
	assert.Equal(t, []any{true, n - 1, n - 4, s.hashes[n-1]}, []any{v.OK, v.Commands, v.Unchecked, v.Hash})
	assert.Equal(t, n, verdictWithin(t, Scope{From: n, To: n}, records).Divergence.Command)
	v = verdictWithin(t, Scope{From: n + 1, To: math.MaxInt}, records)
	assert.Equal(t, []any{true, s.len(), n, s.hashes[s.len()]}, []any{v.OK, v.Commands, v.Unchecked, v.Hash})
	assert.Contains(t, v.Notes[0], fmt.Sprintf("command %d, on the way from the last snapshot", n))
}

func TestADivergenceNamesTheBuildThatRecordedThatCommand(t *testing.T) {
	s := sampleRun(t)
	const other = "0.2.1+abcdef0"
	records := s.upTo(4)
	require.Contains(t, string(records[0].Data), fmt.Sprintf(`"build":%q`, build.This().String()))
	edit(t, &records[0], "build", other)
	edit(t, &records[2], "build", other)
	_, file := stored(t, record.Join(records))
	run := reopen(t, file)
	s.play(t, run, 8)
	require.NoError(t, run.Close())
	assert.Equal(t, s.hashes[8], requireVerifies(t, file).Hash)

	for n, want := range map[int]string{4: other, 5: build.This().String()} {
		records = scan(read(t, file))
		records[indexOf(records, record.Command, n)].Body = json.RawMessage(`[{"kind":"dusk"}]`)
		assert.Equal(t, want, verdictWithin(t, Scope{To: 8}, records).Divergence.Build)
	}
}
