package explain

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/phrase/phrasetest"
	"gildfall/world"
)

func harm(kind play.Kind, unit play.ActorID, id string, chance, least, most int) play.Outcome {
	return play.Outcome{Kind: kind, Unit: unit, ID: id, Harm: true, Chance: chance, Amount: world.Span{Min: least, Max: most}}
}

func duel() (*play.View, play.Command, play.Forecast) {
	held := play.Item{ID: 9, Def: "t-sword", Name: "sabre", Kind: content.Weapon, Slot: "weapon", Cost: content.Cost{AP: 4, Stamina: 8}}
	v := &play.View{
		Progress: play.Progress{Mode: play.Fighting, Level: 3, Depth: 1},
		Heroes:   []play.Unit{{ID: 1, Name: "Bram", Hero: true, Gear: []play.Item{held}}, {ID: 2, Name: "Edda", Hero: true}},
		Others:   []play.Unit{{ID: 7, Name: "ogre", Foe: true, HP: play.Gauge{Now: 30, Max: 90}}},
	}
	impact := play.Impact{
		Odds: play.Odds{Check: play.Hit, Chance: 105, Terms: []int{30, 0, -5, 0, 80}}, Type: "cutting", Resource: "hp",
		Least: play.Work{Power: 16, Attack: 15, Defense: 7, Result: 24}, Most: play.Work{Power: 26, Attack: 15, Defense: 7, Result: 34},
	}
	f := play.Forecast{Cost: held.Cost, Blows: []play.Blow{{
		Target: 7, Impacts: []play.Impact{impact}, Expected: 3045,
		Crit: play.Odds{Check: play.Crit, Chance: 5}, Fumble: play.Odds{Check: play.Fumble},
		Stun: play.Odds{Check: play.Stun, Chance: 8}, StunMost: play.Odds{Check: play.Stun, Chance: 52},
	}}}
	f.Outcomes = []play.Outcome{harm(play.Damaged, 7, "hp", 100, 24, 68), harm(play.Fell, 7, "", 40, 1, 1), harm(play.Stunned, 7, "", 9, 1, 1)}
	return v, play.Command{Do: play.Use, Actor: 1, Item: 9, Target: 7}, f
}

func TestAForecastGivesEveryChanceTheDamageAndTheCostInTwoLines(t *testing.T) {
	assert.Equal(t, `100% to hit for 24-34 cutting (kills 40%).
Critical 5%, stun 9%, fumble 0%. Costs 4 AP, 8 stamina.`, phrasetest.Flat(fixture(t).Forecast(duel())))
}

func TestAStunIsToldOnceOrNotAtAll(t *testing.T) {
	v, c, f := duel()
	f.Outcomes[2].Chance = 90 // more than the damage could bring
	assert.Equal(t, 1, strings.Count(strings.ToLower(phrasetest.Flat(fixture(t).Forecast(v, c, f))), "stun"))
	f.Outcomes = f.Outcomes[:2]
	assert.NotContains(t, phrasetest.Flat(fixture(t).Forecast(v, c, f)), "stun")
}

func TestAForecastWarnsOfFriendsInTheAreaAndGivesARefusal(t *testing.T) {
	v, c, f := duel()
	f.Outcomes = append(f.Outcomes, harm(play.Damaged, 2, "hp", 85, 9, 12))
	f.Refusal = &play.Refusal{Reason: "That is out of range."}
	short := phrasetest.Flat(fixture(t).Forecast(v, c, f))
	assert.Contains(t, short, "Edda: 9-12 damage (85%)!")
	assert.Contains(t, short, "That is out of range.")
}

func TestAFullForecastShowsItsWorking(t *testing.T) {
	full := phrasetest.Flat(fixture(t).FullForecast(duel()))
	assert.Contains(t, full, "30 agility - 5 their agility + 80 base = 105")
	assert.Contains(t, full, "16-26 power + 15 attack - 7 their defence = 24-34")
	assert.Contains(t, full, "Ogre, 30/90 health\n  100% 24-68 damage\n   40% falls")
	assert.Contains(t, full, "On average: 30.5 health")
}

func TestAnExplanationGoesFromBaseThroughEachOwnerToFinal(t *testing.T) {
	x := play.Explanation{
		Name: "t-guard", Origin: "formula", Formula: "floor(con / 10)", Inputs: []play.Reading{{Name: "con", Value: "27"}}, Base: "2", Final: "10",
		Stages: []play.Stage{
			{Name: "flat", Result: "8", Modifiers: []play.Influence{
				{Owner: play.Ref{Kind: "item", ID: "sabre"}, Op: content.Flat, Value: "6"},
				{Owner: play.Ref{Kind: "status", ID: "soaked"}, Op: content.Subtract, Value: "4", When: "hp * 2 < maxhp", Idle: "when", Inputs: []play.Reading{{Name: "hp", Value: "80"}, {Name: "maxhp", Value: "90"}}},
				{Owner: play.Ref{Kind: "tile", ID: "pool"}, Op: content.Flat, Value: "1", When: "night", Idle: "when", Inputs: []play.Reading{{Name: "night", Value: "0"}}},
			}},
			{Name: "add_percent", Result: "9.6", Modifiers: []play.Influence{{Owner: play.Ref{Kind: "item", ID: "ointment"}, Op: content.AddPercent, Value: "20", Formula: "level * 10"}}},
		},
	}
	assert.Equal(t, `Base 2
  = physique / 10, rounded down
  with physique 27
Flat changes, giving 8
  +6 from sabre
  -4 from soaked (status)
    idle: only when under half health (now health 80 and max health 90)
  +1 from pool (tile)
    idle: only at night
Percentages, added together, giving 9.6
  +20% from ointment (level x 10)
Final 10, rounded`, phrasetest.Flat(fixture(t).Explanation(x)))
}

func fixture(t testing.TB) *Explainer { return New(phrasetest.Catalog(t)) }

func TestAForecastTellsWhatEffectsAdd(t *testing.T) {
	v, c, f := duel()
	f.Outcomes[0].Amount = world.Span{Min: 32, Max: 76}
	f.Outcomes = append(f.Outcomes, harm(play.Displaced, 7, "push", 60, 2, 2), harm(play.StatusGained, 7, "t-soaked", 60, 1, 1))
	assert.Equal(t, "32-76 damage in all, pushed 2 (60%), soaked (60%).", fixture(t).Forecast(v, c, f)[1].String())
}

func TestAForecastTooLongForALineKeepsTheHarmToOurOwnSide(t *testing.T) {
	v, c, f := duel()
	for _, trait := range []string{"flying", "reeling", "molten", "exposed", "gilded"} {
		f.Outcomes = append(f.Outcomes, harm(play.TraitGained, 7, trait, 50, 1, 1))
	}
	f.Outcomes = append(f.Outcomes, harm(play.Damaged, 1, "hp", 100, 5, 9), harm(play.Damaged, 2, "hp", 100, 7, 12))
	assert.Equal(t, "Bram and Edda: 5-12 damage! Target: flying (50%), reeling (50%). +3 more.", fixture(t).Forecast(v, c, f)[1].String())
}

func TestAForecastSaysWhenNoDamageGetsThrough(t *testing.T) {
	v, c, f := duel()
	f.Outcomes = []play.Outcome{harm(play.Absorbed, 7, "", 100, 24, 68)}
	assert.Contains(t, fixture(t).Forecast(v, c, f)[0].String(), "(none gets through)")
}
