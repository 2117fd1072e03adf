package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// ChangeTile changes the tile at p, and reports whether it could. Stairs stay,
// and nothing is walled in. A unit whose tile stops being walkable enters the new one.
func (e *Engine) ChangeTile(p world.Point, tile *content.Tile, source play.Ref) bool {
	f := e.State.Floor
	old, unit := f.Tile(p), e.State.UnitAt(p)
	if !f.Has(p) || old.Stairs != "" || tile.Solid && (unit != nil || f.Furnished(p)) {
		return false
	}
	then := old
	if i := slices.IndexFunc(f.Fleeting, func(t state.Fleeting) bool { return t.At == p }); i >= 0 {
		then = e.State.Catalog.Tiles.Get(f.Fleeting[i].Then)
		f.Fleeting = slices.Delete(f.Fleeting, i, i+1)
	}
	if tile.Becomes != nil {
		then = tile.Becomes
	}
	if tile.Lasts > 0 {
		f.Fleeting = append(f.Fleeting, state.Fleeting{At: p, Rounds: tile.Lasts, Then: then.ID})
	}
	if tile == old {
		return true
	}
	f.SetTile(p, tile)
	e.Emit(play.Event{Kind: play.TileChanged, At: p, Thing: state.Ref("tile", &tile.Def), Source: source})
	if unit == nil {
		return true
	}
	for _, member := range e.movesWith(unit) {
		e.tileChangedUnder(member)
	}
	if old.Walkable && !tile.Walkable {
		e.Enter(unit)
	}
	return true
}

func (s step) setTile(e *Engine) bool { return e.ChangeTile(s.cell, s.effect.Tile, s.owner()) }

// react turns the tile at p into whatever damage of a type makes of it.
func (e *Engine) react(p world.Point, kind *content.DamageType, source play.Ref) {
	for _, reaction := range e.State.Floor.Tile(p).Reactions {
		if reaction.Damage == kind {
			e.ChangeTile(p, reaction.Becomes, source)
		}
	}
}

// reactEmptyCells makes the empty cells of an area react. Those with a unit on them do
// so when the unit is hit.
func (e *Engine) reactEmptyCells(cells []world.Point, kind *content.DamageType, source play.Ref) {
	for _, p := range cells {
		if e.State.UnitAt(p) == nil {
			e.react(p, kind, source)
		}
	}
}

// TickTiles passes rounds for temporary tiles: they spread, and they expire.
// During a battle those off the field wait.
func (e *Engine) TickTiles(rounds int) {
	f := e.State.Floor
	for _, was := range slices.Clone(f.Fleeting) {
		i := slices.Index(f.Fleeting, was)
		if i < 0 || !e.Rules.InPlay(was.At) {
			continue
		}
		e.Work++
		tile := f.Tile(was.At)
		owner := state.Ref("tile", &tile.Def)
		f.Fleeting[i].Rounds -= rounds
		if f.Fleeting[i].Rounds <= 0 {
			e.ChangeTile(was.At, e.State.Catalog.Tiles.Get(was.Then), owner)
		}
		for _, offset := range world.Steps() {
			if p := was.At.Add(offset); tile.Spreads != nil && e.Rules.InPlay(p) {
				e.react(p, tile.Spreads, owner)
			}
		}
	}
}

func (s step) reveal(e *Engine) bool {
	if !s.to.Foe {
		e.Emit(play.Event{Kind: play.Revealed, Amount: e.Sight.Reveal(s.cell, s.integer(e, 0)), Source: s.owner()})
	}
	return true
}
