package effect

import (
	"slices"

	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/internal/plural"
)

func (s step) take(e *Engine) bool {
	wanted, has := s.integer(e, 0), 0
	stacks := slices.DeleteFunc(slices.Clone(*e.State.PackOf(s.to)), func(it *state.Item) bool { return it.Def != s.effect.Item })
	for _, it := range stacks {
		has = state.Sum(has, it.Count)
	}
	if has < wanted {
		e.failure = "That needs " + plural.Count(wanted, s.effect.Item.Name) + " from the pack."
		return false
	}
	if wanted <= 0 {
		return true
	}
	if s.to.Hero {
		e.Emit(play.Event{Kind: play.Taken, Thing: state.Ref("item", &s.effect.Item.Def), Amount: wanted, Source: s.owner()})
	}
	for _, it := range stacks {
		taken := min(wanted, it.Count)
		it.Count, wanted = it.Count-taken, wanted-taken
		if it.Count == 0 {
			e.destroy(s.to, it)
		}
	}
	return true
}

func (s step) vanish(e *Engine) bool {
	source := s.list.source
	ev := play.Event{Kind: play.Vanished, Source: s.owner()}
	switch piece, it := source.Furniture, source.Item; {
	case piece != nil && slices.Contains(e.State.Floor.Furniture, piece):
		ev.Thing, ev.At = state.Ref("furniture", &piece.Def.Def), piece.At
		e.State.Floor.Unfurnish(piece)
		e.Emit(ev)
	case it != nil && it.Count > 0 && it.ID != play.Unarmed:
		holder := s.list.actor
		for _, h := range e.State.Heroes {
			if h.Wears(it) || slices.Contains(h.Magic, it) {
				holder = h
			}
		}
		ev.Thing, ev.Actor, ev.At = s.owner(), e.Rules.Who(holder), holder.At
		e.Emit(ev)
		it.Count--
		if it.Count == 0 {
			e.destroy(holder, it)
		}
	}
	return true
}
