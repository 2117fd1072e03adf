package theme

import "gildfall/ui/internal/text"

// Palette names a set of colours, as the settings file spells it.
type Palette string

// The palettes.
const (
	Dark       Palette = "dark"         // gold on dark stone
	Light      Palette = "light"        // ink on parchment
	ColorBlind Palette = "colour-blind" // dark, with blue against orange in place of green against red
)

// Palettes lists every palette.
func Palettes() []Palette { return []Palette{Dark, Light, ColorBlind} }

// scheme holds the colours of a palette.
type scheme struct {
	light, noGreen bool

	bg, frame, selection rgb
	memory, night        rgb // what remembered and moonlit cells fade toward
	tones                [text.Key + 1]rgb
	meters               [Wear + 1]rgb
	marks                [Heal + 1]rgb
	// faintMarks replace the marks that cover half a battlefield, where the terminal
	// has colours faint enough. 0 is none.
	faintMarks [Heal + 1]rgb
}

func (p Palette) scheme() *scheme {
	switch p {
	case Light:
		return lightScheme()
	case ColorBlind:
		return colorBlindScheme()
	}
	return darkScheme()
}

func darkScheme() *scheme {
	return &scheme{
		bg: 0x12100e, frame: 0x7c622c, selection: 0x3d3524, memory: 0x4c5266, night: 0x7088c8,
		tones: [...]rgb{
			text.Plain: 0xd0c8b8, text.Faint: 0x948c7c, text.Strong: 0xfff6e0, text.Heading: 0xf4c654,
			text.Gold: 0xffd24a, text.Good: 0x8fd47a, text.Bad: 0xf4705c, text.Warning: 0xf0a840,
			text.Hero: 0x9cc8f8, text.Foe: 0xf09078, text.Thing: 0x84d4cc, text.Key: 0xf4c654,
		},
		meters: [...]rgb{
			Health: 0x6cb85c, Wounded: 0xe0a838, Dying: 0xe85040, Stamina: 0xc8a858,
			Mana: 0x6898e8, Stress: 0xc078d8, Points: 0xffd24a, Wear: 0xa8a090,
		},
		marks: [...]rgb{
			Reach: 0x00005f, Threat: 0x4e1812, ReachThreat: 0x303030, Ground: 0x1a4a24, Area: 0x5e5010,
			Danger: 0x901c10, Cursor: 0xf4c654, Active: 0x605020, Hit: 0xc83020, Heal: 0x2c8038,
			Struck: 0x80142c, Acted: 0x4c4c54,
		},
		faintMarks: [Heal + 1]rgb{Reach: 0x142438, Threat: 0x2a1210, ReachThreat: 0x261c2c, Ground: 0x16301c},
	}
}

func lightScheme() *scheme {
	return &scheme{
		light: true,
		bg:    0xf8f0dc, frame: 0x9c8248, selection: 0xecd898, memory: 0x9ca0b0, night: 0x304080,
		tones: [...]rgb{
			text.Plain: 0x38322a, text.Faint: 0x6c6456, text.Strong: 0x100c08, text.Heading: 0x805400,
			text.Gold: 0x845c00, text.Good: 0x206c18, text.Bad: 0xb42014, text.Warning: 0x9c4c00,
			text.Hero: 0x1850a8, text.Foe: 0x9c2c18, text.Thing: 0x086864, text.Key: 0x805400,
		},
		meters: [...]rgb{
			Health: 0x308428, Wounded: 0xb07400, Dying: 0xc42818, Stamina: 0x94741c,
			Mana: 0x2858c0, Stress: 0x8c38a8, Points: 0x9c6c00, Wear: 0x6c6456,
		},
		marks: [...]rgb{
			Reach: 0xc4dcf8, Threat: 0xf8c8b8, ReachThreat: 0xf8dcf0, Ground: 0xc0e8b4, Area: 0xf4dc78,
			Danger: 0xf89078, Cursor: 0x805400, Active: 0xf0d070, Hit: 0xf87860, Heal: 0x88dc88,
			Struck: 0xf8a0b0, Acted: 0xc8c8d0,
		},
	}
}

func colorBlindScheme() *scheme {
	p := darkScheme()
	p.noGreen = true
	p.tones[text.Good], p.tones[text.Bad], p.tones[text.Warning] = 0x56b4e9, 0xff7030, 0xf0e442
	p.tones[text.Hero], p.tones[text.Foe], p.tones[text.Thing] = 0xb0d0ff, 0xff9850, 0xd8b8e0
	p.meters[Health], p.meters[Wounded], p.meters[Dying] = 0x56b4e9, 0xf0e442, 0xff7030
	p.meters[Mana], p.meters[Stress] = 0x8888ff, 0xe098c0
	p.marks[Threat], p.marks[ReachThreat], p.marks[Ground] = 0x5c3000, 0x303030, 0x16304e
	p.marks[Danger], p.marks[Hit], p.marks[Heal] = 0xa04400, 0xc85400, 0x1868b0
	p.marks[Struck], p.marks[Acted] = 0x803800, 0x585870
	p.faintMarks = [Heal + 1]rgb{Reach: 0x142438, Threat: 0x301c04, ReachThreat: 0x44341c, Ground: 0x142438}
	return p
}

// adapt fits a colour of content, which is chosen for dark stone, to the palette.
func (p *scheme) adapt(c rgb) rgb {
	r, g, b := c.split()
	switch {
	case p.noGreen && g > r+20 && g > b:
		return join(r, g, min(g+30, 255))
	case p.light:
		// Pale becomes deep and dim becomes faint, in the same hue.
		shift := 255 - max(r, g, b) - min(r, g, b)
		turned := join(r+shift, g+shift, b+shift)
		for c.luma() > 110 && turned.luma() > 105 {
			turned = turned.mix(0, 10)
		}
		return turned
	}
	return c
}

// tint does the same for a background.
func (p *scheme) tint(c rgb) rgb {
	if p.light {
		return c.mix(p.bg, 80)
	}
	return p.adapt(c)
}
