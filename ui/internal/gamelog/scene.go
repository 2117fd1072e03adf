package gamelog

import (
	"slices"

	"gildfall/game/play"
)

// scene is one event, such as an attack, followed by those that it caused. It has
// nothing to do with play.Scene.
type scene []play.Event

func scenes(events []play.Event) []scene {
	var all []scene
	start := 0
	for i := 1; i <= len(events); i++ {
		if i == len(events) || startsScene(&events[i], &events[start]) {
			all = append(all, dropAllySwap(events[start:i]))
			start = i
		}
	}
	return all
}

// dropAllySwap drops the ally's Displaced event when a hero steps into its cell.
func dropAllySwap(s scene) scene {
	if len(s) > 1 && s[0].Kind == play.Stepped && s[1].Kind == play.Displaced && s[1].Text == "swap" {
		return slices.Concat(s[:1], s[2:])
	}
	return s
}

// startsScene reports whether e starts a scene, and so ends the one that first began.
func startsScene(e, first *play.Event) bool {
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

// isAutomatic reports whether the scene passed without the player: it is part of
// a foe's turn or of a round's end.
func (s scene) isAutomatic() bool {
	first := &s[0]
	switch first.Kind {
	case play.RoundBegan:
		return true
	case play.Used, play.Stepped, play.Rested, play.Waited, play.Retreated, play.Fled, play.WoundUp:
		return first.Actor.ID != 0 && !first.Actor.Hero
	}
	return isTimed(first)
}
