package gamelog

import (
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/content/plural"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// clause words one fact. It is empty for what is not worth a word.
func (w *Narrator) clause(f *fact) clause {
	if changesNothing(&f.Event) {
		return clause{}
	}
	for _, part := range []func(*fact) (clause, bool){w.ofParty, w.ofDungeon, w.ofItems, w.ofBattle, w.ofImpacts, w.ofConditions, w.ofStory, w.ofForms} {
		if c, ok := part(f); ok {
			return c
		}
	}
	return ofUnknown(f)
}

// ofUnknown says what it can of a kind of event from other rules.
func ofUnknown(f *fact) clause {
	parts := []text.Line{phrase.Plain(f.Actor.Name), phrase.Plain(f.Target.Name), phrase.Thing(f.Thing.Label()), phrase.Plain(english.OneLine(f.Text))}
	if f.Amount != 0 {
		parts = append(parts, phrase.Figure(f.Amount))
	}
	return f.whole(phrase.Join(": ", phrase.Plain(strings.ReplaceAll(string(f.Kind), "-", " ")), phrase.Join(", ", parts...)))
}

func (w *Narrator) ofParty(f *fact) (clause, bool) {
	switch f.Kind {
	case play.Rolled, play.Allocated, play.ClassChosen:
		return clause{}, true
	case play.Joined:
		return f.whole(phrase.Say("{} the {} joins the party", f.who.name(), phrase.Plain(english.Bare(f.Thing.Label())))), true
	case play.Dismissed:
		return f.does("leave the party"), true
	case play.Experience:
		return f.whole(phrase.Say("{} experience", phrase.Strong("+"+f.spread()))), true
	case play.LevelGained:
		return f.whole(phrase.Toned(text.Good, "the party reaches level "+strconv.Itoa(f.Amount)+"!")), true
	case play.PerkChosen:
		return f.does("choose", phrase.Thing(f.Thing.Label())), true
	case play.FeatEarned:
		return f.whole(phrase.SayIn(text.Gold, "a feat: {}!", phrase.Strong(f.Thing.Label()))), true
	case play.Won:
		if f.Thing.ID != "" {
			return f.whole(phrase.Say("{} {}", phrase.Toned(text.Gold, "you have won!"), phrase.Capital(phrase.Thing(f.Thing.Label())))), true
		}
		return f.whole(phrase.Toned(text.Gold, english.Pick(w.cat.Rules.Story == "", "the curse is ended. You have won!", "you have won!"))), true
	case play.Lost:
		return f.whole(phrase.Toned(text.Bad, "the whole party is down. The run is over")), true
	}
	return clause{}, false
}

func (w *Narrator) ofDungeon(f *fact) (clause, bool) {
	switch f.Kind {
	case play.Stepped, play.Rested:
		return clause{}, true
	case play.Arrived:
		place := phrase.Sentence(phrase.Join(", ", phrase.Strong("floor "+strconv.Itoa(f.Amount)), phrase.Plain(f.Thing.Label())))
		return f.whole(phrase.Join(" ", place, phrase.Faint(english.OneLine(f.Text)), bossAhead(f.Source))).unowned(), true
	case play.Displaced:
		return displaced(f), true
	case play.Sighted:
		return f.whole(phrase.Say("you see {}", w.sights(f))), true
	case play.Woke:
		return f.does("wake").in(text.Warning), true
	case play.TileChanged:
		return w.tileChanged(f), true
	case play.Revealed:
		if f.Amount == 0 {
			return f.whole(phrase.Plain("you learn nothing new of the floor")), true
		}
		return f.whole(phrase.Say("{} of the floor mapped", phrase.Plain(plural.Count(f.Amount, "more cell")))), true
	case play.Dusk:
		return f.whole(phrase.Toned(text.Warning, "night falls")), true
	case play.Dawn:
		return f.whole(phrase.Plain("day breaks")), true
	case play.Camped:
		return f.whole(phrase.Plain("you make camp")), true
	case play.Interacted:
		return f.does(english.Pick(naming.BeginsScene(w.cat, f.Thing.ID), "approach", "use"), the(f.Thing)), true
	case play.Bought:
		return w.bought(f), true
	case play.Transmuted:
		what := the(f.Thing)
		if f.Target.ID != 0 {
			what = unitList{f.Target}.name()
		}
		pay := naming.Gold(w.cat, f.Amount)
		if f.Amount == 0 {
			pay = phrase.Plain("nothing")
		}
		return f.does(naming.Touch(w.cat), what, phrase.Plain("for"), pay, w.stress(f, w.cat.Rules.TransmuteStress)), true
	case play.Said:
		return f.whole(phrase.Plain(english.OneLine(f.Text))), true
	case play.Looted:
		return f.whole(phrase.Say("{} {}", phrase.Plain(plural.Count(f.amounts[0], "item")), phrase.Verb("turn up", f.amounts[0] != 1))), true
	case play.ChainCut:
		if f.Text == "command" {
			return f.whole(phrase.Toned(text.Warning, "effects stop for this turn, at the limit of "+plural.Count(f.Amount, "step"))), true
		}
		return f.whole(phrase.Toned(text.Warning, "a chain of effects is cut short at "+plural.Count(f.Amount, "link"))), true
	}
	return clause{}, false
}

// bossAhead names the boss that an arrival tells of, or is nil.
func bossAhead(boss play.Ref) text.Line {
	if boss.Kind != "monster" {
		return nil
	}
	name := boss.Label()
	return phrase.SayIn(text.Warning, "{} waits below.", text.Of(text.Foe, english.Capital(english.Definite(name)+name)))
}

func displaced(f *fact) clause {
	switch f.Text {
	case "place":
		return clause{}
	case "push":
		return f.does("be", phrase.Plain("pushed back"))
	case "pull":
		return f.does("be", phrase.Plain("pulled in"))
	case "leap":
		return f.does("leap in")
	case "swap":
		return f.does("change places")
	case "teleport":
		return f.does("be", phrase.Plain("whisked away"))
	case "land":
		return f.does("reach firm ground")
	}
	return f.does("be", phrase.Plain("moved"))
}

func (w *Narrator) sights(f *fact) text.Line {
	if f.Actor.ID != 0 {
		return f.who.nameWith(english.Article)
	}
	return w.tally(f.things, nil)
}

// tileChanged speaks only of ground that now matters: dust and ash go unsaid.
func (w *Narrator) tileChanged(f *fact) clause {
	if t := w.cat.Tiles.Get(f.Thing.ID); t != nil && !t.Hazard && !t.Boon && !t.Opaque && len(t.Modifiers) == 0 {
		return clause{}
	}
	verb := "appear"
	if len(f.things) > 1 {
		verb = "spread"
	}
	name := f.Thing.Label()
	return f.whole(phrase.Join(" ", phrase.Thing(name), phrase.Verb(verb, english.IsMany(name))))
}

func (w *Narrator) bought(f *fact) clause {
	name, price := f.Thing.Label(), naming.Gold(w.cat, f.Amount)
	switch play.OfferKind(f.Text) {
	case play.Ware:
		return f.whole(phrase.Say("you buy {} for {}", w.counted(f.bought, f.Thing), price))
	case play.Repair:
		return f.whole(phrase.Say("you pay {} to mend {}", price, the(f.Thing)))
	case play.Lift:
		return f.whole(phrase.Say("you pay {} to lift {} from {}", price, phrase.Thing(name), f.who.name()))
	case play.Recruit:
		return f.whole(phrase.Say("you pay {} for a recruit", price))
	}
	if f.Amount == 0 {
		return f.whole(phrase.Thing(name))
	}
	return f.whole(phrase.Say("{}, for {}", phrase.Thing(name), price))
}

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

func (w *Narrator) ofBattle(f *fact) (clause, bool) {
	switch f.Kind {
	case play.BattleBegan:
		return f.whole(phrase.Toned(text.Warning, "battle with "+plural.Count(f.Amount, "foe")+"!")), true
	case play.RoundBegan:
		return f.whole(phrase.Faint("Round " + strconv.Itoa(f.Amount) + ".")), true
	case play.BattleEnded:
		return f.whole(battleEnded(f)), true
	case play.Waited:
		return f.does("wait"), true
	case play.Retreated:
		return f.does("panic", phrase.Plain("and"), phrase.Verb("retreat", f.who.many()), w.stress(f, -f.Amount)).in(f.who.harmTone()), true
	case play.Fled:
		if f.Text == "routed" {
			return f.does("be", phrase.Toned(text.Good, "routed")), true
		}
		return f.does("flee", w.stress(f, w.cat.Rules.FleeStress)), true
	case play.Summoned:
		return f.whole(phrase.Join(" ", f.who.nameWith(english.Article), phrase.Verb("appear", f.who.many()))), true
	case play.WoundUp:
		return f.does("wind up for", phrase.Toned(text.Warning, quotedMove(f.Thing)+"!")).in(text.Warning), true
	case play.Interrupted:
		return f.whole(phrase.Say("{} will not land", phrase.Owned(f.who.name(), quotedMove(f.Thing)))), true
	}
	return clause{}, false
}

// stress notes what an act did to a hero's stress, since no other event does.
func (w *Narrator) stress(f *fact, by int) text.Line {
	if by == 0 || !f.Actor.Hero || naming.IsHidden(w.cat, content.Stress.String()) {
		return nil
	}
	return phrase.Faint("(" + english.Signed(by) + " " + naming.Resource(w.cat, content.Stress) + ")")
}

func battleEnded(f *fact) text.Line {
	switch f.Text {
	case "won":
		return phrase.Toned(text.Good, "victory in "+plural.Count(f.Amount, "round")+"!")
	case "fled":
		return phrase.Toned(text.Warning, "the party escapes")
	}
	return phrase.Plain("the battle is over")
}

// changesNothing reports whether an event is an amount of 0 with nothing else to
// tell. Damage is not: that someone is immune is news.
func changesNothing(e *play.Event) bool {
	switch e.Kind {
	case play.Recovered, play.Spent, play.Cured, play.BaseChanged, play.GoldGained, play.Experience, play.Worn, play.Repaired, play.Looted:
		return e.Amount == 0
	case play.Afflicted:
		return e.Rounds <= 0
	}
	return false
}
