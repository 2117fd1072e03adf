package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// maxScenes bounds the events that wait for an answer.
const maxScenes = 20

func (s step) startEvent(e *Engine) bool {
	hero := s.to
	if !hero.Hero {
		hero = e.Rules.Leader()
	}
	scene := e.NewScene(s.effect.Event, hero, s.list.source.Furniture)
	if scene != nil {
		e.State.Scenes = append(slices.Clip(e.State.Scenes), scene)
	}
	return scene != nil
}

// NewScene begins an event for a hero, or returns nil if it cannot begin. The
// caller puts it among those that wait. The furniture that started it may be nil.
func (e *Engine) NewScene(def *content.Event, hero *state.Actor, piece *state.Furniture) *state.Scene {
	if len(e.State.Scenes) >= maxScenes || !e.canBegin(def, hero) {
		return nil
	}
	scene, stream := &state.Scene{Hero: hero.ID, Depth: e.State.Depth}, &e.State.Dice.Heroes
	if piece != nil {
		scene.Furniture, stream = &piece.At, e.placeDice("event", piece.At)
	}
	// A rehearsal stops short of the draw, which the party must not learn ahead.
	for len(def.OneOf) > 0 && e.Script == nil {
		e.noteBegun(def)
		open := slices.DeleteFunc(slices.Clone(def.OneOf), func(other *content.Event) bool { return !e.canBegin(other, hero) })
		if len(open) == 0 {
			return nil // the command reached its limit while looking
		}
		def = open[stream.IntN(len(open))]
	}
	scene.ID, scene.Def = def.ID, def
	if def.Pick != nil {
		gifts := e.gifts(def.Pick, hero)
		stream.Shuffle(len(gifts), func(i, j int) { gifts[i], gifts[j] = gifts[j], gifts[i] })
		scene.Gifts = gifts[:min(len(gifts), def.Pick.Count)]
	}
	e.noteBegun(def)
	e.Emit(play.Event{Kind: play.SceneBegan, Thing: state.Ref("event", &def.Def), Actor: e.Rules.Who(hero), Text: e.Rules.SceneText(def.Text, hero)})
	return scene
}

func (e *Engine) noteBegun(def *content.Event) {
	if !slices.Contains(e.State.Begun, def.ID) {
		e.State.Begun = append(slices.Clip(e.State.Begun), def.ID)
	}
}

func (e *Engine) canBegin(def *content.Event, hero *state.Actor) bool {
	e.Work++
	switch {
	case e.Exhausted(), def.Once && slices.Contains(e.State.Begun, def.ID), !e.Stats.Holds(def.When, stat.Scope{Actor: hero, At: hero.At}):
		return false
	case def.Pick != nil:
		return len(e.gifts(def.Pick, hero)) > 0
	}
	return len(def.OneOf) == 0 || slices.ContainsFunc(def.OneOf, func(other *content.Event) bool { return e.canBegin(other, hero) })
}

// gifts lists what a pick could offer a hero: whatever it may have and still lacks.
func (e *Engine) gifts(pick *content.Pick, hero *state.Actor) []play.Ref {
	var gifts []play.Ref
	owned := slices.Collect(e.State.Belongings(hero))
	for _, def := range pick.Items {
		has := slices.ContainsFunc(owned, func(it *state.Item) bool { return it.Def == def })
		if def.Stacks() && !def.IsRelic() || !has {
			gifts = append(gifts, state.Ref("item", &def.Def))
		}
	}
	for _, def := range pick.Blessings {
		if !hero.Bears(def) && e.Stats.Holds(def.Only, stat.Scope{Actor: hero}) {
			gifts = append(gifts, state.Ref("blessing", &def.Def))
		}
	}
	return gifts
}
