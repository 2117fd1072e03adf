package gamelog

import (
	"cmp"
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// isHealthLost reports whether an event is damage to health.
func isHealthLost(e *play.Event) bool {
	return e.Kind == play.Damaged && e.Resource == content.HP.String()
}

// addWound adds damage to what its victim has had from the same cause. What units
// dealt counts as one cause, whatever its type.
func (w *Narrator) addWound(wounds []fact, e play.Event, b brevity) []fact {
	cause := w.causeOf(&e)
	i := slices.IndexFunc(wounds, func(f fact) bool { return f.Target.ID == e.Target.ID && f.cause.String() == cause.String() })
	if i < 0 {
		total := play.Event{Kind: play.Damaged, Target: e.Target}
		i, wounds = len(wounds), append(wounds, fact{Event: total, who: unitList{e.Target}, amounts: []int{0}, cause: cause})
	}
	f := &wounds[i]
	f.amounts[0] += e.Amount
	f.Critical = b == ample && (f.Critical || e.Critical)
	if cause == nil && e.Actor.ID != 0 {
		f.from = f.from.with(e.Actor)
	}
	return wounds
}

// causeOf names what did some damage, to follow "from". It is nil if a unit dealt it, or nothing known.
func (w *Narrator) causeOf(e *play.Event) text.Line {
	switch {
	case isBlow(e):
		return nil
	case e.Text == byTime:
		return phrase.Plain(naming.Damage(w.cat, e.Type))
	case e.Text == byArc:
		return the(e.Thing)
	case e.Text == byFumble:
		return phrase.Plain("a fumble")
	}
	return w.sourceName(e.Source)
}

// sourceName words the owner of an effect: "the fire", "thorns", "the gilded status".
func (w *Narrator) sourceName(source play.Ref) text.Line {
	name, item := source.Label(), w.itemOf(source)
	switch {
	case source.ID == "":
		return nil
	case slices.Contains([]string{"tile", "furniture", "monster"}, source.Kind), item != nil && item.Kind != content.Magic:
		return the(source)
	case english.IsState(name) && !strings.HasSuffix(name, "ing"):
		return phrase.Say("the {} {}", phrase.Thing(name), phrase.Plain(source.Kind))
	}
	return phrase.Thing(name)
}

// totals makes one wound of all that each victim had. It keeps the worst cause that
// is not a unit, since that one is easily missed on the map and can be got away from.
func totals(wounds []fact) []fact {
	return phrase.Each(byUnits(wounds, func(f fact) unitList { return f.who }), func(all []fact) fact {
		total := fact{Event: all[0].Event, who: all[0].who, amounts: []int{0}}
		slices.SortStableFunc(all, func(a, b fact) int { return cmp.Compare(b.amounts[0], a.amounts[0]) })
		for _, f := range all {
			total.amounts[0] += f.amounts[0]
			if total.cause == nil && f.cause != nil {
				total.cause, total.share = f.cause, f.amounts[0]
			}
		}
		return total
	})
}

// wounded words damage with what did it, where a summary has worked that out.
func (w *Narrator) wounded(f *fact) clause {
	switch {
	case len(f.from) > 0:
		return f.does("take", w.harm(f), phrase.Plain("from"), f.from.nameAmong(w.crowd))
	case f.share > 0 && f.share < f.amounts[0]:
		return f.does("take", w.harm(f), phrase.Say("({} from {})", phrase.Figure(f.share), f.cause))
	case f.cause != nil:
		return f.does("take", w.harm(f), phrase.Plain("from"), f.cause)
	}
	c := f.does("take", w.harm(f))
	if source := w.sourceName(f.Source); source != nil {
		untyped := *f
		if strings.Contains(source.String(), naming.Damage(w.cat, f.Type)) { // not "18 fire from the fire"
			untyped.Type = ""
		}
		c.credited = phrase.Say("{} from {}", w.harm(&untyped), source)
	}
	return c
}

// creditDamage says "takes 9 from the nails" where damage is all that its owner did to some units.
func creditDamage(group []clause) []clause {
	credited := slices.Clone(group)
	for i, c := range group {
		didMore := slices.ContainsFunc(group, func(other clause) bool { return other.owner == c.owner && other.credited == nil })
		if !didMore {
			credited[i].rest, credited[i].owner = c.credited, play.Ref{}
		}
	}
	return credited
}
