package term

import (
	"cmp"
	"os"
)

// terminalName falls back on what Windows Terminal and the console understand.
func terminalName() string { return cmp.Or(os.Getenv("TERM"), "xterm-truecolor") }

// Windows has no jobs to suspend.

func notifySuspend(chan<- os.Signal) {}

func asksToSuspend(os.Signal) bool { return false }

func (t *Terminal) suspend() {}
