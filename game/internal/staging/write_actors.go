package staging

import (
	"encoding/json"
	"slices"
	"strconv"

	"gildfall/content"
	"gildfall/game/internal/party"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

func (w *writer) age(since int) int { return max(0, w.State.Turn-since) }

func (w *writer) actor(a *state.Actor) actor {
	t := actor{
		Name: a.Name, Class: a.ClassID, Monster: a.MonsterID, Level: unless(a.Level, 1), Start: w.resources(a), bases: w.bases(a.Bases),
		Affixes: a.Affixes.IDs(), Offered: a.Choices, Grants: each(a.Grants, w.grant), State: w.actorState(a),
		Equip: w.items(a.Gear, a.ID), Know: w.items(a.Magic, 0),
	}
	if a.Monster != nil {
		t.Level = unless(a.Level, a.Monster.Level)
	}
	if a.FoeUncharmed() {
		t.Side = "foe"
	}
	if !a.Hero || a == w.Actors[0] {
		t.Carry = w.items(*w.State.PackOf(a), 0)
	}
	t.Blessings = each(a.Blessings, func(c *state.Condition) condition { return condition{Blessing: c.ID, Age: w.age(c.Since)} })
	t.Statuses = each(a.Statuses, func(c *state.Condition) condition {
		return condition{Status: c.ID, Rounds: c.Rounds, Age: w.age(c.Since), By: w.NameOf(c.By)}
	})
	t.Afflictions = each(a.Afflictions, func(wound play.Affliction) affliction {
		return affliction{wound.Type, wound.Amount, wound.Rounds, w.NameOf(wound.By)}
	})
	t.Boosts = each(a.Boosts, func(b *state.Boost) boost {
		return boost{b.ItemID, b.Index, b.Rounds, unless(b.Scale, 100), b.Recovers, b.Cures, w.age(b.Since)}
	})
	for _, written := range a.Tags {
		switch age := w.age(written.Since); {
		case written.Stat != "":
			t.Tags = append(t.Tags, tag{Name: written.Name, On: written.Stat, Operation: string(written.Op), Amount: written.Amount.String(), Age: age})
		case written.Name == party.LevelName(len(t.Perks)+2) && age == 0:
			t.Perks = append(t.Perks, written.PerkID)
		default:
			t.Tags = append(t.Tags, tag{Name: written.Name, Perk: written.PerkID, Age: age})
		}
	}
	return t
}

// resources lists what an actor has of each. A full one is written too: left out, it
// would follow a later change of its maximum, and the scenario would not notice.
func (w *writer) resources(a *state.Actor) map[string]int {
	start := map[string]int{}
	for _, r := range content.Resources() {
		if amount := *a.Resource(r); amount != 0 || r != content.Stress {
			start[r.String()] = max(amount, 0)
		}
	}
	for _, def := range w.State.Catalog.Resources.All() {
		if amount := w.Stats.Amount(a, def.Resource); amount != 0 || w.Stats.Start(a, def) != 0 {
			start[def.ID] = amount
		}
	}
	return start
}

func (w *writer) actorState(a *state.Actor) actorState {
	t := actorState{
		Group: unless(w.group(a.Group), 0), Walked: a.Fight.Walked, Waited: a.Fight.Waited, Charmed: a.Fight.Charmed, Phase: a.Phase,
		Origin: a.OriginID, Falls: a.Falls, Formation: optional(a.Formation, cellOf), Age: w.age(a.Joined), Stood: w.age(a.Arrived),
	}
	if a.FoeUncharmed() {
		t.Group = unless(w.group(a.Group), 1)
	}
	if a.Hero {
		t.Picks = unless(a.Picks, max(a.Level-1, 0))
	}
	for _, f := range flagsOf(a) {
		if *f.set {
			t.Is = append(t.Is, f.word)
		}
	}
	t.Windup = optional(a.Fight.Windup, func(blow state.Windup) windup {
		return windup{blow.Thing.ID, cellOf(blow.At), each(blow.Cells, cellOf)}
	})
	return t
}

func (w *writer) grant(g state.Grant) grant {
	t := grant{Trait: g.Trait, Owner: g.Owner.Kind + "." + g.Owner.ID, Bearer: w.NameOf(g.Bearer)}
	for _, a := range w.Actors {
		if g.Item != 0 && state.FindItem(g.Item, a.Gear) != nil {
			t.Bearer = w.NameOf(a.ID)
		}
	}
	return t
}

func (w *writer) items(list []*state.Item, wearer play.ActorID) []item {
	return each(list, func(it *state.Item) item { return w.item(it, wearer) })
}

func (w *writer) item(it *state.Item, wearer play.ActorID) item {
	t := item{
		Item: it.DefID, Wear: it.Wear, Broken: it.Broken, Cooldown: max(0, it.Ready-w.State.Turn), bases: w.bases(it.Bases),
		Age: w.age(it.Since), Held: w.age(it.Got), Handed: it.Handed == w.State.Turn+1,
		Imbued: each(it.Imbued, func(im state.Imbuement) imbuement { return imbuement(im.Imbuement) }),
	}
	if it.Count != 1 || it.Def.Quantity > 1 {
		t.Count = it.Count
	}
	if it.Holder != wearer {
		t.Holder = w.NameOf(it.Holder)
	}
	if !slices.Equal(it.Affixes, state.Affixes{}.With(it.Def.Affixes...)) {
		t.Affixes = it.Affixes.IDs()
	}
	return t
}

func (w *writer) bases(b state.Bases) bases {
	t := bases{Stats: map[string]json.RawMessage{}, Raised: values(b.Raised), Properties: map[string]json.RawMessage{}}
	for _, s := range b.Stats {
		t.Stats[s.Stat] = json.RawMessage(strconv.Itoa(s.Value))
	}
	for _, p := range b.Properties {
		if def := w.State.Catalog.Properties.Get(p.ID); def != nil {
			t.Properties[p.ID] = writtenValue(def.Shape, p.Value)
		}
	}
	return t
}

func writtenValue(shape content.Shape, v content.Value) (text json.RawMessage) {
	switch shape { // strings always encode
	case content.List:
		text, _ = json.Marshal(append([]string{}, v.List...))
	case content.Mapping:
		entries := map[string]string{}
		for _, entry := range v.Table {
			entries[entry.Key] = entry.Value
		}
		text, _ = json.Marshal(entries)
	default:
		text, _ = json.Marshal(v.Text)
	}
	return text
}
