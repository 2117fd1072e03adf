// Package scene offers the choices of the event that waits, and carries out the answer.
package scene

import (
	"cmp"
	"slices"
	"strconv"

	"gildfall/content"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// leave is the ID of the way out that is offered when no choice can be taken.
const leave = "leave"

// option is a choice with what the engine needs to carry it out.
type option struct {
	play.Choice
	def      *content.Choice // nil for a gift or a way out
	hero     *state.Actor
	payments []stat.Payment
}

// View is the event that waits, or nil.
func View(r *rules.Rules) *play.Scene {
	if len(r.State.Scenes) == 0 {
		return nil
	}
	s := r.State.Scenes[0]
	hero := heroOf(r, s)
	v := &play.Scene{Event: state.Ref("event", &s.Def.Def), Text: r.SceneText(s.Def.Text, hero), Hero: hero.ID}
	for _, o := range options(r, s, nil) {
		v.Choices = append(v.Choices, o.Choice)
	}
	return v
}

// heroOf is whom a scene began for, or the first hero if that one is down or gone.
func heroOf(r *rules.Rules, s *state.Scene) *state.Actor {
	if h := r.State.Actor(s.Hero); h != nil && h.Standing() {
		return h
	}
	return r.Leader()
}

// options lists a scene's choices. named is the hero whom the player has named, or nil.
func options(r *rules.Rules, s *state.Scene, named *state.Actor) []option {
	var all []option
	hero := heroOf(r, s)
	plain := func(text, id string, gift play.Ref) {
		command := play.Command{Do: play.Choose, ID: id, Actor: hero.ID}
		all = append(all, option{Choice: play.Choice{Text: text, Place: -1, Gift: gift, Command: command}, hero: hero})
	}
	for i := range s.Def.Choices {
		if o, shown := written(r, &s.Def.Choices[i], hero, named); shown {
			o.Place, o.Command = i, play.Command{Do: play.Choose, ID: strconv.Itoa(i + 1), Actor: o.hero.ID}
			all = append(all, o)
		}
	}
	for i, gift := range s.Gifts {
		plain(gift.Label(), strconv.Itoa(i+1), gift)
	}
	if pick := s.Def.Pick; pick != nil && pick.Decline != "" {
		plain(r.SceneText(pick.Decline, hero), leave, play.Ref{})
	}
	if named == nil && !slices.ContainsFunc(all, func(o option) bool { return o.Refusal == nil }) {
		plain("Leave", leave, play.Ref{})
	}
	return all
}

// written works out a choice that the event writes, for the hero who would take it.
func written(r *rules.Rules, def *content.Choice, hero, named *state.Actor) (best option, shown bool) {
	candidates := []*state.Actor{hero}
	switch {
	case def.Who == content.AnyHero && named != nil:
		candidates[0] = named
	case def.Who != content.TheHero:
		candidates = append(candidates, state.Without(r.State.Heroes, hero)...)
	}
	best, met := forHero(r, def, candidates[0])
	var takers []play.Taker
	for _, h := range candidates {
		o, meets := forHero(r, def, h)
		if o.Refusal == nil && def.Who == content.AnyHero {
			takers = append(takers, play.Taker{Hero: h.ID, Odds: o.Odds})
		}
		if meets && !met || o.Refusal == nil && (best.Refusal != nil || o.Odds.Chance > best.Odds.Chance) {
			best, met = o, true
		}
	}
	best.Takers = takers
	return best, met || def.Reason != "" || named != nil
}

// forHero works out a choice for one hero, and reports whether that one meets its condition.
func forHero(r *rules.Rules, def *content.Choice, h *state.Actor) (o option, meets bool) {
	sc := stat.Scope{Actor: h, At: h.At}
	o = option{def: def, hero: h}
	o.Text, o.Party, o.Price = r.SceneText(def.Text, h), def.Who == content.WholeParty, max(0, r.Span(def.Price, sc).Min)
	o.Cost, o.payments = r.Stats.Price(def.Cost, def.Charges, sc)
	o.Payments = r.Payments(o.payments)
	if def.Check != nil {
		o.Odds = rules.ChoiceOdds(r.Stats.Eval(def.Check, sc).Round())
	}
	if !h.Standing() || !r.Stats.Holds(def.When, sc) {
		o.Refusal = &play.Refusal{Rule: "choice", Reason: r.SceneText(cmp.Or(def.Reason, "That is not open to {hero}."), h)}
		return o, false
	}
	o.Refusal = cmp.Or(r.CanAffordGold(o.Price), r.CanAfford(h, o.Cost, o.payments...))
	return o, true
}
