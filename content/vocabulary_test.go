package content

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content/internal/spec"
)

// constants lists the constants that a file declares, in order.
func constants(t *testing.T, path string) []*ast.ValueSpec {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
	require.NoError(t, err)
	var all []*ast.ValueSpec
	for _, decl := range file.Decls {
		if group, ok := decl.(*ast.GenDecl); ok && group.Tok == token.CONST {
			for _, constant := range group.Specs {
				all = append(all, constant.(*ast.ValueSpec))
			}
		}
	}
	return all
}

func TestEachVerbAndTriggerHasAConstantAndASpecEntry(t *testing.T) {
	var verbs []Verb
	for _, constant := range constants(t, "verb.go") {
		text, err := strconv.Unquote(constant.Values[0].(*ast.BasicLit).Value)
		require.NoError(t, err)
		verbs = append(verbs, Verb(text))
	}
	assert.ElementsMatch(t, verbs, append(Verbs(), Call))

	triggers := constants(t, "trigger.go")
	require.Len(t, triggers, len(AllTriggers()))
	for _, trigger := range AllTriggers() {
		assert.Equal(t, "on"+strings.ReplaceAll(trigger.String(), "_", ""), strings.ToLower(triggers[trigger].Names[0].Name))
		parsed, ok := ParseTrigger(trigger.String())
		assert.True(t, ok)
		assert.Equal(t, trigger, parsed)
	}
	_, ok := ParseTrigger("never")
	assert.False(t, ok)

	assert.Equal(t, slotNames[1:MagicSlot], spec.Slots)
	assert.Equal(t, resourceNames[:], spec.Resources)
}

func TestAnEffectHarmsOrHelpsByItsVerbItsStatusOrItsSign(t *testing.T) {
	for effect, want := range map[string]influence{
		`["damage", "fire", 1]`:                 {harms: true},
		`["burn", 1]`:                           {harms: true},
		`["recover", "hp", 1]`:                  {helps: true},
		`["status", "bane", 1]`:                 {harms: true},
		`["status", "boon", 1]`:                 {helps: true},
		`["raise-base", "str", -1]`:             {harms: true},
		`["modify", "t", "str", "subtract", 1]`: {harms: true},
		`["modify", "t", "str", "flat", 1]`:     {helps: true},
		`["message", "Hello."]`:                 {},
	} {
		pack := LoadText("p.toml", "[status.bane]\nharmful = true\n[status.boon]\n[tile.t]\neffects.enter = ["+effect+"]")
		require.NoError(t, pack.Err())
		e := &pack.Catalog.Tiles.Get("t").Triggered[OnEnter][0]
		assert.Equal(t, want, influence{e.Harms(), e.Helps()}, effect)
	}
}

func TestTheReferenceIsUpToDate(t *testing.T) {
	page, err := os.ReadFile("../docs/content-reference.md")
	require.NoError(t, err)
	fresh, err := spec.Regenerate(string(page))
	require.NoError(t, err)
	assert.True(t, fresh == string(page), "run go generate ./content")
}
