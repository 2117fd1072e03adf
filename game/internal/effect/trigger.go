package effect

import (
	"gildfall/content"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/world"
)

// triggerInfo is what a trigger knows.
type triggerInfo struct {
	trigger content.Trigger
	other   *state.Actor
	amount  int
	at      *world.Point // the cell concerned, if that is neither the actor's nor the other's

	using    stat.Using
	incoming *int // under incoming: the damage that is left

	guarded bool          // the guards that lead the list have been tested
	unpaid  bool          // it is the transmuting of something that pays nothing
	party   *partyResults // set if it fires for each hero of a party in turn
}

// Fire sets off a trigger on an actor's side.
func (e *Engine) Fire(a *state.Actor, trigger content.Trigger) {
	e.fireSide(a, triggerInfo{trigger: trigger})
}

func (e *Engine) fireSide(a *state.Actor, on triggerInfo) {
	first := len(e.sources)
	e.sources = e.Rules.AppendSources(e.sources, a, on.trigger)
	sources, wasStanding := e.sources[first:], a.Standing()
	for i := 0; i < len(sources) && (a.Standing() || !wasStanding); i++ {
		if e.stillHas(a, &sources[i]) {
			e.run(sources[i], a, on)
		}
	}
	e.sources = e.sources[:first]
}

// fireForUser is fireSide for what an actor has done with an item. One that it
// does not wear, such as a spell, is not on its side, and fires first.
func (e *Engine) fireForUser(a *state.Actor, on triggerInfo) {
	if it := on.using.Item; it != nil && on.using.User == a && !a.Wears(it) {
		for _, source := range e.Rules.AppendItemSources(nil, a, it, on.trigger) {
			source.Effects = rules.Carried(source.Effects, false)
			e.run(source, a, on)
		}
	}
	e.fireSide(a, on)
}

// stillHas reports whether an owner is on an actor's side. An earlier owner's effects may have taken it away.
func (e *Engine) stillHas(a *state.Actor, source *rules.Source) bool {
	switch {
	case source.Carried:
		return source.Item.Count > 0
	case source.Item != nil:
		return a.Wears(source.Item)
	}
	return source.Condition == nil || a.Bears(source.Condition.Def)
}

// fireItem runs an item's own lists for a trigger, and those of its affixes.
func (e *Engine) fireItem(a *state.Actor, it *state.Item, on triggerInfo) {
	first := len(e.sources)
	e.sources = e.Rules.AppendItemSources(e.sources, a, it, on.trigger)
	for _, source := range e.sources[first:] {
		e.run(source, a, on)
	}
	e.sources = e.sources[:first]
}

// FireOnHeroes sets off a trigger on the side of each hero who is standing.
func (e *Engine) FireOnHeroes(trigger content.Trigger) {
	for _, h := range e.State.Heroes {
		if h.Standing() {
			e.Fire(h, trigger)
		}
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
