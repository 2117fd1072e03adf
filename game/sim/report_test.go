package sim_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/bot"
	"gildfall/game/lab"
	"gildfall/game/sim"
)

// reportOn returns a report with its columns closed up.
func reportOn(t *testing.T, all [][]sim.Result, trials ...sim.Trial) string {
	report := sim.NewReport(trials)
	for _, results := range all {
		require.NoError(t, report.Add(results))
	}
	return closeUp(report)
}

func closeUp(r *sim.Report) string { return strings.Join(strings.Fields(r.String()), " ") }

func repeated(n int, results ...sim.Result) (all [][]sim.Result) {
	for range n {
		all = append(all, results)
	}
	return all
}

var (
	won  = sim.Result{Outcome: sim.Won, Depth: 2, Hash: "w"}
	lost = sim.Result{Outcome: sim.Lost, Depth: 1, Hash: "l"}
)

// The intervals are the worked examples of the Wilson score method: 81 of 263,
// and none of 20.
func TestTheWinRateHasAWilsonInterval(t *testing.T) {
	trial := shortTrial(t)
	assert.Contains(t, reportOn(t, append(repeated(81, won), repeated(182, lost)...), trial), "30.8% (95% interval 25.5-36.6%)")
	assert.Contains(t, reportOn(t, repeated(20, lost), trial), "0.0% (95% interval 0.0-16.1%)")
}

func TestAReportSumsItsRuns(t *testing.T) {
	first, second := won, lost
	first.Battles, first.Rounds, second.Battles, second.Rounds = 2, 12, 1, 3
	first.Detail = &sim.Detail{
		Fights:    []sim.Fight{{Depth: 1, Rounds: 2}, {Depth: 2, Rounds: 10}},
		Mechanics: map[string]int{"stun": 5}, Met: []string{"item.nip", "item.practice-pike"}, Used: []string{"item.practice-pike"},
	}
	second.Detail = &sim.Detail{Killer: "ogre", Falls: map[string]int{"ogre": 1, "gnat": 3}, Fights: []sim.Fight{{Depth: 1, Rounds: 3}}}
	text := reportOn(t, [][]sim.Result{{first}, {second}}, shortTrial(t))
	for _, want := range []string{
		"1 won, 1 lost, 0 stuck", "Battles a floor 1.0", "median 3, mean 5.0", "1 1 (50.0%) 100.0%", "10+ 33.3%",
		"ogre 1 1 gnat 0 3", "stun 50.0% 2.5", "Met but never used item (1): nip",
	} {
		assert.Contains(t, text, want)
	}
}

func TestAReportTellsContentThatWasMetFromContentThatWasNot(t *testing.T) {
	trial := shortTrial(t)
	_, neglected, _ := strings.Cut(reportOn(t, collect(t, seeds(1, 3), 1, trial), trial), "Never met")
	assert.Contains(t, neglected, "absentee")
	for _, id := range []string{"straw-king", "straw-court", "practice-pike", "pikeman", "stairs-down"} {
		assert.NotContains(t, neglected, id)
	}
}

func TestAComparisonTellsAChangeFromChance(t *testing.T) {
	trial := shortTrial(t)
	unchanged := repeated(90, won, won)
	text := reportOn(t, append(repeated(10, won, lost), unchanged...), trial, trial)
	assert.Contains(t, text, "-10.0 points, give or take 6.1: more than chance")
	assert.Contains(t, text, "10 ended in another state: 0 now won, 10 no longer won")

	mixed := append(repeated(4, won, lost), repeated(6, lost, won)...)
	assert.Contains(t, reportOn(t, append(mixed, unchanged...), trial, trial), "+2.0 points, give or take 6.4: could be chance")
}

func lines(t *testing.T, all [][]sim.Result) string {
	var b strings.Builder
	for _, results := range all {
		for _, r := range results {
			require.NoError(t, json.NewEncoder(&b).Encode(r))
		}
	}
	return b.String()
}

func TestMergedBatchesGiveTheReportOfOneBatch(t *testing.T) {
	for _, trials := range [][]sim.Trial{{shortTrial(t)}, {shortTrial(t), shortTrial(t, "testdata/deadly.toml")}} {
		all := collect(t, seeds(1, 6), 2, trials...)
		report := sim.NewReport(trials)
		merger := sim.NewMerger(report)
		require.NoError(t, merger.Read("b", strings.NewReader(lines(t, all[4:]))))
		require.NoError(t, merger.Read("a", strings.NewReader("\ufeff"+strings.ReplaceAll(lines(t, all[:4]), "\n", "\r\n\r\n"))))
		assert.Equal(t, reportOn(t, all, trials...), closeUp(report))
	}
}

func TestMergingRefusesWhatWouldSkewTheFigures(t *testing.T) {
	trial, brawler := shortTrial(t), shortTrial(t)
	brawler.Bot = bot.Brawler
	first := lines(t, collect(t, seeds(1, 1), 1, trial))
	for second, want := range map[string]string{
		first: "f:2: seed 1 is also at f:1",
		lines(t, collect(t, seeds(2, 2), 1, brawler)):                               "f:2: seed 2 was played by brawler",
		lines(t, collect(t, seeds(2, 2), 1, shortTrial(t, "testdata/deadly.toml"))): "f:2: it was played on other content",
		`{"seed":"2","outcome":"won","against":true}`:                               "f:2: this is half of a comparison",
		`{"seed":"2","outcome":"w`:                                                  "f:2: this is not a line",
		`{"seed":"2","depth":1}`:                                                    "f:2: this is not a line",
	} {
		err := sim.NewMerger(sim.NewReport([]sim.Trial{trial})).Read("f", strings.NewReader(first+second))
		assert.ErrorContains(t, err, want)
	}
}

func TestAPartyThatFleesTheArenaIsNotStuck(t *testing.T) {
	pack := content.LoadText("ring.toml", `
		rules = { boss_doors = true, field_steps = 4 }
		class.boxer = { modifiers = [{ on = "maxhp", flat = 400 }, { on = "speed", flat = 9 }] }
		item.paw = { kind = "weapon", impacts = [{ power = 50, chance = 200 }] }
		monster.bear = { equip = ["paw"], stats = { maxhp = 9000, speed = 3 } }
		monster.great-bear = { extends = "bear", boss = true }`)
	require.NoError(t, pack.Err())
	for foe, want := range map[string]string{"bear": "0 lost, 1 fled, 0 stuck", "great-bear": "1 lost, 0 stuck"} {
		arena, err := lab.Arena{Foes: []string{foe}}.Complete(pack.Catalog)
		require.NoError(t, err)
		trial := sim.Trial{Catalog: pack.Catalog, Bot: bot.Tactician, Habit: bot.FleeEarly, Party: []string{"boxer"}, Arena: &arena}
		result, err := trial.Play(t.Context(), "1")
		require.NoError(t, err)
		report := sim.NewReport([]sim.Trial{trial})
		require.NoError(t, report.Add([]sim.Result{result}))
		assert.Contains(t, report.String(), want)
		assert.NotContains(t, report.String(), "is stuck")
	}
}
