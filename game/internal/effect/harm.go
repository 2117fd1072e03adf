package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// culprit is what a fall is blamed on.
type culprit struct {
	name  string
	actor *state.Actor // or nil
}

// shift moves a resource by some points, within its bounds, and returns how far it went.
func (e *Engine) shift(a *state.Actor, r content.Resource, points int) int {
	now := a.Resource(r)
	before := *now
	if *now = max(0, state.Sum(before, points)); points > 0 {
		*now = max(before, min(*now, e.Book.Max(a, r)))
	}
	if r == content.HP && *now < before && e.Battle != nil {
		e.Battle.Hurt = true
	}
	return *now - before
}

// worse is the direction in which harm moves a resource.
func worse(r content.Resource) int {
	if r == content.Stress {
		return 1
	}
	return -1
}

// Strain adds stress that nothing resists.
func (e *Engine) Strain(a *state.Actor, points int) int { return e.shift(a, content.Stress, points) }

// Refill brings every resource but stress to its maximum.
func (e *Engine) Refill(a *state.Actor) {
	// A maximum may depend on a resource, so start from plenty and cut down.
	a.HP, a.Stamina, a.Mana = formula.Limit, formula.Limit, formula.Limit
	e.Book.Cut(a)
	e.Book.Cut(a)
	a.AP = e.Book.Max(a, content.AP)
}

// deal takes worked-out damage from a unit, and completes and reports the event
// begun for it. The unit does not fall until it is checked.
func (e *Engine) deal(t *state.Actor, kind *content.DamageType, w play.Work, ev play.Event) int {
	ev.Kind, ev.Target, ev.Amount, ev.Work = play.Damaged, e.Who(t), rules.Dealt(w), w
	ev.Type, ev.Resource = kind.ID, kind.Resource.String()
	e.Emit(ev)
	e.shift(t, kind.Resource, worse(kind.Resource)*ev.Amount)
	e.provoke(t)
	return ev.Amount
}

// conduct passes damage on through the tile under its target, to each unit that
// has not already been struck.
func (e *Engine) conduct(t *state.Actor, kind *content.DamageType, power formula.Num, struck *[]*state.Actor, by culprit) {
	for _, a := range e.Circuit(t, kind) {
		if slices.Contains(*struck, a) || !a.Standing() {
			continue
		}
		*struck = append(slices.Clip(*struck), a)
		e.deal(a, kind, e.Harm(a, kind, power), play.Event{Text: "arc", Thing: state.Ref("tile", &e.Floor.Tile(a.At).Def)})
		e.checkFall(a, by)
	}
}

func (s step) culprit() culprit {
	if s.source.Fixture || s.to == s.actor {
		return culprit{name: s.source.Ref.Label()}
	}
	return culprit{s.Book.Name(s.actor), s.actor}
}

func (s step) damage() bool {
	power := s.number(0)
	s.deal(s.to, s.Damage, s.Harm(s.to, s.Damage, power), play.Event{Text: "effect", Source: s.source.Ref})
	struck := s.struck
	if struck == nil {
		// Heroes who share the token each meet a tile's effects for themselves.
		struck = &[]*state.Actor{}
		if s.Battle == nil && s.to.Hero {
			*struck = s.Heroes
		}
	}
	s.conduct(s.to, s.Damage, power, struck, s.culprit())
	s.react(s.to.At, s.Damage, s.source.Ref)
	s.checkFall(s.to, s.culprit())
	return true
}

func (s step) spend() bool {
	ev := s.event(play.Spent)
	ev.Resource = s.Resource.String()
	if ev.Amount = worse(s.Resource) * s.shift(s.to, s.Resource, worse(s.Resource)*max(0, s.whole(0))); ev.Amount != 0 {
		s.Emit(ev)
	}
	s.checkFall(s.to, s.culprit())
	return true
}

// maxAfflictions bounds the stacks of timed damage on one unit.
const maxAfflictions = 100

// afflict starts timed damage, and completes and reports the event begun for it.
func (e *Engine) afflict(t *state.Actor, kind *content.DamageType, w play.Work, rounds int, ev play.Event) {
	ev.Kind, ev.Target, ev.Amount, ev.Rounds, ev.Work = play.Afflicted, e.Who(t), w.Result, rounds, w
	ev.Type, ev.Resource = kind.ID, kind.Resource.String()
	e.Emit(ev)
	if w.Result > 0 && rounds > 0 && len(t.Afflictions) < maxAfflictions {
		t.Afflictions = append(t.Afflictions, play.Affliction{Type: kind.ID, Amount: w.Result, Rounds: rounds})
	}
	e.provoke(t)
}

func (s step) afflictWith() bool {
	s.afflict(s.to, s.Damage, s.Harm(s.to, s.Damage, s.number(0)), s.whole(1), play.Event{Source: s.source.Ref})
	return true
}

// fester deals one round of a unit's timed damage.
func (e *Engine) fester(a *state.Actor) {
	for _, wound := range slices.Clone(a.Afflictions) {
		kind := e.Catalog.Damage.Get(wound.Type)
		if kind == nil {
			kind = &content.DamageType{Def: content.Def{ID: wound.Type, Name: wound.Type}}
		}
		if a.Standing() {
			e.deal(a, kind, play.Work{Power: wound.Amount, Result: wound.Amount}, play.Event{Text: "timed"})
			e.checkFall(a, culprit{name: kind.Name})
		}
	}
}

// cure takes points off a unit's timed damage of one type, oldest first.
func (e *Engine) cure(t *state.Actor, kind *content.DamageType, points int, ev play.Event) {
	ev.Kind, ev.Target, ev.Type = play.Cured, e.Who(t), kind.ID
	for i := range t.Afflictions {
		if wound := &t.Afflictions[i]; wound.Type == kind.ID {
			taken := min(wound.Amount, max(0, points-ev.Amount))
			wound.Amount -= taken
			ev.Amount += taken
		}
	}
	t.Afflictions = slices.DeleteFunc(t.Afflictions, func(wound play.Affliction) bool { return wound.Amount == 0 })
	if ev.Amount > 0 {
		e.Emit(ev)
	}
}

func (s step) cureOf() bool {
	s.cure(s.to, s.Damage, s.whole(0), play.Event{Source: s.source.Ref})
	return true
}

// restore lowers stress or raises another resource, and completes and reports
// the event begun for it. An effect that changes nothing is not worth a word.
func (e *Engine) restore(t *state.Actor, r content.Resource, points int, ev play.Event) {
	ev.Amount = -worse(r) * e.shift(t, r, -worse(r)*points)
	if ev.Amount == 0 && ev.Actor.ID == 0 {
		return
	}
	if ev.Kind, ev.Target, ev.Resource = play.Recovered, e.Who(t), r.String(); ev.Amount < 0 {
		ev.Kind, ev.Amount = play.Spent, -ev.Amount
	}
	e.Emit(ev)
}

func (s step) recoverBy() bool {
	if s.to.Down && s.to == s.actor && s.trigger == content.OnDeath && s.Resource == content.HP {
		return s.revive() // healing oneself in the act of falling can mean nothing else
	}
	if !s.to.Standing() || s.to.HP == 0 {
		return false
	}
	s.restore(s.to, s.Resource, s.whole(0), play.Event{Source: s.source.Ref})
	s.checkFall(s.to, s.culprit())
	return true
}

// stun costs a unit the rest of its turn, and puts it last in the next round.
func (e *Engine) stun(t *state.Actor, source play.Ref) {
	if t.Fight.Stunned {
		return
	}
	t.Fight.Stunned, t.Fight.Done, t.Fight.Steps = true, true, 0
	e.Emit(play.Event{Kind: play.Stunned, Target: e.Who(t), Source: source})
	e.interrupt(t)
}

func (s step) stunThem() bool {
	if s.to.Fight.In {
		s.stun(s.to, s.source.Ref)
	}
	return s.to.Fight.In
}

// Rouse ends a unit's stun, if it has one.
func (e *Engine) Rouse(a *state.Actor) {
	if a.Fight.Stunned {
		a.Fight.Stunned = false
		e.Emit(play.Event{Kind: play.Roused, Target: e.Who(a)})
	}
}
