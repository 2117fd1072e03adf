package saves

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"gildfall/content"
	"gildfall/game"
	"gildfall/internal/build"
	"gildfall/saves/internal/disk"
	"gildfall/saves/internal/record"
)

// Start begins a run in a new file of the store. If it fails, it leaves no file.
func (s *Store) Start(cat *content.Catalog, setup game.Setup) (*Run, error) {
	r, records, err := begin(cat, setup, false)
	if err != nil {
		return nil, err
	}
	return s.addRun(r, records)
}

// Create begins an unscored run in a file of the caller's choice, which may
// replace an earlier run but nothing else. That run is kept beside the file, and
// a notice says so.
func Create(file string, cat *content.Catalog, setup game.Setup) (*Run, error) {
	return Open("").create(file, cat, setup, disk.Durable)
}

// Record is Create for batches: the file is written in large pieces and never
// synced, and Close reports any failure. An earlier run is not kept if it is
// finished and unscored, as a batch's own are.
func Record(file string, cat *content.Catalog, setup game.Setup) (*Run, error) {
	return Open("").create(file, cat, setup, disk.Batched)
}

func (s *Store) create(file string, cat *content.Catalog, setup game.Setup, pace disk.Pace) (*Run, error) {
	r, records, err := begin(cat, setup, true)
	if err != nil {
		return nil, err
	}
	return s.replace(file, r, pace, records)
}

// replace gives a run a file that may hold an earlier one.
func (s *Store) replace(file string, r *Run, pace disk.Pace, records []record.Record) (*Run, error) {
	if err := checkReplaceable(file); err != nil {
		return nil, err
	}
	l, err := lock(s.sys, file)
	if err != nil {
		return nil, err
	}
	if err := s.keepEarlierRun(file, pace); err != nil {
		l.Release()
		return nil, err
	}
	return s.createFile(r, l, pace, records)
}

// checkReplaceable allows a path that holds nothing, an empty file or a run.
func checkReplaceable(file string) error {
	info, err := os.Stat(file)
	if err != nil || info.Mode().IsRegular() && info.Size() == 0 {
		return nil // creating it will tell of any other failure
	}
	earlier, err := openRun(file)
	if err == nil {
		earlier.close()
	} else if !errors.Is(err, ErrDamaged) {
		return fmt.Errorf("will not replace %w", err)
	}
	return nil
}

func (s *Store) keepEarlierRun(file string, pace disk.Pace) error {
	earlier := Entry{File: file}
	earlier.fill()
	if pace == disk.Batched && earlier.Unscored && earlier.Outcome != "" {
		return nil
	}
	data, err := disk.ReadFile(file, disk.MaxJournal)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return cannotWrite(file, err)
	}
	if len(data) == 0 {
		return nil
	}
	kept, err := keepOriginal(s.sys, file, data)
	if err == nil {
		s.news.tell("%s held another run, which is kept as %s.", file, kept)
	}
	return err
}

// RecordingName is a file name for a seed's run that is safe on every system.
// Seeds that would share one, even by letter case alone, are told apart.
func RecordingName(seed string) string {
	const longest = 40
	plain := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || '0' <= r && r <= '9' || r == '-' {
			return r
		}
		return '_'
	}, strings.ToLower(seed))
	if plain != seed || len(plain) > longest {
		plain = fmt.Sprintf("%.*s-%08x", longest, plain, crc32.ChecksumIEEE([]byte(seed)))
	}
	return "seed-" + plain + runSuffix
}

// begin makes a run that has no file yet, and the records that open one.
func begin(cat *content.Catalog, setup game.Setup, unscored bool) (*Run, []record.Record, error) {
	g, err := game.New(cat, setup)
	if err != nil {
		return nil, nil, err
	}
	begun := g.Progress()
	setup.Seed = begun.Seed // it has been made valid UTF-8, as JSON needs
	setup.Campaign, setup.Difficulty = begun.Campaign, begun.Difficulty
	r := &Run{game: g, header: header{
		Format: FormatVersion(), Rules: game.RulesVersion, Build: build.This().String(), Setup: setup, Content: cat.Digest(),
		Started:  time.Now().UTC().Truncate(time.Second),
		Modded:   isModded(cat),
		Unscored: unscored,
	}}
	opening := record.Record{Kind: record.Header, Stamp: stampOf(g), Data: marshal(r.header), Body: r.packer.Pack(appendEvents(nil, g.Opening()))}
	snapshot := r.takeSnapshot(record.Snapshot)
	stored := contentRecord(&r.packer, cat, opening.Stamp)
	if r.header.Modded {
		if _, err := decodeContent(&r.packer, stored.Body); err != nil {
			return nil, nil, fmt.Errorf("this content cannot be stored in a run: %w", err)
		}
	}
	return r, []record.Record{opening, stored, snapshot}, nil
}

// addRun gives a run a file in the store, named for when it began.
func (s *Store) addRun(r *Run, records []record.Record) (*Run, error) {
	file := filepath.Join(s.runsDir(), r.header.Started.Local().Format("20060102-150405-")+RecordingName(r.header.Seed))
	l, err := disk.AcquireNew(s.sys, file)
	if err != nil {
		return nil, cannotWrite(file, err)
	}
	r.home = s
	return s.createFile(r, l, disk.Durable, records)
}

// createFile writes a run's first records to a locked file, all of them or none.
func (s *Store) createFile(r *Run, l *disk.Lock, pace disk.Pace, records []record.Record) (*Run, error) {
	journal, err := disk.CreateJournal(l, record.Join(records), pace)
	if err != nil {
		l.Release()
		return nil, cannotWrite(l.Path(), err)
	}
	r.attach(journal, s.news)
	r.bodies = eventBodies(records)
	return r, nil
}

func eventBodies(records []record.Record) [][]byte {
	bodies := make([][]byte, 0, len(records))
	for i := range records {
		if r := &records[i]; r.Kind == record.Header || r.Kind == record.Command {
			bodies = append(bodies, r.Body)
		}
	}
	return bodies
}
