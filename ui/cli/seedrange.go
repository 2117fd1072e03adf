package cli

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxSeeds      = 1_000_000
	maxSeedLength = 64
)

// parseSeeds expands a list such as "1-200,7,gold". A seed that is named twice
// counts once, since it would skew a batch's figures.
func parseSeeds(list string) ([]string, error) {
	var seeds []string
	seen := map[string]bool{}
	for part := range strings.SplitSeq(list, ",") {
		some, err := expandSeeds(strings.TrimSpace(part), maxSeeds-len(seeds))
		if err != nil {
			return nil, err
		}
		for _, seed := range some {
			if !seen[seed] {
				seen[seed] = true
				seeds = append(seeds, seed)
			}
		}
	}
	return seeds, nil
}

// expandSeeds expands one seed or range, of at most room seeds.
func expandSeeds(part string, room int) ([]string, error) {
	if !meantAsRange(part) {
		return []string{part}, checkSeed(part)
	}
	from, to, _ := strings.Cut(part, "-")
	first, firstErr := strconv.ParseUint(from, 10, 64)
	last, lastErr := strconv.ParseUint(to, 10, 64)
	switch {
	case firstErr != nil || lastErr != nil:
		return nil, fmt.Errorf("%q is not a range of seeds such as 1-200", part)
	case last < first:
		return nil, fmt.Errorf("the seeds %s run backwards", part)
	case last-first >= uint64(max(room, 0)):
		return nil, fmt.Errorf("at most %d seeds can be given at once", maxSeeds)
	}
	seeds := make([]string, last-first+1)
	for i := range seeds {
		seeds[i] = strconv.FormatUint(first+uint64(i), 10)
	}
	return seeds, nil
}

// meantAsRange tells "1-200", and slips such as "1-", "1..9" and "1-2O", from
// words such as "daily-2031-01-05".
func meantAsRange(part string) bool {
	return regexp.MustCompile(`^(-\d+|\d+ *(-|–|\.\.) *(\d\w*)?)$`).MatchString(part)
}

// checkSeed refuses a seed that could not be shown on a screen and typed again.
func checkSeed(seed string) error {
	switch {
	case strings.TrimSpace(seed) == "":
		return errors.New("a seed cannot be empty")
	case !utf8.ValidString(seed) || strings.ContainsFunc(seed, unicode.IsControl):
		return fmt.Errorf("the seed %q holds something that is not a letter, digit or sign", seed)
	case utf8.RuneCountInString(seed) > maxSeedLength:
		return fmt.Errorf("a seed has at most %d characters", maxSeedLength)
	}
	return nil
}
