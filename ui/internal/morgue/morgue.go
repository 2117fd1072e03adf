// Package morgue words how a run ended: its epitaph, and the file that records it.
package morgue

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/gamelog"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// lastMessages is how much of the log a morgue keeps.
const lastMessages = 30

// Epitaph says in a sentence how a run ended, or where it stands.
func Epitaph(cat *content.Catalog, v *play.View) text.Line {
	place := "floor " + strconv.Itoa(v.Depth)
	if r := cat.Regions.Get(v.Region); r != nil {
		place += ", " + r.Name + ","
	}
	after := " after " + plural.Count(v.Turn, "turn") + " and " + plural.Count(v.Battles, "battle") + "."
	switch {
	case v.Mode == play.Victory && cat.Endings.Get(v.Ending) != nil:
		return phrase.Toned(text.Gold, english.Capital(cat.Endings.Get(v.Ending).Name)+": won on "+place+after)
	case v.Mode == play.Victory:
		return phrase.Toned(text.Gold, english.Pick(cat.Rules.Story == "", "Ended the curse on ", "Won on ")+place+after)
	case v.Mode == play.Defeat && len(v.Fates) > 0:
		return phrase.Say("Fell to {} on {}{}", phrase.Toned(text.Foe, Killer(cat, v.Fates[len(v.Fates)-1].By)), phrase.Plain(place), phrase.Plain(after))
	case v.Mode == play.Defeat:
		return phrase.Plain("Fell on " + place + after)
	}
	return phrase.Plain("Still going on " + place + after)
}

// Killer words what a fate names. It gives a monster's name its article;
// anything else, such as fire, needs none.
func Killer(cat *content.Catalog, name string) string {
	for _, m := range cat.Monsters.All() {
		if m.Name == name {
			return english.Article(name) + name
		}
	}
	return english.Pick(name == "", "misfortune", name)
}

// Variant names a run's campaign and difficulty, or is "" if it has neither.
// One that the content lacks goes by its id.
func Variant(cat *content.Catalog, campaign, difficulty string) string {
	var parts []string
	if campaign != "" {
		parts = append(parts, campaignName(cat, campaign))
	}
	if difficulty != "" {
		parts = append(parts, "difficulty "+difficultyName(cat, difficulty))
	}
	return english.Capital(strings.Join(parts, ", "))
}

func campaignName(cat *content.Catalog, id string) string {
	if campaign := cat.Campaigns.Get(id); campaign != nil {
		return campaign.Name
	}
	return id
}

func difficultyName(cat *content.Catalog, id string) string {
	if difficulty := cat.Difficulties.Get(id); difficulty != nil {
		return difficulty.Name
	}
	return id
}

// Text is the file that records a run: its seed, the party and its gear,
// the feats that it earned (by id), what killed whom, and the end of the log.
func Text(cat *content.Catalog, v *play.View, feats []string, log []gamelog.Entry) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s\n\n%s\n\n", cat.Rules.Title, Epitaph(cat, v))
	if variant := Variant(cat, v.Campaign, v.Difficulty); variant != "" {
		fmt.Fprintf(&b, "Played   %s\n", variant)
	}
	fmt.Fprintf(&b, "Seed     %s\nScore    %d\nDeepest  floor %d\nLevel    %d (%d experience)\n", v.Seed, v.Score, v.Deepest, v.Level, v.XP)
	fmt.Fprintf(&b, "Battles  %d, over %s\n", v.Battles, plural.Count(v.Rounds, "round"))
	fmt.Fprintf(&b, "Foes     %d beaten\n%-8s %d held, %d earned\n", v.Kills, english.Capital(naming.Money(cat)), v.Gold, v.Earned)
	section := func(title string, lines []string) {
		if len(lines) > 0 {
			fmt.Fprintf(&b, "\n%s\n  %s\n", title, strings.Join(lines, "\n  "))
		}
	}
	for _, m := range v.Vars {
		fmt.Fprintf(&b, "%-8s %d\n", english.Capital(naming.Definition(cat, "var", m.ID)), m.Now)
	}
	if ending := describe.New(cat).Describe("ending", v.Ending); v.Ending != "" {
		section(ending.Title, phrase.Each(ending.Lines, text.Line.String))
	}
	section("Feats", phrase.Each(feats, func(id string) string { return feat(cat, id) }))
	section("Falls", phrase.Each(v.Fates, func(f play.Fate) string { return fate(cat, f) }))
	for i := range v.Heroes {
		section(v.Heroes[i].Name, record(cat, &v.Heroes[i]))
	}
	section("Pack", phrase.Each(v.Pack, naming.Item))
	section("Last messages", phrase.Each(log[max(0, len(log)-lastMessages):], func(e gamelog.Entry) string { return e.Line.String() }))
	return b.String()
}

func feat(cat *content.Catalog, id string) string {
	d := describe.New(cat)
	return phrase.Sentence(phrase.Join(": ", phrase.Plain(d.Describe("feat", id).Title), d.Gist("feat", id))).String()
}

func fate(cat *content.Catalog, f play.Fate) string {
	class := f.Class
	if c := cat.Classes.Get(class); c != nil {
		class = c.Name
	}
	how := english.Pick(f.Fatal, "was killed by", "fell to")
	return fmt.Sprintf("%s %s %s on floor %d, turn %d.", english.Titled(f.Hero, class), how, Killer(cat, f.By), f.Depth, f.Turn)
}

// record lists what a hero was and had.
func record(cat *content.Catalog, u *play.Unit) []string {
	d := describe.New(cat)
	rank := "level " + strconv.Itoa(u.Level) + " " + d.Describe("class", u.Kind).Title
	lines := []string{
		phrase.Sentence(phrase.Join(", ", phrase.Plain(rank), phrase.Plain(d.Looks(u.Appearance)))).String(),
		phrase.Sentence(d.Gauges(u)).String(),
	}
	for _, part := range []struct {
		label string
		names []string
	}{
		{"Gear", phrase.Each(u.Gear, func(i play.Item) string {
			return naming.Item(i) + english.Pick(i.Durability > 0, " ("+strconv.Itoa(i.Durability-i.Wear)+"/"+strconv.Itoa(i.Durability)+")", "")
		})},
		{"Knows", phrase.Each(u.Magic, naming.Item)},
		{"Perks", perkNames(cat, u.Perks)},
		{"Bears", phrase.Each(u.Conditions, func(c play.Condition) string { return c.Label() })},
	} {
		if len(part.names) > 0 {
			lines = append(lines, part.label+": "+strings.Join(part.names, ", ")+".")
		}
	}
	return lines
}

// perkNames names each perk once, with how often it was taken.
func perkNames(cat *content.Catalog, perks []string) []string {
	taken := map[string]int{}
	for _, id := range perks {
		taken[id]++
	}
	var names []string
	for i, id := range perks {
		if slices.Index(perks, id) == i {
			names = append(names, describe.New(cat).Describe("perk", id).Title+english.Pick(taken[id] > 1, " x"+strconv.Itoa(taken[id]), ""))
		}
	}
	return names
}
