package spec

// Inputs is a set of values that a trigger gives to its effects.
type Inputs uint8

// What a trigger can give.
const (
	GivesOther  Inputs = 1 << iota // to = "other", other.STAT
	GivesAmount                    // amount
	GivesPlace                     // x, y
	GivesSlot                      // slot, which any trigger of an item gives
	GivesItem                      // using()
	GivesDamage                    // absorb
	GivesThing                     // vanish, which any trigger of an item or of furniture gives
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

	units = Items | Conditions | Creatures
)

// Trigger is a moment at which effects fire.
type Trigger struct {
	Name    string
	FiresOn Owners
	Gives   Inputs
	Doc     string
}

// Triggers lists them all, in the order of content.Trigger.
var Triggers = [...]Trigger{
	{"exit", Tiles, GivesPlace, "On the tile left, however the actor moved."},
	{"enter", Tiles, GivesPlace, "On the tile reached, however the actor got there."},
	{"move", units, GivesPlace, "After each step."},
	{"rest", units | Tiles, 0, "When the actor skips or rests a turn."},
	{"equip", Items | Conditions, 0, "As the item is put on, or the status or blessing is gained."},
	{"unequip", Items | Conditions, 0, "As the item is taken off, or the status or blessing is lost."},
	{"use", Items | Usables | Conditions | Furniture, GivesOther | GivesItem, "As it is used or invoked. The other is the target."},
	{"attack", units, GivesOther | GivesAmount | GivesItem, "On the attacker's side, for each target whose damage lands, once all have been struck."},
	{"defend", units, GivesOther | GivesAmount | GivesItem, "Then on the defender's side."},
	{"transmute", units | Tiles | Furniture, GivesOther | GivesPlace, "On the transmuter's side, then on the target."},
	{"tick", units | Tiles | Furniture, 0, "Each round or exploring turn. Furniture's reaches each unit beside it."},
	{"death", units | Furniture, GivesOther,
		"On falling. The other is whoever caused it, if anyone. Furniture's reaches whoever uses it up or transmutes it."},
	{"battle_start", units, 0, "On each unit, before a battle's first turn."},
	{"battle_end", units, 0, "On each unit left standing."},
	{"turn_start", units, 0, "As its turn begins."},
	{"act", units | Usables, GivesOther | GivesItem, "Once for each use of an item, hit or miss, after `attack`."},
	{"miss", units | Usables, GivesOther | GivesItem, "On whoever missed."},
	{"dodge", units, GivesOther | GivesItem, "On whoever was missed."},
	{"crit", units | Usables, GivesOther | GivesItem, "On whoever struck a critical."},
	{"incoming", units, GivesOther | GivesAmount | GivesItem | GivesDamage, "Before any damage to hp, once it is worked out."},
	{"hurt", units, GivesOther | GivesAmount | GivesItem, "After any loss of hp."},
	{"kill", units | Usables, GivesOther | GivesItem, "On whoever caused a fall, by a blow, an effect, timed damage or a push."},
	{"camp", units, 0, "On each hero, on making camp."},
	{"descend", units, 0, "On each hero, on first reaching a floor below the first."},
}

func triggerLists() *Type {
	t := record("", "")
	for _, trigger := range Triggers {
		t.Keys = append(t.Keys, key(trigger.Name, effects, trigger.Doc))
	}
	return t
}
