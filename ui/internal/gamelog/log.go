// Package gamelog turns events into the entries of the game's log.
package gamelog

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// Narrator words the events of one catalog's game.
type Narrator struct {
	cat *content.Catalog
	// crowd is everyone in the events being told.
	crowd unitList
}

// New returns the narrator for a catalog. With a nil one, as for a recording made
// under other rules, things go by the names that events give them.
func New(cat *content.Catalog) *Narrator {
	if cat == nil {
		cat = &content.Catalog{}
	}
	return &Narrator{cat: cat}
}

// Entry is one paragraph of the log.
type Entry struct {
	Line text.Line
	// Events are those that Detail opens. Nil if there is no roll or damage to show.
	Events []play.Event
}

// Opens reports whether Detail has anything to say about the entry.
func (e Entry) Opens() bool { return len(e.Events) > 0 }

// Log words one command's events in full: an entry for each action and its results.
func (w *Narrator) Log(events []play.Event) []Entry {
	var entries []Entry
	for _, s := range scenes(w.toTell(events)) {
		entries = appendEntry(entries, w.tell(s), s)
	}
	return entries
}

// Summary words one command's events for a log of a few lines. It leaves out
// what the screen shows anyway, and makes one entry of a run of foes' turns.
func (w *Narrator) Summary(events []play.Event) []Entry {
	var entries []Entry
	events = w.toTell(events)
	all := scenes(events)
	for start, end := 0, 1; start < len(all); start, end = end, end+1 {
		// A step does not say whose side it is on, but a first one is the player's.
		if all[start].isAutomatic() && (start > 0 || events[0].Kind != play.Stepped) {
			for end < len(all) && all[end].isAutomatic() {
				end++
			}
		}
		if line := w.sumUp(all[start:end]); len(line) > 0 {
			entries = appendEntry(entries, line, slices.Concat(all[start:end]...))
		}
	}
	return entries
}

func appendEntry(entries []Entry, line text.Line, events []play.Event) []Entry {
	if len(line) == 0 {
		return entries
	}
	if !slices.ContainsFunc(events, hasWorking) {
		events = nil
	}
	return append(entries, Entry{Line: line, Events: slices.Clip(events)})
}

// toTell leaves out the quiet events, hidden owners, empty promises and the fall of a
// statue, and puts a use before what was paid for it.
func (w *Narrator) toTell(events []play.Event) []play.Event {
	var kept []play.Event
	for i, e := range events {
		at := len(kept)
		for e.Kind == play.Used && at > 0 && isCost(&kept[at-1]) {
			at--
		}
		if naming.IsHiddenOwner(w.cat, e.Source) {
			e.Source = play.Ref{}
		}
		if e.Kind == play.Crossed && w.cameToNothing(&e, events[i+1:]) {
			e.Text = ""
		}
		if !e.Quiet && !fallsAsStatue(&e, kept) {
			kept = slices.Insert(kept, at, e)
		}
	}
	return kept
}

// cameToNothing reports whether a resource's threshold has a requirement that kept it from bringing what its text promises.
func (w *Narrator) cameToNothing(crossed *play.Event, after []play.Event) bool {
	def := w.cat.FindResource(crossed.Thing.ID)
	if def == nil || crossed.Thing.Kind != "resource" {
		return false
	}
	guarded := slices.ContainsFunc(def.Thresholds, func(t content.Threshold) bool {
		return t.At == crossed.Amount && len(t.Effects) > 0 && t.Effects[0].Verb == content.Require
	})
	return guarded && !slices.ContainsFunc(after, func(e play.Event) bool {
		return e.Kind == play.SceneBegan || e.Source == crossed.Thing && (e.Target.ID == crossed.Target.ID || e.Target.ID == 0)
	})
}

// fallsAsStatue reports whether an event is the fall or death of one who has just been petrified.
func fallsAsStatue(e *play.Event, before []play.Event) bool {
	return (e.Kind == play.Fell || e.Kind == play.Died) &&
		slices.ContainsFunc(before, func(b play.Event) bool { return b.Kind == play.Petrified && b.Target.ID == e.Target.ID })
}

func isCost(e *play.Event) bool { return e.Kind == play.Spent && e.Text == "cost" }

// scene is an event and what came of it.
type scene []play.Event

func scenes(events []play.Event) []scene {
	var all []scene
	start := 0
	for i := 1; i <= len(events); i++ {
		if i == len(events) || startsScene(&events[i], &events[start]) {
			all = append(all, dropAllySwap(events[start:i]))
			start = i
		}
	}
	return all
}

// dropAllySwap drops an ally's part in a step that changed their places.
func dropAllySwap(s scene) scene {
	if len(s) > 1 && s[0].Kind == play.Stepped && s[1].Kind == play.Displaced && s[1].Text == "swap" {
		return slices.Concat(s[:1], s[2:])
	}
	return s
}

// startsScene reports whether e starts a scene, and so ends the one that first began.
func startsScene(e, first *play.Event) bool {
	switch e.Kind {
	case play.Used, play.Stepped, play.Rested, play.Waited, play.Retreated, play.Fled, play.WoundUp,
		play.Transmuted, play.Interacted, play.Bought, play.Camped, play.Arrived, play.Joined, play.PerkChosen,
		play.SceneBegan, play.Chosen, play.PhaseBegan, play.Crossed,
		play.BattleBegan, play.BattleEnded, play.RoundBegan, play.Dusk, play.Dawn, play.LevelGained, play.Won, play.Lost:
		return true
	case play.Sighted:
		return first.Kind != play.Sighted
	case play.Damaged:
		return isTimed(e) && !isTimed(first)
	}
	return false
}

// The causes of damage, as an event's Text gives them.
const (
	byBlow       = "blow"
	byFumble     = "fumble"
	byExhaustion = "exhaustion"
	byTime       = "timed"
	byArc        = "arc"
)

func isTimed(e *play.Event) bool { return e.Kind == play.Damaged && e.Text == byTime }
func isBlow(e *play.Event) bool  { return e.Kind == play.Damaged && e.Text == byBlow }

// isMiss tells an action that failed from one that lost only a later impact.
func isMiss(e *play.Event) bool { return e.Kind == play.Missed && e.Amount == 0 }

// isAutomatic reports whether the scene passed without the player: it is part of
// a foe's turn or of a round's end.
func (s scene) isAutomatic() bool {
	first := &s[0]
	switch first.Kind {
	case play.RoundBegan:
		return true
	case play.Used, play.Stepped, play.Rested, play.Waited, play.Retreated, play.Fled, play.WoundUp:
		return first.Actor.ID != 0 && !first.Actor.Hero
	}
	return isTimed(first)
}

// tell words a scene.
func (w *Narrator) tell(s scene) text.Line {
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
