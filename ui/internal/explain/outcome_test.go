package explain

import (
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/play"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/phrase/phrasetest"
	"gildfall/world"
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

func TestAVerbAgreesWithThoseWhomItIsSaidOf(t *testing.T) {
	v := &play.View{Heroes: []play.Unit{{ID: 1, Name: "Linnet", Hero: true}, {ID: 2, Name: "Noll", Hero: true}, {ID: 3, Name: "Bram", Hero: true}}}
	v.Others = []play.Unit{{ID: 7, Name: "rat", Foe: true}, {ID: 8, Name: "rat", Foe: true}}
	brief := func(kind play.Kind, id string, units ...play.ActorID) string {
		outcomes := phrase.Each(units, func(u play.ActorID) play.Outcome { return harm(kind, u, id, 100, 2, 2) })
		return fixture(t).inBrief(v, outcomes, nil).String()
	}
	assert.Equal(t, "Linnet: gains 2 stress!", brief(play.Spent, "stress", 1))
	assert.Equal(t, "Linnet and Noll: gain 2 stress!", brief(play.Spent, "stress", 1, 2))
	assert.Equal(t, "Each hero: gains 2 stress!", brief(play.Spent, "stress", 1, 2, 3))
	assert.Equal(t, "2 foes: fall.", brief(play.Fell, "", 7, 8))
	assert.Equal(t, "2 foes: change places.", brief(play.Displaced, "swap", 7, 8))
	assert.Equal(t, "2 foes: statues for good.", brief(play.Petrified, "", 7, 8))
}

func TestOnlyTheWorstOfAUnitsFatesIsForetold(t *testing.T) {
	v := &play.View{Heroes: []play.Unit{{ID: 1, Name: "Bram", Hero: true}}}
	brief := func(outcomes ...play.Outcome) string {
		return fixture(t).inBrief(v, fixture(t).worthTelling(outcomes), nil).String()
	}
	fate := func(kind play.Kind, chance int) play.Outcome { return harm(kind, 1, "", chance, 1, 1) }
	assert.Equal(t, "Bram: a statue for good!", brief(fate(play.Petrified, 100), fate(play.Fell, 100), fate(play.Died, 100)))
	assert.Equal(t, "Bram: dies for good!", brief(fate(play.Fell, 100), fate(play.Died, 100)))
	assert.Equal(t, "Bram: falls (60%), a statue for good (10%)!", brief(fate(play.Petrified, 10), fate(play.Fell, 60)))
}

func TestADrawAmongManyCursesIsCounted(t *testing.T) {
	v := &play.View{Heroes: []play.Unit{{ID: 1, Name: "Bram", Hero: true}}}
	curses := phrase.Each([]string{"itch", "ache", "gout"}, func(id string) play.Outcome { return harm(play.BlessingGained, 1, id, 25, 1, 1) })
	assert.Equal(t, "Bram: perhaps one of 3 curses!", fixture(t).inBrief(v, curses, nil).String())
	assert.Equal(t, "Bram: cursed with itch (25%), cursed with ache (25%)!", fixture(t).inBrief(v, curses[:2], nil).String())
	assert.Len(t, fixture(t).worthTelling(append(curses, harm(play.Petrified, 1, "", 100, 1, 1))), 1)
}

func TestTheMainEffectLeadsAndAFlukeComesLast(t *testing.T) {
	v, c, f := duel()
	f.Outcomes = append(f.Outcomes, harm(play.Spent, 1, "stress", 1, 2, 2), harm(play.Damaged, 2, "hp", 30, 4, 4), harm(play.Displaced, 7, "push", 100, 2, 2))
	assert.Equal(t, "Pushed 2. Edda: 4 damage (30%)! Bram: gains 2 stress (1%).", fixture(t).Forecast(v, c, f)[1].String())
}

func TestUnitsShareAnOutcomeOnlyIfItIsAboutAsLikelyForEach(t *testing.T) {
	v := &play.View{Others: []play.Unit{{ID: 7, Name: "rat", Foe: true}, {ID: 8, Name: "ogre", Foe: true}}}
	falls := func(rat, ogre int) string {
		return fixture(t).inBrief(v, []play.Outcome{harm(play.Fell, 8, "", ogre, 1, 1), harm(play.Fell, 7, "", rat, 1, 1)}, nil).String()
	}
	assert.Equal(t, "Rat: falls. Ogre: falls (4%).", falls(100, 4))
	assert.Equal(t, "2 foes: fall (60-100% each).", falls(100, 60))
}

func TestWhatThePartyIsSparedIsToldOnlyInFull(t *testing.T) {
	v, c, f := duel()
	f.Outcomes = append(f.Outcomes, harm(play.Damaged, 2, "hp", 100, 3, 3), harm(play.Absorbed, 2, "", 100, 7, 7))
	assert.NotContains(t, phrasetest.Flat(fixture(t).Forecast(v, c, f)), "spared")
	assert.Empty(t, fixture(t).Effects(v, f.Outcomes))
	assert.Contains(t, phrasetest.Flat(fixture(t).FullForecast(v, c, f)), "spared 7 damage")
}

func TestOutcomesCutsNothing(t *testing.T) {
	v, _, _ := duel()
	outcomes := phrase.Each([]string{"flying", "reeling", "molten", "exposed", "gilded", "branded"}, func(trait string) play.Outcome {
		return harm(play.TraitGained, 1, trait, 30, 1, 1)
	})
	reward := play.Outcome{Kind: play.GoldGained, Help: true, Chance: 70, Amount: world.Span{Min: 9, Max: 9}}
	assert.Regexp(t, `^\+9 gold \(70%\)\. Bram: flying.*branded \(30%\)!$`, fixture(t).Outcomes(v, append(outcomes, reward)).String())
}
