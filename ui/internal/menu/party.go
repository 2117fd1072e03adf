package menu

import (
	"fmt"
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// party is the screen on which heroes are gathered before the first floor.
type party struct {
	runBrowser
	begun, leave func()
}

// Party opens the making of a party, at the hero being made if there is one. It
// closes before calling begun, once they have set out, or leave.
func (m *Menus) Party(run Run, begun, leave func()) {
	p := &party{runBrowser: m.browseRun(run, "The party", 40), begun: begun, leave: leave}
	p.corner = text.Of(text.Faint, "seed "+run.View().Seed)
	p.refresh()
	m.Stack.Open(p)
	if run.View().Draft != nil {
		p.openChargen()
	}
}

func (p *party) room() int { return p.run.Catalog().Rules.PartySize - len(p.run.View().Heroes) }

// refresh leaves the cursor on the likeliest next step.
func (p *party) refresh() {
	heroes := p.run.View().Heroes
	rows := []widget.Row{widget.Heading(fmt.Sprintf("Heroes, %d of %d", len(heroes), p.run.Catalog().Rules.PartySize))}
	bonus := p.smallPartyBonus()
	for i := range heroes {
		rows = append(rows, p.heroRow(&heroes[i], bonus))
	}
	for range p.room() {
		empty := p.step(keys.NewHero, "", "A party can set out with empty places.", p.roll)
		empty.Detail = slices.Insert(empty.Detail, 1, bonus.explained(p.describer())...)
		empty.Line, empty.Note = text.Of(text.Faint, "an empty place"), nil
		rows = append(rows, empty)
	}
	rows = append(rows, widget.Heading("Next"))
	next := len(rows)
	if p.room() > 0 {
		roll := p.step(keys.NewHero, "Roll a hero", "Roll the dice, spend points, and choose a class and a name.", p.roll)
		roll.Refusal = p.whyNot(play.Command{Do: play.Create})
		rows = append(rows, roll,
			p.step(keys.Roster, "Take from the roster", "Every hero that you finish is kept for later runs.", p.openRoster),
			p.step(keys.Fill, "Fill the empty places", "Roll the rest, in classes that suit the dice and the party.", p.fill))
	}
	if len(heroes) > 0 {
		begin := p.step(keys.Begin, "Go down", "Set out. Death is final.", p.begin)
		begin.Detail = slices.Insert(begin.Detail, 1, bonus.explained(p.describer())...)
		rows = append(rows, begin)
	}
	p.list.Set(rows)
	p.list.Select(next)
}

func (p *party) step(a *keys.Action, name, help string, do func()) widget.Row {
	return widget.Row{
		Line: text.Of(text.Plain, name), Note: text.Of(text.Key, p.Stack.Keys.Label(a)),
		Detail: []text.Line{text.Of(text.Strong, help), nil, text.Of(text.Faint, p.run.Catalog().Rules.Opening)},
		Verb:   "choose", Choose: do,
	}
}

func (p *party) heroRow(u *play.Unit, bonus smallPartyBonus) widget.Row {
	sheet := func() { p.Sheet(p.run, u.ID) }
	dismiss := func() {
		p.Stack.Confirm(text.Of(text.Plain, "Dismiss ").Join(unitName(u)).Add(text.Plain, "?"), func() {
			p.do(play.Command{Do: play.Dismiss, Actor: u.ID})
			p.refresh()
		})
	}
	return widget.Row{
		Line: unitName(u), Note: text.Of(text.Faint, className(p.run.Catalog(), u.Kind)),
		Describe: func() []text.Line { return slices.Insert(titled(p.describer().Unit(u)), 1, bonus.caution()...) },
		Verb:     "sheet", Choose: sheet,
		Bindings: []widget.Binding{bind(keys.Dismiss, "dismiss", dismiss), bind(keys.Sheet, "", sheet)},
	}
}

// Bindings implements widget.Screen.
func (p *party) Bindings() []widget.Binding {
	leave := func() { p.Stack.Close(p); p.leave() }
	return p.list.Bindings(bind(keys.NewHero, "", p.roll), bind(keys.Roster, "", p.openRoster), bind(keys.Fill, "", p.fill),
		bind(keys.Begin, "", p.begin), bind(keys.Back, "save and leave", leave))
}

func (p *party) roll() {
	if p.do(play.Command{Do: play.Create}) {
		p.list.Notice = nil
		p.openChargen()
	}
}

func (p *party) fill() {
	defer p.refresh()
	for range p.room() {
		commands := p.run.Suggest("")
		for _, c := range commands {
			if !p.do(c) {
				return
			}
		}
		if len(commands) == 0 || !p.addToRoster() {
			return
		}
	}
	p.list.Notice = nil
}

// addToRoster stores the hero who has just joined, and reports whether it could.
func (p *party) addToRoster() bool {
	heroes := p.run.View().Heroes
	hero, _ := p.run.Hero(heroes[len(heroes)-1].ID)
	err := p.Store.AddHero(hero)
	if err != nil {
		p.fail(fmt.Errorf("%s has joined, but could not be kept in the roster: %w", hero.Name, err))
	}
	return err == nil
}

func (p *party) begin() {
	begin := play.Command{Do: play.Begin}
	setOut := func() {
		if p.do(begin) {
			p.Stack.Close(p)
			p.begun()
		}
	}
	switch {
	case !p.allowed(begin):
	case p.room() > 0:
		room := phrase.Plain(fmt.Sprintf("There is room for %d more.", p.room()))
		p.Stack.Confirm(phrase.Join(" ", room, p.smallPartyBonus().summary(p.describer()), phrase.Plain("Go down even so?")), setOut)
	default:
		setOut()
	}
}
