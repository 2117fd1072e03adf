package content

import (
	"cmp"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
	"gildfall/world"
)

func (b *builder) tileAt(n *tree.Node) *Tile { return find(b, b.cat.Tiles, "tile", n) }

func (b *builder) tile(t *Tile, f fields) {
	t.Solid, t.Opaque, t.Stairs = f.flag("solid"), f.flag("opaque"), Stairs(f.text("stairs"))
	t.Walkable = !t.Solid && (f.flag("walkable") || !f.has("walkable"))
	t.Look, _ = b.look(&t.Def, f, tileGlyph(t))
	t.Background = f.text("background")
	t.Transmutable, t.TransmutesTo = f.flag("transmutable"), b.tileAt(f.get("transmutes_to"))
	t.Gold = b.amount(f.get("gold"), scope{in: spec.InStat})
	t.Modifiers = b.modifiers(f, false)
	t.Triggered, t.Effects = b.triggers(f, spec.Tiles, false)
	for _, n := range f.get("reacts").Fields() {
		t.Reactions = append(t.Reactions, Reaction{find(b, b.cat.Damage, "damage", keyOf(n)), b.tileAt(n)})
	}
	t.Conducts = findAll(b, b.cat.Damage, "damage", f.get("conducts"))
	t.Lasts, t.Becomes = f.int("lasts"), b.tileAt(f.get("becomes"))
	t.Spreads = find(b, b.cat.Damage, "damage", f.get("spreads"))
}

func tileGlyph(t *Tile) string {
	switch {
	case t.Stairs == Down:
		return ">"
	case t.Stairs == Up:
		return "<"
	case t.Solid:
		return "#"
	case !t.Walkable:
		return "~"
	}
	return "."
}

func (b *builder) furniture(p *Furniture, f fields) {
	p.Look, _ = b.look(&p.Def, f, "&")
	p.Triggered, p.Effects = b.triggers(f, spec.Furniture, false)
	p.Uses, p.Remains, p.Transmutable = f.int("uses"), f.flag("remains"), f.flag("transmutable")
	p.Gold = b.amount(f.get("gold"), scope{in: spec.InStat})
	p.Stock, p.Wares = b.items(f.get("stock")), f.span("wares")
	p.Repairs, p.LiftsCurses, p.Recruits = f.flag("repairs"), f.flag("lifts_curses"), f.int("recruits")
	p.Rites = records(b, f, "rites", func(f fields) Rite {
		return Rite{
			Name:    f.text("name"),
			Price:   Amount{Formula: b.formula(f.get("price"), scope{in: spec.InStat})},
			Party:   f.flag("party"),
			Effects: b.effects(f.get("effects"), &site{name: "a rite", gives: spec.GivesThing}),
		}
	})
}

// tileRole is what a floor's generator needs of a tile.
type tileRole struct {
	words string
	fits  func(*Tile) bool
}

var (
	asWall  = tileRole{"solid", func(t *Tile) bool { return t.Solid }}
	asFloor = tileRole{"walkable, and not stairs", func(t *Tile) bool { return t.Walkable && t.Stairs == "" }}
	asDown  = tileRole{`walkable, with stairs = "down"`, func(t *Tile) bool { return t.Walkable && t.Stairs == Down }}
	asUp    = tileRole{`walkable, with stairs = "up"`, func(t *Tile) bool { return t.Walkable && t.Stairs == Up }}
	asDecor = tileRole{"anything but stairs, which only the generator places", func(t *Tile) bool { return t.Stairs == "" }}
)

// tileFor finds the tile under a key, and checks that it suits its role.
func (b *builder) tileFor(f fields, key string, d tileRole) *Tile {
	t := b.tileAt(f.get(key))
	if t != nil && !d.fits(t) && b.validDefinition("tile", t.ID) {
		b.errorInPack(f.at(key), b.lastWritten("tile", t.ID), "the tile %q serves as %s, so it must be %s", t.ID, key, d.words)
	} else if t != nil && d.words == asWall.words && !t.Opaque {
		b.report.Warnf(latest(f.at(key), b.lastWritten("tile", t.ID)),
			"the wall %q is not opaque, and foes start only out of the party's sight, so its floors may have none", t.ID)
	}
	return t
}

func (b *builder) region(r *Region, f fields) {
	rules, tiles := &b.cat.Rules, b.inner(f, "tiles")
	r.Depth, r.Arrival, r.Color = f.span("depth"), f.text("arrival"), f.text("color")
	r.Layout = layout(b.inner(f, "layout"))
	r.Wall = cmp.Or(b.tileFor(tiles, "wall", asWall), rules.WallTile)
	r.Floor = cmp.Or(b.tileFor(tiles, "floor", asFloor), rules.FloorTile)
	r.Door = cmp.Or(b.tileFor(tiles, "door", asFloor), rules.DoorTile)
	r.StairsDown = cmp.Or(b.tileFor(tiles, "down", asDown), rules.DownTile)
	r.StairsUp = cmp.Or(b.tileFor(tiles, "up", asUp), rules.UpTile)
	r.Terrain, r.Furniture = records(b, f, "terrain", b.patch), records(b, f, "furniture", b.placement)
	for i := range r.Furniture {
		r.Furniture[i].Depth = cmp.Or(r.Furniture[i].Depth, r.Depth)
	}
	r.Ways, r.InsteadOf = findAll(b, b.cat.Ways, "way", f.get("ways")), f.text("instead_of")
	r.Battles, r.Loot, r.Heaps, r.Vaults = f.span("battles"), f.span("loot"), f.span("heaps"), f.span("vaults")
	r.InTheWay, r.Prizes = f.int("in_the_way"), findAll(b, b.cat.Furniture, "furniture", f.get("prizes"))
	r.Items = b.items(f.get("items"))
	r.Boss, r.Lair = find(b, b.cat.Encounters, "encounter", f.get("boss")), find(b, b.cat.Vaults, "vault", f.get("lair"))
}

func layout(f fields) Layout {
	return Layout{
		Style: f.text("style"), Size: world.Size{Width: f.int("width"), Height: f.int("height")},
		Rooms: f.span("rooms"), RoomWidth: f.span("room_width"), RoomHeight: f.span("room_height"),
		Passage: f.int("passage"), Loops: f.int("loops"), Doors: f.int("doors"),
	}
}

func (b *builder) patch(f fields) Patch {
	return Patch{
		Tile: b.tileFor(f, "tile", asDecor), Count: f.span("count"), Size: f.span("size"), OnPath: f.flag("on_path"),
		When: b.formula(f.get("when"), scope{in: spec.InGroup}),
	}
}

func (b *builder) placement(f fields) Placement {
	return Placement{
		Furniture: find(b, b.cat.Furniture, "furniture", f.get("id")),
		Count:     f.span("count"), Chance: f.int("chance"), Depth: f.span("depth"),
		When: b.formula(f.get("when"), scope{in: spec.InGroup}), Service: f.text("service"),
	}
}
