package gamelog

import (
	"strconv"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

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
