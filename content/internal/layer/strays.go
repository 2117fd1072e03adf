package layer

import (
	"slices"
	"strings"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// maxStrayGuesses bounds the ids that are searched for, in a very large pack.
const maxStrayGuesses = 500

// ownKeys are those that a new definition is likely to have, and a patch is not.
var ownKeys = []string{spec.Extends, spec.Abstract, "kind", "slot", "glyph", "name"}

// findStrays warns of each table that was probably meant as a patch, but whose id
// is new. Such a table would quietly define something else.
func (s *Stack) findStrays(pack []Written, report *tree.Report) {
	ids, guesses := map[string][]string{}, 0
	for _, w := range pack {
		_, removed := s.removed[w.Name]
		if len(s.layers) == 0 || s.layers[w.Name] != nil || removed || guesses == maxStrayGuesses || !mayBePatch(w) {
			continue
		}
		if ids[w.Kind] == nil {
			ids[w.Kind] = s.ids(w.Kind)
		}
		guesses++
		hint := tree.DidYouMean(w.ID, s.meant(w, ids[w.Kind]))
		if hint == "" && !hasAny(w.Table, ownKeys...) {
			hint = s.otherKind(w.Name)
		}
		if hint != "" || hasAny(w.Table, spec.Add, spec.Scale) {
			report.Warnf(w.Table.KeyAt(), "%s is a new %s, and patches nothing%s", w.Name, spec.Noun(w.Kind), hint)
			s.strays[w.Name] = true
		}
	}
}

func mayBePatch(w Written) bool {
	return !spec.Single(w.Kind) && w.Kind != spec.ScenarioKind && !hasAny(w.Table, spec.Extends, spec.Abstract, spec.Remove)
}

func hasAny(table *tree.Node, keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return table.Get(key) != nil })
}

// meant returns the earlier id that a table's id stands for, or nil. The less the
// table looks like a whole definition, the less alike the two need be.
func (s *Stack) meant(w Written, ids []string) []string {
	plain := strings.NewReplacer("-", "", "_", "", " ", "", "'", "")
	same := func(a, b string) bool { return strings.EqualFold(plain.Replace(a), plain.Replace(b)) }
	whole := hasAny(w.Table, ownKeys...)
	for _, id := range ids {
		name := s.layers[Name{w.Kind, id}][0].Get("name")
		if same(w.ID, id) || !whole && name != nil && same(w.ID, name.Text) {
			return []string{id}
		}
	}
	// Some kinds are whole with a key or two.
	small := slices.Contains([]string{"stat", "property", "damage", "effect", "resource", "var"}, w.Kind)
	if whole || small && len(w.ID) < 6 {
		return nil
	}
	return tree.Typos(w.ID, ids)
}

// twins are the kinds whose definitions are easily taken for one another.
var twins = [][]string{{"status", "blessing", "perk"}, {"tile", "furniture"}, {"monster", "class"}}

func (s *Stack) otherKind(name Name) string {
	for _, kinds := range twins {
		for _, kind := range kinds {
			if other := (Name{kind, name.ID}); slices.Contains(kinds, name.Kind) && s.layers[other] != nil {
				return "; did you mean [" + other.String() + "]?"
			}
		}
	}
	return ""
}
