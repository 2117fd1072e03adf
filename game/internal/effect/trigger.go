package effect

import (
	"gildfall/content"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/world"
)

// triggerInfo is what a trigger knows.
type triggerInfo struct {
	trigger content.Trigger
	other   *state.Actor
	amount  int
	at      *world.Point // the cell concerned, if that is neither the actor's nor the other's

	guarded bool          // the guards that lead the list have been tested
	unpaid  bool          // it is the transmuting of something that pays nothing
	party   *partyResults // set if it fires for each hero of a party in turn
}

// Fire sets off a trigger on an actor's side.
func (e *Engine) Fire(a *state.Actor, trigger content.Trigger) {
	e.fireSide(a, triggerInfo{trigger: trigger})
}

func (e *Engine) fireSide(a *state.Actor, on triggerInfo) {
	wasStanding := a.Standing()
	for _, source := range e.Rules.Sources(a, on.trigger) {
		if wasStanding && !a.Standing() {
			return
		}
		// An earlier owner's effects may have taken this one away.
		if source.Item != nil && !a.Wears(source.Item) || source.Condition != nil && !a.Bears(source.Condition.Def) {
			continue
		}
		e.run(source, a, on)
	}
}

// fireFixture runs a tile's or furniture's list on each of the units that share a cell.
func (e *Engine) fireFixture(source rules.Source, trigger content.Trigger, units []*state.Actor) {
	if len(source.Effects) == 0 {
		return
	}
	on := triggerInfo{trigger: trigger}
	if len(units) > 1 {
		on.party = &partyResults{}
	}
	for _, a := range units {
		if a.Standing() {
			e.run(source, a, on)
		}
	}
}

// FireOnParty runs a list on every standing hero. What is done once for a
// party, such as paying gold, is done for the first who gets to it.
func (e *Engine) FireOnParty(source rules.Source) {
	e.fireFixture(source, content.OnUse, e.State.Heroes)
}

// FireOn runs a list on one actor, after its leading guards have been tested if guarded is set.
func (e *Engine) FireOn(source rules.Source, a *state.Actor, guarded bool) {
	e.run(source, a, triggerInfo{trigger: content.OnUse, other: a, guarded: guarded})
}

// FireRestOrTick fires rest or tick for units that share a cell: on each one's side,
// then on the tile under them.
func (e *Engine) FireRestOrTick(units []*state.Actor, trigger content.Trigger) {
	for _, a := range units {
		if a.Standing() {
			e.Fire(a, trigger)
		}
	}
	at := units[0].At
	if len(e.State.Floor.Tile(at).Triggered[trigger]) > 0 {
		e.fireFixture(e.Rules.TileSource(at, trigger), trigger, units)
	}
	if trigger != content.OnTick {
		return
	}
	for _, piece := range e.State.Floor.Furniture {
		if effects := piece.Def.Triggered[trigger]; len(effects) > 0 && piece.At.Distance(at) <= 1 && !piece.Spent() {
			e.fireFixture(rules.FurnitureSource(piece, effects), trigger, units)
		}
	}
}
