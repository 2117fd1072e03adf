package mapscreen

import (
	"slices"

	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/meter"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// standing says what sets a unit apart from its kind just now: its charm, phase and affixes.
func (pr prompts) standing(u *play.Unit) text.Line {
	parts := []text.Line{text.Line{}.Addf(text.Strong, "%d/%d hp", u.HP.Now, u.HP.Max)}
	if u.Charmed > 0 {
		parts = append(parts, text.Of(text.Warning, "charmed for "+plural.Count(u.Charmed, "round")))
	}
	if u.Phase > 0 {
		parts = append(parts, text.Line{}.Addf(text.Warning, "phase %d", u.Phase+1))
	}
	for _, id := range u.Affixes {
		parts = append(parts, pr.describer.Gist("affix", id))
	}
	return phrase.Sentence(phrase.Join(", ", parts...))
}

// glance says in a line each what is at a cell, the uppermost thing first.
func (pr prompts) glance(p world.Point) []text.Line {
	v, w := pr.game.View(), pr.describer
	tile := v.Map.Tile(p)
	if tile == nil {
		return []text.Line{text.Of(text.Faint, "Nobody has seen what is there.")}
	}
	var lines []text.Line
	add := func(tone text.Tone, name string, gist text.Line) {
		line := text.Of(tone, english.Capital(name))
		if len(gist) > 0 {
			line = line.Add(text.Plain, ": ").Join(gist)
		}
		lines = append(lines, widget.Cut(line, pr.width))
	}
	if u := v.UnitAt(p); u != nil && (!u.Hero || v.Battle != nil) {
		tone, gist := text.Hero, pr.vitals(u)
		if u.Foe {
			tone = text.Foe
		}
		if !u.Hero {
			gist = phrase.Join(" ", pr.standing(u), phrase.Sentence(w.Gist("monster", u.Kind)))
		}
		add(tone, numbered(u), gist)
		for _, r := range meter.OfUnit(pr.game.Catalog(), u) {
			lines = append(lines, widget.Cut(r.Ahead(), pr.width))
		}
	}
	if statue := pr.statues.At(v, p); statue != nil {
		add(text.Gold, statue.Name, statue.Inscription)
	}
	if f := furnitureAt(v, p); f != nil {
		add(text.Thing, w.Describe("furniture", f.Def).Title, w.Gist("furniture", f.Def))
	}
	for _, pile := range v.Piles {
		if pile.At == p && pile.Gold > 0 {
			add(text.Gold, naming.Gold(pr.game.Catalog(), pile.Gold).String(), nil)
		} else if pile.At == p {
			add(text.Thing, naming.Item(pile.Item), w.Gist("item", pile.Item.Def))
		}
	}
	if battle := v.Battle; battle != nil && battle.Goal != nil && *battle.Goal == p {
		add(text.Gold, "the goal", phrase.Plain(battle.Aim))
	}
	if watch := route.WatchOver(v, p); watch != nil && v.Battle == nil {
		lines = append(lines, widget.Cut(pr.guarded(watch), pr.width))
	}
	if sign := signAt(v, p); sign != nil {
		return append(lines, pr.sign(*sign))
	}
	if v.Map.Sees(p) {
		add(text.Strong, tile.Name, w.Gist("tile", tile.ID))
	} else {
		add(text.Plain, tile.Name+", out of sight", w.Gist("tile", tile.ID))
	}
	return lines
}

// sign is the whole of a sign, as one paragraph.
func (pr prompts) sign(sign play.Sign) text.Line {
	return phrase.Join(" ", phrase.Each(pr.describer.Sign(pr.game.View(), sign), phrase.Sentence)...)
}

// readAbout opens a page on everything at a cell.
func readAbout(s *Screen, p world.Point) {
	v, w := s.view(), s.state.describer()
	tile := v.Map.Tile(p)
	if tile == nil {
		return
	}
	var pages []phrase.Page
	if u := v.UnitAt(p); u != nil && (!u.Hero || v.Battle != nil) {
		pages = append(pages, w.Unit(u))
	}
	if statue := s.Statues.At(v, p); statue != nil {
		pages = append(pages, phrase.Page{Title: statue.Name, Lines: []text.Line{statue.Inscription}})
	}
	if f := furnitureAt(v, p); f != nil {
		pages = append(pages, w.Describe("furniture", f.Def))
	}
	for _, item := range itemsAt(v, p) {
		page := w.Item(item)
		page.Lines = append(page.Lines, s.prompts().comparisons(item)...)
		pages = append(pages, page)
	}
	if sign := signAt(v, p); sign != nil {
		pages = append(pages, w.Describe("way", sign.Way), w.Describe("region", sign.Region))
	}
	pages = append(pages, w.Describe("tile", tile.ID))
	lines := slices.Clone(pages[0].Lines)
	for _, page := range pages[1:] {
		lines = append(append(lines, nil, text.Of(text.Heading, english.Capital(page.Title))), page.Lines...)
	}
	s.stack.Read(english.Capital(pages[0].Title), lines)
}

// comparisons says what wearing an item would do for each hero.
func (pr prompts) comparisons(item play.Item) []text.Line {
	if item.Slot == "" {
		return nil
	}
	v, lines := pr.game.View(), []text.Line{nil}
	for _, u := range v.Heroes {
		forecast := pr.game.Preview(play.Command{Do: play.Equip, Actor: u.ID, Item: item.ID})
		lines = append(lines, text.Of(text.Hero, u.Name+": ").Join(pr.describer.Compare(v, item, u.ID, forecast)))
	}
	return lines
}
