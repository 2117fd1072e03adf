package saves

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"gildfall/saves/internal/record"
)

// String says where and why, in one line.
func (d *Divergence) String() string {
	return fmt.Sprintf("diverged at command %d (line %d, turn %d, depth %d): %s", d.Command, d.Line, d.Turn, d.Depth, d.Reason)
}

func (v *verifier) divergenceAt(i int, reason string) *Divergence {
	r := &v.file.records[i]
	return &Divergence{Command: r.Commands, Line: r.Line, Turn: r.Turn, Depth: r.Depth, Reason: reason, Build: v.file.buildBefore(i + 1)}
}

// explain describes the mismatch of record i, which uses the game up.
func (v *verifier) explain(i int, m *mismatch) *Divergence {
	f, r := v.file, &v.file.records[i]
	d := v.divergenceAt(i, m.reason)
	d.Recorded, d.Present, d.Stack = eventsOf(&f.packer, r.Body), m.events, m.stack
	if r.Kind == record.Command {
		d.Do = rawJSON(r.Data)
	}
	d.Differences, d.Changed = v.judge(r, m)
	if m.stack != "" {
		v.Hash = "unknown" // the state is half changed
	} else {
		v.Hash = v.game.Hash()
		v.compareStateNow(d, i)
		v.lookAhead(d, i)
	}
	v.game = nil
	return d
}

// judge lists what differs in a command that the game has just been given.
func (v *verifier) judge(r *record.Record, m *mismatch) ([]Difference, Change) {
	f, now := v.file, stampOf(v.game)
	if m.stack != "" || now.Commands != r.Commands {
		return nil, OutcomeChanged // it was not done
	}
	recorded, _ := f.packer.Unpack(r.Body) // if it cannot be, it differs
	found, change := eventDifferences(recorded, appendEvents(nil, m.events), f.underEarlierRules(r))
	if now == r.Stamp {
		return found, change
	}
	for _, d := range differences(marshal(r.Stamp), marshal(now)) {
		found = append(found, Difference{strings.ToLower(d.Path), d.Recorded, d.Present})
	}
	return found, OutcomeChanged
}

// compareStateNow compares the state at the very command that differs, if the run's
// own content can give the recorded one.
func (v *verifier) compareStateNow(d *Divergence, i int) {
	if !v.edited {
		return
	}
	if c, err := v.file.reach(i + 1); err == nil && !c.stuck {
		d.Fields, d.FieldsAt = differences(c.game.Snapshot(), v.game.Snapshot()), d.Command
	}
}

// lookAhead plays on to the next snapshot, for what a divergence at record i comes to.
func (v *verifier) lookAhead(d *Divergence, i int) {
	f := v.file
	for i++; i < len(f.records) && f.records[i].Kind != record.Restart; i++ {
		r := &f.records[i]
		if r.Kind == record.Snapshot {
			v.compareStateAt(d, r)
			return
		}
		if r.Kind != record.Command {
			continue
		}
		m := f.rerun(v.game, r)
		if m == nil {
			continue
		}
		if d.Changed == WorkingChanged && d.OutcomeAt == 0 {
			if _, change := v.judge(r, m); change == OutcomeChanged {
				d.OutcomeAt = r.Commands
			}
		}
		if m.stack != "" {
			return
		}
	}
}

// compareStateAt compares the game with the snapshot that follows a divergence.
func (v *verifier) compareStateAt(d *Divergence, r *record.Record) {
	snapshot, err := v.file.packer.Unpack(r.Body)
	if err != nil {
		return
	}
	fields := v.file.differences(r, snapshot, v.game.Snapshot())
	if d.FieldsAt == 0 {
		d.Fields, d.FieldsAt = fields, r.Commands
	}
	if d.Changed == WorkingChanged && d.OutcomeAt == 0 && v.hasTodaysRules && changeOfState(fields) == OutcomeChanged {
		d.OutcomeAt = r.Commands
	}
}

// changeOfState counts the dice as working, and all else as outcome.
func changeOfState(fields []Difference) Change {
	if slices.ContainsFunc(fields, func(d Difference) bool { return !strings.HasPrefix(d.Path, "dice.") }) {
		return OutcomeChanged
	}
	return WorkingChanged
}

// rawJSON passes on JSON as it is, and anything else as a string.
func rawJSON(text []byte) json.RawMessage {
	var compact bytes.Buffer
	if json.Compact(&compact, text) != nil {
		return marshal(string(text))
	}
	return compact.Bytes()
}
