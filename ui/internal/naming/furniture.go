package naming

import (
	"slices"

	"gildfall/content"
)

// BeginsScene reports whether using a kind of furniture begins an event. That may be
// a person, so a hero is said to approach it, and not to use it.
func BeginsScene(cat *content.Catalog, id string) bool {
	def := cat.Furniture.Get(id)
	return def != nil && slices.ContainsFunc(def.Triggered[content.OnUse], func(e content.Effect) bool { return e.Verb == content.StartEvent })
}
