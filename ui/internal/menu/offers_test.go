package menu

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/widget"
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

func TestThePriceQuestionStartsOnYesButAHeldEnterBuysNothing(t *testing.T) {
	s := atStall(t)
	gold := s.run.View().Gold
	s.Press("Home", "Enter", "Enter", "Enter")
	require.Equal(t, gold, s.run.View().Gold)
	time.Sleep(time.Second)
	s.Press("Enter")
	assert.True(t, has(s.run.View().Pack, "odd-boots"))
}

func TestBoughtAmmunitionGoesToAHeroWithNothingToShoot(t *testing.T) {
	s := newFixture(t, usual).withPack(`
item.odd-bow = { kind = "weapon", ammunition = "dart", range = 5, impacts = [{ damage = "crushing", power = 9, chance = 200 }] }
item.odd-darts = { name = "darts", kind = "ammunition", ammunition = "dart", quantity = 7, price = 5 }
item.odd-quills = { name = "quills", kind = "ammunition", ammunition = "dart", quantity = 3, price = 5 }
class.an-archer.equip = ["odd-bow"]`, `stock = [`, `stock = ["odd-darts", "odd-quills", `).start("a-porter", "an-archer")
	at := s.toStall()
	s.Do(func() { s.menus.Offers(s.run, at) })
	for _, ware := range []string{"darts (7)", "quills (3)"} {
		s.Press("End")
		s.ClickOn(ware)
		s.Press("Enter", "y")
	}
	assert.True(t, has(s.hero(1).Gear, "odd-darts"))
	assert.True(t, has(s.run.View().Pack, "odd-quills"), "a full quiver is left as it is")
}

func TestAServiceToGearAsksForWhomByWhatEachHeroHas(t *testing.T) {
	s := newFixture(t, usual).withPack(`affix.odd-keen = { on = "weapon", modifiers = [{ on = "power", flat = 4 }] }`,
		`["raise-base", "cha", 1]`, `["affix", "odd-keen", "weapon"]`).explore()
	at := s.toStall()
	s.Do(func() { s.menus.Offers(s.run, at) })
	s.Press("End")
	s.sees("+4 power")
	s.Press("Enter")
	assert.Regexp(t, `Porter +club`, s.Text())
}

func TestNoStandardServiceHasItsNameCutAt80Columns(t *testing.T) {
	cat, err := content.Standard()
	require.NoError(t, err)
	room := inside(widget.Area{W: 80}).W * itemsShare / 100
	for _, piece := range cat.Furniture.All() {
		for _, rite := range piece.Rites {
			assert.LessOrEqual(t, widget.Width("› a "+rite.Name+" 999"), room, rite.Name)
		}
	}
}
