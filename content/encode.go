package content

import (
	"bufio"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"
	"strings"
	"sync"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// encodingFormat numbers the form that Encode writes. Run files hold that form
// for good, and it leaves defaults out. So a release may add keys, but may not
// rename one, change a default or tighten a limit, and a new key's default must
// mean what its absence meant. testdata/release-1 holds the tests to that.
const encodingFormat = 1

// MaxEncoded is the most bytes of Encode that a run can store. Larger content
// loads, with a warning.
const MaxEncoded = 64 << 20

// Encode returns the catalog's content, resolved, as JSON with a definition on
// each line. Equal content gives equal bytes, however its files were arranged.
// A decoded catalog gives the bytes that it was decoded from.
func (c *Catalog) Encode() []byte { return []byte(c.encoding()) }

// Digest is the SHA-256 of Encode, in hexadecimal.
func (c *Catalog) Digest() string { return c.digest() }

func (c *Catalog) encodeWith(encoding func() string) {
	c.encoding = sync.OnceValue(encoding)
	c.digest = sync.OnceValue(func() string { return digestOf(c.encoding()) })
}

func digestOf(text string) string {
	h := sha256.New()
	hashText(h, text)
	return hex.EncodeToString(h.Sum(nil))
}

// hashText spares a copy of the whole text.
func hashText(h hash.Hash, text string) {
	w := bufio.NewWriter(h)
	_, _ = w.WriteString(text)
	_ = w.Flush() // a hash takes every write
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

// checkSize warns of content that no run can store, at the definition that takes
// it past the limit. It counts a little more punctuation than encode writes.
func (b *builder) checkSize() {
	const punctuation = 64
	var line []byte
	size := len(strings.Join(b.invented, `","`)) + punctuation
	for _, group := range b.Root.Without(spec.ScenarioKind).Kids {
		for _, n := range group.Kids {
			line = tree.AppendJSON(tree.AppendString(line[:0], n.Key), n)
			size += len(line) + punctuation
			if size > MaxEncoded {
				b.report.Warnf(n.KeyAt(), "with what it inherits, the content is too large, so no run can be started with it: the limit is %d MiB", MaxEncoded>>20)
				return
			}
		}
	}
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
