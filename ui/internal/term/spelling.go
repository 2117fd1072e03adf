package term

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Terminals spell one key in several ways, and tcell misreads some of them. It takes
// Alt-] for the start of a string that never ends, loses two Escs in a row, and
// knows no spelling of the numpad's middle key. Such keys are rewritten in the form
// of kitty's keyboard protocol, "Esc [ code ; 1+modifiers u", which it reads well.

const (
	esc    = '\x1b'
	escKey = "\x1b[27u"
	// maxSequence is longer than any key or mouse report.
	maxSequence = 64

	kittyCenter = 57427 // the numpad's middle key
	tcellClear  = 57416 // what tcell reports as KeyClear, as it does that key on Windows
)

// The bits of a key's modifiers.
const (
	shift = 1 << iota
	alt
	ctrl
	super
	hyper
	meta
)

// The numpad's keys as a terminal left in application mode sends them after
// "Esc O", and what they stand for.
const (
	keypadCodes = "Mjklmnopqrstuvwxy"
	keypadKeys  = "\r*+,-./0123456789"
)

// firstKey returns a safe spelling of the first key and how many bytes it took,
// or 0 if they are not all there.
func firstKey(in []byte) (spelling string, size int) {
	switch {
	case in[0] != esc:
		r, size := firstRune(in)
		if r == utf8.RuneError {
			return "", size
		}
		return string(r), size
	case len(in) == 1:
		return "", 0
	case in[1] == '[' || in[1] == 'O':
		return firstSequence(in)
	case in[1] == '\t': // the Linux console's Shift-Tab
		return spell('\t', shift), 2
	case in[1] == esc:
		return escKey, 1
	}
	r, size := firstRune(in[1:])
	switch {
	case size == 0:
		return "", 0
	case r == utf8.RuneError:
		return escKey, 1
	case r < ' ' && r != '\r' && r != '\b':
		return spell(unicode.ToLower(r+'@'), ctrl|alt), 2
	}
	return spell(r, alt), 1 + size
}

func firstRune(in []byte) (r rune, size int) {
	switch {
	case in[0] == '\n': // the numpad's Enter in tmux
		return '\r', 1
	case !utf8.FullRune(in):
		return utf8.RuneError, 0
	}
	return utf8.DecodeRune(in)
}

// firstSequence is firstKey for input that begins with "Esc [" or "Esc O". Some
// parameters follow, and then a final character.
func firstSequence(in []byte) (spelling string, size int) {
	end := 2
	for end < len(in) && end < maxSequence && in[end] >= ' ' && in[end] < '@' && in[end] != '$' {
		end++
	}
	if end == len(in) {
		return "", 0
	}
	parameters, final, size := string(in[2:end]), in[end], end+1
	switch {
	case (final < ' ' || final > '~') && end == 2:
		return spell(rune(in[1]), alt), 2
	case final < ' ' || final > '~':
		return "", end // it was broken off
	case in[1] == 'O' && strings.IndexByte(keypadCodes, final) >= 0:
		return string(keypadKeys[strings.IndexByte(keypadCodes, final)]), size
	case in[1] == 'O' && parameters != "": // modifiers, as Konsole sends them
		return rewriteSequence("1;"+parameters[strings.LastIndex(parameters, ";")+1:], final), size
	case in[1] == 'O' && final != 'E':
		return string(in[:size]), size
	case parameters == "" && final == '[': // the Linux console's F1 to F5
		if len(in) == size {
			return "", 0
		}
		return "\x1b[[" + string(rune(min(in[size], '~'))), size + 1
	case parameters == "" && final == 'M':
		if len(in) < size+3 {
			return "", 0
		}
		return mouseReport(in[size], in[size+1], in[size+2]), size + 3
	}
	return rewriteSequence(parameters, final), size
}

// rewriteSequence returns a safe spelling of "Esc [ parameters final".
func rewriteSequence(parameters string, final byte) string {
	code, modifiers := parameter(parameters, 0, 0), max(parameter(parameters, 1, 0)-1, 0)
	switch {
	case final == 'E', final == 'G', code == kittyCenter:
		return spell(tcellClear, modifiers)
	case final == '$': // rxvt's Shift
		return "\x1b[" + parameters + ";2~"
	case final == '~' && code == 27: // xterm's modifyOtherKeys
		return spell(rune(parameter(parameters, 2, 0)), modifiers)
	case final != 'u':
		return "\x1b[" + parameters + string(final)
	}
	// kitty names the key without Shift. It may add the character with Shift, and
	// the Latin letter at that place on the keyboard.
	shifted, latin := parameter(parameters, 0, 1), parameter(parameters, 0, 2)
	switch {
	case modifiers&ctrl != 0 && code > unicode.MaxASCII && latin != 0:
		code = latin
	case modifiers&shift != 0 && shifted != 0:
		code = shifted
	}
	return spell(rune(code), modifiers)
}

// parameter returns a number from a list such as "49:33;4", or 0 if it is not there.
func parameter(list string, field, part int) int {
	fields := strings.Split(list, ";")
	if field >= len(fields) {
		return 0
	}
	parts := strings.Split(fields[field], ":")
	if part >= len(parts) {
		return 0
	}
	n, _ := strconv.Atoi(parts[part])
	return n
}

// spell writes a key so that it reads the same whichever terminal it came from.
func spell(code rune, modifiers int) string {
	switch {
	case code <= 0 || !utf8.ValidRune(code) || modifiers&(super|hyper|meta) != 0:
		return "" // nothing can be bound to it, and it must not act as the plain key
	case modifiers&(ctrl|alt) == ctrl && strings.ContainsRune("[himj", code):
		code = rune("\x1b\b\t\r\r"[strings.IndexRune("[himj", code)]) // as older terminals send them
		modifiers &^= ctrl
	case modifiers&ctrl != 0:
		code = unicode.ToLower(code)
	case modifiers&shift != 0 && unicode.IsPrint(code):
		code = unicode.ToUpper(code)
		modifiers &^= shift
	}
	return fmt.Sprintf("\x1b[%d;%du", code, 1+modifiers)
}

// mouseReport rewrites the report of a terminal that lacks the SGR form, which is
// the only one that tcell knows. Each of its bytes is a number plus 32.
func mouseReport(button, x, y byte) string {
	if x <= 32 || y <= 32 {
		return "" // too far right or down for a byte
	}
	final := 'M'
	if (button-32)&0x43 == 3 {
		final = 'm' // released
	}
	return fmt.Sprintf("\x1b[<%d;%d;%d%c", button-32, x-32, y-32, final)
}
