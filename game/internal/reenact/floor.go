package reenact

import (
	"slices"

	"gildfall/game/internal/party"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// applyToFloor applies what an event tells of the map and what is on it.
func (s *stage) applyToFloor(ev *play.Event) {
	f := s.State.Floor
	switch ev.Kind {
	case play.Stepped, play.Displaced:
		if ev.Actor.ID == 0 {
			s.put(s.Rules.Leader(), ev.At)
		}
	case play.TileChanged:
		s.changeTile(ev)
	case play.Sighted:
		s.settle() // sight is the last thing that a command brings
		s.sight(ev)
	case play.Revealed:
		for radius, learned := 0, 0; learned < ev.Amount && radius < max(f.Width, f.Height); radius++ {
			learned += s.Sight.Reveal(s.State.Token, radius)
		}
	case play.Camped:
		s.camp()
	case play.Dusk, play.Dawn:
		s.night = ev.Kind == play.Dusk
	case play.Won:
		s.settle()
		s.State.Mode, s.State.Battle, s.State.Ending = play.Victory, nil, ev.Thing.ID
	case play.Lost:
		party.Lose(s.Engine)
	case play.Summoned:
		s.summon(ev)
	case play.Interacted:
		s.piece = f.FurnitureAt(ev.At)
		s.useUp()
	case play.Transmuted, play.Vanished:
		if piece := f.FurnitureAt(ev.At); piece != nil && ev.Thing.Kind == "furniture" {
			f.Unfurnish(piece)
		}
	default:
	}
}

// put stands a unit on a cell.
func (s *stage) put(a *state.Actor, p world.Point) {
	if s.State.Floor.Has(p) {
		s.Place(a, p)
	}
}

func (s *stage) changeTile(ev *play.Event) {
	f, tiles := s.State.Floor, s.State.Catalog.Tiles
	if by := tiles.Get(ev.Source.ID); ev.Source.Kind == "tile" && by != nil && (by.Lasts > 0 || !s.inBattle && ev.At != s.State.Token) {
		s.tick() // a tile ran out or spread, or a wanderer trod on it
	}
	if tile := tiles.Get(ev.Thing.ID); tile != nil && f.Has(ev.At) && !s.ChangeTile(ev.At, tile, ev.Source) {
		f.SetTile(ev.At, tile)
	}
}

// sight lays down an item that came to be with no event of its own, as loot does.
func (s *stage) sight(ev *play.Event) {
	f, def := s.State.Floor, s.State.Catalog.Items.Get(ev.Thing.ID)
	if ev.Text != "item" || def == nil || !f.Has(ev.At) {
		return
	}
	i := slices.IndexFunc(f.Piles, func(p *state.Pile) bool { return !p.Seen && p.At == ev.At && p.Item != nil && p.Item.Def == def })
	if i < 0 {
		i, f.Piles = len(f.Piles), append(f.Piles, &state.Pile{At: ev.At, Item: s.State.NewItem(def)})
	}
	f.Piles[i].Seen = true
}

// useUp counts a use of the furniture at hand.
func (s *stage) useUp() {
	if s.piece == nil {
		return
	}
	s.piece.Used++
	if s.piece.Spent() {
		s.DestroyFurniture(s.piece, s.Rules.Leader(), s.piece.Def.Remains)
	}
}

func (s *stage) summon(ev *play.Event) {
	kind := s.State.Catalog.Monsters.Get(ev.Thing.ID)
	for _, other := range s.State.Catalog.Monsters.All() {
		if kind == nil && other.Name == ev.Actor.Name { // the first rules gave only its name
			kind = other
		}
	}
	if kind == nil || !s.State.Floor.Has(ev.At) {
		return
	}
	s.admit(ev.Actor.ID, func() {
		a := s.Spawn(kind, ev.At, s.summonersGroup(ev))
		a.Foe, a.Summoned = !ev.Actor.Ally, true
		if b := s.State.Battle; b != nil {
			b.Join(a)
			a.Fight.Done = true
		}
	})
}

// summonersGroup is the group that a newcomer joins.
func (s *stage) summonersGroup(ev *play.Event) int {
	b := s.State.Battle
	switch {
	case ev.Actor.Ally:
		return 0
	case b != nil && b.Group != 0:
		return b.Group
	}
	return s.NewGroup(state.Group{})
}

// maxUnseen bounds the ids that a recording may skip, for actors made out of sight. The
// cache of stats has a place for every id up to the highest.
const maxUnseen = 1000

// admit calls add, which brings in an actor, so that the actor gets its recorded id.
func (s *stage) admit(id play.ActorID, add func()) {
	if last := s.State.LastActor; id > 0 && id <= last+maxUnseen && s.State.Actor(id) == nil {
		s.State.LastActor = id - 1
		s.withEffects(add)
		s.State.LastActor = max(last, s.State.LastActor)
	}
}

// clearBeaten takes the beaten off the floor, and whoever was summoned for a battle.
func (s *stage) clearBeaten() {
	f := s.State.Floor
	for _, a := range f.Units {
		if a.Standing() && (a.Foe || !a.Summoned) {
			continue
		}
		f.Units = state.Without(f.Units, a)
		if a.Monster == nil || a.Summoned || a.Fled {
			continue
		}
		s.State.Kills++
		for _, def := range a.FirstKind().Drops {
			s.DropPile(&state.Pile{Item: s.State.NewItem(def)}, a.At)
		}
	}
}
