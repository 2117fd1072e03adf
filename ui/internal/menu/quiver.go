package menu

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
)

// loading is the command that takes ammunition of one definition from the pack to the
// first hero whose weapon shoots it and who has nothing to shoot, if there is such a hero.
func loading(run Run, ammunition string) (c play.Command, needed bool) {
	v, items := run.View(), run.Catalog().Items
	stack := slices.IndexFunc(v.Pack, func(item play.Item) bool { return item.Def == ammunition && item.Kind == content.Ammunition })
	if stack < 0 {
		return play.Command{}, false
	}
	fits := func(u *play.Unit, slot content.Slot) bool {
		item, has := inSlot(u, slot)
		return has && items.Get(item.Def).Ammunition == items.Get(ammunition).Ammunition
	}
	for _, u := range v.Heroes {
		c := play.Command{Do: play.Equip, Actor: u.ID, Item: v.Pack[stack].ID}
		if fits(&u, content.WeaponSlot) && !fits(&u, content.QuiverSlot) && run.Check(c) == nil {
			return c, true
		}
	}
	return play.Command{}, false
}

// inSlot is what a hero has equipped in a slot.
func inSlot(u *play.Unit, slot content.Slot) (item play.Item, has bool) {
	i := slices.IndexFunc(u.Gear, func(item play.Item) bool { return item.Slot == slot.String() && item.ID != play.Unarmed })
	if i < 0 {
		return play.Item{}, false
	}
	return u.Gear[i], true
}
