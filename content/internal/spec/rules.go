package spec

var feature = record("feature", "One list of `rules.appearance`, such as hair or build.",
	key("name", word, "What the player reads.").required(),
	key("options", between(1, 100, word), "What can be picked.").required(),
)

var band = record("stress band", "A named range of stress.",
	key("from", whole(0, million), "Where it begins.").required(),
	key("name", word, "What the player reads.").required(),
)

var (
	sightRange = whole(1, 30)
	turns      = whole(1, million)
	price      = calculated(0, limit)
)

var rules = record(RulesKind, "The game's constants, in one table.",
	key("party_size", whole(1, 4), "The most heroes in a party.").orInt(4),
	key("stat_roll", rolled(0, 1000), "The dice rolled for each attribute.").orText("3d6"),
	key("bonus_points", whole(0, 1000), "Points to allocate.").orInt(25),
	key("stat_min", whole(0, 1000), "The lowest allocated attribute.").orInt(3),
	key("stat_max", whole(1, 1000), "The highest allocated attribute.").orInt(18),
	key("name_length", whole(4, 30), "The longest name, in characters.").orInt(14),
	key("names", between(1, maxList, word), "Names to suggest.").required(),
	key("appearance", between(0, 8, feature), "What a hero's appearance is picked from."),
	key("quick_party", between(1, 4, ref("class")), "The party of a quick start.").required(),
	key("starting_gold", whole(0, limit), "In the purse as a run begins.").orInt(0),
	key("starting_pack", between(0, 100, ref("item")), "In the pack as a run begins."),

	key("min_ap", whole(1, 1000), "A unit acts while it has this many action points.").orInt(4),
	key("move_ap", whole(1, 1000), "The price of a Move.").orInt(4),
	key("transmute_ap", whole(1, 1000), "The price of transmuting.").orInt(4),
	key("notice_range", sightRange, "An awake foe that sees the party this near starts a battle.").orInt(8),
	key("field_steps", whole(2, 100), "The battlefield's reach from the party.").orInt(12),
	key("ground_steps", whole(1, 20), "How far from the token heroes may be placed.").orInt(3),
	key("max_stress", whole(1, million), "The most stress.").orInt(100),
	key("crit_multiplier", whole(1, 100), "What a critical multiplies damage by.").orInt(2),
	key("fumble_factor", whole(0, 100), "What a critical miss multiplies damage by.").orInt(2),
	key("retreat_moves", whole(0, 10), "The Moves of a retreat.").orInt(2),
	key("retreat_relief", whole(0, million), "The stress that a retreat sheds.").orInt(10),
	key("flee_stress", whole(0, million), "The stress of a hero who flees.").orInt(8),
	key("flee_grace", rounds, "The turns for which foes leave a fled party alone.").orInt(5),
	key("quiet_rounds", whole(1, 100), "Foes flee after this many rounds in which nobody loses hp.").orInt(3),
	key("fatal_fall", whole(1, 1000), "The fall that kills a hero.").orInt(3),
	key("rise_hp", points, "What a downed hero gets up with.").orText("maxhp / 4"),
	key("injuries", refs("blessing"), "A hero who gets up gains one of these."),
	key("exhaustion", ref("damage"), "The damage that armor turns a blow into.").orText("exhaustion"),
	key("unarmed", ref("item"), "The weapon of whoever holds none.").required(),
	key("max_chain", whole(1, 64), "How deeply effects may set off effects before the chain is cut.").orInt(16),
	key("stress_bands", between(0, 20, band), "Names for ranges of stress, in rising order."),

	key("sight", sightRange, "The cells that the party sees by day.").orInt(8),
	key("night_sight", sightRange, "The cells that it sees by night.").orInt(6),
	key("day_length", turns, "In turns.").orInt(300),
	key("night_length", turns, "In turns.").orInt(150),
	key("wake_chance", rolled(0, 100), "The percent chance a turn that a sleeper who could notice the party wakes.").orInt(10),
	key("camp_turns", rounds, "How far camp moves the clock.").orInt(100),

	key("transmute_stress", whole(0, million), "The stress of transmuting.").orInt(2),
	key("transmute_under", percent, "The percent of its health under which a foe can be transmuted.").orInt(25),
	key("tile_gold", points, "The usual pay for a tile.").orInt(5),
	key("furniture_gold", points, "The usual pay for furniture.").orInt(20),
	key("foe_gold", points, "The usual pay for a foe.").orInt(20),
	key("heap_gold", points, "The gold in a heap. It sees `depth` alone.").orInt(15),
	key("repair_price", price, "The price of a repair; `amount` is the wear to mend.").orText("amount"),
	key("curse_price", price, "The price of lifting a curse.").orInt(100),
	key("recruit_price", price, "The price of a recruit.").orInt(150),

	key("levels", between(0, 200, whole(1, limit)), "The experience for level 2, 3 and so on, rising."),
	key("perk_choices", whole(1, 9), "The perks offered at each level.").orInt(3),
	key("perks", refs("perk"), "Perks that are open to every class."),

	key("on_camp", effects, "These fire on each standing hero on making camp."),
	key("on_victory", effects, "The same, after a won battle in the dungeon."),
	key("on_start", effects, "The same, as the party sets out."),
	key("on_descend", effects, "The same, on first reaching a floor below the first."),
	key("on_level", effects, "The same, on gaining a level."),
	key("on_ambush", effects, "These fire on each foe that is asleep as its battle starts."),
	key("on_regroup", effects, "These fire on each foe of a battle that the party did not win, the fallen included."),
	key("on_loss", effects, "These fire on each standing hero when one has died for good."),
	key("birthright", refs("blessing"), "Every hero who is made or hired bears these."),
	key("boss_doors", flag, "A boss waits until the party enters its lair or attacks, and then nobody can flee."),

	key("wall_tile", ref("tile"), "The wall of scenarios, and of regions that name none.").required(),
	key("floor_tile", ref("tile"), "The same, for floor.").required(),
	key("door_tile", ref("tile"), "The same, for doors.").implied("`floor_tile`"),
	key("down_tile", ref("tile"), "The same, for stairs down.").required(),
	key("up_tile", ref("tile"), "The same, for stairs up.").required(),
	key("gold_tile", ref("tile"), "What a tile transmutes to unless it says otherwise.").implied("`floor_tile`"),

	key("gear_affix_chance", calculated(0, 100), "The percent chance that found or sold gear has an affix. It sees `depth` alone.").orInt(0),
	key("foe_affix_chance", calculated(0, 100),
		"The percent chance that one foe of a group without a boss has an affix. It sees `depth` and variables.").orInt(0),

	key("without", listOf(choice("night", "camp", "stress", "transmuting")),
		"Parts of the game to turn off. They leave the screen and the help, as does any that the content never uses."),
	key("title", word, "The game's name.").orText("Gildfall"),
	key("tagline", sentence, "The line under it.").implied("the standard game's"),
	key("story", prose, "The opening of the manual.").implied("the standard game's"),
	key("gold_name", word, "What money is called.").orText("gold"),
	key("touch_name", word, "The verb for transmuting.").orText("transmute"),
	key("opening", prose, "The story as a run begins."),
	key("ending", prose, "The story of a victory."),
	key("defeat", prose, "The story of a defeat."),

	*Inheritance.Key(Add), *Inheritance.Key(Remove), *Inheritance.Key(Scale),
)
