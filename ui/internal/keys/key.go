package keys

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

// Key is one press, with its modifiers. Keys can be compared.
type Key struct {
	code tcell.Key
	char rune
	mods tcell.ModMask
}

type namedKey struct {
	name string
	key  Key
}

var named = func() []namedKey {
	all := []namedKey{
		{"Up", Key{code: tcell.KeyUp}}, {"Down", Key{code: tcell.KeyDown}},
		{"Left", Key{code: tcell.KeyLeft}}, {"Right", Key{code: tcell.KeyRight}},
		{"Home", Key{code: tcell.KeyHome}}, {"End", Key{code: tcell.KeyEnd}},
		{"PgUp", Key{code: tcell.KeyPgUp}}, {"PgDn", Key{code: tcell.KeyPgDn}},
		{"Center", Key{code: tcell.KeyCenter}}, {"Insert", Key{code: tcell.KeyInsert}},
		{"Delete", Key{code: tcell.KeyDelete}}, {"Backspace", Key{code: tcell.KeyBackspace}},
		{"Enter", Key{code: tcell.KeyEnter}}, {"Tab", Key{code: tcell.KeyTab}},
		{"Esc", Key{code: tcell.KeyEsc}}, {"Space", Key{code: tcell.KeyRune, char: ' '}},
	}
	for n := range tcell.Key(12) {
		all = append(all, namedKey{"F" + strconv.Itoa(int(n)+1), Key{code: tcell.KeyF1 + n}})
	}
	return all
}()

var prefixes = [...]struct {
	text string
	mod  tcell.ModMask
}{{"Ctrl-", tcell.ModCtrl}, {"Alt-", tcell.ModAlt}, {"Shift-", tcell.ModShift}}

// Of returns the key that an event reports. Terminals spell some keys in more
// than one way, and each has a single Key.
func Of(ev *tcell.EventKey) Key {
	k := Key{code: ev.Key(), mods: ev.Modifiers() & (tcell.ModCtrl | tcell.ModAlt | tcell.ModShift)}
	switch {
	case k.code == tcell.KeyCtrlJ || k.code == tcell.KeyLF: // the numpad's Enter
		return Key{code: tcell.KeyEnter}
	case k.code == tcell.KeyClear:
		k.code = tcell.KeyCenter
	case k.code == tcell.KeyBacktab:
		k.code, k.mods = tcell.KeyTab, k.mods|tcell.ModShift
	case k.code >= tcell.KeyCtrlA && k.code <= tcell.KeyCtrlZ:
		return Key{tcell.KeyRune, 'a' + rune(k.code-tcell.KeyCtrlA), k.mods&tcell.ModAlt | tcell.ModCtrl}
	case k.code == tcell.KeyRune:
		k.char, k.mods = ev.Rune(), k.mods&^tcell.ModShift
	}
	return k
}

// Event is a press of the key.
func (k Key) Event() *tcell.EventKey { return tcell.NewEventKey(k.code, k.char, k.mods) }

// Parse reads a key as settings spell it: "o", "G", "Ctrl-P", "Shift-Up", "F2".
// Case matters only in a character that stands alone or after Alt.
func Parse(s string) (Key, bool) {
	mods, s := cutModifiers(s)
	for _, n := range named {
		if strings.EqualFold(s, n.name) {
			n.key.mods = mods
			return n.key, n.key.char == 0 || mods&^tcell.ModAlt == 0
		}
	}
	char, size := utf8.DecodeRuneInString(s)
	if size != len(s) || char == utf8.RuneError || !unicode.IsPrint(char) {
		return Key{}, false
	}
	ok := true
	switch {
	case mods&tcell.ModCtrl != 0:
		char = unicode.ToLower(char)
		ok = char >= 'a' && char <= 'z'
	case mods&tcell.ModShift != 0:
		char, ok = unicode.ToUpper(char), unicode.IsLetter(char)
	}
	return Key{tcell.KeyRune, char, mods &^ tcell.ModShift}, ok
}

func cutModifiers(s string) (tcell.ModMask, string) {
	for _, p := range prefixes {
		n := len(p.text)
		if len(s) > n && strings.EqualFold(s[:n-1], p.text[:n-1]) && (s[n-1] == '-' || s[n-1] == '+') {
			mods, rest := cutModifiers(s[n:])
			return mods | p.mod, rest
		}
	}
	return 0, s
}

// Names lists the keys that are spelled with a word.
func Names() []string {
	names := make([]string, len(named))
	for i, n := range named {
		names[i] = n.name
	}
	return names
}

// String is the spelling that Parse reads and help shows.
func (k Key) String() string {
	prefix := ""
	for _, p := range prefixes {
		if k.mods&p.mod != 0 {
			prefix += p.text
		}
	}
	for _, n := range named {
		if n.key == (Key{code: k.code, char: k.char}) {
			return prefix + n.name
		}
	}
	if k.mods&tcell.ModCtrl != 0 {
		return prefix + string(unicode.ToUpper(k.char))
	}
	return prefix + string(k.char)
}

// Reserved says why a key cannot be given to an action, or is "" if it can.
func (k Key) Reserved() string {
	switch k.String() {
	case "Esc":
		return "it always backs out"
	case "Ctrl-C":
		return "it always quits"
	case "Ctrl-Z":
		return "it always suspends the game"
	case "Ctrl-L":
		return "it always redraws the screen"
	case "Ctrl-H":
		return "terminals send it for Backspace"
	case "Ctrl-I":
		return "terminals send it for Tab"
	case "Ctrl-J", "Ctrl-M":
		return "terminals send it for Enter"
	}
	return ""
}
