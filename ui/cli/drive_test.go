package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/play"
)

// heard is a reply as a script reads it.
type heard struct {
	Error, Rule string
	Answer      json.RawMessage
	Events      []play.Event
	View        json.RawMessage
	Legal       []json.RawMessage
}

func (h heard) progress(t testing.TB) (p play.Progress) {
	require.NoError(t, json.Unmarshal(h.View, &p))
	return p
}

func hear(t testing.TB, out string) []heard {
	t.Helper()
	var replies []heard
	for line := range strings.Lines(out) {
		var h heard
		require.NoError(t, json.Unmarshal([]byte(line), &h))
		require.NotNil(t, h.Events)
		require.NotNil(t, h.Legal)
		replies = append(replies, h)
	}
	return replies
}

func driveLines(t testing.TB, input string, args ...string) []heard {
	t.Helper()
	code, out, errOut := run(t, input, append([]string{"drive", "--seed", "1"}, args...)...)
	require.Zero(t, code, errOut)
	return hear(t, out)
}

// docBlock returns the first fenced block in a language under a heading of the manual.
func docBlock(t testing.TB, page, heading, language string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("..", "..", "docs", page))
	require.NoError(t, err)
	_, section, _ := strings.Cut(strings.ReplaceAll(string(data), "\r\n", "\n"), "# "+heading+"\n")
	_, block, found := strings.Cut(section, "```"+language+"\n")
	require.True(t, found, heading)
	block, _, _ = strings.Cut(block, "```")
	return block
}

func TestTheManualsDriveExamplePlays(t *testing.T) {
	dir := t.TempDir()
	replies := driveLines(t, docBlock(t, "testing.md", "Playing from a script", "jsonl"), "--data-dir", dir)
	for i, h := range replies {
		assert.Empty(t, h.Error, "line %d", i)
	}
	assert.Equal(t, play.Chargen, replies[0].progress(t).Mode)
	assert.Equal(t, 1, replies[len(replies)-1].progress(t).Depth)
	left, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Empty(t, left, "a script's heroes stay off the roster")
}

func TestABadLineGetsAnErrorAndPlayGoesOn(t *testing.T) {
	bad := [][2]string{
		{``, "not JSON"},
		{`move east`, "not JSON"},
		{`{"do":"skip"} {"do":"skip"}`, "not JSON"},
		{`[1]`, "not an object"},
		{`null`, `neither "do" nor "ask"`},
		{`{"do":"dance"}`, "dance"},
		{`{"do":"skip","acter":1}`, `unknown field "acter"`},
		{`{"do":"use","item":"sword"}`, `"item" cannot take this string`},
		{`{"do":"use","item":1e99}`, `"item" cannot take this number`},
		{`{"do":"ready"}`, ""},
		{`{"ask":"why"}`, `cannot ask "why"`},
		{`{"ask":"explain","actor":99,"name":"str"}`, ""},
		{strings.Repeat("x", 3*maxLine), "longer than 65536 bytes"},
	}
	input := "\uFEFF" + `{"ask":"hash"}` + "\r\n"
	for _, line := range bad {
		input += line[0] + "\n"
	}
	replies := driveLines(t, input+`{"ask":"hash"}`+"\n"+`{"do":"skip"}`, "--quick")
	require.Len(t, replies, len(bad)+4)
	for i, line := range bad {
		h := replies[i+2]
		assert.NotEmpty(t, h.Error, "line %d", i)
		assert.Contains(t, h.Error, line[1])
		assert.Equal(t, replies[0].View, h.View)
		assert.Equal(t, replies[0].Legal, h.Legal)
	}
	assert.NotEmpty(t, replies[11].Rule, "a refusal names its rule")
	assert.NotEmpty(t, replies[1].Answer)
	assert.Equal(t, replies[1].Answer, replies[len(bad)+2].Answer)
	assert.Equal(t, 1, replies[len(bad)+3].progress(t).Commands)
}

func TestQuestionsAreAnswered(t *testing.T) {
	questions := [][2]string{
		{`{"ask":"preview","command":{"do":"ready"}}`, `"refusal"`},
		{`{"ask":"explain","actor":1,"name":"str"}`, `"final"`},
		{`{"ask":"sheet","actor":1}`, `"stat":"str"`},
		{`{"ask":"reach"}`, `[`},
		{`{"ask":"threats"}`, `[`},
		{`{"ask":"intents"}`, `[`},
	}
	for _, q := range questions {
		assert.Contains(t, string(driveLines(t, q[0], "--quick")[1].Answer), q[1])
	}
	assert.Contains(t, string(driveLines(t, `{"ask":"suggest"}`)[1].Answer), `"do":"finalize"`)
}

func newDriver(t testing.TB, quick bool) driver {
	cat, err := content.Standard()
	require.NoError(t, err)
	setup := game.Setup{Seed: "1"}
	if quick {
		setup.Party = game.QuickParty(cat)
	}
	g, err := game.New(cat, setup)
	require.NoError(t, err)
	return driver{g, g.Do}
}

func TestLegalCommandsCanBeSentBackAsTheyAre(t *testing.T) {
	for _, h := range driveLines(t, "", "--quick") {
		require.NotEmpty(t, h.Legal)
		for _, line := range h.Legal {
			assert.Empty(t, newDriver(t, true).respond(line).Error, string(line))
		}
	}
}

// starts holds a game in each mode.
type starts struct {
	catalog   *content.Catalog
	snapshots [][]byte
}

func newStarts(t testing.TB) starts {
	d := newDriver(t, true)
	s := starts{d.game.Catalog(), [][]byte{newDriver(t, false).game.Snapshot(), d.game.Snapshot()}}
	for _, mode := range []play.Mode{play.Preparing, play.Fighting} {
		botUntil(t, d, func(p play.Progress) bool { return p.Mode == mode })
		s.snapshots = append(s.snapshots, d.game.Snapshot())
	}
	return s
}

func (s starts) restore(t testing.TB, n uint8) *game.Game {
	g, err := game.Restore(s.catalog, s.snapshots[int(n)%len(s.snapshots)])
	require.NoError(t, err)
	return g
}

func TestExtremeValuesAreRefusedOrPlayed(t *testing.T) {
	starts := newStarts(t)
	for start := range uint8(len(starts.snapshots)) {
		g := starts.restore(t, start)
		d, refused := driver{g, g.Do}, 0
		for _, verb := range strings.Fields(`create allocate-points select-class finalize cancel enlist dismiss begin move use invoke
			equip unequip drop transmute pick-up learn descend ascend camp engage interact accept level-up place wait flee`) {
			for _, n := range []string{"-2147483648", "-1", "0", "1", "2147483647"} {
				for _, fields := range []string{
					`"actor":N`, `"item":N`, `"actor":1,"item":-1,"target":N`, `"actor":1,"at":{"x":N,"y":N}`, `"dir":"N"`, `"dir":"n","id":"N"`,
					`"stat":"str","points":N`, `"hero":{"name":"N","class":"mage","stats":[{"stat":"int","value":N}]}`,
				} {
					line := `{"do":"` + verb + `",` + strings.ReplaceAll(fields, "N", n) + `}`
					require.Empty(t, d.respond([]byte(`{"ask":"preview","command":`+line+`}`)).Error)
					if r := d.respond([]byte(line)); r.Error != "" {
						require.NotEmpty(t, r.Rule, line)
						refused++
					}
				}
				d.respond([]byte(`{"ask":"explain","name":"hp","actor":` + n + `,"item":` + n + `}`))
				d.respond([]byte(`{"ask":"sheet","actor":` + n + `}`))
			}
		}
		assert.Positive(t, refused)
		_, err := game.Restore(starts.catalog, g.Snapshot())
		require.NoError(t, err)
	}
}

// FuzzDrive plays lines from chargen, from the map or from a battle. Whatever they
// hold, each gets one reply, and only an accepted command changes the game.
func FuzzDrive(f *testing.F) {
	starts := newStarts(f)
	f.Add(uint8(0), docBlock(f, "testing.md", "Playing from a script", "jsonl"))
	f.Add(uint8(0), `{"do":"enlist","hero":{"name":"A","class":"mage","stats":[{"stat":"int","value":18}],"appearance":["x"]}}`)
	for start := range uint8(len(starts.snapshots)) {
		for _, c := range slices.CompactFunc(starts.restore(f, start).Legal(), func(a, b play.Command) bool { return a.Do == b.Do }) {
			line := string(play.AppendCommand(nil, c))
			f.Add(start, `{"ask":"preview","command":`+line+"}\n"+line)
		}
		f.Add(start, `{"ask":"explain","actor":1,"item":2,"name":"hp"}`+"\n"+`{"ask":"threats"}`+"\n"+`{"ask":"suggest","class":"mage"}`)
	}
	f.Fuzz(func(t *testing.T, start uint8, input string) {
		g := starts.restore(t, start)
		hash := g.Hash()
		var out strings.Builder
		a := &app{in: strings.NewReader(input), out: &out}
		require.NoError(t, a.serve(driver{g, func(c play.Command) ([]play.Event, error) {
			events, err := g.Do(c)
			if err == nil {
				hash = g.Hash()
			}
			return events, err
		}}, nil))
		require.Len(t, hear(t, out.String()), 1+len(slices.Collect(strings.Lines(input))))
		require.Equal(t, hash, g.Hash())
		_, err := game.Restore(g.Catalog(), g.Snapshot())
		require.NoError(t, err)
	})
}
