package mapscreen_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/lab"
	"gildfall/game/play"
	"gildfall/world"
)

// derelict starts the example game in the sandbox's room.
func derelict(t *testing.T) *player {
	pack, err := content.Load("../../../content/examples/derelict")
	require.NoError(t, err)
	require.NoError(t, pack.Err())
	box, err := lab.NewSandbox(pack.Catalog, "1", []string{"rigger", "gunner"})
	require.NoError(t, err)
	p := show(t, box)
	p.box = box
	return p
}

func (p *player) east(cells int) world.Point { return p.view().Party.Add(world.Point{X: cells}) }

func (p *player) furnish(id string) {
	at := p.east(1)
	p.edit(func() ([]play.Event, error) { return p.box.AddFurniture(id, at) })
}

func (p *player) spawn(id string, at world.Point) {
	p.edit(func() ([]play.Event, error) { return p.box.AddMonster(id, at) })
}

func (p *player) startEvent(id string) {
	hero := p.view().Heroes[0].ID
	p.edit(func() ([]play.Event, error) { return p.box.StartEvent(hero, id) })
}

func (p *player) setHeat(hero, heat int) {
	id := p.view().Heroes[hero].ID
	p.edit(func() ([]play.Event, error) {
		return p.box.SetResource(id, p.box.Game().Catalog().Resources.Get("heat").Resource, heat)
	})
}

func (p *player) shows(texts ...string) {
	p.t.Helper()
	for _, s := range texts {
		assert.Contains(p.t, p.Text(), s)
	}
}

func TestACardShowsEveryChoiceAndNoOneKeyAnswersIt(t *testing.T) {
	p := derelict(t)
	p.startEvent("locker")
	p.shows("A sealed locker", "SUIT SPARES", "Pick the lock", "% chance", "Heat 0 → 2", "(Feed it scrap)", "60 scrap", "Leave it")
	p.Hold("Enter", 20)
	p.Press("o", "Tab", ".", "a", "1", "Esc", "Enter")
	p.Hold("j", 20)
	assert.Empty(t, p.done)
}

func TestARefusedChoiceIsNotTaken(t *testing.T) {
	p := derelict(t)
	p.startEvent("locker")
	p.Press("k", "k", "Enter")
	assert.Empty(t, p.done)
	p.Press("j", "Enter")
	assert.Nil(t, p.view().Scene, "leaving it asks for no hero")
}

func TestACardComesBackAfterTheMapSheetAndPack(t *testing.T) {
	p := derelict(t)
	p.startEvent("locker")
	for _, key := range []string{"x", "c", "i", "?"} {
		p.Press(key)
		assert.NotContains(t, p.Text(), "Burn through it", key)
		p.Press("Esc")
		p.shows("Burn through it")
	}
}

func TestAChoiceAsksWhoAndLeadsOnToAGift(t *testing.T) {
	p := derelict(t)
	p.startEvent("locker")
	p.Press("j", "j")
	p.Hold("Enter", 10)
	p.shows("Burn through it: who?")
	require.Empty(t, p.done)
	p.Press("Down", "Down", "Enter")
	assert.Equal(t, 2, p.view().Heroes[1].Meters[0].Now)
	p.shows("The door sags open.")
	p.Wait(time.Second)
	p.Press("j")
	p.shows("Suit spares", "Servos", "+4", "Take none")
}

func TestAClickSelectsAChoiceAndASecondTakesIt(t *testing.T) {
	p := derelict(t)
	p.startEvent("locker")
	p.ClickOn("Leave it")
	assert.Empty(t, p.done)
	p.ClickOn("Leave it")
	assert.Nil(t, p.view().Scene)
}

func TestAnEventStopsAutoBattle(t *testing.T) {
	p := derelict(t)
	p.spawn("drone", p.east(3))
	p.engage(world.Point{Y: 1})
	p.startEvent("challenge")
	p.Press("A")
	assert.Empty(t, p.done)
	p.shows("State your name", "Heat", "Alarm 0→2")
	p.Press("k", "Enter")
	assert.Nil(t, p.view().Scene)
	assert.Equal(t, play.Fighting, p.view().Mode)
}

func TestATouchShowsWhatItBringsNearerForEachHero(t *testing.T) {
	p := derelict(t)
	p.furnish("crate")
	p.setHeat(0, 2)
	p.Press("t")
	p.shows("scrap", "Heat 0 → 1. 2 more to 3: the suit sticks", "Alarm 0 → 1. 1 more to 2: the ship asks who is there")
	p.Press("t")
	p.shows("Heat 2 → 3. Reaches 3: the suit sticks")
}

func TestAFatalTouchIsAskedAbout(t *testing.T) {
	p := derelict(t)
	p.furnish("crate")
	p.setHeat(0, 8)
	p.Press("t", "t", "Enter")
	assert.Regexp(t, p.view().Heroes[0].Name+" will (fall|die)", p.Text())
	assert.Empty(t, p.done)
	p.Wait(time.Second)
	p.Press("Enter")
	assert.Len(t, p.done, 1)
}

func TestAGrenadeIsAimedAtABareCell(t *testing.T) {
	p := derelict(t)
	at := p.east(3)
	p.Press("a")
	p.ClickOn("grenade")
	p.Press("Enter", "l", "l", "l", "Enter")
	p.shows("That would do no good now.")
	p.Wait(time.Second)
	p.Press("Enter")
	require.Len(t, p.done, 1, p.Text())
	assert.Equal(t, at, p.done[0].At)
}

func TestAFoesResourceShowsWithItsThreshold(t *testing.T) {
	p := derelict(t)
	p.spawn("warden", p.east(4))
	p.engage(world.Point{Y: 1})
	p.shows("Charge")
	p.Press("x")
	p.shows("to 3: it mends itself")
}

func TestWhatAGameDoesWithoutLeavesTheScreen(t *testing.T) {
	p := derelict(t)
	p.Resize(200, 40)
	p.shows("20 scrap", "t salvage")
	for _, key := range []string{"C", "c", "i", "?", "m"} {
		p.Press(key)
		assert.NotRegexp(t, `(?i)gold|gild|camp|stress|\bday\b`, p.Text(), key)
		p.Press("Esc")
	}
}

func TestAnEventStopsAWalk(t *testing.T) {
	p := room(t, "@", "[region.trial]", `[tile.room-whisper]
effects.enter = [["event", "room-voice"]]
hazard = false
[event.room-voice]
text = "Somebody calls."
choices = [{ text = "Answer" }, { text = "Hurry on" }]
[region.trial]`)
	at := p.east(2)
	p.setTile("room-whisper", at)
	p.Press("L")
	p.Wait(time.Second)
	assert.Equal(t, at, p.view().Party)
	p.shows("Hurry on")
}

func TestSpeechPhasesAndCharmsShowInBattle(t *testing.T) {
	p := derelict(t)
	p.spawn("warden", p.east(2))
	p.engage(world.Point{Y: 1})
	warden := p.view().Others[0].ID
	p.edit(func() ([]play.Event, error) { return p.box.SetResource(warden, content.HP, 55) })
	for i := 0; i < 20 && p.view().Unit(warden).Phase == 0; i++ {
		p.Press("Tab")
	}
	p.shows("“Hull integrity is my only concern.”", "phase 2")

	gunner, drone := p.view().Heroes[1], p.view().Others[1].ID
	charm := play.Command{Do: play.Use, Actor: gunner.ID, Item: gunner.Magic[0].ID, Target: drone}
	p.stage(func(v *play.View) (play.Command, bool) {
		if p.run.Game().Check(charm) == nil {
			return charm, v.Unit(drone).Foe
		}
		return play.Command{Do: play.Skip}, v.Unit(drone).Foe
	})
	p.Press("Esc")
	p.shows("charmed")
}

func TestATouchThatMakesAStatueOfAHeroSaysSo(t *testing.T) {
	p := room(t, "@I", "[class.trial-knight]", "[class.trial-knight]\neffects.transmute = [\"petrify\"]")
	p.Press("t", "t", "Enter")
	p.shows(p.view().Heroes[0].Name + " will be a statue, for good!")
	assert.Empty(t, p.done)
}
