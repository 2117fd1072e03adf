package saves

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game"
	"gildfall/saves/internal/record"
)

// Scope is how much of a run to verify.
type Scope struct {
	// From and To are the first and last command; 0 is the opening. To may lie past the end.
	From, To int
	// KeepGoing goes on from the next snapshot after a divergence.
	KeepGoing bool
}

// Verify runs a recording from its seed, and compares each command's events and
// each snapshot. It uses the file's own content, or today's if that is not nil.
// Of a run that was played under several versions of the rules, it checks the part
// played under today's. The error is only for a file that cannot be opened.
func Verify(file string, today *content.Catalog) (Verdict, error) {
	return Scope{To: math.MaxInt}.Verify(file, today)
}

// Verify checks the commands of the scope, beginning at the last snapshot before
// them. A scope that begins past the end of an intact file is an error too.
func (s Scope) Verify(file string, today *content.Catalog) (Verdict, error) {
	verdict := Verdict{File: file}
	if s.KeepGoing {
		verdict.Divergences = []*Divergence{}
	}
	f, err := readRun(file)
	if _, unopened := errors.AsType[*fs.PathError](err); unopened {
		return verdict, err
	} else if err != nil {
		verdict.Fault = strings.TrimPrefix(err.Error(), file+": ")
		return verdict, nil
	}
	if length := f.last().Commands; s.From > length && f.damaged == 0 {
		return verdict, fmt.Errorf("command %d is past the end: %s has %s", s.From, file, commands(length))
	}
	v := &verifier{Verdict: verdict, Scope: s, file: f}
	v.verify(today)
	return v.Verdict, nil
}

type verifier struct {
	Verdict
	Scope
	file           *runFile
	catalog        *content.Catalog
	edited         bool // catalog is not the file's own
	hasTodaysRules bool // some of the scope was played under today's rules, so any other part is skipped

	game     *game.Game // nil while verifying waits for a snapshot to go on from
	checked  int        // commands
	departed bool       // a command on the way to the scope went differently
}

func (v *verifier) verify(today *content.Catalog) {
	f := v.file
	v.catalog = f.catalog
	if today != nil && today.Digest() != f.catalog.Digest() {
		v.catalog, v.edited = today, true
	}
	parts := v.parts()
	v.hasTodaysRules = slices.ContainsFunc(parts, func(p part) bool { return p.rules == game.RulesVersion })
	if parts[0].from == 0 && !v.skips(parts[0]) {
		g, err := game.New(v.catalog, f.header.Setup)
		if err != nil {
			v.Fault = "cannot be started: " + err.Error()
			return
		}
		v.game = g
	}
	v.Divergence = v.run(parts)
	v.Unchecked = v.Commands - v.checked
	v.dropGame()
	switch d := v.Divergence; {
	case f.damaged != 0:
		v.Fault = fmt.Sprintf("damaged at line %d", f.damaged)
	case d != nil:
		v.Fault = d.String()
	}
	v.OK = v.Fault == ""
	v.addNotes(parts[len(parts)-1].rules)
}

// parts are those of the file, from the last snapshot before the scope to its end.
func (v *verifier) parts() []part {
	f := v.file
	from, to := 0, f.end(max(v.To, v.From, 0))
	if v.From > 0 {
		from = f.stateBefore(f.end(v.From - 1))
	}
	var parts []part
	for _, p := range f.parts() {
		p.from, p.to = max(p.from, from), min(p.to, to)
		if p.from < p.to {
			parts = append(parts, p)
		}
	}
	// A change of rules at the very end leaves nothing to check under the new ones.
	if last := parts[len(parts)-1]; len(parts) > 1 && f.records[last.from].Commands == v.To {
		return parts[:len(parts)-1]
	}
	return parts
}

func (v *verifier) skips(p part) bool { return v.hasTodaysRules && p.rules != game.RulesVersion }

func (v *verifier) addNotes(rules int) {
	f := v.file
	if !v.hasTodaysRules {
		v.note("it was played under rules %d and run again under rules %d, so events were compared and snapshots were not",
			rules, game.RulesVersion)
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

// run returns the first divergence, or nil.
func (v *verifier) run(parts []part) *Divergence {
	// An edit often shows in the state long before the party can notice it. What
	// the party notices says more, so under edited content that is looked for first.
	var unnoticed *Divergence
	for _, p := range parts {
		if v.skips(p) {
			v.skip(p)
			continue
		}
		for i := p.from; i < p.to; i++ {
			r := &v.file.records[i]
			switch d := v.check(i); {
			case d == nil:
			case v.KeepGoing:
				v.Divergences = append(v.Divergences, d)
				v.goOnAfter(r)
			case !v.edited || r.Kind != record.Snapshot || v.game == nil:
				return d
			case unnoticed == nil:
				unnoticed = d
			}
			v.Commands = r.Commands
		}
	}
	if len(v.Divergences) > 0 {
		return v.Divergences[0]
	}
	return unnoticed
}

// skip passes over a part that was played under other rules.
func (v *verifier) skip(p part) {
	first, last := max(v.Commands+1, v.From), v.file.records[p.to-1].Commands
	if first <= last {
		v.note("commands %d to %d were played under rules %d, and cannot be checked under rules %d", first, last, p.rules, game.RulesVersion)
	}
	v.Commands, v.game = last, nil
}

// goOnAfter readies the verifier for what follows a record that diverged. After a
// command there is no game until the next snapshot.
func (v *verifier) goOnAfter(r *record.Record) {
	switch {
	case r.Kind == record.Command && r.Commands >= v.From:
		v.checked++
	case r.HoldsState():
		v.dropGame()
		v.game, _ = v.restore(r) // if it cannot be, that is part of the divergence
	}
}

// dropGame keeps the game's hash, in case verifying ends here.
func (v *verifier) dropGame() {
	if v.game != nil {
		v.Hash, v.game = v.game.Hash(), nil
	}
}

func (v *verifier) check(i int) *Divergence {
	f, r := v.file, &v.file.records[i]
	switch {
	case r.Kind == record.Restart, r.Kind == record.Snapshot && v.game == nil:
		return v.restart(i)
	case v.game == nil:
	case r.Kind == record.Command && r.Commands < v.From:
		return v.approach(i)
	case r.Kind == record.Header && v.From <= 0:
		if opening := v.game.Opening(); !f.sameEvents(r, opening) {
			return v.explain(i, &mismatch{reason: "the opening's events differ", events: opening})
		}
	case r.Kind == record.Command:
		if m := f.rerun(v.game, r); m != nil {
			return v.explain(i, m)
		}
		v.checked++
	case r.Kind == record.Snapshot && !v.hasTodaysRules:
		// Other rules may lay the same state out differently, so it is not compared.
		// They may also make another party of the seed, so the first one is taken.
		if r.Commands == 0 {
			first, _ := v.restore(r) // the seed will do
			v.game = cmp.Or(first, v.game)
		}
	case r.Kind == record.Snapshot && r.Commands >= v.From:
		return v.checkState(i)
	case r.Kind == record.Crash && r.Commands < v.To:
		return v.checkCrash(i)
	}
	return nil
}

// approach runs a command that lies between a snapshot and the scope. Short of a
// panic, how it goes is no divergence.
func (v *verifier) approach(i int) *Divergence {
	r := &v.file.records[i]
	m := v.file.rerun(v.game, r)
	switch {
	case m == nil:
	case m.stack != "":
		return v.explain(i, m)
	case !v.departed:
		v.departed = true
		v.note("command %d, on the way from the last snapshot, already goes differently", r.Commands)
	}
	return nil
}

func (v *verifier) checkState(i int) *Divergence {
	f, r := v.file, &v.file.records[i]
	present := v.game.Snapshot()
	if f.packer.Holds(r.Body, present) {
		if summaryOf(r).Hash != game.Hash(present) {
			return v.divergenceAt(i, "the snapshot does not have the hash that it claims")
		}
		return nil
	}
	recorded, _ := f.packer.Unpack(r.Body) // if it cannot be, it differs
	fields := f.differences(r, recorded, present)
	if len(fields) == 0 {
		return nil
	}
	d := v.divergenceAt(i, "the events match, but the state differs from the snapshot")
	d.Fields, d.FieldsAt, d.Changed = fields, r.Commands, changeOfState(fields)
	return d
}

// restart goes on from a snapshot, which is taken on trust.
func (v *verifier) restart(i int) *Divergence {
	g, err := v.restore(&v.file.records[i])
	if err != nil {
		v.dropGame()
		return v.divergenceAt(i, "the snapshot cannot be restored: "+err.Error())
	}
	v.game = g
	return nil
}

func (v *verifier) restore(r *record.Record) (*game.Game, error) {
	snapshot, err := v.file.packer.Unpack(r.Body)
	if err != nil {
		return nil, err
	}
	return game.Restore(v.catalog, snapshot)
}

// checkCrash tries again a command that once panicked, and so was never done.
func (v *verifier) checkCrash(i int) *Divergence {
	r, before := &v.file.records[i], v.game.Snapshot()
	m := v.file.rerun(v.game, r)
	g, err := game.Restore(v.catalog, before)
	v.game = g
	switch {
	case m != nil && m.stack != "":
		d := v.divergenceAt(i, m.reason)
		d.Command, d.Do, d.Stack = r.Commands+1, rawJSON(r.Data), m.stack
		return d
	case err != nil:
		return v.divergenceAt(i, "the snapshot cannot be restored: "+err.Error())
	}
	v.note("the crash recorded on line %d no longer happens", r.Line)
	return nil
}
