package session_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/internal/chargen"
	"gildfall/game/internal/party"
	"gildfall/game/internal/session"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// drafting opens chargen with a hero rolled, under rules that fix its dice.
func drafting(t *testing.T, roll string) set {
	t.Helper()
	pack := content.LoadText("chargen.toml", `
		[rules]
		stat_roll = "`+roll+`"
		[class.t-brute]
		minimums = { str = 12 }
		modifiers = [{ on = "str", flat = 4 }]
		carry = ["t-bread"]
		[item.t-bread]
		kind = "disposable"`)
	require.NoError(t, pack.Err())
	s := session.Open(state.New(pack.Catalog, "chargen"), nil)
	out := set{Session: s, T: t, e: s.Engine()}
	out.do(play.Command{Do: play.Create})
	return out
}

func allocate(stat string, points int) play.Command {
	return play.Command{Do: play.AllocatePoints, Stat: stat, Points: points}
}

var brute = play.Command{Do: play.SelectClass, Class: "t-brute"}

func (s set) finalize() play.Command { return chargen.Finalize(s.e.Rules, s.e.State.Draft) }

func (s set) fill() {
	for _, c := range chargen.Suggest(s.e.Rules, "t-brute") {
		s.do(c)
	}
}

func TestBackingOutAndReturningShowsTheSameDice(t *testing.T) {
	s := drafting(t, "3d6")
	rolled := s.View().Draft
	assert.Equal(t, 25, rolled.Pool)
	s.do(play.Command{Do: play.Cancel})
	require.Nil(t, s.View().Draft)
	s.refuse("draft", allocate("str", 1))
	s.do(play.Command{Do: play.Create})
	assert.Equal(t, rolled, s.View().Draft)
}

func TestPointsStayWithinThePoolAndThreeToEighteen(t *testing.T) {
	s := drafting(t, "1d1+9")
	s.refuse("stat-max", allocate("str", 9))
	s.refuse("stat-min", allocate("str", -8))
	s.refuse("stat", allocate("luck", 1))
	for _, stat := range []string{"str", "dex", "con"} {
		s.do(allocate(stat, 8))
	}
	s.refuse("pool", allocate("int", 2))
	s.do(allocate("cha", -7))
	s.do(allocate("int", 8))
	assert.Zero(t, s.View().Draft.Pool)
}

func TestMinimumsAreCheckedOnChoosingAndAgainOnFinalizing(t *testing.T) {
	s := drafting(t, "1d1+9")
	s.refuse("class-minimum", brute)
	s.do(allocate("str", 2))
	s.do(brute)
	s.refuse("pool", s.finalize())
	for _, c := range []play.Command{allocate("str", -1), allocate("dex", 8), allocate("con", 8), allocate("int", 8)} {
		s.do(c)
	}
	s.refuse("class-minimum", s.finalize())
}

func TestARollTooHighToSpendFinishesAtAllEighteens(t *testing.T) {
	s := drafting(t, "1d1+16")
	s.do(brute)
	s.refuse("pool", s.finalize())
	s.fill()
	require.Len(t, s.e.State.Heroes, 1)
	assert.Equal(t, 22, s.e.Stats.Final(s.e.State.Heroes[0], s.e.Std.Str), "a class's bonus may pass 18")
}

func TestANameMustBeTypedShortPlainAndNew(t *testing.T) {
	s := drafting(t, "3d6")
	s.fill()
	commands := chargen.Suggest(s.e.Rules, "t-brute")
	finalize := commands[len(commands)-1]
	for _, c := range commands[:len(commands)-1] {
		s.do(c)
	}
	for _, finalize.Name = range []string{"", "  ", strings.Repeat("n", 15), "a\x1b[0m", "\xff", s.e.State.Heroes[0].Name} {
		s.refuse("name", finalize)
	}
	finalize.Name = "李[red]"
	s.refuse("appearance", play.Command{Do: play.Finalize, Name: finalize.Name})
	s.do(finalize)
}

func TestThePartyHoldsOneToFour(t *testing.T) {
	s := drafting(t, "3d6")
	s.refuse("party-size", play.Command{Do: play.Begin})
	for range 4 {
		s.fill()
	}
	s.refuse("party-size", play.Command{Do: play.Create})
	s.do(play.Command{Do: play.Dismiss, Actor: s.e.State.Heroes[1].ID})
	assert.Equal(t, 3, s.e.State.Pack[0].Count, "what a dismissed hero brought goes too")
	s.do(play.Command{Do: play.Begin})
	assert.Equal(t, 1, s.e.State.Depth)
}

func TestAnEnlistedHeroMustFitTheRulesInForce(t *testing.T) {
	s := drafting(t, "3d6")
	s.fill()
	made := s.e.State.Heroes[0]
	hero := play.Hero{Name: "Twin", Class: made.ClassID, Stats: append([]play.Score(nil), made.Stats...), Appearance: made.Appearance}
	hero.Stats[1].Value = 19
	s.refuse("stat-range", play.Command{Do: play.Enlist, Hero: &hero})
	hero.Stats[1].Value = 18
	s.do(play.Command{Do: play.Enlist, Hero: &hero})
	assert.Equal(t, hero.Stats, s.e.State.Heroes[1].Stats)
}

func TestARecruitNeverSharesAHerosName(t *testing.T) {
	s := drafting(t, "3d6")
	s.fill()
	made := s.e.State.Heroes[0]
	assert.NotContains(t, []string{made.Name, made.Name + "2"}, party.AddHero(s.e, play.Hero{Name: made.Name, Class: made.ClassID, Stats: made.Stats}).Name)
}
