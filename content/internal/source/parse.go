package source

import (
	"maps"
	"slices"
	"strconv"

	"github.com/BurntSushi/toml"

	"gildfall/content/internal/tree"
)

// Parse reads a file into a table. A statement that is not TOML is reported and
// passed over, so that the faults after it are found in the same pass.
func Parse(raw Raw, order int, report *tree.Report) *tree.Node {
	f := &tree.File{Name: raw.Name, Order: order}
	nothing := &tree.Node{Kind: tree.Table, Incomplete: true, At: f.At(0)}
	if !decode(raw, f, report) {
		report.NoteUnread(f.Text)
		return nothing
	}
	if at, problem := overLimit(f.Text); problem != "" {
		report.Errorf(f.At(at), "%s", problem)
		report.NoteUnread(f.Text)
		return nothing
	}
	m := syntaxChecker{file: f, text: f.Text, report: report}
	for {
		var values map[string]any
		_, err := toml.Decode(m.text, &values)
		if err == nil {
			root := convert(values)
			locate(root, f, m.text, m.gaps, report)
			return root
		}
		if !m.skipStatement(err) {
			report.NoteUnread(f.Text)
			return nothing
		}
	}
}

func convert(value any) *tree.Node {
	switch v := value.(type) {
	case string:
		return tree.NewString(v)
	case bool:
		return tree.NewBool(v)
	case int64:
		return &tree.Node{Kind: tree.Number, Text: strconv.FormatInt(v, 10)}
	case float64:
		// The shortest text that gives the same float is the one that was typed.
		// Adding 0 turns -0 into 0.
		return &tree.Node{Kind: tree.Number, Text: strconv.FormatFloat(v+0, 'f', -1, 64)}
	case []any:
		return convertList(v)
	case []map[string]any:
		return convertList(v)
	case map[string]any:
		n := &tree.Node{Kind: tree.Table, Kids: make([]*tree.Node, len(v))}
		for i, key := range slices.Sorted(maps.Keys(v)) {
			n.Kids[i] = convert(v[key])
			n.Kids[i].Key = key
		}
		return n
	}
	return &tree.Node{Kind: tree.Date}
}

func convertList[T any](values []T) *tree.Node {
	n := &tree.Node{Kind: tree.List, Kids: make([]*tree.Node, len(values))}
	for i, value := range values {
		n.Kids[i] = convert(value)
	}
	return n
}
