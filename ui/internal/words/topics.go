package words

import (
	"regexp"
	"strings"

	"gildfall/content"
	"gildfall/ui/internal/text"
)

const rulesSection = "Rules"

// topics turns the rules' Markdown into pages, one for each second-level
// heading. It knows only the Markdown that the rules are written in.
func topics(markdown string) []Page {
	var pages []Page
	for _, block := range strings.Split(strings.ReplaceAll(markdown, "\r\n", "\n"), "\n\n") {
		block = strings.Trim(block, "\n")
		if title, ok := strings.CutPrefix(block, "## "); ok {
			pages = append(pages, Page{Section: rulesSection, Title: title})
		} else if len(pages) > 0 {
			pages[len(pages)-1].part("", blockLines(block)...)
		}
	}
	return pages
}

var listItem = regexp.MustCompile(`\n(- |\d\. )`)

func blockLines(block string) []text.Line {
	rows := strings.Split(block, "\n")
	switch {
	case strings.HasPrefix(block, "### "):
		return []text.Line{toned(text.Heading, block[len("### "):])}
	case strings.HasPrefix(block, "    "):
		return each(rows, func(row string) text.Line { return strong(row[len("  "):]) })
	case strings.HasPrefix(block, "|"):
		return each(rows[2:], func(row string) text.Line { return tableRow(cells(rows[0]), cells(row)) })
	}
	items := strings.Split(listItem.ReplaceAllString(block, "\n\n$1"), "\n\n")
	return each(items, func(item string) text.Line { return inline(oneLine(item)) })
}

func cells(row string) []string {
	return each(strings.Split(strings.Trim(row, "|"), "|"), strings.TrimSpace)
}

// tableRow writes a row as a sentence, since columns would not survive wrapping.
// The cells between the first and the last take their headings.
func tableRow(headings, row []string) text.Line {
	var middle []text.Line
	for i := 1; i < len(row)-1; i++ {
		if row[i] != "" {
			middle = append(middle, join(": ", plain(strings.ToLower(headings[i])), inline(row[i])))
		}
	}
	name := join(" ", strong(inline(row[0]).String()), bracketed(join(", ", middle...)))
	return say("- {}: {}", name, inline(row[len(row)-1]))
}

var (
	link     = regexp.MustCompile(`\[([^]]+)]\([^)]+\)`)
	emphasis = regexp.MustCompile("\\*\\*|`")
)

func inline(s string) text.Line {
	var line text.Line
	for i, part := range emphasis.Split(link.ReplaceAllString(s, "$1"), -1) {
		line = append(line, toned([...]text.Tone{text.Plain, text.Strong}[i%2], part)...)
	}
	return line
}

// figures is a topic for the numbers that content tunes, which the written rules
// therefore leave out.
func (w *Words) figures() []Page {
	r := &w.cat.Rules
	if len(r.StressBands)+len(r.Levels) == 0 {
		return nil
	}
	v := w.voice(party{"each hero", "their", false})
	priced := v
	priced.amount = "wear"
	money := func(label string, a content.Amount) text.Line {
		return labelled(label, priced.pay(a, content.Amount{}))
	}
	p := Page{Section: rulesSection, Title: "Rewards and prices"}
	p.part("Recovery",
		labelled("On making camp", v.effects(r.OnCamp)), labelled("After a victory", v.effects(r.OnVictory)),
		labelled("On a new floor", v.effects(r.OnDescend)), labelled("On a new level", v.effects(r.OnLevel)),
		labelled("A fallen hero gets up with", plain(v.quantity(r.RiseHP, 0).of("health"))),
		labelled("Ambush", w.voice(party{"each sleeping foe", "its", false}).effects(r.OnAmbush)))
	p.part("Gold",
		money("Transmuting a tile", r.TileGold), money("Transmuting furniture", r.FurnitureGold), money("Transmuting a foe", r.FoeGold),
		money("Repairs", r.RepairPrice), money("Lifting a curse", r.CursePrice), money("A recruit", r.RecruitPrice))
	p.part("Stress", sentence(plain(strings.Join(each(r.StressBands, func(b content.Band) string { return b.Name + " from " + itoa(b.From) }), ", "))))
	p.part("Experience for each level after the first", plain(strings.Join(each(r.Levels, itoa), ", ")))
	p.part("The clock", plain("Day lasts "+Count(r.DayLength, "turn")+", and you see "+Count(r.Sight, "cell")+". Night lasts "+
		itoa(r.NightLength)+", and you see "+itoa(r.NightSight)+". Camp moves the clock by "+itoa(r.CampTurns)+"."))
	p.part("Injuries", each(r.Injuries, func(c *content.Condition) text.Line { return row(c.Name, w.Gist("blessing", c.ID)) })...)
	return []Page{p}
}
