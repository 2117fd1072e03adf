package gamelog

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/phrase/phrasetest"
)

func TestAnActionAndItsResultsAreOneEntry(t *testing.T) {
	critical := blow(bram, sword, ogre, 48, "cutting")
	critical.Critical = true
	for want, events := range map[string][]play.Event{
		"Bram hits the ogre for 24. It is stunned.": {
			used(bram, sword, ogre), blow(bram, sword, ogre, 24, "cutting"), {Kind: play.Stunned, Target: ogre},
		},
		"Bram hits the ogre for 48 (critical). It dies.": {
			used(bram, sword, ogre), critical, {Kind: play.Afflicted, Target: ogre, Amount: 3, Rounds: 3, Type: "bleeding"}, {Kind: play.Fell, Target: ogre},
		},
		"King Log hits Bram for 9 + 4 fire. Bram falls.": {
			used(king, sword, bram), blow(king, sword, bram, 9, "cutting"), blow(king, sword, bram, 4, "fire"), {Kind: play.Fell, Target: bram},
		},
		"Edda's spark hits 2 grey wolves for 14-16 lightning and misses the ogre. 2 grey wolves are soaked.": {
			used(edda, spark, wolf), blow(edda, spark, wolf, 14, "lightning"), {Kind: play.StatusGained, Target: wolf, Thing: soaked, Source: spark},
			blow(edda, spark, mate, 16, "lightning"), {Kind: play.StatusGained, Target: mate, Thing: soaked, Source: spark}, missed(edda, spark, ogre),
		},
		"hob misses the ogre. hob fumbles and takes 30.": {
			used(hob, sword, ogre), missed(hob, sword, ogre), {Kind: play.Fumbled, Actor: hob, Thing: sword},
			{Kind: play.Damaged, Text: "fumble", Target: hob, Amount: 30, Type: "cutting"},
		},
		"Edda uses an ointment on Bram. Bram regains 28 health.": {
			used(edda, salve, bram), {Kind: play.Recovered, Actor: edda, Thing: salve, Target: bram, Amount: 28, Resource: "hp"},
		},
		"Bram hits the ogre for 5. It is pushed back and takes 12 from the nails.": {
			used(bram, sword, ogre), blow(bram, sword, ogre, 5, "cutting"), {Kind: play.Displaced, Actor: ogre, Text: "push"}, trap(ogre, 12),
		},
	} {
		assert.Equal(t, want, told(fixture(t).Log(events)))
	}
}

func TestTheSameThingHappeningToFourHeroesIsOneLineWithItsOwner(t *testing.T) {
	events := []play.Event{{Kind: play.Stepped}, trap(bram, 9), trap(edda, 12), trap(fenn, 11), trap(hob, 12)}
	assert.Equal(t, "The party takes 9-12 from the nails.", told(fixture(t).Log(events)))
	assert.Equal(t, "Bram and Edda take 9 and 12 from the nails.", told(fixture(t).Log(events[:3])))
}

func TestStepsSayNothing(t *testing.T) {
	events := []play.Event{{Kind: play.Stepped}, {Kind: play.Rested, Actor: bram}, {Kind: play.Displaced, Actor: bram, Text: "place"}}
	assert.Empty(t, fixture(t).Log(events))
	assert.Empty(t, fixture(t).Summary(events))
}

func TestASummaryTellsTheFoesTurnsByVictim(t *testing.T) {
	events := []play.Event{
		used(hob, sword, ogre), blow(hob, sword, ogre, 7, "cutting"),
		{Kind: play.Stepped, Actor: play.Who{ID: wolf.ID}},
		used(wolf, sword, bram), blow(wolf, sword, bram, 10, "cutting"), used(wolf, sword, bram), missed(wolf, sword, bram),
		used(ogre, sword, edda), missed(ogre, sword, edda),
		used(mate, sword, bram), blow(mate, sword, bram, 21, "cutting"), {Kind: play.Stunned, Target: bram},
		{Kind: play.RoundBegan, Amount: 2},
	}
	w := fixture(t)
	summary := w.Summary(events)
	assert.Equal(t, "hob hits the ogre for 7.\nBram takes 31 from 2 grey wolves and is stunned. The ogre misses.", told(summary))
	assert.Len(t, w.Log(events), 6)
	assert.Contains(t, phrasetest.Flat(w.Detail(summary[1])), "Damage: 21 cutting.", "a summary still opens into each blow")
}

func TestALongRoundIsCutToWhatHappenedToTheHeroes(t *testing.T) {
	var events []play.Event
	for i, hero := range []play.Who{bram, edda, fenn, hob} {
		for _, foe := range []play.Who{wolf, ogre, king} {
			events = append(events, used(foe, sword, hero), blow(foe, sword, hero, 10+i, "cutting"), trap(foe, 2))
		}
		events = append(events, trap(hero, 1), play.Event{Kind: play.StatusGained, Target: hero, Thing: soaked, Source: pool})
	}
	events = append(events, play.Event{Kind: play.Fell, Target: hob}, play.Event{Kind: play.WoundUp, Actor: king, Thing: spark})
	assert.Equal(t, "Bram takes 31 (1 from the nails). Edda takes 34 (1 from the nails). Fenn takes 37 (1 from the nails). "+
		"hob takes 40 (13 from the grey wolf) and falls. King Log winds up for \"spark\"!", told(fixture(t).Summary(events)))
}

func TestOneOfSeveralAlikeIsNotTheOne(t *testing.T) {
	events := []play.Event{used(edda, spark, wolf), blow(edda, spark, wolf, 9, "fire"), blow(edda, spark, mate, 9, "fire"), {Kind: play.Fell, Target: mate}}
	assert.Equal(t, "Edda's spark hits 2 grey wolves for 9 fire. A grey wolf dies.", told(fixture(t).Log(events)))
}

func TestAVictorysRewardsAreOneSentence(t *testing.T) {
	regain := func(hero play.Who, n int, resource string) play.Event {
		return play.Event{Kind: play.Recovered, Target: hero, Amount: n, Resource: resource, Source: play.Ref{Kind: "rules", ID: "on_victory"}}
	}
	events := []play.Event{{Kind: play.BattleEnded, Text: "won", Amount: 3}, regain(bram, 20, "hp"), regain(edda, 4, "hp"), regain(edda, 9, "mana")}
	assert.Equal(t, "Victory in 3 rounds! The party regains up to 20 health and 9 mana.", told(fixture(t).Summary(events)))
}

func TestABlowOpensIntoItsRollsAndEachStepOfItsDamage(t *testing.T) {
	hit := blow(bram, sword, ogre, 42, "cutting")
	hit.Work = play.Work{Power: 18, Attack: 17, Defense: 7, Resistance: 25, Result: 21, Factor: 2}
	hit.Rolls = []play.Roll{
		{Odds: play.Odds{Check: play.Hit, Chance: 82, Terms: []int{17, -3, -12, 0, 80}}, Rolled: 34},
		{Odds: play.Odds{Check: play.Crit, Chance: 100, Certain: "exhausted"}},
		{Odds: play.Odds{Check: play.Stun, Chance: 1, Terms: []int{42, -3, -50, 0}}, Rolled: 77},
	}
	w := fixture(t)
	entries := w.Log([]play.Event{used(bram, sword, ogre), hit, {Kind: play.Dusk}})
	require.Len(t, entries, 2)
	assert.True(t, entries[0].Opens())
	assert.False(t, entries[1].Opens())
	assert.Equal(t, `Bram's sabre on the ogre
  Hit: rolled 34 against 82, a hit.
    17 agility - 3 own stress - 12 their agility + 80 base = 82
  Critical: certain, as the target is exhausted.
  Damage: 42 cutting.
    18 power + 17 attack - 7 their defence = 28
    less 25% resistance = 21
    x 2 for a critical = 42
  Stun: rolled 77 against 1, no stun.
    42 damage - 3 own stress - 50 their physique = -11, raised to 1`, phrasetest.Flat(w.Detail(entries[0])))
}

func TestEveryKindOfEventHasItsOwnWordsWithOrWithoutACatalog(t *testing.T) {
	silent := []play.Kind{play.Rolled, play.Allocated, play.ClassChosen, play.Stepped, play.Rested}
	for _, w := range []*Narrator{fixture(t), New(nil)} {
		for _, kind := range eventKinds(t) {
			e := play.Event{Kind: kind, Actor: bram, Target: ogre, Thing: nails, Type: "fire", Resource: "hp", Text: "hello", Rounds: 2}
			if e.Kind != play.Missed {
				e.Amount = 3
			}
			line := told(w.Log([]play.Event{e}))
			if line == "" {
				assert.Contains(t, silent, e.Kind)
				continue
			}
			assert.NotContains(t, line, "Bram, ogre", "%s is worded as an unknown kind", e.Kind)
			phrasetest.AssertWellFormed(t, line)
			assert.NotPanics(t, func() { w.Summary([]play.Event{{Kind: e.Kind}, {Kind: e.Kind}}) }, e.Kind)
		}
	}
}

func TestAnEventFromOtherRulesStillSaysWhatItCan(t *testing.T) {
	events := []play.Event{{Kind: "fell-in-love", Actor: bram, Target: ogre, Amount: 3}}
	assert.Equal(t, "Fell in love: Bram, ogre, 3.", told(New(nil).Log(events)))
}

func TestNamesAreNeverReadAsPatterns(t *testing.T) {
	odd := play.Who{ID: 1, Name: "{} [red]%d", Hero: true}
	assert.Equal(t, "{} [red]%d misses the ogre.", told(fixture(t).Log([]play.Event{used(odd, sword, ogre), missed(odd, sword, ogre)})))
}

func TestExploringStopsForTheMostPressingNews(t *testing.T) {
	seen := func(who play.Who) play.Event { return play.Event{Kind: play.Sighted, Text: "foe", Actor: who} }
	stairs := play.Event{Kind: play.Sighted, Text: "stairs", Thing: play.Ref{Kind: "tile", ID: "down", Name: "stairs down"}}
	for want, events := range map[string][]play.Event{
		"You see 2 grey wolves and an ogre.": {stairs, seen(wolf), seen(ogre), seen(mate)},
		"You see the stairs down.":           {{Kind: play.Stepped}, stairs},
		"Bram takes 9 from the nails.":       {stairs, trap(bram, 9)},
		"": {
			{Kind: play.Stepped}, {Kind: play.GoldGained, Amount: 5}, {Kind: play.Sighted, Text: "item", Thing: sword}, trap(ogre, 9),
			{Kind: play.StatusGained, Target: bram, Thing: soaked, Source: pool}, {Kind: play.Damaged, Text: "timed", Target: bram, Amount: 2},
		},
	} {
		why, stop := fixture(t).Interruption(events)
		assert.Equal(t, want, why.String())
		assert.Equal(t, want != "", stop)
	}
}

func BenchmarkSummaryOfAStep(b *testing.B) {
	w, events := fixture(b), []play.Event{{Kind: play.Stepped}}
	for b.Loop() {
		w.Summary(events)
	}
}

func TestWhatHappensTwiceInATurnIsAddedUp(t *testing.T) {
	worn := play.Event{Kind: play.Worn, Actor: bram, Thing: sword, Amount: 3}
	assert.Equal(t, "Bram's sabre takes 6 wear.", told(fixture(t).Log([]play.Event{worn, worn})))

	atOnce := play.Event{Kind: play.Recovered, Target: wolf, Thing: salve, Resource: "hp", Amount: 18}
	later := play.Event{Kind: play.Recovered, Target: wolf, Source: salve, Resource: "hp", Amount: 9}
	assert.Contains(t, told(fixture(t).Log([]play.Event{used(wolf, salve, wolf), atOnce, later})), "regains 27 health.")
}

func TestLingeringDamageIsHealthLostAndAWarningEndsItsSentence(t *testing.T) {
	bleeds := play.Event{Kind: play.Damaged, Text: byTime, Target: bram, Type: "bleeding", Resource: "hp", Amount: 1}
	w := fixture(t)
	assert.Equal(t, "Bram loses 1 health to bleeding.", told(w.Log([]play.Event{bleeds})))

	winds := play.Event{Kind: play.WoundUp, Actor: ogre, Thing: spark}
	assert.Equal(t, `The ogre winds up for "spark"!`, told(w.Log([]play.Event{winds})))
	assert.Equal(t, `The ogre winds up for "spark" and is stunned.`, told(w.Log([]play.Event{winds, {Kind: play.Stunned, Target: ogre}})))
}

func TestLiftingACurseIsToldOnceWithItsBearer(t *testing.T) {
	itch := play.Ref{Kind: "blessing", ID: "itch"}
	assert.Equal(t, "You pay 85 gold to lift itch from Bram.", told(fixture(t).Log([]play.Event{
		{Kind: play.Bought, Text: string(play.Lift), Actor: bram, Thing: itch, Amount: 85},
		{Kind: play.BlessingLost, Target: bram, Thing: itch},
	})))
}

func TestAnAnnouncedMoveMayBeNamedByAVerbPhrase(t *testing.T) {
	pack := content.LoadText("move.toml", `[item.t-upend]
name = "upend the copper"
kind = "magic"
natural = true
windup = true
impacts = [{ damage = "true", power = 3 }]`)
	require.NoError(t, pack.Err())
	upend := play.Ref{Kind: "item", ID: "t-upend", Name: "upend the copper"}
	for want, events := range map[string][]play.Event{
		`The ogre winds up for "upend the copper"!`:      {{Kind: play.WoundUp, Actor: ogre, Thing: upend}},
		`The ogre's "upend the copper" will not land.`:   {{Kind: play.Interrupted, Actor: ogre, Thing: upend}},
		`The ogre's "upend the copper" lands on nobody.`: {used(ogre, upend, play.Who{})},
		`The ogre's "upend the copper" misses Bram.`:     {used(ogre, upend, bram), missed(ogre, upend, bram)},
	} {
		assert.Equal(t, want, told(New(pack.Catalog).Log(events)))
	}
}
