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
)

// Plan checks a command. Begin is left to the caller, who knows about floors.
func Plan(e *effect.Engine, c play.Command) (effect.Deed, *play.Refusal) {
	switch c.Do {
	case play.Create:
		return func() { create(e) }, room(e.Referee)
	case play.Enlist:
		if c.Hero == nil {
			return nil, rules.Refuse("hero", "Enlisting needs a whole hero.")
		}
		return planJoin(e, *c.Hero)
	case play.Dismiss:
		h, refusal := e.Hero(c.Actor)
		return func() { dismiss(e, h) }, refusal
	case play.AllocatePoints, play.SelectClass, play.Finalize, play.Cancel:
		if e.Draft == nil || !e.Draft.Open {
			return nil, rules.Refuse("draft", "No hero is being made. Create one first.")
		}
		return planDraft(e, e.Draft, c)
	}
	return nil, rules.Refuse("mode", "The party has not set out yet.")
}

func planDraft(e *effect.Engine, d *state.Draft, c play.Command) (effect.Deed, *play.Refusal) {
	switch c.Do {
	case play.AllocatePoints:
		return planAllocate(e, d, c)
	case play.SelectClass:
		class, refusal := eligible(e.Catalog, c.Class, d.Values)
		return func() {
			d.Class = class.ID
			e.Emit(play.Event{Kind: play.ClassChosen, Thing: state.Ref("class", &class.Def)})
		}, refusal
	case play.Finalize:
		return planFinalize(e, d, c)
	}
	return func() { d.Open = false }, nil
}

func room(r *rules.Referee) *play.Refusal {
	if len(r.Heroes) >= r.Rules.PartySize {
		return rules.Refuse("party-size", "The party is full: it holds %d heroes.", r.Rules.PartySize)
	}
	return nil
}

func create(e *effect.Engine) {
	if e.Draft == nil {
		e.Draft = rules.RollDraft(e.Rules, &e.Dice.Heroes, e.Named)
	}
	e.Draft.Open = true
	e.Emit(play.Event{Kind: play.Rolled})
}

// dismiss takes a hero out before the party sets out, with all that it brought.
func dismiss(e *effect.Engine, gone *state.Actor) {
	e.Emit(play.Event{Kind: play.Dismissed, Actor: e.Who(gone)})
	e.Heroes, e.Pack = state.Without(e.Heroes, gone), nil
	for _, h := range e.Heroes {
		for _, def := range h.Class.Carry {
			e.Stow(h, e.NewItem(def))
		}
	}
	e.Book.TouchParty()
}

func planAllocate(e *effect.Engine, d *state.Draft, c play.Command) (effect.Deed, *play.Refusal) {
	attributes := e.Std.Attributes()
	i := slices.IndexFunc(attributes[:], func(st *content.Stat) bool { return st.ID == c.Stat })
	switch {
	case i < 0:
		return nil, rules.Refuse("stat", "Points go to str, dex, con, int, wis or cha.")
	case c.Points == 0:
		return nil, rules.Refuse("points", "Say how many points to move.")
	case c.Points > e.Rules.StatMax-d.Values[i]:
		return nil, rules.Refuse("stat-max", "No stat can go above %d.", e.Rules.StatMax)
	case c.Points < e.Rules.StatMin-d.Values[i]:
		return nil, rules.Refuse("stat-min", "No stat can go below %d.", e.Rules.StatMin)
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
		return nil, rules.Refuse("class-minimum", "The %s needs at least %d %s.", class.Name, unmet[0].Value, cat.Stats.Get(unmet[0].Stat).Name)
	}
	return class, nil
}

func planFinalize(e *effect.Engine, d *state.Draft, c play.Command) (effect.Deed, *play.Refusal) {
	switch {
	case d.Pool > 0 && slices.Min(d.Values[:]) < e.Rules.StatMax:
		return nil, rules.Refuse("pool", "The pool must be empty, and has %d points left.", d.Pool)
	case d.Class == "":
		return nil, rules.Refuse("class", "Choose a class first.")
	}
	hero := rules.Finished(e.Catalog, d, d.Class, d.Values)
	hero.Name, hero.Appearance = strings.TrimSpace(c.Name), c.Appearance
	join, refusal := planJoin(e, hero)
	return func() {
		e.Draft = nil
		join()
	}, refusal
}
