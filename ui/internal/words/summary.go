package words

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/text"
)

// sumUp words a run of scenes as shortly as it can. Several are told by victim,
// not by attacker: the player wants to know what has become of each hero.
func (w *Words) sumUp(run []scene) text.Line {
	var kept []scene
	for _, s := range run {
		s = slices.DeleteFunc(slices.Clone(s), isRoutine)
		if len(s) > 0 {
			kept = append(kept, s)
		}
	}
	switch len(kept) {
	case 0:
		return nil
	case 1:
		return w.tell(kept[0])
	}
	var wounds, misses, others []fact
	for _, s := range kept {
		struck := slices.ContainsFunc(s, func(e play.Event) bool { return isBlow(&e) || isMiss(&e) })
		for _, e := range s {
			switch e = disown(e, &s[0]); {
			case e.Kind == play.Used && struck:
			case isBlow(&e):
				wounds = wound(wounds, e)
			case e.Kind == play.Missed:
				misses = merge(misses, play.Event{Kind: play.Missed, Actor: e.Actor})
			default:
				others = merge(others, e)
			}
		}
	}
	return w.recount(slices.Concat(wounds, others, onlyMissed(misses, wounds)), nil)
}

// isRoutine reports whether a summary can do without an event.
func isRoutine(e play.Event) bool {
	switch e.Kind {
	case play.Stepped, play.Rested, play.RoundBegan, play.Roused, play.Faded:
		return true
	case play.Waited, play.Equipped, play.Unequipped, play.TraitGained, play.TraitLost:
		return e.Actor.ID != 0 && !e.Actor.Hero || e.Target.ID != 0 && !e.Target.Hero
	case play.StatusLost:
		return !e.Target.Hero
	case play.Missed:
		return !isMiss(&e)
	case play.Damaged:
		return e.Text == byExhaustion
	}
	return false
}

// wound adds a blow to its victim's total. Damage to health is added up whatever
// its type.
func wound(wounds []fact, e play.Event) []fact {
	if e.Resource == content.HP.String() {
		e.Type = ""
	}
	i := slices.IndexFunc(wounds, func(f fact) bool { return f.Target.ID == e.Target.ID && f.Type == e.Type })
	if i < 0 {
		e.Work = play.Work{}
		i, wounds = len(wounds), append(wounds, fact{Event: e, who: cast{e.Target}, amounts: []int{0}})
	}
	f := &wounds[i]
	f.amounts[0] += e.Amount
	f.Critical = f.Critical || e.Critical
	f.from = f.from.with(e.Actor)
	return wounds
}

// onlyMissed keeps the misses of those who landed nothing at all.
func onlyMissed(misses, wounds []fact) []fact {
	if len(misses) == 0 {
		return nil
	}
	f := &misses[0]
	f.who = slices.DeleteFunc(f.who, func(who play.Who) bool {
		return slices.ContainsFunc(wounds, func(wound fact) bool { return wound.from.index(who) >= 0 })
	})
	if len(f.who) == 0 {
		return nil
	}
	return misses
}
