package spec

import "slices"

var branchKeys = []Key{
	key("effects", effects, "These fire on whoever acts."),
	key("result", prose, "What the player is told."),
	key("next", ref("event"), "The scene that follows."),
}

var choiceCost = record("choice cost", "What a choice costs whoever acts. Any resource's id is a key too.", paymentKeys...).andResources(payment)

var eventChoice = record("choice", "One answer to an event.", slices.Concat([]Key{
	key("text", &Type{Form: Line, Min: 1, Max: 200}, "What the player reads.").required(),
	key("who", choice("hero", "any", "party"),
		"Who acts: the hero for whom the event began, one whom the player names, or every hero.").orText("hero"),
	key("when", sum, "It can be taken only if this holds, for the hero who acts or for one of the party."),
	key("reason", sentence, "Why it cannot be taken. Without this, it is not shown then.").needs("when"),
	key("price", price, "In gold.").orInt(0),
	key("cost", choiceCost, "In resources."),
	key("check", calculated(0, 100), "The percent chance that it succeeds, which the player sees.").implied("it always does"),
}, branchKeys, []Key{
	key("failure", record("failure", "What a choice does when its `check` fails.", branchKeys...), "What happens if it fails.").needs("check"),
})...)

var pick = record("pick", "Choices that are drawn from items and blessings: those that the hero can have, and has not.",
	key("count", whole(2, 4), "How many are offered.").orInt(3),
	key("items", refs("item"), "Items to draw from."),
	key("blessings", refs("blessing"), "Blessings to draw from."),
	key("trait", word, "Adds every item and blessing that has this trait."),
	key("decline", word, "The text of a further choice, which takes nothing."),
)

var event = kind("event", "A scene, which the `event` effect starts. It has one of `choices`, `pick` and `one_of`. "+
	"`{hero}` in any of its texts is the hero's name.", []Key{
	key("when", sum, "It does not start unless this holds."),
	key("once", flag, "It starts once in a run."),
	key("choices", between(2, 4, eventChoice), "What the player may answer."),
	key("pick", pick, "An offer of one thing among several."),
	key("one_of", between(1, maxList, ref("event")), "It starts one of these that can start, at random."),
})
