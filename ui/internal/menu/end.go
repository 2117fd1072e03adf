package menu

import (
	"fmt"
	"slices"

	"github.com/rivo/tview"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/saves"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/gamelog"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/morgue"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// end is the last screen of a run.
type end struct {
	*Menus
	cat        *content.Catalog
	view       *play.View
	morgueFile string
	feats      []string // the ids of those that the run was the first to earn
	rank       int      // among the high scores of its campaign and difficulty, from 1; 0 if it is not there
	log        []gamelog.Entry
	done       func()
	pane       *widget.Pane
}

// End tells how a run ended, and closes before calling done. The morgue file's
// path may be empty. The feats are those that the run was the first to earn.
func (m *Menus) End(cat *content.Catalog, v *play.View, morgueFile string, feats []string, log []gamelog.Entry, done func()) {
	e := &end{Menus: m, cat: cat, view: v, morgueFile: morgueFile, feats: feats, log: log, done: done, pane: widget.NewPane()}
	scores, _ := m.Store.Scores() // any damage is shown with the scores themselves
	scores = scoresOf(saves.Variant{Campaign: v.Campaign, Difficulty: v.Difficulty}, scores)
	e.rank = 1 + slices.IndexFunc(scores, func(s saves.Score) bool { return s.Morgue == morgueFile })
	m.Stack.Open(e)
}

// Bindings leaves out the keys of a battle, since one may still be held.
func (e *end) Bindings() []widget.Binding {
	return append([]widget.Binding{
		bind(keys.Log, "log", func() { e.Log(e.cat, e.log) }),
		bind(keys.Scores, "high scores", e.showScores),
		bind(keys.Back, "leave", func() { e.Stack.Close(e); e.done() }),
	}, e.pane.Bindings()...)
}

// showScores opens the high scores at this run's.
func (e *end) showScores() {
	list := e.scores(nil).list
	list.Select(slices.IndexFunc(list.Rows(), func(row widget.Row) bool { return row.ID == e.morgueFile }))
}

// Layout implements widget.Screen.
func (e *end) Layout(a widget.Area) tview.Primitive {
	const width = 76
	title, story := e.story()
	lines := slices.Concat([]text.Line{morgue.Epitaph(e.cat, e.view), nil}, story, []text.Line{nil}, e.tally(), e.newFeats(), e.fates())
	height := len(widget.WrapAll(lines, width))
	page := a.Center(width+widget.FrameWidth, height+widget.FrameHeight, a.Frame(title, nil, widget.Fill(e.pane.View(a, lines))))
	if a.W > 100 && e.cat.Rules.Title == logoTitle {
		return a.Painted(paintDust, widget.Fill(page))
	}
	return page
}

// story is a won run's own ending if the content has one, and otherwise the rules' words.
func (e *end) story() (title string, lines []text.Line) {
	switch {
	case e.view.Mode != play.Victory:
		return "Defeat", []text.Line{text.Of(text.Plain, e.cat.Rules.Defeat)}
	case e.cat.Endings.Get(e.view.Ending) == nil:
		return "Victory", []text.Line{text.Of(text.Plain, e.cat.Rules.Ending)}
	}
	page := describe.New(e.cat).Describe("ending", e.view.Ending)
	return "Victory: " + english.Capital(page.Title), page.Lines
}

func (e *end) tally() []text.Line {
	v := e.view
	score := text.Of(text.Heading, "Score ").Addf(text.Gold, "%d", v.Score)
	if e.rank > 0 {
		score = score.Addf(text.Plain, ", number %d in the high scores", e.rank)
	}
	lines := []text.Line{score}
	if variant := morgue.Variant(e.cat, v.Campaign, v.Difficulty); variant != "" {
		lines = append(lines, text.Of(text.Plain, variant+"."))
	}
	lines = append(lines, text.Of(text.Plain, fmt.Sprintf("Depth %d, level %d, %s, %s, %s beaten, %s earned. Seed %s.",
		v.Deepest, v.Level, plural.Count(v.Turn, "turn"), plural.Count(v.Battles, "battle"), plural.Count(v.Kills, "foe"), naming.Gold(e.cat, v.Earned), v.Seed)))
	if e.morgueFile != "" {
		lines = append(lines, text.Of(text.Faint, "Morgue file: ").Add(text.Thing, e.morgueFile))
	}
	return append(lines, nil)
}

func (e *end) newFeats() []text.Line {
	var lines []text.Line
	for _, id := range e.feats {
		if feat := e.cat.Feats.Get(id); feat != nil {
			lines = append(lines, text.Of(text.Heading, "New feat ").Add(text.Gold, english.Capital(feat.Name)).Add(text.Plain, ". "+english.OneLine(feat.Text)))
		}
	}
	if lines == nil {
		return nil
	}
	return append(lines, nil)
}

// fates says what became of each hero: those lost on the way, then the last party.
func (e *end) fates() []text.Line {
	var lines []text.Line
	tell := func(name, class string, tone text.Tone, fate string) {
		lines = append(lines, text.Of(text.Hero, name).Add(text.Plain, theClass(e.cat, class)+" ").Add(tone, fate))
	}
	fell := func(f play.Fate) string {
		return fmt.Sprintf("fell to %s on floor %d, turn %d.", morgue.Killer(e.cat, f.By), f.Depth, f.Turn)
	}
	last := map[string]play.Fate{}
	for _, f := range e.view.Fates {
		last[f.Hero] = f
		if f.Fatal && !slices.ContainsFunc(e.view.Heroes, func(u play.Unit) bool { return u.Name == f.Hero }) {
			tell(f.Hero, f.Class, text.Bad, fell(f))
		}
	}
	for _, u := range e.view.Heroes {
		switch f, known := last[u.Name]; {
		case known && (e.view.Mode == play.Defeat || f.Fatal):
			tell(u.Name, u.Kind, text.Bad, fell(f))
		case e.view.Mode == play.Defeat:
			tell(u.Name, u.Kind, text.Bad, "never came back.")
		default:
			tell(u.Name, u.Kind, text.Good, "came home.")
		}
	}
	return lines
}
