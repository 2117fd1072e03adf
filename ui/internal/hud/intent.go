package hud

import (
	"cmp"
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/world"
)

// deed is a move that a foe intends, once or several times in a row.
type deed struct {
	play.IntendedMove
	times   int
	targets []*play.Unit
	wound   play.Outcome // the gravest, or zero
	damage  int          // the usual amount of that, over all the times
}

func (s *Scene) intentOf(u *play.Unit) *play.Intent {
	if i := slices.IndexFunc(s.Intents, func(i play.Intent) bool { return i.Actor == u.ID }); i >= 0 {
		return &s.Intents[i]
	}
	return nil
}

// actsTwice reports whether a foe would strike a hero on two turns before that hero's next.
func (s *Scene) actsTwice(u *play.Unit) bool {
	intent := s.intentOf(u)
	return intent != nil && len(intent.Again) > 0
}

// pointedAt is the unit under the cursor, or nil.
func (s *Scene) pointedAt() *play.Unit {
	if s.Cursor == nil {
		return nil
	}
	return s.View.UnitAt(*s.Cursor)
}

// destination is where the foe under the cursor would walk to, or nil.
func (s *Scene) destination() *world.Point {
	if u := s.pointedAt(); u != nil {
		if intent := s.intentOf(u); intent != nil && s.View.UnitAt(intent.To) == nil {
			return &intent.To
		}
	}
	return nil
}

// deeds lists what a foe would use on its turn.
func (s *Scene) deeds(u *play.Unit) []deed {
	intent := s.intentOf(u)
	if intent == nil {
		return nil
	}
	var all []deed
	for _, move := range intent.Moves() {
		d := s.deedOf(u, move)
		if n := len(all) - 1; n >= 0 && all[n].Item == d.Item && all[n].Target == d.Target && all[n].Announces == d.Announces {
			all[n].times++
			all[n].damage += d.damage
		} else {
			all = append(all, d)
		}
	}
	return all
}

func (s *Scene) deedOf(foe *play.Unit, move play.IntendedMove) deed {
	d := deed{IntendedMove: move, times: 1}
	add := func(u *play.Unit) {
		if u != nil && u != foe && !slices.Contains(d.targets, u) {
			d.targets = append(d.targets, u)
		}
	}
	add(s.View.Unit(move.Target))
	for _, o := range move.Outcomes {
		u := s.View.Unit(o.Unit)
		if u == nil || u.Foe || o.Quiet || isFluke(move, o) {
			continue
		}
		if wounds(o) || o.Kind == play.Afflicted || o.Kind == play.StatusGained && move.Target == foe.ID {
			add(u)
		}
		if wounds(o) && o.Mean > d.wound.Mean {
			d.wound, d.damage = o, usual(o)
		}
	}
	for _, p := range move.Cells {
		if u := s.View.UnitAt(p); u != nil && !u.Foe && move.Announces {
			add(u)
		}
	}
	return d
}

// gravest is the deed that would hurt most, or else the first.
func gravest(deeds []deed) deed {
	return slices.MaxFunc(deeds, func(a, b deed) int { return cmp.Compare(a.damage*len(a.targets), b.damage*len(b.targets)) })
}

// idleness words the turn of a foe that would use nothing. It is empty if there is no telling.
func (s *Scene) idleness(u *play.Unit) string {
	switch intent := s.intentOf(u); {
	case intent == nil: // as when the battle would end first
		return english.Pick(u.Foe && len(s.Intents) > 0, "gets no turn", "")
	case intent.Flees:
		return "runs away"
	case intent.To == u.At:
		return "waits"
	case s.fromHeroes(intent.To) < s.fromHeroes(u.At):
		return "closes in"
	}
	return "moves"
}
