// Package battle runs a fight: the prepare phase, the rounds and their end.
package battle

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Start opens the prepare phase of a battle against a foe's group. Any other
// pauses with the rest of the floor, unless it is provoked.
func Start(e *effect.Engine, foe *state.Actor) {
	f := e.Floor
	b := open(e)
	b.Facing = facing(foe.At.Sub(e.Token))
	var flood world.Flood
	for _, p := range flood.Fill(f.Size, []world.Point{e.Token}, e.Rules.FieldSteps, f.Passable) {
		b.Field[f.Index(p)] = true
	}
	e.Enlist(foe)
	began := play.Event{Kind: play.BattleBegan, Amount: e.Standing(true)}
	if g := f.GroupOf(foe); g != nil && e.Catalog.Encounters.Get(g.Encounter) != nil {
		began.Thing = state.Ref("encounter", &e.Catalog.Encounters.Get(g.Encounter).Def)
	}
	e.Emit(began)
	formUp(e)
	sleepers := slices.DeleteFunc(slices.Clone(b.Fighters), func(a *state.Actor) bool { return !f.Asleep(a) })
	for _, a := range sleepers {
		f.GroupOf(a).Asleep = false
		e.FireOn(rules.RuleSource("on_ambush", "the ambush", e.Rules.OnAmbush), a, false)
	}
}

// Stage begins a fight between everyone on the floor, where they stand, with the
// whole map as its field.
func Stage(e *effect.Engine) {
	b := open(e)
	for i := range b.Field {
		b.Field[i] = true
	}
	for _, a := range e.Floor.Units {
		b.Join(a)
	}
	fight(e)
}

func open(e *effect.Engine) *state.Battle {
	b := &state.Battle{Field: make(state.Mask, e.Floor.Area()), Facing: world.Point{X: 1}}
	e.Battle, e.Mode = b, play.Preparing
	e.Battles++
	for _, h := range e.Heroes {
		b.Join(h)
	}
	return b
}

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

// turned rotates an offset from facing east to facing some other way.
func turned(offset, facing world.Point) world.Point {
	return world.Point{X: offset.X*facing.X - offset.Y*facing.Y, Y: offset.X*facing.Y + offset.Y*facing.X}
}

// Ground lists the cells on which heroes may be placed, taken or not.
func Ground(r *rules.Referee) []world.Point {
	return slices.Clone(r.Within(r.Token, r.Rules.GroundSteps))
}

// formUp stands the heroes as near to their last formation as the ground allows.
func formUp(e *effect.Engine) {
	ground := Ground(e.Referee)
	var taken []world.Point
	free := func(p world.Point) bool {
		u := e.UnitAt(p)
		return (u == nil || u.Hero && p == e.Token) && !slices.Contains(taken, p)
	}
	for i, h := range e.Heroes {
		want := e.Token.Add(turned(formation(e, i), e.Battle.Facing))
		cell, best := e.Token, -1
		for _, p := range ground {
			// Hazards are a last resort, and so is any tile that would fire by being stood on.
			cost := squared(p, want)
			if tile := e.Floor.Tile(p); tile.Hazard {
				cost += 1000
			} else if len(tile.Effects[content.OnEnter]) > 0 {
				cost += 3
			}
			if free(p) && (best < 0 || cost < best) {
				cell, best = p, cost
			}
		}
		if best < 0 {
			cell, _ = e.Refuge(e.Token)
		}
		taken = append(taken, cell)
		e.Put(h, cell)
	}
}

// formation is where the nth hero last stood. At first, those who fight up close
// and have the health for it lead, and the others stand behind.
func formation(e *effect.Engine, n int) world.Point {
	h := e.Heroes[n]
	if h.Formation != nil {
		return *h.Formation
	}
	behind := 0
	for i, other := range e.Heroes {
		if front(e, other) > front(e, h) || front(e, other) == front(e, h) && i < n {
			behind++
		}
	}
	return world.Point{X: 1 - behind/2*2, Y: behind % 2}
}

func front(e *effect.Engine, h *state.Actor) int {
	fit := e.Book.Max(h, content.HP)/10 + e.Book.Final(h, e.Std.Def)
	if e.Weapon(h).Def.Range.Max > 1 {
		return fit / 2
	}
	return fit
}

func planPrepare(e *effect.Engine, c play.Command) (effect.Deed, *play.Refusal) {
	h, refusal := e.Subject(c.Actor)
	if refusal != nil {
		return nil, refusal
	}
	switch c.Do {
	case play.Equip, play.Unequip:
		return e.PlanGear(h, c)
	case play.Ready:
		return func() { ready(e) }, nil
	case play.Place:
		return planPlace(e, h, c.At)
	}
	return nil, rules.Refuse("mode", "While preparing, the party can only take its places and change gear.")
}

func planPlace(e *effect.Engine, h *state.Actor, p world.Point) (effect.Deed, *play.Refusal) {
	other := e.UnitAt(p)
	switch {
	case !slices.Contains(e.Within(e.Token, e.Rules.GroundSteps), p):
		return nil, rules.Refuse("ground", "Heroes must stand within %d steps of where the party was.", e.Rules.GroundSteps)
	case other != nil && !other.Hero:
		return nil, rules.Refuse("occupied", "%s is standing there.", e.The(other))
	}
	put := func(a *state.Actor, p world.Point) {
		e.Put(a, p)
		e.Emit(play.Event{Kind: play.Displaced, Actor: e.Who(a), At: p, Text: "place"})
	}
	return func() {
		if other != nil && other != h {
			put(other, h.At)
		}
		put(h, p)
		back := world.Point{X: e.Battle.Facing.X, Y: -e.Battle.Facing.Y}
		for _, hero := range e.Heroes {
			offset := turned(hero.At.Sub(e.Token), back)
			hero.Formation = &offset
		}
	}, nil
}

// ready ends the prepare phase. Only now do the tiles under the heroes fire, so
// that shuffling them about gains nothing.
func ready(e *effect.Engine) {
	for _, h := range e.Heroes {
		if h.At != e.Token && h.Standing() {
			e.Enter(h)
		}
	}
	fight(e)
}
