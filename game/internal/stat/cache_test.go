package stat

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// tangled has modifiers that read each kind of input, and each other's values.
const tangled = `
[var.t-mood]
[resource.t-heat]
max = "con"
[status.t-hardy]
modifiers = [{ on = "con", flat = "rounds_left" }, { on = "traits", append = ["t-tough"] }]
[status.t-rich]
modifiers = [{ on = "wis", flat = 'purse + var("t-mood")' }, { on = "name", append = " the rich" }]
[status.t-braced]
modifiers = [{ on = "durability", target = "weapon", flat = "con" }, { on = "traits", prepend = ["t-still"] }]
[status.t-marked]
[tile.t-spring]
glyph = "~"
modifiers = [{ on = "con", flat = "age" }, { on = "traits", append = ["t-wet"] }]
[item.t-club]
kind = "weapon"
durability = 10
modifiers = [
  { on = "dex", flat = 5, when = 'has("t-tough") && hp * 2 < maxhp' },
  { on = "int", flat = 'resource("t-heat") + depth + night + bears("t-marked")' },
  { on = "cha", flat = 3, when = 'near("t-wet", 1) || has("t-wet")' },
  { on = "durability", flat = "stress" },
]
`

func TestCachedValuesEqualFreshOnesAfterAnyChanges(t *testing.T) {
	pack := content.LoadText("tangled.toml", tangled)
	require.NoError(t, pack.Err())
	cat := pack.Catalog
	check(t, func(t *rapid.T) {
		s, a := state.New(cat, "1"), &state.Actor{ID: 1, Hero: true, Level: 1, Name: "Ada"}
		s.Heroes, a.Gear = []*state.Actor{a}, []*state.Item{s.NewItem(cat.Items.Get("t-club"))}
		s.Floor = state.NewFloor(cat, 1, world.Size{Width: 2, Height: 1}, []uint16{uint16(cat.Tiles.Get("floor").Index), uint16(cat.Tiles.Get("t-spring").Index)})
		c := New(s)
		changeAFew := func() {
			for range rapid.IntRange(0, 4).Draw(t, "changes") {
				changeSomething(t, c, a)
				if rapid.Bool().Draw(t, "look") {
					require.Equal(t, valuesOf(New(s), a), valuesOf(c, a))
				}
			}
		}
		var before state.Checkpoint
		for range 4 {
			changeAFew()
			before.Save(s)
			c.BeginRehearsal()
			changeAFew()
			before.Restore()
			c.EndRehearsal()
		}
		require.Equal(t, valuesOf(New(s), a), valuesOf(c, a))
	})
}

// changeSomething makes one change, and tells the cache only what the engine would.
func changeSomething(t *rapid.T, c *Cache, a *state.Actor) {
	s, n := c.state, rapid.IntRange(0, 200).Draw(t, "n")
	switch rapid.IntRange(0, 6).Draw(t, "kind") {
	case 0:
		*rapid.SampledFrom([]*int{&a.HP, &a.Stress, &s.Gold, &s.Turn, &s.Depth, &s.Clock}).Draw(t, "number") = n
	case 1:
		s.SetVar(s.Catalog.Vars.Get("t-mood"), n)
		c.SetAmount(a, s.Catalog.Resources.Get("t-heat").Resource, n/2)
	case 2:
		a.At.X, a.Arrived = n%2, s.Turn
		for _, cond := range a.Statuses {
			cond.Rounds = n
		}
	case 3:
		c.Raise(a, c.std.Con, n%5)
	case 4:
		a.Grants = slices.Repeat([]state.Grant{{Trait: "t-tough", Owner: play.Ref{Kind: "status", ID: "t-hardy"}}}, n%2)
		c.InvalidateBrief(a)
	default:
		def := s.Catalog.Statuses.Get([]string{"t-hardy", "t-rich", "t-braced", "t-marked"}[n%4])
		if borne := state.FindCondition(a.Statuses, def); borne != nil {
			a.Statuses = state.Without(a.Statuses, borne)
		} else {
			a.Statuses = append(slices.Clip(a.Statuses), &state.Condition{ID: def.ID, Def: def, Rounds: n})
		}
		c.InvalidateBrief(a)
	}
}

type values struct {
	finals, bases []int
	name          string
	traits        []string
	durability    int
}

func valuesOf(c *Cache, a *state.Actor) values {
	v := values{name: c.Name(a), traits: c.Property(a, c.std.Traits).List, durability: c.Durability(a, a.Gear[0])}
	for _, st := range c.state.Catalog.Stats.All() {
		v.finals, v.bases = append(v.finals, c.Final(a, st)), append(v.bases, c.Base(a, st).Round())
	}
	return v
}
