package reenact

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/game/internal/battle"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// applyToBattle applies what an event tells of a battle's course.
func (s *stage) applyToBattle(ev *play.Event) {
	b := s.State.Battle
	switch {
	case ev.Kind == play.BattleBegan && b == nil:
		s.settle()
		s.beginBattle(ev)
	case b == nil, ev.Kind == play.Sighted: // that is of a bystander
	case ev.Kind == play.RoundBegan:
		s.beginRound(ev.Amount)
	case ev.Kind == play.BattleEnded:
		s.endBattle(ev.Text == "won")
	default:
		s.join(s.State.Actor(ev.Actor.ID))
		s.join(s.State.Actor(ev.Target.ID))
		if a := s.State.Actor(ev.Actor.ID); a != nil && takesATurn(ev) {
			s.beginTurn(a)
		}
	}
}

func (s *stage) beginBattle(ev *play.Event) {
	group := s.opponents(ev.Thing.ID)
	if len(group) == 0 {
		return
	}
	s.align(group)
	battle.Start(s.Engine, s.starter(group))
	s.align(s.State.Heroes)
	s.inBattle = true
}

// opponents is the group that a battle began with: the first of its encounter to be
// named in it, or if none is, the nearest.
func (s *stage) opponents(encounter string) []*state.Actor {
	f := s.State.Floor
	foes := slices.DeleteFunc(slices.Clone(f.Units), func(a *state.Actor) bool {
		g := f.GroupOf(a)
		return !a.Standing() || encounter != "" && (g == nil || g.Encounter != encounter)
	})
	if len(foes) == 0 {
		return nil
	}
	first := slices.MinFunc(foes, s.nearer)
	for ev := range s.ahead {
		i := slices.IndexFunc(foes, func(a *state.Actor) bool { return a.ID == ev.Actor.ID || a.ID == ev.Target.ID })
		if i >= 0 && ev.Kind != play.Sighted {
			first = foes[i]
			break
		}
	}
	return slices.DeleteFunc(foes, func(a *state.Actor) bool { return a != first && (a.Group == 0 || a.Group != first.Group) })
}

func (s *stage) nearer(a, b *state.Actor) int {
	return cmp.Compare(a.At.Distance(s.State.Token), b.At.Distance(s.State.Token))
}

// starter is the one of a group whom the party faces: whom it attacked, or who noticed it.
func (s *stage) starter(group []*state.Actor) *state.Actor {
	step, _ := s.Command.Dir.Step()
	bumped := s.Command.Do == play.Move && !s.ticked
	attacked := func(a *state.Actor) bool {
		return a.ID == s.Command.Target || bumped && a.At == s.State.Token.Add(step)
	}
	for _, started := range []func(*state.Actor) bool{attacked, s.Rules.Notices} {
		if i := slices.IndexFunc(group, started); i >= 0 {
			return group[i]
		}
	}
	return slices.MinFunc(group, s.nearer)
}

// align moves units to where the coming battle shows that they stood as it began.
// No event tells where foes have wandered, or how the heroes formed up.
func (s *stage) align(units []*state.Actor) {
	left := slices.Clone(units)
	for ev := range s.ahead {
		left = slices.DeleteFunc(left, func(a *state.Actor) bool {
			switch {
			case ev.Target.ID == a.ID && locatesTarget(&ev):
				s.put(a, ev.At)
			case ev.Actor.ID == a.ID && ev.Kind == play.Stepped:
				s.putBeside(a, ev.At)
			default:
				return ev.Actor.ID == a.ID && ev.Kind == play.Displaced
			}
			return true
		})
		if len(left) == 0 {
			return
		}
	}
}

// putBeside brings a unit within a step of a cell, as near as can be to where it is.
func (s *stage) putBeside(a *state.Actor, p world.Point) {
	from := a.At
	for _, step := range world.Steps() {
		q := p.Add(step)
		if from.Distance(p) != 1 && s.Rules.IsFree(q) && (a.At == from || q.Distance(from) < a.At.Distance(from)) {
			s.put(a, q)
		}
	}
}

// join brings a foe that has a part in the battle into it.
func (s *stage) join(a *state.Actor) {
	if a != nil && !a.Hero && !a.Fight.In {
		s.JoinBattle(a)
	}
}

func (s *stage) beginRound(round int) {
	b := s.State.Battle
	if b.Round > 0 {
		s.tick()
	}
	s.ticked, s.State.Mode = false, play.Fighting
	s.State.Rounds++
	b.BeginRound(round)
}

// takesATurn reports whether an event is something that its actor does on its own turn.
func takesATurn(ev *play.Event) bool {
	switch ev.Kind {
	case play.Stepped, play.Rested, play.Waited, play.Retreated, play.WoundUp, play.Transmuted, play.Equipped, play.Unequipped, play.Dropped:
		return true
	case play.Used, play.Fled:
		return ev.Text == "" // neither a free blow nor a rout
	default:
		return false
	}
}

func (s *stage) beginTurn(a *state.Actor) {
	b := s.State.Battle
	if s.State.Mode != play.Fighting || !a.Fight.In {
		return
	}
	if last := b.Acting(); last != nil && last != a {
		last.Fight.Done, last.Fight.Walked = true, 0
	}
	b.Turn = a.ID
	if !a.Fight.Begun {
		a.Fight.Begun, a.AP = true, s.Stats.Max(a, content.AP)
	}
}

// giveTurn leaves the turn with whoever acts next in the recording.
func (s *stage) giveTurn() {
	if s.State.Mode != play.Fighting {
		return
	}
	b := s.State.Battle
	next := b.Acting()
	if next == nil || !s.Rules.CanAct(next) {
		next = cmp.Or(s.Rules.NextUp(), s.Rules.Leader())
	}
	for ev := range s.ahead {
		if a := s.State.Actor(ev.Actor.ID); a != nil && a.Fight.In && takesATurn(&ev) {
			next = a
			break
		}
	}
	s.beginTurn(next)
}

func (s *stage) endBattle(won bool) {
	s.passTime(s.Turn - s.State.Turn)
	battle.FormToken(s.Engine)
	if !won {
		s.State.Grace = s.Constants.FleeGrace
	}
}
