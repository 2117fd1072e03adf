package staging

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Rock is the tile that fills a floor wherever nothing has been dug.
func Rock(s *state.State) *content.Tile {
	if region := s.Region(s.Floor); region != nil {
		return region.Wall
	}
	return s.Catalog.Rules.WallTile
}

// ground is the tile of a floor's rooms.
func (w *writer) ground() *content.Tile {
	if region := w.State.Region(w.State.Floor); region != nil {
		return region.Floor
	}
	return w.Constants.FloorTile
}

// window holds all that is not rock and every cell that is named, with a rim.
func (w *writer) window() Window {
	f, rock := w.State.Floor, Rock(w.State)
	cells := slices.Concat([]world.Point{w.State.Token, f.Start, f.Exit}, f.Waypoints)
	cells = slices.DeleteFunc(cells, func(p world.Point) bool { return p == world.Point{} })
	for i := range f.Area() {
		if f.Tile(f.At(i)) != rock {
			cells = append(cells, f.At(i))
		}
	}
	for _, n := range w.groups {
		g := f.Groups[n-1]
		cells = append(append(cells, g.Watch...), orElse(g.GoalAt, w.State.Token))
	}
	for _, a := range w.Actors {
		cells = append(append(cells, a.At), orElse(a.Fight.Windup, state.Windup{}).Cells...)
	}
	v := Around(cells).Grown(1)
	return Window{world.Point{X: max(v.Low.X, 0), Y: max(v.Low.Y, 0)}, world.Point{X: min(v.High.X, f.Width-1), Y: min(v.High.Y, f.Height-1)}}
}

// marks lists what each cell of the floor has.
func (w *writer) marks() []mark {
	f := w.State.Floor
	marks, ground := make([]mark, f.Area()), w.ground()
	for i := range marks {
		if tile := f.Tile(f.At(i)); tile != ground {
			marks[i].Tile = tile.ID
		}
	}
	for _, piece := range f.Furniture {
		m := &marks[f.Index(piece.At)]
		m.Furniture, m.Used, m.Stock = piece.ID, piece.Used, w.items(piece.Stock, 0)
		m.Recruits = each(piece.Recruits, func(h play.Hero) recruit { return recruit{h.Name, h.Class, values(h.Stats)} })
	}
	for _, pile := range f.Piles {
		if m := &marks[f.Index(pile.At)]; pile.Item == nil {
			m.Gold = append(m.Gold, pile.Gold)
		} else {
			m.Items = append(m.Items, w.item(pile.Item, 0))
		}
	}
	for _, p := range f.Paid {
		marks[f.Index(p)].Paid = true
	}
	for _, drawn := range f.Draws {
		var purpose string
		var p world.Point
		if _, err := fmt.Sscanf(drawn.Stat, "%s %d,%d", &purpose, &p.X, &p.Y); err == nil && f.Has(p) {
			m := &marks[f.Index(p)]
			m.Draws = values(append(scores(m.Draws), play.Score{Stat: purpose, Value: drawn.Value}))
		}
	}
	for _, s := range f.Signs {
		marks[f.Index(s.At)].Sign = &sign{s.Depth, s.Region, s.Way}
	}
	return marks
}

// spareSymbols are for what cannot have its own glyph. None is an actor's letter or needs escaping.
const spareSymbols = "~=*%&$!?^:;_|/-@0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// legend hands out a symbol for each different mark.
type legend struct {
	symbols map[string]rune // by the mark's JSON
	taken   string
	marks   map[string]mark
}

func spelling(m mark) string {
	text, _ := json.Marshal(m) // it is plain data
	return string(text)
}

func (l *legend) symbol(m mark, wanted string) rune {
	if symbol, known := l.symbols[spelling(m)]; known {
		return symbol
	}
	symbol := 'À' + rune(len(l.marks)) // once the spares have run out
	for _, candidate := range slices.Backward([]rune(wanted + spareSymbols)) {
		if !strings.ContainsRune(l.taken, candidate) && strings.ContainsRune(spareSymbols+"#+<>.,(){}[]", candidate) {
			symbol = candidate
		}
	}
	l.symbols[spelling(m)], l.marks[string(symbol)], l.taken = symbol, m, l.taken+string(symbol)
	return symbol
}

// drawMap draws the floor, with each actor's letter on it. One that has no room there gets `at`.
func (w *writer) drawMap(t *table, view Window) {
	f, rules, marks := w.State.Floor, w.Constants, w.marks()
	l := legend{symbols: map[string]rune{spelling(mark{}): '.'}, taken: "#.+<>", marks: map[string]mark{}}
	for symbol, tile := range map[rune]*content.Tile{'+': rules.DoorTile, '>': rules.DownTile, '<': rules.UpTile} {
		if tile != nil {
			l.symbols[spelling(mark{Tile: tile.ID})] = symbol
		}
	}
	rock := mark{Tile: Rock(w.State).ID}
	l.symbols[spelling(rock)] = '#'
	if rock.Tile != rules.WallTile.ID {
		l.marks["#"] = rock
	}
	if w.ground() != rules.FloorTile {
		l.marks["."] = mark{Tile: w.ground().ID}
	}
	letters := map[world.Point]string{}
	for _, standing := range []bool{true, false} {
		for i, a := range w.Actors {
			switch name := w.Names[i]; {
			case a.Standing() != standing, a.Hero && t.Exploring && i > 0:
			case letters[a.At] == "" && len(name) == 1:
				letters[a.At] = name
			default:
				placed := t.Actors[name]
				placed.At = new(cellOf(a.At))
				t.Actors[name] = placed
			}
		}
	}
	t.Origin, t.Legend = cellOf(view.Low), l.marks
	t.Map = view.draw(func(p world.Point) rune {
		m, letter := marks[f.Index(p)], letters[p]
		if letter == "" {
			return l.symbol(m, w.glyph(p, m))
		}
		if spelling(m) != spelling(mark{}) {
			l.marks[letter] = m
		}
		return rune(letter[0])
	})
}

// glyph is how the game itself would draw a cell.
func (w *writer) glyph(p world.Point, m mark) string {
	switch cat := w.State.Catalog; {
	case m.Furniture != "":
		return cat.Furniture.Get(m.Furniture).Glyph
	case m.Items != nil:
		return cat.Items.Get(m.Items[0].Item).Glyph
	case m.Gold != nil:
		return "$"
	}
	return w.State.Floor.Tile(p).Glyph
}
