package gamelog

import (
	"cmp"
	"slices"
	"strconv"

	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/text"
)

// fact is the same thing happening to one unit or to several.
type fact struct {
	play.Event
	who     unitList
	amounts []int      // one for each of who
	things  []play.Ref // of events that are told as a list
	counts  []int      // one for each of things
	bought  int        // in a purchase, how many
	upTo    bool       // the amount is the most that any hero got
	from    unitList   // in a summary, who dealt the damage
	cause   text.Line  // in a summary, what did it if no unit did
	share   int        // how much of the damage that cause did, if it is a total
}

// gather merges an episode's events that are alike.
func gather(s episode) []fact {
	var facts []fact
	for _, e := range s {
		switch {
		case s.buys(play.Ware) && e.Kind == play.Gained && e.Thing.ID == s[0].Thing.ID:
			facts[0].bought += e.Amount
		case s.buys(play.Repair) && e.Kind == play.Repaired, s.buys(play.Lift) && e.Kind == play.BlessingLost && e.Thing.ID == s[0].Thing.ID:
			// The purchase says it.
		case e.Kind == play.Recovered && e.Source.Kind == "rules" && e.Target.Hero:
			facts = addReward(facts, e)
		default:
			facts = merge(facts, dropObviousSource(e, &s[0]))
		}
	}
	return facts
}

func (s episode) buys(kind play.OfferKind) bool {
	return s[0].Kind == play.Bought && s[0].Text == string(kind)
}

// addReward notes what the rules restore to each hero as one thing that the party
// gets, "up to" the largest amount, in place of a sentence for each hero.
func addReward(facts []fact, e play.Event) []fact {
	i := slices.IndexFunc(facts, func(f fact) bool { return f.upTo && f.Resource == e.Resource })
	if i < 0 {
		e.Source = play.Ref{}
		return append(facts, fact{Event: e, who: unitList{{}}, amounts: []int{e.Amount}, upTo: true})
	}
	facts[i].amounts[0] = max(facts[i].amounts[0], e.Amount)
	return facts
}

// dropObviousSource drops an owner that goes without saying: the rules, the unit itself, or
// the thing that the episode's first event has just named.
func dropObviousSource(e play.Event, first *play.Event) play.Event {
	var named bool
	switch first.Kind {
	case play.Used, play.Interacted, play.Equipped, play.Transmuted, play.Chosen:
		named = e.Source.Kind == first.Thing.Kind && e.Source.ID == first.Thing.ID
	case play.Bought:
		named = e.Source.Kind == "furniture"
	}
	own := e.Source.Kind == "monster" && e.Source.Label() == subject(&e).Name
	spread := e.Kind == play.TileChanged && e.Source.Kind == "tile"
	gauge := e.Source.Kind == "resource" || e.Source.Kind == "var" // its threshold has just been told
	if e.Source.Kind == "rules" || named || gauge || own || spread || e.Kind == play.TraitGained || e.Kind == play.TraitLost {
		e.Source = play.Ref{}
	}
	return e
}

func merge(facts []fact, e play.Event) []fact {
	i := slices.IndexFunc(facts, func(f fact) bool { return alike(&f, &e) })
	if i < 0 {
		i = len(facts)
		facts = append(facts, fact{Event: e})
	}
	f, who := &facts[i], subject(&e)
	if at := slices.Index(f.things, e.Thing); at >= 0 && happensToGear(e.Kind) {
		f.counts[at] += e.Amount
	} else {
		f.things, f.counts = append(f.things, e.Thing), append(f.counts, e.Amount)
	}
	if at := f.who.index(who); at >= 0 {
		f.amounts[at] += e.Amount
	} else {
		f.who, f.amounts = append(f.who, who), append(f.amounts, e.Amount)
	}
	return facts
}

// happensToGear reports whether an event can happen to the same piece twice over.
func happensToGear(kind play.Kind) bool {
	return slices.Contains([]play.Kind{play.Worn, play.Broke, play.Repaired, play.Imbued, play.Equipped, play.Unequipped}, kind)
}

func alike(f *fact, e *play.Event) bool {
	if f.Kind != e.Kind || f.Source != e.Source || f.upTo {
		return false
	}
	if cmp.Compare(f.Amount, 0) != cmp.Compare(e.Amount, 0) {
		return false // a gain, a loss and nothing each have words of their own
	}
	switch e.Kind {
	case play.Sighted:
		return (f.Actor.ID == 0) == (e.Actor.ID == 0)
	case play.Gained, play.Fell:
		return f.Target.Hero == e.Target.Hero && f.Target.Ally == e.Target.Ally
	case play.Equipped, play.Unequipped, play.Dropped, play.Broke, play.Worn, play.Repaired:
		return f.Actor == e.Actor
	case play.Recovered, play.Spent:
		return f.Resource == e.Resource && f.Text == e.Text
	case play.Crossed, play.Charmed:
		return f.Thing == e.Thing && f.Amount == e.Amount && f.Rounds == e.Rounds
	case play.Spoke:
		return f.Text == e.Text
	case play.Afflicted:
		return f.Type == e.Type && f.Rounds == e.Rounds
	}
	if isBlow(e) && f.who.index(e.Target) >= 0 {
		return false // a further impact
	}
	return f.Thing == e.Thing && f.Type == e.Type && f.Resource == e.Resource && f.Text == e.Text && f.Critical == e.Critical
}

// subject is whom an event is told of.
func subject(e *play.Event) play.Who {
	switch e.Kind {
	case play.Used, play.Transmuted, play.WoundUp, play.Fumbled, play.Interrupted:
		return e.Actor
	}
	if e.Target.ID != 0 {
		return e.Target
	}
	return e.Actor
}

// amount words a fact's amounts: "12", "12 and 9" for two units, or "9-14".
func (f *fact) amount() string {
	if len(f.amounts) == 2 && f.amounts[0] != f.amounts[1] && !f.who.sameName() {
		return strconv.Itoa(f.amounts[0]) + " and " + strconv.Itoa(f.amounts[1])
	}
	return f.spread()
}

func (f *fact) spread() string { return english.Between(slices.Min(f.amounts), slices.Max(f.amounts)) }
