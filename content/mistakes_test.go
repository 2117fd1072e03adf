package content_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
)

var marker = regexp.MustCompile(`# (error|warning): (.+)$`)

// Each file marks a line with the severity of its fault and some words of the
// message. Any other fault would be a cascade or a false alarm.
func TestEachMistakeIsReportedOnceOnItsLine(t *testing.T) {
	files, err := filepath.Glob("testdata/mistakes/*.toml")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			text, err := os.ReadFile(file)
			require.NoError(t, err)
			pack := content.LoadText(file, string(text))
			byLine := map[int][]content.Fault{}
			for _, f := range pack.Faults {
				assert.Equal(t, file, f.File, f.String())
				byLine[f.Line] = append(byLine[f.Line], f)
			}
			for i, line := range strings.Split(string(text), "\n") {
				found, want := byLine[i+1], marker.FindStringSubmatch(line)
				if want == nil {
					assert.Empty(t, found, "line %d", i+1)
				} else if assert.Len(t, found, 1, "line %d: %s", i+1, line) {
					assert.Equal(t, want[1], string(found[0].Severity), found[0].String())
					assert.Contains(t, found[0].Message, want[2], "line %d", i+1)
				}
			}
			assert.Equal(t, strings.Contains(string(text), "# error"), pack.Catalog == nil)
		})
	}
}

func TestAFaultPointsAtTheOffendingCharacter(t *testing.T) {
	for text, column := range map[string]int{
		`stat.t = { name = "鼠é", formula = "con + nope" }`:   42,
		`stat.t.formula = "has(\"flying\") + nope"`:          37,
		`"tile" . 't' = { traits = ["a,]", "b"], nope = 1 }`: 41,
		`tile.t.effects.rest = [["burn", 1.5], ["nope"]]`:    40,
		`tile."\u0074".nope = 1`:                             15,
	} {
		faults := content.LoadText("f.toml", "# [tile.x]\n"+text).Faults
		require.Len(t, faults, 1, text)
		assert.Equal(t, content.Position{File: "f.toml", Line: 2, Column: column}, faults[0].Position, text)
		assert.Equal(t, text, faults[0].Source)
	}
}

func TestAPatchThatBreaksTheStandardContentIsBlamedForIt(t *testing.T) {
	rules := standard(t).Rules
	for text, want := range map[string]string{
		"[item." + rules.Unarmed.ID + "]\nremove = true":             "still names it",
		"[item." + rules.Unarmed.ID + "]\nkind = \"armor\"":          "must be a weapon",
		"[tile." + rules.FloorTile.ID + "]\nsolid = true":            "must be walkable",
		"[stat.str]\nlocked = true":                                  "cannot be locked",
		"[stat.con]\nformula = \"maxhp\"":                            "cycle",
		"[effect.burn]\nparams = [\"n\", \"m\"]":                     "params",
		"[property.traits]\ntype = \"text\"":                         `to be "list"`,
		"[region.t]\ndepth = 1":                                      "both have the depth 1",
		"[region." + standard(t).RegionAt(1).ID + "]\nremove = true": "no region has the depth 1",
	} {
		pack := content.LoadText("patch.toml", text)
		require.ErrorContains(t, pack.Err(), want, text)
		for _, f := range pack.Faults {
			if f.Severity == content.Error {
				assert.Equal(t, "patch.toml", f.File, f.String())
			}
		}
	}
}

func TestAnExcerptKeepsItsCaretUnderTheFault(t *testing.T) {
	line, caret := content.Fault{Position: content.Position{Column: 5}, Source: "\t鼠\x1b x"}.Excerpt()
	assert.Equal(t, " 鼠? x", line)
	assert.Equal(t, "     ^", caret)

	long := strings.Repeat("a", 500) + "X" + strings.Repeat("b", 500)
	line, caret = content.Fault{Position: content.Position{Column: 501}, Source: long}.Excerpt()
	assert.Less(t, len(line), 130)
	assert.Equal(t, strings.Index(line, "X"), strings.Index(caret, "^"))
}
