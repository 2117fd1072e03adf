package mapscreen_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/keys"
	"gildfall/world"
)

func TestEveryKeyOfABurstIsPlayed(t *testing.T) {
	p := start(t, peaceful...)
	origin := p.view().Party
	p.Raw(strings.Repeat("hl", 50) + strings.Repeat(".", 100) + "\x1b[D\x1b[C46")
	assert.Len(t, p.done, 204)
	assert.Equal(t, origin, p.view().Party)
}

func TestAStepSendsLittle(t *testing.T) {
	p := start(t, peaceful...)
	p.Type("hlhl")
	before := p.Sent()
	p.Type("hl")
	assert.Less(t, (p.Sent()-before)/2, 150)
}

func TestExploringTakesTheLootAndKeepsOffHazards(t *testing.T) {
	p := start(t, peaceful...)
	presses := 0
	for ; !strings.Contains(p.Text(), "nothing left to explore"); presses++ {
		require.Less(t, presses, 20, p.Text())
		p.Press("o")
	}
	v := p.view()
	assert.Greater(t, presses, 1, "it stops for what is new")
	assert.Empty(t, v.Piles)
	assert.True(t, slices.ContainsFunc(v.Pack, func(i play.Item) bool { return i.Def == "trial-hat" }))
	assert.Equal(t, v.Heroes[0].HP.Max, v.Heroes[0].HP.Now)
}

func TestExploringSaysWhyItStopped(t *testing.T) {
	p := start(t, peaceful...)
	for !strings.Contains(p.Text(), "stairs down") {
		require.Less(t, len(p.done), 1000)
		p.Press("o")
	}
	log := strings.Join(strings.Split(p.Text(), "\n")[19:], "\n")
	assert.Equal(t, 1, strings.Count(log, "stairs down"), log)
}

func TestAnyOtherKeyInterruptsAWalk(t *testing.T) {
	p := start(t, peaceful...)
	p.Raw("o")
	p.Raw("\x1b")
	p.Wait(time.Minute)
	assert.Len(t, p.done, 1)
	assert.Contains(t, p.Text(), "Stopped.")
}

func TestABurstOfExploringGoesAsFarAsPatientPresses(t *testing.T) {
	patient := start(t, peaceful...)
	patient.Type("ooo")
	hasty := start(t, peaceful...)
	hasty.Raw("ooo")
	hasty.Wait(time.Minute)
	assert.Equal(t, patient.done, hasty.done)
}

func TestTheStairsKeyWalksThereAndThenGoesDown(t *testing.T) {
	p := start(t, peaceful...)
	p.Press(">")
	assert.Contains(t, p.Text(), "No way to stairs down is known")
	for !strings.Contains(p.Text(), "nothing left to explore") {
		p.Press("o")
	}
	for !strings.Contains(p.Text(), "At the stairs") {
		require.Less(t, len(p.done), 1000)
		p.Press(">")
	}
	v := p.view()
	assert.Equal(t, content.Down, v.Map.Tile(v.Party).Stairs)
	p.Press(">")
	assert.Contains(t, p.Text(), "Depth 2")
	p.Press("<")
	assert.Contains(t, p.Text(), "Depth 1")
}

func TestARunStopsShortOfWallsAndHazards(t *testing.T) {
	p := start(t, peaceful...).exploreAll()
	for _, key := range strings.Split("HJKLYUBNLKJHNBUY", "") {
		p.Press(key)
	}
	v := p.view()
	assert.Greater(t, len(p.done), 16)
	assert.Equal(t, v.Heroes[0].HP.Max, v.Heroes[0].HP.Now)
}

func TestAHeldKeyNeverWalksIntoAHazard(t *testing.T) {
	p := start(t, peaceful...)
	key := p.standBeside(tile("trial-magma"))
	p.Hold(key, 10)
	assert.Empty(t, p.done)
	assert.Contains(t, p.Text(), "Magma!")

	p.Press(".")
	assert.Equal(t, []play.Verb{play.Skip}, p.verbs(), "another key dismisses the warning, and is played")
	p.Press("Enter")
	assert.Len(t, p.done, 1)

	p.Press(key, "Enter")
	assert.Equal(t, 193, p.view().Heroes[0].HP.Now)
}

func TestAHeldKeyNeverAnswersThePromptThatItOpened(t *testing.T) {
	p := start(t, peaceful...)
	p.Hold("C", 10)
	p.Press("Esc", "m", "/")
	p.Type("make camp")
	p.Press("Down")
	p.Hold("Enter", 10)
	assert.Contains(t, p.Text(), "Make camp?")
	assert.Empty(t, p.done)

	p.Wait(time.Second)
	p.Press("Enter")
	assert.Equal(t, []play.Verb{play.Camp}, p.verbs())
}

func TestWalkingIntoFurnitureAsksBeforeUsingIt(t *testing.T) {
	p := start(t, peaceful...)
	key := p.standBeside(furniture)
	p.Hold(key, 10)
	assert.Empty(t, p.done)
	p.Press(".")
	assert.Equal(t, []play.Verb{play.Skip}, p.verbs(), "the party may simply carry on")
	p.Press(key, "c")
	assert.Equal(t, play.Interact, p.last().Do)
	assert.Contains(t, p.Text(), "The gong booms.")
}

func TestTransmutingShowsItsPayFirst(t *testing.T) {
	p := start(t, peaceful...)
	p.standBeside(tile("trial-ore"))
	gold := p.view().Gold
	p.Press("t")
	assert.Contains(t, p.Text(), "11 gold")
	p.Press("t")
	assert.Contains(t, p.Text(), p.view().Heroes[1].Name+" (0 stress)")
	p.Press("Enter")
	v := p.view()
	assert.Equal(t, gold+11, v.Gold)
	assert.Equal(t, v.Heroes[1].ID, p.last().Actor, "the key again chose the other hero")
}

func TestTravelListsPlacesAndGearOnTheFloorIsCompared(t *testing.T) {
	p := start(t, peaceful...).exploreAll()
	hat := p.view().Piles[slices.IndexFunc(p.view().Piles, func(pile play.Pile) bool { return pile.Gold == 0 })]
	for p.view().Party != hat.At {
		require.Less(t, len(p.done), 1000)
		p.Press("G")
		for range 2 {
			if x, y, found := p.Find("Test hat  "); found && strings.Contains(p.Text(), "Travel to") {
				p.Click(x, y)
			}
		}
	}
	assert.Contains(t, p.Text(), "Here: test hat.")
	p.Press("x", "Enter")
	assert.Equal(t, 3, strings.Count(p.Text(), "+3")-strings.Count(p.Row(21)+p.Row(22), "+3"), p.Text())
	p.Press("Esc", "Esc", ",")
	assert.Equal(t, play.PickUp, p.last().Do)
}

func TestSomethingForOneselfAsksWhoTakesIt(t *testing.T) {
	p := start(t, append(peaceful, `name = "test tonic"`, "name = \"test tonic\"\naim = \"self\"")...)
	p.Hold("a", 10)
	p.Hold("p", 10)
	require.Contains(t, p.Text(), "Test tonic: on whom?", "a held key chooses nothing further")
	p.Press("d", "Enter")
	witch := p.view().Heroes[1].ID
	assert.Equal(t, [2]play.ActorID{witch, witch}, [2]play.ActorID{p.last().Actor, p.last().Target})
}

func TestOutsideBattleOnlyHelpfulMagicIsListed(t *testing.T) {
	p := start(t, peaceful...)
	p.Press("z")
	assert.NotContains(t, p.Text(), "test spark", "there is nothing to aim it at")
	p.Hold("c", 10)
	assert.Empty(t, p.done, "the key that opened a list chooses nothing in it")
	p.Press("Enter", "Enter")
	assert.Equal(t, play.Use, p.last().Do)
}

func TestAClickTravelsAndARightClickLooks(t *testing.T) {
	p := start(t, peaceful...)
	to := p.view().Party.Add(world.Point{X: 1, Y: 1})
	p.Click(p.onScreen(to))
	assert.Equal(t, to, p.view().Party)
	p.RightClick(p.onScreen(to))
	assert.Contains(t, p.Text(), "┌─ Floor")
	p.RightClick(0, 0)
	p.ClickOn("explore")
	assert.Greater(t, len(p.done), 2)
}

func TestReboundKeysAreTheOnesShownAndObeyed(t *testing.T) {
	p := start(t, peaceful...)
	p.Do(func() {
		key, _ := keys.Parse("F5")
		p.menus.Stack.Keys.Bind(keys.Explore, []keys.Key{key})
	})
	assert.Contains(t, p.Row(23), "F5 explore")
	p.Press("o")
	assert.Empty(t, p.done)
	p.Press("F5")
	assert.NotEmpty(t, p.done)
}
