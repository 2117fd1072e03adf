package describe

import (
	"slices"

	"gildfall/content"
)

// not turns a test round.
func not[T any](f func(T) bool) func(T) bool { return func(v T) bool { return !f(v) } }

// except lists the definitions of a table, less those that pass a test.
func except[T any](table content.Table[T], leftOut func(*T) bool) []*T {
	return slices.DeleteFunc(slices.Clone(table.All()), leftOut)
}

// lookUp finds the definitions that have these ids.
func lookUp[T any](table content.Table[T], ids []string) []*T {
	var found []*T
	for _, id := range ids {
		if def := table.Get(id); def != nil {
			found = append(found, def)
		}
	}
	return found
}

// appendNew appends what a list does not have yet.
func appendNew[T comparable](list []T, more ...T) []T {
	for _, one := range more {
		if !slices.Contains(list, one) {
			list = append(list, one)
		}
	}
	return list
}
