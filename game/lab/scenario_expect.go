package lab

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/game/internal/scene"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// A reading is a value spelled as TOML spells it, so that two are equal if their
// text is, and a failure can print both as they would be written.
type reading string

func readInt(n int) reading     { return reading(strconv.Itoa(n)) }
func readBool(b bool) reading   { return reading(strconv.FormatBool(b)) }
func readText(s string) reading { return reading(strconv.Quote(s)) }

func readValue(shape content.Shape, v content.Value) reading {
	var parts []string
	switch shape {
	case content.List:
		for _, entry := range v.List {
			parts = append(parts, string(readEntry(entry)))
		}
		return reading("[" + strings.Join(parts, ", ") + "]")
	case content.Mapping:
		for _, entry := range v.Table {
			parts = append(parts, entry.Key+" = "+string(readEntry(entry.Value)))
		}
		return reading("{" + strings.Join(parts, ", ") + "}")
	}
	return readText(v.Text)
}

// readEntry reads an entry of a list or table, which keeps even numbers as text.
func readEntry(text string) reading {
	if text == "true" || text == "false" || text != "" && strings.Trim(text, "-.0123456789") == "" {
		return reading(text)
	}
	return readText(text)
}

func (st *stage) verify(e content.Expectation) error {
	want := readValue(e.Shape, e.Want)
	if e.Literal {
		want = reading(e.Want.Text)
	}
	got, err := st.read(e.Path, e.Shape)
	if err == nil && got != want {
		return fmt.Errorf("expected %s, got %s", want, got)
	}
	return err
}

// read follows a path. The shape that is expected chooses between the two ways
// to read a range.
func (st *stage) read(path string, shape content.Shape) (reading, error) {
	head, rest, dotted := strings.Cut(path, ".")
	if dotted && (head != "tile" && head != "var" || slices.Contains(st.names, head)) {
		a, err := st.actor(head)
		if err != nil {
			return "", err
		}
		return st.readActor(a, rest, shape)
	}
	switch head {
	case "turn":
		return readText(st.acting()), nil
	case "round":
		if st.engine.State.Battle == nil {
			return readInt(0), nil
		}
		return readInt(st.engine.State.Battle.Round), nil
	case "mode":
		return readText(string(st.engine.State.Mode)), nil
	case "gold":
		return readInt(st.engine.State.Gold), nil
	case "xp":
		return readInt(st.engine.State.XP), nil
	case "night":
		return readBool(st.engine.State.Night()), nil
	case "event":
		if waiting := scene.View(st.engine.Rules); waiting != nil {
			return readText(waiting.Event.ID), nil
		}
		return readText(""), nil
	case "var":
		if v := st.engine.State.Catalog.Vars.Get(rest); v != nil {
			return readInt(st.engine.State.Var(v)), nil
		}
		return "", fmt.Errorf("there is no variable %q", rest)
	case "tile":
		var p world.Point
		if _, err := fmt.Sscanf(rest, "%d.%d", &p.X, &p.Y); err != nil || !st.engine.State.Floor.Has(p) {
			return "", errors.New("write tile.X.Y, for a cell on the map")
		}
		return readText(st.engine.State.Floor.Tile(p).ID), nil
	}
	return "", errors.New("expect reads ACTOR.PROPERTY, turn, round, mode, gold, xp, night, event, var.ID or tile.X.Y")
}

// acting names the unit whose turn it is, or is "" outside a fight.
func (st *stage) acting() string {
	if st.engine.State.Mode != play.Fighting {
		return ""
	}
	unit := st.engine.State.Battle.Acting()
	if i := slices.Index(st.actors, unit); i >= 0 {
		return st.names[i]
	}
	return unit.MonsterID
}

func (st *stage) readActor(a *state.Actor, name string, shape content.Shape) (reading, error) {
	cat := st.engine.State.Catalog
	if s := cat.Stats.Get(name); s != nil {
		return readInt(st.engine.Stats.Final(a, s)), nil
	}
	if got, ok := st.readProperty(name, func(p *content.Property) content.Value { return st.engine.Stats.Property(a, p) }); ok {
		return got, nil
	}
	own := map[string]reading{
		"x": readInt(a.At.X), "y": readInt(a.At.Y), "level": readInt(a.Level), "stunned": readBool(a.Fight.Stunned),
		"down": readBool(a.Down), "fled": readBool(a.Fled), "statue": readBool(a.Statue),
	}
	own["side"], own["phase"] = readText("party"), readInt(a.Phase)
	if a.Foe {
		own["side"] = readText("foe")
	}
	for _, def := range cat.Resources.All() {
		own[def.ID] = readInt(st.engine.Stats.Amount(a, def.Resource))
	}
	for _, r := range content.Resources() {
		own[r.String()] = readInt(*a.Resource(r))
	}
	if got, ok := own[name]; ok {
		return got, nil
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
	return "", st.unreadable(name, slices.Sorted(maps.Keys(own))...)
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
		return readInt(map[bool]int{true: 1}[a.Bears(blessing)]), nil // it is listed in the inventory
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
