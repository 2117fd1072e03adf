package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// pendingPhases lists the phases of a monster that have not begun.
func pendingPhases(a *state.Actor) []content.Phase {
	if kind := a.FirstKind(); kind != nil && a.Phase < len(kind.Phases) {
		return kind.Phases[a.Phase:]
	}
	return nil
}

// heldHP is the least hp that one loss can leave a unit with: just under the share
// of its next phase that holds, or 0.
func (e *Engine) heldHP(a *state.Actor) int {
	for _, phase := range pendingPhases(a) {
		if phase.Holds {
			share := int64(e.Stats.Max(a, content.HP)) * int64(phase.Under)
			return min(a.HP, max(1, int((share-1)/100)))
		}
	}
	return 0
}

// LossCap is the most hp that one loss can take from a unit with a phase that holds, or 0 if it has none.
func (e *Engine) LossCap(a *state.Actor) int {
	if held := e.heldHP(a); held > 0 {
		return a.HP - held
	}
	return 0
}

// beginPhases begins each phase whose share a monster's health has fallen under.
func (e *Engine) beginPhases(a *state.Actor) {
	for pending := pendingPhases(a); len(pending) > 0; pending = pendingPhases(a) {
		phase := &pending[0]
		if !a.Standing() || a.HP == 0 || !e.Rules.HealthUnder(a, phase.Under) && (!phase.Holds || a.HP > 1) {
			return
		}
		a.Phase++
		e.Emit(play.Event{Kind: play.PhaseBegan, Actor: e.Rules.Who(a), Amount: a.Phase})
		if phase.Say != "" {
			e.Emit(play.Event{Kind: play.Spoke, Actor: e.Rules.Who(a), Text: phase.Say})
		}
		if phase.Becomes != nil {
			e.Transform(a, phase.Becomes, play.Ref{})
		}
		e.run(rules.Source{Ref: a.KindRef(), Effects: phase.Effects, Since: &a.Joined}, a, triggerInfo{})
	}
}

// Transform gives a monster another kind's form, gear and moves. It keeps its hp,
// its statuses, and any item that both kinds have.
func (e *Engine) Transform(a *state.Actor, kind *content.Monster, source play.Ref) {
	old, owner := a.Monster, a.KindRef()
	e.Emit(play.Event{Kind: play.Transformed, Target: e.Rules.Who(a), Thing: state.Ref("monster", &kind.Def), Source: source})
	e.swap(a, func() {
		a.Origin = a.FirstKind()
		a.OriginID, a.Monster, a.MonsterID = a.Origin.ID, kind, kind.ID
		a.Affixes = slices.DeleteFunc(slices.Clone(a.Affixes), func(affix state.Affix) bool { return slices.Contains(old.Affixes, affix.Def) })
		a.Affixes = a.Affixes.With(kind.Affixes...)
		e.Stats.Invalidate(a)
		e.Silently(func() {
			e.RevokeGrants(func(g state.Grant) bool { return g.Bearer == a.ID && sameOwner(g.Owner, owner) })
			lost := slices.Concat(lacking(old.Equip, kind.Equip), lacking(old.Know, kind.Know))
			for _, it := range slices.Concat(a.Gear, a.Magic) {
				if slices.Contains(lost, it.Def) {
					e.destroy(a, it)
				}
			}
			e.giveKit(a, Kit{lacking(kind.Equip, old.Equip), lacking(kind.Carry, old.Carry), kind.Know})
		})
	})
}

// lacking lists the items of one list that another does not have.
func lacking(items, other []*content.Item) []*content.Item {
	return slices.DeleteFunc(slices.Clone(items), func(it *content.Item) bool { return slices.Contains(other, it) })
}

func (s step) transform(e *Engine) bool {
	if s.to.Hero || s.to.Monster == nil {
		return false
	}
	if s.to.Monster != s.effect.Monster {
		e.Transform(s.to, s.effect.Monster, s.owner())
	}
	return true
}
