package lab

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

func readKind(it *state.Item) reading { return readText(it.DefID) }

// actorReadings are what an actor has beside stats, properties and resources.
var actorReadings = map[string]func(*state.Actor) reading{
	"x":       func(a *state.Actor) reading { return readInt(a.At.X) },
	"y":       func(a *state.Actor) reading { return readInt(a.At.Y) },
	"level":   func(a *state.Actor) reading { return readInt(a.Level) },
	"phase":   func(a *state.Actor) reading { return readInt(a.Phase) },
	"walked":  func(a *state.Actor) reading { return readInt(a.Fight.Walked) },
	"stunned": func(a *state.Actor) reading { return readBool(a.Fight.Stunned) },
	"down":    func(a *state.Actor) reading { return readBool(a.Down) },
	"fled":    func(a *state.Actor) reading { return readBool(a.Fled) },
	"statue":  func(a *state.Actor) reading { return readBool(a.Statue) },
	"gear":    func(a *state.Actor) reading { return readList(a.Gear, readKind) },
	"magic":   func(a *state.Actor) reading { return readList(a.Magic, readKind) },
	"affixes": func(a *state.Actor) reading { return readList(a.Affixes.IDs(), readText) },
	"offered": func(a *state.Actor) reading { return readList(a.Choices, readText) },
	"side": func(a *state.Actor) reading {
		if a.Foe {
			return readText("foe")
		}
		return readText("party")
	},
	"tags": func(a *state.Actor) reading {
		// One tag holds the actor's own modifiers and effects.
		written := slices.DeleteFunc(slices.Clone(a.Tags), func(t *state.Tag) bool { return t.PerkID == "" && t.Stat == "" })
		return readList(written, func(t *state.Tag) reading { return readText(cmp.Or(t.PerkID, t.Name)) })
	},
	"timed": func(a *state.Actor) reading {
		return readList(a.Afflictions, func(wound play.Affliction) reading {
			return readText(fmt.Sprintf("%d %s for %d", wound.Amount, wound.Type, wound.Rounds))
		})
	},
	"boosts": func(a *state.Actor) reading {
		return readList(a.Boosts, func(b *state.Boost) reading { return readText(fmt.Sprintf("%s for %d", b.ItemID, b.Rounds)) })
	},
}

func (st *stage) readActor(a *state.Actor, name string, shape content.Shape) (reading, error) {
	cat := st.engine.State.Catalog
	if s := cat.Stats.Get(name); s != nil {
		return readInt(st.engine.Stats.Final(a, s)), nil
	}
	if got, ok := st.readProperty(name, func(p *content.Property) content.Value { return st.engine.Stats.Property(a, p) }); ok {
		return got, nil
	}
	if def := cat.FindResource(name); def != nil {
		return readInt(st.engine.Stats.Amount(a, def.Resource)), nil
	}
	if read := actorReadings[name]; read != nil {
		return read(a), nil
	}
	if name == "asleep" {
		floor := st.engine.State.Floor
		return readBool(slices.Contains(floor.Units, a) && floor.Asleep(a)), nil
	}
	switch head, rest, _ := strings.Cut(name, "."); {
	case head == "item":
		return st.readItem(a, rest, shape)
	case head == "base" && cat.Stats.Get(rest) != nil:
		return readInt(st.engine.Stats.Base(a, cat.Stats.Get(rest)).Round()), nil
	case head == "base":
		if got, ok := st.readProperty(rest, func(p *content.Property) content.Value { return st.engine.Stats.PropertyBase(a, p) }); ok {
			return got, nil
		}
		return "", st.unreadable(rest)
	case head == "blessing" && cat.Blessings.Get(rest) != nil:
		return readBool(a.Bears(cat.Blessings.Get(rest))), nil
	case head == "status" && cat.Statuses.Get(rest) != nil:
		if bond := state.FindCondition(a.Statuses, cat.Statuses.Get(rest)); bond != nil {
			return readInt(bond.Rounds), nil
		}
		return readInt(0), nil
	case rest != "" && (head == "blessing" || head == "status"):
		return "", fmt.Errorf("there is no %s %q", head, rest)
	}
	others := append(slices.Sorted(maps.Keys(actorReadings)), "asleep")
	for _, r := range content.Resources() {
		others = append(others, r.String())
	}
	for _, def := range cat.Resources.All() {
		others = append(others, def.ID)
	}
	return "", st.unreadable(name, others...)
}

// readProperty reads a property, or PROPERTY.KEY of a table.
func (st *stage) readProperty(name string, value func(*content.Property) content.Value) (reading, bool) {
	if p := st.engine.State.Catalog.Properties.Get(name); p != nil {
		return readValue(p.Shape, value(p)), true
	}
	head, key, _ := strings.Cut(name, ".")
	p := st.engine.State.Catalog.Properties.Get(head)
	if p == nil || p.Shape != content.Mapping {
		return "", false
	}
	for _, entry := range value(p).Table {
		if entry.Key == key {
			return readEntry(entry.Value), true
		}
	}
	return "nothing", true
}

func (st *stage) unreadable(name string, others ...string) error {
	for _, s := range st.engine.State.Catalog.Stats.All() {
		others = append(others, s.ID)
	}
	for _, p := range st.engine.State.Catalog.Properties.All() {
		others = append(others, p.ID)
	}
	return fmt.Errorf("there is no stat or property %q%s", name, content.DidYouMean(name, others))
}

func (st *stage) readItem(a *state.Actor, path string, shape content.Shape) (reading, error) {
	id, name, _ := strings.Cut(path, ".")
	def := st.engine.State.Catalog.Items.Get(id)
	if blessing := st.engine.State.Catalog.Blessings.Get(id); def == nil && blessing != nil && name == "count" {
		// The inventory lists a blessing among the items.
		if a.Bears(blessing) {
			return readInt(1), nil
		}
		return readInt(0), nil
	}
	if def == nil {
		return "", fmt.Errorf("there is no item %q%s", id, content.DidYouMean(id, itemIDs(st.engine.State.Catalog)))
	}
	had, count := ofKind(def, a.Gear, a.Magic, st.packed(a)), 0
	for _, it := range had {
		count = state.Sum(count, it.Count)
	}
	// One that the actor no longer has is read where it went, or else as new.
	had = append(had, ofKind(def, st.wornByOthers(a))...)
	for _, pile := range st.engine.State.Floor.Piles {
		if pile.Item != nil && pile.Item.Def == def {
			had = append(had, pile.Item)
		}
	}
	it := append(had, &state.Item{DefID: id, Def: def})[0]
	own := map[string]reading{
		"count": readInt(count), "wear": readInt(it.Wear), "equipped": readBool(a.Wears(it)), "broken": readBool(it.Broken),
		"ready_in": readInt(max(0, it.Ready-st.engine.State.Turn)), "affixes": readList(it.Affixes.IDs(), readText),
	}
	if got, ok := own[name]; ok {
		return got, nil
	}
	return st.readHeld(st.engine.Stats.Held(a, it), name, shape)
}

func (st *stage) readHeld(it stat.Held, name string, shape content.Shape) (reading, error) {
	number, isNumber := stat.ItemNumberNamed(name)
	switch s := st.engine.State.Catalog.Stats.Get(name); {
	case number == content.Reach && shape == content.List:
		return reading(fmt.Sprintf("[%d, %d]", it.Range().Min, it.Range().Max)), nil
	case isNumber:
		return readInt(it.Number(number)), nil
	case s != nil:
		return readInt(it.Stat(s)), nil
	}
	if got, ok := st.readProperty(name, it.Property); ok {
		return got, nil
	}
	return "", st.unreadable(name, "count", "wear", "equipped", "broken", "durability", "range", "cost", "power")
}
