package menu

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/rivo/tview"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// inventory shows the shared pack, and one hero's gear, magic and blessings.
type inventory struct {
	runBrowser
	hero play.ActorID
	aim  func(play.Command)
}

// Inventory opens the pack at a hero, or with 0 at the one who is acting. For what
// needs a target on the map, it closes and hands the command to aim.
func (m *Menus) Inventory(run Run, hero play.ActorID, aim func(play.Command)) {
	v := run.View()
	if hero == 0 && v.Battle != nil {
		hero = v.Battle.Turn
	}
	if len(v.Heroes) == 0 {
		return
	}
	s := &inventory{runBrowser: m.browseRun(run, "Inventory", itemsShare), aim: aim}
	s.list.Searchable = true
	s.list.Look = func() { s.Stack.Read("", s.list.Description()) }
	s.show(max(unitIndex(v.Heroes, hero), 0))
	m.Stack.Open(s)
}

func (s *inventory) unit() *play.Unit { return s.run.View().Unit(s.hero) }

func (s *inventory) show(hero int) {
	s.hero = s.run.View().Heroes[hero].ID
	s.refresh()
	s.list.Wake() // the cursor rests if it was on the last hero's gear
}

func (s *inventory) refresh() {
	v, u := s.run.View(), s.unit()
	s.corner = naming.Gold(s.run.Catalog(), v.Gold)
	var rows []widget.Row
	section := func(title string, items []play.Item, place place) {
		if len(items) > 0 {
			rows = append(rows, widget.Heading(title))
		}
		for _, item := range items {
			rows = append(rows, s.rowWithActions(item, place))
		}
	}
	section("Pack", s.byKind(v.Pack), packed)
	s.giveLetters(packList, rows)
	section("Worn by "+u.Name+theClass(s.run.Catalog(), u.Kind), u.Gear, worn)
	section("Known by "+u.Name, u.Magic, known)
	s.list.Set(append(rows, s.conditionRows(u)...))
}

// place is where an item is.
type place uint8

const (
	packed place = iota
	worn
	known
)

// byKind sorts items: disposables first, since they are wanted most often, and camp
// supplies and relics last.
func (p *runBrowser) byKind(items []play.Item) []play.Item {
	order := []content.ItemKind{content.Disposable, content.Weapon, content.Ammunition, content.Armor, content.Magic}
	rank := func(item play.Item) int {
		switch def := p.run.Catalog().Items.Get(item.Def); {
		case def.Supplies:
			return len(order)
		case def.IsRelic():
			return len(order) + 1
		}
		return slices.Index(order, item.Kind)
	}
	return slices.SortedStableFunc(slices.Values(items), func(a, b play.Item) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Slot, b.Slot))
	})
}

// itemID is what a list knows an item by. One potion is as good as another of its
// kind, even one that is found after the last has been drunk.
func itemID(item play.Item) string {
	if item.Kind == content.Disposable && !item.Modified {
		return item.Def
	}
	return fmt.Sprint(item.Def, " ", item.ID)
}

// itemRow names an item, marks it if it is modified, and notes its slot and wear.
func (p *runBrowser) itemRow(item play.Item, compare bool) widget.Row {
	row := widget.Row{
		ID:       itemID(item),
		Line:     text.Of(text.Plain, naming.Item(item)),
		Search:   string(item.Kind) + " " + p.describer().Gist("item", item.Def).String(),
		Describe: func() []text.Line { return p.describeItem(item, compare) },
	}
	if item.Modified {
		row.Line = row.Line.Add(text.Gold, "*")
	}
	switch {
	case item.Cooldown > 0:
		row.Note = text.Of(text.Warning, "in "+plural.Count(item.Cooldown, "round"))
	case item.Kind == content.Magic:
		row.Note = text.Of(text.Faint, "magic")
	case item.Slot != "":
		row.Note = text.Of(text.Faint, item.Slot)
	}
	if left := item.Durability - item.Wear; item.Wear > 0 && left > 0 {
		tone := text.Plain
		if left <= item.Durability/4 {
			tone = text.Warning
		}
		row.Note = text.Of(tone, fmt.Sprintf("%d/%d ", left, item.Durability)).Join(row.Note)
	}
	return row
}

// describeItem puts first what an item would do for each hero who is not wearing it.
func (p *runBrowser) describeItem(item play.Item, compare bool) []text.Line {
	lines := titled(p.describer().Item(item))
	if compare {
		lines = slices.Insert(lines, 1, p.comparisons(item)...)
	}
	return lines
}

func (p *runBrowser) comparisons(item play.Item) []text.Line {
	if item.Slot == "" {
		return nil
	}
	v := p.run.View()
	var lines []text.Line
	for i := range v.Heroes {
		u := &v.Heroes[i]
		if !slices.ContainsFunc(u.Gear, func(held play.Item) bool { return held.ID == item.ID }) {
			lines = append(lines, text.Of(text.Plain, " ").Join(unitName(u)).Add(text.Plain, ": ").Join(p.compare(item, u.ID)))
		}
	}
	return append(lines, nil)
}

func (p *runBrowser) compare(item play.Item, hero play.ActorID) text.Line {
	return p.describer().Compare(p.run.View(), item, hero, p.run.Preview(play.Command{Do: play.Equip, Actor: hero, Item: item.ID}))
}

func (s *inventory) rowWithActions(item play.Item, place place) widget.Row {
	row := s.itemRow(item, place == packed)
	if place == known && item.Cooldown == 0 {
		row.Note = nil
	}
	actions := s.actions(item, place)
	row.Verb, row.Choose = "options", func() { s.offerActions(item, actions) }
	for _, action := range actions {
		if action.key != nil {
			row.Bindings = append(row.Bindings, bind(action.key, action.verb, action.do))
		}
	}
	return row
}

// conditionRows lists blessings and curses, and any status that can be invoked.
func (s *inventory) conditionRows(u *play.Unit) []widget.Row {
	var rows []widget.Row
	for _, c := range u.Conditions {
		if c.Kind != "blessing" && !c.Invoked {
			continue
		}
		row := s.conditionRow(c)
		stays := func() {
			s.say(english.Capital(c.Label()) + " is bound to " + u.Name + ", and cannot be taken off, dropped or handed over.")
		}
		row.Bindings = []widget.Binding{bind(keys.Drop, "", stays), bind(keys.Unequip, "", stays)}
		if c.Invoked {
			row.Verb, row.Choose = "invoke", func() { s.invoke(c) }
			row.Bindings = append(row.Bindings, bind(keys.Use, "", row.Choose))
			invoke := play.Command{Do: play.Invoke, Actor: s.hero, ID: c.ID}
			if s.run.Check(invoke) != nil {
				row.Refusal = s.whyNotForAny(slices.Concat(s.run.View().Heroes, s.run.View().Others), aimed(invoke))
			}
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		return nil
	}
	return append([]widget.Row{widget.Heading("Bound to " + u.Name)}, rows...)
}

func (p *runBrowser) conditionRow(c play.Condition) widget.Row {
	tone, note := text.Good, "bound blessing"
	if c.Harmful {
		tone, note = text.Bad, "bound curse"
	}
	if c.Kind != "blessing" {
		note = plural.Count(c.Rounds, "round")
	}
	return widget.Row{
		Line: text.Of(tone, c.Label()), Note: text.Of(text.Faint, note),
		Describe: func() []text.Line { return titled(p.describer().Describe(c.Kind, c.ID)) },
	}
}

// Bindings implements widget.Screen.
func (s *inventory) Bindings() []widget.Binding {
	heroes := s.run.View().Heroes
	own := tabKeys("hero", func(by int) { s.show(wrapIndex(unitIndex(heroes, s.hero), by, len(heroes))) })
	return s.list.Bindings(append(own, bind(keys.Sheet, "", func() { s.Sheet(s.run, s.hero) }))...)
}

// Layout implements widget.Screen.
func (s *inventory) Layout(a widget.Area) tview.Primitive {
	heroes := s.run.View().Heroes
	return s.layoutUnder(a, unitTabs(inside(a), heroes, unitIndex(heroes, s.hero), s.show), s.gauges(a, s.unit()))
}
