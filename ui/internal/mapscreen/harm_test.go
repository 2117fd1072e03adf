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
	"gildfall/world"
)

var (
	east = world.Point{X: 1}
	west = world.Point{X: -1}
)

func corridor(cells string) string {
	wall := strings.Repeat("#", len(cells)+2)
	return wall + " #" + cells + "# " + wall
}

func (p *player) count(tile string) int {
	v, n := p.view(), 0
	for i := range v.Map.Cells {
		if t := v.Map.Tile(v.Map.At(i)); t != nil && t.ID == tile {
			n++
		}
	}
	return n
}

func (p *player) setHealth(hero, hp int) {
	id := p.view().Heroes[hero].ID
	p.edit(func() ([]play.Event, error) { return p.box.SetResource(id, content.HP, hp) })
}

func TestExploringAndTravelLeaveOneUseTilesAlone(t *testing.T) {
	p := start(t, append(peaceful, `["message", "The water sings."]`, `["set-tile", "floor"]`,
		`{ tile = "trial-spring", on_path = true }`, `{ tile = "trial-spring", count = 9, on_path = true }`)...)
	seen := 0
	for presses := 0; !strings.Contains(p.Text(), "At the stairs"); presses++ {
		require.Less(t, presses, 60, p.Text())
		if strings.Contains(p.Text(), "nothing left to explore") {
			p.Press(">")
		} else {
			p.Press("o")
		}
		require.GreaterOrEqual(t, p.count("trial-spring"), seen)
		seen = p.count("trial-spring")
	}
	assert.Equal(t, 9, seen)
}

func TestAOneUseTileInTheOnlyWayIsAskedAbout(t *testing.T) {
	p := room(t, corridor("@.o..C"))
	p.Press("G", p.letterOf("G", "Coffer"))
	assert.Contains(t, p.prompt(), "The well can be used only once. There is no way round.")
	assert.Equal(t, 1, p.count("room-well"))
	p.Press("Enter")
	assert.Contains(t, p.Text(), "Use it")
}

func TestARunOrAHeldKeyStopsBeforeAOneUseTile(t *testing.T) {
	p := room(t, corridor("@..o."))
	p.setHealth(0, 100)
	p.Press("L")
	assert.Contains(t, p.Text(), "Stopped before the well.")
	p.Press("h", "h")
	p.Hold("l", 8)
	assert.Equal(t, 1, p.count("room-well"))
}

func TestAStepOntoAOneUseTileAsksOnlyIfItWouldBeWasted(t *testing.T) {
	p := room(t, corridor("@o."))
	p.Press("l")
	assert.Contains(t, p.prompt(), "It would do no good now.")
	assert.Empty(t, p.done)

	p.setHealth(0, 100)
	p.Wait(time.Second)
	p.Press("l")
	assert.Equal(t, 120, p.view().Heroes[0].HP.Now)
}

func TestAgreeingToOneHazardDoesNotAgreeToTheNext(t *testing.T) {
	p := room(t, corridor("@^^.^.C"), `effects.tick = [["damage", "true", 9]]`, "hazard = true")
	p.Press("G", p.letterOf("G", "Coffer"), "Enter")
	assert.Len(t, p.done, 3)
	assert.Contains(t, p.prompt(), "Bonfire!")
}

func TestAFlyerIsAskedOnlyAboutWhatWouldHarmIt(t *testing.T) {
	p := room(t, corridor("@0L"))
	p.fly(50)
	p.Press("l", "l")
	assert.Len(t, p.done, 1)
	assert.Contains(t, p.prompt(), "Slag lake!")
	assert.Equal(t, 200, p.view().Heroes[0].HP.Now)
}

func TestFlightDoesNotRunOutOverAGapUnasked(t *testing.T) {
	p := room(t, corridor("@0000.C"))
	p.fly(3)
	p.Press("G", p.letterOf("G", "Coffer"))
	assert.Contains(t, p.prompt(), "The flight ends in 3 turns, and crossing the gap takes 5 turns.")
	p.Press("l", "l", "l")
	assert.Len(t, p.done, 2)
	assert.Contains(t, p.prompt(), "The flight ends in 1 turn, over the gap!")
	p.Press(".")
	assert.Len(t, p.done, 2, "nor while resting")
}

func TestRestingInFireIsAskedAbout(t *testing.T) {
	p := room(t, "@")
	p.setTile("room-fire", p.view().Party)
	p.Hold(".", 5)
	assert.Empty(t, p.done)
	assert.Contains(t, p.prompt(), "That leaves the party in the bonfire! Press Enter to rest.")
}

func TestAWalkStopsWhileTimedDamageCouldFellAHero(t *testing.T) {
	p := room(t, corridor("@~....C"), `[["damage", "true", 7]]`, `[["afflict", "poison", 5, 9]]`)
	p.setHealth(1, 30)
	p.Press("l", "Enter", "G", "Enter")
	assert.Len(t, p.done, 2)
	assert.Contains(t, p.Text(), "damage still to come")
}

func TestStairsSayWhatTheyWouldLeaveBehind(t *testing.T) {
	p := start(t, peaceful...).exploreAll()
	for !strings.Contains(p.Text(), "Left behind") {
		require.Less(t, len(p.done), 500)
		p.Press(">")
	}
	p.Press(">", ">")
	assert.Regexp(t, `Left behind: test hat and \d+ gold\.`, p.prompt())
	assert.Equal(t, 1, p.view().Depth)
	p.Press("Enter")
	assert.Equal(t, 2, p.view().Depth)
}

func TestAnUnopenedContainerCountsAsLootAndWhatWasDroppedDoesNot(t *testing.T) {
	p := start(t, append(peaceful, "uses = 1", "uses = 1\nremains = false", "heaps = 1", "heaps = 0", `items = ["trial-hat"]`, "")...).exploreAll()
	drop := play.Command{Do: play.Drop, Item: p.view().Pack[0].ID}
	p.edit(func() ([]play.Event, error) { return p.run.Do(drop) })
	p.Press(">", ">", ">")
	assert.Contains(t, p.prompt(), "Left behind: gong.")
}

func TestEnterDoesNotGildWhatThePartyBumpedInto(t *testing.T) {
	p := room(t, "@I")
	p.Press("l", "Enter")
	assert.Empty(t, p.done)
	p.Press("l", "t", "Enter")
	assert.Empty(t, p.done, "it asks who, with nobody selected")
	p.Press("Down", "Enter")
	assert.Equal(t, []play.Verb{play.Transmute}, p.verbs())
}

func TestEnterDoesNotSpendAHealingDraughtOnTheUnhurt(t *testing.T) {
	p := room(t, "@")
	p.Press("a", p.letterOf("a", "test tonic"))
	p.Hold("Enter", 3)
	assert.Empty(t, p.done)
	assert.Contains(t, p.prompt(), "That would do no good now.")
}

func TestFurnitureIsOfferedToWhomItWouldHelpMost(t *testing.T) {
	p := room(t, "@C", `effects.use = [["gold", 5]]`, `effects.use = [["recover", "hp", 50]]`)
	p.Press("l", "Enter")
	assert.Empty(t, p.done, "and is not used up on the unhurt")
	p.setHealth(1, 40)
	p.Press("l", "Enter")
	assert.Equal(t, 90, p.view().Heroes[1].HP.Now)
}

func TestAPasteDoesNothingOnTheMap(t *testing.T) {
	p := start(t, peaceful...)
	before := p.Text()
	p.Paste("look, a long sentence.\n")
	assert.Empty(t, p.done)
	assert.Equal(t, before, p.Text())
	p.Press("C")
	p.Paste("\n")
	p.Press("Esc", "a")
	p.Paste("cd\n")
	assert.Empty(t, p.done, "nor does it answer a question or choose from a list")
}

// underBlow plays until it is the knight's turn and the giant has announced a blow on him.
func underBlow(t *testing.T, drawing string, changes ...string) *player {
	p := room(t, drawing, changes...).engage(west)
	p.Press(".", ".")
	v := p.view()
	require.Len(t, v.Battle.Warnings, 1, p.Text())
	require.Contains(t, v.Battle.Warnings[0].Cells, v.Heroes[0].At)
	require.Equal(t, v.Heroes[0].ID, v.Battle.Turn)
	p.done = nil
	return p
}

func TestATurnDoesNotEndUnderAnAnnouncedBlowUnasked(t *testing.T) {
	p := underBlow(t, "@G")
	for _, key := range []string{".", "5", "w"} {
		p.Press(key)
		assert.Contains(t, p.prompt(), "where a blow will land!", key)
	}
	assert.Empty(t, p.done)

	p.Press("Tab", "Tab", "Tab", "l", "r", "f", "f")
	assert.Equal(t, []play.Verb{play.Use, play.Use}, p.verbs(), "the third attack would spend the last points")
	assert.Contains(t, p.prompt(), "where a blow will land!")
	p.Press("Enter")
	assert.Len(t, p.done, 3)
}

func TestTheLastStepOfATurnIsAskedAboutUnderABlow(t *testing.T) {
	p := underBlow(t, "@G")
	p.Press("Tab", "Tab", "k", "j", "k")
	assert.Equal(t, []play.Verb{play.Use, play.Use, play.Move, play.Move}, p.verbs())
	assert.Contains(t, p.prompt(), "where a blow will land!")
}

func TestAutoBattleDoesNotEndATurnUnderABlowUnasked(t *testing.T) {
	p := underBlow(t, "#### #.@G ####")
	p.Press("A")
	assert.Contains(t, p.prompt(), "Auto-battle asks")
	assert.Equal(t, 200, p.view().Heroes[0].HP.Now)
}

func TestATurnDoesNotEndInFireUnasked(t *testing.T) {
	p := room(t, "@...P").engage(west)
	p.setTile("room-fire", p.view().Heroes[0].At)
	p.Press(".")
	assert.Empty(t, p.done)
	assert.Contains(t, p.prompt(), "in the bonfire! Press Enter to end the turn.")
	p.Press("h")
	assert.Empty(t, p.done, "nor is an ally swapped into it")
	assert.Contains(t, p.prompt(), "That puts "+p.view().Heroes[1].Name+" in the bonfire!")
}

func TestGroundThatIsAboutToCatchFireIsNotSafe(t *testing.T) {
	p := room(t, ".@.......P", `name = "mud"`, "name = \"mud\"\nascii = \".\"\nreacts = { fire = \"flames\" }").engage(west)
	knight := p.view().Heroes[0].At
	p.setTile("room-mud", knight)
	p.setTile("room-mud", knight.Add(east))
	require.Equal(t, "m•", p.drawnAt(knight.Add(east)))
	p.setTile("flames", knight.Add(world.Point{Y: 1}))
	assert.Equal(t, "m ", p.drawnAt(knight.Add(east)))
	p.Press(".")
	assert.Contains(t, p.prompt(), "in the path of the flames!")
}

func TestTabDoesNotWalkThroughFireOrAOneUseTile(t *testing.T) {
	for drawing, warning := range map[string]string{".@^.P": "Bonfire!", ".@o.P": "The well can be used only once."} {
		p := room(t, corridor(drawing)).engage(west)
		p.Press("Tab", "Tab")
		assert.Empty(t, p.done)
		assert.Contains(t, p.prompt(), warning)
	}
	p := room(t, "..... .@^.P .....").engage(west)
	p.Press("Tab")
	assert.Equal(t, play.Use, p.last().Do, "it goes round")
}

func TestTabDoesNotWalkUpForAnAttackThatCannotBeMade(t *testing.T) {
	p := room(t, "@...P", `name = "test sword"`, "name = \"test sword\"\ncost = { stamina = 500 }").engage(west)
	p.Press("Tab")
	assert.Empty(t, p.done)
	assert.Contains(t, p.prompt(), "500 stamina")
}

func TestAFightDoesNotBeginWithAHeroInAHazardUnasked(t *testing.T) {
	p := room(t, ".~. .@...P")
	p.Press("Tab")
	v := p.view()
	require.Equal(t, play.Preparing, v.Mode)
	p.edit(func() ([]play.Event, error) {
		return p.run.Do(play.Command{Do: play.Place, Actor: v.Heroes[0].ID, At: v.Party.Add(world.Point{Y: -1})})
	})
	p.Hold("Enter", 5)
	assert.Contains(t, p.prompt(), "would start in the magma.")
	assert.Equal(t, play.Preparing, p.view().Mode)
	p.Wait(time.Second)
	p.Press("Enter")
	assert.Equal(t, play.Fighting, p.view().Mode)
}

func TestAHeldRestKeyDoesNotAcceptTheFormationAndEndTheFirstTurn(t *testing.T) {
	p := start(t).exploreAll()
	p.Hold(".", 10)
	assert.Equal(t, []play.Verb{play.Ready}, p.verbs())
}

func TestAimingSparesAlliesAndRepeatingAsksBeforeHarmingOne(t *testing.T) {
	p := room(t, "P. .. .@").engage(world.Point{Y: -1})
	far := p.view().Party.Add(world.Point{Y: 4})
	p.edit(func() ([]play.Event, error) { return p.box.AddMonster("room-post", far) })
	p.give("room-bomb")
	p.give("room-bomb")
	witch := p.view().Heroes[1]
	p.Press("a", p.letterOf("a", "bomb"))
	assert.NotContains(t, p.prompt(), witch.Name, "the nearer foe stands by the witch")
	p.Press("Tab")
	assert.Regexp(t, witch.Name+`: .*!.* Enter do it anyway`, p.prompt())
	p.Press("Enter", "r")
	assert.Len(t, p.done, 1)
	assert.Contains(t, p.prompt(), "This can also harm "+witch.Name+"! Press Enter")
}

func TestAimingMarksWhereAPushEnds(t *testing.T) {
	p := room(t, "@.P...").engage(west)
	p.give("room-gust")
	p.Press("a", p.letterOf("a", "gust"))
	assert.Equal(t, "·*", p.drawnAt(p.view().Others[0].At.Add(east).Add(east)))
}

func TestACellBeyondAHazardIsNotShownAsSafe(t *testing.T) {
	p := room(t, corridor(".@.~.....P")).engage(west)
	knight := p.view().Heroes[0].At
	assert.Equal(t, "·•", p.drawnAt(knight.Add(east)))
	assert.Equal(t, "· ", p.drawnAt(knight.Add(world.Point{X: 3})))
}

func TestAClickReachesACellThatIsShownInReach(t *testing.T) {
	p := room(t, "........ .@mmm... ........ P.......").engage(west)
	to := p.view().Heroes[0].At.Add(world.Point{X: 8})
	require.Equal(t, "·•", p.drawnAt(to))
	p.Click(p.onScreen(to))
	assert.Equal(t, to, p.view().Heroes[0].At, "round the mud, which would shorten the Moves")
}

func TestALetterStaysWithItsItem(t *testing.T) {
	p := room(t, "@", `["trial-tent", "trial-tonic", "trial-tonic"]`, `["trial-tonic", "room-elixir", "room-bomb"]`)
	p.setHealth(0, 50)
	tonic, elixir, salve := p.letterOf("a", "test tonic"), p.letterOf("a", "elixir"), p.letterOf("z", "test salve")
	p.Press("a", tonic, "Enter")
	require.Len(t, p.done, 1)
	p.Press("a", tonic, "Esc")
	assert.Len(t, p.done, 1, "the letter of what has run out does nothing")

	at := p.view().Party.Add(world.Point{X: 4})
	p.edit(func() ([]play.Event, error) { return p.box.AddMonster("room-post", at) })
	p.engage(west)
	p.give("trial-tonic")
	assert.Equal(t, elixir, p.letterOf("a", "elixir"))
	assert.Equal(t, tonic, p.letterOf("a", "test tonic"))
	p.Press(".")
	assert.Equal(t, elixir, p.letterOf("a", "elixir"), "for any hero")
	p.edit(p.box.RemoveFoes)
	assert.Equal(t, salve, p.letterOf("a", "test salve"))
}

func TestALetterStaysWithItsPlace(t *testing.T) {
	p := room(t, "C.. .@o")
	p.setHealth(0, 50)
	coffer, anywhere := p.letterOf("G", "Coffer"), p.letterOf("G", "A place")
	p.Press("G", p.letterOf("G", "Well"))
	require.Zero(t, p.count("room-well"))
	assert.Equal(t, coffer, p.letterOf("G", "Coffer"))
	assert.Equal(t, anywhere, p.letterOf("G", "A place"))
}

func TestTheWayDownHasItsLetterBeforeItIsFound(t *testing.T) {
	p := start(t, peaceful...)
	anywhere := p.letterOf("G", "A place")
	p.exploreAll()
	assert.Equal(t, "c", p.letterOf("G", "Stairs down"))
	assert.Equal(t, anywhere, p.letterOf("G", "A place"))
}

func TestTheUseListSaysWhyARowCannotBeUsed(t *testing.T) {
	p := room(t, "@", "name = \"test salve\"\nkind = \"magic\"\ncost = { mana = 3 }", "name = \"test salve\"\nkind = \"magic\"\ncost = { mana = 300 }",
		`name = "test tonic"`, "name = \"test tonic\"\neffects.use = [[\"require\", \"night\", \"Only by night.\"]]")
	p.setHealth(0, 50)
	p.Press("a")
	rows := strings.Split(p.Text(), "\n")
	says := func(name, why string) bool {
		return slices.ContainsFunc(rows, func(row string) bool { return strings.Contains(row, name) && strings.Contains(row, why) })
	}
	assert.True(t, says("test salve", "too little mana"), p.Text())
	assert.True(t, says("test tonic", "Only by night."), p.Text())
	p.Press("Enter")
	assert.Contains(t, p.prompt(), "Test salve takes 300 mana")
	assert.Empty(t, p.done)
}

func TestAWalkGoesOnTowardAFoeThatBarsItsWay(t *testing.T) {
	p := room(t, corridor("@....P.C"))
	from := p.view().Party
	p.Press("G", p.letterOf("G", "Coffer"))
	assert.Equal(t, from.Add(world.Point{X: 1}), p.view().Party, p.Text())
}

func TestAQuestionHasTheTerminalsCursorAndEndsItsSentences(t *testing.T) {
	p := room(t, corridor("@~"))
	p.Press("l")
	assert.Contains(t, p.prompt(), "Magma! On entering, you take 7 true damage. Press Enter to step in.")
	p.assertCursorAt("Magma!")
}

func TestAHazardIsAskedAboutByWhatItWouldDoNow(t *testing.T) {
	p := room(t, "@", "[region.trial]", `[tile.room-flour]
effects.enter = [["damage", "true", 3, { when = "in_battle" }]]
[tile.room-stove]
name = "stove"
effects.enter = [["damage", "true", '4 * (1 + has("dressed"))', { when = '!has("flying")' }]]
effects.tick = [["damage", "true", '5 * (1 + has("dressed"))', { when = '!has("flying")' }]]
[region.trial]`)
	p.setTile("room-flour", p.east(1))
	p.setTile("room-stove", p.east(2))
	p.Press("l", "l")
	assert.Len(t, p.done, 1)
	assert.Regexp(t, `Stove! \w+ and \w+: 4 damage! Press Enter`, p.prompt())
}

func TestAWalkCrossesHazardsThatDoNothingRatherThanOneThatHarms(t *testing.T) {
	p := room(t, `
		#######
		#@^^..#
		#.mmm.#
		#######`, `modifiers = [{ on = "speed", override = 1 }]`,
		"hazard = true\n"+`effects.enter = [["damage", "true", 3, { when = "in_battle" }]]`)
	goal, health := p.view().Party.Add(world.Point{X: 4}), p.view().Heroes[0].HP.Now
	p.Press("x", "l", "l", "l", "l", "G")
	assert.Equal(t, goal, p.view().Party, p.Text())
	assert.Equal(t, health, p.view().Heroes[0].HP.Now)
}
