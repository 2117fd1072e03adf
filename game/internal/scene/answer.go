package scene

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// Plan checks a command while an event waits for an answer.
func Plan(e *effect.Engine, c play.Command) (effect.Change, *play.Refusal) {
	if c.Do != play.Choose {
		return nil, rules.Refuse("event", "There is a choice to make first.")
	}
	var named *state.Actor
	if c.Actor != 0 && c.ID != leave {
		h, refusal := e.Rules.Hero(c.Actor)
		if refusal != nil {
			return nil, refusal
		}
		named = h
	}
	s := e.State.Scenes[0]
	for _, o := range options(e.Rules, s, named) {
		if o.Command.ID == c.ID {
			return func() { answer(e, s, o) }, o.Refusal
		}
	}
	return nil, rules.Refuse("choice", "There is no such choice.")
}

func answer(e *effect.Engine, s *state.Scene, o option) {
	e.State.Scenes = e.State.Scenes[1:]
	source := rules.Source{Ref: state.Ref("event", &s.Def.Def)}
	if s.Furniture != nil && s.Depth == e.State.Depth {
		source.Furniture = e.State.Floor.FurnitureAt(*s.Furniture)
	}
	chosen := play.Event{Kind: play.Chosen, Thing: source.Ref, Actor: e.Rules.Who(o.hero), Text: o.Text, Amount: o.Price}
	roll := e.Check(o.Odds, o.hero)
	if roll.Check != "" {
		chosen.Rolls = []play.Roll{roll}
	}
	e.Emit(chosen)
	e.AddGold(-o.Price)
	e.Pay(o.hero, o.Cost, o.payments...)
	switch cat := e.State.Catalog; {
	case o.Gift.Kind == "item":
		e.Gain(o.hero, e.State.NewItem(cat.Items.Get(o.Gift.ID)), source.Ref)
	case o.Gift.Kind == "blessing":
		e.Bless(o.hero, cat.Blessings.Get(o.Gift.ID), source.Ref)
	case o.def == nil:
	case roll.Passed():
		follow(e, &o.def.Success, source, o)
	default:
		follow(e, &o.def.Failure, source, o)
	}
}

// follow tells a branch's result, runs its effects and begins its next scene.
func follow(e *effect.Engine, branch *content.Branch, source rules.Source, o option) {
	if branch.Result != "" {
		e.Emit(play.Event{Kind: play.Said, Text: e.Rules.SceneText(branch.Result, o.hero), Source: source.Ref, Actor: e.Rules.Who(o.hero)})
	}
	source.Effects = branch.Effects
	if o.Party {
		e.FireOnParty(source)
	} else {
		e.FireOn(source, o.hero, false)
	}
	if branch.Next == nil {
		return
	}
	next := e.NewScene(branch.Next, o.hero, source.Furniture)
	if next != nil {
		e.State.Scenes = slices.Insert(slices.Clone(e.State.Scenes), 0, next)
	}
}
