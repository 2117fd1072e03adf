package keys

import "gildfall/world"

// Steps and runs. Digits are steps because a numpad sends them.
var (
	North     = step("north", world.North, "Up k 8")
	South     = step("south", world.South, "Down j 2")
	West      = step("west", world.West, "Left h 4")
	East      = step("east", world.East, "Right l 6")
	NorthWest = step("north-west", world.NorthWest, "y 7 Home")
	NorthEast = step("north-east", world.NorthEast, "u 9 PgUp")
	SouthWest = step("south-west", world.SouthWest, "b 1 End")
	SouthEast = step("south-east", world.SouthEast, "n 3 PgDn")

	RunNorth     = run("north", world.North, "Shift-Up K")
	RunSouth     = run("south", world.South, "Shift-Down J")
	RunWest      = run("west", world.West, "Shift-Left H")
	RunEast      = run("east", world.East, "Shift-Right L")
	RunNorthWest = run("north-west", world.NorthWest, "Y Shift-Home")
	RunNorthEast = run("north-east", world.NorthEast, "U Shift-PgUp")
	RunSouthWest = run("south-west", world.SouthWest, "B Shift-End")
	RunSouthEast = run("south-east", world.SouthEast, "N Shift-PgDn")
)

// On the map.
var (
	Explore    = define("explore", Exploring, "o", "explore and pick things up")
	Travel     = define("travel", Exploring|Aiming, "G", "travel to a place")
	Descend    = define("descend", Exploring, ">", "find or take the stairs down")
	Ascend     = define("ascend", Exploring, "<", "find or take the stairs up")
	PickUp     = define("pick-up", Exploring, "g ,", "pick up what is underfoot")
	Camp       = define("camp", Exploring, "C", "make camp")
	LevelUp    = define("level-up", Exploring, "+", "take a level")
	Ready      = define("ready", Preparing, "Enter . 5", "accept the formation")
	NextHero   = define("next-hero", Preparing, "Tab", "place the next hero")
	Attack     = define("attack", Exploring|Fighting, "Tab", "close in and attack")
	Fire       = define("fire", Exploring|Fighting, "f", "aim the weapon")
	Abilities  = define("abilities", Exploring|Fighting, "a", "use an ability or an item")
	Magic      = define("magic", Exploring|Fighting, "z", "use magic")
	Repeat     = define("repeat", Fighting, "r", "repeat this hero's last action")
	Transmute  = define("transmute", Exploring|Fighting|Aiming, "t", "turn something to gold")
	Skip       = define("skip", Exploring|Fighting, ". 5 Center", "rest a turn, or end this one")
	Wait       = define("wait", Fighting, "w", "act after everyone else")
	Flee       = define("flee", Fighting, "F", "flee from the battlefield's edge")
	Auto       = define("auto-battle", Preparing|Fighting, "A", "fight on until there is danger")
	Look       = define("look", Playing, "x", "look at anything")
	Inventory  = define("inventory", Playing, "i", "open the inventory")
	Drop       = define("drop", Exploring|Fighting|Pack, "d", "drop an item")
	Sheet      = define("sheet", Playing|Aiming|Pack|Party|Ending, "c @", "open the character sheet")
	Journey    = define("journey", Playing, "new: O", "read of this descent and its next boss")
	Log        = define("log", Playing|Ending, "Ctrl-P", "open the log")
	Options    = define("settings", Playing|Title, "=", "change the settings")
	SaveQuit   = define("save-and-quit", Playing|Party, "S", "save and quit")
	Commands   = define("commands", Playing, "m", "open a menu of commands")
	GoAhead    = define("go-ahead", Exploring|Fighting|Deciding, "Enter", "go ahead, or let fleeing foes go")
	Describe   = define("describe", Aiming, "x v", "read more about it")
	NextTarget = define("next-target", Aiming, "Tab", "go to the next target")
	PrevTarget = define("previous-target", Aiming, "Shift-Tab", "go to the previous target")
	Confirm    = define("confirm-target", Aiming, "Enter . 5 f r", "choose this target")
)

func step(name string, dir world.Dir, defaults string) *Action {
	a := define(name, Playing|Aiming, defaults, "step "+name)
	a.Dir = dir
	return a
}

func run(name string, dir world.Dir, defaults string) *Action {
	a := define("run-"+name, Playing|Aiming, defaults, "run "+name)
	a.Dir, a.Runs = dir, true
	return a
}
