package formula

import (
	"errors"
	"slices"
)

// Scope says what the names in a formula mean.
type Scope interface {
	// Resolve looks up a dotted name such as "res.fire", without any "other.".
	// It is also asked about readings that turn out wrong, such as "str-dex".
	Resolve(name string) (Ref, error)
	// Word gives the value of a quoted text, as in slot == "weapon".
	Word(text string) (Num, error)
}

// Definitions is what a Scope may know as well. With one that does not, the
// functions that take an id are faults.
type Definitions interface {
	// Find looks up the id that is passed to a function: var, carries, bears,
	// most or resource.
	Find(function, id string) (Ref, error)
}

// Error is one fault in a formula.
type Error struct {
	Offset int    // in bytes from the start of the source
	Name   string // the name that the scope refused, if that is the fault
	Err    error
}

// Error words the fault, without its place.
func (e *Error) Error() string { return e.Err.Error() }

// Unwrap returns the cause, which for a refused name is the scope's own error.
func (e *Error) Unwrap() error { return e.Err }

// Formula is compiled arithmetic. It is immutable and safe to share.
type Formula struct {
	source string
	tree   *Node
	code   code

	refs        []Ref
	traits      []string
	nearTraits  []string
	usedTraits  []string
	readsOther  bool
	countsUnits bool
}

// Compile parses src and resolves its names. It reports every unknown name up
// to the first fault of syntax: one *Error, or several through errors.Join.
func Compile(src string, scope Scope) (*Formula, error) {
	tree, faults := parse(src, scope)
	switch len(faults) {
	case 0:
		return build(src, tree), nil
	case 1:
		return nil, faults[0]
	}
	return nil, errors.Join(faults...)
}

// Constant returns the formula that always gives n.
func Constant(n Num) *Formula { return build(n.String(), &Node{Op: OpNumber, Value: n}) }

func build(source string, tree *Node) *Formula {
	f := &Formula{source: source, tree: tree, code: compile(tree)}
	tree.walk(func(n *Node) {
		f.readsOther = f.readsOther || n.Ref.Other || n.Ref.Kind == Distance
		switch n.Op {
		case OpName:
			f.refs = appendNew(f.refs, n.Ref)
		case OpHas:
			f.traits = appendNew(f.traits, n.Text)
		case OpNear:
			f.nearTraits = appendNew(f.nearTraits, n.Text)
		case OpAllies, OpFoes:
			f.countsUnits = true
			if n.Text != "" {
				f.nearTraits = appendNew(f.nearTraits, n.Text)
			}
		case OpUsing:
			f.usedTraits = appendNew(f.usedTraits, n.Text)
		}
	})
	return f
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// Eval works the formula out. A constant one never touches env, which may be nil.
func (f *Formula) Eval(env Env) Num { return f.code.eval(env) }

// String returns the source.
func (f *Formula) String() string { return f.source }

// Const returns the formula's value, if it reads nothing.
func (f *Formula) Const() (Num, bool) { return f.code.value, f.code.run == nil }

// Refs lists the names that it reads, once each. The slice is shared.
func (f *Formula) Refs() []Ref { return f.refs }

// Traits lists what it asks has() about, once each. The slice is shared.
func (f *Formula) Traits() []string { return f.traits }

// NearTraits lists the traits that it asks near(), allies() and foes() about, once
// each. The slice is shared.
func (f *Formula) NearTraits() []string { return f.nearTraits }

// UsedTraits lists what it asks using() about, once each. The slice is shared.
func (f *Formula) UsedTraits() []string { return f.usedTraits }

// CountsUnits reports whether it calls allies() or foes().
func (f *Formula) CountsUnits() bool { return f.countsUnits }

// ReadsOther reports whether it calls distance(), or any part of it begins with "other.".
func (f *Formula) ReadsOther() bool { return f.readsOther }

// Tree returns the formula as it was written, for putting it into words.
func (f *Formula) Tree() *Node { return f.tree }
