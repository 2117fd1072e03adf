package keys

// Everywhere. Back cannot lose Esc.
var (
	Help = define("help", ^Screen(0), "? F1", "show the keys and the manual")
	Back = define("back", ^Screen(0), "Esc", "back out")
)

// In lists and pages.
var (
	Up       = define("up", Menus, "Up k 8", "move up")
	Down     = define("down", Menus, "Down j 2", "move down")
	Left     = define("left", Menus, "Left h 4", "move left")
	Right    = define("right", Menus, "Right l 6", "move right")
	PageUp   = define("page-up", Menus, "PgUp 9", "go up a page")
	PageDown = define("page-down", Menus, "PgDn 3", "go down a page")
	First    = define("first", Menus, "Home 7", "go to the top")
	Last     = define("last", Menus, "End 1", "go to the bottom")
	Choose   = define("choose", Menus, "Enter 5", "choose")
	Next     = define("next", Menus, "Tab", "go to the next hero or part")
	Previous = define("previous", Menus, "Shift-Tab", "go to the previous hero or part")
	More     = define("more", Menus, "Space", "read on in the description")
	Search   = define("search", Lists|Pack|Character, "/", "search")
	Yes      = define("yes", Prompt, "y Y", "answer yes")
	No       = define("no", Prompt, "n N", "answer no")
)

// On the title screen.
var (
	Continue   = define("continue", Title, "c", "continue a run")
	QuickStart = define("quick-start", Title, "p", "play at once with a ready party")
	NewRun     = define("new-run", Title, "n", "make a party for a new run")
	Daily      = define("daily", Title, "d", "play today's seed")
	Seeded     = define("seeded", Title, "e", "enter a seed")
	Scores     = define("scores", Title|Ending, "s", "show the high scores")
	Chronicle  = define("chronicle", Title, "new: r", "read the chronicle")
	Manual     = define("manual", Title, "m", "read the manual")
	Quit       = define("quit", Title, "q S", "quit")
)

// Making a party.
var (
	NewHero = define("new-hero", Party, "n", "roll a hero")
	Roster  = define("roster", Party, "r", "take a hero from the roster")
	Dismiss = define("dismiss", Party|Lists, "d Delete", "dismiss a hero")
	Begin   = define("begin", Party, "b >", "go down to the first floor")
	Fill    = define("fill", Party|Chargen, "f", "fill in the rest")
)

// In the inventory.
var (
	Use     = define("use", Pack, "u", "use or invoke")
	Equip   = define("equip", Pack, "e", "equip or learn")
	Unequip = define("unequip", Pack, "r", "take off")
	Inspect = define("inspect", Pack, "x", "explain an item's numbers")
)
