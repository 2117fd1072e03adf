package spec

// MaxResources is the most resources that content may define.
const MaxResources = 50

var thresholdKeys = []Key{
	key("at", number, "It fires each time that the value rises from under this to it or past it.").required(),
	key("falling", flag, "It fires on falling to `at` instead."),
	key("text", sentence, "What it brings, which is shown ahead."),
	key("effects", effects, "What it does."),
}

var threshold = record("threshold", "A value of a resource at which effects fire on its actor. The other is whoever moved it, or the other of the actor's own effect that did.", thresholdKeys...)

var varThreshold = record("variable threshold", "A value of a variable at which effects fire on the first hero standing.",
	append([]Key{key("party", flag, "They fire on each hero instead.")}, thresholdKeys...)...)

var resourceKind = kind("resource", "A gauge on each actor that has a use for it. `recover` raises it, `spend` lowers it, and formulas "+
	"read it by its id. A table for `hp`, `stamina`, `mana` or `stress` may set only its words, `color`, `hidden` and `thresholds`.", []Key{
	key("max", calculated(0, limit), "The most that an actor can have.").implied("`100`"),
	key("start", calculated(0, limit), "What an actor begins with.").implied("`0`"),
	key("reset", choice("battle", "never"), "With `battle`, it goes back to `start` for each battle.").implied("`never`"),
	key("thresholds", between(0, 20, threshold), "Values at which effects fire."),
	key("color", color, "Of its gauge."),
	key("always", flag, "Every hero shows it, whether or not they have a use for it."),
	key("harmful", flag, "More of it is worse, as bots, foes and colours see it."),
	hiddenKey,
})

var variable = kind("var", "A number of the whole run, which starts at 0. `var(\"ID\")` reads it, and `set-var` and `add-var` write it.", []Key{
	key("thresholds", between(0, 20, varThreshold), "Values at which effects fire."),
	key("color", color, "Of its value on screen."),
	key("always", flag, "It is on screen even while it is 0."),
	hiddenKey,
})
