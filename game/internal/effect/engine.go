// Package effect is what things do: damage, statuses, movement, the use of
// items, and the triggers that all of these set off. Battle and exploring both
// act through it, for heroes and foes alike. It trusts that package rules has
// allowed whatever it is asked to do.
package effect

import (
	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/sight"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Engine changes one run, and collects the events that result.
type Engine struct {
	State *state.State
	Rules *rules.Rules
	// These four are the same as those of Rules.
	Constants *content.Rules
	Std       *content.Known
	Stats     *stat.Cache
	Sight     *sight.Visibility

	// Forced, if set, gives the d100 of every check in place of the dice.
	Forced func(play.Check) int
	// Manual leaves the foes' turns to whoever gives commands.
	Manual bool

	events []play.Event
	chain  chain
}

// Change carries out a command that has been found legal. Separating the two is
// what keeps a refused command from changing anything.
type Change func()

// New returns the engine of a run.
func New(s *state.State) *Engine {
	r := rules.New(s)
	return &Engine{State: s, Rules: r, Constants: r.Constants, Std: r.Std, Stats: r.Stats, Sight: r.Sight}
}

// Emit reports an event, unless it befalls a unit or cell that the party cannot see.
func (e *Engine) Emit(ev play.Event) {
	if e.State.Floor != nil && e.State.Battle == nil && !e.perceived(&ev) {
		return
	}
	e.events = append(e.events, ev)
}

func (e *Engine) perceived(ev *play.Event) bool {
	subject := ev.Target
	if subject.ID == 0 {
		subject = ev.Actor
	}
	if a := e.State.Actor(subject.ID); a != nil {
		return e.Sight.SeesUnit(a)
	}
	return ev.Kind != play.TileChanged || e.Sight.Sees(ev.At)
}

// TakeEvents hands over the events since it was last called.
func (e *Engine) TakeEvents() []play.Event {
	drained := append([]play.Event(nil), e.events...)
	e.events = e.events[:0]
	return drained
}

// Check rolls a d100 against some odds. No odds at all always pass.
func (e *Engine) Check(odds play.Odds) play.Roll {
	roll := play.Roll{Odds: odds}
	switch {
	case odds.Check == "" || odds.Certain != "":
	case e.Forced != nil:
		roll.Rolled = e.Forced(odds.Check)
	default:
		roll.Rolled = e.State.Dice.Battle.D100()
	}
	return roll
}

func (e *Engine) roll(a content.Amount, sc stat.Scope) formula.Num {
	return e.Rules.Roll(a, &e.State.Dice.Battle, sc)
}

// Pay takes a cost from a unit. Spending action points ends a Move.
func (e *Engine) Pay(a *state.Actor, cost content.Cost) {
	a.Stamina -= cost.Stamina
	a.Mana -= cost.Mana
	if e.State.Mode == play.Fighting && cost.AP > 0 {
		a.AP -= cost.AP
		a.Fight.Steps = 0
	}
}

// UpdateSight brings the party's memory up to date, and reports what has come into view.
func (e *Engine) UpdateSight() {
	f := e.State.Floor
	sighted := func(what string, p world.Point, thing play.Ref) {
		e.Emit(play.Event{Kind: play.Sighted, Text: what, At: p, Thing: thing})
	}
	e.Sight.Remember(func(p world.Point, tile *content.Tile) { sighted("stairs", p, state.Ref("tile", &tile.Def)) })
	lit := e.Sight.Lit()
	for _, pile := range f.Piles {
		if pile.Seen || !lit[f.Index(pile.At)] {
			continue
		}
		pile.Seen = true
		if pile.Item == nil {
			sighted("gold", pile.At, play.Ref{})
		} else {
			sighted("item", pile.At, e.Rules.ItemRef(e.Rules.Leader(), pile.Item))
		}
	}
	for _, piece := range f.Furniture {
		if !piece.Seen && lit[f.Index(piece.At)] {
			piece.Seen = true
			sighted("furniture", piece.At, state.Ref("furniture", &piece.Def.Def))
		}
		piece.Visited = piece.Visited || e.State.Battle == nil && piece.At.Distance(e.State.Token) <= 1
	}
	for _, a := range f.Units {
		seen := a.Standing() && (a.Fight.In || lit[f.Index(a.At)])
		if seen && !a.InView && a.Foe && !a.Fight.In {
			e.Emit(play.Event{Kind: play.Sighted, Text: "foe", At: a.At, Actor: e.Rules.Who(a)})
		}
		a.InView = seen
	}
}
