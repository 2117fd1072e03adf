package keys

// In the sandbox, where they come before the keys of the map.
var (
	SandboxMenu  = define("sandbox-menu", Sandbox, "/ &", "spawn or set anything")
	SandboxAgain = define("sandbox-again", Sandbox, ";", "do the last thing from that menu again")
	Retry        = define("sandbox-retry", Sandbox, "R", "take back all play since the last edit")
	ShowFaults   = define("sandbox-faults", Sandbox, "E", "show the packs' errors and warnings")
)
