// Package reenact makes a game show what a recording says happened, where today's
// rules would not repeat it. The recorded events decide. Today's rules only fill in
// what no event tells: costs, the passing of time, and what went on out of sight.
//
// The events come from a file, so any id or cell in them may be wrong. Those are passed over.
package reenact

import (
	"iter"
	"slices"

	"gildfall/game/internal/effect"
	"gildfall/game/internal/explore"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// Take is one command as it was recorded.
type Take struct {
	Command play.Command
	Events  []play.Event
	Turn    int // the run's turn after the command
	// Later yields the events of the commands that followed. They tell whose turn
	// had come, and where units stood who had not yet moved.
	Later iter.Seq[play.Event]
}

// stage is a take being acted out.
type stage struct {
	*effect.Engine
	Take
	explorer *explore.Explorer

	next     int  // the place of the first event that has not been applied
	ticked   bool // time has passed in this round, or this exploring turn
	inBattle bool // the command was given in a battle
	night    bool
	piece    *state.Furniture // that the party is dealing with
}

// Play acts a take out. The engine's own events mean nothing afterwards.
func Play(e *effect.Engine, x *explore.Explorer, take Take) {
	s := &stage{Engine: e, Take: take, explorer: x, inBattle: e.State.Battle != nil, night: e.State.Night()}
	e.Muted, e.Work = true, 0
	defer func() { e.Muted = false }()
	e.State.Commands++
	for i := range take.Events {
		s.next = i + 1
		s.apply(&take.Events[i])
	}
	if e.State.Floor == nil {
		e.State.Draft = nil // its dice were never recorded
		return
	}
	s.settle()
	s.giveTurn()
}

func (s *stage) apply(ev *play.Event) {
	s.applyToParty(ev)
	if s.State.Floor == nil {
		return
	}
	s.applyToFloor(ev)
	s.applyToBelongings(ev)
	s.applyToBattle(ev)
	if a := s.State.Actor(ev.Actor.ID); a != nil {
		s.applyToActor(a, ev)
	}
	if t := s.State.Actor(ev.Target.ID); t != nil {
		s.applyToTarget(t, ev)
	}
}

// settle catches up with what follows an action by itself.
func (s *stage) settle() {
	s.passTime(s.Turn - s.State.Turn)
	s.setNight()
	for a := range s.State.Everyone {
		if a.Hero || a.Fight.In {
			s.Stats.ClampResources(a)
		}
	}
	if s.State.Mode == play.Exploring {
		s.clearBeaten()
	}
}

// ahead yields the events that have yet to be applied, up to the end of the battle.
func (s *stage) ahead(yield func(play.Event) bool) {
	for _, events := range []iter.Seq[play.Event]{slices.Values(s.Events[s.next:]), s.Later} {
		for ev := range events {
			if ev.Kind == play.BattleEnded || !yield(ev) {
				return
			}
		}
	}
}

// withEffects lets effects fire during a change, since what they did was never recorded.
func (s *stage) withEffects(change func()) {
	s.Muted = false
	change()
	s.Muted = true
}
