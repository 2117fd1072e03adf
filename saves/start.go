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
	"gildfall/game/play"
	"gildfall/saves/internal/disk"
	"gildfall/saves/internal/record"
)

const runSuffix = ".run"

// Start begins a run in a new file of the store. If it fails, it leaves no file.
func (s *Store) Start(cat *content.Catalog, setup game.Setup) (*Run, error) {
	r, records, err := begin(cat, setup, false)
	if err != nil {
		return nil, err
	}
	return s.adopt(r, records)
}

// Create begins an unscored run in a file of the caller's choice, which may
// replace an earlier run but nothing else.
func Create(file string, cat *content.Catalog, setup game.Setup) (*Run, error) {
	return create(file, cat, setup, disk.Durable)
}

// Record is Create for batches: the file is written in large pieces and never
// synced, and Close reports any failure.
func Record(file string, cat *content.Catalog, setup game.Setup) (*Run, error) {
	return create(file, cat, setup, disk.Batched)
}

func create(file string, cat *content.Catalog, setup game.Setup, pace disk.Pace) (*Run, error) {
	if err := replaceable(file); err != nil {
		return nil, err
	}
	r, records, err := begin(cat, setup, true)
	if err != nil {
		return nil, err
	}
	if err := r.createFile(disk.OS{}, file, os.O_CREATE, pace, records); err != nil {
		return nil, err
	}
	return r, nil
}

// replaceable allows a path that holds nothing, an empty file or a run.
func replaceable(file string) error {
	info, err := os.Stat(file)
	if err != nil || info.Mode().IsRegular() && info.Size() == 0 {
		return nil // creating it will tell of any other failure
	}
	if _, err := readHeader(file); err != nil && !errors.Is(err, ErrDamaged) {
		return fmt.Errorf("will not replace %w", err)
	}
	return nil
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
	standard, err := content.Standard()
	r := &Run{game: g, header: header{
		Format: FormatVersion(), Rules: game.RulesVersion, Setup: setup, Content: cat.Digest(),
		Started:  time.Now().UTC().Truncate(time.Second),
		Modded:   err != nil || standard.Digest() != cat.Digest(),
		Unscored: unscored,
	}}
	at := stampOf(g)
	return r, []record.Record{
		{Kind: record.Header, Stamp: at, Data: marshal(r.header), Body: r.packer.Pack(play.AppendEvents(nil, g.Opening()))},
		contentRecord(&r.packer, cat, at),
		r.takeSnapshot(record.Snapshot),
	}, nil
}

// adopt gives a run a file in the store, named for when it began.
func (s *Store) adopt(r *Run, records []record.Record) (*Run, error) {
	r.store = s
	stem := r.header.Started.Local().Format("20060102-150405-") + strings.TrimSuffix(RecordingName(r.header.Seed), runSuffix)
	for n := 1; ; n++ {
		file := filepath.Join(s.runsDir(), stem+runSuffix)
		if n > 1 {
			file = filepath.Join(s.runsDir(), fmt.Sprintf("%s_%d%s", stem, n, runSuffix))
		}
		if exists(file) {
			continue
		}
		// Another process may take the name first.
		err := r.createFile(s.sys, file, os.O_CREATE|os.O_EXCL, disk.Durable, records)
		if err == nil {
			return r, nil
		}
		if !errors.Is(err, errInUse) && !exists(file) {
			return nil, err
		}
	}
}

// createFile locks a file and writes a run's first records to it, without
// waiting for a sync.
func (r *Run) createFile(sys disk.System, file string, flag int, pace disk.Pace, records []record.Record) (err error) {
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		return cannotWrite(file, err)
	}
	if r.lock, err = lock(file); err != nil {
		return err
	}
	if r.journal, err = disk.OpenJournal(sys, file, flag, 0, pace); err == nil {
		r.journal.Append(record.Join(records))
		if err = r.journal.Trouble(); err != nil {
			_ = r.journal.Close() // it has failed already
		}
	}
	if err != nil {
		if r.journal != nil || !errors.Is(err, fs.ErrExist) && isEmpty(file) {
			_ = os.Remove(file)
		}
		r.lock.Release()
		return cannotWrite(file, err)
	}
	r.file, r.bodies = file, eventBodies(records)
	return nil
}

func isEmpty(file string) bool {
	info, err := os.Stat(file)
	return err == nil && info.Size() == 0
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
