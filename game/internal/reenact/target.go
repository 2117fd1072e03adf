package reenact

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// locatesTarget reports whether an event's cell is where its target stands.
func locatesTarget(ev *play.Event) bool {
	return ev.Kind == play.Used || ev.Kind == play.Fell || ev.Kind == play.Transmuted
}

// applyToTarget applies what an event tells of whom it befell.
func (s *stage) applyToTarget(t *state.Actor, ev *play.Event) {
	if locatesTarget(ev) {
		s.put(t, ev.At)
	}
	switch ev.Kind {
	case play.Damaged, play.Spent:
		s.harm(t, ev.Resource, ev.Amount)
	case play.Recovered:
		s.harm(t, ev.Resource, -ev.Amount)
		s.boost(t, ev)
	case play.Afflicted:
		if ev.Amount > 0 && ev.Rounds > 0 {
			t.Afflictions = append(t.Afflictions, play.Affliction{Type: ev.Type, Amount: ev.Amount, Rounds: ev.Rounds, By: ev.Actor.ID})
		}
	case play.Cured:
		t.Cure(ev.Type, ev.Amount)
	case play.Stunned:
		t.Fight.Stunned, t.Fight.Done = true, true
	case play.Roused:
		t.Fight.Stunned = false
	case play.Fell:
		s.fall(t, ev.Text)
	case play.Transmuted, play.Petrified:
		s.petrify(t, ev.Kind == play.Petrified)
	case play.Rose:
		t.HP = 0
		s.Raise(t, ev.Amount, ev.Source)
		if t.Hero && ev.Source.ID == "" {
			t.Falls++
		}
	case play.Charmed:
		t.Foe, t.Fight.Charmed = t.Foe != (t.Fight.Charmed == 0), max(1, ev.Rounds)
	case play.Uncharmed:
		s.EndCharm(t)
	default:
		s.alter(t, ev)
	}
}

// alter applies an event that changes what a unit is, or what lies on it.
func (s *stage) alter(t *state.Actor, ev *play.Event) {
	cat, id := s.State.Catalog, ev.Thing.ID
	switch kind := ev.Kind; {
	case kind == play.StatusGained && cat.Statuses.Get(id) != nil:
		s.AddStatus(t, cat.Statuses.Get(id), ev.Rounds, ev.Source, 0)
	case kind == play.StatusLost && cat.Statuses.Get(id) != nil:
		s.RemoveCondition(t, cat.Statuses.Get(id))
	case kind == play.BlessingGained && cat.Blessings.Get(id) != nil:
		s.Bless(t, cat.Blessings.Get(id), ev.Source)
	case kind == play.BlessingLost && cat.Blessings.Get(id) != nil:
		s.RemoveCondition(t, cat.Blessings.Get(id))
	case kind == play.BaseChanged && cat.Stats.Get(id) != nil:
		s.Stats.Raise(t, cat.Stats.Get(id), ev.Amount)
	case kind == play.Transformed && cat.Monsters.Get(id) != nil && t.Monster != nil:
		s.withEffects(func() { s.Transform(t, cat.Monsters.Get(id), ev.Source) })
	case kind == play.Affixed && cat.Affixes.Get(id) != nil && ev.Text == "":
		s.AddAffix(t, cat.Affixes.Get(id))
	case kind == play.TraitGained:
		t.Grants = append(t.Grants, state.Grant{Trait: ev.Text, Owner: ev.Source})
		s.Stats.Invalidate(t)
	case kind == play.TraitLost:
		t.Grants = slices.DeleteFunc(t.Grants, func(g state.Grant) bool { return g.Trait == ev.Text && g.Owner.ID == ev.Source.ID })
		s.Stats.Invalidate(t)
	case kind == play.Modified:
		s.boost(t, ev)
	case kind == play.Faded:
		s.fade(t, ev)
	}
}

// harm raises a unit's stress, or lowers another of its resources.
func (s *stage) harm(t *state.Actor, resource string, points int) {
	switch def := s.State.Catalog.FindResource(resource); {
	case def == nil:
	case def.Resource == content.Stress:
		s.add(t, def.Resource, points)
	default:
		s.add(t, def.Resource, -points)
	}
}

// add moves a resource within its bounds.
func (s *stage) add(a *state.Actor, r content.Resource, points int) {
	before := s.Stats.Amount(a, r)
	s.Stats.SetAmount(a, r, min(max(0, state.Sum(before, points)), max(before, s.Stats.Max(a, r))))
}

func (s *stage) fall(t *state.Actor, cause string) {
	s.EndCharm(t)
	t.HP, t.Down, t.Afflictions, t.Fight = 0, true, nil, state.Fight{In: t.Fight.In}
	if t.Hero {
		s.State.Fates = append(s.State.Fates, play.Fate{Hero: t.Name, Class: t.ClassID, By: cause, Depth: s.State.Depth, Turn: s.State.Turn})
	}
}

// petrify makes a statue. Unless it is for good, a hero only falls, which has its own event.
func (s *stage) petrify(t *state.Actor, forGood bool) {
	if forGood || !t.Hero {
		s.EndCharm(t)
		t.HP, t.Statue, t.Afflictions, t.Fight = 0, true, nil, state.Fight{In: t.Fight.In}
	}
}

// boost lays on a unit what lasts of an item that somebody has used on it.
func (s *stage) boost(t *state.Actor, ev *play.Event) {
	def, user := s.State.Catalog.Items.Get(ev.Thing.ID), s.State.Actor(ev.Actor.ID)
	if def == nil || user == nil {
		return
	}
	for i, impact := range def.Impacts {
		if impact.Damage == nil && impact.Duration > 0 && (ev.Kind == play.Modified) == (len(impact.Modifiers) > 0) {
			t.AddBoost(&state.Boost{
				ItemID: def.ID, Item: def, Index: i, Scale: s.Rules.Scale(user), Since: s.State.Turn, Rounds: impact.Duration,
				Recovers: make([]int, len(impact.Recover)), Cures: make([]int, len(impact.Cures)),
			})
			s.Stats.Invalidate(t)
		}
	}
}

func (s *stage) fade(t *state.Actor, ev *play.Event) {
	boosts := slices.DeleteFunc(slices.Clone(t.Boosts), func(b *state.Boost) bool { return b.ItemID != ev.Thing.ID })
	if len(boosts) == 0 {
		s.Withdraw(t, ev.Text)
		return
	}
	s.dropBoost(t, slices.MinFunc(boosts, func(a, b *state.Boost) int { return cmp.Compare(a.Rounds, b.Rounds) }))
}

func (s *stage) dropBoost(t *state.Actor, boost *state.Boost) {
	t.Boosts = state.Without(t.Boosts, boost)
	s.Stats.Invalidate(t)
}
