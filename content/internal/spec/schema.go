package spec

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"gildfall/content/internal/tree"
)

// schema is a part of a JSON Schema, in draft 7, which TOML editors read.
type schema struct {
	Dialect     string          `json:"$schema,omitempty"`
	Ref         string          `json:"$ref,omitempty"`
	Title       string          `json:"title,omitempty"`
	Description string          `json:"description,omitempty"`
	Type        string          `json:"type,omitempty"`
	Default     json.RawMessage `json:"default,omitempty"`
	Enum        []any           `json:"enum,omitempty"`
	Pattern     string          `json:"pattern,omitempty"`
	Minimum     *int            `json:"minimum,omitempty"`
	Maximum     *int            `json:"maximum,omitempty"`
	MinLength   int             `json:"minLength,omitempty"`
	MaxLength   int             `json:"maxLength,omitempty"`
	MinItems    int             `json:"minItems,omitempty"`
	MaxItems    int             `json:"maxItems,omitempty"`
	Items       any             `json:"items,omitempty"` // one schema, or one for each place
	MoreItems   *schema         `json:"additionalItems,omitempty"`
	AnyOf       []*schema       `json:"anyOf,omitempty"`
	AllOf       []*schema       `json:"allOf,omitempty"`
	Not         *schema         `json:"not,omitempty"`

	Properties  map[string]*schema `json:"properties,omitempty"`
	Patterns    map[string]*schema `json:"patternProperties,omitempty"`
	Others      any                `json:"additionalProperties,omitempty"` // a schema, or false
	Required    []string           `json:"required,omitempty"`
	Definitions map[string]*schema `json:"definitions,omitempty"`
}

type schemaWriter struct {
	content     *tree.Node
	definitions map[string]*schema
}

// Schema describes content files, and offers the ids in some resolved content.
func Schema(content *tree.Node) ([]byte, error) {
	w := schemaWriter{content, map[string]*schema{}}
	root := &schema{
		Dialect: "http://json-schema.org/draft-07/schema#", Title: "Gildfall content",
		Description: "A file of a Gildfall content pack. gildfall check also follows ids and reads formulas.",
		Type:        "object", Properties: map[string]*schema{}, Others: false, Definitions: w.definitions,
	}
	for _, t := range Kinds {
		table := w.record(t, false) // a patch or a child may leave out any key
		if t == stat {
			w.definitions["stat"] = table
			table.Others = &schema{Ref: "#/definitions/stat"} // [stat.res.fire]
		}
		if !Single(t.Title) {
			table = &schema{Type: "object", Description: t.Doc, Others: table}
		}
		root.Properties[t.Title] = table
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(root)
	return out.Bytes(), err
}

func anyOf(options ...*schema) *schema { return &schema{AnyOf: options} }

func enum(words []string) *schema {
	s := &schema{Type: "string"}
	for _, word := range words {
		s.Enum = append(s.Enum, word)
	}
	return s
}

// shared returns a reference to a definition, which is made on first use.
func (w schemaWriter) shared(name string, build func() *schema) *schema {
	name = strings.ReplaceAll(name, " ", "-")
	if w.definitions[name] == nil {
		w.definitions[name] = build()
	}
	return &schema{Ref: "#/definitions/" + name}
}

func (w schemaWriter) value(t *Type) *schema {
	integer := &schema{Type: "integer", Minimum: &t.Min, Maximum: &t.Max}
	quoted := &schema{Type: "string", Pattern: `^[-+*/(). 0-9]+$`}
	switch t.Form {
	case Whole:
		if t.OrFormula {
			quoted.Pattern = ""
		}
		return anyOf(integer, quoted)
	case Span:
		return anyOf(integer, quoted, &schema{Type: "array", Items: anyOf(integer, quoted), MinItems: 2, MaxItems: 2})
	case Flag:
		return &schema{Type: "boolean"}
	case Line, Prose:
		return &schema{Type: "string", MinLength: t.Min, MaxLength: t.Max}
	case Glyph:
		return &schema{Type: "string", MinLength: 1, MaxLength: 1}
	case Choice:
		return enum(t.Choices)
	case Color:
		return w.shared("color", func() *schema { return anyOf(enum(colorNames()), &schema{Type: "string"}) })
	case Drawing:
		return anyOf(&schema{Type: "string"}, &schema{Type: "array", Items: &schema{Type: "string"}})
	case Formula, Amount:
		s := anyOf(&schema{Type: "number", Minimum: &t.Min, Maximum: &t.Max}, &schema{Type: "string"})
		if t.takesBool() {
			s.AnyOf = append(s.AnyOf, &schema{Type: "boolean"})
		}
		return s
	case Ref:
		return w.ref(t)
	case ListOf:
		list := &schema{Type: "array", Items: w.value(t.Elem), MinItems: t.Min, MaxItems: t.Max}
		if t.Elem.Form == Effect {
			return w.shared("effects", func() *schema { return anyOf(list, &schema{Type: "string"}) })
		}
		return anyOf(list, w.value(t.Elem))
	case Dict:
		return w.dict(t)
	case Record:
		return w.inner(t)
	case Effect:
		return w.shared("effect", w.effect)
	}
	return &schema{}
}

func (w schemaWriter) ids(kind string) []string {
	var ids []string
	if kind == "resource" {
		ids = slices.Clone(Resources)
	}
	for _, n := range w.content.Get(kind).Fields() {
		if !slices.Contains(ids, n.Key) {
			ids = append(ids, n.Key)
		}
	}
	return ids
}

func (w schemaWriter) ref(t *Type) *schema {
	s := w.shared(t.Of+"-id", func() *schema {
		if ids := w.ids(t.Of); len(ids) > 0 {
			return anyOf(enum(ids), &schema{Type: "string"})
		}
		return &schema{Type: "string"}
	})
	if t.OrFalse {
		return anyOf(s, &schema{Enum: []any{false}})
	}
	return s
}

func (w schemaWriter) dict(t *Type) *schema {
	s := &schema{Type: "object", Others: w.value(t.Elem)}
	if t.Flat {
		s.Others = anyOf(w.value(t.Elem), &schema{Type: "object"})
	}
	if t.Choices != nil {
		s.Properties, s.Others = map[string]*schema{}, false
		for _, key := range t.Choices {
			s.Properties[key] = w.value(t.Elem)
		}
	}
	return s
}

func (w schemaWriter) inner(t *Type) *schema {
	name := t.Title
	if name == "" {
		name = "triggers"
	}
	s := w.shared(name, func() *schema { return w.record(t, true) })
	if t.Short != "" {
		return anyOf(s, w.value(t.Key(t.Short).Type))
	}
	return s
}

func (w schemaWriter) record(t *Type, whole bool) *schema {
	s := &schema{Type: "object", Description: t.Doc, Properties: map[string]*schema{}, Others: false}
	s.Patterns = map[string]*schema{`\.`: {}} // a dotted key in quotes
	if t.Elem != nil {
		s.Others = w.value(t.Elem)
	}
	for _, k := range t.Keys {
		value := w.value(k.Type)
		if value.Ref != "" { // draft 7 ignores whatever stands beside a reference
			value = &schema{AllOf: []*schema{value}}
		}
		value.Description = k.Doc
		if k.Implied != "" {
			value.Description += " Default: " + k.Implied + "."
		}
		if k.Default != nil {
			value.Default = tree.AppendJSON(nil, k.Default)
		}
		s.Properties[k.Name] = value
		if k.Required && whole {
			s.Required = append(s.Required, k.Name)
		}
	}
	return s
}

func (w schemaWriter) effect() *schema {
	options, text := w.value(Options), &schema{Type: "string"}
	rest := anyOf(&schema{Type: "number"}, &schema{Type: "boolean"}, text, options)
	var verbs []string
	var forms []*schema
	for _, v := range Verbs {
		if Reserved(v.Name) {
			verbs = append(verbs, v.Name)
		}
		name := enum([]string{v.Name})
		name.Description = v.Usage() + ": " + v.Doc
		form := &schema{Type: "array", Description: name.Description, MinItems: 1, MoreItems: options}
		places := []*schema{name}
		for _, arg := range v.Args {
			place := anyOf(w.value(arg.Type), text) // inside a named effect, any word may be a parameter
			place.Description = arg.Name
			if arg.Required {
				form.MinItems++
			} else {
				place.AnyOf = append(place.AnyOf, options)
			}
			places = append(places, place)
		}
		form.Items = places
		if v.Rest {
			form.MoreItems = rest
		}
		forms = append(forms, form)
		if form.MinItems == 1 {
			forms = append(forms, name)
		}
	}
	named := &schema{AllOf: []*schema{w.value(ref("effect"))}, Not: enum(verbs), Description: "A named effect."}
	return anyOf(slices.Concat(forms, []*schema{named, {Type: "array", MinItems: 1, Items: []*schema{named}, MoreItems: rest}})...)
}
