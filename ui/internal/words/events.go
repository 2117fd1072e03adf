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

func (w *Words) ofImpacts(f *fact) (clause, bool) {
	switch f.Kind {
	case play.Used:
		return f.does("use", w.instrument(f.Thing)), true
	case play.Missed:
		if f.Amount > 0 {
			return clause{}, true
		}
		return f.does("miss"), true
	case play.Fumbled:
		return f.does("fumble").in(f.who.harmTone()), true
	case play.Damaged:
		return w.damaged(f), true
	case play.Afflicted:
		amount := toned(f.who.harmTone(), f.spread()+" "+w.DamageName(f.Type))
		return f.does("suffer", amount, plain("for "+Count(f.Rounds, "round"))), true
	case play.Stunned:
		return f.does("be", toned(f.who.harmTone(), "stunned")), true
	case play.Roused:
		return f.does("come round"), true
	case play.Recovered, play.Spent:
		return w.resourceChanged(f), true
	case play.Cured:
		if slices.Max(f.amounts) == 0 {
			return clause{}, true
		}
		return f.does("be", plain("eased of"), toned(f.who.helpTone(), f.spread()+" "+w.DamageName(f.Type))), true
	case play.Modified:
		return modified(f), true
	case play.Faded:
		return f.does("lose", plain("the effect of"), thing(f.Thing.Label()+f.Text)), true
	}
	return clause{}, false
}

func (w *Words) damaged(f *fact) clause {
	switch {
	case slices.Max(f.amounts) == 0 && f.Work.Resistance >= 100:
		return f.does("be", plain("immune to "+w.DamageName(f.Type)))
	case f.Text == byArc:
		return f.does("take", w.harm(f), plain("through"), the(f.Thing))
	case len(f.from) > 0:
		return f.does("take", w.harm(f), plain("from"), f.from.name())
	}
	return f.does("take", w.harm(f))
}

// harm words an amount of damage. A weapon's plain damage goes without its type.
func (w *Words) harm(f *fact) text.Line {
	amount := f.amount()
	if d := w.cat.Damage.Get(f.Type); f.Type != "" && (d == nil || !d.Physical) {
		amount += " " + w.DamageName(f.Type)
	}
	switch {
	case f.Critical:
		amount += " (critical)"
	case f.Work.Resistance >= 100 && slices.Max(f.amounts) == 0:
		amount += " (immune)"
	}
	return toned(f.who.harmTone(), amount)
}

func (w *Words) resourceChanged(f *fact) clause {
	if slices.Max(f.amounts) == 0 {
		return clause{}
	}
	points := f.spread() + " " + w.StatName(f.Resource)
	stress := f.Resource == content.Stress.String()
	switch {
	case f.Kind == play.Recovered && stress:
		return f.does("shed", toned(f.who.helpTone(), points))
	case f.Kind == play.Recovered:
		return f.does("regain", toned(f.who.helpTone(), points))
	case stress:
		return f.does("gain", toned(f.who.harmTone(), points))
	}
	return f.does("lose", toned(f.who.harmTone(), points))
}

func modified(f *fact) clause {
	switch {
	case f.Text != "":
		return f.does("gain", thing(f.Text))
	case f.Rounds == 0:
		return f.does("be", plain("changed for good"))
	}
	return f.does("be", plain("under"), thing(f.Thing.Label()), plain("for "+Count(f.Rounds, "round")))
}

func (w *Words) ofConditions(f *fact) (clause, bool) {
	name := f.Thing.Label()
	switch f.Kind {
	case play.StatusGained:
		if isState(name) {
			return f.does("be", thing(name)), true
		}
		return f.does("gain", thing(name)), true
	case play.StatusLost:
		if isState(name) {
			return f.does("be no longer", thing(name)), true
		}
		return f.does("lose", thing(name)), true
	case play.BlessingGained:
		return w.blessed(f), true
	case play.BlessingLost:
		return f.does("be", plain("parted from"), thing(name)), true
	case play.TraitGained:
		return f.does("be", plain("now"), thing(trait(f.Text))), true
	case play.TraitLost:
		return f.does("be no longer", thing(trait(f.Text))), true
	case play.BaseChanged:
		if f.Amount < 0 {
			return f.does("lose", toned(f.who.harmTone(), itoa(-f.Amount)+" "+w.StatName(f.Thing.ID)), plain("for good")), true
		}
		return f.does("gain", toned(f.who.helpTone(), f.spread()+" "+w.StatName(f.Thing.ID)), plain("for good")), true
	case play.Fell:
		if f.Target.Hero {
			return f.does("fall").in(text.Bad), true
		}
		return f.does("die").in(text.Good), true
	case play.Rose:
		return f.does("get up", plain("with"), strong(f.spread()+" health")), true
	case play.Died:
		return f.does("be", toned(text.Bad, "dead for good")), true
	}
	return clause{}, false
}

func (w *Words) blessed(f *fact) clause {
	name := f.Thing.Label()
	switch b := w.cat.Blessings.Get(f.Thing.ID); {
	case b == nil:
		return f.does("gain", thing(name))
	case slices.Contains(w.cat.Rules.Injuries, b):
		return f.does("have", plain("an injury:"), toned(f.who.harmTone(), name))
	case b.Harmful:
		return f.does("be", plain("cursed with"), toned(f.who.harmTone(), name))
	}
	return f.does("be", plain("blessed with"), toned(f.who.helpTone(), name))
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
