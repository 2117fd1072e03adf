package menu

import (
	"gildfall/game/play"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// pile is a list of items to drop or to pick up. It stays open until it is
// empty, so that several can be moved in a row.
type pile struct {
	runBrowser
	name    string // of its letters
	verb    string
	items   func(*play.View) []play.Item
	command play.Command
}

// Drop opens the pack to drop things from.
func (m *Menus) Drop(run Run) {
	p := &pile{runBrowser: m.browseRun(run, "Drop what?", itemsShare), name: packList, verb: "drop", command: play.Command{Do: play.Drop}}
	p.items = func(v *play.View) []play.Item { return p.byKind(v.Pack) }
	p.open("The pack is empty.")
}

// PickUp opens what lies underfoot.
func (m *Menus) PickUp(run Run) {
	p := &pile{runBrowser: m.browseRun(run, "Pick up what?", itemsShare), name: floorList, verb: "pick up", command: play.Command{Do: play.PickUp}}
	p.items = func(v *play.View) []play.Item {
		var items []play.Item
		for _, pile := range v.Piles {
			if pile.At == v.Party && pile.Item.ID != 0 {
				items = append(items, pile.Item)
			}
		}
		return items
	}
	p.open("There is nothing here.")
}

func (p *pile) open(empty string) {
	p.list.Searchable, p.list.Empty = true, empty
	p.refresh()
	p.Stack.Open(p)
}

func (p *pile) refresh() {
	var rows []widget.Row
	for _, item := range p.items(p.run.View()) {
		row := p.itemRow(item, true)
		row.Verb, row.Choose = p.verb, func() { p.take(item) }
		row.Refusal = p.whyNot(p.commandFor(item))
		rows = append(rows, row)
	}
	p.giveLetters(p.name, rows)
	if p.command.Do == play.PickUp && len(rows) > 1 {
		all := widget.Row{Line: text.Of(text.Strong, "Everything"), Letter: ' ', Verb: p.verb, Choose: func() { p.take(play.Item{}) }}
		rows = append([]widget.Row{all}, rows...)
	}
	p.list.Set(rows)
}

func (p *pile) commandFor(item play.Item) play.Command {
	c := p.command
	c.Item = item.ID
	return c
}

func (p *pile) take(item play.Item) {
	mode := p.run.View().Mode
	if !p.do(p.commandFor(item)) {
		return
	}
	p.refresh()
	p.list.Rest()
	if len(p.list.Rows()) == 0 || p.run.View().Mode != mode {
		p.Stack.Close(p)
	}
}
