package effect

import (
	"fmt"
	"slices"

	"gildfall/content"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// award shares experience among the party, and raises its level as far as that reaches.
func (e *Engine) award(xp int) {
	if xp <= 0 {
		return
	}
	e.XP = state.Sum(e.XP, xp)
	e.Emit(play.Event{Kind: play.Experience, Amount: xp})
	for e.Level <= len(e.Rules.Levels) && e.XP >= e.Rules.Levels[e.Level-1] {
		e.SetLevel(e.Level + 1)
		e.Emit(play.Event{Kind: play.LevelGained, Amount: e.Level})
		e.FireOnParty(rules.RuleSource("on_level", "the new level", e.Rules.OnLevel))
	}
}

// SetLevel puts the whole party at a level, and offers each hero the perks that it is owed.
func (e *Engine) SetLevel(level int) {
	e.Level = level
	if n := min(level-1, len(e.Rules.Levels)); n > 0 {
		e.XP = max(e.XP, e.Rules.Levels[n-1])
	}
	for _, h := range e.Heroes {
		h.Level = level
		e.Book.Touch(h)
		e.Offer(h)
	}
}

// Offer draws the perks for the next level that a hero has not chosen one for,
// unless some are on offer already.
func (e *Engine) Offer(h *state.Actor) {
	if len(h.Choices) > 0 || h.Picks >= h.Level-1 {
		return
	}
	var own []*content.Perk
	if h.Class != nil {
		own = h.Class.Perks
	}
	for _, perk := range slices.Concat(own, e.Rules.Perks) {
		taken := slices.ContainsFunc(h.Tags, func(t *state.Tag) bool { return t.Perk == perk })
		if (perk.Repeats || !taken) && !slices.Contains(h.Choices, perk.ID) && e.Book.Holds(perk.Only, stat.Scope{Actor: h}) {
			h.Choices = append(h.Choices, perk.ID)
		}
	}
	e.Dice.Heroes.Shuffle(len(h.Choices), func(i, j int) { h.Choices[i], h.Choices[j] = h.Choices[j], h.Choices[i] })
	h.Choices = h.Choices[:min(len(h.Choices), e.Rules.PerkChoices)]
}

// LevelName is the name of the tag that holds a level's perk.
func LevelName(level int) string { return fmt.Sprintf("level-%02d", level) }

// LevelTag is the tag under which a hero's next perk is written.
func LevelTag(h *state.Actor, perk *content.Perk) *state.Tag {
	return &state.Tag{Name: LevelName(h.Picks + 2), PerkID: perk.ID, Perk: perk}
}

// TakePerk gives a hero one of the perks on offer.
func (e *Engine) TakePerk(h *state.Actor, perk *content.Perk) {
	e.Emit(play.Event{Kind: play.PerkChosen, Actor: e.Who(h), Thing: state.Ref("perk", &perk.Def)})
	e.WriteTag(h, LevelTag(h, perk))
	h.Picks, h.Choices = h.Picks+1, nil
	e.Offer(h)
}
