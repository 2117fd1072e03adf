package content

import (
	"gildfall/content/internal/source"
	"gildfall/content/internal/tree"
)

// Document is a TOML file that is not content, such as the player's settings,
// read with the same tolerance, limits and messages as content.
type Document struct {
	Text   string // as UTF-8 with Unix line ends
	Root   Written
	Faults []Fault // of encoding and syntax
}

// Written is a value of a Document, and where it stands.
type Written struct {
	Type      string // "string", "number", "boolean", "date", "list" or "table"
	Key       string // in the table that holds it
	KeyAt, At Position
	Text      string    // of a string, number or boolean
	Parts     []Written // of a list, or of a table in order of key
}

// ReadDocument reads as much of a file as it can.
func ReadDocument(name string, data []byte) Document {
	var report tree.Report
	root := source.Parse(source.Raw{Name: name, Data: data}, 0, &report)
	doc := Document{Root: writtenAs(root)}
	if root.At.File != nil {
		doc.Text = root.At.File.Text
	}
	for _, f := range report.Faults() {
		doc.Faults = append(doc.Faults, newFault(f))
	}
	return doc
}

func writtenAs(n *tree.Node) Written {
	types := [...]string{
		tree.String: "string", tree.Number: "number", tree.Bool: "boolean",
		tree.Date: "date", tree.List: "list", tree.Table: "table",
	}
	w := Written{Type: types[n.Kind], Key: n.Key, KeyAt: position(n.KeyAt()), At: position(n.At), Text: n.Text}
	for _, kid := range n.Kids {
		if kid.Kind != tree.Bad {
			w.Parts = append(w.Parts, writtenAs(kid))
		}
	}
	return w
}

// DidYouMean returns `; did you mean "X"?` for the candidates that a word may be
// a slip for, or "" if none is close.
func DidYouMean(word string, candidates []string) string {
	return tree.DidYouMean(word, tree.Closest(word, candidates))
}
