package spec

import "gildfall/content/formula"

// Places is a set of the places where a formula can stand.
type Places uint8

// The places.
const (
	InStat     Places = 1 << iota // a stat's formula, and any other that sees one actor
	InModifier                    // a modifier's value or condition
	InEffect                      // an effect's arguments and options
	InImpact                      // an impact's power, chance and points
	InRepair                      // rules.repair_price
	InFloor                       // rules.heap_gold, which sees no actor
	InGroup                       // what is decided as a floor is made: it sees no actor, but sees variables

	withActor = InStat | InModifier | InEffect | InImpact | InRepair
)

// Name is a word that formulas read, other than a stat or a resource.
type Name struct {
	Name  string
	Kind  formula.Kind
	In    Places
	Needs Inputs // what an effect's trigger must give
	Where string // In, as the reference words it
	Doc   string
}

// Names lists them all. It never grows, since any new name may be a pack's stat:
// what formulas gain is a function.
var Names = []Name{
	{"level", formula.Level, withActor, 0, "anywhere", "The actor's level."},
	{"depth", formula.Depth, withActor | InFloor | InGroup, 0, "anywhere", "The floor, from 1."},
	{"night", formula.Night, withActor, 0, "anywhere", "1 at night, else 0."},
	{"purse", formula.Gold, withActor, 0, "anywhere", "The party's gold."},
	{"stunned", formula.Stunned, withActor, 0, "anywhere", "1 if the actor is stunned, else 0."},
	{"in_battle", formula.InBattle, withActor, 0, "anywhere", "1 in battle, else 0."},
	{"age", formula.Age, InModifier | InEffect, 0, "in a modifier or effect", "The rounds since its owner took effect."},
	{"rounds_left", formula.RoundsLeft, InModifier | InEffect, 0, "in a modifier or effect", "The rounds until its owner runs out."},
	{"amount", formula.Amount, InEffect | InRepair, GivesAmount, "in an effect", "The damage of the first impact; under `incoming` and `hurt`, the hp at stake."},
	{"x", formula.X, InEffect, GivesPlace, "in an effect", "The cell's column, from 0."},
	{"y", formula.Y, InEffect, GivesPlace, "in an effect", "The cell's row, from 0."},
	{"slot", formula.Slot, InEffect, GivesSlot, "in an item's effect", "The item's slot: `slot == \"weapon\"`."},
}

// Functions lists what formulas can call: how each is written, where, and what it gives.
var Functions = [][3]string{
	{"min(a, b, ...)", "anywhere", "The least."},
	{"max(a, b, ...)", "anywhere", "The greatest."},
	{"floor(a)", "anywhere", "The largest whole number that is not above `a`."},
	{"abs(a)", "anywhere", "`a` without its sign."},
	{"base(STAT)", "anywhere", "The stat before any modifier but a `default`."},
	{`has("TRAIT")`, "anywhere", "1 if the actor has the trait, else 0."},
	{`near("TRAIT", CELLS)`, "anywhere", "1 if something with the trait is that near, else 0."},
	{`allies("TRAIT", CELLS)`, "anywhere", "How many other units of the actor's side, that near, have the trait. `\"any\"` counts all."},
	{`foes("TRAIT", CELLS)`, "anywhere", "The same, for the other side."},
	{`bears("ID")`, "anywhere", "1 if the actor has that status or blessing, else 0."},
	{`carries("ITEM")`, "anywhere", "How many the actor's side has, worn or in the pack."},
	{`most("RESOURCE")`, "anywhere", "The actor's maximum of that resource."},
	{`resource("RESOURCE")`, "anywhere", "The resource, even if a pack has a stat of that name."},
	{`var("ID")`, "anywhere", "A variable of the run."},
	{"battle_round()", "anywhere", "The round, or 0 outside battle."},
	{"distance()", "in an effect or impact", "King's moves to the other."},
	{`using("TRAIT")`, "in an effect or impact",
		"1 if the item being used has that trait or kind. Under `incoming` and `hurt` a damage type's id counts too."},
}
