package gamelog

import (
	"slices"

	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

func (w *Narrator) ofItems(f *fact) (clause, bool) {
	items := func() text.Line { return phrase.List(phrase.Each(f.things, the)...) }
	switch f.Kind {
	case play.Gained:
		return f.whole(phrase.Say("you get {}", w.tally(f.things, f.counts))), true
	case play.Taken:
		return f.whole(phrase.Say("you part with {}", w.tally(f.things, f.counts))), true
	case play.Vanished:
		gone := english.Agree("be", english.IsMany(f.Thing.Label())) + english.Pick(f.Thing.Kind == "item", " used up", " gone")
		return f.whole(phrase.Say("{} {}", the(f.Thing), phrase.Plain(gone))).unowned(), true
	case play.Dropped:
		return f.does("drop", w.tally(f.things, f.counts)), true
	case play.GoldGained:
		if f.amounts[0] < 0 {
			return f.whole(phrase.Say("you lose {}", naming.Gold(w.cat, -f.amounts[0]))), true
		}
		return f.whole(phrase.Say("you gain {}", naming.Gold(w.cat, f.amounts[0]))), true
	case play.Equipped:
		return f.does("equip", items()), true
	case play.Unequipped:
		return f.does("put away", items()), true
	case play.Learned:
		return f.does("learn", phrase.Thing(f.Thing.Label())), true
	case play.Broke:
		return f.whole(phrase.SayIn(f.who.harmTone(), "{} {}!", ownedItems(f), phrase.Toned(f.who.harmTone(), english.Agree("break", severalThings(f))))), true
	case play.Repaired:
		return f.whole(phrase.Say("{} wear comes off {}", phrase.Plain(f.wear()), ownedItems(f))), true
	case play.Worn:
		return f.whole(phrase.Say("{} {} {} wear", ownedItems(f), phrase.Verb("take", severalThings(f)), phrase.Toned(f.who.harmTone(), f.wear()))), true
	case play.Imbued:
		return f.whole(phrase.Say("{} {} {}", ownedItems(f), phrase.Verb("gain", severalThings(f)), phrase.Thing(f.Text))), true
	case play.RanOut:
		return f.does("run out of", phrase.Thing(plural.Of(english.Bare(f.Thing.Label())))).in(text.Warning), true
	}
	return clause{}, false
}

// ownedItems words "Bram's dirk", or "Bram's gear" for more than two things.
func ownedItems(f *fact) text.Line {
	what := phrase.List(phrase.Each(f.things, func(r play.Ref) text.Line { return phrase.Thing(english.Bare(r.Label())) })...)
	if len(f.things) > 2 {
		what = phrase.Plain("gear")
	}
	return phrase.Say("{} {}", phrase.Possessive(f.who.name()), what)
}

func (f *fact) wear() string { return english.Between(slices.Min(f.counts), slices.Max(f.counts)) }

func severalThings(f *fact) bool {
	return len(f.things) == 2 || len(f.things) == 1 && english.IsMany(f.Thing.Label())
}
