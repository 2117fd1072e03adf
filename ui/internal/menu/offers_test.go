package menu

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/play"
)

// atStall opens the stall, with the first hero cursed by a ring.
func atStall(t *testing.T) *fixture {
	s := newFixture(t, usual).explore()
	for _, item := range s.run.View().Pack {
		if item.Def == "odd-ring" {
			s.command(play.Command{Do: play.Equip, Actor: s.hero(0).ID, Item: item.ID})
		}
	}
	at := s.toStall()
	s.Do(func() { s.menus.Offers(s.run, at) })
	return s
}

func TestAnOfferNamesTheCursedHeroTheRecruitsClassAndWhatIsAlreadyHeld(t *testing.T) {
	s := atStall(t)
	s.sees("'s itch")
	offers := s.run.View().Furniture[0].Offers
	recruit := ofKind(offers, play.Recruit)[0]
	s.ClickOn("tonic")
	s.sees("The party has 2 already.")
	s.Press("End", "Up")
	s.sees("the " + className(s.run.Catalog(), recruit.Hero.Class))
}

func TestARiteStartsOnAHeroWhoMayHaveItAndSaysWhenItIsUsedUp(t *testing.T) {
	s := atStall(t)
	charisma := s.run.Sheet(s.hero(1).ID)[5].Base
	s.sees("Services, 1 use left")
	s.Press("End", "Enter")
	s.sees("Not with that itch.", "the [::b]Porter")
	s.Press("Enter", "y")
	assert.Equal(t, charisma+1, s.run.Sheet(s.hero(1).ID)[5].Base)
	s.sees("Its services are used up.")
}

func TestEverythingEquippedIsMendedAtOnceForTheSumOfItsPrices(t *testing.T) {
	s := newFixture(t, usual).explore()
	s.playUntil(levelled)
	at := s.toStall()
	repairs, left := ofKind(s.run.View().Furniture[0].Offers, play.Repair), s.run.View().Gold
	require.Greater(t, len(repairs), 1)
	for _, o := range repairs {
		left -= o.Price
	}
	s.Do(func() { s.menus.Offers(s.run, at) })
	s.sees("'s club")
	s.ClickOn("everything equipped")
	s.Press("Enter", "y")
	assert.Empty(t, ofKind(s.run.View().Furniture[0].Offers, play.Repair))
	assert.Equal(t, left, s.run.View().Gold)
}
