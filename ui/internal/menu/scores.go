package menu

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"gildfall/saves"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/morgue"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// scores opens the high scores, with a table for each campaign and difficulty. Choosing
// one plays its replay, or without watch shows its morgue file.
func (m *Menus) scores(watch func(file string) error) *browser {
	scores, err := m.Store.Scores()
	b := m.browse("High scores", 55, nil)
	b.list.Searchable, b.list.Empty = true, "No run has ended yet."
	if err != nil {
		b.fail(err)
	}
	var rows []widget.Row
	variants := latestVariantsFirst(scores)
	for _, v := range variants {
		if name := morgue.Variant(m.Catalog, v.Campaign, v.Difficulty); name != "" || len(variants) > 1 {
			rows = append(rows, widget.Heading(cmp.Or(name, "Other runs")))
		}
		for i, score := range scoresOf(v, scores) {
			rows = append(rows, b.scoreRow(i+1, score, watch))
		}
	}
	b.list.Set(rows)
	return b
}

// latestVariantsFirst lists the variants that have scores, starting with the one played last.
func latestVariantsFirst(scores []saves.Score) []saves.Variant {
	var variants []saves.Variant
	for _, score := range slices.SortedStableFunc(slices.Values(scores), func(a, b saves.Score) int { return b.Ended.Compare(a.Ended) }) {
		if !slices.Contains(variants, score.Variant) {
			variants = append(variants, score.Variant)
		}
	}
	return variants
}

func scoresOf(v saves.Variant, scores []saves.Score) []saves.Score {
	return slices.DeleteFunc(slices.Clone(scores), func(s saves.Score) bool { return s.Variant != v })
}

func (b *browser) scoreRow(rank int, score saves.Score, watch func(file string) error) widget.Row {
	outcome := text.Of(text.Faint, fmt.Sprintf("depth %d", score.Depth))
	if score.Won {
		outcome = text.Of(text.Good, "won")
	}
	row := widget.Row{
		Line: text.Of(text.Faint, fmt.Sprintf("%2d ", rank)).Addf(text.Gold, "%6d ", score.Score).Add(text.Plain, partyNames(score.Party)),
		Note: outcome, ID: score.Morgue,
		Search:   score.Seed + " " + score.Epitaph + " " + morgue.Variant(b.Catalog, score.Campaign, score.Difficulty),
		Describe: func() []text.Line { return b.describeScore(score) },
		Verb:     "morgue file", Choose: func() { b.readMorgue(score.Morgue) },
	}
	if watch != nil {
		row.Bindings = []widget.Binding{bind(keys.Log, row.Verb, row.Choose)}
		row.Verb, row.Choose = "watch the replay", func() {
			err := watch(score.Run)
			if err != nil {
				b.fail(err)
			}
		}
	}
	return row
}

func (b *browser) readMorgue(path string) {
	morgue, err := os.ReadFile(path)
	if err != nil {
		b.say("The morgue file cannot be read: " + err.Error())
		return
	}
	var lines []text.Line
	for line := range strings.SplitSeq(strings.TrimSpace(string(morgue)), "\n") {
		lines = append(lines, text.Of(text.Plain, line))
	}
	b.Stack.Read("The morgue file", lines)
}

func (m *Menus) describeScore(s saves.Score) []text.Line {
	lines := append([]text.Line{text.Of(text.Strong, s.Epitaph), nil}, m.memberLines(s.Party)...)
	lines = append(lines, m.variantLines(s.Variant)...)
	lines = append(lines, nil, fact("Level", fmt.Sprint(s.Level)), fact("Turns", fmt.Sprint(s.Turn)),
		fact("Seed", s.Seed), fact("Ended", date(s.Ended)))
	if s.Daily {
		lines = append(lines, text.Of(text.Gold, "A daily run."))
	}
	if s.Modded {
		lines = append(lines, text.Of(text.Warning, "Played with content packs."))
	}
	return append(lines, nil, text.Of(text.Faint, s.Morgue))
}
