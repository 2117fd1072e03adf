package ui

import (
	"flag"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/saves"
	"gildfall/ui/internal/termtest"
)

var monkeys = flag.Int("monkeys", 3, "how many seeded streams of random input to try")

// monkeyKeys are weighted toward those that get somewhere. None quits.
var monkeyKeys = strings.Fields(`o o o o o o o o Tab Tab Tab Tab Tab Tab Enter Enter Enter Enter Enter Enter Esc Esc Esc Esc Esc Esc Esc Esc
	h j k l y u b n H J K L Up Down Left Right Shift-Tab 1 5 9 . . a a z z c d e f f g i m r r t t w x A A C F G > > > < + = ? / , p
	Space Backspace PgDn Home Ctrl-P Ctrl-L F1 Alt-] Alt-X é 金 [`)

func TestRandomInputNeverCrashesOrHangsAndItsRunsVerify(t *testing.T) {
	cat, err := content.Standard()
	require.NoError(t, err)
	for seed := range uint64(*monkeys) {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			o := Options{Store: saves.Open(t.TempDir()), Catalog: cat, Seed: t.Name(), Quick: seed%3 != 2}
			p, rng := launched(t, 80, 24, o), rand.New(rand.NewPCG(seed, 0))
			for range 700 {
				p.fidget(rng)
				if ended, err := p.Ended(); ended {
					require.NoError(t, err)
					o.Seed += "+"
					p = launched(t, 80, 24, o)
				}
			}
			p.Press("Ctrl-C")
			_, err := p.Ended()
			require.NoError(t, err)

			runs, err := o.Store.Runs()
			require.NoError(t, err)
			commands := 0
			for _, run := range runs {
				requireVerifies(t, run.File)
				commands += run.Commands
			}
			require.Positive(t, commands, "the monkey must get to play")
		})
	}
}

func (p *player) fidget(rng *rand.Rand) {
	x, y := rng.IntN(90), rng.IntN(26)
	switch n := rng.IntN(200); {
	case n == 0:
		p.Resize(1+rng.IntN(100), 1+rng.IntN(30))
		p.Press("o")
		p.Resize(80+rng.IntN(2)*rng.IntN(90), 24+rng.IntN(2)*rng.IntN(30))
	case n < 18:
		p.Click(x, y)
	case n < 22:
		p.RightClick(x, y)
	case n < 25:
		p.Wheel(x, y, rng.IntN(2)-1)
	case n < 70:
		p.Raw(termtest.Bytes(monkeyKeys[rng.IntN(len(monkeyKeys))]))
		p.Wait(time.Duration(rng.IntN(200)) * time.Millisecond)
	default:
		p.Press(monkeyKeys[rng.IntN(len(monkeyKeys))])
	}
}
