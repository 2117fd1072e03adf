package menu

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/play"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/widget"
)

func (s *fixture) openInventory() *play.Command {
	aimed := new(play.Command)
	s.Do(func() { s.menus.Inventory(s.run, 0, func(c play.Command) { *aimed = c }) })
	return aimed
}

func TestGearIsComparedForEveryHeroAndMovesInOneKey(t *testing.T) {
	s := newFixture(t, look{160, 50, "C.UTF-8", ""}).explore()
	s.openInventory()
	s.pick("hat")
	assert.Equal(t, 4, strings.Count(s.Text(), ": defence +3"))
	s.Press("Tab", "e")
	require.True(t, has(s.hero(1).Gear, "odd-hat"))
	s.Press("r")
	require.True(t, has(s.run.View().Pack, "odd-hat"))
	s.Press("d")
	assert.False(t, has(s.run.View().Pack, "odd-hat"))

	s.Press("Down", "d", "Esc")
	s.Do(func() { s.menus.PickUp(s.run) })
	s.sees("›   Everything")
	s.Press("Enter")
	assert.True(t, has(s.run.View().Pack, "odd-hat"))
	s.sees("the map")
}

func TestTheMouseAloneEquipsAndTeaches(t *testing.T) {
	s := newFixture(t, usual).explore()
	s.openInventory()
	s.ClickOn("[a] hat")
	s.ClickOn("› ")
	s.ClickOn("Equip on [:::url]")
	if s.menus.Stack.Depth() > 2 {
		s.ClickOn("Equip on [:::url]")
	}
	s.ClickOn("spark")
	s.ClickOn("e learn")
	for _, u := range s.run.View().Heroes {
		assert.Equal(t, u.Name == "[:::url]", has(u.Gear, "odd-hat"))
	}
	assert.True(t, has(s.hero(0).Magic, "odd-spell"))
}

func TestRefusalsAreExplainedAndACurseIsListedAsBound(t *testing.T) {
	s := newFixture(t, usual).explore()
	s.openInventory()
	s.pick("王冠")
	s.Press("e")
	assert.Contains(t, s.Row(21), "level 9")
	s.pick("ring")
	s.Press("e", "r")
	s.sees("It will not come off.", "bound curse")
	s.pick("itch")
	s.Press("d")
	s.sees("is bound to")
	assert.Len(t, s.hero(0).Conditions, 1)
}

func TestAPotionAsksForWhomAndAnAttackLeavesForTheMap(t *testing.T) {
	s := newFixture(t, usual).explore()
	s.openInventory()
	s.sees("tonic (2)")
	s.Press("u")
	s.sees("Use tonic on")
	s.Press("Enter")
	assert.NotContains(t, s.Text(), "tonic (2)")
	s.pick("club")
	s.Press("u")
	s.sees("There is no foe in sight.")
	s.Press("Esc")

	s.playUntil(func(v *play.View) bool { return fighting(v) && s.next(v).Do == play.Use })
	aimed := s.openInventory()
	s.pick("club")
	s.Press("u")
	actor := s.run.View().Unit(s.run.View().Battle.Turn)
	assert.Equal(t, play.Command{Do: play.Use, Actor: actor.ID, Item: actor.Gear[0].ID}, *aimed)
	s.sees("the map")
}

func TestAHeldKeyDropsOneThing(t *testing.T) {
	s := newFixture(t, usual).explore()
	before := len(s.run.View().Pack)
	s.Do(func() { s.menus.Drop(s.run) })
	s.Hold("Enter", 5)
	s.Press("Esc")
	assert.Len(t, s.run.View().Pack, before-1)
	s.openInventory()
	s.Hold("d", 5)
	assert.Len(t, s.run.View().Pack, before-2)
}

func TestASheetMarksModifiedValuesAndExplainsStatsAndItemNumbers(t *testing.T) {
	s := newFixture(t, usual).explore()
	s.openInventory()
	s.pick("hat")
	s.Press("e", "c")
	s.ClickOn("Strength")
	strength := s.run.Sheet(s.hero(0).ID)[0]
	s.sees(fmt.Sprintf("%d → %d", strength.Base, strength.Base+2), "[::b]Porter", "night")
	s.pick("club")
	s.Press("Enter")
	s.ClickOn("Durability")
	s.sees("*45", "Base 40", "[a] hat", "Final 45")
}

func TestAFoeHasASheet(t *testing.T) {
	s := newFixture(t, usual).explore()
	s.playUntil(fighting)
	s.Do(func() { s.menus.Sheet(s.run, s.run.View().Others[0].ID) })
	s.pick("maxhp")
	s.sees("[yellow]dummy", "Final 120")
}

func TestEachHeroChoosesAPerkAndAHeldKeyChoosesOnlyOne(t *testing.T) {
	s := newFixture(t, usual).explore()
	s.playUntil(levelled)
	s.Do(func() { s.menus.LevelUp(s.run) })
	second := s.hero(0).Choices[1]
	s.Press("Down", "Down")
	s.Hold("Enter", 5)
	assert.Equal(t, []string{second}, s.hero(0).Perks)
	assert.Empty(t, s.hero(1).Perks)
	s.Press("Down", "Enter", "Down", "Enter", "Down", "Enter")
	assert.Len(t, s.hero(3).Perks, 1)
	s.sees("the map")
}

func TestOffersAreConfirmedPaidForAndRefusedWithoutGold(t *testing.T) {
	s := newFixture(t, usual).explore()
	at := s.toStall()
	s.Do(func() { s.menus.Offers(s.run, at) })
	s.sees(": agility +1")
	s.Hold("Enter", 5)
	assert.Equal(t, 100, s.run.View().Gold)
	s.Press("y")
	assert.True(t, has(s.run.View().Pack, "odd-boots"))
	s.sees("70 gold")
	s.Press("Home", "Enter")
	s.sees("That costs 5000 gold, and the party has 70.")

	charisma := s.run.Sheet(s.hero(1).ID)[5].Base
	s.ClickOn("a rub of luck")
	s.Press("Enter", "Down", "Enter", "y")
	assert.Equal(t, charisma+1, s.run.Sheet(s.hero(1).ID)[5].Base)
}

func TestTheLogIsSearchedAndABlowOpensIntoItsRolls(t *testing.T) {
	s := newFixture(t, usual).explore()
	s.playUntil(levelled)
	s.Do(func() { s.menus.Log(s.menus.Catalog, s.run.log) })
	s.Press("Left", "Enter")
	s.sees("How it came about")
	s.Press("Esc")
	s.Type("/dummy club")
	s.Press("Enter", "Enter")
	s.sees("How it came about", "rolled", "power")
}

func TestTheEndWaitsOutAHeldKeyAndLeadsToTheScores(t *testing.T) {
	s := newFixture(t, usual)
	morgue, done := s.storeScore(), false
	s.Do(func() { s.menus.End(s.menus.Catalog, s.run.View(), morgue, nil, nil, func() { done = true }) })
	s.Press("Tab", "Enter", "l", ".")
	s.sees("number 1 in the high scores")
	s.Press("s")
	s.sees("They [b]won.")
	s.Press("Enter")
	s.sees("The morgue file")
	s.Press("Esc")
	require.NoError(t, os.Remove(morgue))
	s.Press("Enter")
	s.sees("The morgue file cannot be read")
	s.Press("Esc", "Esc")
	assert.True(t, done)
}

func TestEveryThingInAPackOfFiftyHasAKeyOfItsOwn(t *testing.T) {
	s := newFixture(t, usual).withPack("", `starting_pack = [`, `starting_pack = [`+strings.Repeat(`"odd-boots", `, 45)).explore()
	rows := phrase.Each(s.run.View().Pack, func(item play.Item) widget.Row { return widget.Row{ID: itemID(item)} })
	require.Len(t, rows, 50)
	s.Do(func() {
		s.menus.giveLetters(packList, rows)
		s.menus.Inventory(s.run, 0, nil)
	})
	letters := phrase.Each(rows, func(r widget.Row) rune { return r.Letter })
	assert.NotContains(t, letters, ' ')
	assert.Len(t, slices.Compact(slices.Sorted(slices.Values(letters))), 50)
	s.Type(string(letters[49]))
	s.sees("Explain its numbers")
}
