package words

import (
	"fmt"
	"slices"
	"strings"

	"gildfall/game/play"
	"gildfall/ui/internal/text"
)

// lastMessages is how much of the log a morgue keeps.
const lastMessages = 30

// Epitaph says in a sentence how a run ended, or where it stands.
func (w *Words) Epitaph(v *play.View) text.Line {
	place := "floor " + itoa(v.Depth)
	if r := w.cat.Regions.Get(v.Region); r != nil {
		place += ", " + r.Name + ","
	}
	after := " after " + Count(v.Turn, "turn") + " and " + Count(v.Battles, "battle") + "."
	switch {
	case v.Mode == play.Victory:
		return toned(text.Gold, "Ended the curse on "+place+after)
	case v.Mode == play.Defeat && len(v.Fates) > 0:
		return say("Fell to {} on {}{}", toned(text.Foe, w.Killer(v.Fates[len(v.Fates)-1].By)), plain(place), plain(after))
	case v.Mode == play.Defeat:
		return plain("Fell on " + place + after)
	}
	return plain("Still going on " + place + after)
}

// Killer words what a fate names. It gives a monster's name its article;
// anything else, such as fire, needs none.
func (w *Words) Killer(name string) string {
	for _, m := range w.cat.Monsters.All() {
		if m.Name == name {
			return article(name) + name
		}
	}
	return pick(name == "", "misfortune", name)
}

// Morgue is the text file that records a run: its seed, the party and its gear,
// what killed whom, and the end of the log.
func (w *Words) Morgue(v *play.View, log []Entry) string {
	var b strings.Builder
	fmt.Fprintf(&b, "Gildfall\n\n%s\n\n", w.Epitaph(v))
	fmt.Fprintf(&b, "Seed     %s\nScore    %d\nDeepest  floor %d\nLevel    %d (%d experience)\n", v.Seed, v.Score, v.Deepest, v.Level, v.XP)
	fmt.Fprintf(&b, "Battles  %d, over %s\nFoes     %d beaten\nGold     %d held, %d earned\n", v.Battles, Count(v.Rounds, "round"), v.Kills, v.Gold, v.Earned)
	section := func(title string, lines []string) {
		if len(lines) > 0 {
			fmt.Fprintf(&b, "\n%s\n  %s\n", title, strings.Join(lines, "\n  "))
		}
	}
	section("Falls", each(v.Fates, w.fate))
	for i := range v.Heroes {
		section(v.Heroes[i].Name, w.record(&v.Heroes[i]))
	}
	section("Pack", each(v.Pack, w.ItemName))
	section("Last messages", each(log[max(0, len(log)-lastMessages):], func(e Entry) string { return e.Line.String() }))
	return b.String()
}

func (w *Words) fate(f play.Fate) string {
	class := f.Class
	if c := w.cat.Classes.Get(class); c != nil {
		class = c.Name
	}
	how := pick(f.Fatal, "was killed by", "fell to")
	return fmt.Sprintf("%s the %s %s %s on floor %d, turn %d.", f.Hero, class, how, w.Killer(f.By), f.Depth, f.Turn)
}

// record lists what a hero was and had.
func (w *Words) record(u *play.Unit) []string {
	lines := []string{
		sentence(join(", ", plain("level "+itoa(u.Level)+" "+w.Describe("class", u.Kind).Title), plain(w.looks(u.Appearance)))).String(),
		sentence(w.gauges(u)).String(),
	}
	for _, part := range []struct {
		label string
		names []string
	}{
		{"Gear", each(u.Gear, func(i play.Item) string {
			return w.ItemName(i) + pick(i.Durability > 0, " ("+itoa(i.Durability-i.Wear)+"/"+itoa(i.Durability)+")", "")
		})},
		{"Knows", each(u.Magic, w.ItemName)},
		{"Perks", w.perkNames(u.Perks)},
		{"Bears", each(u.Conditions, func(c play.Condition) string { return c.Label() })},
	} {
		if len(part.names) > 0 {
			lines = append(lines, part.label+": "+strings.Join(part.names, ", ")+".")
		}
	}
	return lines
}

// perkNames names each perk once, with how often it was taken.
func (w *Words) perkNames(perks []string) []string {
	taken := map[string]int{}
	for _, id := range perks {
		taken[id]++
	}
	var names []string
	for i, id := range perks {
		if slices.Index(perks, id) == i {
			names = append(names, w.Describe("perk", id).Title+pick(taken[id] > 1, " x"+itoa(taken[id]), ""))
		}
	}
	return names
}
