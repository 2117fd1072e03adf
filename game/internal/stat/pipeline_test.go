package stat

import (
	"cmp"
	"flag"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/state"
)

// check runs a property from a fixed seed, unless -rapid.seed gives another.
func check(t *testing.T, property func(*rapid.T)) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		require.NoError(t, flag.Set("rapid.seed", "1"))
	}
	rapid.Check(t, property)
}

func trial(t *testing.T) *content.Catalog {
	pack := content.LoadText("trial.toml", `
[stat.free]
[stat.bounded]
min = -20
max = 150
[property.motto]
type = "text"
[property.deeds]
type = "list"
[property.debts]
type = "table"
`)
	require.NoError(t, pack.Err())
	return pack.Catalog
}

// owned is a modifier with an owner of its own.
type owned struct {
	content.Modifier
	kind, id string
	value    *big.Rat
	active   bool
}

var numberOperations = []content.Operation{
	content.Default, content.Flat, content.Prepend, content.Append, content.Subtract,
	content.Fraction, content.AddPercent, content.MultPercent, content.MultPercent, content.Override,
}

// ownedBy draws up to ten modifiers, and leaves it to fill to say what each does.
func ownedBy(t *rapid.T, fill func(*owned)) []owned {
	all := make([]owned, rapid.IntRange(0, 10).Draw(t, "count"))
	ids := rapid.Permutation([]rune("abcdefghij")).Draw(t, "ids")
	for i := range all {
		m := &all[i]
		m.id, m.kind = string(ids[i]), rapid.SampledFrom([]string{"gear", "carried", "status", "blessing", "tag"}).Draw(t, "kind")
		m.Priority, m.Carried = rapid.IntRange(0, 2).Draw(t, "priority"), m.kind == "carried"
		m.active = rapid.IntRange(0, 4).Draw(t, "idle") < 4
		m.When = formula.Constant(formula.Bool(m.active))
		fill(m)
	}
	return all
}

func onNumber(t *rapid.T, st *content.Stat) []owned {
	return ownedBy(t, func(m *owned) {
		n, d := rapid.IntRange(-150, 300).Draw(t, "n"), rapid.SampledFrom([]int{1, 1, 2, 3, 7, 100}).Draw(t, "d")
		m.Stat, m.Op = st, rapid.SampledFrom(numberOperations).Draw(t, "op")
		m.Amount, m.value = formula.Constant(formula.Ratio(n, d)), big.NewRat(int64(n), int64(d))
	})
}

// bearing returns a hero who came by the modifiers in that order.
func bearing(cat *content.Catalog, modifiers []owned) (*Cache, *state.Actor) {
	s, a := state.New(cat, "1"), &state.Actor{ID: 1, Hero: true, Level: 1}
	s.Heroes = []*state.Actor{a}
	for _, m := range modifiers {
		def, one := content.Def{ID: m.id, Name: m.id}, []content.Modifier{m.Modifier}
		bond := &state.Condition{ID: m.id, Def: &content.Condition{Def: def, Modifiers: one}}
		item := s.NewItem(&content.Item{Def: def, Modifiers: one})
		switch m.kind {
		case "gear":
			a.Gear = append(a.Gear, item)
		case "carried":
			s.Pack = append(s.Pack, item)
		case "status":
			a.Statuses = append(a.Statuses, bond)
		case "blessing":
			a.Blessings = append(a.Blessings, bond)
		default:
			a.Tags = append(a.Tags, &state.Tag{Name: m.id, Perk: &content.Perk{Modifiers: one}})
		}
	}
	return New(s), a
}

// exactly is the pipeline as the rules state it, in math/big and sharing no code
// with the real one.
func exactly(stored int, st *content.Stat, modifiers []owned) int {
	modifiers = slices.DeleteFunc(slices.Clone(modifiers), func(m owned) bool { return !m.active })
	slices.SortFunc(modifiers, func(a, b owned) int { return cmp.Or(b.Priority-a.Priority, cmp.Compare(a.id, b.id)) })
	winner := func(op content.Operation, otherwise *big.Rat) *big.Rat {
		if i := slices.IndexFunc(modifiers, func(m owned) bool { return m.Op == op }); i >= 0 {
			return modifiers[i].value
		}
		return otherwise
	}
	total := func(ops ...content.Operation) *big.Rat {
		sum := new(big.Rat)
		for _, m := range modifiers {
			if slices.Contains(ops, m.Op) {
				sum.Add(sum, m.value)
			}
		}
		return sum
	}
	grow := func(v, percent *big.Rat) {
		v.Add(v, new(big.Rat).Mul(v, new(big.Rat).Quo(percent, big.NewRat(100, 1))))
	}

	base := winner(content.Default, big.NewRat(int64(stored), 1))
	v := new(big.Rat).Mul(base, total(content.Fraction))
	v.Add(v, base).Add(v, total(content.Flat, content.Append, content.Prepend)).Sub(v, total(content.Subtract))
	grow(v, total(content.AddPercent))
	for _, m := range modifiers {
		if m.Op == content.MultPercent {
			grow(v, m.value)
		}
	}
	rounded, _ := strconv.ParseInt(winner(content.Override, v).FloatString(0), 10, 64) // halves go away from zero
	return int(min(max(rounded, int64(st.Min)), int64(st.Max)))
}

func TestThePipelineEqualsExactRationalArithmetic(t *testing.T) {
	cat := trial(t)
	for _, id := range []string{"free", "bounded"} {
		check(t, func(t *rapid.T) {
			st := cat.Stats.Get(id)
			for range 10 {
				stored, modifiers := rapid.IntRange(-100, 1000).Draw(t, "base"), onNumber(t, st)
				book, a := bearing(cat, modifiers)
				state.Store(&a.Stats, id, stored)
				want := exactly(stored, st, modifiers)
				require.Equal(t, want, book.Final(a, st))

				explanation, _ := book.Explain(a, id)
				require.Equal(t, strconv.Itoa(want), explanation.Final, "the explanation ends on the same number")
			}
		})
	}
}

func TestFiftyPlusFifteenPercentIsFiftyEight(t *testing.T) {
	cat := trial(t)
	st := cat.Stats.Get("free")
	book, a := bearing(cat, []owned{{id: "a", Modifier: content.Modifier{Stat: st, Op: content.AddPercent, Amount: formula.Constant(formula.Int(15))}}})
	state.Store(&a.Stats, st.ID, 50)
	require.Equal(t, 58, book.Final(a, st), "floats give 57")
}

func TestTheOrderOfModifiersNeverChangesANumber(t *testing.T) {
	cat := trial(t)
	st := cat.Stats.Get("free")
	check(t, func(t *rapid.T) {
		modifiers := onNumber(t, st)
		final := func(in []owned) int {
			book, a := bearing(cat, in)
			state.Store(&a.Stats, st.ID, 37)
			return book.Final(a, st)
		}
		for range 5 {
			require.Equal(t, final(modifiers), final(rapid.Permutation(modifiers).Draw(t, "order")))
		}
	})
}

func TestTheOrderOfModifiersNeverChangesATextListOrTable(t *testing.T) {
	cat := trial(t)
	operations := []content.Operation{content.Default, content.Prepend, content.Append, content.Append, content.Subtract, content.Override}
	for _, id := range []string{"motto", "deeds", "debts"} {
		p := cat.Properties.Get(id)
		check(t, func(t *rapid.T) {
			modifiers := ownedBy(t, func(m *owned) {
				word := rapid.SampledFrom([]string{"x", "y", "z"}).Draw(t, "word")
				m.Property, m.Op = p, rapid.SampledFrom(operations).Draw(t, "op")
				switch {
				case p.Shape == content.Text:
					m.Value.Text = word
				case p.Shape == content.List || m.Op == content.Subtract:
					m.Value.List = []string{word}
				default:
					m.Value.Table = []content.Entry{{Key: word, Value: fmt.Sprint("from ", m.id)}}
				}
			})
			final := func(in []owned) string {
				book, a := bearing(cat, in)
				return formatValue(p, book.Property(a, p))
			}
			require.Equal(t, final(modifiers), final(rapid.Permutation(modifiers).Draw(t, "order")))
		})
	}
}
