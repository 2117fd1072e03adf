package state

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/world"
)

// maxCells bounds what a damaged snapshot can make the reader allocate.
const maxCells = 1 << 20

// Grid is a tile, or nothing, for each cell. It is saved with its own legend of
// ids, so that it survives tiles being added to the catalog.
type Grid struct {
	// Cells holds, row by row, 0 or one more than a tile's catalog index.
	Cells []uint16

	width  int
	legend []*content.Tile
	ids    []string // what Cells refers to between reading and linking
}

func newGrid(cat *content.Catalog, size world.Size) Grid {
	return Grid{Cells: make([]uint16, size.Area()), width: size.Width, legend: cat.Tiles.All()}
}

// savedGrid spells a row as runs: "1*12 2 0*3" is twelve of the legend's first
// tile, one of its second and three cells of nothing.
type savedGrid struct {
	Legend []string `json:"legend"`
	Rows   []string `json:"rows"`
}

// MarshalJSON writes the grid as a legend and rows of runs.
func (g Grid) MarshalJSON() ([]byte, error) {
	saved := savedGrid{Legend: []string{}}
	number := make([]int, len(g.legend)+1)
	name := func(cell uint16) int {
		if cell != 0 && number[cell] == 0 {
			saved.Legend = append(saved.Legend, g.legend[cell-1].ID)
			number[cell] = len(saved.Legend)
		}
		return number[cell]
	}
	var row []byte
	for start := 0; start < len(g.Cells); start += g.width {
		row = appendRuns(row[:0], g.Cells[start:start+g.width], name)
		saved.Rows = append(saved.Rows, string(row))
	}
	return json.Marshal(saved)
}

// UnmarshalJSON reads what MarshalJSON wrote. The grid is of no use until linked.
func (g *Grid) UnmarshalJSON(data []byte) (err error) {
	var saved savedGrid
	err = json.Unmarshal(data, &saved)
	if err != nil {
		return err
	}
	*g = Grid{ids: saved.Legend}
	for _, row := range saved.Rows {
		g.Cells, err = readRuns(g.Cells, row, len(saved.Legend), func(n int) uint16 { return uint16(n) })
		if err != nil {
			return err
		}
	}
	return nil
}

// Mask marks some of a floor's cells, row by row. It is saved as runs of 0 and 1.
type Mask []bool

// MarshalText writes the mask as runs.
func (m Mask) MarshalText() ([]byte, error) {
	return appendRuns(nil, m, func(set bool) int {
		if set {
			return 1
		}
		return 0
	}), nil
}

// UnmarshalText reads what MarshalText wrote.
func (m *Mask) UnmarshalText(text []byte) (err error) {
	*m, err = readRuns(nil, string(text), 1, func(n int) bool { return n == 1 })
	return err
}

func appendRuns[T comparable](dst []byte, cells []T, number func(T) int) []byte {
	for start := 0; start < len(cells); {
		end := start + 1
		for end < len(cells) && cells[end] == cells[start] {
			end++
		}
		if start > 0 {
			dst = append(dst, ' ')
		}
		dst = strconv.AppendInt(dst, int64(number(cells[start])), 10)
		if end-start > 1 {
			dst = strconv.AppendInt(append(dst, '*'), int64(end-start), 10)
		}
		start = end
	}
	return dst
}

func readRuns[T any](cells []T, runs string, highest int, cell func(int) T) ([]T, error) {
	for run := range strings.FieldsSeq(runs) {
		value, times, repeated := strings.Cut(run, "*")
		if !repeated {
			times = "1"
		}
		n, valueErr := strconv.Atoi(value)
		count, countErr := strconv.Atoi(times)
		if errors.Join(valueErr, countErr) != nil || n < 0 || n > highest || count < 1 || count > maxCells-len(cells) {
			return nil, fmt.Errorf("%q is not a run of cells", run)
		}
		for range count {
			cells = append(cells, cell(n))
		}
	}
	return cells, nil
}
