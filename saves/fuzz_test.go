package saves

import (
	"bytes"
	"encoding/json"
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"gildfall/game/play"
	"gildfall/saves/internal/record"
)

// FuzzRunFile reads files whose tails are anything at all. Checksums are repaired
// and bodies left plain, or nothing would get past the first check.
func FuzzRunFile(f *testing.F) {
	s := sampleRun(f)
	opening := s.upTo(0)
	fight := s.first(play.Fighting) + 2
	_, file := stored(f, record.Join(s.upTo(fight)))
	run := reopen(f, file)
	require.NoError(f, run.Save())
	s.play(f, run, fight+4)
	records := scan(read(f, file))
	f.Add(opening[0].Data, plain(f, s.upTo(6)[2:]))
	f.Add(opening[0].Data, plain(f, records[len(records)-5:]))
	f.Add([]byte(`{"format":1,"seed":"x","party":["mage"]}`), []byte("\tcrash\t0 0 1 0\t{\"do\":\"skip\"}\t\"oops\"\n"))

	f.Fuzz(func(t *testing.T, header, tail []byte) {
		first := opening[0]
		first.Data = header
		data := record.Join([]record.Record{first, opening[1]})
		for line := range bytes.Lines(tail) {
			if r, _ := record.Parse(bytes.TrimSuffix(line, []byte("\n"))); r.Kind != "" {
				line = r.Append(nil)
			}
			data = append(data, line...)
		}
		if file, err := parseRun("fuzz.run", data); err == nil {
			exercise(t, file)
		}
	})
}

func plain(t testing.TB, records []record.Record) []byte {
	var p record.Packer
	for i := range records {
		text, err := p.Unpack(records[i].Body)
		require.NoError(t, err)
		records[i].Body = bytes.Clone(text)
	}
	return record.Join(records)
}

// exercise does all that the commands do with a file, and then plays on.
func exercise(t *testing.T, f *runFile) {
	v := verifier{Scope: Scope{To: math.MaxInt, KeepGoing: true}, file: f}
	v.verify(nil)
	_, err := json.Marshal(v)
	require.NoError(t, err)
	if v.Divergence != nil {
		require.Empty(t, v.Divergence.Stack)
	}

	p, err := watch(f)
	if err != nil {
		return
	}
	(&Entry{}).describe(f.header, f.records)
	_ = p.Notice()
	for _, n := range []int{1, p.Len() / 2, p.Len() - 1, p.Len()} {
		p.Seek(n)
		require.LessOrEqual(t, p.Shown(), p.At())
		require.GreaterOrEqual(t, p.Picture().View().Commands, p.Shown())
		_, _ = p.Events(n), p.Stamp(n)
	}
	repaired, err := parseRun("repaired.run", record.Join(f.records[:p.cursor.next]))
	require.NoError(t, err)
	require.Zero(t, repaired.damaged)

	for g, left := p.Game(), 3; left > 0; left-- {
		_, err := json.Marshal(g.View())
		require.NoError(t, err)
		if legal := g.Legal(); len(legal) > 0 {
			_, err := g.Do(legal[(len(f.data)+left)%len(legal)])
			require.NoError(t, err)
		}
	}
}
