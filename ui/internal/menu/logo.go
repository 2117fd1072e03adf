package menu

import (
	"cmp"
	"strings"

	"gildfall/content"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
	"gildfall/ui/internal/widget"
)

// logo is the game's name under a crown, running like molten gold. plainLogo is
// the same in ASCII, and shades has the colour of each row.
var (
	logo = [...]string{
		"                       ▄  ▄  █  ▄  ▄                       ",
		"                       ▀█▄█▄███▄█▄█▀                       ",
		"                                                           ",
		"▄██████▄ ██ ██      ██████▄ ███████ ▄█████▄ ██      ██     ",
		"██       ██ ██      ██   ██ ██      ██   ██ ██      ██     ",
		"██  ████ ██ ██      ██   ██ █████   ███████ ██      ██     ",
		"██    ██ ██ ██      ██   ██ ██      ██   ██ ██      ██     ",
		"▀██████▀ ██ ███████ ██████▀ ██      ██   ██ ███████ ███████",
		"  ▀  █    ▀   █  ▀   ▀  █   █        ▀   █    ▀  █    █  ▀ ",
		"     ·        ▀         ·   ▀            ·       ▀    ·    ",
	}
	plainLogo = [len(logo)]string{
		`                       o  o  O  o  o                       `,
		`                       \__|_/_\_|__/                       `,
		`                                                           `,
		` ######  ## ##      ######  #######  #####  ##      ##     `,
		`##       ## ##      ##   ## ##      ##   ## ##      ##     `,
		`##  #### ## ##      ##   ## #####   ####### ##      ##     `,
		`##    ## ## ##      ##   ## ##      ##   ## ##      ##     `,
		` ######  ## ####### ######  ##      ##   ## ####### #######`,
		`  '  |    '   |  '   '  |   |        '   |    '  |    |  ' `,
		`     .        '         .   '            .       '    .    `,
	}
	shades = [len(logo)]string{
		"#ffe690", "#f0c048", "", "#fff0b0", "#ffe070", "#ffd24a", "#f0b830", "#d89c20", "#b88018", "#8c6414",
	}
)

// What the logo spells, and the line under it.
const (
	logoTitle   = "Gildfall"
	logoTagline = "All that the king touched turned to gold. It has not stopped."
)

// titleRows heads the title screen. Another game has its name between two rules.
func titleRows(t *theme.Theme, rules *content.Rules, width int) []text.Line {
	const longestTagline = 2
	rows, tagline := logoRows(t), cmp.Or(rules.Tagline, logoTagline)
	if rules.Title != logoTitle {
		name := widget.Cut(text.Of(text.Heading, strings.ToUpper(rules.Title)), width)
		rule := text.Of(text.Faint, strings.Repeat(t.Symbols.Horizontal, min(widget.LineWidth(name)+8, width)))
		rows, tagline = []text.Line{nil, nil, nil, rule, name, rule, nil}, rules.Tagline
	}
	under := widget.Wrap(text.Of(text.Faint, tagline), width)
	return append(rows, under[:min(len(under), longestTagline)]...)
}

func logoRows(t *theme.Theme) []text.Line {
	drawing := &logo
	if t.ASCII() {
		drawing = &plainLogo
	}
	rows := make([]text.Line, len(drawing))
	for y, row := range drawing {
		rows[y] = text.Line{{Text: row, Color: shades[y]}}
	}
	return rows
}

// paintDust sprinkles gold down both sides of the screen, thicker toward the floor.
func paintDust(c widget.Canvas) {
	const bare = 33 // columns each side of the middle
	motes, colors := strings.Fields("· · ' . *"), [...]string{"#6c5420", "#8c6c24", "#c89c34"}
	for y := range c.H {
		for x := range c.W {
			n := uint32(x*7919+y*104729+x*y*31) * 2654435761 >> 12
			if max(x-c.W/2, c.W/2-x) > bare && int(n%400) < 6+40*y*y/(c.H*c.H) {
				c.Put(x, y, motes[n/400%5], c.Theme.Cell(colors[n/2000%3], "", theme.Lit))
			}
		}
	}
}
