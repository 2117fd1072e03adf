package play

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/world"
	"gildfall/world/dice"
)

func TestEventsAndCommandsAreAppendedAsJSON(t *testing.T) {
	assert.Equal(t, `x{"do":"skip"}`, string(AppendCommand([]byte("x"), Command{Do: Skip})))
	assert.Equal(t, `x[{"kind":"rested"}]`, string(AppendEvents([]byte("x"), []Event{{Kind: Rested}})))
	assert.Equal(t, "[]", string(AppendEvents(nil, nil)))
}

// scramble sets about half of a value's fields. It finds them by reflection, so a
// field that is added to a type and not to its writer fails the test.
func scramble(v reflect.Value, stream *dice.Stream) {
	if v.Kind() != reflect.Struct && stream.IntN(2) == 0 {
		return
	}
	texts := []string{"rat", "a \"b\" \\ c", "<&>", "é金\u2028", "tab\tline\n\x00\x7f", "\xff"}
	switch v.Kind() {
	case reflect.String:
		v.SetString(texts[stream.IntN(len(texts))])
	case reflect.Int:
		v.SetInt(int64(stream.Between(-1000, 1000)))
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Slice:
		length := stream.IntN(3)
		v.Set(reflect.MakeSlice(v.Type(), length, length))
		for i := range length {
			scramble(v.Index(i), stream)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			scramble(v.Field(i), stream)
		}
	default:
		panic(fmt.Sprint("cannot scramble a ", v.Type()))
	}
}

func TestEventsAreWrittenAsPackageJSONWritesThem(t *testing.T) {
	stream := dice.New(1, "json", 0)
	for n := range 1000 {
		events := make([]Event, n%3)
		for i := range events {
			scramble(reflect.ValueOf(&events[i]).Elem(), &stream)
		}
		want, err := json.Marshal(events)
		require.NoError(t, err)
		require.Equal(t, "x"+string(want), string(AppendEvents([]byte("x"), events)))
	}
}

func tile(id, glyph string, walkable bool) *content.Tile {
	return &content.Tile{Def: content.Def{ID: id}, Look: content.Look{ASCII: glyph}, Walkable: walkable}
}

func TestAMapIsRowsAndALegendOfWhatWasSeen(t *testing.T) {
	text, err := json.Marshal(Map{
		Size:   world.Size{Width: 3, Height: 2},
		Legend: []*content.Tile{tile("wall", "#", false), tile("secret", "?", true), tile("ore", "#", false), tile("pool", "≈", true)},
		Cells:  []uint16{1, 3, 0, 4, 4, 1},
		Lit:    []bool{true, false, false, true, true, false},
	})
	require.NoError(t, err)
	assert.JSONEq(t, `{"width":3,"height":2,"rows":["#A ","BB#"],"lit":["100","110"],"legend":{
		"#":{"tile":"wall","walkable":false},"A":{"tile":"ore","walkable":false},"B":{"tile":"pool","walkable":true}}}`, string(text))
}

func TestEveryTileOfAMapGetsItsOwnSymbol(t *testing.T) {
	const tiles = 300
	m := Map{Size: world.Size{Width: tiles, Height: 1}, Lit: make([]bool, tiles)}
	for i := range uint16(tiles) {
		m.Legend, m.Cells = append(m.Legend, tile(fmt.Sprint(i), ".", true)), append(m.Cells, i+1)
	}
	text, err := json.Marshal(m)
	require.NoError(t, err)
	var drawn drawnMap
	require.NoError(t, json.Unmarshal(text, &drawn))
	require.Len(t, drawn.Legend, tiles)
	for i, symbol := range []rune(drawn.Rows[0]) {
		assert.Equal(t, fmt.Sprint(i), drawn.Legend[string(symbol)].Tile)
	}
}
