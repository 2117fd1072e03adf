package play

import (
	"encoding/json"
	"unicode/utf8"

	"gildfall/content"
	"gildfall/world"
)

// drawnMap is a Map as scripts see it.
type drawnMap struct {
	world.Size
	Legend map[string]drawnTile `json:"legend"`
	Rows   []string             `json:"rows"`
	Lit    []string             `json:"lit"`
}

type drawnTile struct {
	Tile     string         `json:"tile"`
	Walkable bool           `json:"walkable"`
	Opaque   bool           `json:"opaque,omitempty"`
	Hazard   bool           `json:"hazard,omitempty"`
	Stairs   content.Stairs `json:"stairs,omitempty"`
}

const unseenSymbol = ' '

// MarshalJSON draws the map. "rows" has a character for each cell, which is a
// space if it was never seen and otherwise a key of "legend". That is the tile's
// ASCII glyph where it can be, and may differ from one map to the next. "lit" has 1 for
// each cell in sight, and 0 for the rest.
func (m Map) MarshalJSON() ([]byte, error) {
	drawn := drawnMap{Size: m.Size, Legend: map[string]drawnTile{}}
	symbols := make([]rune, len(m.Legend)+1)
	symbols[0] = unseenSymbol
	row, lit := make([]rune, m.Width), make([]byte, m.Width)
	for y := range m.Height {
		for x := range m.Width {
			i := m.Index(world.Point{X: x, Y: y})
			cell := m.Cells[i]
			if symbols[cell] == 0 {
				symbols[cell] = drawn.addToLegend(m.Legend[cell-1])
			}
			row[x], lit[x] = symbols[cell], '0'
			if m.Lit[i] {
				lit[x] = '1'
			}
		}
		drawn.Rows, drawn.Lit = append(drawn.Rows, string(row)), append(drawn.Lit, string(lit))
	}
	return json.Marshal(drawn)
}

// addToLegend gives a tile a symbol of its own. It keeps to ASCII while that lasts, so
// that a language which indexes strings by byte can index a row.
func (d *drawnMap) addToLegend(tile *content.Tile) rune {
	const firstIdeograph = '\u4e00' // twenty thousand printable symbols follow it
	free := func(r rune) bool {
		_, taken := d.Legend[string(r)]
		return !taken
	}
	symbol, _ := utf8.DecodeRuneInString(tile.ASCII)
	if symbol <= unseenSymbol || symbol > '~' || !free(symbol) {
		for symbol = 'A'; !free(symbol); {
			symbol++
			if symbol > '~' {
				symbol = max(symbol, firstIdeograph)
			}
		}
	}
	d.Legend[string(symbol)] = drawnTile{tile.ID, tile.Walkable, tile.Opaque, tile.Hazard, tile.Stairs}
	return symbol
}
