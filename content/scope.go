package content

import (
	"errors"
	"fmt"
	"slices"

	"gildfall/content/formula"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// scope says what the names in a formula mean where it stands.
type scope struct {
	in       spec.Places
	params   []string
	paramsAt tree.Pos

	cat      *Catalog
	standard bool // the formula is in a file of the standard content
}

var _ formula.Definitions = scope{}

var errUnknownName = errors.New("unknown name")

// unknownID is the fault of a function's argument that is not the id of a kind.
type unknownID struct {
	kind  string
	known []string
}

func (unknownID) Error() string { return "unknown id" }

func (s scope) seesActor() bool { return s.in != spec.InFloor && s.in != spec.InGroup }

func (s scope) Resolve(name string) (formula.Ref, error) {
	if i := slices.Index(s.params, name); i >= 0 {
		return formula.Ref{Kind: formula.Param, Index: i}, nil
	}
	if n := findName(name); n != nil && n.In&s.in != 0 {
		return formula.Ref{Kind: n.Kind}, nil
	}
	switch stat, r := s.cat.Stats.Get(name), s.cat.FindResource(name); {
	case !s.seesActor():
	case r != nil && (stat == nil || s.standard || r.Resource.Builtin()):
		return formula.Ref{Kind: formula.Resource, Index: int(r.Resource)}, nil
	case stat != nil:
		return formula.Ref{Kind: formula.Stat, Index: stat.Index}, nil
	}
	return formula.Ref{}, errUnknownName
}

func (s scope) Find(function, id string) (formula.Ref, error) {
	c := s.cat
	switch function {
	case "var":
		return findRef(c.Vars, "var", id, formula.Var)
	case "carries":
		return findRef(c.Items, "item", id, formula.Carries)
	case "bears":
		if c.Statuses.Get(id) != nil {
			return findRef(c.Statuses, "status", id, formula.BearsStatus)
		}
		if c.Blessings.Get(id) != nil {
			return findRef(c.Blessings, "blessing", id, formula.BearsBlessing)
		}
		return formula.Ref{}, unknownID{"status", slices.Concat(c.Statuses.ids, c.Blessings.ids)}
	}
	r := c.FindResource(id)
	switch {
	case r == nil:
		return formula.Ref{}, unknownID{"resource", slices.Concat(spec.Resources, c.Resources.ids)}
	case function == "most":
		return formula.Ref{Kind: formula.ResourceMax, Index: int(r.Resource)}, nil
	}
	return formula.Ref{Kind: formula.Resource, Index: int(r.Resource)}, nil
}

func findRef[T any](table Table[T], kind, id string, as formula.Kind) (formula.Ref, error) {
	i, found := slices.BinarySearch(table.ids, id)
	if !found {
		return formula.Ref{}, unknownID{kind, table.ids}
	}
	return formula.Ref{Kind: as, Index: i}, nil
}

func (scope) Word(text string) (formula.Num, error) {
	if i := slices.Index(slotNames[:MagicSlot], text); i >= 0 {
		return formula.Int(i), nil
	}
	return formula.Num{}, fmt.Errorf("%s is not a slot, and no other text can stand alone in a formula%s",
		tree.Quote(text), tree.DidYouMean(text, tree.Closest(text, spec.Slots)))
}

func findName(name string) *spec.Name {
	for i := range spec.Names {
		if spec.Names[i].Name == name {
			return &spec.Names[i]
		}
	}
	return nil
}
