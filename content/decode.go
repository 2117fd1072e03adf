package content

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"gildfall/content/internal/layer"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// Decode rebuilds the catalog that Encode wrote, in this release or an earlier
// one. The bytes may come from anyone, so they are checked for whatever the
// game cannot run with, and for nothing else.
func Decode(encoded []byte) (*Catalog, error) {
	text := string(encoded)
	if digest := digestOf(strings.TrimSpace(text) + "\n"); digest == cachedDigest() {
		if catalog, err := Standard(); err == nil && catalog.Digest() == digest {
			return catalog, nil
		}
	}
	if !utf8.Valid(encoded) || !json.Valid(encoded) {
		return nil, errors.New("the stored content is damaged: it is not JSON")
	}
	root, err := tree.ParseJSON(text)
	if err != nil {
		return nil, fmt.Errorf("the stored content is damaged: %w", err)
	}
	switch format := root.Get("format").Int(); {
	case format > encodingFormat:
		return nil, fmt.Errorf("the stored content has format %d, and this release reads up to %d", format, encodingFormat)
	case format < 1 || !root.Get("kinds").Is(tree.Table):
		return nil, errors.New("the stored content is damaged: it has no format or no definitions")
	}
	report := tree.Report{Stored: true}
	var stack layer.Stack
	stack.Lay(layer.Split(root.Get("kinds"), &report), &report)
	var mentioned []*tree.Node
	for _, name := range root.Get("mentioned").Items() {
		if spec.CheckID(name.Named(name.Text), &report) {
			mentioned = append(mentioned, name)
		}
	}
	b := newBuilder(stack.Resolve(&report), &report)
	b.build(append(b.mentionedStats(), mentioned...))
	b.checkPlayable()
	for _, f := range report.Faults() {
		if !f.Warning {
			return nil, fmt.Errorf("the stored content does not load: %s", f.Message)
		}
	}
	b.cat.encodeWith(func() string { return text })
	return b.cat, nil
}
