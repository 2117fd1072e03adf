package spec

import (
	"slices"
	"strings"
)

// MaxSteps is the most effects in one list, counting the steps of named ones.
const MaxSteps = 500

// Facts is a set of things that are true of a built-in effect. The fields of
// content.VerbFacts say what each means.
type Facts uint16

// The facts.
const (
	Harms Facts = 1 << iota
	Helps
	ByCondition
	BySign
	Heals
	SkipsFallen
	OncePerParty
	OnCell
	NeedsFloor
	NeedsOther
	Shoves
	CanFail
)

// Verb is a built-in effect.
type Verb struct {
	Name  string
	Facts Facts
	Needs Inputs // what its trigger must give, beyond what its facts say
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
func FindVerb(name string) *Verb { return verbsByName[name] }

var verbsByName = func() map[string]*Verb {
	byName := map[string]*Verb{}
	for i := range Verbs {
		byName[Verbs[i].Name] = &Verbs[i]
	}
	return byName
}()

func (v Verb) needs(inputs Inputs) Verb {
	v.Needs = inputs
	return v
}

func arg(name string, t *Type) Key { return key(name, t, "").required() }

func verb(name string, facts Facts, doc string, args ...Key) Verb {
	return Verb{Name: name, Facts: facts, Doc: doc, Args: args}
}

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
	varArg      = arg("VAR", ref("var"))
	tagArg      = arg("TAG", word)
	slotArg     = key("SLOT", slot, "")
	reasonArg   = key("REASON", prose, "")
)

func countArg(most int) Key { return key("COUNT", rolled(0, most), "").orInt(1) }

// Verbs lists the built-in effects. "They" are whoever the effect is aimed at.
var Verbs = slices.Concat(reservedVerbs, laterVerbs)

// Reserved reports whether a name is one that no named effect may have.
func Reserved(name string) bool {
	return slices.ContainsFunc(reservedVerbs, func(v Verb) bool { return v.Name == name })
}

// laterVerbs is where a new built-in effect goes. A pack may already have an
// effect of the same name, so these give way to a pack's own.
var laterVerbs = []Verb{
	verb("absorb", Helps, "Under `incoming`: takes up to N off the damage.", pointsArg).needs(GivesDamage),
	verb("strike", Harms|SkipsFallen|NeedsFloor|NeedsOther,
		"A free blow at the other with the weapon in hand, if it reaches. It cannot bring another."),
	verb("take", OncePerParty|CanFail, "Takes items from the pack, or fails and takes nothing.", arg("ITEM", ref("item")), countArg(million)),
	verb("set-var", OncePerParty, "Sets a variable of the run.", varArg, signedArg),
	verb("add-var", OncePerParty, "Adds to a variable of the run.", varArg, signedArg),
	verb("event", OncePerParty|NeedsFloor|CanFail, "Starts an event for them, or for the first hero if they are no hero.", arg("EVENT", ref("event"))),
	verb("transform", SkipsFallen|NeedsFloor|CanFail,
		"A monster takes that kind's form, stats, gear, magic, effects and tactics, and keeps its hp. Fails on a hero.",
		arg("MONSTER", ref("monster"))),
	verb("say", NeedsFloor, "They speak.", arg("TEXT", prose)),
	verb("charm", Harms|SkipsFallen|NeedsFloor|CanFail, "They fight for the other side. Fails outside battle, and on a boss.", roundsArg),
	verb("affix", Helps|CanFail, "Puts an affix on their item in that slot, or with no slot on them. Fails if it does not fit or is there already.",
		arg("AFFIX", ref("affix")), slotArg),
	verb("vanish", OncePerParty|NeedsFloor,
		"The furniture that owns the effect, or that started the event, goes. Under an item's effects, one of it is used up.").needs(GivesThing),
	verb("petrify", Harms|SkipsFallen|NeedsFloor, "They become a statue for good. A hero cannot be revived, and is lost."),
	verb("rout", OncePerParty|NeedsFloor|CanFail, "Every foe in the battle but a boss flees, and counts as beaten. Fails outside battle."),
}

// reservedVerbs are those of the first release, whose names no pack can have taken.
var reservedVerbs = []Verb{
	verb("damage", Harms|SkipsFallen|NeedsFloor,
		"Deals damage with no attack stat. It meets defence and resistance.", typeArg, pointsArg),
	verb("afflict", Harms|SkipsFallen|NeedsFloor, "Deals timed damage, N a round.", typeArg, pointsArg, roundsArg),
	verb("cure", Helps|Heals, "Takes N points a round off their timed damage.", typeArg, pointsArg),
	verb("recover", Helps|Heals|CanFail, "Raises a resource, or lowers stress. Fails on the fallen.", resourceArg, pointsArg),
	verb("spend", Harms|SkipsFallen|NeedsFloor, "Lowers a resource, or raises stress. Nothing resists it.", resourceArg, pointsArg),
	verb("revive", Helps|Heals|NeedsFloor|CanFail, "Raises a fallen unit with N hp. Fails on the standing.", pointsArg),
	verb("stun", Harms|SkipsFallen|CanFail, "Stuns them, in battle."),
	verb("status", ByCondition,
		"Gives a status. One that they have keeps the longer duration.", arg("STATUS", ref("status")), roundsArg),
	verb("remove-status", 0, "Ends a status.", arg("STATUS", ref("status"))),
	verb("cleanse", Helps, "Ends every harmful status."),
	verb("bless", ByCondition|CanFail,
		"Binds a blessing or curse to them. Fails if its `only` does not hold.", arg("BLESSING", ref("blessing"))),
	verb("unbless", 0, "Takes a blessing or curse away.", arg("BLESSING", ref("blessing"))),
	verb("lift-curse", Helps|CanFail, "Takes their oldest curse away. Fails if there is none."),
	verb("grant", 0, "Gives a trait, which belongs to the effect's owner.", arg("TRAIT", word)),
	verb("revoke", 0, "Takes back a trait that the same owner granted.", arg("TRAIT", word)),
	verb("set-base", 0, "Sets a stat's base.", statArg, signedArg),
	verb("raise-base", BySign, "Adds to a stat's base.", statArg, signedArg),
	verb("modify", BySign, "Writes a modifier on them under a tag, its value fixed now. Writing a tag again replaces it.",
		tagArg, statArg, arg("OPERATION", choice(Operations...)), signedArg),
	verb("imprint", 0, "Writes a perk's modifiers and effects on them under a tag.", tagArg, arg("PERK", ref("perk"))),
	verb("withdraw", 0, "Removes what is written under a tag.", tagArg),
	verb("teach", Helps|CanFail, "They then know this magic.", arg("ITEM", ref("item"))),
	{
		Name: "imbue", Facts: CanFail, Doc: "Their item in that slot gains a named effect under a trigger. Fails on an empty slot.", Rest: true,
		Args: []Key{slotArg.required(), arg("TRIGGER", choice(triggerLists().KeyNames()...)), arg("EFFECT", ref("effect"))},
	},
	verb("repair", Helps|Heals|CanFail,
		"Takes N wear off that item, or off all that they wear and the pack's broken gear.", pointsArg, slotArg),
	verb("wear", Harms, "Adds N wear to that item, or to all their armor.", pointsArg, slotArg),
	verb("push", Harms|SkipsFallen|OncePerParty|NeedsFloor|Shoves|CanFail,
		"Moves them away from the other party, or from the shape's centre. Fails if they do not move.", cellsArg),
	verb("pull", Harms|SkipsFallen|OncePerParty|NeedsFloor|Shoves|CanFail, "Moves them toward it.", cellsArg),
	verb("leap", Harms|NeedsFloor|NeedsOther|CanFail, "The actor lands on a free cell beside the other."),
	verb("swap", NeedsFloor|NeedsOther|CanFail, "The actor and the other change places."),
	verb("teleport", Harms|SkipsFallen|OncePerParty|NeedsFloor|CanFail,
		"Moves them to a random safe cell, at most that far, that could be walked to.", cellsArg),
	verb("set-tile", OncePerParty|OnCell|NeedsFloor|CanFail,
		"Changes their cell, or the shape's open cells. Stairs stay.", arg("TILE", ref("tile"))),
	verb("summon", Harms|OncePerParty|NeedsFloor|CanFail,
		"Brings monsters to the actor's side, or against it if a tile or furniture owns the effect. A side has at most 8 of them at once.",
		arg("MONSTER", ref("monster")), countArg(20)),
	verb("reveal", Helps|OncePerParty|NeedsFloor, "Maps the cells that near.", cellsArg),
	verb("alarm", Harms|OncePerParty|NeedsFloor, "Wakes the foes that near.", cellsArg),
	verb("gold", BySign|OncePerParty|CanFail, "Adds to the purse. N may be negative, and then it fails if the purse is short.", signedArg),
	verb("give", Helps|OncePerParty|CanFail, "Puts items in the pack. COUNT is single items, even of a stack.", arg("ITEM", ref("item")), countArg(100)),
	verb("loot", Helps|OncePerParty|NeedsFloor|CanFail, "Drops random items, fit for the depth, on their cell.", countArg(20)),
	verb("require", CanFail, "Fails unless the formula holds.", arg("FORMULA", sum), reasonArg),
	verb("fail", CanFail, "Fails.", reasonArg),
	verb("message", OncePerParty, "Writes in the log.", arg("TEXT", prose)),
}
