// Package session joins the modes into one game: it sends each command to the
// mode in force, and moves between modes. A game.Game converts to a Session,
// which is how the tools in game/lab reach what players must not.
package session

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/battle"
	"gildfall/game/internal/chargen"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/explore"
	"gildfall/game/internal/forecast"
	"gildfall/game/internal/party"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/scene"
	"gildfall/game/internal/state"
	"gildfall/game/internal/tactics"
	"gildfall/game/internal/view"
	"gildfall/game/play"
	"gildfall/world"
)

// Session is a run in play. Its fields are unexported so that game.Game has none.
type Session struct {
	engine     *effect.Engine
	explorer   *explore.Explorer
	planner    *tactics.Planner
	forecaster *forecast.Forecaster

	opening []play.Event
	view    *play.View // the last one asked for
	current bool       // nothing has changed since
}

// Of plays on from a state.
func Of(s *state.State) *Session {
	e := effect.New(s)
	for a := range s.Everyone {
		if left := a.Fight.StepsLeft; left > 0 {
			a.Fight.Walked, a.Fight.StepsLeft = max(1, e.Rules.Speed(a)-left), 0
		}
	}
	f := forecast.New(e)
	return &Session{engine: e, forecaster: f, explorer: explore.New(f), planner: tactics.New(f)}
}

// Open starts a run. With classes, it makes a hero of each and sets out at once.
func Open(run *state.State, classes []*content.Class) *Session {
	s := Of(run)
	if len(classes) == 0 {
		return s
	}
	e := s.engine
	for _, class := range classes {
		party.AddHero(e, rules.ReadyMade(run.Catalog, class, &e.State.Dice.Heroes, e.Rules.NameTaken))
	}
	e.TakeEvents()
	s.begin()
	s.opening = s.Settle()
	return s
}

// Stage starts a run on an empty floor of given tiles, with nobody on it yet.
func Stage(cat *content.Catalog, seed string, depth int, size world.Size, tiles []uint16, token world.Point) *Session {
	run := state.New(cat, seed)
	f := state.NewFloor(cat, depth, size, tiles)
	f.Staged, f.Start, f.Exit = true, token, token
	run.Mode, run.Depth, run.Token, run.Floor, run.Floors = play.Exploring, depth, token, f, []*state.Floor{f}
	return Of(run)
}

// Engine gives the run itself. Whoever changes it calls Settle afterwards.
func (s *Session) Engine() *effect.Engine {
	s.forecaster.Release()
	return s.engine
}

// Opening is what Open reported.
func (s *Session) Opening() []play.Event { return s.opening }

// Do carries out a command, or refuses it and changes nothing.
func (s *Session) Do(c play.Command) ([]play.Event, *play.Refusal) {
	s.forecaster.Release()
	change, refusal := s.plan(c)
	if refusal != nil {
		return nil, refusal
	}
	s.engine.Work = 0 // planning it does not count
	s.engine.State.Commands++
	change()
	return s.Settle(), nil
}

// Check says why a command would be refused, or returns nil.
func (s *Session) Check(c play.Command) *play.Refusal {
	_, refusal := s.plan(c)
	return refusal
}

func (s *Session) plan(c play.Command) (effect.Change, *play.Refusal) {
	e := s.engine
	e.Work = 0
	switch {
	case !slices.Contains(play.Verbs(), c.Do):
		return nil, rules.Refuse("verb", "There is no command called %q.", c.Do)
	case e.State.Mode.Over():
		return nil, rules.Refuse("over", "The run is over.")
	case len(e.State.Scenes) > 0:
		return scene.Plan(e, c)
	case c.Do == play.Choose:
		return nil, rules.Refuse("event", "There is no choice to make.")
	case e.State.Mode == play.Exploring:
		return s.explorer.Plan(c)
	case e.State.Mode != play.Chargen:
		return battle.Plan(s.forecaster, c)
	case c.Do != play.Begin:
		return chargen.Plan(e, c)
	case len(e.State.Heroes) == 0:
		return nil, rules.Refuse("party-size", "The party needs at least one hero.")
	}
	return s.begin, nil
}

func (s *Session) begin() {
	e := s.engine
	e.State.Draft, e.State.Used, e.State.Spare = nil, nil, nil
	e.State.Gold = e.Constants.StartingGold
	for _, def := range e.Constants.StartingPack {
		e.AddToPack(e.Rules.Leader(), e.State.NewItem(def))
	}
	explore.ArriveAt(e, explore.RouteOf(e.State).First())
	e.FireOnParty(rules.RuleSource("on_start", "setting out", e.Constants.OnStart))
	for _, h := range e.State.Heroes {
		e.Refill(h)
	}
	for _, v := range e.State.Variants() {
		e.FireOnParty(rules.RuleSource("on_start", "setting out", v.OnStart))
	}
}

// Settle plays out whatever follows by itself, and returns all that has happened.
func (s *Session) Settle() []play.Event {
	e := s.Engine()
	s.current = false
	if e.State.Battle != nil {
		battle.Advance(s.forecaster, s.planner)
	}
	if e.State.Mode == play.Exploring && len(e.State.Heroes) > 0 {
		s.settleFloor()
	}
	if e.State.Floor != nil && len(e.State.Heroes) > 0 {
		updateSight(e)
	}
	e.ReportExhaustion()
	e.Work = 0
	events := e.TakeEvents()
	return append(events, s.record(events)...)
}

func (s *Session) settleFloor() {
	e := s.engine
	e.Settle()
	party.ClearBeaten(e)
	party.RaiseFallen(e)
	if e.State.Mode.Over() || len(e.State.Scenes) > 0 {
		return // neither a battle nor victory comes before the answer
	}
	if explore.Won(e.State) {
		e.State.Mode = play.Victory
		won := play.Event{Kind: play.Won}
		if ending := explore.Ending(e.Rules); ending != nil {
			e.State.Ending, won.Thing = ending.ID, state.Ref("ending", &ending.Def)
		}
		e.Emit(won)
		return
	}
	foe := s.explorer.NextOpponent()
	if foe != nil {
		battle.Start(e, foe)
		battle.Advance(s.forecaster, s.planner)
	}
}

// View is what the party knows.
func (s *Session) View() *play.View {
	if !s.current {
		s.view, s.current = view.Of(s.engine.Rules, s.view), true
	}
	return s.view
}

// Preview forecasts a command.
func (s *Session) Preview(c play.Command, detail forecast.Detail) play.Forecast {
	change, refusal := s.plan(c)
	if refusal != nil {
		change = nil
	}
	f := view.Preview(s.forecaster, c, change, detail)
	f.Refusal, s.engine.Work = refusal, 0
	return f
}

// Reach lists where the acting unit can walk.
func (s *Session) Reach() []play.Reach { return view.Reach(s.engine.Rules) }

// Threats lists where the foes can strike.
func (s *Session) Threats() []world.Point {
	cells := view.Threats(s.forecaster)
	s.engine.Work = 0
	return cells
}
