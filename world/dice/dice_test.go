package dice

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestANumberIsItsOwnSeedAndAWordGetsOne(t *testing.T) {
	assert.Equal(t, uint64(42), Seed(" 42\n"))
	assert.Equal(t, uint64(1<<64-1), Seed("18446744073709551615"))
	assert.Equal(t, uint64(0xba7816bf8f01cfea), Seed("abc"), "the start of its SHA-256")
}

func TestStreamsDifferBySeedLabelAndNumber(t *testing.T) {
	assert.Equal(t, New(1, "floor", 1), New(1, "floor", 1))
	for _, other := range []Stream{New(2, "floor", 1), New(1, "battle", 1), New(1, "floor", 2)} {
		assert.NotEqual(t, New(1, "floor", 1), other)
	}
}

func TestAStreamDrawsAsTheStandardLibraryDoes(t *testing.T) {
	s := New(7, "", 0)
	pcg := s.pcg
	standard := rand.New(&pcg)
	for range 500 {
		require.Equal(t, standard.IntN(100)+1, s.D100())
		require.Equal(t, standard.IntN(2_000_000_001)-1_000_000_000, s.Between(-1_000_000_000, 1_000_000_000))
	}
}

func TestASavedStreamGoesOnWhereItLeftOff(t *testing.T) {
	s := New(1, "battle", 0)
	s.D100()
	text, err := json.Marshal(s)
	require.NoError(t, err)
	var loaded Stream
	require.NoError(t, json.Unmarshal(text, &loaded))
	assert.Equal(t, s, loaded)
	for _, bad := range []string{`""`, `"abcd"`, `"not hexadecimal"`} {
		assert.ErrorContains(t, json.Unmarshal([]byte(bad), &loaded), "random stream")
	}
	assert.Equal(t, s, loaded)
}

func TestADrawWithNoChoiceLeavesTheStreamAlone(t *testing.T) {
	s := New(1, "", 0)
	assert.Equal(t, []int{0, 0, 5, 5, -1, 0}, []int{s.IntN(0), s.IntN(1), s.Between(5, 5), s.Between(5, 2), s.Weighted([]int{0, -3}), Dice{}.Roll(&s)})
	assert.Equal(t, New(1, "", 0), s)
}

func TestWeightedDrawsInProportion(t *testing.T) {
	s := New(1, "", 0)
	counts := make([]int, 5)
	for range 4000 {
		counts[s.Weighted([]int{0, 30, -5, 10, 0})]++
	}
	assert.InDelta(t, 3000, counts[1], 120)
	assert.Equal(t, 4000, counts[1]+counts[3])
}

func TestShuffleReachesEveryOrder(t *testing.T) {
	s := New(1, "", 0)
	orders := map[[3]int]bool{}
	for range 100 {
		order := [3]int{1, 2, 3}
		s.Shuffle(3, func(i, j int) { order[i], order[j] = order[j], order[i] })
		orders[order] = true
	}
	assert.Len(t, orders, 6)
}

func TestDiceAreReadAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{"2d6": "2d6", "d20": "1d20", "2d6+14": "2d6+14", "1D4 - 1": "1d4-1", "3d6+0": "3d6"} {
		d, err := Parse(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, d.String())
		assert.True(t, Like(text), text)
	}
}

func TestBadDiceAreRefusedByName(t *testing.T) {
	for _, text := range []string{"1dd4", "2d", "2d6+", "2d6+-1", "2d6+x", "0d6", "2d0", "1001d6", "2d99999999999999999999", "2 d 6", "1d6+9999999999", "2d6*2", "1d1O"} {
		_, err := Parse(text)
		assert.ErrorContains(t, err, text)
		assert.True(t, Like(text), text)
	}
}

func TestFormulasAreNotTakenForDice(t *testing.T) {
	for _, text := range []string{"", "d", "dex", "12", "12O", "2 * depth", "2 dex", "d6x", "dmg.fire", "d + 1"} {
		assert.False(t, Like(text), text)
	}
}

func TestRollsCoverTheirRangeExactly(t *testing.T) {
	s, d := New(1, "", 0), Dice{Count: 2, Sides: 3, Bonus: -3}
	seen := map[int]bool{}
	for range 200 {
		seen[d.Roll(&s)] = true
	}
	assert.Equal(t, map[int]bool{-1: true, 0: true, 1: true, 2: true, 3: true}, seen)
	assert.Equal(t, []int{-1, 3}, []int{d.Min(), d.Max()})
}
