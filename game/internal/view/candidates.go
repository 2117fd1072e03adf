package view

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/battle"
	"gildfall/game/internal/chargen"
	"gildfall/game/internal/explore"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/scene"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Candidates offers every command that might make sense just now. The caller
// keeps those that are legal.
func Candidates(r *rules.Rules, offer func(play.Command)) {
	if waiting := scene.View(r); waiting != nil {
		choiceCommands(waiting, offer)
		return
	}
	switch r.State.Mode {
	case play.Chargen:
		chargenCommands(r, offer)
	case play.Preparing:
		offer(play.Command{Do: play.Ready})
		ground := battle.Ground(r)
		for _, h := range r.State.Heroes {
			for _, p := range ground {
				if p != h.At {
					offer(play.Command{Do: play.Place, Actor: h.ID, At: p})
				}
			}
			gearCommands(r, h, offer)
		}
	case play.Fighting:
		a := r.State.Battle.Acting()
		moveCommands(r, a, offer)
		actionCommands(r, a, offer)
		gearCommands(r, a, offer)
		dropCommands(r, a, offer)
		offer(play.Command{Do: play.Wait})
		offer(play.Command{Do: play.Flee})
	case play.Exploring:
		exploreCommands(r, offer)
	}
}

func choiceCommands(s *play.Scene, offer func(play.Command)) {
	for _, choice := range s.Choices {
		c := choice.Command
		if len(choice.Takers) == 0 {
			offer(c)
		}
		for _, taker := range choice.Takers {
			c.Actor = taker.Hero
			offer(c)
		}
	}
}

func chargenCommands(r *rules.Rules, offer func(play.Command)) {
	if d := r.State.Draft; d != nil && d.Open {
		offer(chargen.Finalize(r, d))
		for _, points := range [...]int{1, -1} {
			for _, st := range r.Std.Attributes() {
				offer(play.Command{Do: play.AllocatePoints, Stat: st.ID, Points: points})
			}
		}
		for _, class := range r.State.Catalog.Classes.All() {
			offer(play.Command{Do: play.SelectClass, Class: class.ID})
		}
		offer(play.Command{Do: play.Cancel})
		return
	}
	offer(play.Command{Do: play.Create})
	offer(play.Command{Do: play.Begin})
	for _, h := range r.State.Heroes {
		offer(play.Command{Do: play.Dismiss, Actor: h.ID})
	}
}

func moveCommands(r *rules.Rules, a *state.Actor, offer func(play.Command)) {
	for i, dir := range world.Dirs() {
		if r.CanEnter(a, a.At.Add(world.Steps()[i])) {
			offer(play.Command{Do: play.Move, Dir: dir})
		}
	}
	offer(play.Command{Do: play.Skip})
}

func actionCommands(r *rules.Rules, a *state.Actor, offer func(play.Command)) {
	targets := r.State.Heroes
	if r.State.Battle != nil {
		targets = nil
		for t := range r.State.Everyone {
			if r.Sight.SeesUnit(t) {
				targets = append(targets, t)
			}
		}
	}
	for it := range r.Usable(a) {
		reach := r.Stats.Held(a, it).Range()
		if it.Def.Aim == content.AtCell {
			for _, p := range slices.Clone(r.Sight.Cells()) {
				if p.Distance(a.At) <= reach.Max {
					offer(play.Command{Do: play.Use, Actor: a.ID, Item: it.ID, At: p})
				}
			}
			continue
		}
		for _, t := range targets {
			if rules.FitsAim(it.Def.Aim, a, t) && r.Reaches(a, a.At, reach, t) {
				offer(play.Command{Do: play.Use, Actor: a.ID, Item: it.ID, Target: t.ID})
			}
		}
	}
	for _, c := range conditions(r, a) {
		for _, t := range targets {
			if c.Invoked && t.Standing() {
				offer(play.Command{Do: play.Invoke, Actor: a.ID, ID: c.ID, Target: t.ID})
			}
		}
	}
	for i, dir := range world.Dirs() {
		if p := a.At.Add(world.Steps()[i]); r.State.Floor.Tile(p).Transmutable || r.State.Floor.Furnished(p) || r.State.UnitAt(p) != nil {
			offer(play.Command{Do: play.Transmute, Actor: a.ID, Dir: dir})
		}
	}
}

func gearCommands(r *rules.Rules, a *state.Actor, offer func(play.Command)) {
	for _, it := range a.Gear {
		offer(play.Command{Do: play.Unequip, Actor: a.ID, Item: it.ID})
	}
	for _, it := range *r.State.PackOf(a) {
		if it.Def.Slot != content.NoSlot {
			offer(play.Command{Do: play.Equip, Actor: a.ID, Item: it.ID})
		}
	}
}

func dropCommands(r *rules.Rules, a *state.Actor, offer func(play.Command)) {
	for _, it := range *r.State.PackOf(a) {
		offer(play.Command{Do: play.Drop, Actor: a.ID, Item: it.ID})
	}
}

func exploreCommands(r *rules.Rules, offer func(play.Command)) {
	moveCommands(r, r.Leader(), offer)
	for _, verb := range [...]play.Verb{play.PickUp, play.Descend, play.Ascend, play.Camp} {
		offer(play.Command{Do: verb})
	}
	for _, a := range r.State.Floor.Units {
		if r.Sight.SeesUnit(a) {
			offer(play.Command{Do: play.Engage, Target: a.ID})
		}
	}
	for _, h := range r.State.Heroes {
		for _, id := range h.Choices {
			offer(play.Command{Do: play.LevelUp, Actor: h.ID, ID: id})
		}
		actionCommands(r, h, offer)
		gearCommands(r, h, offer)
		for _, it := range r.State.Pack {
			if it.Def.Kind == content.Magic {
				offer(play.Command{Do: play.Learn, Actor: h.ID, Item: it.ID})
			}
		}
	}
	dropCommands(r, r.Leader(), offer)
	for _, piece := range r.State.Floor.Furniture {
		if piece.At.Distance(r.State.Token) == 1 {
			furnitureCommands(r, piece, offer)
		}
	}
}

func furnitureCommands(r *rules.Rules, piece *state.Furniture, offer func(play.Command)) {
	for _, h := range r.State.Heroes {
		offer(play.Command{Do: play.Interact, Actor: h.ID, Dir: r.State.Token.DirTo(piece.At)})
	}
	for _, o := range explore.Offers(r, piece) {
		if !o.Choose {
			offer(o.Command)
			continue
		}
		for _, h := range r.State.Heroes {
			o.Command.Actor = h.ID
			offer(o.Command)
		}
	}
}
