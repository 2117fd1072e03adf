package rules

import (
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

func atLeast(least int, check play.Check, terms ...int) play.Odds {
	return play.Odds{Check: check, Chance: max(least, state.Sum(terms...)), Terms: terms}
}

// hitOdds sets agility against agility. A stunned target cannot dodge.
// Here and below, stress works against whoever has it.
func (r *Rules) hitOdds(u, t *state.Actor, base int) play.Odds {
	dodge := r.Stats.Final(t, r.Std.Dex)
	if t.Fight.Stunned {
		dodge = 0
	}
	return atLeast(1, play.Hit, r.Stats.Final(u, r.Std.Dex), -u.Stress, -dodge, t.Stress, base)
}

// modifyOdds rests on the user's intelligence alone.
func (r *Rules) modifyOdds(u *state.Actor, base int) play.Odds {
	return atLeast(1, play.Modify, r.Stats.Final(u, r.Std.Int), -u.Stress, base)
}

// CritOdds sets luck against luck. A target that is stunned or out of breath
// cannot turn the blow at all.
func (r *Rules) CritOdds(u, t *state.Actor) play.Odds {
	switch {
	case t.Fight.Stunned:
		return play.Odds{Check: play.Crit, Chance: 100, Certain: "stunned"}
	case t.Stamina == 0:
		return play.Odds{Check: play.Crit, Chance: 100, Certain: "exhausted"}
	}
	return atLeast(1, play.Crit, r.Stats.Final(u, r.Std.Luck), -u.Stress, -r.Stats.Final(t, r.Std.Luck), t.Stress)
}

// StunOdds grows with the blow and shrinks with the target's physique.
func (r *Rules) StunOdds(u, t *state.Actor, damage int) play.Odds {
	return atLeast(1, play.Stun, damage, -u.Stress, -r.Stats.Final(t, r.Std.Con), t.Stress)
}

// FumbleOdds is the chance that a miss turns on the one who made it.
func FumbleOdds(u *state.Actor) play.Odds { return atLeast(0, play.Fumble, u.Stress) }

// RetreatOdds is the chance that a unit spends its turn backing away.
func RetreatOdds(u *state.Actor) play.Odds { return atLeast(0, play.Retreat, u.Stress) }

// EffectOdds is an effect's own chance.
func EffectOdds(chance int) play.Odds { return atLeast(0, play.Effect, chance) }

// ChoiceOdds is the chance that a choice with a check succeeds.
func ChoiceOdds(chance int) play.Odds { return atLeast(0, play.ChoiceCheck, chance) }
