package hud

import (
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// aim says what a battle asks besides killing, or is nil.
func (s *Scene) aim() text.Line {
	battle := s.View.Battle
	if battle == nil {
		return nil
	}
	parts := []text.Line{phrase.Toned(text.Gold, english.OneLine(battle.Aim))}
	switch left := battle.HoldOut - max(battle.Round, 1) + 1; {
	case battle.HoldOut == 0:
	case left <= 1:
		parts = append(parts, phrase.Strong("This is the last round."))
	default:
		parts = append(parts, phrase.Strong(plural.Count(left, "round")+" to go."))
	}
	if battle.Trapped && s.View.Mode == play.Preparing {
		parts = append(parts, text.Of(text.Bad, "There is no fleeing from this battle."))
	}
	return phrase.Join(" ", parts...)
}
