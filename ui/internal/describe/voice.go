package describe

import (
	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
)

// party is someone whom a description speaks of.
type party struct {
	name, possessive string
	many             bool // takes the verbs that "you" and "they" take
}

var (
	you      = party{"you", "your", true}
	itself   = party{"it", "its", false}
	bearer   = party{"the bearer", "the bearer's", false}
	target   = party{"the target", "the target's", false}
	attacker = party{"the attacker", "the attacker's", false}

	chosenCell = party{"the chosen cell", "the chosen cell's", false}
)

func (p party) does(verb string) string { return p.name + " " + english.Agree(verb, p.many) }

// voice words formulas, modifiers and effects from one point of view.
type voice struct {
	cat          *content.Catalog
	level, depth int         // worked into formulas, unless 0
	sheet        []play.Stat // of self, worked into formulas unless nil
	heroes       []play.Unit // whom "you" may mean, if figures are to be given for them
	self, other  party
	amount       string             // what `amount` stands for here
	args         []*formula.Node    // of the named effect being worded
	borne        *content.Condition // the status or blessing whose own effects these are, or nil

	nameSelf  bool // the sentence is about someone else, so self cannot go unsaid
	selfAimed bool // these are the effects of an item that is aimed at its user
	cellAimed bool // or at a cell
	begun     bool // something has been done before these effects
	afterHarm bool // someone may have fallen before these effects
	together  bool // the heroes are on one cell, so a burst on allies reaches them all
	inImprint bool // these are the effects of an imprinted perk
}

func (w *Describer) voice(self party) voice {
	v := voice{cat: w.cat, level: w.level, depth: w.depth, self: self, other: target, amount: "the damage"}
	if self == you && w.sheet != nil {
		v.sheet, v.heroes = w.sheet, w.heroes
	}
	return v
}

// partyVoice is the voice for a tile or furniture, which any of the heroes may use.
func (w *Describer) partyVoice() voice {
	v := w.voice(you)
	v.heroes = w.heroes
	return v
}

// unfolded is the voice with level, depth and stats left as names.
func (v voice) unfolded() voice {
	v.level, v.depth, v.sheet = 0, 0, nil
	return v
}

// about is the voice for the numbers and conditions in a sentence about someone.
// Formulas read the actor, so if that is not who is meant, they must say so.
func (v voice) about(who party) voice {
	v.nameSelf = who != v.self
	if v.nameSelf && v.self == itself {
		v.self = party{"this creature", "this creature's", false}
	}
	return v
}

// borneBy is the voice for a status, perk or power that who is given. Its formulas read
// the bearer's level, which is known only if the bearer is the actor.
func (v voice) borneBy(who party) voice {
	if who != v.self {
		who, v.level = bearer, 0
	}
	borne := (&Describer{cat: v.cat, level: v.level, depth: v.depth}).voice(who)
	borne.inImprint = v.inImprint
	return borne
}
