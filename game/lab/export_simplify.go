package lab

import (
	"slices"

	"gildfall/game/internal/staging"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// A whole floor, with the age of everything on it, would make a scenario too long
// to read. So bookkeeping and what lies far off are left out, wherever the
// command goes the same way without them. What those involved have always stays, used or not:
// the bug may be that it was not.

// A simplification changes a position so that there is less of it to write.
type simplification func(*state.State)

// margins are the cells that are kept around the actors, from the most to the fewest.
var margins = []int{16, 8, 3}

// simplify returns the plainest position from which the command goes as it did.
func (pin *pinned) simplify(position *state.State) *state.State {
	try := func(changes []simplification) bool {
		simpler := copyOf(position)
		for _, change := range changes {
			change(simpler)
		}
		if pin.outcome == nil || !slices.Equal(pin.outcomeFrom(copyOf(simpler)), pin.outcome) {
			return false
		}
		position = simpler
		return true
	}
	asManyAsHold(pin.ofFloors(position), try)
	asManyAsHold(slices.Concat(pin.ofStrangers(position), ofRun()), try)
	asManyAsHold(slices.Concat(ofGroups(position), ofAges(position)), try)
	for _, margin := range margins {
		try([]simplification{cutOut(margin)})
	}
	if position.Battle != nil {
		asManyAsHold(ofBattle(), try)
	}
	return copyOf(position) // decoding relinks what the simplifications left stale
}

// asManyAsHold tries some things all at once, and failing that each half of them. What try accepts stays done.
func asManyAsHold[T any](things []T, try func([]T) bool) {
	if len(things) > 0 && !try(things) && len(things) > 1 {
		asManyAsHold(things[:len(things)/2], try)
		asManyAsHold(things[len(things)/2:], try)
	}
}

// ofFloors forgets the other floors, and empties the one that the command leads back to.
func (pin *pinned) ofFloors(s *state.State) (all []simplification) {
	for _, f := range state.Without(s.Floors, s.Floor) {
		all = append(all, func(s *state.State) {
			s.Floors = state.Without(s.Floors, s.FloorAt(f.Depth))
			if f.Depth == pin.depth {
				s.Floors = append(s.Floors, staging.EmptyFloor(s.Catalog, f.Depth))
			}
		})
	}
	return all
}

func (pin *pinned) ofStrangers(s *state.State) (all []simplification) {
	for _, a := range s.Floor.Units {
		if !slices.Contains(pin.involved, a.ID) {
			all = append(all, func(s *state.State) {
				s.Floor.Units = state.Without(s.Floor.Units, s.Actor(a.ID))
				if s.Battle != nil {
					s.Battle.Units = state.Without(s.Battle.Units, a.ID)
				}
			})
		}
	}
	return all
}

func ofRun() []simplification {
	fresh := func(s *state.State) state.Streams { return state.New(s.Catalog, s.Seed).Dice }
	return []simplification{
		func(s *state.State) { s.Seed = staging.DefaultSeed },
		func(s *state.State) { s.Dice.Battle = fresh(s).Battle },
		func(s *state.State) { s.Dice.Heroes = fresh(s).Heroes },
		func(s *state.State) { s.Dice.World = fresh(s).World },
		func(s *state.State) { s.Clock -= s.Clock % s.Catalog.Rules.DayLength },
		func(s *state.State) { s.Begun = nil },
		func(s *state.State) { s.Floor.Draws = nil },
		func(s *state.State) { s.Floor.Start = world.Point{} },
		func(s *state.State) { s.Floor.Exit = world.Point{} },
		func(s *state.State) { s.Floor.Guarded = s.Floor.Sealed() },
		func(s *state.State) {
			s.Floor.Waypoints = nil
			for _, g := range s.Floor.Groups {
				g.Goal, g.Patience = 0, 0
			}
		},
		func(s *state.State) {
			for _, h := range s.Heroes {
				h.Formation = nil
			}
		},
	}
}

// ofGroups forgets the ground that a group guards, or else all but what is by the party.
func ofGroups(s *state.State) (all []simplification) {
	for i, g := range s.Floor.Groups {
		if len(g.Watch) == 0 {
			continue
		}
		all = append(all, func(s *state.State) {
			g := s.Floor.Groups[i]
			nearest := slices.MinFunc(g.Watch, func(p, q world.Point) int { return p.Distance(s.Token) - q.Distance(s.Token) })
			g.Watch = slices.DeleteFunc(g.Watch, func(p world.Point) bool { return s.Battle != nil || p != nearest && p.Distance(s.Token) > 1 })
		})
	}
	return all
}

// ofAges makes everything new, and forgets who has worn what.
func ofAges(s *state.State) (all []simplification) {
	renew := func(s *state.State, items []*state.Item, holder play.ActorID) {
		for _, it := range items {
			it.Since, it.Got, it.Holder = s.Turn, s.Turn, holder
		}
	}
	for named := range s.Everyone {
		all = append(all, func(s *state.State) {
			a := s.Actor(named.ID)
			a.Joined, a.Arrived = s.Turn, s.Turn
			renew(s, a.Gear, a.ID)
			renew(s, slices.Concat(a.Magic, a.Pack), 0)
		})
		for i := range beginnings(named) {
			all = append(all, func(s *state.State) { *beginnings(s.Actor(named.ID))[i] = s.Turn })
		}
	}
	return append(all, func(s *state.State) { renew(s, s.Pack, 0) }, func(s *state.State) {
		for _, pile := range s.Floor.Piles {
			if pile.Item != nil {
				renew(s, []*state.Item{pile.Item}, 0)
			}
		}
		for _, piece := range s.Floor.Furniture {
			renew(s, piece.Stock, 0)
		}
	})
}

// beginnings points at the turns on which an actor gained its conditions, boosts and tags.
func beginnings(a *state.Actor) (turns []*int) {
	for _, c := range slices.Concat(a.Statuses, a.Blessings) {
		turns = append(turns, &c.Since)
	}
	for _, b := range a.Boosts {
		turns = append(turns, &b.Since)
	}
	for _, tag := range a.Tags {
		turns = append(turns, &tag.Since)
	}
	return turns
}

// cutOut turns all that is not within a margin of someone to rock.
func cutOut(margin int) simplification {
	return func(s *state.State) {
		f, rock, cells := s.Floor, staging.Rock(s), []world.Point{s.Token}
		for a := range s.Everyone {
			cells = append(cells, a.At)
		}
		kept := staging.Around(cells).Grown(margin)
		gone := func(p world.Point) bool { return !kept.Has(p) }
		for i := range f.Area() {
			if gone(f.At(i)) {
				f.SetTile(f.At(i), rock)
			}
		}
		f.Piles = slices.DeleteFunc(f.Piles, func(pile *state.Pile) bool { return gone(pile.At) })
		f.Furniture = slices.DeleteFunc(f.Furniture, func(piece *state.Furniture) bool { return gone(piece.At) })
		f.Fleeting = slices.DeleteFunc(f.Fleeting, func(t state.Fleeting) bool { return gone(t.At) })
		f.Signs = slices.DeleteFunc(f.Signs, func(sign play.Sign) bool { return gone(sign.At) })
		f.Paid = slices.DeleteFunc(f.Paid, gone)
		if s.Battle != nil {
			for i := range s.Battle.Field {
				s.Battle.Field[i] = s.Battle.Field[i] && !gone(f.At(i))
			}
		}
	}
}

func ofBattle() []simplification {
	return []simplification{
		func(s *state.State) { s.Battle.Field = slices.Repeat(state.Mask{true}, s.Floor.Area()) },
		func(s *state.State) { s.Battle.Facing = world.Point{X: 1} },
		func(s *state.State) {
			if s.Mode == play.Fighting {
				s.Token = s.Heroes[0].At
			}
		},
	}
}
