package formula

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// crowd is a sheet that also knows one variable and its surroundings.
type crowd struct{ sheet }

func (*crowd) Find(function, id string) (Ref, error) {
	if function != "var" || id != "favour" {
		return Ref{}, errors.New("unknown id")
	}
	return Ref{Kind: Var, Index: 7}, nil
}

func (*crowd) Using(trait string) bool { return trait == "magic" }

// Count spells out what it was asked in its digits.
func (*crowd) Count(foes bool, trait string, cells int, other bool) int {
	return 1000*Bool(foes).Round() + 100*Bool(other).Round() + 10*len(trait) + cells
}

func TestFunctionsAskTheirSurroundings(t *testing.T) {
	for src, want := range map[string]int{
		`using("magic") + 2 * using("weapon")`: 1,
		`allies("elf", 5 / 2)`:                 32,
		`other.foes("any", 4)`:                 1104,
		`foes("", 1)`:                          1001,
		`var("favour")`:                        17,
	} {
		f, err := Compile(src, &crowd{})
		require.NoError(t, err, src)
		assert.Equal(t, want, f.Eval(&crowd{}).Round(), src)
	}
	assert.Zero(t, compiled(t, `using("magic") + allies("elf", 1)`).Eval(&sheet{}).Round(), "an Env need not know them")
}

func TestFunctionsWithoutArgumentsAreRefs(t *testing.T) {
	f := compiled(t, "battle_round() + distance()")
	assert.Equal(t, []Ref{{Kind: BattleRound}, {Kind: Distance}}, f.Refs())
	assert.True(t, f.ReadsOther())
}

func TestAMisusedFunctionIsExplained(t *testing.T) {
	for src, want := range map[string]string{
		`distance(1)`:         "takes no arguments",
		`distance(`:           "never closed",
		`other.var("favour")`: `cannot follow "other."`,
		`var("fervour")`:      "unknown id",
		`using("")`:           "needs a trait in quotes",
	} {
		_, err := Compile(src, &crowd{})
		assert.ErrorContains(t, err, want, src)
	}
	_, err := Compile(`var("favour")`, &sheet{})
	assert.ErrorContains(t, err, "not known here")
}
