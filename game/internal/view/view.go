// Package view tells what the party knows: its view of the game, the commands
// open to it and what each would do. Nothing here changes the game.
package view

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/game/internal/battle"
	"gildfall/game/internal/explore"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/scene"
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
		Ending: s.Ending, Campaign: s.Campaign, Difficulty: s.Difficulty,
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

// Of is what the party knows. Most of that is the same from one command to the
// next, so it shares the slices that still hold with an earlier view, if given one.
func Of(r *rules.Rules, earlier *play.View) *play.View {
	return build(r, cmp.Or(earlier, &play.View{}), false)
}

// Revealed is the whole floor and everything on it, for tools.
func Revealed(r *rules.Rules) *play.View { return build(r, &play.View{}, true) }

func build(r *rules.Rules, earlier *play.View, all bool) *play.View {
	v := &play.View{Progress: Progress(r.State), Night: r.State.Night(), Until: r.State.Until(), Party: r.State.Token, Fates: slices.Clone(r.State.Fates)}
	if r.State.Level <= len(r.Constants.Levels) {
		v.NextXP = r.Constants.Levels[r.State.Level-1]
	}
	_, v.Supplies = r.Supplies()
	v.Heroes = make([]play.Unit, len(r.State.Heroes))
	for i, h := range r.State.Heroes {
		v.Heroes[i] = unit(r, h, earlier)
	}
	if len(r.State.Heroes) > 0 {
		v.Pack = items(r, r.Leader(), r.State.Pack, earlier.Pack)
	}
	if r.State.Floor == nil {
		v.Draft = draft(r)
		return v
	}
	v.Vars, v.Scene = vars(r.State), scene.View(r)
	floor(r, v, earlier, all)
	if r.State.Battle != nil {
		v.Battle = battleView(r, v, earlier)
	}
	return v
}

// shared is a copy of a slice: the earlier copy, if that still matches.
func shared[T comparable](now, earlier []T) []T {
	if slices.Equal(now, earlier) {
		return earlier
	}
	return slices.Clone(now)
}

// roomFor lets a list grow as long as it was in the earlier view, without being copied on the way.
func roomFor[T any](earlier, list []T) []T { return slices.Grow(list, max(0, len(earlier)-len(list))) }

func floor(r *rules.Rules, v, earlier *play.View, all bool) {
	f := r.State.Floor
	if region := r.State.Region(f); region != nil {
		v.Region = region.ID
	}
	v.Way, v.Boss = f.Way, f.Boss
	for _, sign := range f.Signs {
		if all || f.Memory.Cells[f.Index(sign.At)] != 0 {
			v.Signs = append(v.Signs, sign)
		}
	}
	v.Flying, v.Sealed = r.State.Battle == nil && r.Flies(r.Leader()), f.Sealed()
	cells := f.Memory.Cells
	if all {
		cells = f.Tiles.Cells
	}
	v.Map = play.Map{Size: f.Size, Legend: r.State.Catalog.Tiles.All(), Cells: shared(cells, earlier.Map.Cells), Lit: shared(r.Sight.Lit(), earlier.Map.Lit)}
	for _, a := range f.Units {
		if (all || r.Sight.SeesUnit(a)) && !a.Down && !a.Fled {
			v.Others = append(roomFor(earlier.Others, v.Others), unit(r, a, earlier))
		}
	}
	v.Watches = watches(r, all)
	for _, pile := range f.Piles {
		if !all && !pile.Seen {
			continue
		}
		seen := play.Pile{At: pile.At, Gold: pile.Gold, Dropped: pile.Dropped}
		if pile.Item != nil {
			seen.Item = item(r, r.Leader(), pile.Item)
		}
		v.Piles = append(roomFor(earlier.Piles, v.Piles), seen)
	}
	for _, piece := range f.Furniture {
		if all || piece.Seen {
			v.Furniture = append(roomFor(earlier.Furniture, v.Furniture), furniture(r, piece))
		}
	}
}

// watches lists the ground that is guarded, as far as the party has seen it.
func watches(r *rules.Rules, all bool) []play.Watch {
	f := r.State.Floor
	var known []play.Watch
	for i, g := range f.Groups {
		member := func(a *state.Actor) bool { return a.Group == i+1 && a.Standing() }
		if len(g.Watch) == 0 || r.State.Battle != nil || !slices.ContainsFunc(f.Units, member) {
			continue
		}
		w := play.Watch{Boss: slices.ContainsFunc(f.Units, func(a *state.Actor) bool { return member(a) && a.Keeper })}
		for _, p := range g.Watch {
			if all || f.Memory.Cells[f.Index(p)] != 0 {
				w.Cells = append(w.Cells, p)
			}
		}
		if len(w.Cells) > 0 {
			known = append(known, w)
		}
	}
	return known
}

func furniture(r *rules.Rules, piece *state.Furniture) play.Furniture {
	seen := play.Furniture{Def: piece.ID, At: piece.At, Usable: explore.Usable(piece), Trades: explore.Trades(piece), Visited: piece.Visited}
	seen.UsesLeft = max(piece.Def.Uses-piece.Used, 0)
	if r.State.Mode != play.Exploring || piece.At.Distance(r.State.Token) != 1 {
		return seen
	}
	offers := explore.Offers(r, piece)
	seen.Offers = slices.Grow(seen.Offers, len(offers))
	for _, o := range offers {
		if o.Goods != nil {
			o.Item = item(r, o.Holder, o.Goods)
		}
		seen.Offers = append(seen.Offers, o.Offer)
	}
	return seen
}

func battleView(r *rules.Rules, now, earlier *play.View) *play.Battle {
	b := r.State.Battle
	v := &play.Battle{Round: b.Round, Turn: b.Turn, Queue: r.Order(true), Next: r.Order(false)}
	if r.State.Mode == play.Preparing {
		v.Ground = battle.Ground(r)
	}
	sameFloor := earlier.Depth == now.Depth && len(earlier.Furniture) == len(now.Furniture) && slices.Equal(earlier.Map.Cells, now.Map.Cells)
	if encounter := r.Encounter(); encounter != nil {
		v.Aim, v.HoldOut, v.Goal = encounter.Aim, encounter.Rounds, r.State.Floor.Groups[b.Group-1].GoalAt
		if aimIsMoot(b, encounter) {
			v.Aim = ""
		}
	}
	v.Trapped = r.Trapped()
	if was := earlier.Battle; was != nil && sameFloor && was.Trapped == v.Trapped && slices.Equal(was.Field, b.Field) {
		v.Field, v.Edge = was.Field, was.Edge
	} else {
		v.Field, v.Edge = slices.Clone(b.Field), edge(r)
	}
	for _, a := range b.Fighters {
		if w := a.Fight.Windup; w != nil {
			v.Warnings = append(v.Warnings, play.Warning{Actor: a.ID, Item: w.Thing, Cells: slices.Clone(w.Cells)})
		}
	}
	return v
}

func edge(r *rules.Rules) []world.Point {
	var cells []world.Point
	for _, p := range r.Sight.Cells() {
		if r.IsOpen(p) && r.OnEdge(p) && !r.Trapped() {
			cells = append(cells, p)
		}
	}
	return cells
}

// aimIsMoot reports whether a battle has lost one of the foes that its aim is about: a
// boss, or the last runner of a kind. An aim with a goal or with rounds to hold out lasts.
func aimIsMoot(b *state.Battle, encounter *content.Encounter) bool {
	if encounter.Goal != nil || encounter.Rounds > 0 {
		return false
	}
	return slices.ContainsFunc(encounter.Monsters, func(kind *content.Monster) bool {
		stands := func(a *state.Actor) bool { return a.FirstKind() == kind && a.Standing() }
		return (kind.Boss || kind.Tactics.Runs > 0) && !slices.ContainsFunc(b.Fighters, stands)
	})
}
