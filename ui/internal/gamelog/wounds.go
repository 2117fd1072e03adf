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

// addWound adds damage to what its victim has had from the same cause. All units' blows
// count as one cause, except at barest, where totals needs each attacker's share.
func (w *Narrator) addWound(wounds []fact, e play.Event, b brevity) []fact {
	cause := w.causeOf(&e)
	i := slices.IndexFunc(wounds, func(f fact) bool {
		apart := b == barest && cause == nil && len(f.from) > 0 && f.from[0].Name != e.Actor.Name
		return f.Target.ID == e.Target.ID && f.cause.String() == cause.String() && !apart
	})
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
	return w.dealer(e)
}

// dealer names the owner of the effect that did some damage. For a foe's affix, that is the foe.
func (w *Narrator) dealer(e *play.Event) text.Line {
	if e.Source.Kind == "affix" && e.Actor.Name != "" && !e.Actor.Hero && e.Actor.ID != e.Target.ID {
		return unitList{e.Actor}.name()
	}
	return w.sourceName(e.Source)
}

// sourceName words the owner of an effect: the fire, thorns, or "on guard"
// in quotes, since that is no noun.
func (w *Narrator) sourceName(source play.Ref) text.Line {
	name, item := source.Label(), w.itemOf(source)
	switch {
	case source.ID == "":
		return nil
	case slices.Contains([]string{"tile", "furniture", "monster"}, source.Kind), item != nil && item.Kind != content.Magic:
		return the(source)
	case english.IsState(name):
		return phrase.Thing(inQuotes(name))
	}
	return phrase.Thing(name)
}

// totals adds up each victim's wounds, and names the largest cause. An attacker is named
// only for the worst hurt victim. Other causes, such as fire, are named for anyone, since
// they are easily missed on the map.
func totals(wounds []fact) []fact {
	victims := byUnits(wounds, func(f fact) unitList { return f.who })
	all, most := make([]fact, len(victims)), 0
	for i, parts := range victims {
		all[i] = fact{Event: parts[0].Event, who: parts[0].who, amounts: []int{0}}
		for _, part := range parts {
			all[i].amounts[0] += part.amounts[0]
		}
		most = max(most, all[i].amounts[0])
	}
	for i, parts := range victims {
		worstHurt := all[i].amounts[0] == most
		parts = slices.DeleteFunc(parts, func(f fact) bool { return f.cause == nil && (!worstHurt || len(f.from) == 0) })
		if len(parts) == 0 {
			continue
		}
		worst := slices.MaxFunc(parts, func(a, b fact) int { return cmp.Compare(a.amounts[0], b.amounts[0]) })
		all[i].cause, all[i].share = phrase.Join("", worst.cause, worst.from.name()), worst.amounts[0]
	}
	return all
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
	if source := w.dealer(&f.Event); source != nil {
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
