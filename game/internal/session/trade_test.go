package session_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/internal/party"
	"gildfall/game/internal/session"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

const market = `
[rules]
party_size = 3
birthright = []
repair_price = "amount * 2"
curse_price = 30
recruit_price = 50

[item.t-axe]
kind = "weapon"
price = 25
durability = 10
impacts = [{ damage = "true", power = 1 }]

[class.t-hand]
equip = ["t-axe"]

[blessing.t-itch]
curse = true
modifiers = [{ on = "traits", append = ["itchy"] }]
[blessing.t-luck]
modifiers = [{ on = "luck", flat = 1 }]

[furniture.t-stall]
uses = 2
repairs = true
lifts_curses = true
rites = [
  { name = "luck", price = 10, effects = [["require", '!has("itchy")', "Not with that itch."], ["bless", "t-luck"]] },
  { name = "calm", price = 20, party = true, effects = [["recover", "stress", 3]] },
]

[furniture.t-chest]
uses = 1
remains = false
effects.use = [["gold", 7]]
`

var marketPack = sync.OnceValue(func() *content.Pack { return content.LoadText("market.toml", market) })

// stall is two heroes with 100 gold, and furniture to their east.
type stall struct {
	set
	piece *state.Furniture
}

func beside(t *testing.T, furniture string) stall {
	t.Helper()
	require.NoError(t, marketPack().Err())
	cat, size := marketPack().Catalog, world.Size{Width: 4, Height: 1}
	run := session.Stage(cat, "market", 1, size, slices.Repeat([]uint16{uint16(cat.Rules.FloorTile.Index)}, 4), world.Point{X: 1})
	s := stall{set{Session: run, T: t, e: run.Engine()}, &state.Furniture{ID: furniture, Def: cat.Furniture.Get(furniture), At: world.Point{X: 2}}}
	party.AddHero(s.e, hand("Ann"))
	party.AddHero(s.e, hand("Ben"))
	s.e.State.Floor.Furnish(s.piece)
	s.e.State.Gold = 100
	s.Settle()
	return s
}

func hand(name string) play.Hero { return play.Hero{Name: name, Class: "t-hand"} }

// offers lists those of one kind, after any direct edit.
func (s stall) offers(kind play.OfferKind) []play.Offer {
	s.Settle()
	return slices.DeleteFunc(slices.Clone(s.View().Furniture[0].Offers), func(o play.Offer) bool { return o.Kind != kind })
}

func (s stall) bless(h *state.Actor, id string) {
	s.e.Bless(h, s.e.State.Catalog.Blessings.Get(id), play.Ref{})
}

func (s stall) names() (names []string) {
	for _, h := range s.e.State.Heroes {
		names = append(names, h.Name)
	}
	return names
}

func chosen(o play.Offer, h *state.Actor) play.Command {
	o.Command.Actor = h.ID
	return o.Command
}

func TestAWareIsSoldOnceAndOnlyForItsFullPrice(t *testing.T) {
	s := beside(t, "t-stall")
	axe := s.e.State.NewItem(s.e.State.Catalog.Items.Get("t-axe"))
	s.piece.Stock = []*state.Item{axe}
	buy := s.offers(play.Ware)[0].Command

	s.e.State.Gold = 24
	s.refuse("gold", buy)
	s.e.State.Gold = 25
	s.do(buy)
	assert.Zero(t, s.e.State.Gold)
	assert.Equal(t, []*state.Item{axe}, s.e.State.Pack)

	s.e.State.Gold = 25
	s.refuse("offer", buy)
}

func TestOffersAreMadeOnlyBesideTheFurniture(t *testing.T) {
	s := beside(t, "t-stall")
	calm := s.offers(play.Rite)[1].Command
	s.do(play.Command{Do: play.Move, Dir: world.West})
	assert.Empty(t, s.offers(play.Rite))
	s.refuse("furniture", calm)
}

func TestRepairsArePricedByWearAndMakeBrokenGearFitToEquip(t *testing.T) {
	s := beside(t, "t-stall")
	require.Empty(t, s.offers(play.Repair))
	ann, ben := s.e.State.Heroes[0], s.e.State.Heroes[1]
	worn, broken := ann.Gear[0], ben.Gear[0]
	s.do(play.Command{Do: play.Unequip, Actor: ben.ID, Item: broken.ID})
	worn.Wear, broken.Wear, broken.Broken = 3, 10, true
	equip := play.Command{Do: play.Equip, Actor: ben.ID, Item: broken.ID}
	require.NotNil(t, s.Check(equip))

	repairs := s.offers(play.Repair)
	require.Len(t, repairs, 2)
	s.do(repairs[0].Command)
	assert.Equal(t, []int{94, 0, 10}, []int{s.e.State.Gold, worn.Wear, broken.Wear})
	s.do(repairs[1].Command)
	assert.Equal(t, []int{74, 0}, []int{s.e.State.Gold, broken.Wear})
	s.do(equip)
	assert.Empty(t, s.offers(play.Repair))
}

func TestACurseIsLiftedFromOneBearerAndABlessingFromNone(t *testing.T) {
	s := beside(t, "t-stall")
	ann, ben := s.e.State.Heroes[0], s.e.State.Heroes[1]
	s.bless(ann, "t-luck")
	s.bless(ann, "t-itch")
	s.bless(ben, "t-itch")
	lifts := s.offers(play.Lift)
	require.Len(t, lifts, 2)

	s.do(lifts[1].Command)
	assert.Empty(t, ben.Blessings)
	assert.Len(t, ann.Blessings, 2)
	assert.Equal(t, 70, s.e.State.Gold)
	assert.Zero(t, s.piece.Used, "lifting is not one of its uses")
}

func TestARecruitFillsAPlaceOrElseReplacesAHeroWhoseGearStays(t *testing.T) {
	s := beside(t, "t-stall")
	party.SetLevel(s.e, 3)
	s.piece.Recruits = []play.Hero{hand("Cy"), hand("Di")}
	s.do(s.offers(play.Recruit)[1].Command)
	require.Equal(t, []string{"Ann", "Ben", "Di"}, s.names())
	assert.Equal(t, 3, s.e.State.Heroes[2].Level)

	ann, cy := s.e.State.Heroes[0], s.offers(play.Recruit)[0]
	axe := ann.Gear[0]
	s.refuse("actor", cy.Command)
	assert.True(t, happened(s.do(chosen(cy, ann)), play.Dismissed))
	assert.Equal(t, []string{"Ben", "Di", "Cy"}, s.names())
	assert.Equal(t, []*state.Item{axe}, s.e.State.Pack)
	assert.Zero(t, s.e.State.Gold)
	assert.Empty(t, s.offers(play.Recruit))
}

func TestRitesReachOneHeroOrAllUntilTheyAreUsedUp(t *testing.T) {
	s := beside(t, "t-stall")
	ann, ben := s.e.State.Heroes[0], s.e.State.Heroes[1]
	s.bless(ann, "t-itch")
	s.e.AddStress(ann, 5, nil)
	s.e.AddStress(ben, 4, nil)
	luck, calm := s.offers(play.Rite)[0], s.offers(play.Rite)[1]

	s.refuse("actor", luck.Command)
	_, refusal := s.Do(chosen(luck, ann))
	require.NotNil(t, refusal)
	assert.Contains(t, refusal.Reason, "Not with that itch.")
	s.do(chosen(luck, ben))
	assert.Len(t, ann.Blessings, 1)
	assert.Len(t, ben.Blessings, 1)
	assert.Equal(t, 1, s.View().Furniture[0].UsesLeft)

	s.do(calm.Command)
	assert.Equal(t, []int{2, 1, 70}, []int{s.View().Heroes[0].Stress, s.View().Heroes[1].Stress, s.e.State.Gold})
	s.refuse("offer", calm.Command)
	assert.Len(t, s.offers(play.Lift), 1, "it still lifts curses")
}

func TestFurnitureThatDoesNotRemainIsGoneOnceUsed(t *testing.T) {
	s, use := beside(t, "t-chest"), play.Command{Do: play.Interact, Dir: world.East}
	s.do(use)
	assert.Equal(t, 107, s.e.State.Gold)
	s.refuse("furniture", use)
	assert.Empty(t, s.View().Furniture)
}
