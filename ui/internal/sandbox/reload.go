package sandbox

import (
	"fmt"
	"strings"

	"gildfall/content"
	"gildfall/internal/plural"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
)

// Reload takes what content.Load made of the packs. Good content replaces the
// game's. Otherwise the faults are shown, and play goes on as it was.
func (s *Screen) Reload(pack *content.Pack, err error) {
	s.stack.PopTo(1) // an open menu would go on showing the old content
	s.faults = nil
	var removed []string
	if err == nil {
		s.faults, err = pack.Faults, pack.Err()
	}
	if err == nil {
		removed, err = s.box.Reload(pack.Catalog)
	}
	s.broken = err
	s.refresh()
	if err != nil {
		s.showFaults()
		return
	}
	line := text.Of(text.Good, "Reloaded.")
	if len(removed) > 0 {
		line = line.Add(text.Warning, " No longer defined, so taken out of play: "+strings.Join(removed, ", ")+".")
	}
	s.mapScreen.Say(line)
	s.mentionWarnings()
}

func (s *Screen) mentionWarnings() {
	if n := len(s.faults); n > 0 {
		s.mapScreen.Say(text.Of(text.Warning, "The packs draw "+plural.Count(n, "warning")+": see ").Join(s.key(keys.ShowFaults)).Add(text.Warning, "."))
	}
}

func (s *Screen) showFaults() {
	var lines []text.Line
	for _, severity := range []content.Severity{content.Error, content.Warning} {
		for _, fault := range s.faults {
			if fault.Severity == severity {
				lines = append(lines, faultLines(fault)...)
			}
		}
	}
	switch {
	case s.broken == nil && len(lines) == 0:
		s.mapScreen.Say(text.Of(text.Good, "The packs have no faults."))
	case s.broken == nil:
		s.stack.Read("Warnings", lines[:len(lines)-1])
	default:
		if len(lines) == 0 {
			lines = []text.Line{text.Of(text.Bad, sentence(s.broken)), nil}
		}
		s.stack.Read("Not reloaded", append(lines, text.Of(text.Faint, "The last good content stays in play until this is mended and saved.")))
	}
}

// faultLines shows a fault in check's words, then its line with the place marked.
// The mark is inside the line, since a caret beneath would not survive wrapping.
func faultLines(f content.Fault) []text.Line {
	tone := text.Bad
	if f.Severity == content.Warning {
		tone = text.Warning
	}
	lines := []text.Line{text.Of(text.Strong, fmt.Sprintf("%s:%d:%d: ", f.File, f.Line, f.Column)).
		Add(tone, string(f.Severity)+": ").Add(text.Plain, f.Message)}
	if source := []rune(f.Source); len(source) > 0 {
		const context = 60
		at := min(max(f.Column-1, 0), len(source))
		before, after := source[max(at-context, 0):at], source[at:min(at+context, len(source))]
		lines = append(lines, text.Of(text.Faint, "  "+strings.TrimLeft(string(before), " \t")).Add(tone, ">>").Add(text.Plain, string(after)))
	}
	return append(lines, nil)
}
