package keys

import (
	"slices"

	"gildfall/content"
)

// UsedBy reports whether a game has the part that an action is for.
func (a *Action) UsedBy(cat *content.Catalog) bool {
	switch a {
	case Camp:
		return cat.Features.Camp
	case Transmute:
		return cat.Features.Transmuting
	}
	return true
}

// InGame is On, without the actions that a game has no use for.
func InGame(cat *content.Catalog, screens Screen) []*Action {
	return slices.DeleteFunc(On(screens), func(a *Action) bool { return !a.UsedBy(cat) })
}
