package content

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"unicode/utf8"

	"gildfall/content/internal/layer"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// encodingFormat numbers the form that Encode writes. Run files hold that form
// for good, so a release that renames a key, changes a default or tightens a
// limit raises this number, and has Decode rewrite the older trees first.
const encodingFormat = 1

// Encode returns the catalog's content, resolved, as JSON with a definition on
// each line. Equal content gives equal bytes, however its files were arranged.
func (c *Catalog) Encode() []byte { return []byte(c.encoding()) }

// Digest is the SHA-256 of Encode, in hexadecimal.
func (c *Catalog) Digest() string { return c.digest() }

func (c *Catalog) encodeWith(encoding func() string) {
	c.encoding = sync.OnceValue(encoding)
	c.digest = sync.OnceValue(func() string {
		sum := sha256.Sum256(c.Encode())
		return hex.EncodeToString(sum[:])
	})
}

// encode also lists the stats that have no table, since what mentioned one may
// be a scenario or an abstract parent, which are left out.
func encode(root *tree.Node, invented []string) string {
	out := fmt.Appendf(nil, `{"format":%d,"kinds":`, encodingFormat)
	out = appendLines(out, root.Without(spec.ScenarioKind), 2)
	names := &tree.Node{Kind: tree.List}
	for _, id := range invented {
		names.Kids = append(names.Kids, tree.NewString(id))
	}
	out = tree.AppendJSON(append(out, ",\n\"mentioned\":"...), names)
	return string(append(out, "}\n"...))
}

// appendLines writes JSON with a line for each key of the outer tables.
func appendLines(out []byte, n *tree.Node, levels int) []byte {
	if levels == 0 {
		return tree.AppendJSON(out, n)
	}
	out = append(out, '{')
	for i, kid := range n.Kids {
		if i > 0 {
			out = append(out, ',')
		}
		out = tree.AppendString(append(out, '\n'), kid.Key)
		out = appendLines(append(out, ':'), kid, levels-1)
	}
	return append(out, "\n}"...)
}

// Decode rebuilds the catalog that Encode wrote, in this release or an earlier
// one. The bytes may come from anyone, so they are checked as a pack is.
func Decode(encoded []byte) (*Catalog, error) {
	if _, cached, _ := strings.Cut(cache, "\n"); strings.TrimSpace(cached) == strings.TrimSpace(string(encoded)) {
		if catalog, err := Standard(); err == nil && catalog.encoding() == cached {
			return catalog, nil
		}
	}
	if !utf8.Valid(encoded) || !json.Valid(encoded) {
		return nil, errors.New("the stored content is damaged: it is not JSON")
	}
	root, err := tree.ParseJSON(string(encoded))
	if err != nil {
		return nil, fmt.Errorf("the stored content is damaged: %w", err)
	}
	switch format := root.Get("format").Int(); {
	case format > encodingFormat:
		return nil, fmt.Errorf("the stored content has format %d, and this release reads up to %d", format, encodingFormat)
	case format < 1 || !root.Get("kinds").Is(tree.Table):
		return nil, errors.New("the stored content is damaged: it has no format or no definitions")
	}
	var (
		report tree.Report
		stack  layer.Stack
	)
	stack.Lay(layer.Split(root.Get("kinds"), &report), &report)
	var mentioned []*tree.Node
	for _, name := range root.Get("mentioned").Items() {
		if spec.CheckID(name.Named(name.Text), &report) {
			mentioned = append(mentioned, name)
		}
	}
	pack := assemble(stack.Resolve(&report), mentioned, &report)
	for _, f := range pack.Faults {
		if f.Severity == Error {
			return nil, fmt.Errorf("the stored content does not load: %s", f.Message)
		}
	}
	return pack.Catalog, nil
}

// decodeTrusted builds the catalog of the embedded cache, which has passed every
// check already. It returns nil if the cache is unusable.
func decodeTrusted(encoded string) *Catalog {
	root, err := tree.ParseJSON(encoded)
	if err != nil || root.Get("format").Int() != encodingFormat {
		return nil
	}
	var report tree.Report
	b := newBuilder(layer.Resolved{Root: root.Get("kinds")}, &report)
	b.build(root.Get("mentioned").Items())
	if report.Failed() {
		return nil
	}
	b.cat.encodeWith(func() string { return encoded })
	return b.cat
}
