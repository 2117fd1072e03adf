package session_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/internal/battle"
	"gildfall/game/internal/explore"
	"gildfall/game/internal/party"
	"gildfall/game/internal/session"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
	"gildfall/world/dice"
)

// dropIn puts a party of any classes at some depth, with a pack of anything.
func dropIn(t *testing.T, cat *content.Catalog, n int, rng *dice.Stream) *session.Session {
	t.Helper()
	classes, items := cat.Classes.All(), cat.Items.All()
	var chosen []*content.Class
	for range 1 + n%cat.Rules.PartySize {
		chosen = append(chosen, classes[rng.IntN(len(classes))])
	}
	s := session.Open(state.New(cat, fmt.Sprint(n)), chosen)
	e := s.Engine()
	explore.Arrive(e, 1+n%cat.Floors())
	party.SetLevel(e, 2+e.State.Depth*2)
	for range 12 {
		e.Gain(e.Rules.Leader(), e.State.NewItem(items[rng.IntN(len(items))]), play.Ref{})
	}
	s.Settle()
	return s
}

// pickAFight moves the token next to a foe.
func pickAFight(s *session.Session, rng *dice.Stream) {
	e := s.Engine()
	if e.State.Mode != play.Exploring || len(e.State.Floor.Units) == 0 {
		return
	}
	foe := e.State.Floor.Units[rng.IntN(len(e.State.Floor.Units))]
	at, _ := e.Rules.NearestSafeCell(foe.At)
	e.Place(e.Rules.Leader(), at)
	battle.Start(e, foe)
	s.Settle()
}

func requireSound(t *testing.T, s *session.Session) {
	t.Helper()
	e := s.Engine()
	taken := map[world.Point]*state.Actor{}
	for a := range e.State.Everyone {
		if !a.Standing() || e.State.Mode.Over() {
			continue
		}
		if other := taken[a.At]; other != nil {
			require.True(t, a.Hero && other.Hero && e.State.Battle == nil, "two units share %v", a.At)
		}
		taken[a.At] = a
		require.False(t, e.State.Floor.Tile(a.At).Solid || e.State.Floor.Furnished(a.At), "a unit is inside something at %v", a.At)
		require.Positive(t, a.HP)
		for _, r := range content.Resources() {
			require.GreaterOrEqual(t, *a.Resource(r), 0)
			if a.Hero || a.Fight.In {
				require.LessOrEqual(t, *a.Resource(r), e.Stats.Max(a, r), "%s of %s", r, e.Stats.Name(a))
			}
		}
		require.True(t, !a.Fight.In || e.Rules.InPlay(a.At), "a fighter is off the field")
	}
	if e.State.Mode == play.Fighting {
		require.True(t, e.State.Battle.Acting().Hero, "play must come back to a hero")
	}
}

func asJSON(t *testing.T, v *play.View) string {
	t.Helper()
	data, err := json.Marshal(v)
	require.NoError(t, err)
	return string(data)
}

func TestAnyLegalPlayKeepsTheStateSoundAndRestorable(t *testing.T) {
	cat, err := content.Standard()
	require.NoError(t, err)
	battles := 0
	for n := range soakRuns {
		rng := dice.New(uint64(n), "soak", 0)
		s := dropIn(t, cat, n, &rng)
		for step := 0; step < 150 && !s.Engine().State.Mode.Over(); step++ {
			if step%30 == 20 {
				pickAFight(s, &rng)
			}
			g := (*game.Game)(s)
			legal, _ := g.Legal(), g.View() // each view builds on the one before
			if g.Progress().Mode.Over() {
				break
			}
			// Draw a verb first, or placing and dropping would crowd out the rest.
			c := legal[rng.IntN(len(legal))]
			for try := 0; try < 6 && c.Do != play.Use && c.Do != play.Ready; try++ {
				c = legal[rng.IntN(len(legal))/(1+try)]
			}
			var twin *game.Game
			if step%10 == 0 {
				twin, err = game.Restore(cat, g.Snapshot())
				require.NoError(t, err)
			}
			events, err := g.Do(c)
			require.NoError(t, err)
			requireSound(t, s)
			if twin != nil {
				again, err := twin.Do(c)
				require.NoError(t, err)
				require.Equal(t, events, again, "run %d, step %d", n, step)
				require.JSONEq(t, asJSON(t, g.View()), asJSON(t, twin.View()), "run %d, step %d", n, step)
				require.Equal(t, g.Hash(), twin.Hash(), "run %d, step %d", n, step)
			}
		}
		battles += s.Engine().State.Battles
	}
	require.Greater(t, battles, soakRuns/2)
}

const soakRuns = 24
