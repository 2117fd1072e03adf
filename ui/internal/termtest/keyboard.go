package termtest

import (
	"strings"
	"unicode/utf8"
)

var spellings = map[string]string{
	"Up": "\x1b[A", "Down": "\x1b[B", "Right": "\x1b[C", "Left": "\x1b[D", "Center": "\x1b[E",
	"Home": "\x1b[H", "End": "\x1b[F", "PgUp": "\x1b[5~", "PgDn": "\x1b[6~", "Insert": "\x1b[2~", "Delete": "\x1b[3~",
	"Shift-Up": "\x1b[1;2A", "Shift-Down": "\x1b[1;2B", "Shift-Right": "\x1b[1;2C", "Shift-Left": "\x1b[1;2D",
	"Enter": "\r", "Tab": "\t", "Shift-Tab": "\x1b[Z", "Esc": "\x1b", "Space": " ", "Backspace": "\x7f",
	"F1": "\x1bOP", "F2": "\x1bOQ", "F3": "\x1bOR", "F4": "\x1bOS", "F5": "\x1b[15~", "F6": "\x1b[17~",
	"F7": "\x1b[18~", "F8": "\x1b[19~", "F9": "\x1b[20~", "F10": "\x1b[21~", "F11": "\x1b[23~", "F12": "\x1b[24~",
}

// Bytes is what a terminal sends for a key, named as settings spell it.
func Bytes(key string) string {
	if spelling, named := spellings[key]; named {
		return spelling
	}
	if letter, ok := strings.CutPrefix(key, "Ctrl-"); ok && len(letter) == 1 {
		return string(letter[0] & 0x1f)
	}
	if rest, ok := strings.CutPrefix(key, "Alt-"); ok {
		return "\x1b" + Bytes(rest)
	}
	if utf8.RuneCountInString(key) != 1 {
		panic("termtest: no key is named " + key)
	}
	return key
}
