package mapscreen

import (
	"fmt"
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/ui/internal/words"
)

// chooseAbility lists what the acting hero can use, or outside battle what
// anyone can. Rows keep their order, so that fingers learn their letters.
func (t *Table) chooseAbility(onlyMagic bool) {
	v, title := t.view(), "Use"
	if onlyMagic {
		title = "Magic"
	}
	var choices []choice
	section := func(heading string, rows []choice) {
		if len(rows) > 0 {
			choices = append(append(choices, choice{Row: widget.Heading(heading)}), rows...)
		}
	}
	for i := range v.Heroes {
		if u := &v.Heroes[i]; v.Battle == nil {
			section(u.Name, t.abilities(u, onlyMagic))
		} else if u.ID == v.Battle.Turn {
			choices = t.abilities(u, onlyMagic)
			title = fmt.Sprintf("%s: %d AP, %d stamina, %d mana", u.Name, u.AP.Now, u.Stamina.Now, u.Mana.Now)
		}
	}
	if !onlyMagic {
		section("Pack", t.disposables())
	}
	if len(choices) == 0 {
		t.tell("There is nothing of the kind to use.")
		return
	}
	t.offer(title, choices, slices.IndexFunc(choices, func(c choice) bool { return !c.Heading }))
}

func (t *Table) abilities(u *play.Unit, onlyMagic bool) []choice {
	var rows []choice
	for _, item := range u.Magic {
		rows = t.withUse(rows, u.ID, item)
	}
	if onlyMagic {
		return rows
	}
	for _, condition := range u.Conditions {
		if c := (play.Command{Do: play.Invoke, Actor: u.ID, ID: condition.ID}); condition.Invoked {
			page := t.words().Describe(condition.Kind, condition.ID)
			rows = append(rows, t.ability(c, condition.Label(), t.words().Gist(condition.Kind, condition.ID), page.Lines))
		}
	}
	return rows
}

func (t *Table) disposables() []choice {
	var rows []choice
	user := t.dispenser()
	for _, item := range t.view().Pack {
		def := t.game().Catalog().Items.Get(item.Def)
		if item.Kind == content.Disposable && def != nil && !def.Supplies {
			rows = t.withUse(rows, user, item)
		}
	}
	return rows
}

// dispenser is the hero who uses things from the pack. Outside battle that is
// the most intelligent, in whose hands they do most.
func (t *Table) dispenser() play.ActorID {
	best, most := t.chosenHero(), 0
	if t.view().Battle != nil {
		return best
	}
	for _, u := range t.view().Heroes {
		for _, stat := range t.game().Sheet(u.ID) {
			if stat.Stat == t.game().Catalog().Std.Int.ID && stat.Final > most {
				best, most = u.ID, stat.Final
			}
		}
	}
	return best
}

// withUse adds a row for an item, unless it is for foes and there are none.
func (t *Table) withUse(rows []choice, actor play.ActorID, item play.Item) []choice {
	c := play.Command{Do: play.Use, Actor: actor, Item: item.ID}
	if t.aimOf(c) == content.AtFoe && len(t.foes()) == 0 {
		return rows
	}
	w := t.words()
	return append(rows, t.ability(c, w.ItemName(item), w.Gist("item", item.Def), w.Item(item).Lines))
}

// ability is a row with its price, over its forecast against the likeliest target.
func (t *Table) ability(c play.Command, name string, gist text.Line, about []text.Line) choice {
	tone, likely := text.Strong, c
	if units := t.targets(c); len(units) > 0 {
		likely.Target = units[0].ID
		about = slices.Concat(t.forecast(likely), about)
	}
	forecast := t.game().Preview(likely)
	price := text.Of(text.Faint, t.words().Cost(forecast.Cost))
	if why := t.unaffordable(c, forecast.Cost); why != "" {
		tone, price = text.Faint, text.Of(text.Warning, why)
	}
	line := widget.Pad(text.Of(tone, name), max(widget.Width(name)+1, 18)).Join(gist)
	return choice{widget.Row{Line: line, Note: price, Detail: about}, func() {
		if t.view().Battle == nil && t.aimOf(c) == content.AtSelf && t.inPack(c.Item) {
			t.chooseAlly(c, t.heroes()) // any of them could take it
		} else {
			t.aim(c)
		}
	}}
}

func (t *Table) inPack(id play.ItemID) bool {
	return slices.ContainsFunc(t.view().Pack, func(item play.Item) bool { return item.ID == id })
}

func (t *Table) heroes() []*play.Unit {
	var heroes []*play.Unit
	for i := range t.view().Heroes {
		heroes = append(heroes, &t.view().Heroes[i])
	}
	return heroes
}

// unaffordable says what a hero lacks for a command, if anything.
func (t *Table) unaffordable(c play.Command, cost content.Cost) string {
	u := t.view().Unit(c.Actor)
	switch item, _ := t.item(c); {
	case item.Cooldown > 0:
		return "ready in " + words.Count(item.Cooldown, "round")
	case cost.Mana > u.Mana.Now:
		return "too little mana"
	case cost.Stamina > u.Stamina.Now:
		return "too little stamina"
	case cost.AP > u.AP.Now && t.view().Battle != nil:
		return "too few AP"
	}
	return ""
}
