package game

import (
	"errors"
	"fmt"
	"slices"

	"gildfall/game/internal/chargen"
	"gildfall/game/internal/forecast"
	"gildfall/game/internal/view"
	"gildfall/game/play"
	"gildfall/world"
)

// Progress is how far the run has come. It costs far less than View.
func (g *Game) Progress() play.Progress { return view.Progress(g.engine().State) }

// View is everything that the party knows.
func (g *Game) View() *play.View { return g.session().View() }

// Check says why Do would refuse a command, or returns nil.
func (g *Game) Check(c play.Command) *play.Refusal { return g.session().Check(c) }

// Legal lists the commands that Do would accept and that make sense: an item is
// offered only against those whom it is meant for.
func (g *Game) Legal() []play.Command {
	legal := []play.Command{}
	view.Candidates(g.engine().Rules, func(c play.Command) {
		if g.Check(c) == nil {
			legal = append(legal, c)
		}
	})
	return legal
}

// Preview tells what a command would cost and could do. It also answers for
// commands that would be refused: out of turn or range, by a foe in sight, or
// with an item that is for sale or on the floor. A Transmute with a Target and no
// Dir is forecast as if the actor stood beside that unit.
func (g *Game) Preview(c play.Command) play.Forecast {
	return g.session().Preview(c, forecast.Exact)
}

// Estimate is a far cheaper Preview, for a program that chooses among many
// commands. Its dice come up at their mean, and it leaves out unlikely luck.
func (g *Game) Estimate(c play.Command) play.Forecast {
	return g.session().Preview(c, forecast.Quick)
}

// EstimateFrom gives the outcomes that Estimate would if the command's actor stood
// on another cell, one that the party has seen. It gives none for a command that
// would be refused there, and does not count the walk.
func (g *Game) EstimateFrom(from world.Point, c play.Command) []play.Outcome {
	return g.session().EstimateFrom(from, c)
}

// Reach lists the cells that the acting unit can walk to this turn, nearest first.
func (g *Game) Reach() []play.Reach { return g.session().Reach() }

// Threats lists the cells that a foe could strike on its next turn, after a
// walk and with any of its moves.
func (g *Game) Threats() []world.Point { return g.session().Threats() }

// Intents tells, in turn order, what each foe in sight would do next as things stand.
func (g *Game) Intents() []play.Intent {
	if b := g.engine().State.Battle; b != nil && b.Acting() != nil {
		return g.IntentsFrom(b.Acting().At)
	}
	return nil
}

// IntentsFrom gives the Intents that there would be if the acting hero stood on a cell
// of its Reach. It does not count what the walk there would set off.
func (g *Game) IntentsFrom(at world.Point) []play.Intent { return g.session().Intents(at) }

// Sheet lists the stats of a hero, or of a unit in sight: the standard ones, and
// every other that is not 0 or has a modifier.
func (g *Game) Sheet(id play.ActorID) []play.Stat {
	a := g.engine().Rules.VisibleUnit(id)
	if a == nil {
		return nil
	}
	return view.Sheet(g.engine().Rules, a)
}

// Explain tells how a value came to be. An item with no actor is taken as its
// wearer, or else the first hero, holds it.
func (g *Game) Explain(q play.Question) (play.Explanation, error) {
	e := g.engine()
	a := e.Rules.VisibleUnit(q.Actor)
	if q.Actor == 0 && len(e.State.Heroes) > 0 {
		a, _ = e.Rules.Wearer(q.Item)
		if a == nil {
			a = e.Rules.Leader()
		}
	}
	if a == nil {
		return play.Explanation{}, errors.New("there is no such actor in sight")
	}
	story, found := e.Stats.Explain(a, q.Name)
	if q.Item != 0 {
		it := view.KnownItem(e.Rules, a, q.Item)
		if it == nil {
			return play.Explanation{}, errors.New("the party knows of no such item")
		}
		story, found = e.Stats.Held(a, it).Explain(q.Name)
	}
	if !found {
		return story, fmt.Errorf("there is no stat or property %q", q.Name)
	}
	return story, nil
}

// Suggest lists the commands that sensibly finish the hero being made, or make a
// new one, as a class. An empty class means the chosen one, or else one that
// suits the dice and the party. It lists none if that cannot be done.
func (g *Game) Suggest(class string) []play.Command {
	return chargen.Suggest(g.engine().Rules, class)
}

// Hero returns a member of the party as a roster keeps it. Ask before it sets
// out: its stats are its bases as they are now.
func (g *Game) Hero(id play.ActorID) (play.Hero, bool) {
	h, refusal := g.engine().Rules.Hero(id)
	if refusal != nil {
		return play.Hero{}, false
	}
	return play.Hero{Name: h.Name, Class: h.ClassID, Stats: slices.Clone(h.Stats), Appearance: slices.Clone(h.Appearance)}, true
}
