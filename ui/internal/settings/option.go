package settings

import (
	"strconv"

	"gildfall/ui/internal/theme"
)

// Option is a setting with a few values to choose from. The file, its checks and
// the settings screen are all made from the same list of them.
type Option struct {
	Name   string
	Help   string
	Values []string
	// Value reads the option from some settings.
	Value func(*Settings) string

	set func(*Settings, string)
}

// Options lists every option.
func Options() []Option {
	var palettes []string
	for _, p := range theme.Palettes() {
		palettes = append(palettes, string(p))
	}
	return []Option{
		{
			Name: "theme", Values: palettes,
			Help:  "The colours: gold on dark stone, ink on parchment, or blue and orange in place of green and red.",
			Value: func(s *Settings) string { return string(s.Palette) },
			set:   func(s *Settings, v string) { s.Palette = theme.Palette(v) },
		},
		{
			Name: "glyphs", Values: []string{"auto", "unicode", "ascii"},
			Help:  "The characters for the map and frames. Auto uses ASCII unless the terminal can show the others.",
			Value: func(s *Settings) string { return s.Glyphs },
			set:   func(s *Settings, v string) { s.Glyphs = v },
		},
		toggle("flashes", "Brief flashes on the map show each hit.", func(s *Settings) *bool { return &s.Flashes }),
		toggle("hints", "A hint explains each mechanic the first time it appears.", func(s *Settings) *bool { return &s.Hints }),
		toggle("mouse", "Click to travel, target and choose. Without it the terminal selects text as usual.",
			func(s *Settings) *bool { return &s.Mouse }),
		{
			Name: "battle_map", Values: []string{"wide", "narrow"},
			Help:  "A wide map gives each cell of a battle a second column, for numbers and marks. A narrow one shows twice as far.",
			Value: func(s *Settings) string { return s.BattleMap },
			set:   func(s *Settings, v string) { s.BattleMap = v },
		},
	}
}

func toggle(name, help string, field func(*Settings) *bool) Option {
	return Option{
		Name: name, Help: help, Values: []string{"true", "false"},
		Value: func(s *Settings) string { return strconv.FormatBool(*field(s)) },
		set:   func(s *Settings, v string) { *field(s) = v == "true" },
	}
}

func (o Option) toggles() bool { return o.Values[0] == "true" }

// literal is a value as TOML writes it.
func (o Option) literal(value string) string {
	if o.toggles() {
		return value
	}
	return strconv.Quote(value)
}
