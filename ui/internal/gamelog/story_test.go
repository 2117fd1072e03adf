package gamelog

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/play"
)

func TestQuietEventsAreNeverTold(t *testing.T) {
	events := []play.Event{{Kind: play.Said, Text: "Psst.", Quiet: true}}
	assert.Empty(t, fixture(t).Log(events))
	assert.Empty(t, fixture(t).Summary(events))
	_, stops := fixture(t).Interruption(events)
	assert.False(t, stops)
}

func TestACostIsToldAfterWhatItPaysFor(t *testing.T) {
	paid := play.Event{Kind: play.Spent, Target: bram, Resource: "hp", Amount: 10, Text: "cost"}
	assert.Equal(t, "Bram uses a sabre on the ogre. Bram pays 10 health.", told(fixture(t).Log([]play.Event{paid, used(bram, sword, ogre)})))
}

func TestAChoiceIsToldWithItsPriceAndItsRoll(t *testing.T) {
	roll := play.Roll{Odds: play.Odds{Check: play.ChoiceCheck, Chance: 40}, Rolled: 41}
	chosen := play.Event{Kind: play.Chosen, Actor: bram, Text: "Climb", Amount: 5, Rolls: []play.Roll{roll}}
	assert.Equal(t, `Bram chooses "Climb" for 5 gold and fails (rolled 41 against 40).`, told(fixture(t).Log([]play.Event{chosen})))
}

func TestAnArrivalIsNotCreditedToTheBossWhomItTellsOf(t *testing.T) {
	arrived := play.Event{Kind: play.Arrived, Amount: 1, Thing: play.Ref{Kind: "region", ID: "the bog"}, Source: play.Ref{Kind: "monster", ID: "King Log"}}
	assert.Equal(t, "Floor 1, the bog. King Log waits below.", told(fixture(t).Summary([]play.Event{arrived})))
}

func TestAThresholdThatCameToNothingDoesNotSayWhatItBrings(t *testing.T) {
	pack := content.LoadText("nerve.toml", `resource.t_nerve = { name = "nerve", max = 9, thresholds = [
		{ at = 5, text = "a hero snaps: once a day", effects = [["require", "night"], "stun"] }] }`)
	require.NoError(t, pack.Err())
	nerve := play.Ref{Kind: "resource", ID: "t_nerve"}
	crossed := play.Event{Kind: play.Crossed, Target: bram, Thing: nerve, Amount: 5, Text: "a hero snaps: once a day"}
	w := New(pack.Catalog)
	assert.Equal(t, "Bram's nerve reaches 5.", told(w.Log([]play.Event{crossed})))
	assert.Equal(t, "Bram's nerve reaches 5. A hero snaps: once a day. Bram is stunned.",
		told(w.Log([]play.Event{crossed, {Kind: play.Stunned, Target: bram, Source: nerve}})))
}
