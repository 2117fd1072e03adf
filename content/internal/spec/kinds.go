package spec

import "slices"

// The tables that are not a kind with ids.
const (
	RulesKind = "rules"
	PackKind  = "pack"
)

// ScenarioKind is the one kind that is no part of a game.
const ScenarioKind = "scenario"

// Kinds lists the top-level tables of a file. Each one's Title is its key.
var Kinds = []*Type{
	stat, property, resourceKind, variable, damage, namedEffect, tile, furniture, item, affix, status, blessing, perk, event,
	class, monster, encounter, vault, way, region, ending, feat, campaign, difficulty, rules, scenario, pack,
}

// Kind returns the top-level table of that name, or nil.
func Kind(name string) *Type {
	for _, t := range Kinds {
		if t.Title == name {
			return t
		}
	}
	return nil
}

// KindNames lists the top-level tables.
func KindNames() []string {
	names := make([]string, len(Kinds))
	for i, t := range Kinds {
		names[i] = t.Title
	}
	return names
}

// Single reports whether a kind is one table, with no ids under it.
func Single(kind string) bool { return kind == RulesKind || kind == PackKind }

func kind(name, doc string, groups ...[]Key) *Type {
	return record(name, doc, slices.Concat(naming, slices.Concat(groups...), Inheritance.Keys)...)
}

var pack = record(PackKind, "Settings of the pack itself.",
	key("standalone", flag, "The pack replaces all content before it, the standard content included. `gildfall pack export` sets this."),
	key("release", whole(1, 1000), "The release that it was written for. Under 1, a whole definition with an id that the standard content "+
		"took later is the pack's own, and no patch.").orInt(1),
)

var stat = kind("stat", "A number that actors have. A stat with no table is unbounded and starts at 0.", []Key{
	key("default", number, "Its base where none is stored.").orInt(0),
	key("min", number, "The lowest final value.").implied("unbounded"),
	key("max", number, "The highest final value.").implied("unbounded"),
	key("formula", sum, "Its base, worked out from final values."),
	key("locked", flag, "No modifier or effect may change it."),
	hiddenKey,
})

var property = kind("property", "A text, list or table that actors and items have.", []Key{
	key("type", choice("text", "list", "table"), "Its shape.").implied("that of `default`, else `text`"),
	key("default", anything, "Its base where none is stored.").implied("empty"),
	key("locked", flag, "No modifier may change it."),
})

var damage = kind("damage", "A type of damage. It brings the stats `res.ID` and `dmg.ID`.", []Key{
	key("attack", &Type{Form: Ref, Of: "stat", OrFalse: true}, "The attacker's stat that adds to it."),
	key("defense", &Type{Form: Ref, Of: "stat", OrFalse: true}, "The target's stat that is taken off it."),
	key("resistance", &Type{Form: Ref, Of: "stat", OrFalse: true}, "The target's stat that resists it, in percent.").implied("`res.ID`"),
	key("resource", resource, "What it hits. Stress rises, and the others fall.").orText("hp"),
	key("physical", flag, "It can stun and exhaust."),
	key("color", color, "A colour for tools. The game itself colours damage by whom it harms."),
})

var namedEffect = kind("effect", "A named effect, built from others. It cannot call itself.", []Key{
	key("params", between(0, 8, word), "Names for its arguments. Each stands for a number in formulas, or for a word such as an id."),
	key("do", effects, "Its steps.").required(),
})

var tile = kind("tile", "A kind of terrain.", look, []Key{
	key("background", color, "The colour behind the glyph."),
	key("walkable", flag, "If false, only the pushed and the flying enter it.").implied("true unless `solid`"),
	key("solid", flag, "Nothing enters it."),
	key("opaque", flag, "It blocks sight."),
	key("stairs", choice("down", "up"), "Where it leads."),
	key("transmutable", flag, "A hero can turn it to gold."),
	key("transmutes_to", ref("tile"), "What it then becomes.").implied("`rules.gold_tile`").needs("transmutable"),
	key("gold", points, "The pay for transmuting it.").implied("`rules.tile_gold`").needs("transmutable"),
	modifiersKey, effectsKey,
	key("hazard", flag, "Travel, bots and foes keep off it.").implied("true if its effects harm"),
	key("boon", flag, "It is worth a detour.").implied("true if its effects only help"),
	key("reacts", dict("damage", ref("tile")), "The tile that it becomes when damage of a type lands on it."),
	key("conducts", refs("damage"), "Such damage reaches everyone on touching tiles that conduct it."),
	key("lasts", rounds, "The rounds that it stays when made in play; 0 is for good.").orInt(0),
	key("becomes", ref("tile"), "What it turns into after that.").implied("what it replaced").needs("lasts"),
	key("spreads", ref("damage"), "Each round that it lasts, its neighbours react to this.").needs("lasts"),
})

var furniture = kind("furniture", "An object that fills a cell, such as a chest, a shrine or a merchant.", look, []Key{
	effectsKey,
	key("uses", whole(0, million), "Of its effects and rites together; 0 is unlimited.").orInt(0),
	key("remains", flag, "It stays once it is used up.").orTrue(),
	key("transmutable", flag, "A hero can turn it to gold, and then it is gone."),
	key("gold", points, "The pay for that.").implied("`rules.furniture_gold`").needs("transmutable"),
	key("stock", between(0, 50, ref("item")), "Always for sale, one of each entry."),
	key("wares", span(0, 50), "How many further items, fit for the depth, are for sale.").orInt(0),
	key("repairs", flag, "It mends gear at `rules.repair_price`."),
	key("lifts_curses", flag, "It lifts curses at `rules.curse_price`."),
	key("recruits", whole(0, 10), "Heroes for hire at `rules.recruit_price`.").orInt(0),
	key("rites", between(0, 20, rite), "Services that run effects for a price."),
})

var item = kind("item", "A weapon, ammunition, armor, magic or a disposable.", look, []Key{
	key("kind", choice("weapon", "ammunition", "armor", "magic", "disposable"),
		"Magic is known by one hero. Ammunition and disposables come in stacks.").implied("by `slot` and `impacts`"),
	key("slot", slot, "Where it is worn.").implied("`weapon`, `quiver` or `body`, by kind"),
	key("cost", cost, "The price of one use."),
	key("range", reach, "In king's moves. N means 1 to N. Anything but a weapon also reaches its user.").orInt(1),
	key("durability", whole(1, limit), "The wear at which it breaks.").implied("it never breaks"),
	key("power", number, "Added to its first damage impact, or for ammunition to the weapon's.").orInt(0),
	key("ammunition", word, "A word that a weapon and its ammunition share."),
	key("quantity", whole(1, million), "How many a stack starts with.").orInt(1),
	key("impacts", between(0, 32, impact), "What using it does, in order."),
	modifiersKey, effectsKey, affixesKey,
	key("stats", statValues, "Numbers of the item itself, for modifiers with a `target`."),
	key("requires", requirement, "Who may equip, learn or use it."),
	key("aim", choice("foe", "ally", "self", "fallen", "cell"), "Whom it may be used on, or `cell` for any cell.").implied("by what it does"),
	key("area", record("area", "The cells that an item's impacts reach. A lone word means `shape`.", areaKeys...).short("shape"),
		"Its impacts reach everyone in this."),
	key("windup", flag, "It is announced on cells now, and lands as the user's next turn begins."),
	key("cooldown", rounds, "The rounds until it can be used again.").orInt(0),
	key("supplies", flag, "Making camp spends one."),
	key("natural", flag, "It is part of a creature or class, and is never found, sold or dropped."),
	key("depth", depths, "The floors on which it is found and sold. N means that floor alone.").implied("none"),
	weightKey,
	key("price", whole(0, million), "In gold.").orInt(50),
})

var conditionKeys = []Key{
	modifiersKey, effectsKey,
	key("cost", cost, "The price of invoking it, if it has `use` effects."),
	key("range", reach, "The reach of invoking it.").orInt(1),
	hiddenKey,
}

var status = kind("status", "A condition that lasts some rounds.", look, conditionKeys, []Key{
	key("harmful", flag, "`cleanse` removes it, and a tile that gives it is a hazard."),
})

var blessing = kind("blessing", "A blessing or curse, bound to its bearer.", look, conditionKeys, []Key{
	key("curse", flag, "It is a curse, which can be lifted."),
	key("only", sum, "Who can bear it."),
})

var perk = kind("perk", "A choice on gaining a level.", []Key{
	modifiersKey, effectsKey,
	key("teaches", refs("item"), "Magic that the hero then knows."),
	key("only", sum, "Who may be offered it."),
	key("path", word, "A hero who has a perk of one path is offered none of another."),
	key("repeats", flag, "It may be taken again."),
})

var gearKeys = []Key{
	key("equip", between(0, 50, ref("item")), "What it starts out wearing."),
	key("carry", between(0, 100, ref("item")), "What it starts out carrying."),
	key("know", between(0, 50, ref("item")), "The magic that it starts out knowing."),
}

var creatureKeys = slices.Concat(look, []Key{
	key("role", label, "A word or two on how it fights."),
	modifiersKey, effectsKey,
}, gearKeys)

var class = kind("class", "A kind of hero.", creatureKeys, []Key{
	key("minimums", minimums, "The lowest allocated attributes that it accepts."),
	key("favours", refs("stat"), "The attributes that filling in a hero raises, best first."),
	key("perks", refs("perk"), "Offered on gaining a level, along with `rules.perks`."),
})

var monster = kind("monster", "A kind of foe, or of summoned ally.", creatureKeys, []Key{
	key("level", whole(1, 1000), "Its level.").orInt(1),
	key("stats", statValues, "Base values. A new name invents a stat."),
	key("xp", whole(0, million), "Experience for beating it.").orInt(0),
	key("gold", points, "The pay for transmuting it.").implied("`rules.foe_gold`"),
	key("transmutable", flag, "A hero can turn it to gold once it is weak.").orTrue(),
	key("boss", flag, "It never flees, and seals its floor's stairs while it lives."),
	key("drops", between(0, 20, ref("item")), "Left where it falls."),
	key("tactics", tactics, "How it fights."),
	key("phases", between(0, 8, phase), "What happens as its health falls, in falling order of `under`."),
	affixesKey,
})

var regionKey = key("region", ref("region"), "It is met only there.").implied("any region that stands in for no other")

var encounter = kind("encounter", "A group of foes that moves and fights together.", []Key{
	key("monsters", between(1, 24, ref("monster")), "Repeat an id for several.").required(),
	key("depth", depths, "The floors on which it is met at random. N means that floor alone.").implied("none"),
	weightKey,
	key("asleep", percent, "The percent chance that it starts asleep.").orInt(30),
	key("wanders", flag, "It roams the floor while awake.").orTrue(),
	regionKey,
	key("instead_of", word, "The id of a region's `boss`. The seed chooses among it and all that stand in for it."),
	key("lair", ref("vault"), "As a boss, where it waits, in place of the region's."),
	key("aim", sentence, "What the party should try besides killing, which is shown during the battle."),
	key("rounds", whole(1, 1000), "Its foes give up, and count as beaten, once the party has held out for this many rounds.").implied("never"),
	key("goal", ref("tile"), "A tile that is laid behind it, such as a lever whose `enter` effect is `rout`."),
})

var vault = kind("vault", "A room drawn by hand.", []Key{
	key("map", drawing, "`#` is the region's wall, `.` its floor, `+` its door, and a space leaves what the generator made. "+
		"Open cells on the rim are its entrances.").required(),
	key("legend", dict("symbol", mark), "What each other symbol stands for."),
	key("depth", depths, "The floors on which it may lie. N means that floor alone.").implied("only as a `lair`"),
	regionKey,
	weightKey,
})

var region = kind("region", "A run of floors with one look. Regions cover the dungeon from floor 1, without gaps or overlaps.", []Key{
	key("depth", depths, "Its floors.").required(),
	key("instead_of", word, "The id of a region with the same `depth`. The stairs above offer either, and they share its `boss`."),
	key("ways", between(0, 50, ref("way")), "The floor above each of its floors has two stairs, each leading by one of these."),
	key("arrival", prose, "Told on first entering it."),
	key("color", color, "Of its name and light."),
	key("layout", layout, "Its generator settings."),
	key("tiles", regionTiles, "What it is built of."),
	key("terrain", between(0, 50, patch), "Tiles scattered over each floor."),
	key("furniture", between(0, 50, placement), "Furniture on its floors."),
	key("battles", span(0, 30), "Groups of foes a floor, those in vaults and the boss's included.").orSpan(3, 4),
	key("in_the_way", whole(1, 30), "So many of `battles`, the boss's included, stand on the way between the stairs. "+
		"The rest guard a vault or a prize, and attack only a party that comes close.").implied("all of them roam or sleep anywhere"),
	key("prizes", between(0, 50, ref("furniture")), "Each group that guards no vault guards one of these.").needs("in_the_way"),
	key("loot", span(0, 50), "Items a floor.").orSpan(3, 5),
	key("heaps", span(0, 50), "Heaps of gold a floor.").orSpan(2, 4),
	key("items", between(0, 50, ref("item")), "Items that lie on every floor."),
	key("vaults", span(0, 10), "Vaults a floor.").orSpan(1, 2),
	key("boss", ref("encounter"), "It waits by the stairs of the last floor."),
	key("lair", ref("vault"), "Where the boss waits.").needs("boss"),
})

var affix = kind("affix", "Modifiers and effects that are added to gear or to a foe, with a word for its name.", []Key{
	key("prefix", word, "What goes before the name.").implied("its `name`, unless it has a `suffix`"),
	key("suffix", word, "What goes after the name."),
	key("on", between(1, 10, choice(slices.Concat([]string{"foe", "armor"}, Slots)...)),
		"What it fits: foes, or gear of these kinds and slots.").implied("`weapon` and `armor`"),
	key("trait", word, "It fits only what has this trait."),
	key("modifiers", listOf(Modifier), "They count as those of the item or unit that has it."),
	effectsKey,
	key("depth", depths, "The floors on which it is drawn at random. N means that floor alone.").implied("none"),
	weightKey,
	key("when", sum, "It is drawn only while this holds. It sees `depth` and variables."),
	key("price", whole(-million, million), "Added to the item's price.").orInt(0),
})
