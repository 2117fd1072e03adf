// Package tree holds content as plain values that remember where they were
// written, the faults found in them, and their canonical JSON form.
package tree

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Kind is the type of a Node.
type Kind uint8

// The kinds of value.
const (
	// Bad replaces a value whose fault has been reported, so that later checks skip it.
	Bad Kind = iota
	String
	Number // Text is a plain decimal, with no point if it is whole
	Bool   // Text is "true" or "false"
	Date   // TOML has them, and content has no use for one
	List
	Table // Kids are in order of Key
)

// Node is one value. Nodes are shared between definitions and between loads,
// so whoever wants a different one makes a copy.
type Node struct {
	Kind Kind
	// Incomplete marks a table that a reported fault has left incomplete.
	Incomplete bool
	keyAt      int32
	At         Pos
	Key        string // its key in the table that holds it
	Text       string
	Kids       []*Node
}

// NewString returns a string that was written nowhere.
func NewString(s string) *Node { return &Node{Kind: String, Text: s} }

// NewInt returns a whole number that was written nowhere.
func NewInt(n int) *Node { return &Node{Kind: Number, Text: strconv.Itoa(n)} }

// NewBool returns a boolean that was written nowhere.
func NewBool(b bool) *Node { return &Node{Kind: Bool, Text: strconv.FormatBool(b)} }

// Place records where the node's key and value begin.
func (n *Node) Place(f *File, key, value int) {
	n.At, n.keyAt = f.At(value), f.At(key).offset
}

// KeyAt is where the node's key was written.
func (n *Node) KeyAt() Pos { return Pos{n.At.File, n.keyAt} }

// Is reports whether the node exists and has that kind.
func (n *Node) Is(kind Kind) bool { return n != nil && n.Kind == kind }

// True reports whether the node is the boolean true.
func (n *Node) True() bool { return n.Is(Bool) && n.Text == "true" }

// Int returns a whole number's value, and 0 for anything else.
func (n *Node) Int() int {
	if !n.Is(Number) {
		return 0
	}
	value, _ := strconv.Atoi(n.Text)
	return value
}

// Get returns a table's value for a key, or nil. The node may be nil.
func (n *Node) Get(key string) *Node {
	if !n.Is(Table) {
		return nil
	}
	if len(n.Kids) > 16 {
		if i, found := n.find(key); found {
			return n.Kids[i]
		}
		return nil
	}
	for _, kid := range n.Kids {
		if kid.Key == key {
			return kid
		}
	}
	return nil
}

func (n *Node) find(key string) (int, bool) {
	return slices.BinarySearchFunc(n.Kids, key, func(kid *Node, key string) int { return strings.Compare(kid.Key, key) })
}

// Items returns a list's values, and nothing for any other node or for nil.
func (n *Node) Items() []*Node {
	if !n.Is(List) {
		return nil
	}
	return n.Kids
}

// Fields returns a table's values, and nothing for any other node or for nil.
func (n *Node) Fields() []*Node {
	if !n.Is(Table) {
		return nil
	}
	return n.Kids
}

// As returns a scalar or an empty container that stands in the node's place.
func (n *Node) As(kind Kind, text string) *Node {
	return &Node{Kind: kind, keyAt: n.keyAt, At: n.At, Key: n.Key, Text: text}
}

// AsBad returns a Bad node that stands in the node's place.
func (n *Node) AsBad() *Node { return n.As(Bad, "") }

// AsContainer returns a list or table of kids that stands in the node's place. A
// table takes the slice over, and sorts it.
func (n *Node) AsContainer(kind Kind, kids ...*Node) *Node {
	if kind == Table {
		slices.SortStableFunc(kids, func(a, b *Node) int { return strings.Compare(a.Key, b.Key) })
	}
	held := n.As(kind, "")
	held.Kids, held.Incomplete = kids, n.Incomplete
	return held
}

// Named returns the same value under another key.
func (n *Node) Named(key string) *Node {
	if n.Key == key {
		return n
	}
	renamed := *n
	renamed.Key = key
	return &renamed
}

// With returns the table with one value added or replaced.
func (n *Node) With(kid *Node) *Node {
	changed := *n
	changed.Kids = slices.Clone(n.Kids)
	if i, found := n.find(kid.Key); found {
		changed.Kids[i] = kid
	} else {
		changed.Kids = slices.Insert(changed.Kids, i, kid)
	}
	return &changed
}

// Without returns the table less some keys.
func (n *Node) Without(keys ...string) *Node {
	unwanted := func(kid *Node) bool { return slices.Contains(keys, kid.Key) }
	if !slices.ContainsFunc(n.Kids, unwanted) {
		return n
	}
	changed := *n
	changed.Kids = slices.DeleteFunc(slices.Clone(n.Kids), unwanted)
	return &changed
}

// Equal reports whether two values are the same, wherever they were written.
func Equal(a, b *Node) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Kind == b.Kind && a.Text == b.Text && slices.EqualFunc(a.Kids, b.Kids, func(x, y *Node) bool {
		return (a.Kind == List || x.Key == y.Key) && Equal(x, y)
	})
}

// Size counts the values in a node, itself included, and its text in units of
// about the same cost.
func (n *Node) Size() int {
	size := 1 + len(n.Text)/8
	for _, kid := range n.Kids {
		size += kid.Size()
	}
	return size
}

// Valid reports whether no fault has been reported in the value.
func (n *Node) Valid() bool {
	return n.Kind != Bad && !n.Incomplete && !slices.ContainsFunc(n.Kids, func(kid *Node) bool { return !kid.Valid() })
}

// Describe words a value for a message.
func (n *Node) Describe() string {
	switch n.Kind {
	case String:
		return Quote(n.Text)
	case List:
		return "a list"
	case Table:
		return "a table"
	case Date:
		return "a date or time"
	}
	return n.Text
}

// Quote puts a word from a file in quotes, cut short if it is long, with
// anything unprintable escaped.
func Quote(s string) string {
	const longest = 80
	if utf8.RuneCountInString(s) > longest {
		s = fmt.Sprintf("%.*s...", longest, s)
	}
	return strconv.Quote(s)
}
