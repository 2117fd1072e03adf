package spec

import "slices"

// The keys that steer inheritance. Every definition may have them, and none is
// left once it is resolved.
const (
	Extends  = "extends"
	Abstract = "abstract"
	Add      = "add"
	Remove   = "remove"
	Scale    = "scale"
)

// Inheritance describes those keys.
var Inheritance = record("inheritance", "Every definition may have these keys.",
	key(Extends, between(0, 16, word), "Parents of the same kind. The child wins, then the later parent. Tables merge and lists replace."),
	key(Abstract, flag, "Only a parent: it is left out of the game. Children do not inherit this."),
	key(Add, anything, "Appends to inherited lists: `add.traits = [\"undead\"]`."),
	key(Remove, anything, "`true` deletes an earlier pack's definition. `remove.KEY = true` unsets an inherited key, "+
		"and `remove.KEY = [...]` takes entries out of an inherited list."),
	key(Scale, anything, "Multiplies inherited numbers: `scale.stats.maxhp = 1.5`, `scale.impacts.power = 2`."),
)

var (
	naming = []Key{
		key("name", label, "What the player reads.").implied("the id"),
		key("flavor", prose, "A line of description."),
		key("text", prose, "Its own rules text, in place of the generated one. An event's is its scene."),
	}
	look = []Key{
		key("glyph", glyph, "Its character on the map.").implied("by kind"),
		key("ascii", glyph, "Its character on terminals without UTF-8.").implied("`glyph` if that is ASCII"),
		key("color", color, "The glyph's colour."),
		key("traits", words, "Words that `has()` and `near()` ask about."),
		key("properties", dict("property", anything), "Base values of properties."),
	}
	modifiersKey = key("modifiers", listOf(Modifier), "Changes to its bearer's values, for as long as it lasts.")
	effectsKey   = key("effects", triggerLists(), "A list of effects for each trigger.")
	weightKey    = key("weight", whole(0, 10_000), "How often it is picked, against the others that fit.").orInt(10).needs("depth")
	hiddenKey    = key("hidden", flag, "The player never sees it.")
	affixesKey   = key("affixes", between(0, 8, ref("affix")), "The affixes that it always has.")
	statValues   = flat("stat", anything)
	minimums     = flat("stat", number)
	reach        = span(0, 100)
)

// Modifier describes an entry of `modifiers`.
var Modifier = record("modifier", "A modifier has `on` and exactly one operation. A number may be a formula.",
	key("on", word, "A stat, a property, or an item's `durability`, `range`, `power`, `cost`, `cost.stamina` or `cost.mana`. "+
		"A new name invents a stat.").required(),
	key("flat", sum, "Adds to a number."),
	key("subtract", anything, "Takes from a number, removes every occurrence from a text or list, or removes keys from a table."),
	key("fraction", sum, "Adds this share of the base: 0.25 is a quarter."),
	key("add_percent", sum, "Scales a number. These percentages are summed first."),
	key("mult_percent", sum, "Scales a number. These percentages compound."),
	key("default", anything, "Replaces the base."),
	key("override", anything, "Replaces the result."),
	key("append", anything, "Adds to a number, to the end of a text or list, or to a table."),
	key("prepend", anything, "Adds to a number, to the start of a text or list, or to a table."),
	key("priority", number, "The highest wins among defaults and among overrides, then the lowest source id.").orInt(0),
	key("when", sum, "It is active only while this holds."),
	key("while", choice("equipped", "carried"), "On an item: `carried` works on every hero while the party has it.").orText("equipped"),
	key("target", choice(slices.Concat(Slots, []string{"magic"})...),
		"Changes the item in that slot, or all the magic that the bearer knows, not the bearer."),
)

var areaKeys = []Key{
	key("shape", choice("burst", "ring", "cross", "line", "cone"),
		"Reaches everyone in this outline. A line or cone runs from the actor through the target."),
	key("size", whole(1, 12), "The shape's radius or length.").orInt(1),
	key("affects", choice("all", "foes", "allies"), "Who in the shape is touched.").orText("all"),
}

// Options describes the table that may end an effect.
var Options = record("effect options", "An effect may end in a table of these.", append([]Key{
	key("to", choice("self", "other"), "`other` is the opponent, or the target of a `use`.").orText("self"),
	key("when", sum, "It is passed over, without failing, unless this holds."),
	key("chance", calculated(0, 100), "The percent chance that it is not passed over."),
	key("only", sum, "Asked of each one in the shape. Names in it are theirs, and `other` is the actor."),
	key("most", whole(1, 100), "Of those in the shape, only this many are touched: the nearest to its centre.").implied("all"),
	key("quiet", flag, "It stays out of the log and of descriptions."),
	key("aside", flag, "Forecasts pass over it, which saves time. It is for talk and tallies that bear on no choice."),
	key("while", choice("equipped", "carried"), "On an item: `carried` fires on every hero while the party has it.").orText("equipped"),
	key("builtin", flag, "The name means the built-in effect, even if a pack has an effect of that name."),
}, areaKeys...)...)

var payment = whole(0, million).orFormula()

var paymentKeys = []Key{
	key("stamina", payment, "Stamina.").orInt(0),
	key("mana", payment, "Mana.").orInt(0),
	key("hp", payment, "Health. Nobody pays their last."),
	key("stress", payment, "Stress, which paying raises."),
}

var cost = record("cost", "The price of one use, paid on a miss too. `cost = 3` means `cost.ap = 3`. Any resource's id is a key too.",
	append([]Key{key("ap", whole(1, 1000).orFormula(), "Action points.").orInt(4)}, paymentKeys...)...,
).andResources(payment).short("ap")

var requirement = record("requirement", "Who may equip, learn or use an item.",
	key("class", refs("class"), "Any one of these classes."),
	key("level", whole(0, 1000), "The lowest level."),
	key("stats", minimums, "The lowest final values."),
)

var impact = record("impact", "An impact is damage (`damage`, `power`) or a modification (`modifiers`, `recover`, `cure`).",
	key("damage", ref("damage"), "The type of damage.").implied("`magical` on magic, else `physical`"),
	key("power", amount, "Its strength before the attack stat.").orInt(0),
	key("modifiers", listOf(Modifier), "They last for `duration`. A disposable may leave that out, and changes the base for good."),
	key("recover", dict("resource", points), "Points of each resource. It lowers stress and raises the others."),
	key("cure", dict("damage", points), "Points taken off the per-round amounts of timed damage, by type."),
	key("chance", calculated(0, 1000), "The base chance of its check. If the first impact fails, the rest are skipped.").implied("it always lands"),
	key("duration", whole(1, million), "The rounds for which it lasts or repeats."),
	key("effects", effects, "These fire on the user when it lands, and know `other`, `amount` and `slot`."),
)

var tactics = record("tactics", "How a monster fights.",
	key("target", choice("nearest", "weakest", "threatening"), "Whom it prefers.").orText("nearest"),
	key("keep", whole(0, 20), "The distance that it tries to keep; 0 closes in.").orInt(0),
	key("flank", flag, "It goes round to the far side of its target."),
	key("guard", flag, "It attacks whoever is closest to an ally that keeps its distance."),
	key("flee", percent, "The percent of its health under which it runs, once its side is losing.").orInt(20),
	key("runs", whole(1, 1000), "From this round on it makes for the battlefield's edge, hurt or not.").implied("never"),
)

var rite = record("rite", "A service that furniture offers.",
	key("name", word, "What the player reads.").required(),
	key("price", calculated(0, limit), "In gold.").orInt(0),
	key("party", flag, "It reaches every hero, not one who is chosen."),
	key("effects", effects, "What it does."),
)

var mark = record("vault mark", "What a symbol of a vault's map stands for. A lone id means `tile`.",
	key("tile", ref("tile"), "The terrain.").implied("the region's floor"),
	key("furniture", ref("furniture"), "A piece of furniture."),
	key("item", ref("item"), "An item."),
	key("loot", flag, "A random item fit for two floors deeper."),
	key("gold", flag, "A heap of gold."),
	key("monster", ref("monster"), "A monster. All of a vault's monsters are one sleeping group."),
	key("encounter", ref("encounter"), "An encounter, standing around this cell."),
	key("boss", flag, "Where the region's boss stands, in a lair."),
).short("tile")

var layout = record("layout", "A region's generator settings.",
	key("style", choice("rooms", "caves", "halls", "round"), "The shape of its rooms.").orText("rooms"),
	key("width", whole(40, 120), "Of a floor.").orInt(64),
	key("height", whole(20, 60), "Of a floor.").orInt(32),
	key("rooms", span(3, 30), "How many a floor.").orSpan(8, 11),
	key("room_width", span(4, 20), "Of each room.").orSpan(6, 12),
	key("room_height", span(4, 14), "Of each room.").orSpan(4, 7),
	key("passage", whole(1, 3), "The width of passages.").orInt(2),
	key("loops", whole(0, 10), "Passages beyond those that connect the floor.").orInt(3),
	key("doors", percent, "The percent of openings with a door.").orInt(40),
)

var regionTiles = record("region tiles", "What a region is built of.",
	key("wall", ref("tile"), "It must be solid.").implied("`rules.wall_tile`"),
	key("floor", ref("tile"), "It must be walkable.").implied("`rules.floor_tile`"),
	key("door", ref("tile"), "It must be walkable.").implied("`rules.door_tile`"),
	key("down", ref("tile"), "It must be walkable stairs down.").implied("`rules.down_tile`"),
	key("up", ref("tile"), "It must be walkable stairs up.").implied("`rules.up_tile`"),
)

var patch = record("terrain patch", "A tile scattered over each floor of a region. A lone id means `tile`.",
	key("tile", ref("tile"), "The terrain.").required(),
	key("count", span(0, 100), "How many patches.").orInt(1),
	key("size", span(1, 500), "The cells in each.").orInt(1),
	key("on_path", flag, "At least one lies on or beside the way between the stairs."),
	key("when", sum, "It is there only if this holds as the floor is made. It sees `depth` and variables, and changes nothing else of the floor."),
).short("tile")

var placement = record("furniture placement", "Furniture on a region's floors. A lone id means `id`.",
	key("id", ref("furniture"), "The furniture.").required(),
	key("count", span(0, 50), "How many.").orInt(1),
	key("chance", percent, "The percent chance for each floor.").orInt(100),
	key("depth", depths, "The floors.").implied("the whole region"),
	key("service", word, "On a floor that was reached by a way, it is there only if the way's `services` has this."),
	key("when", sum, "It is there only if this holds as the floor is made. It sees `depth` and variables, and changes nothing else of the floor."),
).short("id")

var phase = record("phase", "It begins once, when a monster first has less than a share of its health, however it lost it.",
	key("under", whole(1, 100), "That share, in percent.").required(),
	key("becomes", ref("monster"), "The form that it takes. It keeps its hp, phases, experience and drops."),
	key("say", prose, "What it says."),
	key("effects", effects, "These fire on it."),
	key("holds", flag, "No loss carries it past this phase: it stops just under."),
)
