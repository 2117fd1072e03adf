package gamelog

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/play"
)

func scorched(target play.Who, by play.Ref, amount int) play.Event {
	return play.Event{Kind: play.Damaged, Text: "effect", Source: by, Target: target, Amount: amount, Type: "fire", Resource: "hp"}
}

var fire = play.Ref{Kind: "tile", ID: "t-fire", Name: "fire"}

func TestASummarySaysWhatDidTheHarm(t *testing.T) {
	round := play.Event{Kind: play.RoundBegan, Amount: 2}
	for want, events := range map[string][]play.Event{
		"Bram takes 18 from the fire.":       {round, scorched(bram, fire, 18)},
		"Bram takes 18 fire from the coals.": {round, scorched(bram, play.Ref{Kind: "tile", ID: "coals"}, 18)},
		"Bram takes 4 fire from thorns.":     {round, scorched(bram, play.Ref{Kind: "perk", ID: "thorns"}, 4)},
		"Bram takes 4 fire from \"soaked\".": {round, scorched(bram, soaked, 4)},
		"Bram takes 12 from the ogre and 18 from the fire.": {
			used(ogre, sword, bram), blow(ogre, sword, bram, 12, "cutting"), round, scorched(bram, fire, 18),
		},
		"Fire: Bram takes 18 fire and is stunned.": {round, scorched(bram, fire, 18), {Kind: play.Stunned, Target: bram, Source: fire}},
	} {
		assert.Equal(t, want, told(fixture(t).Summary(events)))
	}
}

func TestABusyRoundNeverBlamesAFoeForTheGround(t *testing.T) {
	noise := slices.Repeat([]play.Event{used(king, salve, wolf), {Kind: play.StatusGained, Target: wolf, Thing: soaked, Source: pool}}, 2)
	events := slices.Concat(noise, []play.Event{
		used(ogre, sword, bram), blow(ogre, sword, bram, 12, "cutting"),
		used(king, spark, fenn), scorched(fenn, spark, 5),
		{Kind: play.Damaged, Text: byTime, Target: edda, Type: "bleeding", Resource: "hp", Amount: 3},
		scorched(bram, fire, 9), scorched(bram, fire, 9), trap(wolf, 2), trap(ogre, 7),
	})
	assert.Equal(t, "Bram takes 12 from the ogre and 18 from the fire. Fenn takes 5 from King Log. Edda takes 3 from bleeding.",
		fixture(t).sumUpAt(bare, episodes(events)).String())
	assert.Equal(t, "Bram takes 30 (18 from the fire). Fenn takes 5. Edda takes 3 from bleeding.", fixture(t).sumUpAt(barest, episodes(events)).String())
}

func TestWhatIsHiddenIsNeverCredited(t *testing.T) {
	pack := content.LoadText("hidden.toml", "blessing.t-secret.hidden = true\nstatus.t-secret.hidden = true\nvar.t_secret.hidden = true")
	require.NoError(t, pack.Err())
	w := New(pack.Catalog)
	for _, owner := range []play.Ref{{Kind: "blessing", ID: "t-secret"}, {Kind: "status", ID: "t-secret"}, {Kind: "var", ID: "t_secret"}} {
		hurt := scorched(bram, owner, 4)
		hurt.Work = play.Work{Power: 4, Result: 4}
		events := []play.Event{{Kind: play.Spent, Target: bram, Resource: "stress", Amount: 2, Source: owner}, hurt}
		why, _ := w.Interruption(events)
		for _, line := range []string{told(w.Log(events)), told(w.Summary(events)), why.String()} {
			assert.Equal(t, "Bram gains 2 stress and takes 4 fire.", line)
		}
		assert.Equal(t, "Fire on Bram", w.Detail(w.Log(events)[0])[0].String())
	}
}

func TestAStatueDoesNotAlsoFallAndDie(t *testing.T) {
	events := []play.Event{{Kind: play.Petrified, Target: bram}, {Kind: play.Fell, Target: bram}, {Kind: play.Died, Target: bram}}
	assert.Equal(t, "Bram becomes a statue for good.", told(fixture(t).Log(events)))
}

func TestASummaryKeepsWhatOneFoesEffectDoesToAnother(t *testing.T) {
	burst := scorched(king, play.Ref{Kind: "monster", ID: "t-ogre", Name: "ogre"}, 50)
	burst.Actor = ogre
	kill := []play.Event{used(bram, sword, ogre), blow(bram, sword, ogre, 12, "cutting"), {Kind: play.Fell, Target: ogre}, burst}
	for b := ample; b <= barest; b++ {
		assert.Contains(t, fixture(t).sumUpAt(b, episodes(kill)).String(), "King Log takes 50 fire from the ogre.")
	}
}

func TestNamesThatAreNoNounsStillMakeSentences(t *testing.T) {
	pack := content.LoadText("names.toml", `blessing.t-fed.name = "well fed"`)
	require.NoError(t, pack.Err())
	fed := play.Ref{Kind: "blessing", ID: "t-fed", Name: "well fed"}
	burst := scorched(bram, play.Ref{Kind: "affix", ID: "swollen"}, 9)
	burst.Actor = play.Who{ID: 9, Name: "swollen ogre"}
	for want, events := range map[string][]play.Event{
		"Bram is now well fed.":                    {{Kind: play.BlessingGained, Target: bram, Thing: fed}},
		"Bram is no longer well fed.":              {{Kind: play.BlessingLost, Target: bram, Thing: fed}},
		"Bram takes 9 fire from the swollen ogre.": {burst},
		"The ogre dies.":                           {{Kind: play.Fell, Target: ogre}, {Kind: play.StatusGained, Target: ogre, Thing: soaked}},
		"Bram falls, gets up with 5 health and is soaked.": {
			{Kind: play.Fell, Target: bram}, {Kind: play.Rose, Target: bram, Amount: 5}, {Kind: play.StatusGained, Target: bram, Thing: soaked},
		},
	} {
		assert.Equal(t, want, told(New(pack.Catalog).Log(events)))
	}
}

func TestASummaryLeavesOutWhatOnlySoftensABlowOnAHero(t *testing.T) {
	struck := func(target play.Who, spared, taken int) []play.Event {
		absorbed := play.Event{Kind: play.Absorbed, Target: target, Source: soaked, Amount: spared}
		return []play.Event{used(ogre, sword, target), absorbed, blow(ogre, sword, target, taken, "cutting")}
	}
	w := fixture(t)
	assert.NotContains(t, told(w.Summary(struck(bram, 3, 9))), "spared")
	assert.Contains(t, told(w.Log(struck(bram, 3, 9))), "spared 3 damage")
	assert.Contains(t, told(w.Summary(struck(bram, 12, 0))), "spared 12 damage")
	assert.Contains(t, told(w.Summary(struck(wolf, 3, 9))), "spared 3 damage")
}

func TestARepairThatCostsNothingIsNotPaidFor(t *testing.T) {
	mended := play.Event{Kind: play.Bought, Text: string(play.Repair), Thing: sword}
	assert.Equal(t, "You have the sabre mended for nothing.", told(fixture(t).Log([]play.Event{mended})))
}
