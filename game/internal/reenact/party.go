package reenact

import (
	"slices"

	"gildfall/game/internal/explore"
	"gildfall/game/internal/party"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// applyToParty applies what an event tells of who is in the party, and of how far it has come.
func (s *stage) applyToParty(ev *play.Event) {
	run, cat := s.State, s.State.Catalog
	switch ev.Kind {
	case play.Joined:
		s.enlist(ev)
	case play.Dismissed:
		s.remove(run.Actor(ev.Actor.ID))
	case play.Died:
		s.remove(run.Actor(ev.Target.ID))
	case play.Arrived:
		// A snapshot follows every arrival. If that is damaged, today's floor must do.
		if len(run.Heroes) > 0 && run.Battle == nil && slices.Contains(cat.Depths(explore.RouteOf(run).Campaign), ev.Amount) {
			s.withEffects(func() { explore.Arrive(s.Engine, ev.Amount) })
		}
	case play.Experience:
		run.XP = state.Sum(run.XP, ev.Amount)
	case play.LevelGained:
		party.SetLevel(s.Engine, min(max(ev.Amount, 1), len(s.Constants.Levels)+1))
	case play.PerkChosen:
		if h, perk := run.Actor(ev.Actor.ID), cat.Perks.Get(ev.Thing.ID); h != nil && perk != nil {
			party.TakePerk(s.Engine, h, perk)
		}
	case play.VarChanged:
		if v := cat.Vars.Get(ev.Thing.ID); v != nil {
			state.Store(&run.Vars, v.ID, state.Sum(run.Var(v), ev.Amount))
		}
	case play.SceneBegan:
		if def := cat.Events.Get(ev.Thing.ID); def != nil && run.Floor != nil {
			run.Scenes = append(run.Scenes, &state.Scene{ID: def.ID, Def: def, Hero: ev.Actor.ID, Depth: run.Depth})
		}
	case play.Chosen:
		if i := slices.IndexFunc(run.Scenes, func(scene *state.Scene) bool { return scene.ID == ev.Thing.ID }); i >= 0 {
			run.Scenes = slices.Delete(run.Scenes, i, i+1)
		}
	default:
	}
}

// enlist adds a hero: the one that the command brings or the furniture offered, or else one of that name and class.
func (s *stage) enlist(ev *play.Event) {
	class := s.State.Catalog.Classes.Get(ev.Thing.ID)
	if class == nil || s.State.Battle != nil {
		return
	}
	hero := rules.ReadyMade(s.State.Catalog, class, &s.State.Dice.Heroes, s.Rules.NameTaken)
	if s.Command.Hero != nil {
		hero = *s.Command.Hero
	} else if s.piece != nil {
		recruits := s.piece.Recruits
		if i := slices.IndexFunc(recruits, func(h play.Hero) bool { return h.Class == class.ID }); i >= 0 {
			hero, s.piece.Recruits = recruits[i], slices.Concat(recruits[:i], recruits[i+1:])
		}
	}
	hero.Name, hero.Class = ev.Actor.Name, class.ID
	s.admit(ev.Actor.ID, func() { party.AddHero(s.Engine, hero) })
}

func (s *stage) remove(h *state.Actor) {
	switch {
	case h == nil || !h.Hero || s.State.Battle != nil:
	case len(s.State.Heroes) > 1:
		party.RemoveHero(s.Engine, h)
	case s.State.Floor == nil:
		s.State.Heroes = nil
	}
}
