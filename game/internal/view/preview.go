package view

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Previewer forecasts commands.
type Previewer struct {
	rules *rules.Rules
	trial *stat.Cache // for actors as they might be
}

// NewPreviewer returns the previewer of a run.
func NewPreviewer(r *rules.Rules) *Previewer { return &Previewer{r, stat.New(r.State)} }

// Preview tells what a command would cost and could do, whether or not it is legal just now.
func (p *Previewer) Preview(c play.Command) play.Forecast {
	var f play.Forecast
	if p.rules.State.Floor == nil {
		return f
	}
	a := p.rules.VisibleUnit(c.Actor)
	if c.Actor == 0 {
		a, _ = p.rules.Subject(0)
	}
	if a == nil {
		return f
	}
	switch c.Do {
	case play.Use:
		p.use(&f, a, c)
	case play.Invoke:
		if cond := rules.Invocable(a, c.ID); cond != nil {
			f.Cost = cond.Def.Cost
		}
	case play.Move:
		f.Cost = p.rules.StepCost(a)
	case play.Skip:
		f.Cost.AP = a.AP
	case play.Flee:
		f.Stress = p.rules.Constants.FleeStress
	case play.Transmute:
		at, _ := effect.Beside(a, c)
		touch, _ := p.rules.TransmutationAt(a, at)
		f.Cost.AP, f.Stress, f.Gold = p.rules.Constants.TransmuteAP, p.rules.Constants.TransmuteStress, p.rules.Span(touch.Pay, touch.Scope(a))
	case play.Equip, play.Unequip, play.LevelUp:
		f.Changes = p.changes(a, c)
	}
	return f
}

func (p *Previewer) use(f *play.Forecast, a *state.Actor, c play.Command) {
	it, t := KnownItem(p.rules, a, c.Item), a
	if c.Target != 0 {
		t = p.rules.VisibleUnit(c.Target)
	}
	if it == nil || t == nil {
		return
	}
	f.Cost = p.rules.Stats.Held(a, it).Cost()
	targets, cells := p.rules.Targets(a, it, t)
	f.Cells = slices.DeleteFunc(cells, func(q world.Point) bool { return !p.rules.Sight.Sees(q) })
	for _, target := range targets {
		if p.rules.Sight.SeesUnit(target) {
			f.Blows = append(f.Blows, p.rules.Forecast(rules.ActionOf(a, it), target))
		}
	}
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

// changes compares an actor with a copy that has changed its gear or taken a perk.
func (p *Previewer) changes(a *state.Actor, c play.Command) []play.Change {
	after := *a
	it, perk := KnownItem(p.rules, a, c.Item), p.rules.State.Catalog.Perks.Get(c.ID)
	var off *state.Item
	switch {
	case c.Do == play.LevelUp && perk != nil:
		tag := effect.LevelTag(a, perk)
		tag.Since = p.rules.State.Turn
		after.Tags = append(slices.Clip(a.Tags), tag)
	case it == nil || it.Def.Slot == content.NoSlot:
		return nil
	case c.Do == play.Unequip:
		off, after.Gear = it, state.Without(a.Gear, it)
	case !a.Wears(it):
		worn := *it
		worn.Since = p.rules.State.Turn
		off = a.InSlot(it.Def.Slot)
		after.Gear = append(slices.Clip(state.Without(a.Gear, off)), &worn)
	}
	// What comes off is still carried, and what goes on leaves the pack.
	run := *p.rules.State
	pack := run.PackOf(&after)
	*pack = state.Without(*pack, it)
	if off != nil {
		*pack = append(slices.Clip(*pack), off)
	}
	p.trial.Reopen(&run)
	var changes []play.Change
	for _, st := range sheetOrder(p.rules) {
		if was, would := p.rules.Stats.Final(a, st), p.trial.Final(&after, st); was != would {
			changes = append(changes, play.Change{Stat: st.ID, Before: was, After: would})
		}
	}
	return changes
}
