package saves

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gildfall/game/play"
	"gildfall/saves/internal/disk"
	"gildfall/saves/internal/record"
)

// Entry describes a run file. Level, Score and Party are as of its last snapshot.
type Entry struct {
	File     string    `json:"file"`
	Seed     string    `json:"seed"`
	Depth    int       `json:"depth"`
	Turn     int       `json:"turn"`
	Commands int       `json:"commands"`
	Outcome  play.Mode `json:"outcome,omitempty"` // won or lost, once it is over
	Level    int       `json:"level"`
	Score    int       `json:"score"`
	Party    []Member  `json:"party,omitempty"`
	Started  time.Time `json:"started,omitzero"`
	Played   time.Time `json:"played,omitzero"`
	Unscored bool      `json:"unscored,omitempty"`
	InUse    bool      `json:"in_use,omitempty"`
	Damaged  bool      `json:"damaged,omitempty"` // at its end, the only part that listing reads
	Fault    string    `json:"fault,omitempty"`   // why it cannot be read
	Variant
}

// Member is a hero, by name and the id of a class.
type Member struct {
	Name  string `json:"name"`
	Class string `json:"class"`
}

func members(v *play.View) []Member {
	party := make([]Member, len(v.Heroes))
	for i := range v.Heroes {
		party[i] = Member{v.Heroes[i].Name, v.Heroes[i].Kind}
	}
	return party
}

// Runs lists the store's runs, the last played first. It reads only the two ends
// of each file.
func (s *Store) Runs() ([]Entry, error) {
	entries, err := s.runFiles()
	for i := range entries {
		s.fill(&entries[i])
	}
	return entries, err
}

// Latest is the last played run that is not over. It passes over those that cannot
// be read, with a notice of each. If there is no other, it returns the last played
// of them, so that resuming refuses it by name.
func (s *Store) Latest() (Entry, error) {
	entries, err := s.runFiles()
	var unreadable []Entry
	for i, e := range entries {
		s.fill(&e)
		if e.Outcome != "" {
			continue
		}
		if hidesOthers := i < len(entries)-1; hidesOthers && e.Fault == "" {
			_, _, err := readToPlay(e.File)
			if errors.Is(err, errFinished) {
				continue
			}
			e.setFault(err)
		}
		if e.Fault != "" {
			unreadable = append(unreadable, e)
			continue
		}
		for _, skipped := range unreadable {
			s.news.tell("A later run file cannot be continued, and has been left as it is: %s: %s.", skipped.File, skipped.Fault)
		}
		return e, nil
	}
	if len(unreadable) > 0 {
		return unreadable[0], nil
	}
	return Entry{}, cmp.Or(err, ErrNoRun)
}

// runFiles gives entries that have only their File and Played.
func (s *Store) runFiles() ([]Entry, error) {
	files, err := os.ReadDir(s.runsDir())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var entries []Entry
	for _, file := range files {
		if !IsRunName(file.Name()) {
			continue
		}
		path := filepath.Join(s.runsDir(), file.Name())
		info, err := os.Stat(path)
		if err != nil {
			info, err = file.Info() // a link that leads nowhere is a run that cannot be read
		}
		if err == nil && !info.IsDir() {
			entries = append(entries, Entry{File: path, Played: info.ModTime()})
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int {
		return cmp.Or(b.Played.Compare(a.Played), cmp.Compare(b.File, a.File))
	})
	return entries, err
}

// fill describes a run by its file, or by the turns that the store is keeping for it.
func (s *Store) fill(e *Entry) {
	w := s.backlog.leftRun(e.File)
	if w == nil {
		e.fill()
		return
	}
	lines, err := record.Scan(w.run.journal.Contents())
	e.setFault(err)
	e.describe(w.run.header, lines.Records)
}

func (e *Entry) fill() {
	h, tail, err := readEnds(e.File)
	if err != nil {
		e.setFault(err)
		return
	}
	e.describe(h, tail.Records)
	e.InUse = disk.Locked(e.File)
	e.Damaged = tail.Damaged != 0 || tail.Torn && !e.InUse
}

func (e *Entry) setFault(err error) {
	if err != nil {
		e.Fault = strings.TrimPrefix(err.Error(), e.File+": ")
	}
}

// describe needs the records from the last snapshot on.
func (e *Entry) describe(h header, records []record.Record) {
	e.Seed, e.Started, e.Unscored, e.Variant = h.Seed, h.Started, h.Unscored, h.variant()
	if len(records) == 0 {
		return
	}
	last := &records[len(records)-1]
	e.Depth, e.Turn, e.Commands = last.Depth, last.Turn, last.Commands
	for i := range slices.Backward(records) {
		if records[i].HoldsState() {
			s := summaryOf(&records[i])
			e.Level, e.Score, e.Party = s.Level, s.Score, s.Party
			if s.Mode.Over() {
				e.Outcome = s.Mode
			}
			break
		}
	}
	if last.Kind != record.Command {
		return
	}
	// The process may have died between the run's last command and its snapshot.
	for _, event := range eventsOf(&record.Packer{}, last.Body) {
		switch event.Kind {
		case play.Won:
			e.Outcome = play.Victory
		case play.Lost:
			e.Outcome = play.Defeat
		}
	}
}

// readEnds returns a file's header, and its lines from a snapshot to the end.
func readEnds(path string) (h header, tail record.File, err error) {
	s, err := openRun(path)
	if err != nil {
		return h, tail, err
	}
	defer s.close()
	if s.header.Format < FormatVersion() {
		whole, err := readRun(path)
		if err != nil {
			return h, tail, err
		}
		return whole.header, record.File{Records: whole.records, Damaged: whole.damaged, Torn: whole.torn}, nil
	}
	for length := int64(endLength); ; length *= 4 {
		data, err := s.readTail(length)
		if err != nil {
			return h, tail, err
		}
		tail, err = record.Scan(data)
		if err != nil {
			return h, tail, damagedBy(path, err)
		}
		if length >= s.size || slices.ContainsFunc(tail.Records, func(r record.Record) bool { return r.HoldsState() }) {
			return s.header, tail, nil
		}
	}
}
