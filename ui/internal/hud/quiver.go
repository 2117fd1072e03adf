package hud

import (
	"gildfall/content"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/text"
)

// fewShots is the count of ammunition at which a hero's row warns of it.
const fewShots = 6

// quiver is the ammunition that a unit has ready for its weapon.
type quiver struct {
	kind  string
	count int
}

// quiverOf reports whether a unit's weapon needs ammunition, and how much it has.
func quiverOf(cat *content.Catalog, u *play.Unit) (q quiver, shoots bool) {
	for _, item := range u.Gear { // the weapon comes first
		switch def := cat.Items.Get(item.Def); {
		case def == nil || def.Ammunition == "":
		case item.Kind == content.Weapon:
			q.kind = def.Ammunition
		case def.Ammunition == q.kind:
			q.count += item.Count
		}
	}
	return q, q.kind != ""
}

func (q quiver) String() string {
	if q.count == 0 {
		return "no " + plural.Of(q.kind)
	}
	return plural.Count(q.count, q.kind)
}

func (q quiver) line() text.Line {
	if q.count <= fewShots {
		return text.Of(text.Warning, q.String())
	}
	return text.Of(text.Plain, q.String())
}
