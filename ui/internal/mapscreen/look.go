package mapscreen

import (
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/ui/internal/words"
	"gildfall/world"
)

// look roams the map, from the nearest foe if there is one.
func (t *Table) look() {
	t.roam("read", t.glance, nil)
	c := t.cursor
	c.choose = func() {
		t.cursor = c
		t.describe(c.at)
	}
	if foes := t.foes(); len(foes) > 0 {
		c.moveTo(foes[0].At)
	}
	c.buttons = append(c.buttons, t.button(keys.Sheet, "sheet"))
	if t.view().Mode != play.Exploring {
		return
	}
	c.buttons = append(c.buttons, t.button(keys.Travel, "go there"))
	c.own = func(a *keys.Action) bool {
		if a == keys.Travel {
			t.cursor = nil
			t.travel(c.at)
		}
		return a == keys.Travel
	}
}

// foes lists those standing in sight, nearest first. In battle they are those fighting.
func (t *Table) foes() []*play.Unit {
	v, here := t.view(), t.here()
	var foes []*play.Unit
	for i := range v.Others {
		if u := &v.Others[i]; u.Foe && u.Standing() && (u.Fighting || v.Battle == nil) {
			foes = append(foes, u)
		}
	}
	slices.SortStableFunc(foes, func(a, b *play.Unit) int { return a.At.Distance(here) - b.At.Distance(here) })
	return foes
}

// sights lists where the party is, then the foes, and then all else worth a look.
func (t *Table) sights() []world.Point {
	v := t.view()
	stops := []world.Point{t.here()}
	add := func(p world.Point) {
		if !slices.Contains(stops, p) {
			stops = append(stops, p)
		}
	}
	for _, u := range t.foes() {
		add(u.At)
	}
	for _, u := range slices.Concat(v.Others, v.Heroes) {
		add(u.At)
	}
	for _, f := range v.Furniture {
		add(f.At)
	}
	for _, pile := range v.Piles {
		add(pile.At)
	}
	for _, p := range landmarks(v) {
		add(p)
	}
	return stops
}

// glance says in a line each what is at a cell, the uppermost thing first.
func (t *Table) glance(p world.Point) []text.Line {
	v, w := t.view(), t.words()
	tile := v.Map.Tile(p)
	if tile == nil {
		return []text.Line{text.Of(text.Faint, "Nobody has seen what is there.")}
	}
	width := 76
	if _, _, across, _ := t.GetRect(); across > 0 {
		width = across - 2
	}
	var lines []text.Line
	add := func(tone text.Tone, name string, gist text.Line) {
		line := text.Of(tone, words.Capital(name))
		if len(gist) > 0 {
			line = line.Add(text.Plain, ": ").Join(gist)
		}
		lines = append(lines, widget.Cut(line, width))
	}
	if u := v.UnitAt(p); u != nil && u.Foe {
		add(text.Foe, u.Name, text.Line{}.Addf(text.Strong, "%d/%d hp", u.HP.Now, u.HP.Max).Add(text.Plain, ". ").Join(w.Gist("monster", u.Kind)))
	} else if u != nil && v.Battle != nil {
		add(text.Hero, u.Name, t.vitals(u))
	}
	if f := furnitureAt(v, p); f != nil {
		add(text.Thing, w.Describe("furniture", f.Def).Title, w.Gist("furniture", f.Def))
	}
	for _, pile := range v.Piles {
		if pile.At == p && pile.Gold > 0 {
			add(text.Gold, words.Count(pile.Gold, "gold piece"), nil)
		} else if pile.At == p {
			add(text.Thing, w.ItemName(pile.Item), w.Gist("item", pile.Item.Def))
		}
	}
	if v.Map.Sees(p) {
		add(text.Strong, tile.Name, w.Gist("tile", tile.ID))
	} else {
		add(text.Plain, tile.Name+", out of sight", w.Gist("tile", tile.ID))
	}
	return lines
}

// describe opens a page on everything at a cell.
func (t *Table) describe(p world.Point) {
	v, w := t.view(), t.words()
	tile := v.Map.Tile(p)
	if tile == nil {
		return
	}
	var pages []words.Page
	if u := v.UnitAt(p); u != nil && (!u.Hero || v.Battle != nil) {
		pages = append(pages, w.Unit(u))
	}
	if f := furnitureAt(v, p); f != nil {
		pages = append(pages, w.Describe("furniture", f.Def))
	}
	for _, item := range itemsAt(v, p) {
		page := w.Item(item)
		page.Lines = append(page.Lines, t.comparisons(item)...)
		pages = append(pages, page)
	}
	pages = append(pages, w.Describe("tile", tile.ID))
	lines := slices.Clone(pages[0].Lines)
	for _, page := range pages[1:] {
		lines = append(append(lines, nil, text.Of(text.Heading, words.Capital(page.Title))), page.Lines...)
	}
	t.stack.Read(words.Capital(pages[0].Title), lines)
}

// comparisons says what wearing an item would do for each hero.
func (t *Table) comparisons(item play.Item) []text.Line {
	if item.Slot == "" {
		return nil
	}
	v, lines := t.view(), []text.Line{nil}
	for _, u := range v.Heroes {
		forecast := t.game().Preview(play.Command{Do: play.Equip, Actor: u.ID, Item: item.ID})
		lines = append(lines, text.Of(text.Hero, u.Name+": ").Join(t.words().Compare(v, item, u.ID, forecast)))
	}
	return lines
}
