// Package view tells what the party knows: its view of the game, the commands
// open to it and what each would do. Nothing here changes the game.
package view

import (
	"slices"

	"gildfall/game/internal/battle"
	"gildfall/game/internal/explore"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// What a run's score is made of, beside a point for each piece of gold earned.
const (
	floorScore    = 250
	killScore     = 10
	victoryScore  = 3000
	survivorScore = 500
)

// Progress is how far a run has come.
func Progress(s *state.State) play.Progress {
	p := play.Progress{
		Mode: s.Mode, Seed: s.Seed, Depth: s.Depth, Turn: s.Turn, Commands: s.Commands, Battles: s.Battles,
		Rounds: s.Rounds, Kills: s.Kills, Gold: s.Gold, Earned: s.Earned, Level: s.Level, XP: s.XP,
	}
	for _, f := range s.Floors {
		p.Deepest = max(p.Deepest, f.Depth)
	}
	p.Score = state.Sum(max(0, p.Deepest-1)*floorScore, p.Kills*killScore, p.Earned)
	if s.Mode == play.Victory {
		p.Score = state.Sum(p.Score, victoryScore, len(s.Heroes)*survivorScore)
	}
	return p
}

// Of is what the party knows.
func Of(r *rules.Referee) *play.View { return build(r, false) }

// Revealed is the whole floor and everything on it, for tools.
func Revealed(r *rules.Referee) *play.View { return build(r, true) }

func build(r *rules.Referee, all bool) *play.View {
	v := &play.View{Progress: Progress(r.State), Night: r.Night(), Until: r.Until(), Party: r.Token, Fates: slices.Clone(r.Fates)}
	if r.Level <= len(r.Rules.Levels) {
		v.NextXP = r.Rules.Levels[r.Level-1]
	}
	_, v.Supplies = r.Supplies()
	v.Heroes = make([]play.Unit, len(r.Heroes))
	for i, h := range r.Heroes {
		v.Heroes[i] = unit(r, h)
	}
	if len(r.Heroes) > 0 {
		v.Pack = items(r, r.Leader(), r.Pack)
	}
	if r.Floor == nil {
		v.Draft = draft(r)
		return v
	}
	floor(r, v, all)
	if r.Battle != nil {
		v.Battle = fight(r)
	}
	return v
}

func floor(r *rules.Referee, v *play.View, all bool) {
	f := r.Floor
	if region := r.Catalog.RegionAt(r.Depth); region != nil {
		v.Region = region.ID
	}
	v.Flying, v.Sealed = r.Battle == nil && r.Flies(r.Leader()), f.Sealed()
	cells := f.Memory.Cells
	if all {
		cells = f.Tiles.Cells
	}
	v.Map = play.Map{Size: f.Size, Legend: r.Catalog.Tiles.All(), Cells: slices.Clone(cells), Lit: slices.Clone(r.Eyes.Lit())}
	for _, a := range f.Units {
		if (all || r.Eyes.SeesUnit(a)) && !a.Down && !a.Fled {
			v.Others = append(v.Others, unit(r, a))
		}
	}
	for _, pile := range f.Piles {
		if !all && !pile.Seen {
			continue
		}
		seen := play.Pile{At: pile.At, Gold: pile.Gold, Dropped: pile.Dropped}
		if pile.Item != nil {
			seen.Item = item(r, r.Leader(), pile.Item)
		}
		v.Piles = append(v.Piles, seen)
	}
	for _, piece := range f.Furniture {
		if all || piece.Seen {
			v.Furniture = append(v.Furniture, furniture(r, piece))
		}
	}
}

func furniture(r *rules.Referee, piece *state.Furniture) play.Furniture {
	seen := play.Furniture{Def: piece.ID, At: piece.At, Usable: explore.Usable(piece), Trades: explore.Trades(piece), Visited: piece.Visited}
	if r.Mode != play.Exploring || piece.At.Distance(r.Token) != 1 {
		return seen
	}
	for _, o := range explore.Offers(r, piece) {
		if o.Goods != nil {
			o.Item = item(r, o.Holder, o.Goods)
		}
		seen.Offers = append(seen.Offers, o.Offer)
	}
	return seen
}

func fight(r *rules.Referee) *play.Battle {
	b := r.Battle
	v := &play.Battle{Round: b.Round, Turn: b.Turn, Queue: r.Order(true), Next: r.Order(false), Field: slices.Clone(b.Field)}
	if r.Mode == play.Preparing {
		v.Ground = battle.Ground(r)
	}
	v.Edge = edge(r)
	for _, a := range b.Fighters {
		if w := a.Fight.Windup; w != nil {
			v.Warnings = append(v.Warnings, play.Warning{Actor: a.ID, Item: w.Thing, Cells: slices.Clone(w.Cells)})
		}
	}
	return v
}

func edge(r *rules.Referee) []world.Point {
	var cells []world.Point
	for _, p := range r.Eyes.Cells() {
		if r.Open(p) && r.OnEdge(p) {
			cells = append(cells, p)
		}
	}
	return cells
}
