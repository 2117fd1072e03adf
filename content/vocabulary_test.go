package content

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content/internal/spec"
)

func TestTheDescriptionNamesWhatTheCatalogDeclares(t *testing.T) {
	var triggers []string
	for _, trigger := range spec.Triggers {
		triggers = append(triggers, trigger.Name)
	}
	assert.Equal(t, triggerNames[:], triggers)
	assert.Equal(t, slotNames[1:], spec.Slots)
	assert.Equal(t, resourceNames[:], spec.Resources)

	file, err := parser.ParseFile(token.NewFileSet(), "effect.go", nil, 0)
	require.NoError(t, err)
	var declared []Verb
	ast.Inspect(file, func(n ast.Node) bool {
		if constant, ok := n.(*ast.ValueSpec); ok {
			if name, ok := constant.Type.(*ast.Ident); ok && name.Name == "Verb" {
				text, err := strconv.Unquote(constant.Values[0].(*ast.BasicLit).Value)
				require.NoError(t, err)
				declared = append(declared, Verb(text))
			}
		}
		return true
	})
	assert.ElementsMatch(t, declared, append(Verbs(), Call))
}

func TestTheReferenceIsUpToDate(t *testing.T) {
	page, err := os.ReadFile("../docs/content-reference.md")
	require.NoError(t, err)
	fresh, err := spec.Regenerate(string(page))
	require.NoError(t, err)
	assert.True(t, fresh == string(page), "run go generate ./content")
}

func TestAStaleOrDamagedCacheIsPassedOver(t *testing.T) {
	frozen, err := os.ReadFile("testdata/format-1.json")
	require.NoError(t, err)
	want := overStandard(nil).Catalog.Digest()
	for _, cache := range []string{"another digest\n" + string(frozen), sourceDigest() + "\n{"} {
		catalog, err := loadStandard(cache)
		require.NoError(t, err)
		assert.Equal(t, want, catalog.Digest())
	}
	used, err := loadStandard(sourceDigest() + "\n" + string(frozen))
	require.NoError(t, err)
	assert.NotNil(t, used.Items.Get("fist"))
}
