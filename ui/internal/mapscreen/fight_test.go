package mapscreen_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/play"
	"gildfall/world"
)

var deadly = []string{`damage = "true", power = 2`, `damage = "true", power = 5000`, `name = "club"`, "name = \"club\"\ncost = { ap = 8 }"}

func TestHeroesArePlacedByKeyOrClick(t *testing.T) {
	p := start(t).exploreAll()
	v := p.view()
	free := slices.DeleteFunc(slices.Clone(v.Battle.Ground), func(at world.Point) bool { return v.UnitAt(at) != nil })
	p.Click(p.onScreen(free[0]))
	assert.Equal(t, free[0], p.view().Heroes[0].At)

	p.Press("Tab", "h", "l")
	assert.Equal(t, play.Command{Do: play.Place, Actor: v.Heroes[1].ID, At: p.view().Heroes[1].At}, p.last())
	p.Press("Enter")
	assert.Equal(t, play.Fighting, p.view().Mode)
}

// closeIn presses Tab until the knight has struck, and has points left.
func (p *player) closeIn() {
	for len(p.done) == 0 || p.last().Do != play.Use || p.view().Battle.Turn != p.view().Heroes[0].ID {
		require.Less(p.t, len(p.done), 100, p.Text())
		if v := p.view(); v.Battle.Turn == v.Heroes[0].ID {
			p.Press("Tab")
		} else {
			p.Press(".")
		}
	}
}

func TestTabClosesInAndMovingIntoAFoeAttacks(t *testing.T) {
	p := fighting(t)
	p.closeIn()
	strike, v := p.last(), p.view()
	dir := v.Heroes[0].At.DirTo(v.Unit(strike.Target).At)
	p.Press(map[world.Dir]string{"n": "8", "ne": "9", "e": "6", "se": "3", "s": "2", "sw": "1", "w": "4", "nw": "7"}[dir])
	assert.Equal(t, []play.Command{strike, strike}, p.done[len(p.done)-2:])
}

func TestASpellTakesThreeKeysWithItsForecastAndOneToRepeat(t *testing.T) {
	p := fighting(t)
	p.Press(".", "z", "c")
	assert.Regexp(t, `(?s)Toad.*magical.*3 mana`, strings.Join(strings.Split(p.Text(), "\n")[19:], "\n"))
	p.Press("Enter")
	cast := p.last()
	assert.True(t, p.view().Unit(cast.Target).Foe)
	p.Press("r")
	assert.Equal(t, []play.Command{cast, cast}, p.done[1:])
}

func TestAimingGoesRoundTheTargetsAndEscCostsNothing(t *testing.T) {
	p := fighting(t)
	p.Press("f", "x")
	assert.Contains(t, p.Text(), "Forecast")
	p.Press("Esc", "Esc")
	assert.Empty(t, p.done)

	p.Press(".", "z", "c", "Enter")
	first := p.last().Target
	p.Press("z", "c", "Tab", "Enter")
	assert.NotEqual(t, first, p.last().Target)
}

func TestHealingIsAimedAtWhoeverIsHurt(t *testing.T) {
	p := fighting(t)
	p.Press("Tab", "Tab")
	for v := p.view(); v.Heroes[0].HP.Now == 200 || v.Battle.Turn != v.Heroes[1].ID; v = p.view() {
		require.Less(t, len(p.done), 100)
		p.Press(".")
	}
	p.Press("z", "d", "Enter")
	assert.Equal(t, p.view().Heroes[0].ID, p.last().Target)
}

func TestAFoeIsAimedAtByOneClickAndAttackedByTwo(t *testing.T) {
	p := fighting(t)
	p.closeIn()
	strike := p.last()
	p.done = nil
	x, y := p.onScreen(p.view().Unit(strike.Target).At)
	p.Click(x, y)
	assert.Empty(t, p.done)
	assert.Contains(t, p.Text(), "cutting")
	p.Click(x, y)
	assert.Equal(t, []play.Command{strike}, p.done)
}

func TestAFlashEndsByItselfOrWithAKeyAndCanBeTurnedOff(t *testing.T) {
	p := fighting(t)
	p.Press(".", "z", "c")
	flashing := func() bool { return regexp.MustCompile(`toad +-\d+`).MatchString(p.Text()) }
	p.Raw("\r")
	assert.True(t, flashing(), p.Text())
	p.Wait(time.Second)
	assert.False(t, flashing())

	p.Raw("r\x1b")
	assert.False(t, flashing())
	p.Do(func() { p.menus.Settings.Flashes = false })
	p.Raw("r")
	assert.Len(t, p.done, 4)
	assert.False(t, flashing())
}

func TestAutoBattleWinsAnEasyFightWithoutDisposables(t *testing.T) {
	p := start(t).exploreAll()
	pack := p.view().Pack
	p.Press("A")
	v := p.view()
	assert.Equal(t, play.Exploring, v.Mode)
	assert.Equal(t, 2, v.Kills)
	assert.Equal(t, pack, v.Pack)
}

func TestAutoBattleStopsForAKeyAndForAFall(t *testing.T) {
	p := fighting(t, deadly...)
	p.Raw("A")
	p.Raw("\x1b")
	p.Wait(time.Minute)
	assert.Len(t, p.done, 1)

	p.Press("A")
	assert.Contains(t, p.Text(), "Auto-battle stops")
	assert.Equal(t, play.Fighting, p.view().Mode)
}

func TestAHeldKeyDoesNotPlayOnThroughAFall(t *testing.T) {
	p := fighting(t, append(deadly, `["trial-toad", "trial-toad"]`, `["trial-toad"]`)...)
	p.Hold(".", 60)
	require.Len(t, p.view().Fates, 1)
	assert.Contains(t, p.Text(), "has fallen.")
	played := len(p.done)
	p.Wait(time.Second)
	p.Press(".")
	assert.Len(t, p.done, played+1, "once let go, the key works again")
}

func TestFleeingAsksAndThenRunsForTheEdge(t *testing.T) {
	p := fighting(t)
	knight := p.view().Heroes[0].ID
	p.Press("F")
	assert.Empty(t, p.done)
	p.Press("Esc")
	for v := p.view(); !v.Heroes[0].Fled; v = p.view() {
		require.Less(t, len(p.done), 100, p.Text())
		if v.Battle.Turn == knight {
			p.Press("F", "Enter")
		} else {
			p.Press(".")
		}
	}
	assert.Contains(t, p.Text(), "fled")
}

func TestTheTouchWalksUpToABeatenFoe(t *testing.T) {
	p := fighting(t, "maxhp = 150", "maxhp = 150, speed = 0", `damage = "magical", power = 9`, `damage = "true", power = 125`)
	p.Press(".", "z", "c", "Enter")
	assert.Contains(t, p.Text(), "gild")
	for tries := 0; !slices.Contains(p.verbs(), play.Transmute); tries++ {
		require.Less(t, tries, 8, p.Text())
		p.Press("t", "Enter")
	}
	assert.Contains(t, p.verbs(), play.Move)
}
