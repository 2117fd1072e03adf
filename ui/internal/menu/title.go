package menu

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/rivo/tview"

	"gildfall/game"
	"gildfall/internal/plural"
	"gildfall/saves"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// TitleActions are what the title screen's rows call. An error from one is shown
// to the player.
type TitleActions struct {
	Start  func(game.Setup) error // an empty seed asks for a random one
	Resume func(file string) error
	Watch  func(file string) error
	Quit   func()
}

// title is the first screen.
type title struct {
	*browser
	actions TitleActions
	hotkeys []widget.Binding
}

// Title closes every screen and opens the title.
func (m *Menus) Title(actions TitleActions) {
	t := &title{browser: m.newBrowser("", 0), actions: actions}
	t.list.OneClick = true
	t.refresh()
	if n := len(m.Settings.Faults); n > 0 {
		t.list.Notice = []text.Line{text.Of(text.Warning, "The settings file has "+plural.Count(n, "fault")+": press ").
			Add(text.Key, m.Stack.Keys.Label(keys.Options)).Add(text.Warning, " for the details.")}
	}
	m.Stack.PopTo(0)
	m.Stack.Open(t)
}

func (t *title) refresh() {
	var rows []widget.Row
	t.hotkeys = nil
	add := func(a *keys.Action, name, help string, do func()) {
		t.hotkeys = append(t.hotkeys, bind(a, "", do))
		rows = append(rows, widget.Row{
			Line: text.Of(text.Plain, name), Note: text.Of(text.Key, t.Stack.Keys.Label(a)+" "),
			Detail: []text.Line{text.Of(text.Faint, help)}, Verb: "choose", Choose: do,
		})
	}
	runs, err := t.Store.Runs()
	if err != nil {
		t.fail(err)
	}
	runs = slices.DeleteFunc(runs, func(e saves.Entry) bool { return e.Outcome.Over() })
	switch {
	case len(runs) == 1 && runs[0].Fault == "":
		run := runs[0]
		help := t.withVariant(partyNames(run.Party)+": "+progress(run)+".", run.Campaign, run.Difficulty)
		add(keys.Continue, "Continue", help, func() { t.showError(t.actions.Resume(run.File)) })
	case len(runs) > 0:
		add(keys.Continue, "Continue", plural.Count(len(runs), "run")+" in progress.", t.openRuns)
	}
	last := t.lastSetup()
	standard, _ := game.Setup{}.Completed(t.Catalog) // it names nothing that could be unknown
	add(keys.QuickStart, "Quick start", t.withVariant("A ready party, at once.", last.Campaign, last.Difficulty), func() { t.start(last, true) })
	if hasVariants(t.Catalog) {
		add(keys.NewRun, "New run", "Choose a campaign and a difficulty, and roll a party of your own.", func() { t.openNewRun("", ownPartyRow) })
	} else {
		add(keys.NewRun, "New run", "Roll a party of your own.", func() { t.start(last, false) })
	}
	add(keys.Daily, "Daily seed", t.withVariant("The same for everyone today.", standard.Campaign, standard.Difficulty), func() { t.askParty(saves.DailySeed(time.Now())) })
	add(keys.Seeded, "Enter a seed", "Any number or word gives its own dungeon.", t.askSeed)
	add(keys.Scores, "High scores", "Finished runs, to read about and to watch.", func() { t.scores(t.actions.Watch) })
	add(keys.Chronicle, "Chronicle", "Feats, and all that your parties have met and lost.", t.openChronicle)
	add(keys.Manual, "Manual", "The rules, and every class, monster and item.", func() { t.Manual(t.Catalog) })
	add(keys.Options, "Settings", "Theme, glyphs, flashes, hints, mouse and keys.", t.Options)
	add(keys.Quit, "Quit", "Every run is saved as it is played.", t.actions.Quit)
	t.list.Set(rows)
}

func (t *title) showError(err error) {
	if err != nil {
		t.Stack.Read("That did not work", []text.Line{errorLine(err)})
	}
}

func (t *title) start(setup game.Setup, readyParty bool) {
	if readyParty {
		setup.Party = game.QuickParty(t.Catalog)
	}
	t.showError(t.actions.Start(setup))
}

func (t *title) askSeed() {
	const longest = 40
	t.Stack.Ask("A number or a word", "", longest, func(seed string) error {
		seed = strings.TrimSpace(seed)
		if seed == "" {
			return errors.New("type a seed, or press Esc")
		}
		if hasVariants(t.Catalog) {
			t.openNewRun(seed, readyPartyRow)
		} else {
			t.askParty(seed)
		}
		return nil
	})
}

// askParty starts a run of the standard campaign and difficulty.
func (t *title) askParty(seed string) {
	rows := []widget.Row{{Line: text.Of(text.Plain, "With the ready party")}, {Line: text.Of(text.Plain, "With a party of my own")}}
	t.Stack.Pick("Seed "+seed, rows, func(i int) { t.start(game.Setup{Seed: seed}, i == 0) })
}

// Bindings implements widget.Screen.
func (t *title) Bindings() []widget.Binding {
	return t.list.Bindings(append(slices.Clone(t.hotkeys), bind(keys.Back, "", func() { t.list.Select(len(t.list.Rows()) - 1) }))...)
}

// Layout implements widget.Screen.
func (t *title) Layout(a widget.Area) tview.Primitive {
	const width, bannerWidth, height, menuWidth = 76, 66, 25, 24
	banner := titleRows(a.Theme, &t.Catalog.Rules, bannerWidth)
	help := t.list.Notice
	if help == nil {
		help = t.list.Description()
	}
	gap := min(1, max(0, a.H-len(banner)-len(t.list.Rows())-2)) // the help needs a row more than a gap
	page := widget.Rows(
		widget.Fixed(len(banner)+1, a.Label(banner...).SetTextAlign(tview.AlignCenter)),
		widget.Fixed(len(t.list.Rows())+gap, widget.Columns(widget.Fill(nil), widget.Fixed(menuWidth, t.list.View(a)), widget.Fill(nil))),
		widget.Fill(a.Label(widget.WrapAll(help, width)...).SetTextAlign(tview.AlignCenter)))
	if t.Catalog.Rules.Title != logoTitle {
		return a.Center(width, height, page)
	}
	return a.Painted(paintDust, widget.Fill(a.Center(width, height, page)))
}
