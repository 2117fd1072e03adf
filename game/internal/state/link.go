package state

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
	"gildfall/world"
)

// maxActors bounds actor ids, which index the tables of cached stats.
const maxActors = 1 << 22

// linker fills in a decoded state's pointers, and checks everything that the
// rules take for granted, so that no snapshot can make them panic.
type linker struct {
	*State
	missing []string
	fault   string
	ids     map[play.ActorID]bool
}

func (l *linker) require(holds bool, fault string) bool {
	if !holds && l.fault == "" {
		l.fault = fault
	}
	return holds
}

// find looks a definition up, noting it if it is gone.
func find[T any](l *linker, table content.Table[T], kind, id string) *T {
	def := table.Get(id)
	if name := kind + "." + id; def == nil && !slices.Contains(l.missing, name) {
		l.missing = append(l.missing, name)
	}
	return def
}

// keep links each element of a list, dropping those that cannot be.
func keep[T any](l *linker, list []*T, link func(*T) bool) []*T {
	return slices.DeleteFunc(list, func(e *T) bool { return !l.require(e != nil, "a list has a hole") || !link(e) })
}

func (l *linker) link() {
	l.ids = map[play.ActorID]bool{}
	l.require(l.LastActor >= 0 && l.LastActor < maxActors, "too many actors")
	l.require(l.Clock >= 0 && l.Level >= 1 && l.Level <= formula.Limit, "the clock or level is out of range")
	l.Clock %= l.Catalog.Rules.DayLength + l.Catalog.Rules.NightLength
	l.Heroes = keep(l, l.Heroes, func(a *Actor) bool {
		return l.require(a.Hero && !a.FoeUncharmed() && a.Group == 0, "a hero is not one") && l.actor(a)
	})
	l.Pack = keep(l, l.Pack, l.item)
	l.Floors = keep(l, l.Floors, l.floor)
	l.require(!slices.Contains(l.Used, nil) && !slices.Contains(l.Spare, nil), "a list has a hole")
	if l.Draft != nil && l.Draft.Class != "" && find(l, l.Catalog.Classes, "class", l.Draft.Class) == nil {
		l.Draft.Class = ""
	}
	l.Scenes = keep(l, l.Scenes, l.scene)
	l.Floor = l.FloorAt(l.Depth)
	switch l.Mode {
	case play.Chargen:
		l.require(l.Floor == nil && l.Battle == nil && len(l.Scenes) == 0, "the party is in the dungeon before it is made")
	case play.Exploring, play.Preparing, play.Fighting, play.Victory, play.Defeat:
		if l.require(l.Floor != nil && len(l.Heroes) > 0, "the party or its floor is missing") {
			l.party()
		}
	default:
		l.require(false, "the mode is unknown")
	}
}

func (l *linker) party() {
	l.require(l.Floor.Has(l.Token), "the party is off the map")
	for _, h := range l.Heroes {
		l.require(l.Floor.Has(h.At), "a hero is off the map")
	}
	b := l.Battle
	if !l.require((b != nil) == (l.Mode == play.Preparing || l.Mode == play.Fighting), "the battle does not fit the mode") || b == nil {
		return
	}
	l.require(b.Group >= 0 && b.Group <= len(l.Floor.Groups), "the battle's group is missing")
	l.require(len(b.Field) == l.Floor.Area(), "the battlefield does not fit the floor")
	b.Units = slices.DeleteFunc(b.Units, func(id play.ActorID) bool { return l.Actor(id) == nil })
	for _, id := range b.Units {
		b.Fighters = append(b.Fighters, l.Actor(id))
	}
	l.require(l.Mode == play.Preparing || b.Acting() != nil, "it is nobody's turn")
}

func (l *linker) floor(f *Floor) bool {
	sized := f.Width > 0 && f.Height > 0 && f.Width <= maxCells/f.Height
	if !l.require(sized && len(f.Tiles.Cells) == f.Area() && len(f.Memory.Cells) == f.Area(), "a floor is not its size") ||
		!l.require(!slices.Contains(f.Tiles.Cells, 0), "a floor has a cell with no tile") {
		return false
	}
	l.grid(&f.Tiles, f.Width)
	l.grid(&f.Memory, f.Width)
	l.require(f.Has(f.Start) && f.Has(f.Exit), "the stairs are off the map")
	l.require(!slices.ContainsFunc(f.Signs, func(sign play.Sign) bool { return !f.Has(sign.At) || sign.Depth <= f.Depth }), "a sign points nowhere")
	for _, p := range f.Waypoints {
		l.require(f.Has(p), "a waypoint is off the map")
	}
	f.Groups = keep(l, f.Groups, func(g *Group) bool {
		l.require((g.GoalAt == nil || f.Has(*g.GoalAt)) && !slices.ContainsFunc(g.Watch, func(p world.Point) bool { return !f.Has(p) }), "a group guards nowhere")
		return l.require(g.Goal >= 0 && g.Goal < max(1, len(f.Waypoints)), "a group is bound for nowhere")
	})
	f.Units = keep(l, f.Units, func(a *Actor) bool {
		return l.require(f.Has(a.At) && !a.Hero && a.Group >= 0 && a.Group <= len(f.Groups), "a unit is out of place") && l.actor(a)
	})
	f.Piles = keep(l, f.Piles, func(p *Pile) bool {
		return l.require(f.Has(p.At), "an item is off the map") && (p.Item == nil || l.item(p.Item))
	})
	f.Fleeting = slices.DeleteFunc(f.Fleeting, func(t Fleeting) bool {
		return !l.require(f.Has(t.At), "a tile is off the map") || find(l, l.Catalog.Tiles, "tile", t.Then) == nil
	})
	f.furnished = make([]bool, f.Area())
	f.Furniture = keep(l, f.Furniture, func(piece *Furniture) bool { return l.furniture(f, piece) })
	return true
}

func (l *linker) grid(g *Grid, width int) {
	index := make([]uint16, len(g.ids)+1)
	for i, id := range g.ids {
		tile := find(l, l.Catalog.Tiles, "tile", id)
		if tile == nil {
			tile = l.Catalog.Rules.FloorTile
		}
		index[i+1] = uint16(tile.Index + 1)
	}
	for i, cell := range g.Cells {
		g.Cells[i] = index[cell]
	}
	g.width, g.legend, g.ids = width, l.Catalog.Tiles.All(), nil
}

func (l *linker) furniture(f *Floor, piece *Furniture) bool {
	piece.Def = find(l, l.Catalog.Furniture, "furniture", piece.ID)
	if piece.Def == nil || !l.require(f.Has(piece.At), "furniture is off the map") {
		return false
	}
	piece.Stock = keep(l, piece.Stock, l.item)
	piece.Recruits = slices.DeleteFunc(piece.Recruits, func(h play.Hero) bool {
		return find(l, l.Catalog.Classes, "class", h.Class) == nil
	})
	f.furnished[f.Index(piece.At)] = true
	return true
}

func (l *linker) actor(a *Actor) bool {
	if !l.require(a.ID > 0 && a.ID <= l.LastActor && !l.ids[a.ID], "an actor's id is wrong") {
		return false
	}
	l.ids[a.ID] = true
	cat := l.Catalog
	if a.ClassID != "" {
		a.Class = find(l, cat.Classes, "class", a.ClassID)
		if a.Class == nil {
			a.ClassID = ""
		}
	}
	if a.MonsterID != "" {
		a.Monster = find(l, cat.Monsters, "monster", a.MonsterID)
		if a.Monster == nil {
			return false
		}
	}
	if a.OriginID != "" {
		a.Origin = find(l, cat.Monsters, "monster", a.OriginID)
	}
	l.require(a.Phase >= 0, "a phase is out of range")
	a.Affixes = l.affixes(a.Affixes)
	a.Gear = keep(l, a.Gear, func(it *Item) bool { return l.item(it) && it.Def.Slot != content.NoSlot })
	slices.SortStableFunc(a.Gear, func(x, y *Item) int { return int(x.Def.Slot) - int(y.Def.Slot) })
	a.Magic = keep(l, a.Magic, l.item)
	a.Pack = keep(l, a.Pack, l.item)
	a.Statuses = l.conditions(a.Statuses, cat.Statuses, "status")
	a.Blessings = l.conditions(a.Blessings, cat.Blessings, "blessing")
	a.Boosts = keep(l, a.Boosts, l.boost)
	a.Tags = keep(l, a.Tags, l.tag)
	a.Choices = slices.DeleteFunc(a.Choices, func(id string) bool { return find(l, cat.Perks, "perk", id) == nil })
	return true
}

func (l *linker) conditions(conds []*Condition, table content.Table[content.Condition], kind string) []*Condition {
	return keep(l, conds, func(b *Condition) bool {
		b.Def = find(l, table, kind, b.ID)
		return b.Def != nil
	})
}

func (l *linker) boost(b *Boost) bool {
	b.Item = find(l, l.Catalog.Items, "item", b.ItemID)
	return b.Item != nil && b.Index >= 0 && b.Index < len(b.Item.Impacts) &&
		len(b.Recovers) == len(b.Impact().Recover) && len(b.Cures) == len(b.Impact().Cures)
}

func (l *linker) tag(t *Tag) bool {
	if t.Stat == "" {
		t.Perk = find(l, l.Catalog.Perks, "perk", t.PerkID)
		return t.Perk != nil
	}
	stat := find(l, l.Catalog.Stats, "stat", t.Stat)
	if stat != nil {
		t.Perk = ModifierTag(t.Name, stat, t.Op, t.Amount).Perk
	}
	return t.Perk != nil
}

func (l *linker) item(it *Item) bool {
	it.Def = find(l, l.Catalog.Items, "item", it.DefID)
	it.Affixes = l.affixes(it.Affixes)
	kept := it.Imbued[:0]
	for _, im := range it.Imbued {
		var known bool
		im.On, known = content.ParseTrigger(im.Trigger)
		l.require(known, "an item has an effect under an unknown trigger")
		im.Def = find(l, l.Catalog.Effects, "effect", im.Effect)
		if im.Def != nil && len(im.Def.Params) == len(im.Args) {
			kept = append(kept, im)
		}
	}
	it.Imbued = kept
	return it.Def != nil
}

func (l *linker) affixes(list Affixes) Affixes {
	for i := range list {
		list[i].Def = find(l, l.Catalog.Affixes, "affix", list[i].ID)
	}
	return slices.DeleteFunc(list, func(a Affix) bool { return a.Def == nil })
}

func (l *linker) scene(s *Scene) bool {
	s.Def = find(l, l.Catalog.Events, "event", s.ID)
	s.Gifts = slices.DeleteFunc(s.Gifts, func(gift play.Ref) bool {
		if gift.Kind == "item" {
			return find(l, l.Catalog.Items, "item", gift.ID) == nil
		}
		return find(l, l.Catalog.Blessings, "blessing", gift.ID) == nil
	})
	return s.Def != nil
}
