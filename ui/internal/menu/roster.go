package menu

import (
	"fmt"
	"strings"

	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

func (p *party) openRoster() {
	b := p.browse("The roster", 40, nil)
	b.list.Searchable, b.list.Empty = true, "Nobody yet. Every hero that you finish is kept here."
	p.listRoster(b)
}

func (p *party) listRoster(b *browser) {
	heroes, err := p.Store.Roster()
	if err != nil {
		b.fail(err)
	}
	rows := make([]widget.Row, len(heroes))
	for i, hero := range heroes {
		enlist := play.Command{Do: play.Enlist, Hero: &hero}
		forget := func() {
			b.confirmRemoval("Strike "+hero.Name+" from the roster for good?", func() error { return p.Store.RemoveHero(hero) }, func() { p.listRoster(b) })
		}
		rows[i] = widget.Row{
			Line: text.Of(text.Hero, hero.Name), Note: text.Of(text.Faint, className(p.run.Catalog(), hero.Class)),
			Describe: func() []text.Line { return p.describeHero(hero) },
			ID:       fmt.Sprint(hero), Refusal: p.whyNot(enlist),
			Bindings: []widget.Binding{bind(keys.Dismiss, "strike off", forget)},
			Verb:     "enlist",
			Choose: func() {
				if !p.do(enlist) {
					b.list.Notice, p.list.Notice = p.list.Notice, nil
					return
				}
				p.Stack.Close(b)
				p.refresh()
			},
		}
	}
	b.list.Set(rows)
}

func (p *party) describeHero(hero play.Hero) []text.Line {
	lines := []text.Line{text.Of(text.Heading, hero.Name), text.Of(text.Faint, strings.Join(hero.Appearance, ", "))}
	for _, s := range hero.Stats {
		lines = append(lines, widget.Pad(text.Of(text.Plain, english.Capital(p.statName(s.Stat))), 14).Addf(text.Strong, "%2d", s.Value))
	}
	return append(append(lines, nil), titled(p.describer().Describe("class", hero.Class))...)
}
