package gamelog

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/play"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/phrase/phrasetest"
)

func TestAPluralNameTakesPluralVerbsInEverySentence(t *testing.T) {
	for _, name := range []string{"bellows", "the bellows"} {
		bellows := play.Who{ID: 9, Name: name}
		for want, events := range map[string][]play.Event{
			"The bellows hit Bram for 9.":                   {used(bellows, sword, bram), blow(bellows, sword, bram, 9, "cutting")},
			"The bellows miss Bram.":                        {used(bellows, sword, bram), missed(bellows, sword, bram)},
			"The bellows use an ointment.":                  {used(bellows, salve, bellows)},
			"The bellows' spark hits Bram for 9.":           {used(bellows, spark, bram), blow(bellows, spark, bram, 9, "cutting")},
			"The bellows take 4 from the nails.":            {trap(bellows, 4)},
			"Bram hits the bellows for 9. The bellows die.": {used(bram, sword, bellows), blow(bram, sword, bellows, 9, "cutting"), {Kind: play.Fell, Target: bellows}},
		} {
			if name == "bellows" {
				want = strings.Replace(want, ". The bellows die", ". They die", 1)
			}
			assert.Equal(t, want, told(fixture(t).Log(events)))
		}
	}
}

func TestNoEventDoublesTheArticleOfAName(t *testing.T) {
	doubled := regexp.MustCompile(`(?i)(\b(the|an?|\d+)|'s) the ferry`)
	for _, name := range []string{"the ferryman", "The Ferryman"} {
		one, other := play.Who{ID: 9, Name: name}, play.Who{ID: 10, Name: name}
		for _, kind := range eventKinds(t) {
			e := play.Event{Kind: kind, Actor: one, Target: one, Thing: play.Ref{Kind: "item", ID: "x", Name: name}, Amount: 2, Rounds: 2}
			e.Work.Result = 2
			second := e
			second.Actor, second.Target = other, other
			for _, events := range [][]play.Event{{e}, {e, second}, {used(one, e.Thing, other), blow(one, e.Thing, other, 3, "fire"), e}} {
				for _, entry := range fixture(t).Log(events) {
					assert.NotRegexp(t, doubled, entry.Line.String()+phrasetest.Flat(fixture(t).Detail(entry)), kind)
				}
			}
		}
	}
}

func TestAnAmountOfNothingIsNeverToldAsANumber(t *testing.T) {
	poison := func(who play.Who, amount, resistance int) play.Event {
		return play.Event{Kind: play.Afflicted, Target: who, Type: "poison", Amount: amount, Rounds: 3, Work: play.Work{Resistance: resistance}}
	}
	events := []play.Event{poison(ogre, 0, 100), poison(wolf, 2, 0)}
	assert.Equal(t, "The ogre is immune to poison. The grey wolf suffers 2 poison a round for 3 rounds.", told(fixture(t).Log(events)))
	for _, kind := range []play.Kind{play.Recovered, play.Spent, play.Cured, play.BaseChanged, play.GoldGained, play.Worn} {
		assert.Empty(t, fixture(t).Log([]play.Event{{Kind: kind, Actor: bram, Target: bram, Thing: sword, Resource: "hp"}}), kind)
	}
}

func TestWhatChangesHandsIsLoggedWithItsCount(t *testing.T) {
	shrine := play.Ref{Kind: "furniture", ID: "shrine", Name: "beg a boon"}
	for want, events := range map[string][]play.Event{
		"Beg a boon, for 40 gold. You get 2 ointments.": {
			{Kind: play.Bought, Text: string(play.Rite), Thing: shrine, Amount: 40}, {Kind: play.Gained, Thing: salve, Amount: 2, Source: shrine},
		},
		"You buy 3 ointments for 40 gold.": {
			{Kind: play.Bought, Text: string(play.Ware), Thing: salve, Amount: 40}, {Kind: play.Gained, Thing: salve, Amount: 3},
		},
		"Bram drops 12 ointments.": {{Kind: play.Dropped, Actor: bram, Thing: salve, Amount: 12}},
		"Bram drops a sabre.":      {{Kind: play.Dropped, Actor: bram, Thing: sword}},
	} {
		assert.Equal(t, want, told(fixture(t).Log(events)))
		assert.Equal(t, want, told(fixture(t).Summary(events)))
	}
}

// eventKinds reads every kind of event from where they are declared.
func eventKinds(t *testing.T) []play.Kind {
	source, err := os.ReadFile("../../../game/play/event.go")
	require.NoError(t, err)
	declared := regexp.MustCompile(`Kind = "([a-z-]+)"`).FindAllStringSubmatch(string(source), -1)
	require.Greater(t, len(declared), 50)
	return phrase.Each(declared, func(match []string) play.Kind { return play.Kind(match[1]) })
}

func TestOneVerbNeverSeemsToCoverAnotherThing(t *testing.T) {
	oiled := play.Ref{Kind: "status", ID: "oiled"}
	lost := func(status play.Ref) play.Event {
		return play.Event{Kind: play.StatusLost, Target: ogre, Thing: status}
	}
	immune := play.Event{Kind: play.Afflicted, Target: ogre, Type: "poison", Rounds: 2, Work: play.Work{Resistance: 100}}
	for want, events := range map[string][]play.Event{
		"The ogre is immune to poison and is stunned.":         {immune, {Kind: play.Stunned, Target: ogre}},
		"The ogre is no longer soaked or oiled.":               {lost(soaked), lost(oiled)},
		"The ogre dies.":                                       {{Kind: play.Fell, Target: ogre}, lost(soaked)},
		"The grey wolf uses an ointment on another grey wolf.": {used(wolf, salve, mate)},
	} {
		assert.Equal(t, want, told(fixture(t).Log(events)))
	}
}

func TestAModifierThatManyBlowsBringIsGainedOnce(t *testing.T) {
	gained := func(change int) play.Event { // each replaces the last, so the stat may go either way
		return play.Event{Kind: play.Modified, Target: bram, Text: "grudge", Amount: change}
	}
	assert.Equal(t, "Bram gains grudge.", told(fixture(t).Log([]play.Event{gained(4), gained(-2), gained(0)})))
}

func TestLootAndTheLimitOnACommandAreLogged(t *testing.T) {
	assert.Equal(t, "Nails: 2 items turn up.", told(fixture(t).Log([]play.Event{{Kind: play.Looted, Amount: 2, Source: nails}})))
	cut := play.Event{Kind: play.ChainCut, Text: "command", Amount: 500}
	assert.Equal(t, "Effects stop for this turn, at the limit of 500 steps.", told(fixture(t).Log([]play.Event{cut})))
}
