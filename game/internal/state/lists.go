package state

import (
	"slices"
)

// Without returns a copy of a list less one element. The original is left
// whole, because effects change lists that are being walked.
func Without[T comparable](list []T, gone T) []T {
	i := slices.Index(list, gone)
	if i < 0 {
		return list
	}
	return slices.Concat(list[:i], list[i+1:])
}

// Noted is a sorted list of ids with one more, if that is not in it already.
func Noted(ids []string, id string) []string {
	i, there := slices.BinarySearch(ids, id)
	if there {
		return ids
	}
	return slices.Insert(slices.Clone(ids), i, id)
}
