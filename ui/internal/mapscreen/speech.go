package mapscreen

import (
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

const (
	// bossSpeechLife is the number of keys for which a boss's words show. Other words go with the next key.
	bossSpeechLife = 4
	// mostSpeeches is how many show at once.
	mostSpeeches = 2
)

// speech is what has just been spoken or announced. It lies over the top of the map,
// since a busy round would push it out of the log.
type speech struct {
	lines    []text.Line
	keysLeft int
	fresh    bool // it came since the last key
}

func (sp *speech) age() {
	sp.fresh = false
	sp.keysLeft--
	if sp.keysLeft <= 0 {
		*sp = speech{}
	}
}

func (sp *speech) add(line text.Line, life int) {
	if !sp.fresh {
		*sp = speech{fresh: true}
	}
	sp.lines, sp.keysLeft = lastOf(append(sp.lines, line), mostSpeeches), max(sp.keysLeft, life)
}

func (sp *speech) line() text.Line { return phrase.Join("\n", sp.lines...) }

// hear takes from events what must not be missed.
func (sp *speech) hear(s *Screen, events []play.Event) {
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == play.Spoke && !e.Quiet && !s.moments.about(e.Actor.ID): // a moment's card has that speaker's words
			life := 1
			if u := s.view().Unit(e.Actor.ID); u != nil && u.Boss {
				life = bossSpeechLife
			}
			sp.add(text.Of(text.Strong, english.Capital(e.Actor.Name)+": ").Add(text.Plain, "“"+e.Text+"”"), life)
		case e.Kind == play.FeatEarned:
			feat := text.Of(text.Gold, "Feat: "+english.Capital(e.Thing.Label())+".")
			sp.add(phrase.Join(" ", feat, s.state.describer().Gist("feat", e.Thing.ID)), 1)
		}
	}
}
