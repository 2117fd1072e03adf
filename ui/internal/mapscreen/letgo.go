package mapscreen

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
)

// offersLetGo reports whether nothing is left to do but end turns: every foe is
// running away, the acting hero cannot catch one, and waiting is safe.
func (m fighting) offersLetGo() bool {
	return m.screen.state.actor() != nil && m.whyNotLetGo() == nil && !slices.ContainsFunc(m.screen.state.foes(), m.canCatch)
}

// letGo ends one turn after another, until the battle is over or there is a reason to stop.
func (m fighting) letGo() {
	s := m.screen
	autoplay(s, fightingPace, func() bool {
		before := s.view().Heroes
		s.log.markRead()
		if !s.do(play.Command{Do: play.Skip}) || s.state.actor() == nil || s.view().Scene != nil {
			return false
		}
		reason := m.whyNotLetGo()
		for _, was := range before {
			if now := s.view().Unit(was.ID); now != nil && now.HP.Now < was.HP.Now {
				reason = phrase.SayIn(text.Warning, "{} is hurt.", text.Of(text.Hero, was.Name))
			}
		}
		if reason != nil {
			s.Say(text.Of(text.Warning, "Stopped: ").Join(reason))
		}
		return reason == nil
	})
}

// whyNotLetGo says why the acting hero's turn should not be ended unseen, or is nil.
func (m fighting) whyNotLetGo() text.Line {
	s := m.screen
	for _, foe := range s.state.foes() {
		if !m.runsAway(foe) {
			return phrase.SayIn(text.Warning, "{} means to fight.", text.Of(text.Foe, english.Definite(foe.Name)+numbered(foe)))
		}
	}
	for _, u := range s.view().Heroes {
		if u.Standing() && sinksThisRound(s.game().Catalog(), &u) {
			return phrase.SayIn(text.Warning, "{} needs care.", text.Of(text.Hero, u.Name))
		}
	}
	return s.risk(play.Command{Do: play.Skip}).turnEnds()
}

// runsAway goes by a foe's intent if it has one, since a cornered foe fights on.
func (m fighting) runsAway(foe *play.Unit) bool {
	for _, intent := range m.screen.intentsFrom(m.screen.state.here()) {
		if intent.Actor == foe.ID {
			return intent.Flees && len(intent.Moves()) == 0
		}
	}
	return foe.Fleeing
}

// canCatch reports whether the acting hero could bring a weapon to bear on a foe this turn.
func (m fighting) canCatch(foe *play.Unit) bool {
	s, weapon := m.screen, m.weapon()
	refusal := s.game().Check(weapon.on(foe))
	if refusal == nil || !walkingHelps(refusal) {
		return refusal == nil
	}
	way, found := s.router.Approach(s.view(), foe.ID, weapon.reach)
	return found && m.actsAfter(way, nil, weapon.on(foe))
}

// sinksThisRound reports whether timed damage would leave a hero near death as the round ends.
func sinksThisRound(cat *content.Catalog, u *play.Unit) bool {
	loss, _ := hud.TimedDamage(cat, u)
	return loss > 0 && theme.HealthMeter(max(u.HP.Now-loss, 1), u.HP.Max) == theme.Dying
}
