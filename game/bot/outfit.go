package bot

import (
	"gildfall/content"
	"gildfall/game/play"
)

// sparesKept is how many pieces for one slot stay in the pack, against breakage.
const sparesKept = 4

// outfit plans the next change to the party's levels, gear or magic, and
// reports whether there was one.
func (p *player) outfit() bool {
	if !p.gearChanged {
		return false
	}
	p.gearChanged = p.takeLevels() || p.upgrade() || p.skill > brawler && p.learn() || p.dropJunk()
	return p.gearChanged
}

func (p *player) takeLevels() bool {
	for hero := range p.heroes {
		best := choice{worth: -1 << 62}
		for _, id := range hero.Choices {
			perk := p.cat.Perks.Get(id)
			if w := p.perk(hero, perk); w > best.worth && p.keepsToPath(hero, perk) {
				best = choice{play.Command{Do: play.LevelUp, Actor: hero.ID, ID: id}, w}
			}
		}
		if best.command.Do != "" && p.allowed(best.command) {
			p.do(best.command)
			p.forgetUnit(hero.ID)
		}
	}
	return len(p.plan) > 0
}

// upgrade equips the item from the pack that does its hero the most good.
func (p *player) upgrade() bool {
	var best choice
	for hero := range p.heroes {
		p.offerGear(&best, hero, func(*play.Item) bool { return true })
	}
	return p.planBest(best)
}

// offerGear puts forward each item of the pack that beats what a hero has in its slot.
func (p *player) offerGear(best *choice, hero *play.Unit, wanted func(*play.Item) bool) {
	var held [content.CharmSlot + 1]worth
	var weighed [content.CharmSlot + 1]bool
	for i := range p.view.Pack {
		item := &p.view.Pack[i]
		if item.Slot == "" || item.Broken || !wanted(item) {
			continue
		}
		def := p.def(item)
		if !weighed[def.Slot] {
			held[def.Slot], weighed[def.Slot] = p.held(hero, def.Slot), true
		}
		// The margin keeps two near equals from being swapped for ever.
		gain := p.gear(hero, def) + p.affixes(hero, item.Affixes) - held[def.Slot] - max(held[def.Slot], 0)/20
		p.offer(best, play.Command{Do: play.Equip, Actor: hero.ID, Item: item.ID}, gain, 2)
	}
}

// held weighs what a hero has in a slot.
func (a *appraiser) held(hero *play.Unit, slot content.Slot) worth {
	if item := worn(hero, slot); item != nil {
		return a.gear(hero, a.def(item)) + a.affixes(hero, item.Affixes)
	}
	return 0
}

// learn teaches magic from the pack to the hero who would use it best.
func (p *player) learn() bool {
	var best choice
	for i := range p.view.Pack {
		if item := &p.view.Pack[i]; item.Kind == content.Magic {
			for hero := range p.heroes {
				// Mana that nothing else needs is free.
				w := p.magic(hero, p.def(item))
				if !p.profile(hero).caster {
					w += w / 2
				}
				p.offer(&best, play.Command{Do: play.Learn, Actor: hero.ID, Item: item.ID}, w, 1)
			}
		}
	}
	return p.planBest(best)
}

// dropJunk leaves behind the cheapest piece for a slot that has too many spares.
func (p *player) dropJunk() bool {
	var spares [content.CharmSlot + 1]int
	var cheapest [content.CharmSlot + 1]*play.Item
	price := func(item *play.Item) worth {
		return worth(p.def(item).Price) * (150 - wear(item))
	}
	for i := range p.view.Pack {
		item := &p.view.Pack[i]
		def := p.def(item)
		if def.Kind != content.Weapon && def.Kind != content.Armor || worksFromPack(def) {
			continue
		}
		spares[def.Slot]++
		if cheapest[def.Slot] == nil || price(item) < price(cheapest[def.Slot]) {
			cheapest[def.Slot] = item
		}
	}
	var best choice
	for slot, n := range spares {
		if n > sparesKept {
			p.offer(&best, play.Command{Do: play.Drop, Item: cheapest[slot].ID}, 1, 1)
		}
	}
	return p.planBest(best)
}

// wear is how far an item is on its way to breaking, in percent.
func wear(item *play.Item) worth { return percent(play.Gauge{Now: item.Wear, Max: item.Durability}) }

// rearm gives a hero in battle something to fight with, once a weapon has broken
// or a quiver is empty. It reports whether it planned anything.
func (p *player) rearm(hero *play.Unit) bool {
	weapon := worn(hero, content.WeaponSlot)
	if weapon == nil {
		return false
	}
	word, quiver := p.def(weapon).Ammunition, worn(hero, content.QuiverSlot)
	empty := word != "" && (quiver == nil || p.def(quiver).Ammunition != word)
	if !empty && weapon.ID != play.Unarmed {
		return false
	}
	var best choice
	p.offerGear(&best, hero, func(item *play.Item) bool { return item.Kind != content.Armor })
	if empty {
		p.offer(&best, play.Command{Do: play.Unequip, Actor: hero.ID, Item: weapon.ID}, 1, 2)
	}
	return p.planBest(best)
}
