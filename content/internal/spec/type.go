// Package spec is the one description of content: its kinds, keys, effects,
// triggers and the names that formulas read. The loader checks files against it,
// and the JSON Schema and the reference tables are generated from it.
package spec

import (
	"gildfall/content/formula"
	"gildfall/content/internal/tree"
)

// Form is a family of values.
type Form uint8

// The forms. Check leaves each in the one spelling given here.
const (
	Anything Form = iota // checked by the builder, since its type depends on other content
	Whole                // a whole Number from Min to Max
	Flag                 // a Bool
	Line                 // a String of one line
	Prose                // a String that may have several
	Choice               // one of Choices
	Ref                  // the id of a definition of the kind Of
	Formula              // a Number from Min to Max, or a String
	Amount               // the same, and the String may hold dice
	Span                 // a whole Number, or a List of two in rising order
	Color                // a String
	Glyph                // a String of one character
	Drawing              // a String of rows, or a List of them
	ListOf               // a List of Elem
	Record               // a Table of Keys
	Dict                 // a Table of Elem, with keys of the designer's choosing
	Effect               // a List: a name, arguments and perhaps a Table of options
)

// Type says what a value may be.
type Type struct {
	Form       Form
	Min, Max   int      // of a number, or of the length of a text or list
	Choices    []string // also the keys that a Dict allows, if it limits them
	Of         string   // the kind of a Ref, or of a Dict's keys
	Elem       *Type    // in a Record, the type of any further key, which is then a resource's id
	Keys       []Key
	Title      string // a Record that has one gets its own table in the reference
	Doc        string
	Short      string // the key of a Record that a lone value stands for
	KeepsShort bool   // Check leaves a lone value as it is
	Flat       bool   // a Dict whose nested tables mean dotted keys
	OrFalse    bool   // false is allowed too, for "none"
	OrFormula  bool   // a Whole that may be a formula instead
}

// Key is one key of a Record.
type Key struct {
	Name     string
	Type     *Type
	Doc      string
	Default  *tree.Node // nil if there is none, or if it depends on other keys
	Implied  string     // words a default that depends on other keys
	Required bool
	Needs    string // a key of the same record, without which this one does nothing
}

// Key returns a record's key of that name, or nil.
func (t *Type) Key(name string) *Key {
	for i := range t.Keys {
		if t.Keys[i].Name == name {
			return &t.Keys[i]
		}
	}
	return nil
}

// KeyNames lists a record's keys.
func (t *Type) KeyNames() []string {
	names := make([]string, len(t.Keys))
	for i, k := range t.Keys {
		names[i] = k.Name
	}
	return names
}

// Inner returns the type of a record's or a dict's value for a key, or nil.
func (t *Type) Inner(name string) *Type {
	if k := t.Key(name); k != nil {
		return k.Type
	}
	if t.Form == Dict || t.Form == Record {
		return t.Elem
	}
	return nil
}

// The bounds that keep content from exhausting the game.
const (
	limit = formula.Limit
	// maxList is the most entries in one list.
	maxList = 1000
	// maxID is the most characters in an id, a name, a trait or a tag.
	maxID = 100
	// maxText is the most characters in any other text.
	maxText = 4000
	// maxDepth is the deepest floor.
	maxDepth = 100
	million  = 1_000_000
)

var (
	anything = &Type{Form: Anything}
	flag     = &Type{Form: Flag}
	word     = &Type{Form: Line, Min: 1, Max: maxID}
	label    = &Type{Form: Line, Max: maxID}
	sentence = &Type{Form: Line, Max: maxText}
	prose    = &Type{Form: Prose, Max: maxText}
	color    = &Type{Form: Color}
	glyph    = &Type{Form: Glyph}
	drawing  = &Type{Form: Drawing}
	number   = whole(-limit, limit)
	percent  = whole(0, 100)
	rounds   = whole(0, million)
	depths   = span(1, maxDepth)
	sum      = calculated(-limit, limit)
	amount   = rolled(-limit, limit)
	points   = rolled(0, limit)
	effect   = &Type{Form: Effect}
	effects  = &Type{Form: ListOf, Elem: effect, Max: MaxSteps}
	words    = listOf(word)
	slot     = choice(Slots...)
	resource = ref("resource")
)

// The types that a value of the form Anything turns out to have.
var (
	Integer     = number
	Calculation = sum
	Sentence    = sentence
	Roll        = whole(1, 100)
)

// Slots lists the places for gear, in order.
var Slots = []string{"weapon", "offhand", "quiver", "head", "body", "feet", "charm"}

// Resources lists the built-in things that an actor spends and regains, in order.
var Resources = []string{"hp", "stamina", "mana", "ap", "stress"}

// Operations lists what a modifier can do.
var Operations = []string{
	"flat", "subtract", "fraction", "add_percent", "mult_percent", "default", "override", "append", "prepend",
}

func whole(least, most int) *Type      { return &Type{Form: Whole, Min: least, Max: most} }
func span(least, most int) *Type       { return &Type{Form: Span, Min: least, Max: most} }
func calculated(least, most int) *Type { return &Type{Form: Formula, Min: least, Max: most} }
func rolled(least, most int) *Type     { return &Type{Form: Amount, Min: least, Max: most} }
func choice(choices ...string) *Type   { return &Type{Form: Choice, Choices: choices} }
func ref(kind string) *Type            { return &Type{Form: Ref, Of: kind} }
func refs(kind string) *Type           { return listOf(ref(kind)) }
func listOf(elem *Type) *Type          { return &Type{Form: ListOf, Elem: elem, Max: maxList} }

func between(least, most int, elem *Type) *Type {
	return &Type{Form: ListOf, Elem: elem, Min: least, Max: most}
}

func dict(of string, elem *Type) *Type { return &Type{Form: Dict, Of: of, Elem: elem} }
func flat(of string, elem *Type) *Type { return &Type{Form: Dict, Of: of, Elem: elem, Flat: true} }

func record(title, doc string, keys ...Key) *Type {
	return &Type{Form: Record, Title: title, Doc: doc, Keys: keys}
}

func (t *Type) orFormula() *Type {
	t.OrFormula = true
	return t
}

// andResources lets a record have a key for any resource.
func (t *Type) andResources(elem *Type) *Type {
	t.Of, t.Elem = "resource", elem
	return t
}

func (t *Type) short(key string) *Type {
	t.Short = key
	return t
}

// orLone is short for a record that was a lone value in an earlier release, and is still shown as one.
func (t *Type) orLone(key string) *Type {
	t.KeepsShort = true
	return t.short(key)
}

func key(name string, t *Type, doc string) Key { return Key{Name: name, Type: t, Doc: doc} }

func (k Key) required() Key {
	k.Required = true
	return k
}

func (k Key) needs(other string) Key {
	k.Needs = other
	return k
}

func (k Key) implied(words string) Key {
	k.Implied = words
	return k
}

func (k Key) or(n *tree.Node) Key {
	k.Default = n.Named(k.Name)
	return k
}

func (k Key) orInt(n int) Key     { return k.or(tree.NewInt(n)) }
func (k Key) orText(s string) Key { return k.or(tree.NewString(s)) }
func (k Key) orTrue() Key         { return k.or(tree.NewBool(true)) }

func (k Key) orSpan(least, most int) Key {
	return k.or(&tree.Node{Kind: tree.List, Kids: []*tree.Node{tree.NewInt(least), tree.NewInt(most)}})
}
