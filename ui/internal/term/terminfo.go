package term

import (
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
)

const (
	// With the mouse off, many terminals send the wheel as arrow keys (mode 1007).
	// These save that mode and turn it off, and then turn it on and restore it, so
	// that a terminal which cannot save modes gets the usual setting back.
	wheelKeysOff  = "\x1b[?1007s\x1b[?1007l"
	wheelKeysBack = "\x1b[?1007h\x1b[?1007r"
)

// lookUpTerminal returns a private description of the terminal of that name.
func lookUpTerminal(name string) (*terminfo.Terminfo, error) {
	if name == "dumb" {
		return nil, fmt.Errorf("a terminal of type %q cannot move its cursor; set TERM to another, such as xterm-256color", name)
	}
	known, err := tcell.LookupTerminfo(name)
	if err == nil {
		// tcell applies COLORTERM only to a description that it has loaded before.
		known, err = tcell.LookupTerminfo(known.Name)
	}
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
	// tcell would sleep for the delays that terminals of the 1970s needed.
	info.PadChar = ""
	// Without the line drawing character set, there is no need to leave it at each
	// change of style.
	info.AltChars = ""
	if strings.Contains(info.AttrOff, "\x1b[m") || strings.Contains(info.AttrOff, "\x1b[0m") {
		info.AttrOff = resetStyle
	}
	// Some descriptions also stop the cursor's blinking whenever they show it.
	if info.HideCursor == csi+"?25l" {
		info.ShowCursor = csi + "?25h"
	}
	if info.Mouse != "" && info.EnterCA != "" {
		info.EnterCA, info.ExitCA = info.EnterCA+wheelKeysOff, wheelKeysBack+info.ExitCA
	}
	if info.Colors > 256 {
		return withDirectColor(&info)
	}
	return &info, nil
}

// withDirectColor mends a description such as tmux-direct. Its colour codes take
// red, green and blue as one number, and tcell would give them a palette's index.
func withDirectColor(info *terminfo.Terminfo) (*terminfo.Terminfo, error) {
	xterm, err := tcell.LookupTerminfo("xterm-direct")
	if err != nil {
		return nil, fmt.Errorf("cannot describe a terminal of type %q: %w", info.Name, err)
	}
	info.Colors, info.SetFg, info.SetBg, info.SetFgBg = xterm.Colors, xterm.SetFg, xterm.SetBg, xterm.SetFgBg
	info.SetFgRGB, info.SetBgRGB, info.SetFgBgRGB = xterm.SetFgRGB, xterm.SetBgRGB, xterm.SetFgBgRGB
	return info, nil
}
