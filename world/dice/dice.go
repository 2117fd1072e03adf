package dice

import (
	"fmt"
	"strconv"
	"strings"
)

// The limits keep a roll quick, and its total within 32 bits.
const (
	maxCount = 1000
	maxSides = 1_000_000
	maxBonus = 1_000_000_000
)

const (
	digits = "0123456789"
	blanks = " \t"
)

// Dice is a roll such as 2d6+14. The zero value rolls 0 and draws nothing.
type Dice struct {
	Count, Sides, Bonus int
}

// Parse reads dice written as "2d6", "d20", "2d6+14" or "1D4 - 1".
func Parse(s string) (Dice, error) {
	roll, bonus := s, "+0"
	if i := strings.IndexAny(s, "+-"); i >= 0 {
		roll, bonus = s[:i], s[i:]
	}
	count, sides, _ := strings.Cut(strings.ToLower(strings.Trim(roll, blanks)), "d")
	if count == "" {
		count = "1"
	}
	d := Dice{Count: number(count), Sides: number(sides), Bonus: number(strings.Trim(bonus[1:], blanks))}
	switch {
	case d.Count < 0 || d.Sides < 0 || d.Bonus < 0:
		return Dice{}, fmt.Errorf("%q is not dice: write them like \"2d6\" or \"2d6+3\"", s)
	case d.Count < 1 || d.Count > maxCount:
		return Dice{}, fmt.Errorf("%q must roll 1 to %d dice", s, maxCount)
	case d.Sides < 1 || d.Sides > maxSides:
		return Dice{}, fmt.Errorf("the dice of %q must have 1 to %d sides", s, maxSides)
	case d.Bonus > maxBonus:
		return Dice{}, fmt.Errorf("%q may add or subtract at most %d", s, maxBonus)
	}
	if bonus[0] == '-' {
		d.Bonus = -d.Bonus
	}
	return d, nil
}

// number reads plain digits. It gives -1 for anything else, and saturates just
// past every limit.
func number(s string) int {
	if s == "" || strings.Trim(s, digits) != "" {
		return -1
	}
	n, _ := strconv.ParseUint(s, 10, 64) // too large a number comes back as the largest
	return int(min(n, maxBonus+1))
}

// Like reports whether s begins as dice do, well formed ("2d6+1") or not
// ("1dd4", "2d"), and so was not meant as a formula ("dex", "2 * depth").
func Like(s string) bool {
	s = strings.TrimLeft(s, blanks)
	afterCount := strings.TrimLeft(s, digits)
	counted := len(afterCount) < len(s)
	afterCount = strings.TrimLeft(afterCount, blanks)
	afterD := strings.TrimLeft(afterCount, "dD")
	if len(afterD) == len(afterCount) {
		return false
	}
	rest := strings.TrimLeft(afterD, digits)
	sided := len(rest) < len(afterD)
	ends := rest == "" || strings.ContainsAny(rest[:1], blanks+"+-*/%")
	return counted && (sided || ends) || sided && ends
}

// Roll throws the dice.
func (d Dice) Roll(s *Stream) int {
	total := d.Bonus
	for range d.Count {
		total += s.Between(1, d.Sides)
	}
	return total
}

// Min is the lowest roll.
func (d Dice) Min() int { return d.Count + d.Bonus }

// Max is the highest roll.
func (d Dice) Max() int { return d.Count*d.Sides + d.Bonus }

// String writes the dice as Parse reads them, or the bonus alone if there are none.
func (d Dice) String() string {
	switch {
	case d.Count == 0:
		return strconv.Itoa(d.Bonus)
	case d.Bonus == 0:
		return fmt.Sprintf("%dd%d", d.Count, d.Sides)
	}
	return fmt.Sprintf("%dd%d%+d", d.Count, d.Sides, d.Bonus)
}
