package saves

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/play"
	"gildfall/saves/internal/record"
)

// Verdict is the outcome of running a recording again.
type Verdict struct {
	File     string `json:"file"`
	OK       bool   `json:"ok"`
	Commands int    `json:"commands"` // before any that went differently
	// Unchecked is how many of those Commands were taken on trust, since they were
	// played under other rules or lost to damage.
	Unchecked  int         `json:"unchecked,omitempty"`
	Hash       string      `json:"hash"`            // of the state where verifying ended
	Fault      string      `json:"fault,omitempty"` // one line, if it is not OK
	Notes      []string    `json:"notes,omitempty"`
	Divergence *Divergence `json:"divergence,omitempty"`
}

// Divergence is the first place at which a run does not go as it was recorded.
type Divergence struct {
	Command  int             `json:"command"` // counting from 1; 0 is the opening
	Line     int             `json:"line"`
	Turn     int             `json:"turn"`
	Depth    int             `json:"depth"`
	Reason   string          `json:"reason"`
	Do       json.RawMessage `json:"do,omitempty"`
	Recorded []play.Event    `json:"recorded,omitempty"`
	Present  []play.Event    `json:"present,omitempty"`
	Stack    string          `json:"stack,omitempty"` // if the command panics
	// Fields are those of the state that differ after command FieldsAt, which is
	// the first from here on whose recorded state can be known.
	Fields   []Difference `json:"fields,omitempty"`
	FieldsAt int          `json:"fields_at,omitempty"`
}

// Verify runs a recording from its seed, and compares each command's events and
// each snapshot. It uses the file's own content, or today's if that is not nil.
// Of a run that was played under several versions of the rules, it checks the part
// played under today's. The error is only for a file that cannot be opened.
func Verify(file string, today *content.Catalog) (Verdict, error) {
	f, err := readRun(file)
	if _, unopened := errors.AsType[*fs.PathError](err); unopened {
		return Verdict{}, err
	} else if err != nil {
		return Verdict{File: file, Fault: strings.TrimPrefix(err.Error(), file+": ")}, nil
	}
	return verify(f, today), nil
}

type verifier struct {
	Verdict
	file           *runFile
	catalog        *content.Catalog
	edited         bool // catalog is not the file's own
	hasTodaysRules bool // some of the run was played under today's rules, so any other part is skipped
	game           *game.Game
}

func verify(f *runFile, today *content.Catalog) Verdict {
	v := &verifier{Verdict: Verdict{File: f.path}, file: f, catalog: f.catalog}
	if today != nil && today.Digest() != f.catalog.Digest() {
		v.catalog, v.edited = today, true
	}
	v.hasTodaysRules = slices.ContainsFunc(f.parts(), func(p part) bool { return p.rules == game.RulesVersion })
	if !v.hasTodaysRules || f.header.Rules == game.RulesVersion {
		g, err := game.New(v.catalog, f.header.Setup)
		if err != nil {
			v.Fault = "cannot be started: " + err.Error()
			return v.Verdict
		}
		v.game = g
	}
	v.Divergence = v.run()
	if v.Hash == "" && v.game != nil {
		v.Hash = v.game.Hash()
	}
	switch d := v.Divergence; {
	case f.damaged != 0:
		v.Fault = fmt.Sprintf("damaged at line %d", f.damaged)
	case d != nil:
		v.Fault = fmt.Sprintf("diverged at command %d (line %d, turn %d, depth %d): %s", d.Command, d.Line, d.Turn, d.Depth, d.Reason)
	}
	v.OK = v.Fault == ""
	v.addNotes()
	return v.Verdict
}

func (v *verifier) addNotes() {
	f := v.file
	if !v.hasTodaysRules {
		v.note("it was played under rules %d and run again under rules %d, so events were compared and snapshots were not",
			f.rulesBefore(len(f.records)), game.RulesVersion)
	}
	if f.torn {
		v.note("its torn last line was left out")
	}
	if gaps := f.gaps(len(f.records)); gaps > 0 {
		v.note("%s lost to damage could not be checked", commands(gaps))
	}
}

func (v *verifier) note(format string, args ...any) {
	v.Notes = append(v.Notes, fmt.Sprintf(format, args...))
}

func (v *verifier) run() *Divergence {
	// An edit often shows in the state long before the party can notice it. What
	// the party notices says more, so under edited content that is looked for first.
	var unnoticed *Divergence
	for _, part := range v.file.parts() {
		first, last := &v.file.records[part.from], &v.file.records[part.to-1]
		if v.hasTodaysRules && part.rules != game.RulesVersion {
			v.skip(part.rules, last)
			continue
		}
		for i := part.from; i < part.to; i++ {
			r := &v.file.records[i]
			if r == first && r.Kind == record.Snapshot {
				r.Kind = record.Restart // the one that began this part is lost
			}
			d := v.check(i)
			switch {
			case d == nil:
				if r.Kind == record.Restart {
					v.Unchecked += r.Commands - v.Commands
				}
				v.Commands = r.Commands
			case !v.edited || r.Kind != record.Snapshot:
				return d
			case unnoticed == nil:
				unnoticed = d
			}
		}
	}
	return unnoticed
}

// skip passes over the commands up to a record, which were played under other rules.
func (v *verifier) skip(rules int, last *record.Record) {
	if last.Commands > v.Commands {
		v.note("commands %d to %d were played under rules %d, and cannot be checked under rules %d",
			v.Commands+1, last.Commands, rules, game.RulesVersion)
	}
	v.Unchecked += last.Commands - v.Commands
	v.Commands = last.Commands
}

func (v *verifier) check(i int) *Divergence {
	f, r := v.file, &v.file.records[i]
	switch r.Kind {
	case record.Header:
		if opening := v.game.Opening(); !f.sameEvents(r, opening) {
			return v.explain(i, &mismatch{reason: "the opening's events differ", events: opening})
		}
	case record.Command:
		if m := f.rerun(v.game, r); m != nil {
			return v.explain(i, m)
		}
	case record.Snapshot:
		if v.hasTodaysRules { // other rules may lay the same state out differently
			return v.checkState(r)
		}
	case record.Restart:
		text, err := f.packer.Unpack(r.Body)
		return v.restart(r, text, err)
	case record.Crash:
		return v.checkCrash(r)
	case record.Content:
	}
	return nil
}

func divergenceAt(r *record.Record, reason string) *Divergence {
	return &Divergence{Command: r.Commands, Line: r.Line, Turn: r.Turn, Depth: r.Depth, Reason: reason}
}

func (v *verifier) checkState(r *record.Record) *Divergence {
	recorded, _ := v.file.packer.Unpack(r.Body) // if it cannot be, it differs
	present := v.game.Snapshot()
	if !bytes.Equal(recorded, present) {
		if fields := v.file.differences(r, recorded, present); len(fields) > 0 {
			d := divergenceAt(r, "the events match, but the state differs from the snapshot")
			d.Fields, d.FieldsAt = fields, r.Commands
			return d
		}
	} else if summaryOf(r).Hash != game.Hash(present) {
		return divergenceAt(r, "the snapshot does not have the hash that it claims")
	}
	return nil
}

// restart goes on from a snapshot, unless getting it failed.
func (v *verifier) restart(r *record.Record, snapshot []byte, err error) *Divergence {
	var g *game.Game
	if err == nil {
		g, err = game.Restore(v.catalog, snapshot)
	}
	if err != nil {
		return divergenceAt(r, "the snapshot cannot be restored: "+err.Error())
	}
	v.game = g
	return nil
}

// checkCrash tries again a command that once panicked, and so was never done.
func (v *verifier) checkCrash(r *record.Record) *Divergence {
	before := v.game.Snapshot()
	if m := v.file.rerun(v.game, r); m != nil && m.stack != "" {
		d := divergenceAt(r, m.reason)
		d.Command, d.Do, d.Stack, v.Hash = r.Commands+1, rawJSON(r.Data), m.stack, game.Hash(before)
		return d
	}
	v.note("the crash recorded on line %d no longer happens", r.Line)
	return v.restart(r, before, nil)
}

// explain describes the mismatch of record i.
func (v *verifier) explain(i int, m *mismatch) *Divergence {
	r := &v.file.records[i]
	d := divergenceAt(r, m.reason)
	d.Recorded, d.Present, d.Stack = eventsOf(&v.file.packer, r.Body), m.events, m.stack
	if r.Kind == record.Command {
		d.Do = rawJSON(r.Data)
	}
	if m.stack != "" {
		v.Hash = "unknown" // the state is half changed
		return d
	}
	v.Hash = v.game.Hash()
	if recorded, at := v.recordedState(i); recorded != nil {
		d.Fields, d.FieldsAt = v.file.differences(r, recorded, v.game.Snapshot()), at
	}
	return d
}

// recordedState finds the first state from record i on that the recording vouches
// for, and brings the present game up to the same command.
func (v *verifier) recordedState(i int) (snapshot []byte, at int) {
	f := v.file
	if v.edited {
		if c, err := f.reach(i + 1); err == nil && !c.stuck {
			return c.game.Snapshot(), f.records[i].Commands
		}
	}
	for i++; i < len(f.records) && f.records[i].Kind != record.Restart; i++ {
		r := &f.records[i]
		if r.Kind == record.Snapshot {
			snapshot, _ = f.packer.Unpack(r.Body) // nil if it cannot be
			return snapshot, r.Commands
		}
		if r.Kind == record.Command {
			if m := f.rerun(v.game, r); m != nil && m.stack != "" {
				break
			}
		}
	}
	return nil, 0
}

// rawJSON passes on JSON as it is, and anything else as a string.
func rawJSON(text []byte) json.RawMessage {
	var compact bytes.Buffer
	if json.Compact(&compact, text) != nil {
		return marshal(string(text))
	}
	return compact.Bytes()
}
