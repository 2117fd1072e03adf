// Package settings reads and writes the player's settings file. The file is the
// player's own: a change made in the game edits one value and keeps the rest, and
// a file with a fault is never written to.
package settings

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/theme"
)

const version = 1

// Settings are the player's choices.
type Settings struct {
	Palette   theme.Palette
	Glyphs    string // auto, unicode or ascii
	BattleMap string // wide or narrow
	Flashes   bool
	Hints     bool
	Mouse     bool
	Keys      *keys.Map
}

// Defaults are the settings of a player who has changed nothing.
func Defaults() Settings {
	return Settings{Palette: theme.Dark, Glyphs: "auto", BattleMap: "wide", Flashes: true, Hints: true, Mouse: true, Keys: keys.Defaults()}
}

// Theme is the look that the settings ask for, on a terminal with that many colours.
func (s Settings) Theme(colors int, utf8 bool) *theme.Theme {
	ascii := s.Glyphs == "ascii" || s.Glyphs == "auto" && !utf8
	return theme.New(theme.Options{Colors: colors, Palette: s.Palette, ASCII: ascii, NarrowMap: s.BattleMap == "narrow"})
}

// Storage is where the file is kept. *saves.Store is one.
type Storage interface {
	SettingsFile() string
	Settings() ([]byte, error)
	SaveSettings([]byte) error
}

// File is the settings in force, and the state of the file that they came from.
type File struct {
	Settings
	Path string
	// Faults is all that is wrong with the file. What they concern keeps its default.
	Faults []content.Fault

	storage Storage
}

// Load reads the settings. It always returns usable ones.
func Load(storage Storage) *File {
	f := &File{Path: storage.SettingsFile(), storage: storage}
	f.Reload()
	return f
}

// Reload reads the file again.
func (f *File) Reload() { f.Settings, _, f.Faults = f.read() }

func (f *File) read() (Settings, content.Document, []content.Fault) {
	data, err := f.storage.Settings()
	if err != nil {
		r := reader{Settings: Defaults()}
		r.errorf(content.Position{File: f.Path, Line: 1, Column: 1}, "%s", strings.TrimPrefix(err.Error(), f.Path+": "))
		return r.Settings, content.Document{}, r.faults
	}
	if data == nil {
		return Defaults(), content.Document{}, nil
	}
	doc := content.ReadDocument(f.Path, data)
	s, faults := parse(doc)
	return s, doc, faults
}

// ErrFaulty is why a file with a fault is not written to.
var ErrFaulty = errors.New("the settings file has a fault, so it was left as it is")

// Change puts an option's value in force, and stores it. If that fails, the value
// still holds until the game is closed.
func (f *File) Change(o Option, value string) error {
	o.set(&f.Settings, value)
	return f.rewrite(func(doc content.Document) string { return withValue(doc, o.Name, o.literal(value)) })
}

// Create writes a file that lists every setting and key, unless there is one.
func (f *File) Create() error {
	return f.rewrite(func(doc content.Document) string { return doc.Text })
}

// rewrite starts from the file as it is now, since an editor may have it open.
func (f *File) rewrite(edit func(content.Document) string) error {
	_, doc, faults := f.read()
	f.Faults = faults
	if len(faults) > 0 {
		return ErrFaulty
	}
	was := doc.Text
	if strings.TrimSpace(was) == "" {
		doc = content.ReadDocument(f.Path, []byte(Template()))
	}
	if edited := edit(doc); edited != was {
		return f.storage.SaveSettings([]byte(edited))
	}
	return nil
}

// withValue sets a top-level key in a document that has no faults.
func withValue(doc content.Document, key, literal string) string {
	for _, part := range doc.Root.Parts {
		if part.Key == key {
			start := offset(doc.Text, part.At)
			end := start + strings.Index(doc.Text[start:], part.Text) + len(part.Text)
			if quote := doc.Text[start : start+1]; part.Type == "string" {
				if strings.HasPrefix(doc.Text[start:], quote+quote+quote) {
					quote += quote + quote
				}
				end = start + len(quote)
				end += strings.Index(doc.Text[end:], quote) + len(quote)
			}
			return doc.Text[:start] + literal + doc.Text[end:]
		}
	}
	return key + " = " + literal + "\n" + doc.Text
}

func offset(text string, at content.Position) int {
	line, column := 1, 1
	for i, r := range text {
		if line == at.Line && column == at.Column {
			return i
		}
		column++
		if r == '\n' {
			line, column = line+1, 1
		}
	}
	return len(text)
}

// Template is a settings file with every default written out.
func Template() string {
	var b strings.Builder
	fmt.Fprintf(&b, "# Gildfall's settings.\nversion = %d\n", version)
	defaults := Defaults()
	for _, o := range Options() {
		fmt.Fprintf(&b, "\n# %s One of: %s.\n", o.Help, strings.Join(o.Values, ", "))
		fmt.Fprintf(&b, "%s = %s\n", o.Name, o.literal(o.Value(&defaults)))
	}
	b.WriteString(`
# To rebind an action, remove the # before it and change its keys. A key is one
# character or a name such as Enter, Tab, Space, Up, PgDn or F2, perhaps after
# Ctrl-, Alt- or Shift-. An empty list leaves the action without a key.
[keys]
`)
	for _, a := range keys.All() {
		var quoted []string
		for _, key := range defaults.Keys.Keys(a) {
			quoted = append(quoted, strconv.Quote(key.String()))
		}
		fmt.Fprintf(&b, "# %-50s # %s\n", a.Name+" = ["+strings.Join(quoted, ", ")+"]", a.Help)
	}
	return b.String()
}
