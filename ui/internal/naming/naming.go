// Package naming gives the names that the player sees for stats, damage types,
// items, costs and levels of stress.
package naming

import (
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/text"
)

// Stat is what the player calls a stat, resource or property.
func Stat(cat *content.Catalog, id string) string {
	if s := cat.Stats.Get(id); s != nil && s.Name != id {
		return s.Name
	}
	if r := cat.FindResource(id); r != nil && r.Name != id {
		return r.Name
	}
	if kind, ok := strings.CutPrefix(id, "res."); ok {
		return Damage(cat, kind) + " resistance"
	}
	if kind, ok := strings.CutPrefix(id, "dmg."); ok {
		return Damage(cat, kind) + " damage"
	}
	if p := cat.Properties.Get(id); p != nil && p.Name != id {
		return p.Name
	}
	switch id {
	case "hp":
		return "health"
	case "ap":
		return "AP"
	case "cost", "cost.ap":
		return "AP cost"
	case "cost.stamina", "cost.mana":
		return strings.TrimPrefix(id, "cost.") + " cost"
	case "color":
		return "colour"
	}
	return english.Spaced(id)
}

// Resource is what the player calls a resource.
func Resource(cat *content.Catalog, r content.Resource) string {
	if r.Builtin() {
		return Stat(cat, r.String())
	}
	return Stat(cat, cat.Resource(r).ID)
}

// IsHidden reports whether a stat or resource is one that the player never sees.
func IsHidden(cat *content.Catalog, id string) bool {
	if s := cat.Stats.Get(id); s != nil {
		return s.Hidden
	}
	r := cat.FindResource(id)
	return r != nil && r.Hidden
}

// Gaining is the verb for what `recover` does to a resource.
func Gaining(cat *content.Catalog, id string) string {
	switch {
	case id == content.Stress.String():
		return "shed"
	case cat.Resources.Get(id) != nil:
		return "gain"
	}
	return "regain"
}

// Losing is the verb for what `spend` does to a resource.
func Losing(id string) string { return english.Pick(id == content.Stress.String(), "gain", "lose") }

// Damage is what the player calls a damage type.
func Damage(cat *content.Catalog, id string) string {
	if d := cat.Damage.Get(id); d != nil && d.Name != id {
		return d.Name
	}
	return english.Spaced(id)
}

// Definition is the name of a definition of the kind that a play.Ref gives, or its id
// if the catalog lacks it.
func Definition(cat *content.Catalog, kind, id string) string {
	switch {
	case kind == "item" && cat.Items.Get(id) != nil:
		return cat.Items.Get(id).Name
	case kind == "status" && cat.Statuses.Get(id) != nil:
		return cat.Statuses.Get(id).Name
	case kind == "blessing" && cat.Blessings.Get(id) != nil:
		return cat.Blessings.Get(id).Name
	case kind == "tile" && cat.Tiles.Get(id) != nil:
		return cat.Tiles.Get(id).Name
	case kind == "monster" && cat.Monsters.Get(id) != nil:
		return cat.Monsters.Get(id).Name
	case kind == "furniture" && cat.Furniture.Get(id) != nil:
		return cat.Furniture.Get(id).Name
	case kind == "affix" && cat.Affixes.Get(id) != nil:
		return cat.Affixes.Get(id).Name
	case kind == "var" && cat.Vars.Get(id) != nil:
		return english.Spaced(cat.Vars.Get(id).Name)
	}
	return id
}

// Item names an item in a list: "arrows (12)", "dirk (broken)".
func Item(item play.Item) string {
	switch {
	case item.Broken:
		return item.Name + " (broken)"
	case item.Count > 1:
		return item.Name + " (" + strconv.Itoa(item.Count) + ")"
	}
	return item.Name
}

// StressBands lists the named levels of stress. Any stress at all can bring on a
// panic, so the calmest name is kept for none.
func StressBands(cat *content.Catalog) []content.Band {
	bands := slices.Clone(cat.Rules.StressBands)
	if len(bands) > 1 && bands[0].From == 0 {
		bands[1].From = min(bands[1].From, 1)
	}
	return bands
}

// StressBand names a level of stress, with a tone for how bad it is.
func StressBand(cat *content.Catalog, stress int) (name string, tone text.Tone) {
	bands := StressBands(cat)
	for i, band := range bands {
		if stress < band.From {
			break
		}
		name = band.Name
		switch {
		case i == 0:
			tone = text.Plain
		case i*2 < len(bands):
			tone = text.Warning
		default:
			tone = text.Bad
		}
	}
	return name, tone
}

// Free is the Price of what costs nothing.
const Free = "free"

// Price words a whole cost: "4 AP, 8 stamina, 5 tide".
func Price(cat *content.Catalog, c content.Cost, rest []play.Payment) string {
	all := []play.Payment{{Resource: "ap", Amount: c.AP}, {Resource: "stamina", Amount: c.Stamina}, {Resource: "mana", Amount: c.Mana}}
	var parts []string
	for _, p := range append(all, rest...) {
		if p.Amount != 0 && !IsHidden(cat, p.Resource) {
			parts = append(parts, strconv.Itoa(p.Amount)+" "+Stat(cat, p.Resource))
		}
	}
	if len(parts) == 0 {
		return Free
	}
	return strings.Join(parts, ", ")
}

// IsPercent reports whether a stat is counted in percent.
func IsPercent(stat string) bool { return strings.HasPrefix(stat, "res.") }

// IsHiddenOwner reports whether content keeps the owner of an effect or a modifier from the player.
func IsHiddenOwner(cat *content.Catalog, owner play.Ref) bool {
	switch owner.Kind {
	case "status":
		return cat.Statuses.Get(owner.ID) != nil && cat.Statuses.Get(owner.ID).Hidden
	case "blessing":
		return cat.Blessings.Get(owner.ID) != nil && cat.Blessings.Get(owner.ID).Hidden
	case "var":
		return cat.Vars.Get(owner.ID) != nil && cat.Vars.Get(owner.ID).Hidden
	case "resource", "stat":
		return IsHidden(cat, owner.ID)
	}
	return false
}
