// Package watch notices when content packs are saved.
//
// It watches folders and never files: many editors save by renaming a new file
// over the old one, and a watch on the old one would end there.
package watch

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// quietPeriod is how long the files must be left alone before a change is reported.
// One save can be several events, with the file missing or empty in between.
const quietPeriod = 80 * time.Millisecond

// Watcher follows some packs until it is closed. It takes no time while idle.
type Watcher struct {
	paths  []string
	events *fsnotify.Watcher
	done   chan struct{}

	folders map[string]bool // those of the packs, in which any content file matters
	named   map[string]bool // paths that matter in themselves, whatever folder they are in
}

// StartOn watches packs, each a file or a folder. After each burst of changes it
// calls changed, on a goroutine that it has spawn start.
func StartOn(spawn func(func()), paths []string, changed func()) (*Watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch for changes: %w", err)
	}
	w := &Watcher{paths: paths, events: events, done: make(chan struct{})}
	if err := w.addWatches(); err != nil {
		_ = events.Close()
		return nil, err
	}
	spawn(func() { w.run(changed) })
	return w, nil
}

// Close stops watching, and waits for any call of changed to return.
func (w *Watcher) Close() {
	_ = w.events.Close()
	<-w.done
}

func (w *Watcher) run(changed func()) {
	defer close(w.done)
	var quiet <-chan time.Time
	for {
		select {
		case event, open := <-w.events.Events:
			if !open {
				return
			}
			if w.matters(event) {
				quiet = time.After(quietPeriod)
			}
		case _, open := <-w.events.Errors:
			if !open {
				return
			}
			quiet = time.After(quietPeriod) // events were lost, so anything may have changed
		case <-quiet:
			_ = w.addWatches() // loading the packs will name whatever cannot be opened
			changed()
		}
	}
}

func (w *Watcher) matters(event fsnotify.Event) bool {
	path := filepath.Clean(event.Name)
	if w.named[path] || w.folders[path] {
		return true
	}
	return w.folders[filepath.Dir(path)] && !hidden(path) && (isContent(path) || isFolder(path))
}

// addWatches watches every folder in which a change could now matter, and no other.
// It goes on past a folder that cannot be watched, and returns the first error.
func (w *Watcher) addWatches() error {
	// A watch stays with a folder that is moved, and goes on reporting its old path.
	for _, path := range w.events.WatchList() {
		_ = w.events.Remove(path)
	}
	w.folders, w.named = map[string]bool{}, map[string]bool{}
	var firstErr error
	for _, path := range w.paths {
		path, err := filepath.Abs(path)
		if err != nil {
			return err
		}
		// A folder's own watch serves even if its parent cannot be watched.
		err = w.watchPath(path)
		if isFolder(path) {
			err = w.watchTree(path)
		}
		if err != nil {
			firstErr = cmp.Or(firstErr, fmt.Errorf("cannot watch %s for changes: %w", path, err))
		}
	}
	return firstErr
}

// watchPath watches for a path to be written, replaced, removed or made again, and
// likewise whatever it links to. While its folder is missing, it watches for that.
func (w *Watcher) watchPath(path string) error {
	if target, err := filepath.EvalSymlinks(path); err == nil && target != path {
		if err := w.watchPath(target); err != nil {
			return err
		}
	}
	parent, err := filepath.EvalSymlinks(filepath.Dir(path))
	if err != nil && filepath.Dir(path) != path {
		return w.watchPath(filepath.Dir(path))
	}
	w.named[filepath.Join(parent, filepath.Base(path))], w.named[parent] = true, true
	return w.events.Add(parent)
}

// watchTree watches a folder and all that is under it. Folders go by their real
// paths, since one watch serves all the links to a folder, under one name.
func (w *Watcher) watchTree(folder string) error {
	folder, err := filepath.EvalSymlinks(folder)
	if err != nil || w.folders[folder] {
		return err
	}
	w.folders[folder] = true
	if err := w.events.Add(folder); err != nil {
		return err
	}
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		switch path := filepath.Join(folder, entry.Name()); {
		case hidden(path):
		case isFolder(path):
			err = cmp.Or(err, w.watchTree(path))
		case isContent(path) && !entry.Type().IsRegular():
			err = cmp.Or(err, w.watchPath(path))
		}
	}
	return err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func isContent(path string) bool { return strings.EqualFold(filepath.Ext(path), ".toml") }

// hidden reports whether the loader skips a path: dot files and editors' temporary files.
func hidden(path string) bool { return strings.ContainsAny(filepath.Base(path)[:1], ".#~") }
