package menu

import (
	"cmp"
	"fmt"
	"slices"

	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/settings"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// options is the settings screen.
type options struct{ *browser }

// Options opens the settings.
func (m *Menus) Options() {
	s := &options{m.newBrowser("Settings", 42)}
	s.refresh()
	m.Stack.Open(s)
}

func (s *options) refresh() {
	var rows []widget.Row
	if faults := s.Settings.Faults; len(faults) > 0 {
		rows = append(rows, widget.Row{
			Line:     text.Of(text.Bad, "The file has "+plural.Count(len(faults), "fault")),
			Describe: s.faultLines, Verb: "read it again", Choose: s.reload,
		})
	}
	rows = append(rows, phrase.Each(settings.Options(), s.optionRow)...)
	s.list.Set(append(rows,
		widget.Row{
			Line:   text.Of(text.Plain, "Show every hint again"),
			Detail: []text.Line{text.Of(text.Plain, "Forget which hints have been shown, so that each comes up once more.")},
			Verb:   "forget", Choose: s.forgetHints,
		},
		widget.Row{Line: text.Of(text.Plain, "Rebind keys"), Describe: s.keyLines, Verb: "write or reload the file", Choose: s.reload},
	))
}

func (s *options) optionRow(o settings.Option) widget.Row {
	value := o.Value(&s.Settings.Settings)
	change := func(by int) {
		s.list.Notice = nil
		err := s.Settings.Change(o, o.Values[wrapIndex(slices.Index(o.Values, value), by, len(o.Values))])
		if err != nil {
			s.fail(fmt.Errorf("changed until you quit, but not stored: %w", err))
		}
		s.Apply()
		s.refresh()
	}
	shown := cmp.Or(map[string]string{"true": "on", "false": "off"}[value], value)
	row := stepperRow(o.Name, shown, "change", change)
	row.Stepper.Width, row.Choose = 13, func() { change(1) }
	row.Detail = []text.Line{text.Of(text.Heading, english.Capital(o.Name)), text.Of(text.Plain, o.Help)}
	return row
}

func (s *options) report(err error, success string) {
	s.list.Notice = []text.Line{text.Of(text.Good, success)}
	if err != nil {
		s.fail(err)
	}
}

func (s *options) forgetHints() {
	s.report(s.Store.ForgetHints(), "Each hint will be shown once more.")
	s.Apply()
}

func (s *options) reload() {
	s.report(s.Settings.Create(), "The settings in the file are in force.")
	s.Settings.Reload()
	s.Apply()
	s.refresh()
	if len(s.Settings.Faults) > 0 {
		s.list.Select(0)
	} else {
		s.list.Select(len(s.list.Rows()) - 1)
	}
}

func (m *Menus) faultLines() []text.Line {
	lines := []text.Line{text.Of(text.Plain, "What is at fault keeps its default, and the game will not write to the file until it is mended.")}
	for _, f := range m.Settings.Faults {
		lines = append(lines, nil, text.Of(text.Faint, fmt.Sprintf("%s:%d:%d: ", f.File, f.Line, f.Column)).Addf(text.Bad, "%s: ", f.Severity).Add(text.Plain, f.Message))
	}
	return lines
}

func (s *options) keyLines() []text.Line {
	lines := []text.Line{
		text.Of(text.Plain, "Keys are rebound under [keys] in"), text.Of(text.Thing, s.Settings.Path), nil,
		text.Of(text.Key, s.Stack.Keys.Label(keys.Choose)).Add(text.Plain, " writes that file, with every action listed, if there is none, and reads it again after you have edited it."),
		nil, text.Of(text.Heading, "In force"),
	}
	for _, a := range keys.All() {
		if s.Catalog == nil || a.UsedBy(s.Catalog) {
			lines = append(lines, widget.Pad(text.Of(text.Plain, a.Name), 18).Add(text.Key, s.Stack.Keys.Labels(a)))
		}
	}
	return lines
}
