package content

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// Show returns definitions as TOML, resolved and with their defaults. A comment
// gives the file and line that each value came from. The name is "KIND.ID",
// "KIND", or "" for everything. The pack must have loaded, and come from Check
// or LoadText.
func (p *Pack) Show(name string) (string, error) {
	root, _, err := p.selection(name)
	if err != nil {
		return "", err
	}
	var tables []string
	for _, t := range spec.Kinds {
		group := root.Get(t.Title)
		if group != nil && spec.Single(t.Title) {
			tables = append(tables, spec.Annotate(t.Title, group, t))
			continue
		}
		for _, n := range group.Fields() {
			tables = append(tables, spec.Annotate(t.Title+"."+spec.Bare(n.Key), n, t))
		}
	}
	return strings.Join(tables, "\n"), nil
}

// ShowJSON is Show as one JSON object: a definition, a kind's definitions by id,
// or everything by kind and then id.
func (p *Pack) ShowJSON(name string) ([]byte, error) {
	_, named, err := p.selection(name)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = json.Indent(&out, append(tree.AppendJSON(nil, named), '\n'), "", "  ")
	return out.Bytes(), err
}

// Names lists what Show can be asked for: each kind, and then each of its definitions.
func (p *Pack) Names() []string {
	var names []string
	for _, kind := range spec.KindNames() {
		group := p.resolved.Root.Get(kind)
		if group != nil {
			names = append(names, kind)
		}
		for _, n := range group.Fields() {
			if !spec.Single(kind) {
				names = append(names, kind+"."+n.Key)
			}
		}
	}
	return names
}

// selection returns a tree by kind and id that holds only what a name stands
// for, and the part of that tree which is named.
func (p *Pack) selection(name string) (root, named *tree.Node, err error) {
	if err := p.Err(); err != nil {
		return nil, nil, err
	}
	root = &tree.Node{Kind: tree.Table}
	if name == "" {
		for _, group := range p.resolved.Root.Fields() {
			if group.Key != spec.ScenarioKind {
				root.Kids = append(root.Kids, p.completeKind(group))
			}
		}
		return root, root, nil
	}
	kind, id, dotted := strings.Cut(name, ".")
	group := p.resolved.Root.Get(kind)
	if group == nil {
		group = &tree.Node{Kind: tree.Table, Key: kind}
	}
	switch {
	case spec.Kind(kind) == nil:
	case !dotted:
		named = p.completeKind(group)
		return root.With(named), named, nil
	case spec.Single(kind):
		named = p.completeKind(group).Get(id)
	default:
		named = p.definition(kind, strings.Trim(id, `"`))
	}
	if named == nil {
		return nil, nil, p.unknown(name)
	}
	return root.With(group.AsContainer(tree.Table, named)), named, nil
}

// definition also finds abstract parents, and stats that have no table.
func (p *Pack) definition(kind, id string) *tree.Node {
	if n := p.resolved.Root.Get(kind).Get(id); n != nil {
		return p.complete(kind, n)
	}
	if n := p.resolved.Abstract.Get(kind).Get(id); n != nil {
		return n.With(n.As(tree.Bool, "true").Named(spec.Abstract))
	}
	if kind == "stat" && p.Catalog.Stats.Get(id) != nil {
		return p.complete(kind, &tree.Node{Kind: tree.Table, Key: id})
	}
	return nil
}

func (p *Pack) unknown(name string) error {
	names := p.Names()
	guesses := slices.DeleteFunc(slices.Clone(names), func(known string) bool { return !strings.HasSuffix(known, "."+name) })
	if len(guesses) == 0 {
		guesses = tree.Closest(name, names)
	}
	hint := tree.DidYouMean(name, guesses)
	if hint == "" {
		hint = "; gildfall show --list names all there is"
	}
	return fmt.Errorf("the content has no %s%s", tree.Quote(name), hint)
}

func (p *Pack) completeKind(group *tree.Node) *tree.Node {
	if spec.Single(group.Key) {
		return spec.WithDefaults(group, spec.Kind(group.Key))
	}
	var all []*tree.Node
	for _, n := range group.Kids {
		all = append(all, p.complete(group.Key, n))
	}
	return group.AsContainer(tree.Table, all...)
}

// complete adds the values that a definition leaves to the loader.
func (p *Pack) complete(kind string, n *tree.Node) *tree.Node {
	imply := func(key string, value *tree.Node) {
		if n.Get(key) == nil && value.Text != "" {
			n = n.With(value.Named(key))
		}
	}
	imply("name", tree.NewString(n.Key))
	switch c := p.Catalog; kind {
	case "property":
		imply("type", tree.NewString(string(c.Properties.Get(n.Key).Shape)))
	case "damage":
		imply("resistance", tree.NewString("res."+n.Key))
	case "item":
		item := c.Items.Get(n.Key)
		imply("glyph", tree.NewString(item.Glyph))
		imply("kind", tree.NewString(string(item.Kind)))
		imply("slot", tree.NewString(item.Slot.String()))
		imply("aim", tree.NewString(string(item.Aim)))
	case "tile":
		tile := c.Tiles.Get(n.Key)
		imply("glyph", tree.NewString(tile.Glyph))
		imply("walkable", tree.NewBool(tile.Walkable))
		imply("hazard", tree.NewBool(tile.Hazard))
		imply("boon", tree.NewBool(tile.Boon))
	case "monster":
		imply("glyph", tree.NewString(c.Monsters.Get(n.Key).Glyph))
	}
	return spec.WithDefaults(n, spec.Kind(kind))
}

// Schema returns a JSON Schema of content files. It offers the pack's own ids
// for completion, and accepts any other.
func (p *Pack) Schema() ([]byte, error) { return spec.Schema(p.resolved.Root) }

// Keys returns a page of plain text on the keys of one kind, or of a table inside
// one, such as "modifier". For "effects" it lists the built-in effects.
func Keys(title string) (string, error) { return spec.Page(title) }
