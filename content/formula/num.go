package formula

import (
	"cmp"
	"math/big"
	"math/bits"
)

// Limit is the largest stored whole number. Rounding saturates at it and at
// its negative.
const Limit = 1_000_000_000

const (
	// bound is where steps in between saturate. It also caps both parts of a
	// small fraction, so that the sum of two parts always fits an int64.
	bound = 1_000_000_000_000_000_000
	// precision is the most bits in a denominator. A finer fraction is cut
	// toward zero to half as many, so that no chain of steps can grow for ever.
	precision = 2048
)

// Num is an exact fraction between -10^18 and 10^18. The zero value is 0. It
// allocates only if a part of the reduced fraction passes 10^18.
type Num struct {
	num  int64
	den  int64    // 0 for a whole number, -1 if wide holds the value, else at least 2
	wide *big.Rat // never written to
}

// Int returns n as a Num.
func Int(n int) Num { return whole(int64(n)) }

// Ratio returns n/d, or 0 if d is 0.
func Ratio(n, d int) Num { return Int(n).Div(Int(d)) }

// Bool returns 1 for true and 0 for false.
func Bool(b bool) Num {
	if b {
		return Num{num: 1}
	}
	return Num{}
}

func whole(n int64) Num { return Num{num: min(max(n, -bound), bound)} }

// reduced returns n/d in lowest terms. Both lie within bound, and d is positive.
func reduced(n, d int64) Num {
	g, rest := d, max(n, -n)
	for rest != 0 {
		g, rest = rest, g%rest
	}
	if g == d {
		return Num{num: n / g}
	}
	return Num{num: n / g, den: d / g}
}

// product multiplies two parts, and reports whether the result lies within bound.
func product(a, b int64) (int64, bool) {
	hi, lo := bits.Mul64(uint64(max(a, -a)), uint64(max(b, -b)))
	return a * b, hi == 0 && lo <= bound
}

// parts returns the numerator and denominator of a Num that is not wide.
func (a Num) parts() (n, d int64) { return a.num, max(a.den, 1) }

func (a Num) rat() *big.Rat {
	if a.wide != nil {
		return a.wide
	}
	return big.NewRat(a.parts())
}

var bigBound = big.NewRat(bound, 1)

// fromRat saturates r, bounds its precision and stores it in the smallest form.
func fromRat(r *big.Rat) Num {
	if new(big.Rat).Abs(r).Cmp(bigBound) >= 0 {
		return Num{num: int64(r.Sign()) * bound}
	}
	if r.Denom().BitLen() > precision {
		scaled := new(big.Int).Lsh(r.Num(), precision/2)
		r = new(big.Rat).SetFrac(scaled.Quo(scaled, r.Denom()), new(big.Int).Lsh(big.NewInt(1), precision/2))
	}
	if r.Num().CmpAbs(bigBound.Num()) <= 0 && r.Denom().Cmp(bigBound.Num()) <= 0 {
		return reduced(r.Num().Int64(), r.Denom().Int64())
	}
	return Num{den: -1, wide: r}
}

// Add returns a + b.
func (a Num) Add(b Num) Num {
	if a.den|b.den == 0 {
		return whole(a.num + b.num)
	}
	return a.addFraction(b)
}

func (a Num) addFraction(b Num) Num {
	if a.den|b.den >= 0 {
		an, ad := a.parts()
		bn, bd := b.parts()
		left, leftFits := product(an, bd)
		right, rightFits := product(bn, ad)
		d, dFits := product(ad, bd)
		if n := left + right; leftFits && rightFits && dFits && max(n, -n) <= bound {
			return reduced(n, d)
		}
	}
	return fromRat(new(big.Rat).Add(a.rat(), b.rat()))
}

// Sub returns a - b.
func (a Num) Sub(b Num) Num {
	if a.den|b.den == 0 {
		return whole(a.num - b.num)
	}
	return a.addFraction(b.Neg())
}

// Mul returns a × b.
func (a Num) Mul(b Num) Num {
	if n, fits := product(a.num, b.num); fits && a.den|b.den >= 0 {
		if a.den|b.den == 0 {
			return Num{num: n}
		}
		if d, fits := product(max(a.den, 1), max(b.den, 1)); fits {
			return reduced(n, d)
		}
	}
	return fromRat(new(big.Rat).Mul(a.rat(), b.rat()))
}

// Div returns a / b, or 0 if b is 0.
func (a Num) Div(b Num) Num {
	switch {
	case b.wide != nil:
		return fromRat(new(big.Rat).Quo(a.rat(), b.wide))
	case b.num == 0:
		return Num{}
	}
	n, d := b.parts()
	if n < 0 {
		n, d = -n, -d
	}
	return a.Mul(Num{num: d, den: n}) // Mul reduces it, should n be 1
}

// Neg returns -a.
func (a Num) Neg() Num {
	if a.wide != nil {
		return Num{den: -1, wide: new(big.Rat).Neg(a.wide)}
	}
	return Num{num: -a.num, den: a.den}
}

// Abs returns a without its sign.
func (a Num) Abs() Num {
	if a.Sign() < 0 {
		return a.Neg()
	}
	return a
}

// Floor returns the largest whole number that is not above a.
func (a Num) Floor() Num {
	switch {
	case a.den == 0:
		return a
	case a.wide != nil:
		return Num{num: new(big.Int).Div(a.wide.Num(), a.wide.Denom()).Int64()}
	case a.num < 0:
		return Num{num: a.num/a.den - 1}
	}
	return Num{num: a.num / a.den}
}

// Round returns the nearest whole number, halves away from zero, saturating at Limit.
func (a Num) Round() int {
	n := a.num
	if a.den != 0 {
		n = a.roundFraction()
	}
	return int(min(max(n, -Limit), Limit))
}

func (a Num) roundFraction() int64 {
	if a.wide == nil {
		return (2*a.num + int64(a.Sign())*a.den) / (2 * a.den)
	}
	nudged := new(big.Rat).Add(a.wide, big.NewRat(int64(a.Sign()), 2))
	return new(big.Int).Quo(nudged.Num(), nudged.Denom()).Int64()
}

// Cmp returns -1, 0 or 1 as a is below, equal to or above b.
func (a Num) Cmp(b Num) int {
	if a.den|b.den == 0 {
		return cmp.Compare(a.num, b.num)
	}
	left, leftFits := product(a.num, max(b.den, 1))
	right, rightFits := product(b.num, max(a.den, 1))
	if leftFits && rightFits && a.den|b.den >= 0 {
		return cmp.Compare(left, right)
	}
	return a.rat().Cmp(b.rat())
}

// Sign returns -1, 0 or 1 as a is negative, zero or positive.
func (a Num) Sign() int {
	if a.wide != nil {
		return a.wide.Sign()
	}
	return cmp.Compare(a.num, 0)
}

// IsWhole reports whether a has no fractional part.
func (a Num) IsWhole() bool { return a.den == 0 }
