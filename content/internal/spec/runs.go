package spec

import "slices"

// These kinds shape a whole run: its route, its rules and what is remembered of it.

var way = kind("way", "What a stair's sign promises of the floor below. It adds to that floor's region.", []Key{
	key("depth", depths, "The floors that it can lead to.").implied("all"),
	weightKey,
	key("services", between(0, 20, word), "Furniture that its region lists with a `service` is there only if that is one of these."),
	key("danger", sentence, "What the sign warns of."),
	key("prize", sentence, "What the sign offers."),
	key("battles", whole(-30, 30), "Added to the region's `battles`.").orInt(0),
	key("elites", whole(-100, 100), "Added to `rules.foe_affix_chance`.").orInt(0),
	key("loot", whole(-50, 50), "Added to the region's `loot`.").orInt(0),
	key("prizes", between(0, 50, ref("furniture")), "In place of the region's `prizes`."),
	key("terrain", between(0, 50, patch), "Added to the region's."),
	key("furniture", between(0, 50, placement), "Added to the region's."),
})

var ending = kind("ending", "How a won run ends. Its `text` is told in place of `rules.ending`.", []Key{
	key("when", sum, "It can be the ending only if this holds for the first hero."),
	key("priority", number, "Of those that can be, the highest is, and then the first by id.").orInt(0),
})

var feat = kind("feat", "Something worth doing, which the chronicle remembers. Its `text` says what.", []Key{
	key("when", sum, "It is earned once this holds for any hero, which is asked after each battle, event, touch, find and stair."),
	key("won", flag, "It is asked only as the run is won."),
	key("campaign", ref("campaign"), "It can be earned only there."),
	key("difficulty", ref("difficulty"), "It can be earned only there, or where that is included."),
})

var variantKeys = []Key{
	key("order", number, "Its place in the list that the player chooses from.").orInt(0),
	key("birthright", refs("blessing"), "Every hero bears these."),
	key("foe_blessings", refs("blessing"), "Every foe that a floor begins with bears these, if their `only` allows."),
	key("on_start", effects, "These fire on each hero as the party sets out."),
	key("on_descend", effects, "The same, on first reaching each floor below the first."),
}

var campaign = kind("campaign", "A length of run. `standard` is the one played unless another is chosen.", slices.Concat([]Key{
	key("floors", between(1, 100, whole(1, 100)), "The depths that it visits, rising. It always ends on the last floor.").implied("all"),
	key("level_with_depth", flag, "Reaching a floor raises the party's level to its depth."),
}, variantKeys))

var difficulty = kind("difficulty", "Rules that a run may be played under. `standard` is the one played unless another is chosen.", slices.Concat([]Key{
	key("includes", ref("difficulty"), "Its rules apply too. It must have a lower `order`."),
}, variantKeys))
