package spec

import (
	"strings"

	"gildfall/world/dice"
)

// SplitDice splits an amount into its dice and the formula added to them, either
// of which may be missing: "2d6+14", "2d6 + level", "level + 2d6" or "level".
func SplitDice(text string) (roll dice.Dice, rest string, err error) {
	if !dice.Like(text) {
		if i := strings.LastIndexByte(text, '+'); i > 0 && dice.Like(text[i+1:]) {
			roll, err = dice.Parse(strings.TrimSpace(text[i+1:]))
			if err == nil {
				return roll, strings.TrimSpace(text[:i]), nil
			}
		}
		return dice.Dice{}, text, nil
	}
	text = strings.TrimSpace(text)
	roll, err = dice.Parse(text)
	i := strings.IndexAny(text, "+-")
	if err == nil || i < 0 {
		return roll, "", err
	}
	rest = strings.TrimSpace(strings.TrimPrefix(text[i:], "+"))
	if first, firstErr := dice.Parse(text[:i]); firstErr == nil && rest != "" && rest != "-" {
		return first, rest, nil
	}
	return dice.Dice{}, "", err
}
