package spec

import "strings"

// MaxSteps is the most effects in one list, counting the steps of named ones.
const MaxSteps = 500

// Gifts is a set of things that a trigger tells its effects.
type Gifts uint8

// What a trigger can give.
const (
	GivesOther  Gifts = 1 << iota // to = "other", other.STAT
	GivesAmount                   // amount
	GivesPlace                    // x, y
	GivesSlot                     // slot, which any trigger of an item gives
)

// Owners is a set of kinds of thing that hold effects.
type Owners uint8

// The kinds of owner.
const (
	Tiles      Owners = 1 << iota
	Items             // worn ones
	Usables           // magic and disposables
	Conditions        // statuses and blessings
	Creatures         // classes, monsters, perks and a scenario's actors
	Furniture

	side = Items | Conditions | Creatures
)

// Trigger is a moment at which effects fire.
type Trigger struct {
	Name    string
	FiresOn Owners
	Gives   Gifts
	Doc     string
}

// Triggers lists them all, in the order of content.Trigger.
var Triggers = []Trigger{
	{"exit", Tiles, GivesPlace, "On the tile left, however the actor moved."},
	{"enter", Tiles, GivesPlace, "On the tile reached, however the actor got there."},
	{"move", side, GivesPlace, "After each step."},
	{"rest", side | Tiles, 0, "When the actor skips or rests a turn."},
	{"equip", Items | Conditions, 0, "As the item is put on, or the status or blessing is gained."},
	{"unequip", Items | Conditions, 0, "As the item is taken off, or the status or blessing is lost."},
	{"use", Items | Usables | Conditions | Furniture, GivesOther, "As it is used or invoked. The other is the target."},
	{"attack", side, GivesOther | GivesAmount, "On the attacker's side, once for an action whose damage lands."},
	{"defend", side, GivesOther | GivesAmount, "Then on the defender's side."},
	{"transmute", side | Tiles | Furniture, GivesOther | GivesPlace, "On the transmuter's side, then on the target."},
	{"tick", side | Tiles | Furniture, 0, "Each round or exploring turn. Furniture's reaches each unit beside it."},
	{"death", side | Furniture, 0, "On falling. Furniture's reaches whoever uses it up or transmutes it."},
}

func triggerLists() *Type {
	t := record("", "")
	for _, trigger := range Triggers {
		t.Keys = append(t.Keys, key(trigger.Name, effects, trigger.Doc))
	}
	return t
}

// Verb is a built-in effect.
type Verb struct {
	Name string
	// Args are in order. One that is not Required may be left out, with all after it.
	Args []Key
	Doc  string
	// Rest means that the arguments of a named effect follow.
	Rest bool
}

// Usage is the effect as a manual writes it: "summon MONSTER [COUNT]".
func (v *Verb) Usage() string {
	parts := []string{v.Name}
	for _, arg := range v.Args {
		if arg.Required {
			parts = append(parts, arg.Name)
		} else {
			parts = append(parts, "["+arg.Name+"]")
		}
	}
	if v.Rest {
		parts = append(parts, "[N...]")
	}
	return strings.Join(parts, " ")
}

// FindVerb returns the built-in effect of that name, or nil.
func FindVerb(name string) *Verb {
	for i := range Verbs {
		if Verbs[i].Name == name {
			return &Verbs[i]
		}
	}
	return nil
}

func arg(name string, t *Type) Key { return key(name, t, "").required() }

func verb(name, doc string, args ...Key) Verb { return Verb{Name: name, Doc: doc, Args: args} }

// Argument is the type of a number passed to a named effect.
var Argument = amount

var (
	typeArg     = arg("TYPE", ref("damage"))
	resourceArg = arg("RESOURCE", resource)
	pointsArg   = arg("N", points)
	signedArg   = arg("N", amount)
	roundsArg   = arg("ROUNDS", rolled(1, million))
	cellsArg    = arg("CELLS", rolled(0, 1000))
	statArg     = arg("STAT", ref("stat"))
	tagArg      = arg("TAG", word)
	slotArg     = key("SLOT", slot, "")
	reasonArg   = key("REASON", prose, "")
)

func countArg(most int) Key { return key("COUNT", rolled(0, most), "").orInt(1) }

// Verbs lists the built-in effects. "They" are whoever the effect is aimed at.
var Verbs = []Verb{
	verb("damage", "Deals damage with no attack stat. It meets defence and resistance.", typeArg, pointsArg),
	verb("afflict", "Deals timed damage, N a round.", typeArg, pointsArg, roundsArg),
	verb("cure", "Takes N points a round off their timed damage.", typeArg, pointsArg),
	verb("recover", "Raises a resource, or lowers stress. Fails on the fallen.", resourceArg, pointsArg),
	verb("spend", "Lowers a resource, or raises stress. Nothing resists it.", resourceArg, pointsArg),
	verb("revive", "Raises a fallen unit with N hp. Fails on the standing.", pointsArg),
	verb("stun", "Stuns them, in battle."),
	verb("status", "Gives a status. One that they have keeps the longer duration.", arg("STATUS", ref("status")), roundsArg),
	verb("remove-status", "Ends a status.", arg("STATUS", ref("status"))),
	verb("cleanse", "Ends every harmful status."),
	verb("bless", "Binds a blessing or curse to them. Fails if its `only` does not hold.", arg("BLESSING", ref("blessing"))),
	verb("unbless", "Takes a blessing or curse away.", arg("BLESSING", ref("blessing"))),
	verb("lift-curse", "Takes their oldest curse away. Fails if there is none."),
	verb("grant", "Gives a trait, which belongs to the effect's owner.", arg("TRAIT", word)),
	verb("revoke", "Takes back a trait that the same owner granted.", arg("TRAIT", word)),
	verb("set-base", "Sets a stat's base.", statArg, signedArg),
	verb("raise-base", "Adds to a stat's base.", statArg, signedArg),
	verb("modify", "Writes a modifier on them under a tag, its value fixed now. Writing a tag again replaces it.",
		tagArg, statArg, arg("OPERATION", choice(Operations...)), signedArg),
	verb("imprint", "Writes a perk's modifiers and effects on them under a tag.", tagArg, arg("PERK", ref("perk"))),
	verb("withdraw", "Removes what is written under a tag.", tagArg),
	verb("teach", "They then know this magic.", arg("ITEM", ref("item"))),
	{
		Name: "imbue", Doc: "Their item in that slot gains a named effect under a trigger. Fails on an empty slot.", Rest: true,
		Args: []Key{slotArg.required(), arg("TRIGGER", choice(triggerLists().KeyNames()...)), arg("EFFECT", ref("effect"))},
	},
	verb("repair", "Takes N wear off that item, or off all that they wear and the pack's broken gear.", pointsArg, slotArg),
	verb("wear", "Adds N wear to that item, or to all their armor.", pointsArg, slotArg),
	verb("push", "Moves them away from the other party, or from the shape's centre. Fails if they do not move.", cellsArg),
	verb("pull", "Moves them toward it.", cellsArg),
	verb("leap", "The actor lands on a free cell beside the other."),
	verb("swap", "The actor and the other change places."),
	verb("teleport", "Moves them to a random safe cell, at most that far, that could be walked to.", cellsArg),
	verb("set-tile", "Changes their cell, or the shape's open cells. Stairs stay.", arg("TILE", ref("tile"))),
	verb("summon", "Brings monsters to the actor's side, or against it if a tile or furniture owns the effect.",
		arg("MONSTER", ref("monster")), countArg(20)),
	verb("reveal", "Maps the cells that near.", cellsArg),
	verb("alarm", "Wakes the foes that near.", cellsArg),
	verb("gold", "Adds to the purse. N may be negative, and then it fails if the purse is short.", signedArg),
	verb("give", "Puts items in the pack.", arg("ITEM", ref("item")), countArg(100)),
	verb("loot", "Drops random items, fit for the depth, on their cell.", countArg(20)),
	verb("require", "Fails unless the formula holds.", arg("FORMULA", sum), reasonArg),
	verb("fail", "Fails.", reasonArg),
	verb("message", "Writes in the log.", arg("TEXT", prose)),
}
