package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/content/plural"
	"gildfall/game/play"
	"gildfall/saves"
)

// verify checks every file that it can, and then fails for the worst that it met.
func (a *app) verify(paths []string, f replayFlags) error {
	var today *content.Catalog
	if f.today || len(a.packs) > 0 {
		var err error
		today, err = a.catalog()
		if err != nil {
			return err
		}
	}
	files, err := findRuns(paths)
	if err != nil {
		return err
	}
	var (
		passed, failed int
		trouble        error
	)
	defer collectSeldom()()
	for pending := range verifyAll(files, today) {
		v := <-pending
		switch {
		case v.err != nil:
			trouble = cmp.Or(trouble, v.err)
			v.Fault = v.err.Error()
			fallthrough
		case !v.OK:
			failed++
		default:
			passed++
		}
		if f.json {
			trouble = cmp.Or(trouble, a.printJSON(v.Verdict))
		} else if v.err == nil || len(files) > 1 {
			a.printVerdict(v.Verdict)
		}
	}
	if !f.json && len(files) > 1 {
		a.printf("%d ok, %d failed\n", passed, failed)
	}
	if trouble == nil && failed > 0 {
		return errFault
	}
	return trouble
}

// findRuns replaces each folder by the run files under it.
func findRuns(paths []string) ([]string, error) {
	var files []string
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			files = append(files, path)
			continue
		}
		before := len(files)
		// The separator makes the walk enter a folder that is named by a link.
		err := filepath.WalkDir(path+string(filepath.Separator), func(file string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && saves.IsRunName(entry.Name()) {
				files = append(files, file)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		if len(files) == before {
			return nil, errors.New("there are no .run or .run.gz files in " + path)
		}
	}
	return files, nil
}

type verified struct {
	saves.Verdict
	err error
}

// verifyAll works on a file for each core, and hands the results over in order.
func verifyAll(files []string, today *content.Catalog) <-chan chan verified {
	queue := make(chan chan verified, runtime.GOMAXPROCS(0))
	go func() {
		defer close(queue)
		for _, file := range files {
			result := make(chan verified, 1)
			queue <- result
			go func() {
				verdict, err := saves.Verify(file, today)
				verdict.File = file
				result <- verified{verdict, err}
			}()
		}
	}()
	return queue
}

func (a *app) printVerdict(v saves.Verdict) {
	line := func(format string, args ...any) { a.printf("%s\n", printable(fmt.Sprintf(format, args...))) }
	commands := plural.Count(v.Commands, "command")
	switch {
	case !v.OK:
		line("%s: %s", v.File, v.Fault)
	case v.Unchecked > 0:
		line("%s: ok, %d of %s checked, hash %s", v.File, v.Commands-v.Unchecked, commands, v.Hash)
	default:
		line("%s: ok, %s, hash %s", v.File, commands, v.Hash)
	}
	for _, note := range v.Notes {
		line("  note: %s", note)
	}
	d := v.Divergence
	if d == nil {
		return
	}
	if d.Do != nil {
		line("  command: %s", d.Do)
	}
	recorded, present := eventLines(d.Recorded), eventLines(d.Present)
	for _, side := range []struct {
		name         string
		events, twin []string
	}{{"recorded", recorded, present}, {"present", present, recorded}} {
		if len(side.events) == 0 && len(side.twin) == 0 {
			continue
		}
		line("  %s events: %d", side.name, len(side.events))
		for _, event := range side.events {
			mark := "!"
			if slices.Contains(side.twin, event) {
				mark = " "
			}
			line("  %s %s", mark, event)
		}
	}
	printFields(line, d)
	for frame := range strings.Lines(d.Stack) {
		a.printf("    %s", frame)
	}
}

func eventLines(events []play.Event) []string {
	lines := make([]string, len(events))
	for i := range events {
		list := play.AppendEvents(nil, events[i:i+1])
		lines[i] = string(list[1 : len(list)-1])
	}
	return lines
}

func printFields(line func(string, ...any), d *saves.Divergence) {
	const most = 20
	if len(d.Fields) > 0 {
		line("  state after command %d, recorded -> present:", d.FieldsAt)
	}
	for _, field := range d.Fields[:min(len(d.Fields), most)] {
		line("    %s: %s -> %s", field.Path, cmp.Or(field.Recorded, "(absent)"), cmp.Or(field.Present, "(absent)"))
	}
	if len(d.Fields) > most {
		line("    and %d more, which --json lists", len(d.Fields)-most)
	}
}
