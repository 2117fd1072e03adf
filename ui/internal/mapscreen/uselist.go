package mapscreen

import (
	"fmt"
	"slices"
	"sync"
	"unicode"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// firstPackLetter begins the part of the alphabet that things in the pack take. They take the signs too.
const firstPackLetter = 'p'

// useList lists what the acting hero can use, or outside battle what anyone can.
type useList struct {
	screen    *Screen
	onlyMagic bool
}

// open divides the letters between the heroes and the pack, so that a thing in the
// pack has the same letter whoever uses it, in battle or out.
func (l useList) open() {
	s, title, list := l.screen, "Use", "party"
	if l.onlyMagic {
		title = "Magic"
	}
	var rows []widget.Row
	if u := s.state.actor(); u != nil {
		rows, list = l.heroRows(u), fmt.Sprint("hero ", u.ID)
		title = fmt.Sprintf("%s: %d AP, %d stamina, %d mana", u.Name, u.AP.Now, u.Stamina.Now, u.Mana.Now)
	} else {
		for _, u := range s.view().Heroes {
			rows = append(rows, section(u.Name, l.heroRows(&u))...)
		}
	}
	forPack := func(r rune) bool { return !unicode.IsLetter(r) || unicode.ToLower(r) >= firstPackLetter }
	s.state.keepLetters(list, rows, slices.DeleteFunc(freeLetters(s.stack.Keys), forPack))
	if !l.onlyMagic {
		pack := l.packRows()
		s.state.keepLetters("pack", pack, slices.DeleteFunc(freeLetters(s.stack.Keys), func(r rune) bool { return !forPack(r) }))
		rows = append(rows, section("Pack", pack)...)
	}
	if len(rows) == 0 {
		s.refuse("There is nothing of the kind to use.")
		return
	}
	choosing{title: title, rows: rows}.open(s)
}

// section puts a heading over rows, if there are any.
func section(heading string, rows []widget.Row) []widget.Row {
	if len(rows) == 0 {
		return nil
	}
	return append([]widget.Row{widget.Heading(heading)}, rows...)
}

func (l useList) heroRows(u *play.Unit) []widget.Row {
	rows, w := l.itemRows(u.ID, u.Magic), l.describerFor(u.ID)
	for _, condition := range u.Conditions {
		if condition.Invoked && !l.onlyMagic {
			a := l.screen.state.ability(play.Command{Do: play.Invoke, Actor: u.ID, ID: condition.ID})
			rows = append(rows, l.row(a, condition.Label(), w.Move(condition.Kind, condition.ID), w.Describe(condition.Kind, condition.ID).Lines))
		}
	}
	return rows
}

func (l useList) packRows() []widget.Row {
	var items []play.Item
	for _, item := range l.screen.view().Pack {
		if def := l.screen.game().Catalog().Items.Get(item.Def); item.Kind == content.Disposable && def != nil && !def.Supplies && !def.IsRelic() {
			items = append(items, item)
		}
	}
	return l.itemRows(l.packUser(), items)
}

// packUser is the hero who uses things from the pack. Outside battle that is the
// most intelligent, in whose hands they do most.
func (l useList) packUser() play.ActorID {
	g, best, most := l.screen.game(), l.screen.state.hero(), 0
	if g.View().Battle != nil {
		return best
	}
	for _, u := range g.View().Heroes {
		for _, stat := range g.Sheet(u.ID) {
			if stat.Stat == g.Catalog().Std.Int.ID && stat.Final > most {
				best, most = u.ID, stat.Final
			}
		}
	}
	return best
}

func (l useList) describerFor(user play.ActorID) *describe.Describer {
	s := l.screen
	return s.state.describer().For(s.view().Unit(user), s.game().Sheet(user))
}

// itemRows leaves out what is meant for foes when there are none.
func (l useList) itemRows(user play.ActorID, items []play.Item) []widget.Row {
	s, w := l.screen, l.describerFor(user)
	var rows []widget.Row
	for _, item := range items {
		a := s.state.ability(play.Command{Do: play.Use, Actor: user, Item: item.ID})
		if a.aim != content.AtFoe || len(s.state.foes()) > 0 {
			rows = append(rows, l.row(a, naming.Item(item), w.Move("item", item.Def), w.Item(item).Lines))
		}
	}
	return rows
}

// row shows an ability with its price, over its forecast against the likeliest target.
func (l useList) row(a ability, name string, gist text.Line, about []text.Line) widget.Row {
	s, likely := l.screen, a.command
	targets := s.state.targets(a)
	if len(targets) > 0 {
		likely = a.on(targets[0])
	}
	forecast, refusal := s.game().Estimate(likely), l.refusal(a, targets)
	cost := naming.Price(s.game().Catalog(), forecast.Cost, forecast.Payments)
	row := widget.Row{ID: a.id(), Line: text.Of(text.Strong, name), Gist: gist, Note: text.Of(text.Faint, cost), Choose: func() { l.use(a) }}
	if refusal != nil {
		row = refusedRow(row, shortReason(a, refusal), refusal.Reason)
	}
	// An exact forecast is slow, so it waits until the row is selected. It gives any refusal itself.
	row.Describe = sync.OnceValue(func() []text.Line {
		if len(targets) == 0 {
			return slices.Concat(row.Detail, about)
		}
		return slices.Concat(s.prompts().forecast(likely, s.game().Preview(likely)), about)
	})
	return row
}

// refusal says why an ability cannot be used on anyone, or is nil. In battle a
// target that is only out of range can be walked toward.
func (l useList) refusal(a ability, targets []*play.Unit) *play.Refusal {
	commands := phrase.Each(targets, a.on)
	if l.anyoneCouldTake(a) {
		commands = phrase.Each(l.screen.view().Heroes, func(u play.Unit) play.Command { return a.by(&u) })
	}
	first := &play.Refusal{Rule: "target", Reason: noTarget(a)}
	for i, c := range commands {
		refusal := l.screen.game().Check(c)
		if refusal == nil || refusal.Rule != "ap" && walkingHelps(refusal) && l.screen.state.actor() != nil {
			return nil
		}
		if a.aim == content.AtCell && slices.Contains([]string{"range", "sight", "target"}, refusal.Rule) {
			return nil // another cell may do
		}
		if i == 0 {
			first = refusal
		}
	}
	return first
}

// anyoneCouldTake reports whether an ability is a disposable that works on its user, outside battle.
func (l useList) anyoneCouldTake(a ability) bool {
	return l.screen.view().Battle == nil && a.aim == content.AtSelf && a.item.Kind == content.Disposable
}

func (l useList) use(a ability) {
	s := l.screen
	switch refusal := l.refusal(a, s.state.targets(a)); {
	case refusal != nil:
		s.refuse(refusal.Reason)
	case l.anyoneCouldTake(a):
		chooseAlly(s, a, phrase.Each(s.view().Heroes, func(u play.Unit) *play.Unit { return &u }))
	default:
		aim(s, a)
	}
}

// shortReason fits a refusal into the end of a row.
func shortReason(a ability, refusal *play.Refusal) string {
	switch refusal.Rule {
	case "cooldown":
		return english.Pick(a.item.Cooldown == 1, "ready next round", "ready in "+plural.Count(a.item.Cooldown, "round"))
	case "mana", "stamina":
		return "too little " + refusal.Rule
	case "ap":
		return "too few AP"
	}
	const room = 20
	return english.Pick(widget.Width(refusal.Reason) <= room, refusal.Reason, "not now")
}
