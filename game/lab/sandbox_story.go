package lab

import (
	"errors"
	"fmt"
	"slices"

	"gildfall/content/formula"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// StartEvent begins an event for a hero in place of any that waits, whatever its
// own `when` and `once` say.
func (s *Sandbox) StartEvent(hero play.ActorID, id string) ([]play.Event, error) {
	return s.editUnit(hero, func(e editor, a *state.Actor) error {
		def, err := lookUp(e.State.Catalog.Events, "event", id)
		if err != nil {
			return err
		}
		if !a.Hero || !a.Standing() {
			return errors.New("an event needs a hero who is standing")
		}
		forced := *def
		forced.When, forced.Once = nil, false
		scene := e.NewScene(&forced, a, nil)
		if scene == nil {
			return fmt.Errorf("%s has nothing to offer %s", id, e.Stats.Name(a))
		}
		scene.Def = e.State.Catalog.Events.Get(scene.ID)
		e.State.Scenes = []*state.Scene{scene}
		return nil
	})
}

// AddAffix puts an affix on a monster, or if item is not 0 on that item, which the
// unit wears or the pack holds.
func (s *Sandbox) AddAffix(unit play.ActorID, item play.ItemID, id string) ([]play.Event, error) {
	return s.editUnit(unit, func(e editor, a *state.Actor) error {
		def, err := lookUp(e.State.Catalog.Affixes, "affix", id)
		if err != nil {
			return err
		}
		if item == 0 {
			if a.Monster == nil || !def.FitsMonster(a.Monster) || a.Affixes.Has(def) {
				return fmt.Errorf("%s does not fit %s, or is there already", id, e.Stats.Name(a))
			}
			e.AddAffix(a, def)
			return nil
		}
		items := slices.Concat(a.Gear, e.State.Pack)
		i := slices.IndexFunc(items, func(it *state.Item) bool { return it.ID == item })
		if i < 0 {
			return errors.New("that item is gone")
		}
		it := items[i]
		if !def.FitsItem(it.Def) || it.Affixes.Has(def) {
			return fmt.Errorf("%s does not fit %s, or is there already", id, it.Def.Name)
		}
		// What is worn is put on afresh, so that the affix's equip effects fire.
		worn := i < len(a.Gear)
		if worn {
			e.Unequip(a, it)
		}
		it.Affixes = it.Affixes.With(def)
		if worn {
			e.Equip(a, it)
		}
		return nil
	})
}

// Var returns one of the run's variables, or 0 if there is none of that id.
func (s *Sandbox) Var(id string) int {
	st := s.engine().State
	if def := st.Catalog.Vars.Get(id); def != nil {
		return st.Var(def)
	}
	return 0
}

// SetVar sets one of the run's variables, and fires the thresholds that it crosses.
func (s *Sandbox) SetVar(id string, value int) ([]play.Event, error) {
	return s.edit(func(e editor) error {
		def, err := lookUp(e.State.Catalog.Vars, "variable", id)
		if err != nil {
			return err
		}
		if value < -formula.Limit || value > formula.Limit {
			return fmt.Errorf("a variable is from %d to %d", -formula.Limit, formula.Limit)
		}
		e.SetVar(def, value, bySandbox)
		return nil
	})
}
