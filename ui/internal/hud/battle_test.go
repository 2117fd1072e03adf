package hud_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/play"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
	"gildfall/world"
)

// bite lands 80 times in 100, for 20 on average and 50 at worst.
func bite(hero play.ActorID) play.IntendedMove {
	wound := play.Outcome{Kind: play.Damaged, Unit: hero, ID: "hp", Harm: true, Chance: 80, Amount: world.Span{Min: 15, Max: 50}, Mean: 1600}
	return play.IntendedMove{Item: 1, Name: "bite", Target: hero, Outcomes: []play.Outcome{wound}}
}

// swarm is a fight with so many rats, each of which means to bite Aldith twice.
func swarm(t testing.TB, rats int) *hud.Scene {
	s := fighting(t)
	v, rat := s.View, s.View.Others[0]
	v.Others, v.Battle.Queue = nil, []play.ActorID{2, 4}
	for i := range rats {
		rat.ID, rat.Number, rat.At = play.ActorID(9+i), i+1, world.Point{X: 46 + i%8, Y: 27 + i/8}
		v.Others, v.Battle.Queue = append(v.Others, rat), append(v.Battle.Queue, rat.ID)
		s.Intents = append(s.Intents, play.Intent{Actor: rat.ID, IntendedMove: bite(1), Then: []play.IntendedMove{bite(1)}, To: rat.At})
	}
	return s
}

func TestEveryFoeShowsItsMoveTargetChanceAndDamageAtEightyColumns(t *testing.T) {
	for _, rats := range []int{1, 7, 14} {
		s := swarm(t, rats)
		session, _ := show(t, 80, 24, s, colour)
		for i := range s.View.Others {
			assert.Regexp(t, `│ r`+hud.Number(&s.View.Others[i])+` bog rat .* 30(\n.*)? bite .*@A +80% 20×2`, session.Text())
		}
		assert.Regexp(t, `Aldith .* ←`+strconv.Itoa(40*rats), session.Text())
	}
}

func TestAlliesAreListedApartFromTheFoes(t *testing.T) {
	s := swarm(t, 3)
	s.View.Others[0].Foe, s.View.Others[0].Name, s.Intents = false, "hound", s.Intents[1:]
	session, _ := show(t, 80, 24, s, colour)
	assert.Regexp(t, `(?s)r2 bog rat.*r3 bog rat.*Allies.*hound ally`, session.Text())
}

func TestAFoeThatThereIsNoRowForIsListedWhenPointedAt(t *testing.T) {
	s := swarm(t, 20)
	session, _ := show(t, 80, 24, s, colour)
	assert.Contains(t, session.Text(), "and 7 more")
	assert.NotContains(t, session.Text(), "rk bog rat")
	session.Do(func() { s.Cursor = &s.View.Others[19].At })
	assert.Contains(t, session.Text(), "rk bog rat")
}

func TestAHeroIsWarnedWhenTheBlowsCouldFellIt(t *testing.T) {
	s := swarm(t, 2) // four bites of 20, two of which may be 50
	hero := &s.View.Heroes[0]
	for health, want := range map[int]bool{141: false, 140: true} {
		hero.HP.Now = health
		assert.Equal(t, hud.Incoming{Damage: 80, CouldFell: want}, hud.IncomingTo(s.Catalog, hero, s.Intents))
	}
	hero.HP.Now, hero.Afflictions = 143, []play.Affliction{{Type: "bleeding", Amount: 3, Rounds: 2}}
	session, _ := show(t, 80, 24, s, theme.Options{})
	assert.Regexp(t, `Aldith .*←80! .*could fall`, session.Text())
	assert.NotRegexp(t, `Dunstan .*(←|could fall)`, session.Text())
}

func TestALargeTerminalSaysMore(t *testing.T) {
	s := swarm(t, 2)
	stun := play.Outcome{Kind: play.Stunned, Unit: 1, Harm: true, Chance: 35, Amount: world.Span{Min: 1, Max: 1}}
	s.Intents[0].Outcomes = append(s.Intents[0].Outcomes, stun)
	s.Intents[1].IntendedMove, s.Intents[1].Then = play.IntendedMove{}, nil
	s.Details = func(u *play.Unit) phrase.Page {
		return phrase.Page{Title: u.Name, Lines: []text.Line{phrase.Plain(fmt.Sprint("All about number ", u.Number))}}
	}
	s.Cursor = &s.View.Others[0].At
	for _, size := range [][2]int{{160, 50}, {120, 50}} {
		session, _ := show(t, size[0], size[1], s, colour)
		for _, part := range []string{"→ @A Aldith", "15-50 damage, stunned 35%", "waits", "All about number 1", "120/155"} {
			assert.Contains(t, session.Text(), part)
		}
	}
}

func TestNoMarkHidesTerrain(t *testing.T) {
	magma := world.Point{X: 52, Y: 23}
	for want, mark := range map[string]func(*hud.Scene){
		"≈•": func(s *hud.Scene) { s.Reach = []play.Reach{{At: magma}} },
		"≈*": func(s *hud.Scene) { s.Landings = []world.Point{magma} },
		"≈!": func(s *hud.Scene) { s.View.Battle.Warnings = []play.Warning{{Cells: []world.Point{magma}}} },
	} {
		s := fighting(t)
		mark(s)
		session, _ := show(t, 80, 24, s, colour)
		assert.Contains(t, session.Text(), "· "+want+"· ")
		session, _ = show(t, 80, 24, s, theme.Options{NarrowMap: true})
		assert.Contains(t, session.Text(), "·≈·")
	}
}

func TestGuardedGroundIsMarkedOnlyAlongItsEdge(t *testing.T) {
	s := exploring(t)
	var watch play.Watch
	for i := range 15 {
		watch.Cells = append(watch.Cells, world.Point{X: 48 + i%5, Y: 27 + i/5})
	}
	s.View.Watches = []play.Watch{watch}
	session, _ := show(t, 80, 24, s, colour)
	assert.Regexp(t, `·×××××·.*\n.*·×···×·.*\n.*·×××××·`, session.Text())
}

func TestAHeroShowsWhatItStandsInAndUnder(t *testing.T) {
	s := fighting(t)
	v := s.View
	v.Heroes[3].At, v.Heroes[3].Stunned = world.Point{X: 52, Y: 23}, true
	v.Heroes[3].Afflictions = []play.Affliction{{Type: "bleeding", Amount: 3, Rounds: 2}}
	v.Battle.Warnings = []play.Warning{{Actor: 9, Cells: []world.Point{v.Heroes[0].At, v.Heroes[1].At}}}
	session, _ := show(t, 80, 24, s, theme.Options{})
	assert.Regexp(t, `Dunstan .* in magma, ?stun\w*, ?bleed`, session.Text())
	assert.Regexp(t, `Aldith .* under a blow`, session.Text())
	assert.Contains(t, session.Text(), "A!@!@B")
}

func TestTheLegendBeginsWithWhatIsBesideAHero(t *testing.T) {
	s := exploring(t)
	door := s.Catalog.Tiles.Get("open-door")
	put := func(x int) { s.View.Map.Cells[s.View.Map.Index(world.Point{X: x, Y: 26})] = uint16(door.Index + 1) }
	put(53)
	session, _ := show(t, 80, 24, s, colour)
	assert.Regexp(t, `(?s)magma.*`+door.Name, session.Text())
	session.Do(func() { put(51) })
	assert.Regexp(t, `(?s)`+door.Name+`.*magma`, session.Text())
}

func TestWhoStruckAndWhoWasStruckShowOnTheMap(t *testing.T) {
	s := swarm(t, 2)
	s.Events = []play.Event{
		{Kind: play.Used, Actor: play.Who{ID: 9}},
		{Kind: play.Damaged, Target: play.Who{ID: 1}, Resource: "hp", Amount: 4},
		{Kind: play.Damaged, Target: play.Who{ID: 3}, Resource: "stamina", Amount: 4},
	}
	for _, o := range []theme.Options{{}, {Colors: 16}, colour} {
		session, _ := show(t, 80, 24, s, o)
		marked := func(row string) (marked []bool) {
			x, y, found := session.Find(row)
			require.True(t, found, session.Text())
			for i := 0; i < len(row); i += 2 {
				cell := session.Cell(x+i, y)
				marked = append(marked, cell.Underline || cell.Paper != session.Cell(0, 0).Paper)
			}
			return marked
		}
		assert.Equal(t, []bool{true, false}, marked("r1r2"))
		assert.Equal(t, []bool{true, false, false}, slices.Delete(marked("@A@R@B@D"), 1, 2))
	}
}

func TestTheMapFramesTheFightAndBothColumnsOfACellAreThatCell(t *testing.T) {
	s := fighting(t)
	session, e := show(t, 160, 50, s, colour)
	x, y, found := session.Find("@A@R")
	require.True(t, found)
	assert.Equal(t, s.View.Heroes[0].At, e.At(x, y).Cell)
	assert.Equal(t, s.View.Heroes[0].At, e.At(x+1, y).Cell)
	assert.Equal(t, s.View.Heroes[1].At, e.At(x+2, y).Cell)
	assert.Regexp(t, `^ {16,24}· @A@R@B@D· · · r1 {16,24}│`, session.Row(y), "in the middle, with nothing that is only remembered")
}

func TestTheTerminalsCursorIsOnThePartyTheActingHeroOrTheTarget(t *testing.T) {
	under := func(s *hud.Scene) world.Point {
		session, e := show(t, 80, 24, s, colour)
		x, y, shown := session.Cursor()
		require.True(t, shown)
		return e.At(x, y).Cell
	}
	s := exploring(t)
	assert.Equal(t, s.View.Party, under(s))
	s = fighting(t)
	assert.Equal(t, s.View.Heroes[1].At, under(s))
	s = fighting(t)
	s.Cursor = &s.View.Others[0].At
	assert.Equal(t, *s.Cursor, under(s))
}

func TestAnIntentThatWoundsNobodyYetIsPutInWords(t *testing.T) {
	s := swarm(t, 6)
	cell := []world.Point{s.View.Heroes[0].At}
	mend := play.Outcome{Kind: play.Recovered, Unit: 10, ID: "hp", Help: true, Chance: 100, Amount: world.Span{Min: 9, Max: 9}}
	s.Intents = []play.Intent{
		{Actor: 9, IntendedMove: play.IntendedMove{Name: "lick", Target: 10, Outcomes: []play.Outcome{mend}}},
		{Actor: 10, IntendedMove: play.IntendedMove{Name: "topple the enormous wardrobe", Cells: cell, Announces: true}},
		{Actor: 11, IntendedMove: play.IntendedMove{Name: "stamp", Cells: []world.Point{{}}}},
		{Actor: 12, To: world.Point{X: 49, Y: 26}},
		{Actor: 13, Flees: true},
	}
	session, _ := show(t, 80, 24, s, colour)
	assert.Regexp(t, `(?s)lick: regains 9 health +→ r2.*topple +→ @A winds up.*! stamp +no one hit.*closes in.*runs away.*gets no turn`, session.Text())
	assert.NotContains(t, session.Text(), "←")
}

func suffering(names ...string) []play.Condition {
	return phrase.Each(names, func(name string) play.Condition {
		return play.Condition{Ref: play.Ref{Kind: "status", ID: name, Name: name}, Harmful: true, Rounds: 2}
	})
}

func TestAFoesRowCutsNeitherItsNameNorAState(t *testing.T) {
	s := swarm(t, 1)
	boss := &s.View.Others[0]
	boss.Name, boss.Conditions = "King Aumery", suffering("under a very long spell", "oiled", "cursed by the well")
	session, _ := show(t, 80, 24, s, colour)
	assert.Contains(t, session.Text(), "King Aumery oiled +2")
	session.Do(func() { boss.Name, boss.Conditions = "halberdier", suffering("in creeping gold") })
	assert.Contains(t, session.Text(), "halberdier creeping gold")
}

func TestAHerosStatesAreSpacedAndWholeAtAnyWidth(t *testing.T) {
	s := fighting(t)
	s.View.Heroes[0].Conditions = suffering("torn shoulder", "hobbled", "soaked", "oiled", "clouded eye")
	for width := 80; width < 110; width++ {
		session, _ := show(t, width, 24, s, colour)
		assert.Contains(t, session.Text(), "torn shoulder")
		assert.NotRegexp(t, `Aldith .*(,\S|…)`, session.Text())
	}
}

func TestAnEffectOfEveryHitDoesNotRepeatTheChanceToHit(t *testing.T) {
	s := swarm(t, 1)
	stun := play.Outcome{Kind: play.Stunned, Unit: 1, Harm: true, Chance: bite(1).Outcomes[0].Chance, Amount: world.Span{Min: 1, Max: 1}}
	s.Intents[0].Outcomes = append(s.Intents[0].Outcomes, stun)
	session, _ := show(t, 80, 24, s, colour)
	assert.Regexp(t, `15-50 damage, stunned *\n`, session.Text())
}

func TestAShortenedMoveDoesNotEndInAPreposition(t *testing.T) {
	s := swarm(t, 1)
	s.Intents[0].Name, s.Intents[0].Then = "flash in the frying pan", nil
	session, _ := show(t, 80, 24, s, colour)
	assert.Regexp(t, `flash +→ @A`, session.Text())
}

func TestAMoveThatDoesNotWoundShortensItsNameToSayWhatItDoes(t *testing.T) {
	s := swarm(t, 6)
	pull := play.Outcome{Kind: play.Displaced, ID: "pull", Unit: 1, Harm: true, Chance: 100, Amount: world.Span{Min: 3, Max: 3}}
	s.Intents[0].Name, s.Intents[0].Outcomes, s.Intents[0].Then = "beckon the unwary guest", []play.Outcome{pull}, nil
	session, _ := show(t, 80, 24, s, colour)
	assert.Contains(t, session.Text(), "beckon: pulled 3")
}
