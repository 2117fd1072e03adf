package theme

import (
	"strings"

	"github.com/gdamore/tcell/v2"
)

// rgb is a colour as 0xRRGGBB.
type rgb int32

func join(r, g, b int) rgb { return rgb(r<<16 | g<<8 | b) }

func (c rgb) split() (r, g, b int) { return int(c >> 16), int(c >> 8 & 0xff), int(c & 0xff) }

// parse reads "#rrggbb" or a W3C name.
func parse(name string) (rgb, bool) {
	name = strings.ToLower(name)
	switch name { // tcell knows these two by their other names
	case "cyan":
		name = "aqua"
	case "magenta":
		name = "fuchsia"
	}
	hex := tcell.GetColor(name).Hex()
	return rgb(hex), hex >= 0
}

// mix moves a colour some percent of the way to another.
func (c rgb) mix(other rgb, percent int) rgb {
	r, g, b := c.split()
	x, y, z := other.split()
	return join(r+(x-r)*percent/100, g+(y-g)*percent/100, b+(z-b)*percent/100)
}

// luma is the brightness, from 0 to 255.
func (c rgb) luma() int {
	r, g, b := c.split()
	return (299*r + 587*g + 114*b) / 1000
}

// legibleOn lightens or darkens a colour until it stands out from a background,
// so that no pack can make a monster invisible.
func (c rgb) legibleOn(bg rgb) rgb {
	const enough = 64
	away := rgb(0xffffff)
	if bg.luma() >= 128 {
		away = 0
	}
	for abs(c.luma()-bg.luma()) < enough {
		c = c.mix(away, 15)
	}
	return c
}

func abs(n int) int { return max(n, -n) }

func (c rgb) distance(other rgb) int {
	r, g, b := c.split()
	x, y, z := other.split()
	return (r-x)*(r-x) + (g-y)*(g-y) + (b-z)*(b-z)
}

// of256 picks from xterm's colour cube and its ramp of greys.
func (c rgb) of256() tcell.Color {
	levels := [...]int{0, 95, 135, 175, 215, 255}
	step := func(v int) int { return max((v-35)/40, min(v/48, 1)) }
	r, g, b := c.split()
	i, j, k := step(r), step(g), step(b)
	shade := min(max(((r+g+b)/3-3)/10, 0), 23)
	grey := 8 + 10*shade
	// The cube has no dark colours but the purest, and a grey would lose the hue.
	colorful := max(r, g, b)-min(r, g, b) >= 44 && (i != j || j != k)
	if !colorful && c.distance(join(grey, grey, grey)) < c.distance(join(levels[i], levels[j], levels[k])) {
		return tcell.PaletteColor(232 + shade)
	}
	return tcell.PaletteColor(16 + 36*i + 6*j + k)
}

// of16 picks a foreground by hue, and never the background's own.
func (c rgb) of16(onLight, hasBright bool) tcell.Color {
	r, g, b := c.split()
	high, low := max(r, g, b), min(r, g, b)
	if high-low < 44 {
		switch {
		case onLight:
			return tcell.ColorBlack + bright(hasBright && high > 90)
		case hasBright && high < 120:
			return tcell.ColorGray
		}
		return tcell.ColorSilver + bright(hasBright && high > 230)
	}
	hue := tcell.ColorBlack
	for bit, v := range [...]int{r, g, b} {
		if 2*v > high+low {
			hue += 1 << bit
		}
	}
	switch {
	case hue == tcell.ColorNavy && !hasBright && !onLight:
		return tcell.ColorTeal // plain blue is unreadable on black
	case hue == tcell.ColorOlive && onLight:
		return tcell.ColorPurple // and yellow and cyan on white
	case hue == tcell.ColorTeal && onLight:
		return tcell.ColorNavy
	}
	return hue + bright(hasBright && !onLight && (high > 190 || hue == tcell.ColorNavy))
}

// bright is what to add to one of the first eight colours.
func bright(on bool) tcell.Color {
	if on {
		return 8
	}
	return 0
}
