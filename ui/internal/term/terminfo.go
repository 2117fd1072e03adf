package term

import (
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
)

// lookUpTerminal returns a private description of the terminal of that name.
func lookUpTerminal(name string) (*terminfo.Terminfo, error) {
	if name == "dumb" {
		return nil, fmt.Errorf("a terminal of type %q cannot move its cursor; set TERM to another, such as xterm-256color", name)
	}
	known, err := tcell.LookupTerminfo(name)
	if err != nil {
		// A name that this machine has not heard of is a new terminal at the other
		// end of a connection, and all of those speak xterm.
		known, err = tcell.LookupTerminfo("xterm-256color")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot describe a terminal of type %q: %w", name, err)
	}
	info := *known
	// In application mode tmux sends numpad keys that tcell drops or misreads.
	info.EnterKeypad, info.ExitKeypad = "", ""
	// Without the line drawing character set, there is no need to leave it at each
	// change of style.
	info.AltChars = ""
	if strings.Contains(info.AttrOff, "\x1b[m") || strings.Contains(info.AttrOff, "\x1b[0m") {
		info.AttrOff = "\x1b[m"
	}
	return &info, nil
}
