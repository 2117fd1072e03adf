package spec

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gildfall/content/internal/tree"
)

// Stats lists the stats that the rules read, which every game has.
var Stats = []string{
	"str", "dex", "con", "int", "wis", "cha", "endurance", "initiative", "luck",
	"atk", "matk", "def", "mdef", "maxhp", "maxstamina", "maxmana", "maxap", "speed",
}

// ReportUnknownKey reports a key that is neither one of a record's nor one of some
// resources. The name is what messages call the record.
func ReportUnknownKey(n *tree.Node, t *Type, name string, resources []string, report *tree.Report) {
	if report.Full() {
		return
	}
	noun := "key"
	if t.Title == "" {
		noun = "trigger"
	}
	hint := cmp.Or(tree.DidYouMean(n.Key, guessKey(n.Key, t)), report.Suggest(n.Key, resources), keyList(t, noun))
	report.Errorf(n.KeyAt(), "unknown %s %s in %s%s", noun, tree.Quote(n.Key), name, hint)
}

// guessKey returns the keys that an unknown key of a record may have been meant
// as. It may belong one table down, as `flee` does under `tactics`.
func guessKey(written string, t *Type) []string {
	bare := strings.TrimPrefix(strings.TrimPrefix(written, "on_"), "on-")
	for _, word := range []string{written, bare} {
		if same := sameKey(word, t.KeyNames()); same != nil {
			return same
		}
	}
	for _, k := range t.Keys {
		inner := innerKeys(k)
		var paths []string
		for _, name := range inner {
			paths = append(paths, k.Name+"."+name)
		}
		if same := sameKey(bare, inner); same != nil {
			return []string{k.Name + "." + same[0]}
		}
		if same := sameKey(written, paths); same != nil {
			return same
		}
	}
	return tree.Closest(written, t.KeyNames())
}

func sameKey(word string, keys []string) []string {
	if slices.Contains(keys, word) {
		return []string{word}
	}
	return tree.Respellings(word, keys)
}

func innerKeys(k Key) []string {
	if k.Type == statValues {
		return Stats
	}
	return k.Type.KeyNames()
}

func keyList(t *Type, noun string) string {
	names := t.KeyNames()
	if len(names) > 16 && t.Title != "" {
		return fmt.Sprintf("; gildfall schema %s lists the keys", strings.ReplaceAll(t.Title, " ", "-"))
	}
	return fmt.Sprintf("; the %ss are %s", noun, strings.Join(names, ", "))
}
