// Package asciicast writes screens as a recording in asciicast v2, the format
// that asciinema plays. tcell's own renderer cannot serve, since what it sends
// depends on the locale and the terminal of whoever runs it.
package asciicast

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"gildfall/world"
)

// Writer records frames for a terminal of 256 colours that reads UTF-8.
type Writer struct {
	out    *json.Encoder
	size   world.Size
	shown  []cell
	clock  time.Duration
	unsent strings.Builder
}

type cell struct {
	text  string
	style tcell.Style
}

type header struct {
	Version int    `json:"version"`
	Width   int    `json:"width"`
	Height  int    `json:"height"`
	Title   string `json:"title"`
	Env     struct {
		Term string `json:"TERM"`
	} `json:"env"`
}

const (
	clearAndHideCursor = "\x1b[0m\x1b[2J\x1b[?25l"
	resetAndShowCursor = "\x1b[0m\x1b[?25h"
)

// New begins a recording.
func New(out io.Writer, width, height int, title string) (*Writer, error) {
	w := &Writer{out: json.NewEncoder(out), size: world.Size{Width: width, Height: height}}
	w.shown = make([]cell, w.size.Area())
	w.unsent.WriteString(clearAndHideCursor)
	w.out.SetEscapeHTML(false)
	h := header{Version: 2, Width: width, Height: height, Title: title}
	h.Env.Term = "xterm-256color"
	return w, w.out.Encode(h)
}

// Frame records the cells of a screen that have changed, and lets them stay for a while.
func (w *Writer) Frame(screen tcell.Screen, stay time.Duration) error {
	cursor, pen := -1, ""
	for i := 0; i < len(w.shown); {
		p := w.size.At(i)
		text, style, width := screen.Get(p.X, p.Y)
		next := i + min(max(width, 1), w.size.Width-p.X)
		if now := (cell{text, style}); now != w.shown[i] {
			if cursor != i || p.X == 0 {
				w.moveTo(p)
			}
			if wanted := rendition(style); wanted != pen {
				w.unsent.WriteString(wanted)
				pen = wanted
			}
			w.unsent.WriteString(text)
			clear(w.shown[i:next]) // a wide character covers its neighbour
			w.shown[i], cursor = now, next
		}
		i = next
	}
	err := w.send()
	w.clock += stay
	return err
}

// End leaves the player's terminal fit for a shell, on the line below the last frame.
func (w *Writer) End() error {
	w.moveTo(world.Point{Y: w.size.Height - 1})
	w.unsent.WriteString(resetAndShowCursor + "\r\n")
	return w.send()
}

func (w *Writer) moveTo(p world.Point) { fmt.Fprintf(&w.unsent, "\x1b[%d;%dH", p.Y+1, p.X+1) }

func (w *Writer) send() error {
	if w.unsent.Len() == 0 {
		return nil
	}
	defer w.unsent.Reset()
	return w.out.Encode([]any{json.Number(fmt.Sprintf("%.3f", w.clock.Seconds())), "o", w.unsent.String()})
}

var attributes = []struct {
	mask tcell.AttrMask
	code string
}{
	{tcell.AttrBold, ";1"}, {tcell.AttrDim, ";2"}, {tcell.AttrItalic, ";3"}, {tcell.AttrUnderline, ";4"}, {tcell.AttrReverse, ";7"},
}

// rendition is the escape sequence that sets a style, whatever was set before.
func rendition(style tcell.Style) string {
	foreground, background, set := style.Decompose()
	codes := "\x1b[0"
	for _, a := range attributes {
		if set&a.mask != 0 {
			codes += a.code
		}
	}
	return codes + colour(38, foreground) + colour(48, background) + "m"
}

func colour(layer int, c tcell.Color) string {
	switch {
	case !c.Valid():
		return ""
	case c.IsRGB():
		r, g, b := c.RGB()
		return fmt.Sprintf(";%d;2;%d;%d;%d", layer, r, g, b)
	}
	return fmt.Sprintf(";%d;5;%d", layer, c-tcell.ColorValid)
}
