package viewer

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rivo/tview"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/bot"
	"gildfall/game/play"
	"gildfall/saves"
	"gildfall/ui/internal/menu"
	"gildfall/ui/internal/settings"
	"gildfall/ui/internal/term"
	"gildfall/ui/internal/termtest"
	"gildfall/ui/internal/widget"
)

// recorded is the recording, which is made only once.
var recorded []byte

// recording writes a bot's run from the first roll to floor 2, and returns its file.
func recording(t *testing.T) string {
	file := filepath.Join(t.TempDir(), "run")
	if recorded != nil {
		require.NoError(t, os.WriteFile(file, recorded, 0o600))
		return file
	}
	cat, err := content.Standard()
	require.NoError(t, err)
	run, err := saves.Record(file, cat, game.Setup{Seed: "viewer"})
	require.NoError(t, err)
	player, err := bot.New(bot.Tactician, run.Game())
	require.NoError(t, err)
	var events []play.Event
	for run.Game().Progress().Depth < 2 {
		c, ok := player.Next(events)
		require.True(t, ok)
		events, err = run.Do(c)
		require.NoError(t, err)
	}
	require.NoError(t, run.Close())
	recorded, err = os.ReadFile(file)
	require.NoError(t, err)
	return file
}

// fixture is a terminal showing a recording.
type fixture struct {
	*termtest.Session
	replay *saves.Replay
	quit   bool
	taken  *saves.Run
}

func watch(t *testing.T, file string, width, height int) *fixture {
	replay, err := saves.Watch(file)
	require.NoError(t, err)
	SeekStart(replay)
	c, store := &fixture{replay: replay}, saves.Open(t.TempDir())
	c.Session = termtest.Show(t, width, height, func(terminal *term.Terminal) tview.Primitive {
		chosen := settings.Load(store)
		stack := widget.NewStack(chosen.Theme(256, true), chosen.Keys)
		Open(&menu.Menus{Stack: stack, Store: store, Settings: chosen}, terminal, replay, Exits{
			Quit:     func() { c.quit = true },
			TakeOver: func(run *saves.Run) { c.taken = run },
		})
		return stack
	})
	return c
}

func (c *fixture) at() (n int) {
	c.Do(func() { n = c.replay.At() })
	return n
}

func must(n int, found bool) int {
	if !found {
		panic("the recording lacks what the test needs")
	}
	return n
}

func TestEveryPageOfTheViewerFitsASmallAndALargeTerminal(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {160, 50}} {
		c := watch(t, recording(t), size[0], size[1])
		assert.Contains(t, c.Text(), "Depth 1")
		assert.Contains(t, c.Row(size[1]-2), fmt.Sprintf("command %d/%d", c.at(), c.replay.Len()))
		for _, want := range []string{"Space play", "b jump", "/ search", "r reveal", "Esc quit", "? help"} {
			assert.Contains(t, c.Row(size[1]-1), want)
		}
		for key, want := range map[string]string{"b": "Battle 1: ", "f": "Floor 2", "x": "Look at", "L": "Floor 2", "?": "play or pause", "T": "not scored"} {
			c.Press(key)
			assert.Contains(t, c.Text(), want, key)
			c.Press("Esc")
		}
		c.Press("Home")
		assert.Contains(t, c.Text(), "Making the party")
		c.Press("End")
		assert.Contains(t, c.Text(), "The recording ends here.")
		c.Press("q")
		assert.True(t, c.quit)
	}
}

func TestSteppingBackShowsWhatSteppingForwardShowed(t *testing.T) {
	c := watch(t, recording(t), 160, 50)
	c.Press("]", "Right", "Right")
	before, hash := c.Text(), c.replay.Game().Hash()
	c.Press("Right", "Right", "Right")
	assert.NotEqual(t, before, c.Text())
	c.Press("Left", "Left", "Left")
	assert.Equal(t, hash, c.replay.Game().Hash())
	assert.Equal(t, before, c.Text())
}

func TestPlayingGoesOnUntilPausedAndFasterWhenAsked(t *testing.T) {
	c := watch(t, recording(t), 80, 24)
	played := func() int {
		from := c.at()
		c.Wait(time.Second)
		return c.at() - from
	}
	assert.Zero(t, played())
	c.Raw(" ")
	slow := played()
	assert.Positive(t, slow)
	c.Raw("++")
	assert.Greater(t, played(), 2*slow)
	c.Raw(" ")
	assert.Zero(t, played())
	c.Raw(" ?")
	assert.Zero(t, played(), "nothing plays behind the help")
	c.Press("Esc", "+", "+", "Space")
	assert.Equal(t, c.replay.Len(), c.at())
	assert.Contains(t, c.Text(), "Paused")
}

func TestDamageFlashesWhilePlayingAndForAMomentAfterAStep(t *testing.T) {
	c := watch(t, recording(t), 80, 24)
	at, amount := 0, 0
	for n := 1; n < c.replay.Len() && at == 0; n++ {
		var blows []play.Event
		for _, e := range c.replay.Events(n) {
			if e.Resource == "hp" && e.Amount > 0 {
				blows = append(blows, e)
			}
		}
		if len(blows) == 1 && blows[0].Kind == play.Damaged && blows[0].Target.Hero {
			at, amount = n, blows[0].Amount
		}
	}
	require.NotZero(t, at, "no hero is hurt")
	c.Press("g")
	c.Paste(strconv.Itoa(at))
	c.Press("Enter")
	flash := fmt.Sprintf(" -%d ", amount)
	assert.NotContains(t, c.Text(), flash)
	c.Press("Left")
	c.Raw(termtest.Bytes("Right"))
	assert.Contains(t, c.Text(), flash)
	c.Wait(time.Second)
	assert.NotContains(t, c.Text(), flash)
	c.Raw(" ")
	assert.Contains(t, c.Text(), flash)
}

func TestJumpsReachATurnABattleAndAFloor(t *testing.T) {
	c := watch(t, recording(t), 80, 24)
	c.Press("b", "Enter")
	assert.Equal(t, must(c.replay.FindBattle(1)), c.at())
	c.Press("[")
	assert.Contains(t, c.Text(), "There is no earlier battle.")
	c.Press(">")
	assert.Contains(t, c.Text(), "Depth 2")
	c.Press("f", "Home", "Enter")
	assert.Equal(t, must(c.replay.FindFloor(1)), c.at())

	c.Press("t")
	c.Type("99999")
	c.Press("Enter")
	assert.Contains(t, c.Text(), "type a number from 0")
	c.Press("Esc", "t")
	c.Type("20")
	c.Press("Enter")
	assert.Contains(t, c.Text(), "Turn 20,")

	c.Press("g")
	c.Type(strconv.Itoa(c.replay.Len() + 1))
	c.Press("Enter")
	assert.Contains(t, c.Text(), "that is not a command")
	c.Press("Esc", "g")
	c.Type("77")
	c.Press("Enter")
	assert.Equal(t, 77, c.at())
}

func TestTheMouseSeeksAndLooks(t *testing.T) {
	c := watch(t, recording(t), 80, 24)
	start := c.at()
	c.Wheel(10, 5, 1)
	assert.Equal(t, start+1, c.at())
	c.Click(35, 22)
	assert.Greater(t, c.at(), c.replay.Len()/4)
	c.Press("f", "Home", "Enter")
	x, y, found := c.Find("@")
	require.True(t, found)
	c.RightClick(x, y)
	assert.Contains(t, c.Text(), "Health")
	assert.False(t, c.quit)
}

func TestRevealingShowsMoreOfTheMapUntilItIsHidden(t *testing.T) {
	c := watch(t, recording(t), 160, 50)
	known := c.Text()
	c.Press("r")
	assert.Greater(t, len(strings.ReplaceAll(c.Text(), " ", "")), len(strings.ReplaceAll(known, " ", ""))+200)
	c.Press("r")
	assert.Equal(t, known, c.Text())
}

func TestACommandOpensIntoItsRolls(t *testing.T) {
	c := watch(t, recording(t), 80, 24)
	c.Press("]")
	for range 60 {
		c.Press("Right", "Enter")
		if strings.Contains(c.Text(), "How it came about") {
			break
		}
	}
	assert.Contains(t, c.Text(), "How it came about")
}

func TestTakingOverStartsAnUnscoredRunAndLeavesTheRecordingAlone(t *testing.T) {
	file := recording(t)
	c := watch(t, file, 80, 24)
	c.Press("]", "Right", "T", "n")
	require.Nil(t, c.taken)
	c.Press("T", "y")
	require.NotNil(t, c.taken)
	assert.True(t, c.taken.Unscored())
	assert.Equal(t, c.replay.Game().Hash(), c.taken.Game().Hash())
	require.NoError(t, c.taken.Close())
	after, err := os.ReadFile(file)
	require.NoError(t, err)
	assert.Equal(t, recorded, after)
}

// underOtherRules rewrites a recording as if later rules had made it, and had
// reported for one command something that today's do not.
func underOtherRules(t *testing.T, file string, command int) {
	lines := strings.Split(strings.TrimSuffix(string(recorded), "\n"), "\n")
	for i, line := range lines {
		fields := strings.Split(line, "\t")[1:]
		fields[2] = strings.Replace(fields[2], `"rules":`+strconv.Itoa(game.RulesVersion), `"rules":999`, 1)
		if fields[0] == "do" && strings.HasPrefix(fields[1], strconv.Itoa(command)+" ") {
			fields[3] = `[{"kind":"earthquake","amount":3}]`
		}
		record := strings.Join(fields, "\t")
		lines[i] = fmt.Sprintf("%08x\t%s\n", crc32.ChecksumIEEE([]byte(record)), record)
	}
	require.NoError(t, os.WriteFile(file, []byte(strings.Join(lines, "")), 0o600))
}

func TestARecordingUnderOtherRulesIsDrawnFromItsEvents(t *testing.T) {
	file := recording(t)
	underOtherRules(t, file, watch(t, file, 80, 24).at()+1)
	c := watch(t, file, 80, 24)
	assert.Contains(t, c.Text(), "Recorded under rules 999")
	c.Press("Right", "Right")
	assert.Contains(t, c.Text(), "Earthquake: 3.")
	assert.Contains(t, c.Text(), "from events")
	c.Press("T")
	assert.Contains(t, c.Text(), "Today's rules can go on")
	c.Press("n")
	c.Press("End")
	assert.Contains(t, c.Text(), "Depth 2")
}
