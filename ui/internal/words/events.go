package words

import (
	"slices"
	"strings"

	"gildfall/game/play"
	"gildfall/ui/internal/text"
)

// clause words one fact. It is empty for what is not worth a word.
func (w *Words) clause(f *fact) clause {
	for _, part := range []func(*fact) (clause, bool){w.ofParty, w.ofDungeon, w.ofItems, w.ofBattle, w.ofImpacts, w.ofConditions} {
		if c, ok := part(f); ok {
			return c
		}
	}
	return ofUnknown(f)
}

// ofUnknown says what it can of a kind of event from other rules.
func ofUnknown(f *fact) clause {
	parts := []text.Line{plain(f.Actor.Name), plain(f.Target.Name), thing(f.Thing.Label()), plain(oneLine(f.Text))}
	if f.Amount != 0 {
		parts = append(parts, figure(f.Amount))
	}
	return f.whole(join(": ", plain(strings.ReplaceAll(string(f.Kind), "-", " ")), join(", ", parts...)))
}

func (w *Words) ofParty(f *fact) (clause, bool) {
	switch f.Kind {
	case play.Rolled, play.Allocated, play.ClassChosen:
		return clause{}, true
	case play.Joined:
		return f.whole(say("{} the {} joins the party", f.who.name(), plain(f.Thing.Label()))), true
	case play.Dismissed:
		return f.does("leave the party"), true
	case play.Experience:
		return f.whole(say("{} experience", strong("+"+f.spread()))), true
	case play.LevelGained:
		return f.whole(toned(text.Good, "the party reaches level "+itoa(f.Amount)+"!")), true
	case play.PerkChosen:
		return f.does("choose", thing(f.Thing.Label())), true
	case play.Won:
		return f.whole(toned(text.Gold, "the curse is ended. You have won!")), true
	case play.Lost:
		return f.whole(toned(text.Bad, "the whole party is down. The run is over")), true
	}
	return clause{}, false
}

func (w *Words) ofDungeon(f *fact) (clause, bool) {
	switch f.Kind {
	case play.Stepped, play.Rested:
		return clause{}, true
	case play.Arrived:
		place := sentence(join(", ", strong("floor "+itoa(f.Amount)), plain(f.Thing.Label())))
		return f.whole(join(" ", place, faint(oneLine(f.Text)))), true
	case play.Displaced:
		return displaced(f), true
	case play.Sighted:
		return f.whole(say("you see {}", w.sights(f))), true
	case play.Woke:
		return f.does("wake").in(text.Warning), true
	case play.TileChanged:
		return w.tileChanged(f), true
	case play.Revealed:
		if f.Amount == 0 {
			return f.whole(plain("you learn nothing new of the floor")), true
		}
		return f.whole(say("{} of the floor mapped", plain(Count(f.Amount, "more cell")))), true
	case play.Dusk:
		return f.whole(toned(text.Warning, "night falls")), true
	case play.Dawn:
		return f.whole(plain("day breaks")), true
	case play.Camped:
		return f.whole(plain("you make camp")), true
	case play.Interacted:
		return f.does("use", the(f.Thing)), true
	case play.Bought:
		return w.bought(f), true
	case play.Transmuted:
		what := the(f.Thing)
		if f.Target.ID != 0 {
			what = cast{f.Target}.name()
		}
		return f.does("transmute", what, plain("for"), gold(f.Amount), stress(f, w.cat.Rules.TransmuteStress)), true
	case play.Said:
		return f.whole(plain(oneLine(f.Text))), true
	case play.ChainCut:
		return f.whole(toned(text.Warning, "a chain of effects is cut short at "+Count(f.Amount, "link"))), true
	}
	return clause{}, false
}

func displaced(f *fact) clause {
	switch f.Text {
	case "place":
		return clause{}
	case "push":
		return f.does("be", plain("pushed back"))
	case "pull":
		return f.does("be", plain("pulled in"))
	case "leap":
		return f.does("leap in")
	case "swap":
		return f.does("change places")
	case "teleport":
		return f.does("be", plain("whisked away"))
	case "land":
		return f.does("reach firm ground")
	}
	return f.does("be", plain("moved"))
}

func (w *Words) sights(f *fact) text.Line {
	if f.Actor.ID != 0 {
		return f.who.nameWith(article)
	}
	return w.tally(f.things, nil)
}

// tileChanged speaks only of ground that now matters: dust and ash go unsaid.
func (w *Words) tileChanged(f *fact) clause {
	if t := w.cat.Tiles.Get(f.Thing.ID); t != nil && !t.Hazard && !t.Boon && !t.Opaque && len(t.Modifiers) == 0 {
		return clause{}
	}
	verb := "appear"
	if len(f.things) > 1 {
		verb = "spread"
	}
	name := f.Thing.Label()
	return f.whole(join(" ", thing(name), plain(agree(verb, isPlural(name)))))
}

func (w *Words) bought(f *fact) clause {
	name, price := f.Thing.Label(), gold(f.Amount)
	switch play.OfferKind(f.Text) {
	case play.Ware:
		return f.whole(say("you buy {} for {}", w.counted(1, f.Thing), price))
	case play.Repair:
		return f.whole(say("you pay {} to mend {}", price, the(f.Thing)))
	case play.Lift:
		return f.whole(say("you pay {} to lift {} from {}", price, thing(name), f.who.name()))
	case play.Recruit:
		return f.whole(say("you pay {} for a recruit", price))
	}
	if f.Amount == 0 {
		return f.whole(thing(name))
	}
	return f.whole(say("{}, for {}", thing(name), price))
}

func (w *Words) ofItems(f *fact) (clause, bool) {
	items := func() text.Line { return list(each(f.things, the)...) }
	switch f.Kind {
	case play.Gained:
		return f.whole(say("you get {}", w.tally(f.things, f.counts))), true
	case play.Dropped:
		return f.does("drop", items()), true
	case play.GoldGained:
		if f.amounts[0] < 0 {
			return f.whole(say("you lose {}", gold(-f.amounts[0]))), true
		}
		return f.whole(say("you gain {}", gold(f.amounts[0]))), true
	case play.Equipped:
		return f.does("equip", items()), true
	case play.Unequipped:
		return f.does("put away", items()), true
	case play.Learned:
		return f.does("learn", thing(f.Thing.Label())), true
	case play.Broke:
		return f.whole(sayIn(f.who.harmTone(), "{} {}!", belongings(f), toned(f.who.harmTone(), agree("break", severalThings(f))))), true
	case play.Repaired:
		return f.whole(say("{} {} mended", belongings(f), plain(agree("be", severalThings(f))))), true
	case play.Worn:
		wear := between(slices.Min(f.counts), slices.Max(f.counts))
		return f.whole(say("{} {} {} wear", belongings(f), plain(agree("take", severalThings(f))), toned(f.who.harmTone(), wear))), true
	case play.Imbued:
		return f.whole(say("{} {} {}", belongings(f), plain(agree("gain", severalThings(f))), thing(f.Text))), true
	case play.RanOut:
		return f.does("run out of", thing(plural(f.Thing.Label()))).in(text.Warning), true
	}
	return clause{}, false
}

// belongings words "Bram's dirk", or "Bram's gear" for more than two things.
func belongings(f *fact) text.Line {
	what := list(each(f.things, func(r play.Ref) text.Line { return thing(r.Label()) })...)
	if len(f.things) > 2 {
		what = plain("gear")
	}
	return say("{}'s {}", f.who.name(), what)
}

func severalThings(f *fact) bool {
	return len(f.things) == 2 || len(f.things) == 1 && isPlural(f.Thing.Label())
}

func (w *Words) ofBattle(f *fact) (clause, bool) {
	switch f.Kind {
	case play.BattleBegan:
		return f.whole(toned(text.Warning, "battle with "+Count(f.Amount, "foe")+"!")), true
	case play.RoundBegan:
		return f.whole(faint("Round " + itoa(f.Amount) + ".")), true
	case play.BattleEnded:
		return f.whole(battleEnded(f)), true
	case play.Waited:
		return f.does("wait"), true
	case play.Retreated:
		return f.does("panic", plain("and"), plain(agree("retreat", f.who.many())), stress(f, -f.Amount)).in(f.who.harmTone()), true
	case play.Fled:
		return f.does("flee", stress(f, w.cat.Rules.FleeStress)), true
	case play.Summoned:
		return f.whole(join(" ", f.who.nameWith(article), plain(agree("appear", f.who.many())))), true
	case play.WoundUp:
		return f.does("wind up", toned(text.Warning, f.Thing.Label()+"!")).in(text.Warning), true
	case play.Interrupted:
		return f.whole(say("{}'s {} will not land", f.who.name(), thing(f.Thing.Label()))), true
	}
	return clause{}, false
}

// stress notes what an act did to a hero's stress, since no other event does.
func stress(f *fact, by int) text.Line {
	if by == 0 || !f.Actor.Hero {
		return nil
	}
	return faint("(" + signed(by) + " stress)")
}

func battleEnded(f *fact) text.Line {
	switch f.Text {
	case "won":
		return toned(text.Good, "victory in "+Count(f.Amount, "round")+"!")
	case "fled":
		return toned(text.Warning, "the party escapes")
	}
	return plain("the battle is over")
}
