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

	withActor = InStat | InModifier | InEffect | InImpact | InRepair
)

// Name is a word that formulas read, other than a stat or a resource.
type Name struct {
	Name  string
	Kind  formula.Kind
	In    Places
	Needs Inputs // what an effect's trigger must give
	Where string // In, for people
	Doc   string
}

// Names lists them all.
var Names = []Name{
	{"level", formula.Level, withActor, 0, "anywhere", "The actor's level."},
	{"depth", formula.Depth, withActor | InFloor, 0, "anywhere", "The floor, from 1."},
	{"night", formula.Night, withActor, 0, "anywhere", "1 at night, else 0."},
	{"purse", formula.Gold, withActor, 0, "anywhere", "The party's gold."},
	{"stunned", formula.Stunned, withActor, 0, "anywhere", "1 if the actor is stunned, else 0."},
	{"in_battle", formula.InBattle, withActor, 0, "anywhere", "1 in battle, else 0."},
	{"age", formula.Age, InModifier | InEffect, 0, "in a modifier or effect", "The rounds since its owner took effect."},
	{"rounds_left", formula.RoundsLeft, InModifier | InEffect, 0, "in a modifier or effect", "The rounds until its owner runs out."},
	{"amount", formula.Amount, InEffect | InRepair, GivesAmount, "in an effect", "The damage of the first impact."},
	{"x", formula.X, InEffect, GivesPlace, "in an effect", "The cell's column, from 0."},
	{"y", formula.Y, InEffect, GivesPlace, "in an effect", "The cell's row, from 0."},
	{"slot", formula.Slot, InEffect, GivesSlot, "in an item's effect", "The item's slot: `slot == \"weapon\"`."},
}

// Functions lists what formulas can call: how each is written, and what it gives.
var Functions = [][2]string{
	{"min(a, b, ...)", "The least."},
	{"max(a, b, ...)", "The greatest."},
	{"floor(a)", "The largest whole number that is not above `a`."},
	{"abs(a)", "`a` without its sign."},
	{"base(STAT)", "The stat before any modifier but a `default`."},
	{`has("TRAIT")`, "1 if the actor has the trait, else 0."},
	{`near("TRAIT", CELLS)`, "1 if something with the trait is that near, else 0."},
}
