package party

import (
	"fmt"
	"slices"

	"gildfall/content"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// ClearBeaten clears the floor of the beaten and of what was summoned for a battle,
// and gives the party experience and drops for each foe. It reports whether any was beaten.
func ClearBeaten(e *effect.Engine) (beaten bool) {
	xp := 0
	for _, a := range e.State.Floor.Units {
		if a.Standing() && (a.Foe || !a.Summoned) {
			continue
		}
		e.State.Floor.Units = state.Without(e.State.Floor.Units, a)
		e.RevokeGrants(func(g state.Grant) bool { return g.Bearer == a.ID })
		// A foe that left unhurt, or died of its own accord out of sight, was not beaten.
		if a.Monster == nil || a.Summoned || !a.InView && !a.Fight.In || a.Fled && !a.Routed && !e.Rules.HealthUnder(a, a.Monster.Tactics.Flee) {
			continue
		}
		xp, beaten = state.Sum(xp, a.FirstKind().XP), true
		if a.Fled {
			continue
		}
		e.State.Kills++
		for _, def := range a.FirstKind().Drops {
			e.DropPile(&state.Pile{Item: e.State.NewItem(def)}, a.At)
		}
	}
	addExperience(e, xp)
	return beaten
}

// addExperience shares experience among the party, and raises its level as far as that reaches.
func addExperience(e *effect.Engine, xp int) {
	if xp <= 0 {
		return
	}
	e.State.XP = state.Sum(e.State.XP, xp)
	e.Emit(play.Event{Kind: play.Experience, Amount: xp})
	for e.State.Level <= len(e.Constants.Levels) && e.State.XP >= e.Constants.Levels[e.State.Level-1] {
		RaiseLevel(e, e.State.Level+1)
	}
}

// RaiseLevel has the party gain levels until it has that one, or the last.
func RaiseLevel(e *effect.Engine, level int) {
	for e.State.Level < min(level, len(e.Constants.Levels)+1) {
		SetLevel(e, e.State.Level+1)
		e.Emit(play.Event{Kind: play.LevelGained, Amount: e.State.Level})
		e.FireOnParty(rules.RuleSource("on_level", "the new level", e.Constants.OnLevel))
	}
}

// SetLevel puts the whole party at a level, and offers each hero the perks that it is owed.
func SetLevel(e *effect.Engine, level int) {
	e.State.Level = level
	if n := min(level-1, len(e.Constants.Levels)); n > 0 {
		e.State.XP = max(e.State.XP, e.Constants.Levels[n-1])
	}
	for _, h := range e.State.Heroes {
		h.Level = level
		e.Stats.Invalidate(h)
		offerPerks(e, h)
	}
}

// offerPerks draws the perks for the next level that a hero has not chosen one for,
// unless some are on offer already.
func offerPerks(e *effect.Engine, h *state.Actor) {
	if len(h.Choices) > 0 || h.Picks >= h.Level-1 {
		return
	}
	var own []*content.Perk
	if h.Class != nil {
		own = h.Class.Perks
	}
	path := h.Path()
	for _, perk := range slices.Concat(own, e.Constants.Perks) {
		if path != "" && perk.Path != "" && perk.Path != path {
			continue
		}
		taken := slices.ContainsFunc(h.Tags, func(t *state.Tag) bool { return t.Perk == perk })
		if (perk.Repeats || !taken) && !slices.Contains(h.Choices, perk.ID) && e.Stats.Holds(perk.Only, stat.Scope{Actor: h}) {
			h.Choices = append(h.Choices, perk.ID)
		}
	}
	e.State.Dice.Heroes.Shuffle(len(h.Choices), func(i, j int) { h.Choices[i], h.Choices[j] = h.Choices[j], h.Choices[i] })
	h.Choices = pathsFirst(e.State.Catalog, h.Choices)[:min(len(h.Choices), e.Constants.PerkChoices)]
}

// pathsFirst moves one perk of each path to the front, so that no path that is open is left out of an offer.
func pathsFirst(cat *content.Catalog, perks []string) []string {
	var paths, front, back []string
	for _, id := range perks {
		if path := cat.Perks.Get(id).Path; path != "" && !slices.Contains(paths, path) {
			paths, front = append(paths, path), append(front, id)
		} else {
			back = append(back, id)
		}
	}
	return append(front, back...)
}

// LevelName is the name of the tag that holds a level's perk.
func LevelName(level int) string { return fmt.Sprintf("level-%02d", level) }

// LevelTag is the tag under which a hero's next perk is written.
func LevelTag(h *state.Actor, perk *content.Perk) *state.Tag {
	return &state.Tag{Name: LevelName(h.Picks + 2), PerkID: perk.ID, Perk: perk}
}

// TakePerk gives a hero one of the perks on offer.
func TakePerk(e *effect.Engine, h *state.Actor, perk *content.Perk) {
	e.Emit(play.Event{Kind: play.PerkChosen, Actor: e.Rules.Who(h), Thing: state.Ref("perk", &perk.Def)})
	e.WriteTag(h, LevelTag(h, perk))
	h.Picks, h.Choices = h.Picks+1, nil
	offerPerks(e, h)
}
