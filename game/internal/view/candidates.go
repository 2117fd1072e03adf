package view

import (
	"gildfall/content"
	"gildfall/game/internal/battle"
	"gildfall/game/internal/chargen"
	"gildfall/game/internal/explore"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Candidates offers every command that might make sense just now. The caller
// keeps those that are legal.
func Candidates(r *rules.Referee, offer func(play.Command)) {
	switch r.Mode {
	case play.Chargen:
		making(r, offer)
	case play.Preparing:
		offer(play.Command{Do: play.Ready})
		ground := battle.Ground(r)
		for _, h := range r.Heroes {
			for _, p := range ground {
				if p != h.At {
					offer(play.Command{Do: play.Place, Actor: h.ID, At: p})
				}
			}
			dressing(r, h, offer)
		}
	case play.Fighting:
		a := r.Battle.Acting()
		moving(r, a, offer)
		acting(r, a, offer)
		dressing(r, a, offer)
		dropping(r, a, offer)
		offer(play.Command{Do: play.Wait})
		offer(play.Command{Do: play.Flee})
	case play.Exploring:
		exploring(r, offer)
	}
}

func making(r *rules.Referee, offer func(play.Command)) {
	if d := r.Draft; d != nil && d.Open {
		offer(chargen.Finalize(r, d))
		for _, points := range [...]int{1, -1} {
			for _, st := range r.Std.Attributes() {
				offer(play.Command{Do: play.AllocatePoints, Stat: st.ID, Points: points})
			}
		}
		for _, class := range r.Catalog.Classes.All() {
			offer(play.Command{Do: play.SelectClass, Class: class.ID})
		}
		offer(play.Command{Do: play.Cancel})
		return
	}
	offer(play.Command{Do: play.Create})
	offer(play.Command{Do: play.Begin})
	for _, h := range r.Heroes {
		offer(play.Command{Do: play.Dismiss, Actor: h.ID})
	}
}

func moving(r *rules.Referee, a *state.Actor, offer func(play.Command)) {
	for i, dir := range world.Dirs() {
		if r.CanEnter(a, a.At.Add(world.Steps()[i])) {
			offer(play.Command{Do: play.Move, Dir: dir})
		}
	}
	offer(play.Command{Do: play.Skip})
}

func acting(r *rules.Referee, a *state.Actor, offer func(play.Command)) {
	targets := r.Heroes
	if r.Battle != nil {
		targets = nil
		for t := range r.Everyone {
			if r.Eyes.SeesUnit(t) {
				targets = append(targets, t)
			}
		}
	}
	for it := range r.Usable(a) {
		reach := r.Book.Held(a, it).Range()
		for _, t := range targets {
			if rules.Suits(it.Def.Aim, a, t) && r.Reaches(a, a.At, reach, t) {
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
		if p := a.At.Add(world.Steps()[i]); r.Floor.Tile(p).Transmutable || r.Floor.Furnished(p) || r.UnitAt(p) != nil {
			offer(play.Command{Do: play.Transmute, Actor: a.ID, Dir: dir})
		}
	}
}

func dressing(r *rules.Referee, a *state.Actor, offer func(play.Command)) {
	for _, it := range a.Gear {
		offer(play.Command{Do: play.Unequip, Actor: a.ID, Item: it.ID})
	}
	for _, it := range *r.PackOf(a) {
		if it.Def.Slot != content.NoSlot {
			offer(play.Command{Do: play.Equip, Actor: a.ID, Item: it.ID})
		}
	}
}

func dropping(r *rules.Referee, a *state.Actor, offer func(play.Command)) {
	for _, it := range *r.PackOf(a) {
		offer(play.Command{Do: play.Drop, Actor: a.ID, Item: it.ID})
	}
}

func exploring(r *rules.Referee, offer func(play.Command)) {
	moving(r, r.Leader(), offer)
	for _, verb := range [...]play.Verb{play.PickUp, play.Descend, play.Ascend, play.Camp} {
		offer(play.Command{Do: verb})
	}
	for _, a := range r.Floor.Units {
		if r.Eyes.SeesUnit(a) {
			offer(play.Command{Do: play.Engage, Target: a.ID})
		}
	}
	for _, h := range r.Heroes {
		for _, id := range h.Choices {
			offer(play.Command{Do: play.LevelUp, Actor: h.ID, ID: id})
		}
		acting(r, h, offer)
		dressing(r, h, offer)
		for _, it := range r.Pack {
			if it.Def.Kind == content.Magic {
				offer(play.Command{Do: play.Learn, Actor: h.ID, Item: it.ID})
			}
		}
	}
	dropping(r, r.Leader(), offer)
	for _, piece := range r.Floor.Furniture {
		if piece.At.Distance(r.Token) == 1 {
			trading(r, piece, offer)
		}
	}
}

func trading(r *rules.Referee, piece *state.Furniture, offer func(play.Command)) {
	for _, h := range r.Heroes {
		offer(play.Command{Do: play.Interact, Actor: h.ID, Dir: r.Token.DirTo(piece.At)})
	}
	for _, o := range explore.Offers(r, piece) {
		if !o.Choose {
			offer(o.Command)
			continue
		}
		for _, h := range r.Heroes {
			o.Command.Actor = h.ID
			offer(o.Command)
		}
	}
}
