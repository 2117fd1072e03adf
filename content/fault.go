package content

import (
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"gildfall/content/internal/tree"
)

// Severity says whether a fault stops content from loading.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Fault is one thing wrong with content.
type Fault struct {
	Position
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
	Source   string   `json:"-"` // the line at Position, as written
}

// String is "FILE:LINE:COL: error: MESSAGE", or the same with "warning".
func (f Fault) String() string {
	return tree.Printable(fmt.Sprintf("%s:%d:%d: %s: %s", f.File, f.Line, f.Column, f.Severity, f.Message))
}

// Excerpt returns the fault's line, cut down if it is long and safe to print, and
// a second line with a caret under the column. Both are "" if there is no line.
func (f Fault) Excerpt() (line, caret string) {
	const before, after = 50, 70
	text := []rune(strings.ReplaceAll(f.Source, "\t", " "))
	if len(text) == 0 {
		return "", ""
	}
	at := min(max(f.Column-1, 0), len(text))
	left, right := string(text[:at]), string(text[at:])
	if len(text) > before+after && at > before {
		left = "..." + string(text[at-before:at])
	}
	if len(text) > before+after && len(text) > at+after {
		right = string(text[at:at+after]) + "..."
	}
	left = tree.Printable(left)
	return left + tree.Printable(right), strings.Repeat(" ", uniseg.StringWidth(left)) + "^"
}

func newFault(f tree.Fault) Fault {
	fault := Fault{Position: position(f.At), Severity: Error, Message: f.Message, Source: f.At.Source()}
	if f.Warning {
		fault.Severity = Warning
	}
	return fault
}

func position(at tree.Pos) Position {
	if at.File == nil {
		return Position{File: "content", Line: 1, Column: 1}
	}
	return Position{File: at.FileName(), Line: at.Line(), Column: at.Column()}
}
