// Package playtest plays random packs, to hold the promise that content which
// passes check cannot crash or hang the game.
package playtest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/content/internal/spec"
)

// author writes content from its description, with a liking for extremes.
type author struct {
	*rand.Rand
	ids map[string][]string // by kind
}

func pick[T any](a author, options ...T) T { return options[a.IntN(len(options))] }

// randomPack patches the definitions that a run is sure to meet, a key on each line.
func randomPack(seed uint64, standard *content.Catalog) []string {
	a := author{rand.New(rand.NewPCG(seed, 0)), met(standard)}
	calm := pick(a, 1, 3, 10) // the wildest packs end a run before it gets anywhere
	var lines []string
	for _, t := range spec.Kinds {
		for _, id := range a.ids[t.Title] {
			for _, k := range t.Keys {
				rarity := 8 * calm
				if slices.Contains([]string{"effects", "modifiers", "impacts", "do", "choices", "thresholds", "phases"}, k.Name) {
					rarity = 2 * calm
				} else if t.Title == "stat" {
					rarity = 25 * calm
				}
				path := strings.Replace(fmt.Sprintf("%s.%q.%s", t.Title, id, k.Name), `.""`, "", 1)
				if spec.Inheritance.Key(k.Name) == nil && a.IntN(rarity) == 0 {
					lines = append(lines, a.assign(path, k.Type)...)
				}
			}
		}
	}
	return append(lines, groundwork(a.ids)...)
}

// groundwork defines one of each kind that a run may not meet otherwise, and
// brings it into play. A line that repeats a random one is refused, and so dropped.
func groundwork(ids map[string][]string) []string {
	return []string{
		`pack.release = 2`,
		`resource.tide.reset = "battle"`,
		`var.favour.always = true`,
		`affix.edged.depth = 1`,
		`affix.elite.on = "foe"`,
		`affix.elite.depth = 1`,
		`event.toll.choices = [{ text = "Pay", price = 5, effects = [["add-var", "favour", 1]] }, { text = "Go on", next = "wild" }]`,
		`event.wild.choices = [{ text = "Wait", effects = [["recover", "tide", 3]] }, { text = "Run" }]`,
		`rules.gear_affix_chance = 50`,
		`rules.foe_affix_chance = 50`,
		fmt.Sprintf(`class.%q.add.effects.battle_end = [["event", "toll"]]`, ids["class"][0]),
	}
}

// met lists, by kind, definitions that come up in the first moments of a run.
func met(c *content.Catalog) map[string][]string {
	region := c.RegionAt(1)
	ids := map[string][]string{
		"rules": {""}, "region": {region.ID}, "effect": {"burn", "start-flying"}, "damage": {"physical", "cutting", "fire", "fear"},
		"stat":     {"str", "dex", "con", "initiative", "maxhp", "maxap", "maxstamina", "speed", "def", "res.fire"},
		"property": {"name", "traits"}, "tile": {region.Floor.ID, region.Terrain[0].Tile.ID, region.Door.ID},
		"furniture": {region.Furniture[0].Furniture.ID}, "vault": {c.Vaults.All()[0].ID}, "perk": {c.Rules.Perks[0].ID},
		"status": {c.Statuses.All()[0].ID, c.Statuses.All()[1].ID}, "blessing": {c.Rules.Injuries[0].ID},
		"resource": {"hp", "stamina", "mana", "ap", "stress", "tide"}, "var": {"favour"}, "affix": {"edged", "elite"}, "event": {"toll", "wild"},
		"ending": {c.Endings.All()[0].ID}, "feat": {c.Feats.All()[0].ID}, "campaign": {"standard"}, "difficulty": {"standard"},
	}
	for _, way := range region.Ways {
		ids["way"] = append(ids["way"], way.ID)
	}
	for _, standIn := range c.RegionsAt(1)[1:] {
		ids["region"] = append(ids["region"], standIn.ID)
	}
	meet := func(kind string, creature *content.Creature) {
		ids[kind] = append(ids[kind], creature.ID)
		for _, item := range slices.Concat(creature.Equip, creature.Know) {
			ids["item"] = append(ids["item"], item.ID)
		}
	}
	for _, class := range c.Rules.QuickParty {
		meet("class", &class.Creature)
	}
	for _, e := range c.Encounters.All() {
		if e.Depth.Has(1) {
			ids["encounter"] = append(ids["encounter"], e.ID)
			meet("monster", &e.Monsters[0].Creature)
		}
	}
	for kind := range ids {
		slices.Sort(ids[kind])
		ids[kind] = slices.Compact(ids[kind])
	}
	return ids
}

func (a author) assign(path string, t *spec.Type) []string {
	if t.Form != spec.Record {
		return []string{path + " = " + a.value(t)}
	}
	var lines []string
	if t.Elem != nil && a.IntN(3) == 0 {
		lines = append(lines, path+".tide = "+a.value(t.Elem))
	}
	for _, k := range t.Keys {
		if a.IntN(3) == 0 {
			lines = append(lines, a.assign(path+"."+k.Name, k.Type)...)
		}
	}
	return lines
}

func (a author) number(t *spec.Type) int {
	return min(max(pick(a, t.Min, t.Max, -1, 0, 1, 2, 3, 5, 20), t.Min), t.Max)
}

func (a author) value(t *spec.Type) string {
	switch t.Form {
	case spec.Whole:
		if t.OrFormula && a.IntN(3) == 0 {
			return a.value(spec.Calculation)
		}
		return strconv.Itoa(a.number(t))
	case spec.Span:
		x, y := a.number(t), a.number(t)
		return fmt.Sprintf("[%d, %d]", min(x, y), max(x, y))
	case spec.Flag:
		return pick(a, "true", "false")
	case spec.Choice:
		return strconv.Quote(pick(a, t.Choices...))
	case spec.Ref:
		return strconv.Quote(pick(a, a.ids[t.Of]...))
	case spec.Formula, spec.Amount, spec.Anything:
		return pick(a, strconv.Itoa(a.number(t)), strconv.Itoa(a.number(t)), "3", `"hp"`, `"-hp"`, `"level / 0"`, `"1 / 3"`,
			`"purse * 999999999 * 999999999"`, `"-999999999 * 999999999 * depth"`, `"1000d1000000"`, `'near("foe", 999999999)'`,
			`"tide"`, `'var("favour")'`, `'most("tide")'`, `"battle_round()"`, `"distance()"`, `'using("weapon")'`,
			`'allies("any", 999999999)'`, `'foes("foe", -1)'`, `'carries("supplies")'`, `'bears("soaked")'`)
	case spec.ListOf:
		entries := []string{a.value(t.Elem)}
		for len(entries) < t.Min || a.IntN(3) == 0 {
			entries = append(entries, a.value(t.Elem))
		}
		return "[" + strings.Join(entries, ", ") + "]"
	case spec.Dict:
		return fmt.Sprintf("{ %q = %s }", pick(a, slices.Concat(a.ids[t.Of], t.Choices, []string{"x"})...), a.value(t.Elem))
	case spec.Record:
		return a.record(t)
	case spec.Effect:
		return a.effect()
	}
	return pick(a, `"x"`, `"flying"`, `""`, `"[red]鼠"`)
}

func (a author) record(t *spec.Type) string {
	var pairs []string
	if t == spec.Modifier {
		on := pick(a, slices.Concat(a.ids["stat"], []string{"durability", "range", "cost", "cost.mana", "power"})...)
		pairs = append(pairs, fmt.Sprintf("on = %q, %s = %s", on, pick(a, spec.Operations...), a.value(spec.Calculation)))
	}
	if t.Elem != nil && a.IntN(3) == 0 {
		pairs = append(pairs, "tide = "+a.value(t.Elem))
	}
	for _, k := range t.Keys {
		written := t == spec.Modifier && (k.Name == "on" || slices.Contains(spec.Operations, k.Name))
		if !written && (k.Required || a.IntN(4) == 0) {
			pairs = append(pairs, k.Name+" = "+a.value(k.Type))
		}
	}
	return "{ " + strings.Join(pairs, ", ") + " }"
}

func (a author) effect() string {
	v := pick(a, append(slices.Clip(spec.Verbs), spec.Verb{Name: "start-flying"})...)
	parts := []string{strconv.Quote(v.Name)}
	for _, arg := range v.Args {
		parts = append(parts, a.value(arg.Type))
	}
	options := pick(a, "", "", `to = "other"`, `shape = "burst", size = 12`, a.record(spec.Options))
	return "[" + strings.Join(append(parts, "{"+strings.Trim(options, "{}")+"}"), ", ") + "]"
}
