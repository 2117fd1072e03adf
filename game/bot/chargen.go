package bot

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/game/play"
)

// partyCommands returns the commands for the next hero, or to set out. With no
// classes given, it fills the party with those that the game suggests.
func partyCommands(g Game, classes []string) []play.Command {
	made, class := len(g.View().Heroes), ""
	if made < len(classes) {
		class = classes[made]
	}
	if made < cmp.Or(len(classes), g.Catalog().Rules.PartySize) {
		if commands := g.Suggest(class); len(commands) > 0 {
			return commands
		}
	}
	return []play.Command{{Do: play.Begin}}
}

// makeParty plans the next hero. The expert takes the suggested class and name,
// and spends the points in its own way.
func (p *player) makeParty() {
	commands := partyCommands(p.game, p.classes)
	selected := slices.IndexFunc(commands, func(c play.Command) bool { return c.Do == play.SelectClass })
	switch {
	case p.skill < expert || selected < 0:
		p.do(commands...)
	case commands[0].Do == play.Create:
		p.do(commands[0])
	default:
		p.allocate(p.view.Draft, p.cat.Classes.Get(commands[selected].Class))
		p.do(commands[selected:]...)
	}
}

// allocate strips every attribute to the least that the class allows, and then
// fills them one by one, the most useful first.
func (p *player) allocate(draft *play.Draft, class *content.Class) {
	rules, pool := &p.cat.Rules, draft.Pool
	values := map[string]int{}
	move := func(stat string, points int) {
		if points != 0 {
			p.do(play.Command{Do: play.AllocatePoints, Stat: stat, Points: points})
			values[stat], pool = values[stat]+points, pool-points
		}
	}
	least := func(stat string) int {
		n := rules.StatMin
		for _, minimum := range class.Minimums {
			if minimum.Stat.ID == stat {
				n = max(n, minimum.Value)
			}
		}
		return n
	}
	for _, rolled := range draft.Attributes {
		values[rolled.Stat] = rolled.Value
		move(rolled.Stat, rules.StatMin-rolled.Value)
	}
	for _, rolled := range draft.Attributes {
		move(rolled.Stat, least(rolled.Stat)-rules.StatMin)
	}
	for _, stat := range p.attributesByUse(class) {
		move(stat.ID, min(pool, rules.StatMax-values[stat.ID]))
	}
}

// attributesByUse orders the attributes for a class: physique, the one behind most
// of its attacks, agility, wisdom, any other behind its attacks, and the rest.
func (p *player) attributesByUse(class *content.Class) []*content.Stat {
	std := &p.cat.Std
	all := std.Attributes()
	attacks := map[*content.Stat]int{}
	for _, item := range slices.Concat(class.Equip, class.Know) {
		if len(item.Impacts) == 0 || item.Impacts[0].Damage == nil {
			continue
		}
		for _, stat := range all {
			if p.feeds(stat, item.Impacts[0].Damage.Attack) {
				attacks[stat]++
			}
		}
	}
	attacking := slices.DeleteFunc(slices.Concat(class.Favours, all[:]), func(stat *content.Stat) bool { return attacks[stat] == 0 })
	slices.SortStableFunc(attacking, func(a, b *content.Stat) int { return attacks[b] - attacks[a] })
	first := attacking[:min(len(attacking), 1)]
	return slices.Concat([]*content.Stat{std.Con}, first, []*content.Stat{std.Dex, std.Wis}, attacking, class.Favours, []*content.Stat{std.Cha}, all[:])
}

// feeds reports whether one stat is another, or raises it through its formula.
func (a *appraiser) feeds(stat, other *content.Stat) bool {
	return stat == other || slices.ContainsFunc(a.prices.feeds[stat.Index], func(s slope) bool { return s.stat == other && s.by > 0 })
}
