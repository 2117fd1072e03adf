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

var south = world.Point{Y: 1}

// more adds definitions to a room's content.
func more(definitions string) []string {
	return []string{"[monster.room-post]", definitions + "\n[monster.room-post]"}
}

// postWith adds keys to the post.
func postWith(keys string) []string { return []string{`glyph = "P"`, "glyph = \"P\"\n" + keys} }

// betweenPosts starts a fight with a foe on either side of the knight.
func betweenPosts(t *testing.T, changes ...string) *player {
	p := room(t, ".@P", changes...).engage(south)
	beside := p.view().Heroes[0].At.Add(west)
	p.edit(func() ([]play.Event, error) { return p.box.AddMonster("room-post", beside) })
	return p
}

func (p *player) beat(foe int) {
	id := p.view().Others[foe].ID
	p.edit(func() ([]play.Event, error) { return p.box.SetResource(id, content.HP, 1) })
}

func TestTheTouchStartsOnABeatenFoeAndSaysWhatEachThingPays(t *testing.T) {
	p := room(t, "I@.P", postWith("gold = 77")...).engage(south)
	p.beat(0)
	p.Press("t")
	assert.Contains(t, p.prompt(), "Pays 77 gold.")
	assert.Contains(t, p.prompt(), "walk up and gild")
	p.Press("Tab")
	assert.Contains(t, p.prompt(), "Pays nothing.")
	p.Press("1", "Enter")
	assert.Equal(t, []play.Verb{play.Move, play.Transmute}, p.verbs())
}

func TestATouchGivesTheOddsOfTheCheckThatFollows(t *testing.T) {
	grip := more(`[event.room-grip]
text = "It grips."
choices = [{ text = "Hold on", check = "maxhp / 5", failure = { effects = ["petrify"] } }, { text = "Let go" }]`)
	for _, drawing := range []string{"@P", "@..P"} {
		p := room(t, drawing, append(postWith(`effects.transmute = [["event", "room-grip", { to = "other" }]]`), grip...)...).engage(south)
		p.beat(0)
		p.Press("t")
		assert.Regexp(t, `Then 40% to pass "Hold on". \w+: a statue for good \(60%\)`, p.prompt()) // the knight has 200 health
		p.Press("Enter")
		assert.Contains(t, p.Text(), "40% chance")
	}
}

func TestAForecastStopsAtAPhaseThatHolds(t *testing.T) {
	p := room(t, "@P", postWith("phases = [{ under = 98, holds = true }]")...).engage(south)
	p.Press("f")
	assert.Contains(t, p.prompt(), "for 4 cutting (this phase has 4 left)") // 146 is the most that is under 98% of 150
	p.Press("Enter")
	assert.Equal(t, 146, p.view().Others[0].HP.Now)
}

func TestAForecastLeavesOutAThresholdThatWouldTurnItsUnitAway(t *testing.T) {
	for guard, told := range map[string]bool{"maxhp == 150": true, "maxhp != 150": false} {
		p := room(t, "@P", append(more(`[resource.room-doubt]
max = 9
thresholds = [{ at = 1, text = "it gives up", effects = [["require", '`+guard+`'], ["message", "Oh."]] }]`),
			`power = 9, chance = 500 }`, `power = 9, chance = 500, effects = [["recover", "room-doubt", 1, { to = "other" }]] }`)...).engage(south)
		p.Press("f", "x")
		assert.Equal(t, told, strings.Contains(p.Text(), "it gives up"), p.Text())
	}
}

func TestADigitPicksAFoeWhileAiming(t *testing.T) {
	p := betweenPosts(t)
	for _, digit := range []string{"2", "1"} {
		p.Press("f", digit)
		assert.Contains(t, p.prompt(), "Post "+digit+" (")
		p.Press("Esc")
	}
	assert.Empty(t, p.done)
}

func TestAPayOffStartsOnTheFoeThatIsSetUpForIt(t *testing.T) {
	for _, payOff := range []string{
		`power = '9 + other.has("flying") * 20',`,
		`power = 9, effects = [["stun", { to = "other", when = 'other.has("flying")' }]],`,
	} {
		p := betweenPosts(t, `"cutting", power = 9,`, `"cutting", `+payOff)
		setUp := p.view().Others[1]
		p.beat(0) // the weakest comes first, if none is set up
		p.edit(func() ([]play.Event, error) { return p.box.SetStatus(setUp.ID, "room-wings", 3) })
		p.Press("f", "Enter")
		assert.Equal(t, setUp.ID, p.last().Target, payOff)
	}
}

func TestAnActionThatStopsAnAnnouncedBlowIsNotAskedAbout(t *testing.T) {
	lastAction := []string{"[rules]", "[rules]\ntransmute_ap = 12"}
	p := room(t, "@G", lastAction...).engage(west)
	p.Press(".", ".")
	require.NotEmpty(t, p.view().Battle.Warnings)
	p.beat(0)
	p.Press("t", "Enter")
	assert.Equal(t, play.Transmute, p.last().Do)
}

func TestAHerosTotalCountsBothTurnsOfAFoeThatActsTwiceBeforeThem(t *testing.T) {
	slow := more(`[status.room-slow]
modifiers = [{ on = "initiative", mult_percent = -100 }]`)
	p := room(t, "...@P", slices.Concat(sureClub, slow, []string{`{ on = "initiative", override = 19 }`, `{ on = "initiative", flat = 19 }`})...).engage(south.Add(west))
	knight := p.view().Heroes[0]
	assert.Regexp(t, knight.Name+` .*←20 `, p.Text())
	p.edit(func() ([]play.Event, error) { return p.box.SetStatus(knight.ID, "room-slow", 5) }) // he now follows the post
	assert.Regexp(t, knight.Name+` .*←40 `, p.Text())
	assert.Contains(t, p.Text(), "acts twice")
}

func TestTheActingHerosShotsAreCountedAndTheLastFewAreWarnedOf(t *testing.T) {
	p := room(t, "@P", slices.Concat(more(`[item.room-darts]
kind = "ammunition"
ammunition = "dart"
quantity = 7`), []string{`name = "test sword"`, "name = \"test sword\"\nammunition = \"dart\"", `equip = ["trial-sword"]`, `equip = ["trial-sword", "room-darts"]`})...).engage(south)
	assert.Equal(t, 1, strings.Count(p.Text(), "7 darts"), p.Text())
	p.Press("l")
	assert.Equal(t, 2, strings.Count(p.Text(), "6 darts"), p.Text())
}

func TestAnAimGoesWithTheFoeThatItIsAbout(t *testing.T) {
	p := fighting(t, `["trial-toad", "trial-toad"]`, `["trial-toad", "trial-thief"]`+"\naim = \"Stop the thief.\"",
		"[monster.trial-king]", "[monster.trial-thief]\nextends = [\"trial-toad\"]\nstats = { maxhp = 1 }\ntactics = { runs = 9 }\n[monster.trial-king]")
	assert.Contains(t, p.Text(), "Stop the thief.")
	p.Press(".", "z", "c", "Enter")
	require.Len(t, p.view().Others, 1)
	assert.NotContains(t, p.Text(), "Stop the thief.")
}

func TestATappedEnterBeginsABattleThatAHeldOneDoesNot(t *testing.T) {
	atTheEdge := func() *player {
		p := room(t, "@~P")
		p.Press("l")
		require.Contains(t, p.prompt(), "Press Enter")
		return p
	}
	held := atTheEdge()
	held.Hold("Enter", 20)
	assert.Equal(t, play.Preparing, held.view().Mode)

	tapped := atTheEdge()
	for range 2 {
		tapped.Raw("\r")
		tapped.Wait(300 * time.Millisecond)
	}
	assert.Equal(t, play.Fighting, tapped.view().Mode)
}
