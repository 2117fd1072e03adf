package formula

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// sheet is a scope and an environment. A stat is worth 10 more than its index,
// its base 1 less, and the other actor's 100 more.
type sheet struct{ reads int }

var stats = []string{"str", "dex", "con", "range", "res.fire", "res.t-acid", "größe", "力", "a", "a-b", "b", "max"}

func (*sheet) Resolve(name string) (Ref, error) {
	if name == "slot" {
		return Ref{Kind: Slot}, nil
	}
	if i := slices.Index(stats, name); i >= 0 {
		return Ref{Kind: Stat, Index: i}, nil
	}
	return Ref{}, fmt.Errorf("unknown name %q", name)
}

func (*sheet) Word(text string) (Num, error) {
	if text != "weapon" {
		return Num{}, fmt.Errorf("unknown word %q", text)
	}
	return Int(10), nil
}

func (s *sheet) Value(ref Ref) Num {
	s.reads++
	n := 10 + ref.Index
	if ref.Kind == Base {
		n--
	}
	if ref.Other {
		n += 100
	}
	return Int(n)
}

func (*sheet) Has(trait string, other bool) bool { return (trait == "flying") != other }

func (*sheet) Near(trait string, cells int, other bool) bool {
	return trait == "water" && cells >= 2 && !other
}

func compiled(t testing.TB, src string) *Formula {
	t.Helper()
	f, err := Compile(src, &sheet{})
	require.NoError(t, err, src)
	return f
}

var values = [][2]string{
	{"1 + 2 * 3", "7"}, {"(1 + 2) * 3", "9"}, {"str - 2 - 3", "5"}, {"str / 5 / 4", "0.5"}, {"dex / 3", "11/3"},
	{"-str * -2", "20"}, {"+str", "10"}, {"str / 0", "0"}, {"50 * 1.15", "57.5"}, {".5 + str", "10.5"},
	{"floor(-dex / 2)", "-6"}, {"abs(str - con)", "2"}, {"min(con, str, dex)", "10"}, {"max(1,5)", "5"},
	{"str < dex", "1"}, {"str <= 10", "1"}, {"str > 10", "0"}, {"str >= 10", "1"}, {"str == dex", "0"}, {"str != dex", "1"},
	{"str && dex", "1"}, {"0 || 0.5", "1"}, {"1 || 0 && 0", "1"}, {"!str", "0"}, {"!!str", "1"}, {"!0 + 1", "2"},
	{"str + 1 == dex && true", "1"}, {"false", "0"}, {"(1 < 2) < 3", "1"},
	{"range", "13"}, {"res.fire", "14"}, {"größe + 力", "33"}, {"max(max, 1)", "21"}, {"str\n\t+\u00a01", "11"},
	{"res.t-acid", "15"}, {"res.t-acid-str", "5"}, {"str-dex", "-1"}, {"str-1", "9"}, {"a-b", "19"}, {"a - b", "-2"},
	{"str-min(1, 2)", "9"}, {"other.res.t-acid-other.str", "5"},
	{"base(con)", "11"}, {`base("con")`, "11"}, {"base(res.t-acid)", "14"}, {"other.base(con)", "111"}, {"base(other.con)", "111"},
	{`has("flying")`, "1"}, {"has('flying')", "1"}, {`other.has("flying")`, "0"},
	{`near("water", 2)`, "1"}, {`near("water", 1.9)`, "0"}, {`other.near("water", str)`, "0"},
	{`slot == "weapon"`, "1"},
	{"str * 999999999999 * 999999999999", "1000000000000000000"},
}

func TestFormulasGiveExactValues(t *testing.T) {
	for _, c := range values {
		assert.Equal(t, c[1], compiled(t, c[0]).Eval(&sheet{}).String(), c[0])
	}
}

// faults holds a source with a caret before its fault, and part of the message.
var faults = [][2]string{
	{"‸  ", "empty"}, {"con ‸// 2", "floor(a / b)"}, {"str ‸= 1", "write =="}, {"str ‸=< 1", "write <="},
	{"‸12O", "did you mean 120?"}, {"‸2str", `"2str" is not a number`}, {"‸1.2.3", "not a number"}, {"‸1e5", "not a number"},
	{"‸1000000000000000000", "too large"}, {"str + ‸2d6", "dice"}, {"1 + ‸1dd4", "1dd4"},
	{"str * 1‸,5", "decimal comma: write 1.5"}, {"floor(str * 1‸,5)", "decimal comma"}, {"(0‸,25)", "decimal comma"},
	{"has(‸“flying”)", "curly quote"}, {"str ‸– 1", "dash"}, {"25‸%", "0.25"}, {"str ‸& dex", "&&"},
	{"str ‸and dex", "write &&"}, {"‸not str", "write !"}, {"1 < str ‸< 5", "chained"},
	{"‸flor(str)", `did you mean "floor"`}, {"‸MAX(1, 2)", `did you mean "max"`}, {"‸sqrt(str)", "there are min, max"},
	{"min(str‸)", "second argument"}, {"abs(‸)", "no arguments"}, {"abs(str‸, dex)", "too many"}, {`near("water"‸)`, "second argument"},
	{"has(‸flying)", "in quotes"}, {`has(‸"flying)`, "never closed"}, {`‸other.min(1, 2)`, "cannot follow"},
	{"base(‸slot)", "not a stat"}, {"base(con ‸+ 1)", "one stat"}, {"base(‸3)", "needs a stat"},
	{"2 * ‸(str + 1", "never closed"}, {"str‸)", "closes nothing"}, {"str +‸", "ends where"}, {"str + ‸* 2", `before "*"`}, {"str ‸dex", "expected an operator"},
	{"größe + ‸strr", `"strr"`}, {"other.‸strr", `"strr"`}, {"‸res.t-acd", `"res.t-acd"`}, {"‸strr-1", `"strr"`}, {"‸strr-dex", `"strr"`}, {"str-‸dexx", `"dexx"`},
	{`slot == ‸"wepon"`, "unknown word"}, {"str ‸\x1b", `"\x1b"`},
	{strings.Repeat("(", maxNesting) + "‸(1", "nested"}, {strings.Repeat("-", maxNesting) + "‸1", "nested"},
	{"‸" + strings.Repeat("1+", maxLength) + "1", "limit"},
}

func TestAFaultSaysWhereItIsAndWhatToWrite(t *testing.T) {
	for _, c := range faults {
		before, after, _ := strings.Cut(c[0], "‸")
		_, err := Compile(before+after, &sheet{})
		if assert.IsType(t, &Error{}, err, "%.40s: %v", c[0], err) {
			assert.ErrorContains(t, err, c[1], "%.40s", c[0])
			assert.Equal(t, len(before), split(err)[0].Offset, "%.40s", c[0])
		}
	}
}

func split(err error) []*Error {
	errs := []error{err}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		errs = joined.Unwrap()
	}
	found := make([]*Error, len(errs))
	for i, err := range errs {
		errors.As(err, &found[i])
	}
	return found
}

func TestEveryUnknownNameIsReported(t *testing.T) {
	_, err := Compile("strr + min(dexx, 1) // 2", &sheet{})
	var found []string
	for _, fault := range split(err) {
		found = append(found, fmt.Sprint(fault.Offset, ":", fault.Name))
	}
	assert.Equal(t, []string{"0:strr", "11:dexx", "20:"}, found)
}

func TestConditionsStopAtTheFirstAnswer(t *testing.T) {
	env := &sheet{}
	compiled(t, "(str || dex) + (!str && dex)").Eval(env)
	assert.Equal(t, 2, env.reads)
}

func TestWhatReadsNothingIsAConstant(t *testing.T) {
	value, constant := compiled(t, "max(1, 7 / 2) * (2 > 1)").Const()
	assert.True(t, constant)
	assert.Equal(t, Ratio(7, 2), value)
	_, constant = compiled(t, `0 * has("flying")`).Const()
	assert.False(t, constant)
	assert.Equal(t, "-2.5", Constant(Ratio(-5, 2)).String())
	assert.Equal(t, Int(4), Constant(Int(4)).Eval(nil))
}

func TestAFormulaListsWhatItReads(t *testing.T) {
	f := compiled(t, `dex + base(str) * dex + has("a") + has("a") + near("b", con)`)
	assert.Equal(t, []Ref{{Kind: Stat, Index: 1}, {Kind: Base}, {Kind: Stat, Index: 2}}, f.Refs())
	assert.Equal(t, []string{"a"}, f.Traits())
	assert.Equal(t, []string{"b"}, f.NearTraits())
	assert.False(t, f.ReadsOther())
	assert.True(t, compiled(t, `other.has("a")`).ReadsOther())
}

func TestTheTreeKeepsTheFormulaAsWritten(t *testing.T) {
	assert.Equal(t, &Node{Op: OpMul, Offset: 10, Args: []*Node{
		{Op: OpName, Text: "dex", Ref: Ref{Kind: Stat, Other: true, Index: 1}},
		{Op: OpNeg, Offset: 13, Args: []*Node{{Op: OpNumber, Value: Int(2), Offset: 14}}},
	}}, compiled(t, "other.dex * (-2)").Tree())
}

func FuzzCompile(f *testing.F) {
	for _, c := range slices.Concat(values, faults) {
		f.Add(strings.ReplaceAll(c[0], "‸", ""))
	}
	f.Fuzz(func(t *testing.T, src string) {
		formula, err := Compile(src, &sheet{})
		if err != nil {
			for _, fault := range split(err) {
				require.True(t, fault.Offset >= 0 && fault.Offset <= len(src))
				require.NotContains(t, fault.Error(), "\x1b")
			}
			return
		}
		value := formula.Eval(&sheet{})
		require.LessOrEqual(t, value.Abs().Cmp(whole(bound)), 0)
		require.Zero(t, num(t, value.String()).Cmp(value))
	})
}

func BenchmarkEval(b *testing.B) {
	for _, src := range []string{"con * 10 + str * 5", "floor((con + dex) / 2)"} {
		b.Run(src, func(b *testing.B) {
			f, env := compiled(b, src), &sheet{}
			for b.Loop() {
				f.Eval(env)
			}
		})
	}
}
