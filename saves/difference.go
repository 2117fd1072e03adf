package saves

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
)

// Difference is a field that has two values, each as JSON, or "" where it is absent.
type Difference struct {
	Path     string `json:"path"` // such as heroes[0].hp
	Recorded string `json:"recorded"`
	Present  string `json:"present"`
}

// isNewField reports whether the present has a key that the recording lacks. An
// extra element of a list is not one.
func (d Difference) isNewField() bool { return d.Recorded == "" && !strings.HasSuffix(d.Path, "]") }

// differences compares two JSON documents field by field, the shallowest first.
// It goes by the documents' own keys, so it works across versions of the state.
func differences(recorded, present []byte) []Difference {
	if !json.Valid(recorded) {
		return []Difference{{Recorded: "(unreadable)", Present: abridge(string(present))}}
	}
	found := compare(nil, "", decode(recorded), decode(present))
	depth := func(d Difference) int { return strings.Count(d.Path, ".") }
	slices.SortStableFunc(found, func(a, b Difference) int { return cmp.Compare(depth(a), depth(b)) })
	return found
}

func decode(text []byte) (value any) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	_ = decoder.Decode(&value) // it is known to be valid
	return value
}

func compare(found []Difference, path string, a, b any) []Difference {
	switch a := a.(type) {
	case map[string]any:
		if b, ok := b.(map[string]any); ok {
			keys := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
			slices.Sort(keys)
			for _, key := range slices.Compact(keys) {
				found = compare(found, strings.TrimPrefix(path+"."+key, "."), a[key], b[key])
			}
			return found
		}
	case []any:
		if b, ok := b.([]any); ok {
			for i := range max(len(a), len(b)) {
				found = compare(found, fmt.Sprintf("%s[%d]", path, i), element(a, i), element(b, i))
			}
			return found
		}
	default:
		if a == b { // a is comparable, so this cannot panic
			return found
		}
	}
	return append(found, Difference{path, quote(a), quote(b)})
}

func element(list []any, i int) any {
	if i < len(list) {
		return list[i]
	}
	return nil
}

func quote(value any) string {
	if value == nil {
		return ""
	}
	return abridge(string(marshal(value)))
}

func abridge(text string) string {
	const longest = 80
	if short := fmt.Sprintf("%.*s", longest, text); short != text {
		return short + "..."
	}
	return text
}

// pairs lines two lists up, and yields indexes in order: of equal elements, of one that
// has taken another's place, or of an extra one and -1.
func pairs[T comparable](a, b []T) iter.Seq2[int, int] {
	const reach = 64 // bounds the work on long lists
	distance := func(list []T, wanted T) int {
		if n := slices.Index(list[:min(len(list), reach)], wanted); n >= 0 {
			return n
		}
		return reach
	}
	return func(yield func(int, int) bool) {
		for i, j, more := 0, 0, true; more && (i < len(a) || j < len(b)); {
			inA, inB := len(b)-j, len(a)-i // once a list has ended, the rest of the other is extra
			if i < len(a) && j < len(b) {
				inA, inB = distance(a[i:], b[j]), distance(b[j:], a[i])
			}
			switch {
			case inA < inB:
				more, i = yield(i, -1), i+1
			case inB < inA:
				more, j = yield(-1, j), j+1
			default:
				more, i, j = yield(i, j), i+1, j+1
			}
		}
	}
}
