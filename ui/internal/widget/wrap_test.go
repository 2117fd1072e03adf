package widget

import (
	"strings"
	"testing"

	"github.com/rivo/uniseg"
	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"gildfall/ui/internal/text"
)

func wrapped(s string, width int) []string {
	var rows []string
	for _, row := range Wrap(text.Of(text.Plain, s), width) {
		rows = append(rows, row.String())
	}
	return rows
}

func TestWrapBreaksAtSpacesAndNewlinesAndHangsUnderAnIndent(t *testing.T) {
	assert.Equal(t, []string{"a gold", "tooth"}, wrapped("a gold tooth", 6))
	assert.Equal(t, []string{"one", "", "two"}, wrapped("one\n\ntwo", 20))
	assert.Equal(t, []string{"  a gold", "  tooth"}, wrapped("  a gold tooth", 9))
	assert.Equal(t, []string{"- a gold", "  tooth"}, wrapped("- a gold tooth", 9))
	assert.Equal(t, []string{"/a/lo", "ng/pa", "th"}, wrapped("/a/long/path", 5))
	assert.Equal(t, []string{"黄金", "の王"}, wrapped("黄金の王", 5))
	assert.Equal(t, []string{""}, wrapped("", 5))
}

func TestWrapKeepsEachSpansTone(t *testing.T) {
	rows := Wrap(text.Of(text.Good, "very goo").Add(text.Bad, "d bad"), 5)
	assert.Equal(t, text.Of(text.Good, "goo").Add(text.Bad, "d"), rows[1])
}

func TestWrapLosesNothingAndNeverOverflows(t *testing.T) {
	pieces := []string{"a", "word", " ", "  ", "\n", "金", "e\u0301", "[red]", "👩‍🚀", "\x1b", "\xff"}
	rapid.Check(t, func(t *rapid.T) {
		var line text.Line
		for _, piece := range rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "pieces") {
			line = line.Add(text.Plain, piece)
		}
		width, whole := rapid.IntRange(4, 20).Draw(t, "width"), ""
		for _, row := range Wrap(line, width) {
			assert.LessOrEqual(t, LineWidth(row), width)
			whole += row.String()
		}
		assert.Equal(t, strings.Join(strings.Fields(line.String()), ""), strings.Join(strings.Fields(whole), ""))
		assert.Equal(t, width, LineWidth(Pad(line, width)))
	})
}

func TestCutNeverSplitsACharacter(t *testing.T) {
	assert.Equal(t, "黄…", Cut(text.Of(text.Plain, "黄金の王"), 4).String())
	assert.Equal(t, "e\u0301…", Cut(text.Of(text.Plain, "e\u0301ee"), 2).String())
	assert.Equal(t, "fits", Cut(text.Of(text.Plain, "fits"), 4).String())
}

func TestTheShortCutMeasuresAsTheTerminalLibraryDoes(t *testing.T) {
	for r := rune(' '); r < 0x2700; r++ {
		if s := string([]rune{r, r, '\u0301'}); standsAlone(r) && r != 0x7f {
			assert.Equal(t, uniseg.StringWidth(s), Width(s), "%U", r)
		}
	}
}
