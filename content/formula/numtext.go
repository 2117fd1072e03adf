package formula

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
)

const (
	digits = "0123456789"
	// maxNumText is above the length of anything that String writes.
	maxNumText = 2 * precision
)

// ParseNum reads a whole number, a decimal or a fraction: "3", "-0.25", "7/2".
// A value beyond 10^18 saturates.
func ParseNum(s string) (Num, error) {
	if n, err := strconv.ParseInt(s, 10, 64); err == nil {
		return whole(n), nil
	}
	unsigned, negative := strings.CutPrefix(s, "-")
	if !negative {
		unsigned = strings.TrimPrefix(s, "+")
	}
	top, bottom, isFraction := strings.Cut(unsigned, "/")
	if !isFraction {
		units, decimals, _ := strings.Cut(unsigned, ".")
		top, bottom = units+decimals, "1"+strings.Repeat("0", len(decimals))
	}
	if len(s) > maxNumText || !isDigits(top) || !isDigits(bottom) || strings.Trim(bottom, "0") == "" {
		return Num{}, fmt.Errorf("%.40q is not a number", s)
	}
	n, _ := new(big.Int).SetString(top, 10)
	d, _ := new(big.Int).SetString(bottom, 10)
	if negative {
		n.Neg(n)
	}
	return fromRat(new(big.Rat).SetFrac(n, d)), nil
}

func isDigits(s string) bool { return s != "" && strings.Trim(s, digits) == "" }

// String writes a exactly: as a decimal if it has one, such as "3" or "2.5",
// and otherwise as a fraction, such as "7/3".
func (a Num) String() string {
	if a.IsWhole() {
		return strconv.FormatInt(a.num, 10)
	}
	r := a.rat()
	if places, exact := r.FloatPrec(); exact {
		return r.FloatString(places)
	}
	return r.String()
}

// MarshalText writes a as String does.
func (a Num) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads a as ParseNum does.
func (a *Num) UnmarshalText(text []byte) error {
	n, err := ParseNum(string(text))
	if err == nil {
		*a = n
	}
	return err
}
