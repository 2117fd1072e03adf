package view

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/forecast"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/world"
)

// Threats lists the cells on which a foe could harm the acting hero before that
// hero's next turn, as things stand: after a walk, at any range, with an area
// aimed at somebody else, with a blow that it has announced, or through a friend
// whom it charms. The other heroes are taken to hold their ground. A foe counts
// both as it is, and as it will be once the round has ended what holds it back.
func Threats(forecaster *forecast.Forecaster) []world.Point {
	e := forecaster.Engine()
	r, f := e.Rules, e.State.Floor
	if e.State.Battle == nil {
		return nil
	}
	t := threats{rules: r, marked: make([]bool, f.Area())}
	t.addAll()
	if len(f.Fleeting) > 0 || slices.ContainsFunc(e.State.Battle.Fighters, changesWithTheRound) {
		forecaster.After(func() { e.AgeFloor(1) }, t.addAll)
	}
	var cells []world.Point
	for i, marked := range t.marked {
		if marked && r.IsOpen(f.At(i)) {
			cells = append(cells, f.At(i))
		}
	}
	return cells
}

// changesWithTheRound reports whether something on a foe ends with this round.
func changesWithTheRound(a *state.Actor) bool {
	return a.Foe && (slices.ContainsFunc(a.Statuses, func(c *state.Condition) bool { return c.Rounds <= 1 }) ||
		slices.ContainsFunc(a.Boosts, func(b *state.Boost) bool { return b.Rounds <= 1 }))
}

type threats struct {
	rules  *rules.Rules
	marked []bool // row by row
	charms bool   // one of the moves added so far can turn a unit against its side
}

func (t *threats) addAll() {
	b, f := t.rules.State.Battle, t.rules.State.Floor
	for _, foe := range b.Fighters {
		if foe.Foe && foe.Standing() {
			t.addMoves(foe)
		}
	}
	for _, friend := range b.Fighters {
		if t.charms && !friend.Foe && friend.Standing() && friend != b.Acting() && t.marked[f.Index(friend.At)] {
			t.addMoves(friend)
		}
	}
}

// addMoves marks where a unit could strike, if it fights for the foes.
func (t *threats) addMoves(foe *state.Actor) {
	r := t.rules
	if windup := foe.Fight.Windup; windup != nil && foe.Foe {
		t.mark(windup.Cells)
	}
	// A foe takes out a spare weapon for nothing when its own is of no use.
	for _, it := range slices.AppendSeq(slices.Clone(foe.Pack), r.Usable(foe)) {
		if it.Ready <= r.State.Turn+1 && !it.Broken && !it.Def.Windup {
			t.add(foe, it)
		}
		t.charms = t.charms || charms(it.Def.Triggered[content.OnUse]) ||
			slices.ContainsFunc(it.Def.Impacts, func(impact content.Impact) bool { return charms(impact.Effects) })
	}
}

func charms(effects []content.Effect) bool {
	return slices.ContainsFunc(effects, func(e content.Effect) bool { return e.Verb == content.Charm || charms(e.Body) })
}

func (t *threats) mark(cells []world.Point) {
	for _, p := range cells {
		t.marked[t.rules.State.Floor.Index(p)] = true
	}
}

// add marks where a foe could reach with one item.
func (t *threats) add(foe *state.Actor, it *state.Item) {
	r := t.rules
	areas, aimed := harmfulAreas(it.Def), (it.Def.Aim == content.AtFoe || it.Def.Aim == content.AtCell) && it.Def.Kind != content.Ammunition
	if !aimed && len(areas) == 0 {
		return
	}
	held, hero := r.Stats.Held(foe, it), r.State.Battle.Acting()
	spare := r.Stats.Max(foe, content.AP) - max(held.Cost().AP, r.Constants.MinAP)
	if foe.Fight.Waited > 0 && !foe.Fight.Done {
		spare += foe.AP // it has the rest of this turn too
	}
	stands, reach := ways(r, foe, spare, 0, hero), held.Range()
	inReach := func(from, to world.Point) bool { return reach.Has(from.Distance(to)) && r.HasLineOfSight(from, to) }
	if aimed {
		for _, p := range r.Sight.Cells() {
			if i := r.State.Floor.Index(p); !t.marked[i] && r.IsOpen(p) {
				t.marked[i] = slices.ContainsFunc(stands, func(w way) bool { return inReach(w.At, p) })
			}
		}
	}
	for _, area := range areas {
		for _, w := range stands {
			if area.onUser || !aimed {
				t.mark(r.Cells(area.Area, w.At, w.At))
			}
		}
		for _, other := range r.State.Battle.Fighters {
			if other == hero || !mayAimAt(it.Def.Aim, foe, other) {
				continue
			}
			for _, w := range stands {
				if !inReach(w.At, other.At) {
					continue
				}
				t.mark(r.Cells(area.Area, w.At, other.At))
				if area.Shape != content.Line && area.Shape != content.Cone {
					break // the rest are the same from anywhere
				}
			}
		}
	}
}

// mayAimAt reports whether a unit that fights for the foes could aim at another.
func mayAimAt(aim content.Aim, foe, other *state.Actor) bool {
	if !foe.Foe && aim == content.AtFoe {
		return other != foe && !other.Foe && other.Standing()
	}
	return rules.FitsAim(aim, foe, other)
}

type harmfulArea struct {
	content.Area
	onUser bool // it is centred on the user, and not on the target
}

// harmfulAreas lists the areas in which using an item can harm its user's enemies.
func harmfulAreas(def *content.Item) []harmfulArea {
	var areas []harmfulArea
	var search func(effects []content.Effect, toOther bool)
	search = func(effects []content.Effect, toOther bool) {
		for i := range effects {
			e := &effects[i]
			if e.Area.Shape != "" && e.Area.Affects != content.Allies && e.Harms() {
				areas = append(areas, harmfulArea{e.Area, !toOther && !e.ToOther})
			}
			search(e.Body, toOther || e.ToOther)
		}
	}
	search(def.Triggered[content.OnUse], false)
	harms := def.Aim == content.AtFoe
	for _, impact := range def.Impacts {
		search(impact.Effects, false)
		harms = harms || impact.Damage != nil || def.Area.Affects == content.Foes
	}
	if harms && def.Area.Shape != "" && def.Area.Affects != content.Allies {
		areas = append(areas, harmfulArea{Area: def.Area})
	}
	return areas
}
