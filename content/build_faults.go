package content

import (
	"slices"

	"gildfall/content/internal/tree"
)

// errorInPack reports an error that takes two places to make. It goes to the first,
// unless only the second is in a file that the user can edit.
func (b *builder) errorInPack(at, cause tree.Pos, format string, args ...any) {
	if !at.InPack() && cause.InPack() {
		at = cause
	}
	b.report.Errorf(at, format, args...)
}

// warnInPack warns only if the place is in a file that the user can edit.
func (b *builder) warnInPack(at tree.Pos, format string, args ...any) {
	if at.InPack() {
		b.report.Warnf(at, format, args...)
	}
}

// lastWritten is where the last of a definition's keys was written, which may be in a
// patch over a parent.
func (b *builder) lastWritten(kind, id string) tree.Pos {
	var last tree.Pos
	for _, n := range b.Root.Get(kind).Get(id).Fields() {
		last = latest(last, n.At)
	}
	return last
}

// validDefinition reports whether a definition has no reported fault of shape.
// Further checks of one that has would only repeat that fault.
func (b *builder) validDefinition(kind, id string) bool {
	n := b.Root.Get(kind).Get(id)
	return n == nil || n.Valid()
}

func latest(places ...tree.Pos) tree.Pos { return slices.MaxFunc(places, tree.Pos.Compare) }
