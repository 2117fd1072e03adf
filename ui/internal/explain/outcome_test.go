package explain

import (
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/play"
	"gildfall/ui/internal/phrase/phrasetest"
)

// unforetold lists the kinds of event that a forecast has no need to word: they are the
// command itself, or mere telling, or the course of a battle, or told by another outcome.
var unforetold = []play.Kind{
	play.Rolled, play.Allocated, play.ClassChosen, play.Joined, play.Dismissed, play.Arrived, play.Stepped, play.Rested, play.Sighted,
	play.Woke, play.Dusk, play.Dawn, play.Camped, play.Interacted, play.Bought, play.Transmuted, play.Dropped, play.Equipped,
	play.Unequipped, play.RanOut, play.Chosen, play.BattleBegan, play.RoundBegan, play.BattleEnded, play.Waited, play.Retreated,
	play.Used, play.Missed, play.Fumbled, play.Roused, play.Experience, play.LevelGained, play.PerkChosen, play.Spoke,
	play.Said, play.ChainCut, play.FeatEarned, play.Won, play.Lost,
}

func TestEveryKindOfOutcomeHasWords(t *testing.T) {
	source, err := os.ReadFile("../../../game/play/event.go")
	require.NoError(t, err)
	declared := regexp.MustCompile(`Kind = "([a-z-]+)"`).FindAllStringSubmatch(string(source), -1)
	require.Greater(t, len(declared), len(unforetold))
	for _, match := range declared {
		kind := play.Kind(match[1])
		worded := fixture(t).happening(harm(kind, 7, "hp", 100, 1, 2)) != ""
		assert.Equal(t, !slices.Contains(unforetold, kind), worded, "%s needs words in happening, or a place among the unforetold", kind)
	}
}

func TestAForecastGivesPaymentsAndThresholdsAndKeepsQuiet(t *testing.T) {
	v, c, f := duel()
	quiet := harm(play.GoldGained, 0, "", 100, 9, 9)
	quiet.Quiet = true
	f.Blows, f.Payments = nil, []play.Payment{{Resource: "hp", Amount: 10}}
	f.Outcomes = []play.Outcome{harm(play.VarChanged, 0, "t_favour", 100, 1, 1), harm(play.Crossed, 0, "t_favour", 100, 3, 3), quiet}
	assert.Equal(t, "Favour +1, favour reaches 3 (The god answers).\nCosts 4 AP, 8 stamina, 10 health.", phrasetest.Flat(fixture(t).Forecast(v, c, f)))
}
