package term_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/assert"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/termtest"
)

// spellings has each key as xterm (with modifyOtherKeys), kitty, tmux and the Linux
// console send it. Spaces part several spellings, such as the numpad's and those
// with Num Lock on. An empty one is a key that the terminal cannot send.
var spellings = map[string][4]string{
	"Up":        {"\x1b[A \x1bOA", "\x1b[A \x1b[57419u \x1b[1;129A", "\x1b[A \x1bOA", "\x1b[A"},
	"Down":      {"\x1b[B \x1bOB", "\x1b[B \x1b[57420u", "\x1b[B \x1bOB", "\x1b[B"},
	"Right":     {"\x1b[C \x1bOC", "\x1b[C \x1b[57418u", "\x1b[C \x1bOC", "\x1b[C"},
	"Left":      {"\x1b[D \x1bOD", "\x1b[D \x1b[57417u", "\x1b[D \x1bOD", "\x1b[D"},
	"Home":      {"\x1b[H \x1bOH", "\x1b[H \x1b[57423u", "\x1b[1~", "\x1b[1~"},
	"End":       {"\x1b[F \x1bOF", "\x1b[F \x1b[57424u", "\x1b[4~", "\x1b[4~"},
	"PgUp":      {"\x1b[5~", "\x1b[5~ \x1b[57421u \x1b[5;129~", "\x1b[5~", "\x1b[5~"},
	"PgDn":      {"\x1b[6~", "\x1b[6~ \x1b[57422u", "\x1b[6~", "\x1b[6~"},
	"Center":    {"\x1b[E \x1bOE", "\x1b[E \x1b[57427~ \x1b[57427u \x1b[1;65E", "\x1b[E \x1bOE", "\x1b[G"},
	"Insert":    {"\x1b[2~", "\x1b[2~ \x1b[57425u", "\x1b[2~", "\x1b[2~"},
	"Delete":    {"\x1b[3~", "\x1b[3~ \x1b[57426u", "\x1b[3~", "\x1b[3~"},
	"Backspace": {"\x7f \b \x1b[27;5;104~", "\x7f \x1b[104;5u", "\x7f", "\x7f"},
	"Enter":     {"\r \x1bOM \x1b[27;5;109~", "\r \x1b[57414u \x1b[106;5u", "\r \n", "\r"},
	"Tab":       {"\t", "\t \x1b[105;5u", "\t", "\t"},
	"Esc":       {"\x1b \x1b[27;5;91~", "\x1b[27u \x1b[27;129u \x1b[91;5u", "\x1b", "\x1b"},
	"F1":        {"\x1bOP", "\x1b[P \x1b[1;129P", "\x1bOP", "\x1b[[A"},
	"F2":        {"\x1bOQ", "\x1b[Q", "\x1bOQ", "\x1b[[B"},
	"F3":        {"\x1bOR", "\x1b[13~", "\x1bOR", "\x1b[[C"},
	"F4":        {"\x1bOS", "\x1b[S", "\x1bOS", "\x1b[[D"},
	"F5":        {"\x1b[15~", "\x1b[15~", "\x1b[15~", "\x1b[[E"},
	"F6":        everywhere("\x1b[17~"),
	"F7":        everywhere("\x1b[18~"),
	"F8":        everywhere("\x1b[19~"),
	"F9":        everywhere("\x1b[20~"),
	"F10":       everywhere("\x1b[21~"),
	"F11":       everywhere("\x1b[23~"),
	"F12":       everywhere("\x1b[24~"),
	"Space":     everywhere(" "),

	"Shift-Tab":   {"\x1b[Z \x1b[27;2;9~", "\x1b[9;2u", "\x1b[Z", "\x1b\t"},
	"Shift-Up":    {"\x1b[1;2A", "\x1b[1;2A \x1b[57419;2u", "\x1b[1;2A", ""},
	"Shift-Down":  {"\x1b[1;2B", "\x1b[1;2B", "\x1b[1;2B", ""},
	"Shift-Right": {"\x1b[1;2C", "\x1b[1;2C", "\x1b[1;2C", ""},
	"Shift-Left":  {"\x1b[1;2D", "\x1b[1;2D", "\x1b[1;2D", ""},
	"Shift-Home":  {"\x1b[1;2H", "\x1b[1;2H", "\x1b[1;2H", ""},
	"Shift-End":   {"\x1b[1;2F", "\x1b[1;2F", "\x1b[1;2F", ""},
	"Shift-PgUp":  {"\x1b[5;2~", "\x1b[5;2~", "\x1b[5;2~", ""},
	"Shift-PgDn":  {"\x1b[6;2~", "\x1b[6;2~", "\x1b[6;2~", ""},

	"5": {"5 \x1bOu", "5 \x1b[57404;129u", "5 \x1bOu", "5"},
	"G": {"G \x1b[27;2;71~", "G", "G \x1b[71;2u", "G"},
	">": {"> \x1b[27;2;62~", ">", ">", ">"},
	"Ж": {"Ж \x1b[27;2;1046~", "Ж", "Ж", "Ж"},

	"Ctrl-P":        {"\x10 \x1b[27;5;112~", "\x1b[112;5u \x1b[112;69u \x1b[1079::112;5u", "\x10", "\x10"},
	"Ctrl-Alt-P":    {"\x1b[27;7;112~", "\x1b[112;7u", "\x1b\x10", "\x1b\x10"},
	"Ctrl-Alt-M":    {"\x1b[27;7;109~", "\x1b[109;7u", "", ""},
	"Alt-x":         {"\x1bx \x1b[27;3;120~", "\x1b[120;3u", "\x1bx", "\x1bx"},
	"Alt-X":         {"\x1bX \x1b[27;4;88~", "\x1b[120;4u \x1b[120:88;4u", "\x1bX", "\x1bX"},
	"Alt-!":         {"\x1b[27;4;33~", "\x1b[49:33;4u", "\x1b!", "\x1b!"},
	"Alt-é":         {"\x1b[27;3;233~", "\x1b[233;3u", "\x1bé", "\x1bé"},
	"Alt-Enter":     {"\x1b\r \x1b[27;3;13~", "\x1b[13;3u", "\x1b\r", "\x1b\r"},
	"Alt-Backspace": {"\x1b\b \x1b[27;3;127~", "\x1b[127;3u", "\x1b\x7f", "\x1b\x7f"},
}

func everywhere(spelling string) [4]string { return [4]string{spelling, spelling, spelling, spelling} }

func TestEveryKeyArrivesAsEachTerminalSpellsIt(t *testing.T) {
	names := keys.Names()
	for _, a := range keys.All() {
		for _, key := range keys.Defaults().Keys(a) {
			names = append(names, key.String())
		}
	}
	for name := range spellings {
		names = append(names, name)
	}
	slices.Sort(names)
	t.Setenv("LC_ALL", "C.UTF-8")
	for column, terminal := range []string{"xterm-256color", "xterm-kitty", "tmux-256color", "linux"} {
		s := &keyRecorder{}
		session := termtest.RunOn(t, terminal, 80, 24, s.run)
		session.Do(func() { s.terminal.WantsAlt = func(*tcell.EventKey) bool { return true } })
		for _, name := range slices.Compact(slices.Clone(names)) {
			row, listed := spellings[name]
			if !listed {
				assert.Len(t, name, 1, "add %s to the table", name)
				row = everywhere(name)
			}
			sent := strings.FieldsFunc(row[column], func(r rune) bool { return r == ' ' && name != "Space" })
			for _, spelling := range sent {
				s.events = nil
				session.Raw(spelling)
				if assert.Len(t, s.events, 1, "%s as %q in %s", name, spelling, terminal) {
					assert.Equal(t, name, keys.Of(s.events[0]).String(), "%q in %s", spelling, terminal)
				}
			}
		}
	}
}

func TestKeysThatJamTheParserArrive(t *testing.T) {
	for name, c := range map[string]struct {
		bytes string
		keys  []string
	}{
		"Alt-]":                       {"\x1b]x", []string{"Esc", "]", "x"}},
		"Alt-Shift-X":                 {"\x1bXx", []string{"Esc", "X", "x"}},
		"Alt-_ and Alt-^":             {"\x1b_\x1b^x", []string{"Esc", "_", "Esc", "^", "x"}},
		"two Escs":                    {"\x1b\x1bx", []string{"Esc", "Esc", "x"}},
		"Esc and an arrow":            {"\x1b\x1b[A", []string{"Esc", "Up"}},
		"Esc and Enter":               {"\x1b\r", []string{"Esc", "Enter"}},
		"Esc and Ctrl-P":              {"\x1b\x10", []string{"Esc", "Ctrl+P"}},
		"Shift-Home in rxvt":          {"\x1b[7$x", []string{"Shift+Home", "x"}},
		"Shift-F1 in Konsole":         {"\x1bO2Px", []string{"Shift+F1", "x"}},
		"a shortcut of the desktop":   {"\x1b[115;9ux", []string{"x"}},
		"bytes that are not UTF-8":    {"a\xff\xc3(é", []string{"a", "(", "é"}},
		"a numpad in application use": {"\x1bOq\x1bOt\x1bOy\x1bOM\x1bOA", []string{"1", "4", "9", "Enter", "Up"}},
	} {
		t.Run(name, func(t *testing.T) {
			session, s := start(t)
			session.Raw(c.bytes)
			assert.Equal(t, c.keys, s.keys)
		})
	}
}

func TestAnAltKeyThatIsWantedStaysWhole(t *testing.T) {
	session, s := start(t)
	session.Do(func() { s.terminal.WantsAlt = func(ev *tcell.EventKey) bool { return ev.Rune() == 'X' } })
	session.Press("Alt-X", "Alt-y")
	assert.Equal(t, []string{"Alt+X", "Esc", "y"}, s.keys)
}

func TestALongBurstOfArrowsLosesNone(t *testing.T) {
	session, s := start(t)
	session.Raw(strings.Repeat("\x1b[A", 1400))
	assert.Equal(t, 1400, len(s.keys))
	assert.Equal(t, []string{"Up"}, slices.Compact(s.keys))
}

func TestAPasteArrivesInOnePieceAndNeverAsKeys(t *testing.T) {
	for name, c := range map[string]struct{ pasted, want string }{
		"a sentence":      {"Save and quit, Zoë", "Save and quit, Zoë"},
		"lines":           {"a\r\nb\nc\rd\te", "a\nb\nc\nd\te"},
		"control codes":   {"a\x03\x1a\x1b]b\x1b[A\x1b[200~\xff\x1b", "a]b[A[200~"},
		"a megabyte":      {strings.Repeat("S", 1<<20), strings.Repeat("S", 4096)},
		"cut in a letter": {"a" + strings.Repeat("é", 3000), "a" + strings.Repeat("é", 2047)},
	} {
		t.Run(name, func(t *testing.T) {
			session, s := start(t)
			session.Paste(c.pasted)
			session.Press("x")
			assert.Equal(t, []string{c.want}, s.pastes)
			assert.Equal(t, []string{"x"}, s.keys)
		})
	}
}

func TestAMouseWithoutSGRReportsClicksAndNoKeys(t *testing.T) {
	s := &keyRecorder{}
	session := termtest.Run(t, 200, 24, s.run)
	session.Raw("\x1b[M \xc3%\x1b[M#\xc3%" + "\x1b[MaS!" + "\x1b[M \x00!")
	assert.Equal(t, []string{"left 162,4", "wheel 50,0"}, s.clicks)
	assert.Empty(t, s.keys)
}

func TestTheWheelSendsNoArrowKeysUntilTheEnd(t *testing.T) {
	session, s := start(t)
	session.Do(func() { s.terminal.SetMouse(false) })
	assert.False(t, session.Mode("?1007"))
	session.Press("Ctrl-C")
	assert.True(t, session.Mode("?1007"))
}
