package gamelog

import (
	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// tell words an episode.
func (w *Narrator) tell(s episode) text.Line {
	w, facts := w.among(s), gather(s)
	if s[0].Kind != play.Used {
		return w.sentences(facts, nil)
	}
	var strikes, results []fact
	for _, f := range facts[1:] {
		if isBlow(&f.Event) || isMiss(&f.Event) || f.Kind == play.Damaged && f.Text == byExhaustion {
			strikes = append(strikes, f)
		} else {
			results = append(results, f)
		}
	}
	opening, topic := w.action(&s[0], strikes)
	if s[0].Text == "free" {
		opening = phrase.Say("{} {}", phrase.Strong("A free blow!"), opening)
	}
	return phrase.Join(" ", opening, w.sentences(results, topic))
}

// action words what a unit did and whom it struck. The topic is whom "it" or
// "they" can then stand for.
func (w *Narrator) action(used *play.Event, strikes []fact) (line text.Line, topic unitList) {
	doer, many := unitList{used.Actor}.name(), unitList{used.Actor}.many()
	name := w.moveName(used.Thing)
	if item := w.itemOf(used.Thing); len(strikes) == 0 && used.Target.ID == 0 && item != nil && item.Windup && item.Aim == content.AtFoe {
		return phrase.Sentence(phrase.Say("{} {} on nobody", phrase.Owned(doer, name), phrase.Verb("land", english.IsMany(name)))), nil
	}
	if len(strikes) == 0 {
		line = phrase.Say("{} {} {}", doer, phrase.Verb("use", many), w.usedName(used.Thing))
		if used.Target.ID != 0 && used.Target.ID != used.Actor.ID {
			topic = unitList{used.Target}
			line = phrase.Say("{} on {}", line, topic.nameBeside(used.Actor))
		}
		return phrase.Sentence(line), topic
	}
	if !w.isWeapon(used.Thing) {
		doer, many = phrase.Owned(doer, name), english.IsMany(name)
	}
	var hits, misses []text.Line
	for _, group := range byUnits(strikes, func(f fact) unitList { return f.who }) {
		var harm []text.Line
		for i := range group {
			if f := &group[i]; f.Kind == play.Missed {
				misses = append(misses, f.who.nameAmong(w.crowd))
			} else {
				harm = append(harm, w.harm(f))
			}
		}
		if len(harm) > 0 {
			hits = append(hits, phrase.Say("{} for {}", group[0].who.nameAmong(w.crowd), phrase.Join(" + ", harm...)))
			topic = group[0].who
		}
	}
	if len(hits) != 1 || len(misses) > 0 {
		topic = nil
	}
	return phrase.Sentence(phrase.Join(" ", doer, phrase.List(doing("hit", many, hits), doing("miss", many, misses)))), topic
}

func doing(verb string, many bool, objects []text.Line) text.Line {
	if len(objects) == 0 {
		return nil
	}
	return phrase.Join(" ", phrase.Verb(verb, many), phrase.List(objects...))
}
