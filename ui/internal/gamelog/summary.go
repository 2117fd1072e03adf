package gamelog

import (
	"slices"
	"unicode/utf8"

	"gildfall/game/play"
	"gildfall/ui/internal/text"
)

// brevity is how much a summary leaves out.
type brevity int

const (
	ample  brevity = iota // only what the screen shows anyway
	brief                 // and side effects that do not hurt the party
	bare                  // and all but health lost and what changes the battle
	barest                // and all but the worst of what did the harm
)

// room is the length that a summary tries to keep to. It is two lines of a small
// terminal, so that a hero's action and the foes' answer fit the log together.
const room = 150

// sumUp words a run of episodes, as fully as there is room for.
func (w *Narrator) sumUp(run []episode) text.Line {
	var line text.Line
	for b := ample; b <= barest; b++ {
		line = w.sumUpAt(b, run)
		if utf8.RuneCountInString(line.String()) <= room || slices.Contains([]play.Kind{play.Arrived, play.SceneBegan, play.Chosen}, run[0][0].Kind) {
			break
		}
	}
	return line
}

func (w *Narrator) sumUpAt(b brevity, run []episode) text.Line {
	var kept []episode
	for _, s := range run {
		if short := w.abridge(s, b); len(short) > 0 {
			kept = append(kept, short)
		}
	}
	switch {
	case len(kept) == 0:
		return nil
	case len(kept) == 1 && (b == ample || !kept[0].isAutomatic()):
		return w.tell(kept[0])
	}
	return w.among(slices.Concat(kept...)).sentences(w.byVictim(kept, b), nil)
}

// abridge leaves out what a summary can do without.
func (w *Narrator) abridge(s episode, b brevity) episode {
	var kept episode
	for i, e := range s {
		told := dropObviousSource(e, &s[0])
		if e.Kind == play.Damaged && s[0].Kind == play.Used && e.Source.Kind == s[0].Thing.Kind && e.Source.ID == s[0].Thing.ID {
			told.Actor = s[0].Actor // so that the attacker is named even if the Used event is cut
		}
		switch {
		case w.cutAt(&told, &s[0]) <= b, onlySoftens(&e, s[i+1:]):
		case e.Source.Kind == "rules":
			kept = append(kept, e) // gather needs the source to tell a reward
		default:
			kept = append(kept, told)
		}
	}
	return kept
}

// onlySoftens reports whether an event spares a hero just a part of the damage that follows.
// The figure for what the hero takes allows for that.
func onlySoftens(e *play.Event, later []play.Event) bool {
	if e.Kind != play.Absorbed || !e.Target.Hero {
		return false
	}
	i := slices.IndexFunc(later, func(next play.Event) bool { return isHealthLost(&next) && next.Target.ID == e.Target.ID })
	return i >= 0 && later[i].Amount > 0
}

// never is what cutAt returns for an event that no summary leaves out.
const never = barest + 1

// cutAt is the brevity at which an event is first left out.
func (w *Narrator) cutAt(e, first *play.Event) brevity {
	ours := subject(e).Hero || subject(e).ID == 0
	// direct is what a hero's own action did, as against what it set off.
	direct := first.Kind == play.Used && first.Actor.Hero && e.Source.ID == ""
	// unless keeps an event that matters for one step longer.
	unless := func(matters bool, b brevity) brevity {
		if matters {
			return b + 1
		}
		return b
	}
	switch e.Kind {
	case play.Stepped, play.Rested, play.RoundBegan, play.Roused, play.Faded:
		return ample
	case play.StatusLost:
		return unless(direct, ample)
	case play.Waited, play.Equipped, play.Unequipped, play.TraitGained, play.TraitLost:
		return unless(ours, ample)
	case play.Missed:
		if !isMiss(e) {
			return ample
		}
		if direct {
			return never
		}
		return bare
	case play.Damaged:
		return cutDamageAt(e, ours, direct)
	case play.StatusGained:
		status := w.cat.Statuses.Get(e.Thing.ID)
		return unless(direct || ours && (status == nil || status.Harmful), brief)
	case play.Afflicted, play.Spent, play.Displaced:
		return unless(direct || ours, brief)
	case play.Recovered, play.Cured, play.Modified:
		return unless(e.Source.ID == "", brief)
	case play.TileChanged, play.Worn, play.Repaired, play.Woke, play.Absorbed:
		return brief
	}
	return never
}

func cutDamageAt(e *play.Event, ours, direct bool) brevity {
	switch {
	case e.Text == byExhaustion, e.Amount == 0 && !isBlow(e):
		return ample
	case direct, isHealthLost(e) && (ours || isByFoesEffect(e)):
		return never
	case ours:
		return bare
	}
	return brief
}

// isByFoesEffect reports whether a monster's own effect did something, as when one bursts.
// Unlike what the party's gear adds to each blow, that is news even if a foe suffers it.
func isByFoesEffect(e *play.Event) bool {
	return e.Source.Kind == "monster" || e.Source.Kind == "affix" && e.Actor.ID != 0 && !e.Actor.Hero
}

// byVictim retells episodes by who suffered, not by who acted: the player wants to
// know what has become of each hero.
func (w *Narrator) byVictim(run []episode, b brevity) []fact {
	var wounds, misses, others []fact
	for _, s := range run {
		struck := slices.ContainsFunc(s, func(e play.Event) bool { return isBlow(&e) || isMiss(&e) })
		for _, e := range s {
			health := isHealthLost(&e)
			if b > ample && !health || e.Source.Kind == "rules" {
				e.Source = play.Ref{}
			}
			switch {
			case e.Kind == play.Used && (struck || b >= bare || len(s) == 1 && b == brief):
			case health && (isBlow(&e) || b > ample):
				wounds = w.addWound(wounds, e, b)
			case isBlow(&e):
				others = merge(others, play.Event{Kind: e.Kind, Target: e.Target, Amount: e.Amount, Type: e.Type})
			case e.Kind == play.Missed:
				misses = merge(misses, play.Event{Kind: play.Missed, Actor: e.Actor})
			default:
				others = merge(others, e)
			}
		}
	}
	misses = onlyMissed(misses, wounds, others)
	if b == barest {
		wounds = totals(wounds)
	}
	return slices.Concat(wounds, others, misses)
}

// onlyMissed keeps the misses of those of whom there is nothing else to tell.
func onlyMissed(misses, wounds, others []fact) []fact {
	if len(misses) == 0 {
		return nil
	}
	f := &misses[0]
	f.who = slices.DeleteFunc(f.who, func(who play.Who) bool {
		return slices.ContainsFunc(wounds, func(wound fact) bool { return wound.from.index(who) >= 0 }) ||
			slices.ContainsFunc(others, func(o fact) bool { return o.Kind == play.Fumbled && o.who.index(who) >= 0 })
	})
	if len(f.who) == 0 {
		return nil
	}
	return misses
}
