package game_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"gildfall/game/play"
	"gildfall/world"
)

var everyVerb = []play.Verb{
	play.Use, play.Move, play.Equip, play.Unequip, play.Drop, play.Transmute, play.Invoke, play.Skip, play.Wait, play.Flee,
	play.PickUp, play.Learn, play.Descend, play.Ascend, play.Camp, play.Engage, play.Interact, play.Accept, play.LevelUp,
	play.Place, play.Ready, play.Create, play.AllocatePoints, play.SelectClass, play.Finalize, play.Cancel, play.Enlist,
	play.Dismiss, play.Begin, "", "dance",
}

// anyCommand draws every field from what the view holds and from nonsense.
func anyCommand(v *play.View) *rapid.Generator[play.Command] {
	actors, items := []play.ActorID{0, -1, 7, 9999}, []play.ItemID{0, play.Unarmed, -7, 9999}
	ids, classes := []string{"", "0", "nothing"}, []string{"", "nobody"}
	for _, u := range slices.Concat(v.Heroes, v.Others) {
		actors, classes, ids = append(actors, u.ID), append(classes, u.Kind), append(ids, u.Choices...)
		for _, item := range slices.Concat(u.Gear, u.Magic, v.Pack) {
			items = append(items, item.ID)
		}
	}
	steps := world.Dirs()
	dirs := append(steps[:], "", "up")
	number := rapid.OneOf(rapid.IntRange(-3, 30), rapid.SampledFrom([]int{math.MinInt32, math.MaxInt32}))
	return rapid.Custom(func(t *rapid.T) play.Command {
		return play.Command{
			Do:    rapid.SampledFrom(everyVerb).Draw(t, "do"),
			Actor: rapid.SampledFrom(actors).Draw(t, "actor"), Target: rapid.SampledFrom(actors).Draw(t, "target"),
			Item: rapid.SampledFrom(items).Draw(t, "item"), Dir: rapid.SampledFrom(dirs).Draw(t, "dir"),
			At: world.Point{X: number.Draw(t, "x"), Y: number.Draw(t, "y")}, Points: number.Draw(t, "points"),
			ID: rapid.SampledFrom(ids).Draw(t, "id"), Class: rapid.SampledFrom(classes).Draw(t, "class"),
			Stat: rapid.SampledFrom([]string{"str", "cha", "maxhp", ""}).Draw(t, "stat"),
			Name: rapid.SampledFrom([]string{"", "Ann", "\x1b[2J"}).Draw(t, "name"),
			Hero: rapid.SampledFrom([]*play.Hero{nil, {}, {Name: "Ann", Class: classes[len(classes)-1]}}).Draw(t, "hero"),
		}
	})
}

func TestARefusedCommandChangesNothing(t *testing.T) {
	refused := map[string]bool{}
	forAll(t, func(t *rapid.T) {
		before := someMoment(t, anyMode...)
		g := restored(t, before)
		commands := rapid.SliceOfN(anyCommand(g.View()), 40, 40).Draw(t, "commands")
		for _, c := range commands {
			refusal := g.Check(c)
			require.Equal(t, refusal, g.Preview(c).Refusal)
			if refusal == nil {
				continue
			}
			events, err := g.Do(c)
			require.Equal(t, refusal, err)
			require.Empty(t, events)
			require.NotEmpty(t, refusal.Reason)
			refused[refusal.Rule] = true
		}
		require.Equal(t, string(before), string(g.Snapshot()))
	})
	require.Greater(t, len(refused), 15, "the commands break many different rules")
}

func TestWhatCheckAllowsDoAcceptsAndTheResultCanBeSaved(t *testing.T) {
	forAll(t, func(t *rapid.T) {
		g := restored(t, someMoment(t, anyMode...))
		for range 5 {
			c := anyCommand(g.View()).Draw(t, "command")
			if legal := g.Legal(); g.Check(c) != nil && len(legal) > 0 {
				c = rapid.SampledFrom(legal).Draw(t, "legal")
			}
			if !g.Progress().Mode.Over() {
				accepted(t, g, c)
			}
		}
		restored(t, g.Snapshot())
	})
}
