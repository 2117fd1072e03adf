package gamelog

import (
	"slices"

	"gildfall/game/play"
)

// episode is one event, such as an attack, followed by those that it caused.
type episode []play.Event

func episodes(events []play.Event) []episode {
	var all []episode
	start := 0
	for i := 1; i <= len(events); i++ {
		if i == len(events) || startsEpisode(&events[i], &events[start]) {
			all = append(all, dropAllySwap(events[start:i]))
			start = i
		}
	}
	return all
}

// dropAllySwap drops the ally's Displaced event when a hero steps into its cell.
func dropAllySwap(s episode) episode {
	if len(s) > 1 && s[0].Kind == play.Stepped && s[1].Kind == play.Displaced && s[1].Text == "swap" {
		return slices.Concat(s[:1], s[2:])
	}
	return s
}

// startsEpisode reports whether e starts an episode, and so ends the one that first began.
func startsEpisode(e, first *play.Event) bool {
	switch e.Kind {
	case play.Used, play.Stepped, play.Rested, play.Waited, play.Retreated, play.Fled, play.WoundUp,
		play.Transmuted, play.Interacted, play.Bought, play.Camped, play.Arrived, play.Joined, play.PerkChosen,
		play.SceneBegan, play.Chosen, play.PhaseBegan, play.Crossed,
		play.BattleBegan, play.BattleEnded, play.RoundBegan, play.Dusk, play.Dawn, play.LevelGained, play.Won, play.Lost:
		return true
	case play.Sighted:
		return first.Kind != play.Sighted
	case play.Damaged:
		return isTimed(e) && !isTimed(first)
	}
	return false
}

// The causes of damage, as an event's Text gives them.
const (
	byBlow       = "blow"
	byFumble     = "fumble"
	byExhaustion = "exhaustion"
	byTime       = "timed"
	byArc        = "arc"
)

func isTimed(e *play.Event) bool { return e.Kind == play.Damaged && e.Text == byTime }
func isBlow(e *play.Event) bool  { return e.Kind == play.Damaged && e.Text == byBlow }

// isMiss tells an action that failed from one that lost only a later impact.
func isMiss(e *play.Event) bool { return e.Kind == play.Missed && e.Amount == 0 }

// isAutomatic reports whether the episode passed without the player: it is part of
// a foe's turn or of a round's end.
func (s episode) isAutomatic() bool {
	first := &s[0]
	switch first.Kind {
	case play.RoundBegan:
		return true
	case play.Used, play.Stepped, play.Rested, play.Waited, play.Retreated, play.Fled, play.WoundUp:
		return first.Actor.ID != 0 && !first.Actor.Hero
	}
	return isTimed(first)
}
