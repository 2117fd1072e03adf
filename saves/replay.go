package saves

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/saves/internal/record"
)

// Stamp is how far a run had come after some command.
type Stamp struct {
	Commands, Turn, Depth, Battles int
}

// Replay is a recording that can be wound to any point. A position is a count of
// commands done, from 0 to Len. It never writes to its file.
type Replay struct {
	file   *runFile
	at     int
	cursor cursor
	sketch sketch
}

// Watch opens a run file at its beginning.
func Watch(file string) (*Replay, error) {
	f, err := readRun(file)
	if err != nil {
		return nil, err
	}
	return watch(f)
}

func watch(f *runFile) (*Replay, error) {
	c, err := f.reach(f.end(0))
	if err != nil {
		return nil, err
	}
	return &Replay{file: f, cursor: c}, nil
}

// Len is the number of commands.
func (p *Replay) Len() int { return p.file.last().Commands }

// At is the present position.
func (p *Replay) At() int { return p.at }

// Game is the game at Shown, for reading. Seek may replace it.
func (p *Replay) Game() *game.Game { return p.cursor.game }

// Shown is the position of Game. That is At, except where today's rules cannot
// follow the recording: then the game waits for the next snapshot, and Picture goes on.
func (p *Replay) Shown() int { return p.cursor.game.Progress().Commands }

// Seek goes to the position nearest n. It runs no more commands than lie between
// there and the snapshot or the present position before it.
func (p *Replay) Seek(n int) {
	p.at = max(0, min(n, p.Len()))
	f, c := p.file, p.cursor
	end := f.end(p.at)
	var err error
	if end < c.next || f.stateBefore(end) >= c.next {
		c, err = f.reach(end)
	} else {
		c, err = f.follow(c, end)
	}
	if err == nil { // it can fail only as Watch would have
		p.cursor = c
	}
}

// Events returns what was recorded of command n, or for 0 of the opening. It is
// nil for a command that was lost to damage.
func (p *Replay) Events(n int) []play.Event {
	f := p.file
	if i := f.end(n - 1); i < len(f.records) && f.records[i].Commands == n && !f.records[i].HoldsState() {
		return eventsOf(&f.packer, f.records[i].Body)
	}
	return nil
}

// Stamp says how far the run had come at a position, without running anything.
func (p *Replay) Stamp(n int) Stamp {
	return Stamp(p.file.records[p.file.end(max(n, 0))-1].Stamp)
}

// FindTurn returns the first position at or after a turn.
func (p *Replay) FindTurn(turn int) (n int, ok bool) {
	records := p.file.records
	return p.position(sort.Search(len(records), func(i int) bool { return records[i].Turn >= turn }))
}

// FindBattle returns the position at which a battle began, counting from 1.
func (p *Replay) FindBattle(battle int) (n int, ok bool) {
	return p.position(slices.IndexFunc(p.file.records, func(r record.Record) bool { return battle > 0 && r.Battles >= battle }))
}

// FindFloor returns the position at which the party first reached a depth.
func (p *Replay) FindFloor(depth int) (n int, ok bool) {
	return p.position(slices.IndexFunc(p.file.records, func(r record.Record) bool { return r.Depth == depth }))
}

func (p *Replay) position(index int) (n int, ok bool) {
	if index < 0 || index >= len(p.file.records) {
		return 0, false
	}
	return p.file.records[index].Commands, true
}

// Notice says why the replay may not show every step as it was, or is "".
func (p *Replay) Notice() string {
	if rules := p.file.header.Rules; rules != game.RulesVersion {
		return strings.TrimSpace(fmt.Sprintf(
			"Recorded under rules %d, not %d. Where they differ, its events draw the map. %s",
			rules, game.RulesVersion, p.Damage()))
	}
	return p.Damage()
}

// Damage says what the file has lost, or is "".
func (p *Replay) Damage() string {
	f := p.file
	var parts []string
	if f.damaged != 0 {
		parts = append(parts, fmt.Sprintf("The file is damaged at line %d.", f.damaged))
	}
	if f.torn || f.garbled {
		parts = append(parts, "Its end is missing.")
	} else if missing := f.gaps(len(f.records)) + max(0, f.reached-p.Len()); missing > 0 {
		parts = append(parts, fmt.Sprintf("It has lost %s.", commands(missing)))
	}
	return strings.Join(parts, " ")
}
