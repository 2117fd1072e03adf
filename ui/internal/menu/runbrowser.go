package menu

import (
	"fmt"
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/explain"
	"gildfall/ui/internal/gamelog"
	"gildfall/ui/internal/meter"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/whom"
	"gildfall/ui/internal/widget"
)

// runBrowser is a screen about a run.
type runBrowser struct {
	*browser
	run Run
}

func (m *Menus) browseRun(run Run, title string, share int) runBrowser {
	return runBrowser{m.newBrowser(title, share), run}
}

// describer gives figures for the party as it is now.
func (p *runBrowser) describer() *describe.Describer {
	return describe.New(p.run.Catalog()).At(p.run.View())
}

func (p *runBrowser) statName(id string) string { return naming.Stat(p.run.Catalog(), id) }

// do gives a command, and leaves as the notice what came of it or why it was refused.
func (p *runBrowser) do(c play.Command) (done bool) {
	events, err := p.run.Do(c)
	if err != nil {
		p.fail(err)
		return false
	}
	p.list.Notice = nil
	for _, entry := range gamelog.New(p.run.Catalog()).Summary(events) {
		p.list.Notice = append(p.list.Notice, entry.Line)
	}
	return true
}

// allowed reports whether a command would be accepted, and if not says why.
func (p *runBrowser) allowed(c play.Command) bool {
	refusal := p.run.Check(c)
	if refusal != nil {
		p.fail(refusal)
	}
	return refusal == nil
}

// whyNot gives the reason that a command would be refused, or nil.
func (p *runBrowser) whyNot(c play.Command) text.Line {
	if refusal := p.run.Check(c); refusal != nil {
		return errorLine(refusal)
	}
	return nil
}

// whyNotForAny gives the first unit's reason if a command would be refused for every one.
func (p *runBrowser) whyNotForAny(units []play.Unit, command func(play.ActorID) play.Command) text.Line {
	if len(units) == 0 || slices.ContainsFunc(units, func(u play.Unit) bool { return p.run.Check(command(u.ID)) == nil }) {
		return nil
	}
	return p.whyNot(command(units[0].ID))
}

// unitQuestion asks whom a command is for.
type unitQuestion struct {
	title   string
	units   []play.Unit
	note    func(*play.Unit) text.Line // what to know of each, in order to choose
	command func(play.ActorID) play.Command
}

// pickUnit finds whom a command is for, and asks only if that makes a difference.
func (p *runBrowser) pickUnit(q unitQuestion, then func(play.Command)) {
	if c, settled := whom.Settled(p.run, phrase.Each(q.units, func(u play.Unit) play.Command { return q.command(u.ID) })); settled {
		then(c)
	} else {
		p.askUnit(q, then)
	}
}

// askUnit asks whom a command is for. Those for whom it would be refused come last,
// with the reason.
func (p *runBrowser) askUnit(q unitQuestion, then func(play.Command)) {
	var fit, unfit []widget.Row
	for _, u := range q.units {
		c := q.command(u.ID)
		row := widget.Row{Line: unitName(&u), Note: q.note(&u), Choose: func() { then(c) }}
		if c.Target == 0 {
			row.Line = row.Line.Add(text.Faint, theClass(p.run.Catalog(), u.Kind))
		} else {
			row.Detail = explain.New(p.run.Catalog()).Forecast(p.run.View(), c, p.run.Preview(c))
		}
		if reason := p.whyNot(c); reason != nil {
			row.Note = reason
			unfit = append(unfit, row)
		} else {
			fit = append(fit, row)
		}
	}
	p.Stack.Offer(widget.Picker{Title: q.title, Rows: append(fit, unfit...)})
}

func (p *runBrowser) vitals(u *play.Unit) text.Line {
	return text.Of(text.Plain, fmt.Sprintf("%3d/%-3d hp  %3d/%-3d mana  ", u.HP.Now, u.HP.Max, u.Mana.Now, u.Mana.Max)).Join(p.burdens(u))
}

// burdens gives a unit's stress, and the resources that are always shown.
func (p *runBrowser) burdens(u *play.Unit) text.Line {
	cat := p.run.Catalog()
	var parts []text.Line
	if cat.Features.Stress {
		_, tone := naming.StressBand(cat, u.Stress)
		parts = append(parts, text.Line{}.Addf(tone, "%2d stress", u.Stress))
	}
	for _, r := range meter.OfUnit(cat, u) {
		if r.Always {
			parts = append(parts, text.Line{}.Addf(text.Plain, "%2d %s", r.Now, r.Name))
		}
	}
	return phrase.Join("  ", parts...)
}
