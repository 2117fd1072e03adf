package spec

// Checks lists the d100 checks that a scenario can fix.
var Checks = []string{"hit", "crit", "modify", "stun", "fumble", "retreat", "effect", "choice"}

var (
	counted = whole(0, limit)
	cell    = between(2, 2, whole(0, 1000))
	cells   = listOf(cell)
	offset  = between(2, 2, whole(-1000, 1000))
	scores  = flat("stat", number)
	ageKey  = key("age", counted, "The turns that it has lasted, which formulas read as `age`.")
	byKey   = key("by", word, "The actor who caused it.")
)

var imbuement = record("scenario imbuement", "A named effect that an item has gained.",
	key("trigger", word, "When it fires.").required(),
	key("effect", ref("effect"), "The effect.").required(),
	key("args", listOf(number), "Its arguments."),
)

var heldItem = record("scenario item", "An item or a stack. A lone id means `item`.",
	key("item", ref("item"), "Its kind.").required(),
	key("count", whole(1, limit), "How many.").implied("its `quantity`"),
	key("wear", counted, "Its wear."),
	key("broken", flag, "It has broken."),
	key("cooldown", counted, "The turns until it is ready."),
	key("affixes", refs("affix"), "Its affixes.").implied("those of its kind"),
	key("imbued", listOf(imbuement), "The effects that it has gained."),
	key("stats", scores, "Base values of its stats."),
	key("raised", scores, "What has been added for good to its `power`, `durability` and the like."),
	key("properties", dict("property", anything), "Base values of its properties."),
	key("age", counted, "The turns since it was put on."),
	key("held", counted, "The turns since it was picked up."),
	key("holder", word, "The actor who wore it last."),
	key("handed", flag, "It has changed hands this round."),
).orLone("item")

var borneBlessing = record("scenario blessing", "A lone id means `blessing`.",
	key("blessing", ref("blessing"), "The blessing or curse.").required(), ageKey,
).orLone("blessing")

var borneStatus = record("scenario status", "A status that an actor has.",
	key("status", ref("status"), "The status.").required(),
	key("rounds", whole(1, limit), "The rounds left.").required(), ageKey, byKey,
)

var affliction = record("scenario affliction", "Timed damage that an actor suffers.",
	key("damage", ref("damage"), "Its type.").required(),
	key("amount", counted, "What it deals each round.").required(),
	key("rounds", whole(1, limit), "The rounds left.").required(), byKey,
)

var boost = record("scenario boost", "An impact with a duration that is on an actor.",
	key("item", ref("item"), "The item that cast it.").required(),
	key("impact", counted, "Its place among the item's impacts, from 0."),
	key("rounds", whole(1, limit), "The rounds left.").required(),
	key("scale", number, "Its strength in percent, from its caster.").orInt(100),
	key("recovers", listOf(number), "What it restores each round, for each resource of the impact."),
	key("cures", listOf(number), "What it cures each round, for each damage type of the impact."), ageKey,
)

var writtenTag = record("scenario tag", "What is written on an actor under a name: a perk, or one modifier.",
	key("name", word, "The tag.").required(),
	key("perk", ref("perk"), "The perk."),
	key("on", ref("stat"), "The modifier's stat."),
	key("operation", choice(Operations...), "What it does.").needs("on"),
	key("amount", word, "By how much, in quotes: `\"2\"` or `\"7/3\"`.").needs("on"), ageKey,
)

var grant = record("scenario grant", "A trait that an effect has given an actor.",
	key("trait", word, "The trait.").required(),
	key("owner", sentence, "Whose effect it was, as `KIND.ID`.").required(),
	key("bearer", word, "The actor who wears or bears that."),
)

var windup = record("scenario windup", "A blow that lands as its user's next turn begins.",
	key("item", ref("item"), "What it strikes with.").required(),
	key("at", cell, "Where it is aimed.").required(),
	key("cells", cells, "The cells that it covers."),
)

var actorState = record("scenario state", "What has become of an actor in play.",
	key("is", listOf(choice("summoned", "keeper", "down", "fled", "routed", "statue", "aloft", "stunned", "steadied", "fleeing", "begun", "done")),
		"A `keeper` seals the stairs and the door. `begun` and `done` are about its turn this round."),
	key("group", counted, "Its place in the scenario's `groups`, from 1; 0 for none.").implied("1 for a foe"),
	key("walked", counted, "The steps that it has taken in the Move that it has paid for."),
	key("waited", counted, "Its place among those who have waited this round."),
	key("charmed", counted, "The rounds for which it fights against its `side`."),
	key("windup", windup, "The blow that it has announced."),
	key("phase", whole(0, maxList), "How many of its phases have begun."),
	key("origin", ref("monster"), "The kind that it began as."),
	key("falls", counted, "How often it has fallen."),
	key("picks", counted, "The levels whose perk it has chosen.").implied("all"),
	key("formation", offset, "Where it stands as a battle begins, from the party, with the foe to the east."),
	key("age", counted, "The turns since it entered the run."),
	key("stood", counted, "The turns that it has stood on this kind of tile."),
)

// Actor describes an entry of a scenario's `actor`.
var Actor = record("scenario actor", "An actor has no class and no gear unless it is given them. Any resource's id is a key too, for what it starts with.",
	key("side", choice("party", "foe"), "Whose side it is on.").orText("party"),
	key("class", ref("class"), "Its class."),
	key("monster", ref("monster"), "Its kind of monster."),
	key("level", whole(0, 1000), "Its level.").implied("the monster's, else 1"),
	key("at", cell, "Its cell, as `[x, y]`.").implied("its letter on the map"),
	key("stats", statValues, "Base values of stats and properties."),
	key("raised", scores, "What has been added for good to stats that have a formula."),
	key("properties", dict("property", anything), "Base values of properties."),
	key("name", label, "Its `name` property."),
	key("glyph", glyph, "Its `glyph` property."),
	key("color", color, "Its `color` property."),
	key("traits", words, "Its `traits` property."),
	modifiersKey, effectsKey,
	key("perks", refs("perk"), "The perks that it has taken."),
	key("offered", refs("perk"), "The perks that it may choose from now."),
	key("blessings", listOf(borneBlessing), "The blessings that it bears. It has no birthright unless that is among them."),
	key("statuses", listOf(borneStatus), "Its statuses. Their `equip` effects do not fire."),
	key("afflictions", listOf(affliction), "Its timed damage, oldest first."),
	key("boosts", listOf(boost), "The timed impacts on it."),
	key("tags", listOf(writtenTag), "What effects have written on it."),
	key("grants", listOf(grant), "The traits that effects have given it."),
	affixesKey,
	key("hp", counted, "What it starts with.").implied("full"),
	key("stamina", counted, "What it starts with.").implied("full"),
	key("mana", counted, "What it starts with.").implied("full"),
	key("ap", counted, "What it has left of a turn that has begun.").implied("full"),
	key("stress", counted, "What it starts with.").implied("0"),
	key("equip", between(0, 50, heldItem), "What it starts out wearing."),
	key("carry", listOf(heldItem), "What it starts out carrying. Heroes share one pack."),
	key("know", listOf(heldItem), "The magic that it starts out knowing."),
	key("state", actorState, "The rest of what play has made of it."),
).andResources(counted)

var step = record("scenario step", "A step has `do`, `expect` or both.",
	key("do", sentence, "A command, such as `a use sword b` or `a move e`."),
	key("refused", flag, "The command must be refused, and change nothing."),
	key("rolls", &Type{Form: Dict, Choices: Checks, Elem: anything},
		"Fixes this step's checks: a number for all of that name, or a list for successive ones. Any other comes up 100."),
	key("dice", dict("die", anything), "Fixes the faces of its dice likewise: `{ d6 = [3, 5] }`. Any other comes from the seed."),
	key("expect", dict("path", anything), "Values that must hold afterwards, such as `\"a.hp\" = 76`."),
	key("nothing_else", flag, "The command must change nothing but what `expect` names."),
)

var recruit = record("scenario recruit", "A hero for hire.",
	key("name", word, "Its name.").required(),
	key("class", ref("class"), "Its class.").required(),
	key("stats", scores, "Its attributes."),
)

var sign = record("scenario sign", "Where some stairs down lead.",
	key("depth", whole(1, maxDepth), "The floor.").required(),
	key("region", ref("region"), "Its region.").required(),
	key("way", ref("way"), "The way."),
)

var prop = record("scenario mark", "What a symbol of a scenario's map stands for, or what is under an actor's letter. A lone id means `tile`.",
	key("tile", ref("tile"), "The terrain.").implied("`rules.floor_tile`; in a `resumed` scenario, that of `.`"),
	key("furniture", ref("furniture"), "A piece of furniture."),
	key("used", counted, "How often that has been used.").needs("furniture"),
	key("stock", listOf(heldItem), "What it sells.").needs("furniture"),
	key("recruits", listOf(recruit), "Whom it has for hire.").needs("furniture"),
	key("items", listOf(heldItem), "What lies here."),
	key("gold", listOf(counted), "The heaps of gold that lie here."),
	key("paid", flag, "Its tile has been transmuted once."),
	key("draws", dict("purpose", counted), "How often the cell's own dice have been taken for `loot`, `furniture` or an `event`."),
	key("sign", sign, "Where these stairs lead."),
).short("tile")

var group = record("scenario group", "Foes that move and fight together.",
	key("encounter", ref("encounter"), "The encounter that they are."),
	key("asleep", flag, "They sleep."),
	key("wanders", flag, "They walk between the floor's `waypoints`."),
	key("waypoint", counted, "The one that they are bound for, from 0."),
	key("patience", counted, "The turns before they pick another."),
	key("watch", cells, "The ground that they guard."),
	key("goal", cell, "Where their encounter's goal lies."),
)

var stagedBattle = record("scenario battle", "A battle that is under way.",
	key("round", counted, "The round. In round 0 the party is preparing."),
	key("turn", word, "The actor whose turn it is.").implied("the next in order"),
	key("fighters", words, "The actors in it, in the order that they joined.").implied("all"),
	key("group", counted, "The group with which it began.").orInt(1),
	key("party", cell, "Where the party stood as it began.").implied("the first hero's cell"),
	key("facing", offset, "The way from there to the foe.").implied("east"),
	key("hurt", flag, "Somebody has lost hp this round."),
	key("quiet", counted, "The rounds in a row in which nobody has."),
	key("field", drawing, "A map of the same size, with `x` on each cell of the battlefield.").implied("the whole map"),
)

var fleeting = record("scenario fleeting", "A tile of the map that will not last.",
	key("at", cell, "Its cell.").required(),
	key("rounds", whole(1, limit), "The rounds left.").required(),
	key("then", ref("tile"), "What follows it.").required(),
)

var stagedFloor = record("scenario floor", "The floor, beyond its map.",
	key("region", ref("region"), "Its region.").implied("the usual one at its depth"),
	key("start", cell, "Where the party came down."),
	key("exit", cell, "Its far end. A last floor that is not `guarded` is won there."),
	key("guarded", flag, "It began with a boss."),
	key("waypoints", cells, "What wanderers walk between. The first is the start."),
	key("fleeting", listOf(fleeting), "Its temporary tiles, oldest first."),
	key("visited", listOf(whole(1, maxDepth)), "The other depths that the party has been to. They are empty rooms."),
)

var waitingEvent = record("scenario event", "An event that waits for an answer. A lone id means `event`.",
	key("event", ref("event"), "The event.").required(),
	key("hero", word, "The actor for whom it began.").implied("the first hero"),
	key("furniture", cell, "Where the furniture that began it stands."),
	key("gifts", listOf(sentence), "What a `pick` has drawn, each as `item.ID` or `blessing.ID`."),
).short("event")

var scenario = kind(ScenarioKind, "A small staged game with expectations, which `gildfall test` runs.", []Key{
	key("map", drawing, "`#` is wall, `.` floor, `+` a door, and a letter is that actor.").implied("an open room"),
	key("legend", dict("symbol", prop), "What each other symbol stands for."),
	key("origin", between(2, 2, whole(0, 200)), "The `[x, y]` of the map's top left cell.").implied("`[0, 0]`"),
	key("night", flag, "Sets the clock."),
	key("clock", counted, "Sets it to so many turns after dawn."),
	key("depth", whole(1, maxDepth), "What formulas read as `depth`.").orInt(1),
	key("gold", counted, "In the purse.").orInt(0),
	key("xp", counted, "The party's experience."),
	key("vars", flat("var", number), "The variables that do not start at 0."),
	key("on_victory", flag, "`rules.on_victory` runs after a won battle."),
	key("foes_play", flag, "The foes play themselves, so the steps play only the party."),
	key("resumed", flag, "It is a moment of a real run. Actors have just what is listed, and nothing fires as they are set up. Rewards, feats and victory count."),
	key("exploring", flag, "No battle has begun, though there are foes. Only the first hero need be on the map."),
	key("grace", counted, "The turns for which no foe starts a battle."),
	key("battle", stagedBattle, "The battle, if it is not to begin afresh."),
	key("groups", listOf(group), "The groups of foes.").implied("one, awake"),
	key("floor", stagedFloor, "The rest of the floor."),
	key("waiting", listOf(waitingEvent), "The events that wait for an answer, in order."),
	key("begun", refs("event"), "The events that have begun before."),
	key("campaign", ref("campaign"), "The run's campaign."),
	key("difficulty", ref("difficulty"), "The run's difficulty."),
	key("seed", prose, "What floors, loot and unfixed dice come from.").implied("a fixed one"),
	key("streams", &Type{Form: Dict, Choices: []string{"battle", "heroes", "world"}, Elem: word},
		"Random streams as a run has left them, for draws that `rolls` and `dice` cannot fix."),
	key("actor", dict("name", Actor), "The actors, who join in name order.").required(),
	key("steps", between(0, 10_000, step), "What happens, in order."),
})
