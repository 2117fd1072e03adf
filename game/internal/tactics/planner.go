// Package tactics chooses what monsters do in battle. It puts prices on
// forecasts, and answers with the same commands that a player gives.
package tactics

import (
	"gildfall/content"
	"gildfall/game/internal/forecast"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Planner plans monsters' turns. It keeps buffers, and no memory.
type Planner struct {
	rules      *rules.Rules
	forecaster *forecast.Forecaster
	flood      world.Flood
	options    []option
	plan       []play.Command
}

// New returns a planner for the monsters of one run.
func New(f *forecast.Forecaster) *Planner { return &Planner{rules: f.Engine().Rules, forecaster: f} }

func tacticsOf(a *state.Actor) content.Tactics {
	if a.Monster == nil {
		return content.Tactics{}
	}
	return a.Monster.Tactics
}

// ShouldFlee reports whether a foe has had enough: it is badly hurt and its side is
// outnumbered, or nobody has lost hp for a while.
func (pl *Planner) ShouldFlee(a *state.Actor) bool {
	if !a.Foe || a.Fight.Charmed > 0 || a.IsBoss() || pl.rules.Trapped() {
		return false
	}
	if runs := tacticsOf(a).Runs; runs > 0 && pl.rules.State.Battle.Round >= runs {
		return true
	}
	return pl.rules.State.Battle.Quiet >= pl.rules.Constants.QuietRounds || pl.rules.HealthUnder(a, tacticsOf(a).Flee) && pl.rules.CountStanding(true) < pl.rules.CountStanding(false)
}

// Plan gives a unit's next few commands, or none if it has nothing worth doing.
// The slice is reused.
func (pl *Planner) Plan(a *state.Actor) []play.Command {
	pl.plan = pl.plan[:0]
	if a.Fight.Fleeing && pl.planEscape(a) || pl.planGear(a) {
		return pl.plan
	}
	pl.forecaster.Hold()
	defer pl.forecaster.Release()
	pl.listOptions(a)
	if !pl.planUse(a) {
		pl.planApproach(a)
	}
	return pl.plan
}

// walkable reports whether a unit would step onto p: never into a hazard.
func (pl *Planner) walkable(a *state.Actor, p world.Point) bool {
	return pl.rules.CanEnter(a, p) && !pl.rules.State.Floor.Tile(p).Hazard
}

func (pl *Planner) vacant(a *state.Actor) func(world.Point) bool {
	return func(p world.Point) bool { return pl.walkable(a, p) && pl.rules.State.UnitAt(p) == nil }
}

// planWalk plans a path as far as the unit's points and other units allow, and
// reports whether it gets to the end.
func (pl *Planner) planWalk(a *state.Actor, path []world.Point) bool {
	at, stride := a.At, pl.rules.MaxSteps(a, a.AP, pl.rules.StepsLeft(a))
	for i, p := range path {
		if i >= stride || pl.rules.State.UnitAt(p) != nil {
			return false
		}
		pl.plan = append(pl.plan, play.Command{Do: play.Move, Dir: at.DirTo(p)})
		at = p
	}
	return true
}

// planEscape makes for the battlefield's edge. A cornered foe fights on.
func (pl *Planner) planEscape(a *state.Actor) bool {
	edge, found := pl.flood.Seek(pl.rules.State.Floor.Size, a.At, -1, pl.vacant(a), pl.rules.OnEdge)
	if found && pl.planWalk(a, pl.flood.Path(edge)) {
		pl.plan = append(pl.plan, play.Command{Do: play.Flee})
	}
	return len(pl.plan) > 0
}

// planGear fills an empty slot from the unit's pack, and puts away a weapon that
// it can no longer use.
func (pl *Planner) planGear(a *state.Actor) bool {
	for _, it := range a.Pack {
		if it.Def.Slot != content.NoSlot && !it.Broken && a.InSlot(it.Def.Slot) == nil && pl.rules.CanWield(a, it) == nil && pl.rules.CanEquip(a, it) == nil {
			pl.plan = append(pl.plan, play.Command{Do: play.Equip, Item: it.ID})
			return true
		}
	}
	if it := pl.rules.Weapon(a); pl.rules.CanWield(a, it) != nil && pl.rules.CanUnequip(a, it) == nil {
		pl.plan = append(pl.plan, play.Command{Do: play.Unequip, Item: it.ID})
	}
	return len(pl.plan) > 0
}

// planUse plans the best pairing of a cell that the unit can reach with something
// to do from there, and reports whether there is one.
func (pl *Planner) planUse(a *state.Actor) bool {
	if len(pl.options) == 0 {
		return false
	}
	cheapest := pl.options[0].cost
	for _, o := range pl.options {
		cheapest = min(cheapest, o.cost)
	}
	var best *option
	bestCell, bestScore := a.At, 0
	// Keep back the points to act with once there.
	stride := pl.rules.MaxSteps(a, a.AP-max(cheapest, pl.rules.Constants.MinAP), pl.rules.StepsLeft(a))
	for _, p := range pl.flood.Fill(pl.rules.State.Floor.Size, []world.Point{a.At}, stride, pl.vacant(a)) {
		steps := pl.flood.Steps(p)
		spent, _ := pl.rules.WalkCost(a, steps)
		place, weighed := 0, false
		for i := range pl.options {
			o := &pl.options[i]
			uses := min((a.AP-spent)/o.cost, o.uses)
			if uses == 0 || o.fromHere && p != a.At || o.target != a && !o.reach.Has(p.Distance(o.target.At)) {
				continue
			}
			if !weighed {
				place, weighed = pl.cellWorth(a, p)-steps, true
			}
			// Cheapest test first: a cached worth, then the line of sight, then a new forecast.
			if !o.isWeighed(p) && !pl.rules.Reaches(a, p, o.reach, o.target) {
				continue
			}
			// A second use is worth less: the first may be enough, and an opening may pass.
			worth := pl.worthFrom(a, o, p)
			score := worth*(uses+1)/2 + place + pl.flanking(a, p, o.target)
			if worth > 0 && (best == nil || score > bestScore) && pl.rules.Reaches(a, p, o.reach, o.target) {
				best, bestCell, bestScore = o, p, score
			}
		}
	}
	if best == nil {
		return false
	}
	pl.planWalk(a, pl.flood.Path(bestCell))
	pl.plan = append(pl.plan, play.Command{Do: play.Use, Item: best.item.ID, Target: best.target.ID})
	return true
}

// planApproach closes on the enemy that the unit most wants, by a way round if its
// allies block the direct one. A unit that is close enough already stays.
func (pl *Planner) planApproach(a *state.Actor) {
	preferred := pl.preferredTarget(a)
	if preferred == nil || pl.rules.MaxSteps(a, a.AP, pl.rules.StepsLeft(a)) == 0 {
		return
	}
	reach := pl.rules.Stats.Held(a, pl.rules.Weapon(a)).Range()
	reach.Max = max(reach.Max, tacticsOf(a).Keep)
	onPreferred := func(p world.Point) bool { return pl.rules.Reaches(a, p, reach, preferred) }
	onAnyone := func(p world.Point) bool {
		for _, t := range pl.rules.State.Battle.Fighters {
			if t.Foe != a.Foe && t.Standing() && pl.rules.Reaches(a, p, reach, t) {
				return true
			}
		}
		return false
	}
	// The last resorts are to queue behind allies, and to cross a hazard.
	queue := func(p world.Point) bool { return pl.walkable(a, p) }
	wade := func(p world.Point) bool { return pl.rules.CanEnter(a, p) }
	detour := max(2*a.At.Distance(preferred.At), 2*pl.rules.Constants.FieldSteps)
	for _, try := range [...]struct {
		open, goal func(world.Point) bool
		limit      int
	}{{pl.vacant(a), onPreferred, a.At.Distance(preferred.At) + pl.rules.Speed(a)}, {pl.vacant(a), onAnyone, detour}, {queue, onAnyone, -1}, {wade, onAnyone, -1}} {
		if end, found := pl.flood.Seek(pl.rules.State.Floor.Size, a.At, try.limit, try.open, try.goal); found {
			pl.planWalk(a, pl.flood.Path(end))
			return
		}
	}
}
