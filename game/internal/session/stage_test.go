package session_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/session"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// cast is the content of these tests. A monster's id ends in the letter that
// draws it on a map.
const cast = `
[tile.t-pit]
walkable = false
effects.enter = [["damage", "true", 9999]]
[tile.t-thorns]
effects.enter = [["damage", "true", 5]]

[item.t-claw]
kind = "weapon"
impacts = [{ damage = "true", power = 10 }]
[item.t-bow]
extends = ["t-claw"]
range = 6
[item.t-ram]
extends = ["t-claw"]
impacts = [{ damage = "true", power = 10, effects = [["push", 1, { to = "other" }]] }]
[item.t-mend]
kind = "magic"
range = 6
impacts = [{ recover = { hp = 40 } }]
[item.t-slam]
kind = "magic"
range = 5
windup = true
cooldown = 9
area = { shape = "burst", size = 1, affects = "foes" }
impacts = [{ damage = "true", power = 50 }]
[item.t-bomb]
kind = "disposable"
aim = "self"
area = { shape = "burst", size = 2, affects = "foes" }
impacts = [{ damage = "true", power = 50 }]
[item.t-sunder]
kind = "disposable"
impacts = [{ modifiers = [{ on = "def", subtract = 10 }], duration = 2, chance = 50 }, { power = 20 }]
[item.t-etch]
kind = "disposable"
impacts = [{ modifiers = [{ on = "def", subtract = 10 }] }, { power = 20 }]
[item.t-chip]
kind = "disposable"
impacts = [{ recover = { mana = 1 } }, { modifiers = [{ on = "def", subtract = 10 }], duration = 2, chance = 50 }, { power = 20 }]
[item.t-wither]
kind = "disposable"
impacts = [{ power = 20 }, { modifiers = [{ on = "con", override = 0 }, { on = "maxhp", override = 105 }], duration = 2, chance = 50 }]

[tile.t-mire]
modifiers = [{ on = "speed", override = 1 }]
[item.t-boots]
kind = "armor"
name = "the old boots"
slot = "feet"
durability = 10
[item.t-hat]
kind = "armor"
slot = "head"
modifiers = [{ on = "power", target = "weapon", flat = 3 }]
[item.t-leech]
kind = "magic"
range = 6
effects.use = [["spend", "hp", 40, { to = "other" }]]
[item.t-spark]
kind = "magic"
range = 6
impacts = [{ damage = "lightning", power = 10, chance = 60, effects = [["damage", "true", "1d4", { to = "other", chance = 50 }]] }]
[tile.t-pool]
conducts = ["lightning"]
[status.t-doomed]
harmful = true

[monster.t-l]
extends = ["t-b"]
know = ["t-leech"]
[monster.t-b]
xp = 7
stats = { initiative = 1, maxap = 9 }
equip = ["t-claw"]
[monster.t-a]
extends = ["t-b"]
equip = ["t-bow"]
tactics = { keep = 4 }
[monster.t-f]
extends = ["t-b"]
tactics = { flank = true }
[monster.t-g]
extends = ["t-b"]
tactics = { guard = true }
[monster.t-h]
extends = ["t-b"]
know = ["t-mend"]
[monster.t-k]
extends = ["t-b"]
boss = true
know = ["t-slam"]
[monster.t-p]
extends = ["t-b"]
equip = ["t-ram"]
[monster.t-w]
extends = ["t-b"]
tactics = { target = "weakest" }
[encounter.t-siege]
monsters = ["t-b"]
rounds = 2
`

// set is a staged floor. On its map a digit is a hero, a letter a monster of
// the cast, O a pit and ^ thorns. The foes are one group.
type set struct {
	*session.Session
	*testing.T
	e     *effect.Engine
	units map[rune]*state.Actor
}

var castCatalog *content.Catalog

func stage(t *testing.T, picture string) set {
	t.Helper()
	if castCatalog == nil {
		pack := content.LoadText("cast.toml", cast)
		require.NoError(t, pack.Err())
		castCatalog = pack.Catalog
	}
	cat, rows := castCatalog, strings.Fields(picture)
	size := world.Size{Width: len(rows[0]), Height: len(rows)}
	legend := map[rune]*content.Tile{'#': cat.Rules.WallTile, 'O': cat.Tiles.Get("t-pit"), '^': cat.Tiles.Get("t-thorns")}
	cells := []rune(strings.Join(rows, ""))
	tiles := make([]uint16, len(cells))
	for i, symbol := range cells {
		tiles[i] = uint16(cat.Rules.FloorTile.Index)
		if legend[symbol] != nil {
			tiles[i] = uint16(legend[symbol].Index)
		}
	}
	s := session.Stage(cat, "stage", 2, size, tiles, size.At(slices.Index(cells, '1')))
	out := set{s, t, s.Engine(), map[rune]*state.Actor{}}
	out.e.Forced = func(play.Check) int { return 100 }
	group := out.e.NewGroup(state.Group{})
	for _, symbol := range "1234abfghklpw" {
		i := slices.Index(cells, symbol)
		switch {
		case i < 0:
		case symbol <= '4':
			out.units[symbol] = &state.Actor{Name: string(symbol), Hero: true, Level: 1, At: size.At(i)}
			out.e.AddActor(out.units[symbol], effect.Kit{})
		default:
			out.units[symbol] = out.e.Spawn(cat.Monsters.Get("t-"+string(symbol)), size.At(i), group)
		}
	}
	return out
}

func (s set) do(c play.Command) []play.Event {
	s.Helper()
	events, refusal := s.Do(c)
	require.Nil(s.T, refusal)
	return events
}

func (s set) refuse(rule string, c play.Command) {
	s.Helper()
	_, refusal := s.Do(c)
	require.NotNil(s.T, refusal)
	require.Equal(s.T, rule, refusal.Rule)
}

// passRound skips the heroes' turns until the next round, and returns what happened.
func (s set) passRound() (events []play.Event) {
	for round := s.e.State.Battle.Round; s.e.State.Battle != nil && s.e.State.Battle.Round == round; {
		events = append(events, s.do(play.Command{Do: play.Skip})...)
	}
	return events
}

func happened(events []play.Event, kind play.Kind) bool {
	return slices.ContainsFunc(events, func(e play.Event) bool { return e.Kind == kind })
}
