package formula

import (
	"encoding/json"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func saturated(r *big.Rat) *big.Rat {
	if limit := big.NewRat(bound, 1); new(big.Rat).Abs(r).Cmp(limit) > 0 {
		return limit.Mul(limit, big.NewRat(int64(r.Sign()), 1))
	}
	return r
}

func floorOf(r *big.Rat) *big.Rat { return new(big.Rat).SetInt(new(big.Int).Div(r.Num(), r.Denom())) }

func num(t testing.TB, text string) Num {
	t.Helper()
	n, err := ParseNum(text)
	require.NoError(t, err)
	return n
}

func TestArithmeticEqualsExactRationals(t *testing.T) {
	part := rapid.OneOf(rapid.Int64Range(-12, 12), rapid.Int64Range(-4e9, 4e9), rapid.Int64(),
		rapid.SampledFrom([]int64{1, 1, 1, bound, -bound, bound - 1, bound + 1}))
	fraction := rapid.Custom(func(t *rapid.T) *big.Rat {
		return saturated(big.NewRat(part.Draw(t, "n"), part.Filter(func(d int64) bool { return d != 0 }).Draw(t, "d")))
	})
	chains := rapid.SliceOfN(fraction, 8, 8)
	for seed := range 1500 {
		chain := chains.Example(seed)
		want, got := chain[0], num(t, chain[0].String())
		for i, operand := range chain[1:] {
			n, next := num(t, operand.String()), new(big.Rat)
			require.Equal(t, want.Cmp(operand), got.Cmp(n), "%v against %v", want, operand)
			switch (seed>>i + i) % 4 {
			case 0:
				got = got.Add(n)
				next.Add(want, operand)
			case 1:
				got = got.Sub(n)
				next.Sub(want, operand)
			case 2:
				got = got.Mul(n)
				next.Mul(want, operand)
			default:
				got = got.Div(n)
				if operand.Sign() != 0 {
					next.Quo(want, operand)
				}
			}
			want = saturated(next)
			requireSame(t, want, got)
		}
	}
}

// requireSame checks everything that can be asked of one Num.
func requireSame(t *testing.T, want *big.Rat, got Num) {
	t.Helper()
	size := new(big.Rat).Abs(want)
	rounded := min(floorOf(new(big.Rat).Add(size, big.NewRat(1, 2))).Num().Int64(), Limit) * int64(want.Sign())
	if got.rat().Cmp(want) != 0 || got.Floor().rat().Cmp(floorOf(want)) != 0 || got.Abs().rat().Cmp(size) != 0 ||
		int64(got.Round()) != rounded || got.Sign() != want.Sign() || got.IsWhole() != want.IsInt() ||
		num(t, got.String()).Cmp(got) != 0 {
		t.Fatalf("want %v, got %v (floor %v, rounded %d)", want, got, got.Floor(), got.Round())
	}
}

func TestHalvesRoundAwayFromZero(t *testing.T) {
	assert.Equal(t, 58, Int(50).Mul(num(t, "1.15")).Round())
	for text, want := range map[string]int{"0.5": 1, "-0.5": -1, "2.5": 3, "-2.49": -2, "7/3": 2, "5000000000": Limit, "-5000000000.5": -Limit} {
		assert.Equal(t, want, num(t, text).Round(), text)
	}
}

func TestNumbersAreWrittenExactly(t *testing.T) {
	for text, want := range map[string]string{"3": "3", "+10.0": "10", "5/2": "2.5", "-14/6": "-7/3", ".25": "0.25", "010": "10", "010/08": "1.25"} {
		assert.Equal(t, want, num(t, text).String())
	}
	for _, text := range []string{"", "-", ".", "1/0", "1/", "1.5/2", "1e3", "0x10", "1,5", "--1", "1_000", "1/-2", "nan", "1.2.3"} {
		_, err := ParseNum(text)
		assert.Error(t, err, text)
	}
	var loaded []Num
	require.NoError(t, json.Unmarshal([]byte(`["7/3", "0"]`), &loaded))
	assert.Equal(t, []Num{Ratio(7, 3), {}}, loaded)
	saved, err := json.Marshal(loaded)
	require.NoError(t, err)
	assert.JSONEq(t, `["7/3", "0"]`, string(saved))
}

func TestRepeatedSquaringStaysSmallAndClose(t *testing.T) {
	n := num(t, "0.999999999999999999")
	for range 40 {
		n = n.Mul(n)
		require.LessOrEqual(t, n.rat().Denom().BitLen(), precision)
	}
	assert.Equal(t, 999_998_900, n.Mul(Int(Limit)).Round()) // e^(-2^40 / 10^18)
}

func TestEverydayFractionsDoNotAllocate(t *testing.T) {
	assert.Zero(t, testing.AllocsPerRun(5, func() {
		Int(173).Mul(Ratio(115, 100)).Add(Ratio(1, 3)).Div(Int(-7)).Sub(Int(2)).Abs().Round()
	}))
}
