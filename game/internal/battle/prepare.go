package battle

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/command"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// facing is the straight direction closest to an offset.
func facing(d world.Point) world.Point {
	if max(d.Y, -d.Y) > max(d.X, -d.X) {
		return world.Point{Y: min(max(d.Y, -1), 1)}
	}
	if d.X < 0 {
		return world.Point{X: -1}
	}
	return world.Point{X: 1}
}

// rotated turns an offset that is given for facing east to face another way.
func rotated(offset, facing world.Point) world.Point {
	return world.Point{X: offset.X*facing.X - offset.Y*facing.Y, Y: offset.X*facing.Y + offset.Y*facing.X}
}

// Ground lists the cells on which heroes may be placed, taken or not.
func Ground(r *rules.Rules) []world.Point {
	return slices.Clone(r.WalkableWithin(r.State.Token, r.Constants.GroundSteps))
}

// placeHeroes stands the heroes as near to their last formation as the ground allows.
func placeHeroes(e *effect.Engine) {
	ground := Ground(e.Rules)
	var taken []world.Point
	free := func(p world.Point) bool {
		u := e.State.UnitAt(p)
		return (u == nil || u.Hero && p == e.State.Token) && !slices.Contains(taken, p)
	}
	for i, h := range e.State.Heroes {
		want := e.State.Token.Add(rotated(formation(e, i), e.State.Battle.Facing))
		cell, best := e.State.Token, -1
		for _, p := range ground {
			// Hazards are a last resort, and so is any tile that would fire by being stood on.
			cost := squared(p, want)
			if tile := e.State.Floor.Tile(p); tile.Hazard {
				cost += 1000
			} else if len(tile.Triggered[content.OnEnter]) > 0 {
				cost += 3
			}
			if free(p) && (best < 0 || cost < best) {
				cell, best = p, cost
			}
		}
		if best < 0 {
			cell, _ = e.Rules.NearestSafeCell(e.State.Token)
		}
		taken = append(taken, cell)
		e.Place(h, cell)
	}
}

// formation is where the nth hero last stood. At first, those who fight up close
// and have the health for it lead, and the others stand behind.
func formation(e *effect.Engine, n int) world.Point {
	h := e.State.Heroes[n]
	if h.Formation != nil {
		return *h.Formation
	}
	behind := 0
	for i, other := range e.State.Heroes {
		if frontLineFitness(e, other) > frontLineFitness(e, h) || frontLineFitness(e, other) == frontLineFitness(e, h) && i < n {
			behind++
		}
	}
	return world.Point{X: 1 - behind/2*2, Y: behind % 2}
}

func frontLineFitness(e *effect.Engine, h *state.Actor) int {
	fit := e.Stats.Max(h, content.HP)/10 + e.Stats.Final(h, e.Std.Def)
	if e.Rules.Weapon(h).Def.Range.Max > 1 {
		return fit / 2
	}
	return fit
}

func planPrepare(e *effect.Engine, c play.Command) (effect.Change, *play.Refusal) {
	h, refusal := e.Rules.Subject(c.Actor)
	if refusal != nil {
		return nil, refusal
	}
	switch c.Do {
	case play.Equip, play.Unequip:
		return command.PlanGear(e, h, c)
	case play.Ready:
		return func() { ready(e) }, nil
	case play.Place:
		return planPlace(e, h, c.At)
	}
	return nil, rules.Refuse("mode", "While preparing, the party can only take its places and change gear.")
}

func planPlace(e *effect.Engine, h *state.Actor, p world.Point) (effect.Change, *play.Refusal) {
	other := e.State.UnitAt(p)
	switch {
	case !slices.Contains(e.Rules.WalkableWithin(e.State.Token, e.Constants.GroundSteps), p):
		return nil, rules.Refuse("ground", "Heroes must stand within %d steps of where the party was.", e.Constants.GroundSteps)
	case other != nil && !other.Hero:
		return nil, rules.Refuse("occupied", "%s is standing there.", e.Rules.NameWithArticle(other))
	}
	put := func(a *state.Actor, p world.Point) {
		e.Place(a, p)
		e.Emit(play.Event{Kind: play.Displaced, Actor: e.Rules.Who(a), At: p, Text: "place"})
	}
	return func() {
		if other != nil && other != h {
			put(other, h.At)
		}
		put(h, p)
		RememberFormation(e.State)
	}, nil
}

// RememberFormation has the heroes form up for later battles as they stand now.
func RememberFormation(s *state.State) {
	back := world.Point{X: s.Battle.Facing.X, Y: -s.Battle.Facing.Y}
	for _, hero := range s.Heroes {
		offset := rotated(hero.At.Sub(s.Token), back)
		hero.Formation = &offset
	}
}

// ready ends the prepare phase. Only now do the tiles under the heroes fire, so
// that shuffling them about gains nothing.
func ready(e *effect.Engine) {
	for _, h := range e.State.Heroes {
		if h.At != e.State.Token && h.Standing() {
			e.Enter(h)
		}
	}
	startFighting(e)
}
