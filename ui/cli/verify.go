package cli

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"gildfall/content"
	"gildfall/saves"
)

// verify checks every file that it can, and then fails for the worst that it met.
func (a *app) verify(paths []string, f replayFlags) error {
	var today *content.Catalog
	if f.today || len(a.packs) > 0 {
		var err error
		today, err = a.loadPacksOrRun(a.packs)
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
	for pending := range verifyAll(files, today, saves.Scope{From: f.from, To: f.to, KeepGoing: f.keepGoing}) {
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
func verifyAll(files []string, today *content.Catalog, scope saves.Scope) <-chan chan verified {
	queue := make(chan chan verified, runtime.GOMAXPROCS(0))
	go func() {
		defer close(queue)
		for _, file := range files {
			result := make(chan verified, 1)
			queue <- result
			go func() {
				verdict, err := scope.Verify(file, today)
				result <- verified{verdict, err}
			}()
		}
	}()
	return queue
}
