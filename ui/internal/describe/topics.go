package describe

import (
	"regexp"
	"slices"
	"strings"

	"gildfall/docs"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

const rulesSection = "Rules"

// rulesTopics is the written rules in the game's own words, less the parts that it
// does not have. A game's own story takes the place of the first topic.
func (w *Describer) rulesTopics() []phrase.Page {
	pages := topics(naming.Reword(w.cat, w.applicable(docs.Rules)))
	if r := &w.cat.Rules; r.Story != "" {
		pages[0] = phrase.Page{Section: rulesSection, Title: r.Title}
		addStory(&pages[0], r.Story)
	}
	return pages
}

var (
	stressTerm = regexp.MustCompile(` [-+] (your|their) stress| and stress\b`)
	topicStart = regexp.MustCompile(`(?m)^## `)
)

// applicable takes out of Markdown each topic, row and sentence about a part that the game lacks.
func (w *Describer) applicable(markdown string) string {
	if !w.cat.Features.Stress {
		markdown = stressTerm.ReplaceAllString(markdown, "")
	}
	kept := slices.DeleteFunc(topicStart.Split(markdown, -1), func(topic string) bool {
		title, _, _ := strings.Cut(topic, "\n")
		return !naming.Applies(w.cat, title)
	})
	blocks := strings.Split(strings.Join(kept, "## "), "\n\n")
	for i, block := range blocks {
		if !naming.Applies(w.cat, block) {
			blocks[i] = w.applicableBlock(block)
		}
	}
	return strings.Join(blocks, "\n\n")
}

func (w *Describer) applicableBlock(block string) string {
	lacked := func(s string) bool { return !naming.Applies(w.cat, s) }
	if strings.HasPrefix(block, "|") || strings.HasPrefix(block, "    ") {
		return strings.Join(slices.DeleteFunc(strings.Split(block, "\n"), lacked), "\n")
	}
	var kept []string
	for _, item := range items(block) {
		sentences := strings.SplitAfter(item, ". ")
		if listItem.MatchString("\n"+item) && lacked(sentences[0]) {
			continue
		}
		kept = append(kept, strings.Join(slices.DeleteFunc(sentences, lacked), ""))
	}
	return strings.Join(kept, "\n")
}

// items splits a paragraph or a list into its items, each on one line.
func items(block string) []string {
	return phrase.Each(strings.Split(listItem.ReplaceAllString(block, "\n\n$1"), "\n\n"), english.OneLine)
}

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
	return phrase.Each(items(block), inline)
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
