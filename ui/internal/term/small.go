package term

import (
	"fmt"

	"github.com/gdamore/tcell/v2"
)

// The smallest window that every screen fits in.
const (
	minWidth  = 80
	minHeight = 24
)

func tooSmall(s tcell.Screen) bool {
	w, h := s.Size()
	return w < minWidth || h < minHeight
}

// drawIfTooSmall says what size is needed, and reports whether it had to. Its
// lines are short, since the window may be tiny.
func drawIfTooSmall(s tcell.Screen) bool {
	if !tooSmall(s) {
		return false
	}
	w, h := s.Size()
	lines := []string{
		fmt.Sprintf("Needs %dx%d", minWidth, minHeight),
		fmt.Sprintf("This is %dx%d", w, h),
		"Enlarge the window to play on",
		"Ctrl-C saves and quits",
	}
	for i, line := range lines {
		s.PutStr(max(w-len(line), 0)/2, max(h-len(lines), 0)/2+i, line)
	}
	return true
}
