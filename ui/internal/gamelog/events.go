package gamelog

import (
	"strconv"
	"strings"

	"gildfall/game/play"
	"gildfall/internal/plural"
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
		if f.Amount == 0 {
			return f.whole(phrase.Say("you have {} mended for nothing", the(f.Thing)))
		}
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
