package mapscreen

import (
	"fmt"
	"slices"

	"gildfall/content"
	"gildfall/content/plural"
	"gildfall/game/play"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// useList lists what the acting hero can use, or outside battle what anyone can.
type useList struct {
	screen    *Screen
	onlyMagic bool
}

func (l useList) open() {
	s, title := l.screen, "Use"
	if l.onlyMagic {
		title = "Magic"
	}
	var choices []choice
	section := func(heading string, rows []choice) {
		if len(rows) > 0 {
			choices = append(choices, choice{Row: widget.Heading(heading)})
			choices = append(choices, rows...)
		}
	}
	if u := s.state.actor(); u != nil {
		choices = l.heroRows(u)
		title = fmt.Sprintf("%s: %d AP, %d stamina, %d mana", u.Name, u.AP.Now, u.Stamina.Now, u.Mana.Now)
	} else {
		for _, u := range s.view().Heroes {
			section(u.Name, l.heroRows(&u))
		}
	}
	if !l.onlyMagic {
		section("Pack", l.packRows())
	}
	if len(choices) == 0 {
		s.refuse("There is nothing of the kind to use.")
		return
	}
	choosing{title: title, choices: choices}.open(s)
}

func (l useList) heroRows(u *play.Unit) []choice {
	rows, w := l.itemRows(u.ID, u.Magic), l.screen.state.describer()
	for _, condition := range u.Conditions {
		if condition.Invoked && !l.onlyMagic {
			a := l.screen.state.ability(play.Command{Do: play.Invoke, Actor: u.ID, ID: condition.ID})
			rows = append(rows, l.row(a, condition.Label(), w.Gist(condition.Kind, condition.ID), w.Describe(condition.Kind, condition.ID).Lines))
		}
	}
	return rows
}

func (l useList) packRows() []choice {
	var items []play.Item
	for _, item := range l.screen.view().Pack {
		if def := l.screen.game().Catalog().Items.Get(item.Def); item.Kind == content.Disposable && def != nil && !def.Supplies {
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

// itemRows leaves out what is meant for foes when there are none.
func (l useList) itemRows(user play.ActorID, items []play.Item) []choice {
	s, w := l.screen, l.screen.state.describer()
	var rows []choice
	for _, item := range items {
		a := s.state.ability(play.Command{Do: play.Use, Actor: user, Item: item.ID})
		if a.aim != content.AtFoe || len(s.state.foes()) > 0 {
			rows = append(rows, l.row(a, naming.Item(item), w.Gist("item", item.Def), w.Item(item).Lines))
		}
	}
	return rows
}

// row shows an ability with its price, over its forecast against the likeliest target.
func (l useList) row(a ability, name string, gist text.Line, about []text.Line) choice {
	s, tone, likely := l.screen, text.Strong, a.command
	targets := s.state.targets(a)
	if len(targets) > 0 {
		likely = a.on(targets[0])
	}
	forecast := s.game().Preview(likely)
	if len(targets) > 0 {
		about = slices.Concat(s.prompts().forecast(likely, forecast), about)
	}
	price := text.Of(text.Faint, naming.Cost(forecast.Cost))
	if why := l.unaffordable(a, forecast.Cost); why != "" {
		tone, price = text.Faint, text.Of(text.Warning, why)
	}
	line := widget.Pad(text.Of(tone, name), max(widget.Width(name)+1, 18)).Join(gist)
	return choice{widget.Row{Line: line, Note: price, Detail: about}, func() { l.use(a) }}
}

// use asks who takes a disposable that works on its user, since outside battle anyone could.
func (l useList) use(a ability) {
	v := l.screen.view()
	if v.Battle != nil || a.aim != content.AtSelf || a.item.Kind != content.Disposable {
		aim(l.screen, a)
		return
	}
	var heroes []*play.Unit
	for i := range v.Heroes {
		heroes = append(heroes, &v.Heroes[i])
	}
	chooseAlly(l.screen, a, heroes)
}

// unaffordable says what a hero lacks for an ability, if anything.
func (l useList) unaffordable(a ability, cost content.Cost) string {
	switch u := l.screen.view().Unit(a.command.Actor); {
	case a.item.Cooldown > 0:
		return "ready in " + plural.Count(a.item.Cooldown, "round")
	case cost.Mana > u.Mana.Now:
		return "too little mana"
	case cost.Stamina > u.Stamina.Now:
		return "too little stamina"
	case cost.AP > u.AP.Now && l.screen.view().Battle != nil:
		return "too few AP"
	}
	return ""
}
