package describe

import (
	"regexp"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/content/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

const rulesSection = "Rules"

// topics turns the rules' Markdown into pages, one for each second-level
// heading. It knows only the Markdown that the rules are written in.
func topics(markdown string) []phrase.Page {
	var pages []phrase.Page
	for _, block := range strings.Split(strings.ReplaceAll(markdown, "\r\n", "\n"), "\n\n") {
		block = strings.Trim(block, "\n")
		if title, ok := strings.CutPrefix(block, "## "); ok {
			pages = append(pages, phrase.Page{Section: rulesSection, Title: title})
		} else if len(pages) > 0 {
			pages[len(pages)-1].Part("", blockLines(block)...)
		}
	}
	return pages
}

var listItem = regexp.MustCompile(`\n(- |\d\. )`)

func blockLines(block string) []text.Line {
	rows := strings.Split(block, "\n")
	switch {
	case strings.HasPrefix(block, "### "):
		return []text.Line{phrase.Toned(text.Heading, block[len("### "):])}
	case strings.HasPrefix(block, "    "):
		return phrase.Each(rows, func(row string) text.Line { return phrase.Strong(row[len("  "):]) })
	case strings.HasPrefix(block, "|"):
		return phrase.Each(rows[2:], func(row string) text.Line { return tableRow(cells(rows[0]), cells(row)) })
	}
	items := strings.Split(listItem.ReplaceAllString(block, "\n\n$1"), "\n\n")
	return phrase.Each(items, func(item string) text.Line { return inline(english.OneLine(item)) })
}

func cells(row string) []string {
	return phrase.Each(strings.Split(strings.Trim(row, "|"), "|"), strings.TrimSpace)
}

// tableRow writes a row as a sentence, since columns would not survive wrapping.
// The cells between the first and the last take their headings.
func tableRow(headings, row []string) text.Line {
	var middle []text.Line
	for i := 1; i < len(row)-1; i++ {
		if row[i] != "" {
			middle = append(middle, phrase.Join(": ", phrase.Plain(strings.ToLower(headings[i])), inline(row[i])))
		}
	}
	name := phrase.Join(" ", phrase.Strong(inline(row[0]).String()), phrase.Bracketed(phrase.Join(", ", middle...)))
	return phrase.Say("- {}: {}", name, inline(row[len(row)-1]))
}

var (
	link     = regexp.MustCompile(`\[([^]]+)]\([^)]+\)`)
	emphasis = regexp.MustCompile("\\*\\*|`")
)

func inline(s string) text.Line {
	var line text.Line
	for i, part := range emphasis.Split(link.ReplaceAllString(s, "$1"), -1) {
		line = append(line, phrase.Toned([...]text.Tone{text.Plain, text.Strong}[i%2], part)...)
	}
	return line
}

// rewardsAndPrices is a topic for the numbers that content tunes, which the written rules
// therefore leave out.
func (w *Describer) rewardsAndPrices() []phrase.Page {
	r := &w.cat.Rules
	if len(r.StressBands)+len(r.Levels) == 0 {
		return nil
	}
	v := w.voice(party{"each hero", "their", false})
	priced := v
	priced.amount = "wear"
	money := func(label string, a content.Amount) text.Line {
		return phrase.Labelled(label, priced.pay(a, content.Amount{}))
	}
	p := phrase.Page{Section: rulesSection, Title: "Rewards and prices"}
	p.Part("Recovery",
		phrase.Labelled("On making camp", v.effects(r.OnCamp)), phrase.Labelled("After a victory", v.effects(r.OnVictory)),
		phrase.Labelled("On a new floor", v.effects(r.OnDescend)), phrase.Labelled("On a new level", v.effects(r.OnLevel)),
		phrase.Labelled("A fallen hero gets up with", phrase.Plain(v.quantity(r.RiseHP, 0).of("health"))),
		phrase.Labelled("Ambush", w.voice(party{"each sleeping foe", "its", false}).effects(r.OnAmbush)))
	p.Part("Gold",
		money("Transmuting a tile", r.TileGold), money("Transmuting furniture", r.FurnitureGold), money("Transmuting a foe", r.FoeGold),
		money("Repairs", r.RepairPrice), money("Lifting a curse", r.CursePrice), money("A recruit", r.RecruitPrice))
	bands := phrase.Each(naming.StressBands(w.cat), func(b content.Band) string { return b.Name + " from " + strconv.Itoa(b.From) })
	p.Part("Stress", phrase.Sentence(phrase.Plain(strings.Join(bands, ", "))))
	p.Part("Experience for each level after the first", phrase.Plain(strings.Join(phrase.Each(r.Levels, strconv.Itoa), ", ")))
	p.Part("The clock", phrase.Plain("Day lasts "+plural.Count(r.DayLength, "turn")+", and you see "+plural.Count(r.Sight, "cell")+". Night lasts "+
		strconv.Itoa(r.NightLength)+", and you see "+strconv.Itoa(r.NightSight)+". Camp moves the clock by "+strconv.Itoa(r.CampTurns)+"."))
	p.Part("Injuries", phrase.Each(r.Injuries, func(c *content.Condition) text.Line { return row(c.Name, w.Gist("blessing", c.ID)) })...)
	return []phrase.Page{p}
}
