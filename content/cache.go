package content

import (
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"fmt"
	"io"
	"strings"
	"sync"

	"gildfall/content/internal/layer"
	"gildfall/content/internal/tree"
)

//go:generate go run ./internal/generate
//go:generate go generate ../saves

// cache is the standard content, resolved. Parsing TOML would take most of a start-up,
// so the game starts from this for as long as its seal holds. It is the seal, a line
// end, the catalog's Digest, a line end, and the flattened tree of what Encode writes.
//
//go:embed standard.cache
var cache string

// Cache returns what the file standard.cache must hold for a pack that is the
// standard content alone.
func (p *Pack) Cache() []byte {
	root, _ := tree.ParseJSON(p.Catalog.encoding()) // it reads whatever Encode writes
	sealed := p.Catalog.Digest() + "\n" + string(tree.Flatten(root))
	return []byte(cacheSeal(sealed) + "\n" + sealed)
}

// cacheSeal is a digest of the rest of a cache and of the files that it was made from.
func cacheSeal(sealed string) string {
	hash := sha256.New()
	buffer := make([]byte, 16<<10)
	// Reading embedded files cannot fail, and a hash takes every write.
	entries, _ := data.ReadDir("data")
	for _, entry := range entries {
		f, _ := data.Open("data/" + entry.Name())
		size, _ := io.CopyBuffer(hash, f, buffer)
		_, _ = fmt.Fprintf(hash, "\x00%s %d\x00", entry.Name(), size)
	}
	hashText(hash, sealed)
	return hex.EncodeToString(hash.Sum(nil))
}

// cachedDigest is the Digest that the cache claims, whether or not its seal holds.
func cachedDigest() string {
	_, sealed, _ := strings.Cut(cache, "\n")
	digest, _, _ := strings.Cut(sealed, "\n")
	return digest
}

// fromCache builds a catalog that has passed every check already. It returns nil
// if the cache is out of date or damaged.
func fromCache(cache string) *Catalog {
	seal, sealed, _ := strings.Cut(cache, "\n")
	if seal != cacheSeal(sealed) {
		return nil
	}
	digest, flat, _ := strings.Cut(sealed, "\n")
	root := tree.Unflatten(flat)
	var report tree.Report
	b := newBuilder(layer.Resolved{Root: root.Get("kinds")}, &report)
	b.build(root.Get("mentioned").Items())
	if report.Failed() {
		return nil
	}
	invented := b.invented
	b.cat.digest = func() string { return digest }
	// The tree is made again, since few programs ask and it is large to keep.
	b.cat.encoding = sync.OnceValue(func() string { return encode(tree.Unflatten(flat).Get("kinds"), invented) })
	return b.cat
}
