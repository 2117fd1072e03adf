// Package chargen makes the party: rolling, allocating, choosing a class and naming.
package chargen

import (
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world/dice"
)

// Plan checks a command. Begin is left to the caller, who knows about floors.
func Plan(e *effect.Engine, c play.Command) (effect.Change, *play.Refusal) {
	switch c.Do {
	case play.Create:
		return func() { create(e) }, room(e.Rules)
	case play.Enlist:
		if c.Hero == nil {
			return nil, rules.Refuse("hero", "Enlisting needs a whole hero.")
		}
		return planJoin(e, *c.Hero)
	case play.Dismiss:
		h, refusal := e.Rules.Hero(c.Actor)
		return func() { dismiss(e, h) }, refusal
	case play.AllocatePoints, play.SelectClass, play.Finalize, play.Cancel:
		if e.State.Draft == nil || !e.State.Draft.Open {
			return nil, rules.Refuse("draft", "No hero is being made. Create one first.")
		}
		return planDraft(e, e.State.Draft, c)
	}
	return nil, rules.Refuse("mode", "The party has not set out yet.")
}

func planDraft(e *effect.Engine, d *state.Draft, c play.Command) (effect.Change, *play.Refusal) {
	switch c.Do {
	case play.AllocatePoints:
		return planAllocate(e, d, c)
	case play.SelectClass:
		class, refusal := eligible(e.State.Catalog, c.Class, d.Values)
		return func() {
			d.Class = class.ID
			e.Emit(play.Event{Kind: play.ClassChosen, Thing: state.Ref("class", &class.Def)})
		}, refusal
	case play.Finalize:
		return planFinalize(e, d, c)
	}
	return func() { d.Open = false }, nil
}

func room(r *rules.Rules) *play.Refusal {
	if len(r.State.Heroes) >= r.Constants.PartySize {
		return rules.Refuse("party-size", "The party is full: it holds %d heroes.", r.Constants.PartySize)
	}
	return nil
}

func create(e *effect.Engine) {
	s := e.State
	if s.Draft == nil {
		s.Draft = nextDraft(e.Rules, &s.Dice.Heroes)
		s.Spare = s.Spare[min(1, len(s.Spare)):]
	}
	s.Draft.Open = true
	e.Emit(play.Event{Kind: play.Rolled})
}

// nextDraft is the dice of a dismissed hero, or else a new roll.
func nextDraft(r *rules.Rules, stream *dice.Stream) *state.Draft {
	if spare := r.State.Spare; len(spare) > 0 {
		return spare[0]
	}
	return rules.RollDraft(r.Constants, stream, r.NameTaken)
}

// dismiss takes a hero out before the party sets out, with all that it brought.
func dismiss(e *effect.Engine, gone *state.Actor) {
	e.Emit(play.Event{Kind: play.Dismissed, Actor: e.Rules.Who(gone)})
	for _, d := range e.State.Used {
		if d.Hero == gone.ID {
			d.Class = ""
			e.State.Used, e.State.Spare = state.Without(e.State.Used, d), append(e.State.Spare, d)
		}
	}
	e.State.Heroes, e.State.Pack = state.Without(e.State.Heroes, gone), nil
	for _, h := range e.State.Heroes {
		for _, def := range h.Class.Carry {
			e.AddToPack(h, e.State.NewItem(def))
		}
	}
	e.Stats.InvalidateParty()
}

func planAllocate(e *effect.Engine, d *state.Draft, c play.Command) (effect.Change, *play.Refusal) {
	attributes := e.Std.Attributes()
	i := slices.IndexFunc(attributes[:], func(st *content.Stat) bool { return st.ID == c.Stat })
	switch {
	case i < 0:
		return nil, rules.Refuse("stat", "Points go to str, dex, con, int, wis or cha.")
	case c.Points == 0:
		return nil, rules.Refuse("points", "Say how many points to move.")
	case c.Points > e.Constants.StatMax-d.Values[i]:
		return nil, rules.Refuse("stat-max", "No stat can go above %d.", e.Constants.StatMax)
	case c.Points < e.Constants.StatMin-d.Values[i]:
		return nil, rules.Refuse("stat-min", "No stat can go below %d.", e.Constants.StatMin)
	case c.Points > d.Pool:
		return nil, rules.Refuse("pool", "The pool has only %d points left.", d.Pool)
	}
	return func() {
		d.Values[i], d.Pool = d.Values[i]+c.Points, d.Pool-c.Points
		e.Emit(play.Event{Kind: play.Allocated, Thing: state.Ref("stat", &attributes[i].Def), Amount: c.Points})
	}, nil
}

func eligible(cat *content.Catalog, id string, values [6]int) (*content.Class, *play.Refusal) {
	class := cat.Classes.Get(id)
	if class == nil {
		return nil, rules.Refuse("class", "There is no class called %q.", id)
	}
	if unmet := rules.Unmet(cat, class, values); len(unmet) > 0 {
		return nil, rules.Refuse("class-minimum", "%s at least %d %s.", rules.TheDoes(class.Name, "needs", "need"), unmet[0].Value, cat.Stats.Get(unmet[0].Stat).Name)
	}
	return class, nil
}

func planFinalize(e *effect.Engine, d *state.Draft, c play.Command) (effect.Change, *play.Refusal) {
	switch {
	case d.Pool > 0 && slices.Min(d.Values[:]) < e.Constants.StatMax:
		return nil, rules.Refuse("pool", "The pool must be empty, and has %d points left.", d.Pool)
	case d.Class == "":
		return nil, rules.Refuse("class", "Choose a class first.")
	}
	hero := rules.Finished(e.State.Catalog, d, d.Class, d.Values)
	hero.Name, hero.Appearance = strings.TrimSpace(c.Name), c.Appearance
	join, refusal := planJoin(e, hero)
	return func() {
		e.State.Draft = nil
		join()
		d.Hero = e.State.Heroes[len(e.State.Heroes)-1].ID
		e.State.Used = append(e.State.Used, d)
	}, refusal
}
