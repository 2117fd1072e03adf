package lab

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/party"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// highestLevel bounds SetLevel, well past any table of levels.
const highestLevel = 99

// Restore heals and revives every hero, takes off stress, statuses, timed
// damage and injuries, and mends everything that the party has.
func (s *Sandbox) Restore() ([]play.Event, error) {
	return s.edit(func(e editor) error {
		mend := func(items []*state.Item) {
			for _, it := range items {
				it.Wear, it.Broken, it.Ready = 0, false, 0
			}
		}
		mend(e.State.Pack)
		for _, h := range e.State.Heroes {
			mend(slices.Concat(h.Gear, h.Magic))
			for _, bond := range slices.Concat(h.Statuses, h.Blessings) {
				if e.Rules.IsStatus(bond.Def) || slices.Contains(e.Constants.Injuries, bond.Def) {
					e.RemoveCondition(h, bond.Def)
				}
			}
			if h.Down {
				h.At, _ = e.Rules.NearestSafeCell(h.At)
			}
			h.Down, h.Falls, h.Stress, h.Afflictions, h.Boosts = false, 0, 0, nil, nil
			e.Stats.Invalidate(h)
			e.Refill(h)
		}
		return nil
	})
}

// SetLevel puts the party at a level. Going down gives up the perks of the levels lost.
func (s *Sandbox) SetLevel(level int) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		if level < 1 || level > highestLevel {
			return fmt.Errorf("a level is from 1 to %d", highestLevel)
		}
		for _, h := range e.State.Heroes {
			for h.Choices = nil; h.Picks >= level; h.Picks-- {
				e.Withdraw(h, party.LevelName(h.Picks+1))
			}
		}
		e.State.XP = 0
		party.SetLevel(e.Engine, level)
		for _, h := range e.State.Heroes {
			e.Refill(h)
		}
		return nil
	})
}

// SetGold fills or empties the purse.
func (s *Sandbox) SetGold(gold int) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		if gold < 0 || gold > formula.Limit {
			return fmt.Errorf("the purse holds 0 to %d", formula.Limit)
		}
		e.State.Gold = gold
		return nil
	})
}

// AddHero brings in a ready-made hero of a class, in another's place unless
// that is 0. It calls off any battle.
func (s *Sandbox) AddHero(class string, inPlaceOf play.ActorID) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		e.callOff()
		place := slices.IndexFunc(e.State.Heroes, func(h *state.Actor) bool { return h.ID == inPlaceOf })
		if place < 0 && len(e.State.Heroes) >= e.Constants.PartySize {
			return errors.New("the party is full")
		}
		err := e.enrol(class)
		if err != nil || place < 0 {
			return err
		}
		last := len(e.State.Heroes) - 1
		e.State.Heroes[place], e.State.Heroes[last] = e.State.Heroes[last], e.State.Heroes[place]
		party.RemoveHero(e.Engine, e.State.Heroes[last])
		return nil
	})
}

// AddItem gives the party an item, or a stack.
func (s *Sandbox) AddItem(id string) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		def, err := lookUp(e.State.Catalog.Items, "item", id)
		if err == nil {
			e.AddToPack(e.Rules.Leader(), e.State.NewItem(def))
		}
		return err
	})
}

// SetStatus gives a unit a status for exactly so many rounds. With 0 it takes it off.
func (s *Sandbox) SetStatus(unit play.ActorID, id string, rounds int) ([]play.Event, error) {
	return s.editUnit(unit, func(e editor, a *state.Actor) error {
		def, err := lookUp(e.State.Catalog.Statuses, "status", id)
		switch bond := state.FindCondition(a.Statuses, def); {
		case err != nil:
			return err
		case rounds < 0 || rounds > formula.Limit:
			return fmt.Errorf("a status lasts 0 to %d rounds", formula.Limit)
		case rounds == 0:
			e.RemoveCondition(a, def)
		case bond != nil:
			bond.Rounds = rounds
		default:
			e.AddStatus(a, def, rounds, bySandbox, 0)
		}
		return nil
	})
}

// SetBlessing binds a blessing or curse to a unit that can bear it, or lifts it.
func (s *Sandbox) SetBlessing(unit play.ActorID, id string, borne bool) ([]play.Event, error) {
	return s.editUnit(unit, func(e editor, a *state.Actor) error {
		def, err := lookUp(e.State.Catalog.Blessings, "blessing", id)
		switch {
		case err != nil:
			return err
		case !borne:
			e.RemoveCondition(a, def)
		case !e.Bless(a, def, bySandbox):
			return fmt.Errorf("%s cannot bear %s, which is only for: %s", e.Stats.Name(a), def.Name, def.Only)
		}
		return nil
	})
}

// AddPerk gives a unit a perk, whatever its level and whoever the perk is for.
func (s *Sandbox) AddPerk(unit play.ActorID, id string) ([]play.Event, error) {
	return s.editUnit(unit, func(e editor, a *state.Actor) error {
		perk, err := lookUp(e.State.Catalog.Perks, "perk", id)
		if err == nil {
			e.WriteTag(a, &state.Tag{Name: "sandbox " + id, PerkID: id, Perk: perk})
		}
		return err
	})
}

// SetResource sets one of a standing unit's resources.
func (s *Sandbox) SetResource(unit play.ActorID, r content.Resource, value int) ([]play.Event, error) {
	return s.editUnit(unit, func(e editor, a *state.Actor) error {
		if !r.Builtin() && int(r-content.Stress) > len(e.State.Catalog.Resources.All()) {
			return errors.New("there is no such resource")
		}
		least, most := 0, e.Stats.Max(a, r)
		if r == content.HP {
			least = 1
		}
		switch {
		case !a.Standing():
			return fmt.Errorf("%s is out of the fight: restore the party first", e.Stats.Name(a))
		case value < least || value > most:
			return fmt.Errorf("%s's %s is from %d to %d", e.Stats.Name(a), e.Rules.ResourceID(r), least, most)
		}
		e.Stats.SetAmount(a, r, value)
		return nil
	})
}

// Resource returns how much of a resource a unit has, or 0 if there is no such unit.
func (s *Sandbox) Resource(unit play.ActorID, r content.Resource) int {
	e := s.engine()
	if a := e.State.Actor(unit); a != nil {
		return e.Stats.Amount(a, r)
	}
	return 0
}

// Base returns the base of a unit's stat, rounded, or 0 if there is no such unit or stat.
func (s *Sandbox) Base(unit play.ActorID, stat string) int {
	e := s.engine()
	a, st := e.State.Actor(unit), e.State.Catalog.Stats.Get(stat)
	if a == nil || st == nil {
		return 0
	}
	return e.Stats.Base(a, st).Round()
}

// editStat is edit for a change to one stat of one unit.
func (s *Sandbox) editStat(unit play.ActorID, id string, change func(editor, *state.Actor, *content.Stat) error) ([]play.Event, error) {
	return s.editUnit(unit, func(e editor, a *state.Actor) error {
		st, err := lookUp(e.State.Catalog.Stats, "stat", id)
		if err != nil {
			return err
		}
		return change(e, a, st)
	})
}

// SetBase stores the base of a unit's stat, in place of any formula.
func (s *Sandbox) SetBase(unit play.ActorID, stat string, value int) ([]play.Event, error) {
	return s.editStat(unit, stat, func(e editor, a *state.Actor, st *content.Stat) error {
		if value < st.Min || value > st.Max {
			return fmt.Errorf("%s is from %d to %d", stat, st.Min, st.Max)
		}
		e.SetBase(a, st, value, bySandbox)
		return nil
	})
}

// SetModifier puts a modifier on a unit's stat, in place of any that the sandbox
// put there with the same operation.
func (s *Sandbox) SetModifier(unit play.ActorID, stat string, op content.Operation, amount formula.Num) ([]play.Event, error) {
	return s.editStat(unit, stat, func(e editor, a *state.Actor, st *content.Stat) error {
		if st.Locked {
			return fmt.Errorf("%s is locked, and takes no modifiers", stat)
		}
		e.WriteTag(a, state.ModifierTag(modifierTags(stat)+string(op), st, op, amount))
		return nil
	})
}

// Withdraw takes off every modifier that the sandbox put on a unit's stat.
func (s *Sandbox) Withdraw(unit play.ActorID, stat string) ([]play.Event, error) {
	return s.editUnit(unit, func(e editor, a *state.Actor) error {
		had := len(a.Tags)
		for _, tag := range a.Tags {
			if strings.HasPrefix(tag.Name, modifierTags(stat)) {
				e.Withdraw(a, tag.Name)
			}
		}
		if len(a.Tags) == had {
			return fmt.Errorf("the sandbox has put no modifier on %s's %s", e.Stats.Name(a), stat)
		}
		return nil
	})
}

// modifierTags begins the names of the tags that hold the sandbox's modifiers on a stat.
func modifierTags(stat string) string { return "sandbox " + stat + " " }
