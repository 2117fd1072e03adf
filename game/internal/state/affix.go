package state

import (
	"slices"
	"strings"

	"gildfall/content"
)

// Affix is an affix on an item or a unit.
type Affix struct {
	ID  string         `json:"id"`
	Def *content.Affix `json:"-"`
}

// Affixes lists them in the order gained.
type Affixes []Affix

// With returns a copy of the list with more affixes.
func (list Affixes) With(defs ...*content.Affix) Affixes {
	for _, def := range defs {
		list = append(slices.Clip(list), Affix{def.ID, def})
	}
	return list
}

// Has reports whether an affix is in the list.
func (list Affixes) Has(def *content.Affix) bool {
	return slices.ContainsFunc(list, func(a Affix) bool { return a.Def == def })
}

// IDs lists the affixes' ids.
func (list Affixes) IDs() []string {
	var ids []string
	for _, a := range list {
		ids = append(ids, a.ID)
	}
	return ids
}

// Name adds the affixes' words to a name: "flaming sword of haste".
func (list Affixes) Name(name string) string {
	for _, a := range list {
		if article, rest, _ := strings.Cut(name, " "); a.Def.Prefix != "" && strings.EqualFold(article, "the") {
			name = article + " " + a.Def.Prefix + " " + rest
		} else if a.Def.Prefix != "" {
			name = a.Def.Prefix + " " + name
		}
		if a.Def.Suffix != "" {
			name += " " + a.Def.Suffix
		}
	}
	return name
}
