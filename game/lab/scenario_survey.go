package lab

import (
	"fmt"
	"slices"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// A finding is one thing that `expect` can read, and what it reads as.
type finding struct {
	path  string
	value reading
	was   reading      // before the command, if it is a change and was there to read
	actor *state.Actor // whom it is about, or nil
	about subject
}

// subject says when a finding is worth comparing.
type subject int

const (
	aboutRun    subject = iota // always
	aboutFate                  // so long as its actor is on the party's floor
	aboutBody                  // so long as its actor also stands
	aboutPlace                 // the same, unless the party has changed floors or its leader stands for the actor
	aboutGround                // unless the party has changed floors
)

// survey is every value that `nothing_else` watches. It leaves out the statuses, items
// and piles that are not there.
type survey struct {
	findings []finding
	floor    *state.Floor
	tiles    []uint16
}

// surveyor reads paths into a survey.
type surveyor struct {
	*stage
	findings []finding
	seen     map[string]bool
}

func (s *surveyor) note(about subject, a *state.Actor, prefix string, names ...string) {
	for _, name := range names {
		if value, err := s.read(prefix+name, content.Text); err == nil && !s.seen[prefix+name] {
			s.findings, s.seen[prefix+name] = append(s.findings, finding{path: prefix + name, value: value, actor: a, about: about}), true
		}
	}
}

func cellPath(what string, p world.Point) string { return fmt.Sprintf("%s.%d.%d", what, p.X, p.Y) }

func (st *stage) survey() survey {
	run, s := st.engine.State, surveyor{stage: st, seen: map[string]bool{}}
	s.note(aboutRun, nil, "", "mode", "turns", "round", "turn", "event", "depth", "night", "party", "gold", "xp")
	for _, v := range run.Catalog.Vars.All() {
		s.note(aboutRun, nil, "var.", v.ID)
	}
	for i, a := range st.Actors {
		s.noteActor(a, st.Names[i]+".")
	}
	for _, a := range run.Floor.Units {
		if a.Summoned && !slices.Contains(st.Actors, a) {
			s.note(aboutPlace, a, a.MonsterID+".", "hp", "x", "y")
		}
	}
	for _, it := range run.Pack {
		s.note(aboutRun, nil, "pack."+it.DefID, ".count")
		if it.Wear > 0 {
			s.note(aboutRun, nil, "pack."+it.DefID, ".wear")
		}
	}
	for _, pile := range run.Floor.Piles {
		s.note(aboutGround, nil, "", cellPath("pile", pile.At))
	}
	for _, piece := range run.Floor.Furniture {
		s.note(aboutGround, nil, cellPath("furniture", piece.At), "", ".used")
	}
	return survey{s.findings, run.Floor, slices.Clone(run.Floor.Tiles.Cells)}
}

func (s *surveyor) noteActor(a *state.Actor, prefix string) {
	cat := s.engine.State.Catalog
	s.note(aboutFate, a, prefix, "hp", "down", "fled", "statue")
	s.note(aboutPlace, a, prefix, "x", "y")
	s.note(aboutBody, a, prefix, "ap", "walked", "stamina", "mana", "stress")
	for _, def := range cat.Resources.All() {
		s.note(aboutBody, a, prefix, def.ID)
	}
	s.note(aboutBody, a, prefix, "level", "side", "phase", "stunned", "asleep", "timed", "boosts", "gear", "magic", "affixes", "tags", "offered")
	for _, c := range a.Statuses {
		s.note(aboutBody, a, prefix, "status."+c.ID)
	}
	for _, c := range a.Blessings {
		s.note(aboutBody, a, prefix, "blessing."+c.ID)
	}
	for _, it := range slices.Concat(a.Gear, a.Magic) {
		s.note(aboutBody, a, prefix+"item."+it.DefID+".", "count", "wear", "broken", "ready_in", "affixes", "power", "durability")
	}
	for _, stat := range cat.Stats.All() {
		s.note(aboutBody, a, prefix, stat.ID)
	}
	s.note(aboutBody, a, prefix, cat.Std.Traits.ID)
}

// changes lists what reads differently since a survey.
func (st *stage) changes(before survey) (changed []finding) {
	was := map[string]reading{}
	for _, f := range before.findings {
		was[f.path] = f.value
	}
	seen := map[string]bool{}
	for _, f := range slices.Concat(st.survey().findings, before.findings) {
		if seen[f.path] || !st.worthComparing(f, before.floor) {
			continue
		}
		seen[f.path], f.was = true, was[f.path]
		now, err := st.read(f.path, content.Text)
		f.value = now
		if err == nil && f.value != f.was && (f.was != "" || !slices.Contains(nothing, f.value)) {
			changed = append(changed, f)
		}
	}
	if floor := st.engine.State.Floor; floor == before.floor {
		for i, tile := range before.tiles {
			if tile != floor.Tiles.Cells[i] {
				old := st.engine.State.Catalog.Tiles.All()[tile-1]
				changed = append(changed, finding{path: cellPath("tile", floor.At(i)), value: readText(floor.Tile(floor.At(i)).ID), was: readText(old.ID)})
			}
		}
	}
	return changed
}

// nothing lists the readings of something absent.
var nothing = []reading{"0", "false", "[]"}

func (st *stage) worthComparing(f finding, floorBefore *state.Floor) bool {
	run, a := st.engine.State, f.actor
	sameFloor := run.Floor == floorBefore
	switch f.about {
	case aboutFate:
		return a.Hero || sameFloor
	case aboutBody:
		return run.Actor(a.ID) != nil && a.Standing()
	case aboutPlace:
		return sameFloor && run.Actor(a.ID) != nil && a.Standing() && (!a.Hero || run.Mode != play.Exploring || a == st.engine.Rules.Leader())
	case aboutGround:
		return sameFloor
	default:
		return true
	}
}

// unexpected lists the changes that a step with nothing_else does not speak of.
func (st *stage) unexpected(before survey, step content.Step) (failures []Failure) {
	for _, f := range st.changes(before) {
		if slices.ContainsFunc(step.Expect, func(e content.Expectation) bool { return e.Path == f.path }) {
			continue
		}
		message := fmt.Sprintf("%s: expected no change, got %s", f.path, f.value)
		if f.was != "" {
			message = fmt.Sprintf("%s: expected it to stay %s, got %s", f.path, f.was, f.value)
		}
		failures = append(failures, Failure{step.At, message})
	}
	return failures
}
