package view

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/party"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

var nobody = &play.Unit{}

func unit(r *rules.Rules, a *state.Actor, earlier *play.View) play.Unit {
	was := cmp.Or(earlier.Unit(a.ID), nobody)
	gauge := func(res content.Resource) play.Gauge {
		return play.Gauge{Now: *a.Resource(res), Max: r.Stats.Max(a, res)}
	}
	u := play.Unit{
		ID: a.ID, Name: r.Stats.Name(a), Glyph: r.Stats.Property(a, r.Std.Glyph).Text, Color: r.Stats.Property(a, r.Std.Color).Text,
		Kind: a.KindRef().ID, Hero: a.Hero, Foe: a.Foe, Boss: a.Monster != nil && a.Monster.Boss, Level: a.Level, At: a.At,
		HP: gauge(content.HP), Stamina: gauge(content.Stamina), Mana: gauge(content.Mana), AP: gauge(content.AP),
		Stress: a.Stress, Speed: r.Speed(a), Steps: r.StepsLeft(a),
		Down: a.Down, Fled: a.Fled, Statue: a.Statue, Stunned: a.Fight.Stunned, Asleep: a.Group != 0 && r.State.Floor.Asleep(a),
		Fighting: a.Fight.In, Fleeing: a.Fight.Fleeing, Waited: a.Fight.Waited > 0, Falls: a.Falls,
		Traits: r.Stats.Property(a, r.Std.Traits).List, Conditions: conditions(r, a), Afflictions: slices.Clone(a.Afflictions),
		Magic: items(r, a, a.Magic, was.Magic), Choices: slices.Clone(a.Choices), Appearance: a.Appearance,
	}
	u.Flying, u.Charmed, u.Phase = r.Flies(a), a.Fight.Charmed, a.Phase
	u.Path, u.Number = a.Path(), number(r.State.Battle, a)
	u.Guarding = a.Group != 0 && !a.Fight.In && r.State.Floor.Guarding(a)
	u.Meters, u.Affixes = meters(r, a), a.Affixes.IDs()
	gear := a.Gear
	if weapon := r.Weapon(a); weapon.ID == play.Unarmed {
		gear = append([]*state.Item{weapon}, gear...)
	}
	u.Gear = items(r, a, gear, was.Gear)
	for _, tag := range a.Tags {
		if tag.PerkID != "" {
			u.Perks = append(u.Perks, tag.PerkID)
		}
	}
	return u
}

// number is a monster's place among those that have joined the battle, or 0.
func number(b *state.Battle, a *state.Actor) int {
	if b == nil || a.Hero {
		return 0
	}
	n := 0
	for _, fighter := range b.Fighters {
		if !fighter.Hero {
			n++
		}
		if fighter == a {
			return n
		}
	}
	return 0
}

func conditions(r *rules.Rules, a *state.Actor) []play.Condition {
	var all []play.Condition
	for _, conds := range [...][]*state.Condition{a.Statuses, a.Blessings} {
		for _, b := range conds {
			if b.Def.Hidden {
				continue
			}
			all = append(all, play.Condition{
				Ref: r.ConditionRef(b.Def), Rounds: b.Rounds, Harmful: b.Def.Harmful, Invoked: len(b.Def.Triggered[content.OnUse]) > 0,
			})
		}
	}
	for _, b := range a.Boosts {
		all = append(all, play.Condition{Ref: state.Ref("item", &b.Item.Def), Rounds: b.Rounds, Harmful: b.Item.Aim == content.AtFoe})
	}
	return all
}

func items(r *rules.Rules, holder *state.Actor, list []*state.Item, earlier []play.Item) []play.Item {
	if len(list) == 0 {
		return nil
	}
	same := len(list) == len(earlier)
	for i := 0; same && i < len(list); i++ {
		it, was := list[i], &earlier[i]
		same = was.ID == it.ID && was.Count == it.Count && was.Wear == it.Wear && was.Broken == it.Broken &&
			was.Cooldown == max(0, it.Ready-r.State.Turn) && len(was.Imbued) == len(it.Imbued) && len(it.Def.Charges) == 0 && !was.Modified && !r.Stats.Held(holder, it).Modified()
	}
	if same {
		return earlier
	}
	seen := make([]play.Item, len(list))
	for i, it := range list {
		seen[i] = item(r, holder, it)
	}
	return seen
}

func item(r *rules.Rules, holder *state.Actor, it *state.Item) play.Item {
	def := it.Def
	seen := play.Item{
		ID: it.ID, Def: def.ID, Name: def.Name, Kind: def.Kind, Slot: def.Slot.String(), Count: it.Count, Wear: it.Wear, Broken: it.Broken,
		Durability: def.Durability, Cost: def.Cost, Range: def.Range, Traits: def.Traits, Cooldown: max(0, it.Ready-r.State.Turn),
	}
	if held := r.Stats.Held(holder, it); held.Modified() {
		seen.Modified, seen.Name, seen.Traits = true, held.Name(), held.Property(r.Std.Traits).List
		seen.Durability, seen.Cost, seen.Range = held.Number(content.Durability), held.Cost(), held.Range()
	}
	if len(def.Charges) > 0 {
		held := r.Stats.Held(holder, it)
		seen.Cost, seen.Payments = held.Cost(), r.Payments(held.Payments())
	}
	seen.Affixes = it.Affixes.IDs()
	for _, gained := range it.Imbued {
		seen.Imbued = append(seen.Imbued, gained.Imbuement)
	}
	return seen
}

func draft(r *rules.Rules) *play.Draft {
	d := r.State.Draft
	if d == nil || !d.Open {
		return nil
	}
	v := &play.Draft{Pool: d.Pool, Class: d.Class, Name: r.FreeName(d.Name), Appearance: d.Appearance}
	for i, st := range r.Std.Attributes() {
		v.Attributes = append(v.Attributes, play.Attribute{Stat: st.ID, Dice: d.Dice[i], Value: d.Values[i]})
	}
	for _, class := range r.State.Catalog.Classes.All() {
		v.Classes = append(v.Classes, play.ClassChoice{Class: class.ID, Unmet: rules.Unmet(r.State.Catalog, class, d.Values)})
	}
	v.Derived = draftSheet(r.State)
	return v
}

// draftSheet makes the draft's hero for real, in a run that is then thrown away. Heroes
// of no class fill the other places, or what content gives to a small party would count.
func draftSheet(run *state.State) []play.Stat {
	cat, d := run.Catalog, run.Draft
	trial := state.New(cat, run.Seed)
	trial.Campaign, trial.Difficulty = run.Campaign, run.Difficulty
	e := effect.New(trial)
	for range cat.Rules.PartySize - 1 {
		party.AddHero(e, rules.Finished(cat, d, "", d.Values))
	}
	return Sheet(e.Rules, party.AddHero(e, rules.Finished(cat, d, d.Class, d.Values)))
}

// Sheet lists an actor's standard stats, then every other that is not 0 or has a modifier.
func Sheet(r *rules.Rules, a *state.Actor) []play.Stat {
	var sheet []play.Stat
	for i, st := range sheetOrder(r) {
		if final := r.Stats.Final(a, st); i < standardStats || final != 0 || r.Stats.Modified(a, st) {
			sheet = append(sheet, play.Stat{Stat: st.ID, Base: r.Stats.Base(a, st).Round(), Final: final})
		}
	}
	return sheet
}

const standardStats = 18

// sheetOrder lists every stat, the standard ones first.
func sheetOrder(r *rules.Rules) []*content.Stat {
	k, all := r.Std, r.State.Catalog.Stats.All()
	standard := [standardStats]*content.Stat{
		k.Str, k.Dex, k.Con, k.Int, k.Wis, k.Cha, k.MaxHP, k.MaxStamina, k.MaxMana, k.MaxAP,
		k.Atk, k.Matk, k.Def, k.Mdef, k.Initiative, k.Endurance, k.Luck, k.Speed,
	}
	order := append(make([]*content.Stat, 0, len(all)), standard[:]...)
	for _, st := range all {
		if !st.Hidden && !slices.Contains(standard[:], st) {
			order = append(order, st)
		}
	}
	return order
}

// KnownItem finds an item that the party knows of: one that an actor has at
// hand or another hero has, or one seen on the floor or for sale.
func KnownItem(r *rules.Rules, a *state.Actor, id play.ItemID) *state.Item {
	if it := r.ItemOf(a, id); it != nil {
		return it
	}
	for _, h := range r.State.Heroes {
		if it := state.FindItem(id, h.Gear, h.Magic); it != nil {
			return it
		}
	}
	if r.State.Floor == nil {
		return nil
	}
	for _, pile := range r.State.Floor.Piles {
		if pile.Seen && pile.Item != nil && pile.Item.ID == id {
			return pile.Item
		}
	}
	for _, piece := range r.State.Floor.Furniture {
		if it := state.FindItem(id, piece.Stock); it != nil && piece.Visited {
			return it
		}
	}
	return nil
}
