package mapscreen

import (
	"gildfall/game/bot"
	"gildfall/game/play"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// pauseReasons are the reasons for auto-battle to stop, with a place for a hero's name.
var pauseReasons = map[bot.Danger]string{
	bot.Hurt:     "%s is badly hurt.",
	bot.Down:     "%s is down.",
	bot.Stressed: "%s is close to breaking.",
	bot.Warned:   "a blow is about to land on %s.",
}

// autoBattle lets the tactician fight until it meets a danger that is new, or a moment.
func autoBattle(s *Screen) {
	auto := bot.NewAuto(s.game())
	autoplay(s, fightingPace, func() bool {
		c, pause := auto.Next()
		if pause.Why == "" {
			return autoCommand(s, c)
		}
		name := "a hero"
		if u := s.view().Unit(pause.Hero); u != nil {
			name = u.Name
		}
		if reason, worthSaying := pauseReasons[pause.Why]; worthSaying {
			s.Say(text.Of(text.Bad, "Auto-battle stops: ").Addf(text.Bad, reason, name))
			s.guard.hold(firstGap, "Auto-battle has stopped.")
		}
		return false
	})
}

// autoCommand gives one of the tactician's commands, and reports whether the battle
// goes on by itself. A command that the player would be asked about is asked about.
func autoCommand(s *Screen, c play.Command) bool {
	s.log.markRead()
	risk := s.risk(c)
	warning := phrase.Join(" ", risk.heroLost(), risk.checkFollows(), risk.allySwapped(), risk.turnEnds(), risk.badFormation(), risk.boonWasted(), risk.hazardEntered())
	if len(warning) == 0 {
		return s.do(c) && s.view().Battle != nil && s.view().Scene == nil
	}
	s.attempt(c, text.Of(text.Strong, "Auto-battle asks: ").Join(warning), func() {
		if s.view().Battle != nil {
			autoBattle(s)
		}
	})
	return false
}
