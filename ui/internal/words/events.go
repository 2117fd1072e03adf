package words

import (
	"slices"
	"strings"

	"gildfall/content"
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
		return f.does("take", thing(f.Thing.Label())), true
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
		return f.whole(say("you see {}", sights(f))), true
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
		return f.does("try", the(f.Thing)), true
	case play.Bought:
		return bought(f), true
	case play.Transmuted:
		what := the(f.Thing)
		if f.Target.ID != 0 {
			what = cast{f.Target}.name()
		}
		return f.does("transmute", what, plain("for"), gold(f.Amount)), true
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

func sights(f *fact) text.Line {
	if f.Actor.ID != 0 {
		return f.who.nameWith(article)
	}
	return tally(f.things, nil)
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
	if f.Source.ID == f.Thing.ID {
		f.Source = play.Ref{}
	}
	name := f.Thing.Label()
	return f.whole(join(" ", thing(name), plain(agree(verb, isPlural(name)))))
}

func bought(f *fact) clause {
	name := f.Thing.Label()
	what := say("for {}", thing(name))
	switch play.OfferKind(f.Text) {
	case play.Ware:
		what = say("for {}{}", plain(article(name)), thing(name))
	case play.Repair:
		what = say("to mend {}", the(f.Thing))
	case play.Lift:
		what = say("to lift {}", thing(name))
	case play.Recruit:
		what = plain("for a recruit")
	case play.Rite:
		if f.Amount == 0 {
			return f.whole(say("you choose {}", thing(name)))
		}
	}
	return f.whole(say("you pay {} {}", gold(f.Amount), what))
}

func (w *Words) ofItems(f *fact) (clause, bool) {
	items := func() text.Line { return list(each(f.things, the)...) }
	switch f.Kind {
	case play.Gained:
		return f.whole(say("you get {}", tally(f.things, f.counts))), true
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
		return f.does("panic", plain("and"), plain(agree("retreat", f.who.many()))).in(f.who.harmTone()), true
	case play.Fled:
		return f.does("flee"), true
	case play.Summoned:
		return f.whole(join(" ", f.who.nameWith(article), plain(agree("appear", f.who.many())))), true
	case play.WoundUp:
		return f.does("wind up", toned(text.Warning, f.Thing.Label()+"!")).in(text.Warning), true
	case play.Interrupted:
		return f.whole(say("{}'s {} will not land", f.who.name(), thing(f.Thing.Label()))), true
	}
	return clause{}, false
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

func the(r play.Ref) text.Line { return say("{}{}", plain(definite(r.Label())), thing(r.Label())) }

// tally words "a dirk, 12 arrows and gold". Without counts, each thing is one.
func tally(things []play.Ref, counts []int) text.Line {
	var parts []text.Line
	for i, r := range things {
		if slices.Index(things, r) < i {
			continue
		}
		n := 0
		for j := range things {
			if things[j] == r && counts != nil {
				n += max(counts[j], 1)
			} else if things[j] == r {
				n++
			}
		}
		parts = append(parts, counted(n, r))
	}
	return list(parts...)
}

func counted(n int, r play.Ref) text.Line {
	name := r.Label()
	switch {
	case name == "" || name == "gold":
		return toned(text.Gold, "gold")
	case r.Kind == "tile":
		return the(r)
	case n > 1:
		return thing(Count(n, name))
	}
	return say("{}{}", plain(article(name)), thing(name))
}

func (w *Words) itemOf(r play.Ref) *content.Item {
	if r.Kind != "item" {
		return nil
	}
	return w.cat.Items.Get(r.ID)
}

func (w *Words) isWeapon(r play.Ref) bool {
	item := w.itemOf(r)
	return item != nil && item.Kind == content.Weapon
}

// instrument words what a unit uses: "a bandage", but "mend".
func (w *Words) instrument(r play.Ref) text.Line {
	if item := w.itemOf(r); item != nil && item.Kind != content.Magic {
		return counted(1, r)
	}
	return thing(r.Label())
}
