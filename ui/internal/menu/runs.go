package menu

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"gildfall/saves"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/morgue"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

func partyNames(party []saves.Member) string {
	if len(party) == 0 {
		return "Nobody yet"
	}
	names := make([]string, len(party))
	for i, member := range party {
		names[i] = member.Name
	}
	return strings.Join(names, ", ")
}

func progress(e saves.Entry) string {
	switch {
	case e.Fault != "":
		return "unreadable"
	case e.Depth == 0:
		return "gathering"
	}
	return fmt.Sprintf("depth %d", e.Depth)
}

func (m *Menus) memberLines(party []saves.Member) []text.Line {
	lines := make([]text.Line, len(party))
	for i, member := range party {
		lines[i] = text.Of(text.Hero, member.Name).Add(text.Plain, theClass(m.Catalog, member.Class))
	}
	return lines
}

// variantLines is a paragraph that names a campaign and a difficulty, if there are any.
func (m *Menus) variantLines(v saves.Variant) []text.Line {
	if v == (saves.Variant{}) {
		return nil
	}
	return []text.Line{nil, text.Of(text.Plain, morgue.Variant(m.Catalog, v.Campaign, v.Difficulty)+".")}
}

func fact(name, value string) text.Line {
	return widget.Pad(text.Of(text.Faint, name), 8).Add(text.Plain, value)
}

func date(t time.Time) string { return t.Local().Format("2 Jan 2006, 15:04") }

// openRuns lists the runs in progress, the latest first.
func (t *title) openRuns() {
	b := t.browse("Runs in progress", 52, nil)
	b.list.Searchable, b.list.Empty = true, "There are none."
	t.listRuns(b)
}

func (t *title) listRuns(b *browser) {
	runs, err := t.Store.Runs()
	if err != nil {
		b.fail(err)
	}
	var rows []widget.Row
	for _, run := range runs {
		if run.Outcome.Over() {
			continue
		}
		abandon := func() {
			const question = "Delete this run and its replay for good? The chronicle keeps what it has met."
			b.confirmRemoval(question, func() error { return t.Store.Abandon(run.File) }, func() {
				t.listRuns(b)
				t.refresh()
			})
		}
		name := partyNames(run.Party)
		if run.Fault != "" {
			name = filepath.Base(run.File)
		}
		rows = append(rows, widget.Row{
			Line: text.Of(text.Plain, name), Note: text.Of(text.Faint, progress(run)), Search: run.Seed, ID: run.File,
			Describe: func() []text.Line { return t.describeRun(run) },
			Bindings: []widget.Binding{bind(keys.Dismiss, "delete", abandon)},
			Verb:     "continue", Choose: func() { t.showError(t.actions.Resume(run.File)) },
		})
	}
	b.list.Set(rows)
}

func (t *title) describeRun(run saves.Entry) []text.Line {
	if run.Fault != "" {
		return []text.Line{text.Of(text.Bad, run.Fault)}
	}
	lines := append(t.memberLines(run.Party), t.variantLines(run.Variant)...)
	lines = append(lines, nil,
		fact("Depth", fmt.Sprint(run.Depth)), fact("Level", fmt.Sprint(run.Level)), fact("Turn", fmt.Sprint(run.Turn)),
		fact("Seed", run.Seed), fact("Begun", date(run.Started)), fact("Played", date(run.Played)))
	if run.Unscored {
		lines = append(lines, text.Of(text.Faint, "Taken over from a replay, so it is not scored."))
	}
	if run.Damaged {
		lines = append(lines, text.Of(text.Warning, "The end of its file is damaged. Continuing says what was lost."))
	}
	if run.InUse {
		lines = append(lines, text.Of(text.Warning, "It is being played in another window."))
	}
	return append(lines, nil, text.Of(text.Faint, run.File))
}
