package mapscreen

import (
	"cmp"
	"fmt"
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/world"
)

// ability is something that a hero can use on a unit: an item, or a status or blessing.
type ability struct {
	command play.Command // with no target yet
	name    string       // empty if the hero no longer has it
	aim     content.Aim  // empty if it may be used on anyone
	reach   world.Span
	item    play.Item
	def     *content.Item // of item, or nil
}

func (a ability) on(target *play.Unit) play.Command {
	a.command.Target = target.ID
	return a.command
}

func (a ability) at(cell world.Point) play.Command {
	a.command.At = cell
	return a.command
}

// id names an ability for its letter in a list. A stack that runs out and is bought again keeps its id.
func (a ability) id() string {
	if a.item.Kind == content.Disposable {
		return a.item.Def
	}
	return fmt.Sprint(a.command.Actor, " ", a.item.Def, " ", a.command.ID)
}

// by is the use of a thing from the pack by a hero on themselves.
func (a ability) by(user *play.Unit) play.Command {
	a.command.Actor = user.ID
	return a.on(user)
}

// ability finds what a command uses.
func (g *gameState) ability(c play.Command) ability {
	v, cat := g.view(), g.run.Game().Catalog()
	c.Actor, c.Target, c.At = cmp.Or(c.Actor, g.hero()), 0, world.Point{}
	a, user := ability{command: c}, v.Unit(c.Actor)
	for _, item := range slices.Concat(user.Gear, user.Magic, v.Pack) {
		if item.ID == c.Item {
			a.name, a.reach, a.item = item.Name, item.Range, item
		}
	}
	if a.def = cat.Items.Get(a.item.Def); a.def != nil {
		a.aim = a.def.Aim
	}
	if condition := cmp.Or(cat.Blessings.Get(c.ID), cat.Statuses.Get(c.ID)); condition != nil {
		a.name, a.reach, a.aim = condition.Name, condition.Range, condition.Aim
	}
	return a
}
