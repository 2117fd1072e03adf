package mapscreen_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/describe"
	"gildfall/world"
)

func TestNoStandardMoveIsCutOffAt80Columns(t *testing.T) {
	standard, err := content.Standard()
	require.NoError(t, err)
	var known []string
	for _, item := range standard.Items.All() {
		if item.Kind == content.Magic {
			known = append(known, strconv.Quote(item.ID))
		}
	}
	lessons, perks := slices.Collect(slices.Chunk(known, 40)), ""
	for i, lesson := range lessons {
		perks += fmt.Sprintf("[perk.lesson-%d]\nteaches = [%s]\n", i, strings.Join(lesson, ", "))
	}
	p := room(t, "@P", "[region.trial]", perks+"[region.trial]")
	knight := p.view().Heroes[0].ID
	for i := range lessons {
		p.edit(func() ([]play.Event, error) { return p.box.AddPerk(knight, fmt.Sprint("lesson-", i)) })
	}
	for _, item := range standard.Items.All() {
		if item.Kind == content.Disposable && !item.Supplies && !item.IsRelic() {
			p.give(item.ID)
		}
	}
	p.engage(world.Point{Y: 1}).Resize(80, 1000)
	p.Press("a")
	_, top, _ := p.Find("┌")
	shown := strings.Join(strings.Split(p.Text(), "\n")[top:], "\n")
	assert.NotContains(t, shown, "…")

	v := p.view()
	w := describe.New(p.box.Game().Catalog()).At(v).For(&v.Heroes[0], p.box.Game().Sheet(knight))
	require.Len(t, v.Heroes[0].Magic, len(known))
	for _, item := range v.Heroes[0].Magic {
		words := strings.Fields(w.Move("item", item.Def).String())
		require.NotEmpty(t, words, item.Def)
		for _, word := range append([]string{item.Name}, words...) {
			var found bool
			_, shown, found = strings.Cut(shown, word)
			require.True(t, found, "%s lacks %q", item.Name, word)
		}
	}
}

func TestEveryKindOfThingInAFullPackHasAKeyOfItsOwn(t *testing.T) {
	const kinds = 40
	defs := ""
	for i := range kinds {
		defs += fmt.Sprintf("[item.phial-%d]\nname = \"phial no%02d\"\nextends = \"healing-draught\"\n", i, i)
	}
	p := room(t, "@P", "[region.trial]", defs+"[region.trial]")
	for i := range kinds {
		p.give(fmt.Sprint("phial-", i))
	}
	p.Resize(80, 200)
	p.Press("a")
	given := map[string]bool{}
	for _, row := range regexp.MustCompile(`│ [ ›] (\S) phial no`).FindAllStringSubmatch(p.Text(), -1) {
		given[row[1]] = true
	}
	assert.Len(t, given, kinds, p.Text())
}
