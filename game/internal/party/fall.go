package party

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// AllDown reports whether every hero is down.
func AllDown(e *effect.Engine) bool {
	return !slices.ContainsFunc(e.State.Heroes, func(h *state.Actor) bool { return !h.Down })
}

// RaiseFallen ends the run if every hero is down. Otherwise it stands the downed up
// with an injury, and removes those who have fallen once too often.
func RaiseFallen(e *effect.Engine) {
	for _, h := range e.State.Heroes {
		if AllDown(e) {
			break
		}
		if !h.Down {
			continue
		}
		h.Falls++
		if h.Falls < e.Constants.FatalFall && e.Raise(h, e.Roll(e.Constants.RiseHP, stat.Scope{Actor: h}).Round(), play.Ref{}) {
			injure(e, h)
			continue
		}
		e.Emit(play.Event{Kind: play.Died, Target: e.Rules.Who(h), Text: markFatal(e, h)})
		RemoveHero(e, h)
		e.FireOnParty(rules.RuleSource("on_loss", "the loss", e.Constants.OnLoss))
	}
	if AllDown(e) {
		Lose(e)
	}
}

// Lose ends the run.
func Lose(e *effect.Engine) {
	for _, h := range e.State.Heroes {
		markFatal(e, h)
	}
	e.State.Mode, e.State.Battle, e.State.Scenes = play.Defeat, nil, nil
	e.Emit(play.Event{Kind: play.Lost})
}

// markFatal marks a hero's last fall as fatal, and returns what caused it.
func markFatal(e *effect.Engine, h *state.Actor) string {
	for i, fate := range slices.Backward(e.State.Fates) {
		if fate.Hero == h.Name && !fate.Fatal {
			e.State.Fates[i].Fatal = true
			return fate.By
		}
	}
	return ""
}

func injure(e *effect.Engine, h *state.Actor) {
	var fresh []*content.Condition
	for _, injury := range e.Constants.Injuries {
		if !h.Bears(injury) && e.Stats.Holds(injury.Only, stat.Scope{Actor: h}) {
			fresh = append(fresh, injury)
		}
	}
	if len(fresh) > 0 {
		e.Bless(h, fresh[e.State.Dice.Battle.IntN(len(fresh))], state.Named("rules", "injuries", "the fall"))
	}
}
