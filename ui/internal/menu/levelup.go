package menu

import (
	"slices"

	"github.com/rivo/tview"

	"gildfall/game/play"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// levelUp shows one hero's choices together, so that they can be weighed at a glance.
type levelUp struct {
	runBrowser
	waiting []play.Unit
	at      int
}

// LevelUp offers each hero who has a level to take its choices, and closes after the last.
func (m *Menus) LevelUp(run Run) {
	s := &levelUp{runBrowser: m.browseRun(run, "", 0)}
	s.list.Wraps = true
	if s.show(0) {
		m.Stack.Open(s)
	}
}

// show reports whether any hero is still waiting.
func (s *levelUp) show(at int) bool {
	s.waiting = slices.DeleteFunc(slices.Clone(s.run.View().Heroes), func(u play.Unit) bool { return len(u.Choices) == 0 })
	if len(s.waiting) == 0 {
		return false
	}
	s.at = wrapIndex(at, 0, len(s.waiting))
	u := &s.waiting[s.at]
	s.title = "A level for " + u.Name + theClass(s.run.Catalog(), u.Kind) + onPath(u)
	s.list.Set(s.choices(u))
	s.list.Select(0)
	s.list.Rest()
	return true
}

// onPath follows a hero's name and class in a title.
func onPath(u *play.Unit) string {
	if u.Path == "" {
		return ""
	}
	return ", " + english.Bare(u.Path) + " path"
}

// detail is how much is said of each perk on offer.
type detail int

const (
	gistOnly detail = iota
	wholeRules
	withGlossary
)

// choices says as much of each perk as lets them all fit the smallest screen.
func (s *levelUp) choices(u *play.Unit) []widget.Row {
	const width, height = 72, 19 // the last row's closing blank line need not show
	for d := withGlossary; ; d-- {
		rows, needed := phrase.Each(u.Choices, func(id string) widget.Row { return s.choice(u, id, d) }), 0
		for _, row := range rows {
			needed += len(widget.Wrap(row.Line, width))
		}
		if needed <= height || d == gistOnly {
			return rows
		}
	}
}

// choice gives a perk in this hero's own figures. Its whole page, with the formulas, is a key away.
func (s *levelUp) choice(u *play.Unit, id string, d detail) widget.Row {
	take := play.Command{Do: play.LevelUp, Actor: u.ID, ID: id}
	w, page := s.describer().For(u, s.run.Sheet(u.ID)), describe.New(s.run.Catalog()).Describe("perk", id)
	title, perk := text.Of(text.Heading, page.Title), s.run.Catalog().Perks.Get(id)
	if perk != nil && perk.Path != "" {
		title = title.Add(text.Gold, " ("+english.Bare(perk.Path)+" path)")
	}
	forecast := s.run.Preview(take)
	changes := slices.Concat(forecast.Changes, forecast.ItemChanges)
	if len(changes) > 0 {
		title = title.Add(text.Plain, ": ").Join(w.Changes(changes))
	}
	offer := w.PerkOffer(id, len(changes) > 0)
	body := offer.Rules
	switch d {
	case gistOnly:
		body = []text.Line{offer.Gist}
	case withGlossary:
		body = append(body, offer.Glossary...)
	}
	lines := slices.Concat([]text.Line{title, s.whyNot(take)}, body, []text.Line{w.PathChoice(u, id)})
	return widget.Row{
		Line:     phrase.Join("\n", lines...).Add(text.Plain, "\n\n"),
		Bindings: []widget.Binding{bind(keys.More, "read all", func() { s.Stack.Read(page.Title, page.Lines) })},
		Verb:     "take it",
		Choose: func() {
			if s.do(take) && !s.show(s.at) {
				s.Stack.Close(s)
			}
		},
	}
}

// Bindings implements widget.Screen.
func (s *levelUp) Bindings() []widget.Binding {
	own := tabKeys("hero", func(by int) { s.show(s.at + by) })
	all := s.list.Bindings(append(own, bind(keys.Sheet, "sheet", func() { s.Sheet(s.run, s.waiting[s.at].ID) }),
		bind(keys.Back, "later", func() { s.Stack.Close(s) }))...)
	if s.list.Selected() < 0 {
		all = slices.Insert(all, 0, bind(keys.Down, "select", func() { s.list.Select(0) }))
	}
	return all
}

// Layout implements widget.Screen.
func (s *levelUp) Layout(a widget.Area) tview.Primitive {
	heroes := unitTabs(inside(a), s.waiting, s.at, func(at int) { s.show(at) })
	return s.frame(a, heroes, a.Rule(), widget.Fill(s.list.View(a)), s.noticePart(inside(a)))
}
