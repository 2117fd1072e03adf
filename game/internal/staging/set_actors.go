package staging

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/party"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// A scenario begins on turn 0, so what is N turns old began on turn -N.

func (s *setter) cellOf(p *content.Player) world.Point {
	return s.point(orElse(s.table.Actors[p.Name].At, cellOf(p.At.Add(s.table.Origin.point()))))
}

func (s *setter) addActors(twoSides bool) {
	exploring := s.table.Exploring || !twoSides && s.table.Battle == nil
	for i := range s.scenario.Actors {
		p := &s.scenario.Actors[i]
		t, a := s.table.Actors[p.Name], newActor(p)
		a.At, a.Foe = s.cellOf(p), twoSides && p.Foe
		a.Hero = !a.Foe && !slices.Contains(t.State.Is, "summoned")
		switch {
		case a.Hero && exploring:
			a.At = s.State.Token
		case a.Foe:
			a.Group = s.group(orElse(t.State.Group, 1))
		case !a.Hero:
			a.Group = s.group(orElse(t.State.Group, 0))
		}
		if s.table.Resumed {
			s.addAsItStands(a, p, t)
		} else {
			s.addAfresh(a, p)
		}
		s.Names, s.Actors = append(s.Names, p.Name), append(s.Actors, a)
	}
	for i, a := range s.Actors {
		s.setBelongings(a, s.table.Actors[s.Names[i]])
	}
	for i, a := range s.Actors {
		s.setConditions(a, s.table.Actors[s.Names[i]])
	}
	if s.table.Resumed && len(s.State.Heroes) > 0 {
		s.State.Level = max(1, s.State.Heroes[0].Level)
	}
}

func newActor(p *content.Player) *state.Actor {
	a := &state.Actor{Name: p.Name, Level: p.Level, Class: p.Class, Monster: p.Monster}
	if p.Class != nil {
		a.ClassID = p.Class.ID
	}
	if p.Monster != nil {
		a.MonsterID = p.Monster.ID
	}
	for _, v := range p.Stats {
		state.Store(&a.Stats, v.Stat.ID, v.Value)
	}
	for _, v := range p.Properties {
		a.SetProperty(v.Property.ID, v.Value)
	}
	a.Affixes = a.Affixes.With(p.Affixes...)
	a.Tags = []*state.Tag{{Name: p.Name, Perk: &p.Own}}
	return a
}

func perkTag(n int, perk *content.Perk) *state.Tag {
	return &state.Tag{Name: party.LevelName(n + 2), PerkID: perk.ID, Perk: perk}
}

// addAfresh brings an actor in as the game would, with its kind's gear and all that that sets off.
func (s *setter) addAfresh(a *state.Actor, p *content.Player) {
	s.AddActor(a, effect.Kit{Equip: p.Equip, Carry: p.Carry, Know: p.Know})
	s.Silently(func() {
		for n, perk := range p.Perks {
			s.WriteTag(a, perkTag(n, perk))
		}
		for _, def := range p.Blessings {
			s.Bless(a, def, play.Ref{})
		}
	})
}

// addAsItStands brings an actor in with just what is listed, and fires nothing.
func (s *setter) addAsItStands(a *state.Actor, p *content.Player, t actor) {
	run := s.State
	run.LastActor++
	a.ID = run.LastActor
	if a.Hero {
		run.Heroes = append(run.Heroes, a)
	} else {
		run.Floor.Units = append(run.Floor.Units, a)
	}
	if a.Creature() != nil {
		a.Name = t.Name
	}
	a.Gear, a.Magic = each(p.Equip, run.NewItem), each(p.Know, run.NewItem)
	*run.PackOf(a) = append(*run.PackOf(a), each(p.Carry, run.NewItem)...)
	slices.SortStableFunc(a.Gear, func(x, y *state.Item) int { return cmp.Compare(x.Def.Slot, y.Def.Slot) })
	for i, it := range a.Gear {
		it.Holder = a.ID
		s.require(i == 0 || it.Def.Slot != a.Gear[i-1].Def.Slot, "%s wears two things in the slot %s", p.Name, it.Def.Slot)
	}
	for n, perk := range p.Perks {
		a.Tags = append(a.Tags, perkTag(n, perk))
	}
	for _, def := range p.Blessings {
		a.Blessings = append(a.Blessings, &state.Condition{ID: def.ID, Def: def})
	}
}

// setBelongings gives each item that an actor was listed with what the list says of it.
func (s *setter) setBelongings(a *state.Actor, t actor) {
	find := func(items []*state.Item, listed []item) {
		items = slices.Clone(items)
		for _, entry := range slices.Backward(listed) {
			for i, it := range slices.Backward(items) {
				if it.DefID == entry.Item {
					s.adjust(it, entry)
					items = slices.Delete(items, i, i+1)
					break
				}
			}
		}
	}
	find(a.Gear, t.Equip)
	find(a.Magic, t.Know)
	find(*s.State.PackOf(a), t.Carry)
}

func (s *setter) newItem(t item) *state.Item {
	it := s.State.NewItem(s.cat.Items.Get(t.Item))
	s.adjust(it, t)
	return it
}

// adjust changes what an entry speaks of, and leaves the rest as any equip effect has made it.
func (s *setter) adjust(it *state.Item, t item) {
	it.Count, it.Wear, it.Broken = cmp.Or(t.Count, it.Count), cmp.Or(t.Wear, it.Wear), t.Broken || it.Broken
	it.Ready, it.Since, it.Got, it.Holder = t.Cooldown, -t.Age, -t.Held, cmp.Or(s.id(t.Holder), it.Holder)
	if t.Handed {
		it.Handed = 1
	}
	if t.Affixes != nil {
		it.Affixes = state.Affixes{}.With(each(t.Affixes, s.cat.Affixes.Get)...)
	}
	for _, im := range t.Imbued {
		on, known := content.ParseTrigger(im.Trigger)
		def := s.cat.Effects.Get(im.Effect)
		s.require(known, "there is no trigger %q", im.Trigger)
		if s.require(len(def.Params) == len(im.Args), "the effect %s takes %d arguments", def.ID, len(def.Params)) {
			it.Imbued = append(it.Imbued, state.Imbuement{Imbuement: play.Imbuement(im), On: on, Def: def})
		}
	}
	for _, id := range slices.Sorted(maps.Keys(t.Stats)) {
		value, _ := strconv.Atoi(string(t.Stats[id])) // the loader has checked it
		state.Store(&it.Stats, id, value)
	}
	it.Raised = append(it.Raised, scores(t.Raised)...)
	for _, id := range slices.Sorted(maps.Keys(t.Properties)) {
		s.require(s.cat.Properties.Get(id) != nil, "there is no property %q", id)
		it.SetProperty(id, propertyValue(t.Properties[id]))
	}
}

func propertyValue(written json.RawMessage) (v content.Value) {
	parsed := parse(written)
	for _, entry := range parsed.parts {
		if parsed.opens == '[' {
			v.List = append(v.List, entry.text)
		} else {
			v.Table = append(v.Table, content.Entry{Key: entry.key, Value: entry.text})
		}
	}
	v.Text = parsed.text
	return v
}

// setConditions gives an actor all that play has put on it. Everyone has their gear by now.
func (s *setter) setConditions(a *state.Actor, t actor) {
	st := &t.State
	a.Raised, a.Choices = append(a.Raised, scores(t.Raised)...), t.Offered
	a.Phase, a.Falls, a.Picks = max(a.Phase, st.Phase), st.Falls, orElse(st.Picks, max(a.Level-1, 0))
	a.OriginID, a.Origin = cmp.Or(st.Origin, a.OriginID), cmp.Or(s.cat.Monsters.Get(st.Origin), a.Origin)
	a.Joined, a.Arrived, a.Formation = -st.Age, -st.Stood, optional(st.Formation, cell.point)
	setFlags(a, st.Is)
	for _, c := range t.Blessings {
		if borne := state.FindCondition(a.Blessings, s.cat.Blessings.Get(c.Blessing)); borne != nil {
			borne.Since = -c.Age
		}
	}
	for _, c := range t.Statuses {
		a.Statuses = append(a.Statuses, &state.Condition{ID: c.Status, Def: s.cat.Statuses.Get(c.Status), Rounds: c.Rounds, Since: -c.Age, By: s.id(c.By)})
	}
	for _, wound := range t.Afflictions {
		a.Afflictions = append(a.Afflictions, play.Affliction{Type: wound.Damage, Amount: wound.Amount, Rounds: wound.Rounds, By: s.id(wound.By)})
	}
	for _, b := range t.Boosts {
		s.addBoost(a, b)
	}
	a.Tags, a.Grants = append(a.Tags, each(t.Tags, s.tag)...), append(a.Grants, each(t.Grants, s.grant)...)
	byID := func(x, y *state.Condition) int { return strings.Compare(x.ID, y.ID) }
	slices.SortStableFunc(a.Statuses, byID)
	slices.SortStableFunc(a.Blessings, byID)
	slices.SortStableFunc(a.Tags, func(x, y *state.Tag) int { return strings.Compare(x.Name, y.Name) })
}

func setFlags(a *state.Actor, words []string) {
	for _, f := range flagsOf(a) {
		*f.set = *f.set || slices.Contains(words, f.word)
	}
}

func (s *setter) addBoost(a *state.Actor, t boost) {
	b := &state.Boost{
		ItemID: t.Item, Item: s.cat.Items.Get(t.Item), Index: t.Impact, Rounds: t.Rounds, Scale: orElse(t.Scale, 100),
		Recovers: t.Recovers, Cures: t.Cures, Since: -t.Age,
	}
	fits := b.Index < len(b.Item.Impacts) && len(b.Recovers) == len(b.Impact().Recover) && len(b.Cures) == len(b.Impact().Cures)
	if s.require(fits, "%s has no impact %d with %d recovers and %d cures", t.Item, t.Impact, len(t.Recovers), len(t.Cures)) {
		a.AddBoost(b)
	}
}

func (s *setter) tag(t tag) *state.Tag {
	written := &state.Tag{Name: t.Name, PerkID: t.Perk, Perk: s.cat.Perks.Get(t.Perk)}
	var amount formula.Num
	if t.On != "" && t.Operation != "" && amount.UnmarshalText([]byte(t.Amount)) == nil {
		written = state.ModifierTag(t.Name, s.cat.Stats.Get(t.On), content.Operation(t.Operation), amount)
	}
	s.require(written.Perk != nil, "the tag %q needs a perk, or on, operation and a number as its amount", t.Name)
	written.Since = -t.Age
	return written
}

func (s *setter) grant(t grant) state.Grant {
	kind, id, _ := strings.Cut(t.Owner, ".")
	g := state.Grant{Trait: t.Trait, Owner: play.Ref{Kind: kind, ID: id}, Bearer: s.id(t.Bearer)}
	if kind == "item" && g.Bearer != 0 {
		for _, it := range s.State.Actor(g.Bearer).Gear {
			if it.DefID == id {
				g.Item, g.Bearer = it.ID, 0
			}
		}
	}
	return g
}

// fillResources comes last, since a maximum may rest on anything: the pack, the battle or another resource.
func (s *setter) fillResources() {
	for _, a := range s.Actors {
		s.Stats.Invalidate(a)
	}
	for i, a := range s.Actors {
		start := func() {
			for _, r := range s.scenario.Actors[i].Start {
				if !s.table.Resumed {
					r.Value = min(r.Value, s.Stats.Max(a, r.Resource))
				}
				s.Stats.SetAmount(a, r.Resource, r.Value)
			}
		}
		if s.table.Resumed {
			s.ResetResources(a, true)
			start()
			s.Refill(a)
		} else {
			s.Refill(a)
			s.ResetResources(a, true)
		}
		start()
	}
}

// setActorsInBattle gives the fighters their part in the battle, which joining it has cleared.
func (s *setter) setActorsInBattle() {
	for i, a := range s.Actors {
		t := s.table.Actors[s.Names[i]].State
		if !a.Fight.In {
			continue
		}
		b := s.State.Battle
		setFlags(a, t.Is)
		a.Fight.Begun = a.Fight.Begun || a.ID == b.Turn
		a.Fight.Walked, a.Fight.Waited, b.Waits = t.Walked, t.Waited, max(b.Waits, t.Waited)
		a.Fight.Charmed, a.Foe = t.Charmed, a.Foe != (t.Charmed > 0)
		if w := t.Windup; w != nil {
			thing := state.Ref("item", &s.cat.Items.Get(w.Item).Def)
			a.Fight.Windup = &state.Windup{Item: play.Unarmed, Thing: thing, At: s.point(w.At), Cells: each(w.Cells, s.point)}
			for it := range s.State.Belongings(a) {
				if it.DefID == w.Item && a.Fight.Windup.Item == play.Unarmed {
					a.Fight.Windup.Item = it.ID
				}
			}
		}
	}
}
