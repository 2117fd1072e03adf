package menu

import (
	"fmt"

	"gildfall/content"
	"gildfall/game"
	"gildfall/saves"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/morgue"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// newRun is the screen on which the campaign, the difficulty and the kind of party are chosen.
type newRun struct {
	*browser
	start     func(setup game.Setup, readyParty bool)
	setup     game.Setup
	usualStep int // the row on which the cursor starts, and to which it goes back
}

// The rows that start the run.
const (
	ownPartyRow = iota
	readyPartyRow
)

func hasVariants(cat *content.Catalog) bool {
	return len(cat.Campaigns.All()) > 0 || len(cat.Difficulties.All()) > 0
}

// lastSetup is a setup with the player's last choices, as far as the content has them.
func (m *Menus) lastSetup() game.Setup {
	last, _ := m.Store.LastChoice() // damage is reported at launch
	var setup game.Setup
	if m.Catalog.Campaigns.Get(last.Campaign) != nil {
		setup.Campaign = last.Campaign
	}
	if m.Catalog.Difficulties.Get(last.Difficulty) != nil {
		setup.Difficulty = last.Difficulty
	}
	setup, _ = setup.Completed(m.Catalog) // the content has whatever it names
	return setup
}

// openNewRun takes "" for a seed at random.
func (t *title) openNewRun(seed string, usualStep int) {
	n := &newRun{browser: t.newBrowser("A new run", 38), start: t.start, setup: t.lastSetup(), usualStep: usualStep}
	n.setup.Seed = seed
	if seed != "" {
		n.corner = text.Of(text.Faint, "seed "+seed)
	}
	n.list.Set(n.rows(t.refresh))
	n.list.Select(usualStep)
	t.Stack.Open(n)
}

func (n *newRun) rows(changed func()) []widget.Row {
	rows := []widget.Row{
		ownPartyRow:   n.step("Roll a party of my own", false),
		readyPartyRow: n.step("Take the ready party", true),
	}
	add := func(kind string, def *content.Def, chosen *string) {
		mark := text.Of(text.Faint, "( ) ")
		if *chosen == def.ID {
			mark = text.Of(text.Good, "(*) ")
		}
		rows = append(rows, widget.Row{
			Line:     mark.Add(text.Plain, english.Capital(def.Name)),
			Describe: func() []text.Line { return n.page(kind, def.ID) },
			Verb:     "choose",
			Choose: func() {
				*chosen = def.ID
				n.remember()
				changed()
				n.list.Set(n.rows(changed))
				n.list.Select(n.usualStep)
			},
		})
	}
	for i, campaign := range n.Catalog.CampaignsInOrder() {
		if i == 0 {
			rows = append(rows, widget.Heading("Campaign"))
		}
		add("campaign", &campaign.Def, &n.setup.Campaign)
	}
	for i, difficulty := range n.Catalog.DifficultiesInOrder() {
		if i == 0 {
			rows = append(rows, widget.Heading("Difficulty"))
		}
		add("difficulty", &difficulty.Def, &n.setup.Difficulty)
	}
	return rows
}

func (n *newRun) step(name string, readyParty bool) widget.Row {
	var detail []text.Line
	if n.setup.Campaign != "" {
		detail = append(n.page("campaign", n.setup.Campaign), nil)
	}
	if n.setup.Difficulty != "" {
		detail = append(detail, n.page("difficulty", n.setup.Difficulty)...)
	}
	return widget.Row{Line: text.Of(text.Strong, name), Detail: detail, Verb: "begin", Choose: func() { n.start(n.setup, readyParty) }}
}

func (n *newRun) page(kind, id string) []text.Line {
	return titled(describe.New(n.Catalog).Describe(kind, id))
}

func (n *newRun) remember() {
	err := n.Store.RememberChoice(saves.Variant{Campaign: n.setup.Campaign, Difficulty: n.setup.Difficulty})
	if err != nil {
		n.fail(fmt.Errorf("the choice holds for this run, but will not be remembered: %w", err))
	}
}

// withVariant follows a sentence with the names of a campaign and a difficulty, if there are any.
func (m *Menus) withVariant(sentence, campaign, difficulty string) string {
	if names := morgue.Variant(m.Catalog, campaign, difficulty); names != "" {
		return sentence + " " + names + "."
	}
	return sentence
}
