package watch

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/fsnotify/fsnotify"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// reader stands in for the sandbox: on each change it reads one file.
type reader struct {
	t    *testing.T
	seen chan string
}

func follow(t *testing.T, pack, file string) *reader {
	t.Parallel()
	r := &reader{t: t, seen: make(chan string, 100)}
	w, err := StartOn(func(f func()) { go f() }, []string{pack}, func() {
		text, _ := os.ReadFile(file)
		r.seen <- string(text)
	})
	require.NoError(t, err)
	t.Cleanup(w.Close)
	return r
}

// await blocks until a change is reported with the file holding a text, or
// missing if that is "". A change that is never reported hangs the test.
func (r *reader) await(text string) {
	for <-r.seen != text {
		r.t.Log("another change came first")
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
}

func TestAFileIsFollowedThroughSavesByRenaming(t *testing.T) {
	file := filepath.Join(t.TempDir(), "my pack.toml")
	write(t, file, "first")
	r := follow(t, file, file)
	for _, text := range []string{"second", "third"} {
		write(t, file+".tmp", text)
		require.NoError(t, os.Rename(file+".tmp", file))
		r.await(text)
	}
	write(t, file, "in place")
	r.await("in place")
}

func TestNewFilesInNewFoldersAreFollowed(t *testing.T) {
	pack := t.TempDir()
	file := filepath.Join(pack, "new", "deeper", "ITEMS.TOML")
	r := follow(t, pack, file)
	for _, text := range []string{"made", "edited"} {
		write(t, file, text)
		r.await(text)
	}
}

func TestAPackIsFollowedAfterItsFolderIsRemovedAndMadeAgain(t *testing.T) {
	for _, name := range []string{"", "a.toml"} {
		t.Run("pack/"+name, func(t *testing.T) {
			folder := filepath.Join(t.TempDir(), "pack")
			file := filepath.Join(folder, "a.toml")
			write(t, file, "first")
			r := follow(t, filepath.Join(folder, name), file)
			require.NoError(t, os.RemoveAll(folder))
			r.await("")
			for _, text := range []string{"back", "edited"} {
				write(t, file, text)
				r.await(text)
			}
		})
	}
}

func TestFilesAreFollowedAfterAFolderAboveThemIsRenamed(t *testing.T) {
	for name, c := range map[string]struct{ from, to, file string }{
		"a subfolder":           {"pack/old", "pack/new", "pack/new/deep/a.toml"},
		"one that sorts later":  {"pack/old", "pack/zed", "pack/zed/deep/a.toml"},
		"into another":          {"pack/old", "pack/other/old", "pack/other/old/deep/a.toml"},
		"a folder from outside": {"outside", "pack/new", "pack/new/deep/a.toml"},
	} {
		t.Run(name, func(t *testing.T) {
			root := t.TempDir()
			for _, file := range []string{"pack/old/deep/a.toml", "pack/other/b.toml", "outside/deep/a.toml"} {
				write(t, filepath.Join(root, file), "moved")
			}
			file := filepath.Join(root, c.file)
			r := follow(t, filepath.Join(root, "pack"), file)
			require.NoError(t, os.Rename(filepath.Join(root, c.from), filepath.Join(root, c.to)))
			r.await("moved")
			write(t, file, "edited")
			r.await("edited")
		})
	}
}

func TestALinkedFileIsFollowedWhereItReallyIs(t *testing.T) {
	pack, file := t.TempDir(), filepath.Join(t.TempDir(), "real.toml")
	write(t, file, "first")
	if err := os.Symlink(file, filepath.Join(pack, "link.toml")); err != nil {
		t.Skip("no symbolic links here")
	}
	require.NoError(t, os.Symlink(pack, filepath.Join(pack, "loop")))
	r := follow(t, pack, file)
	write(t, file, "second")
	r.await("second")
}

func TestEditorsLeavingsAndNeighboursAreNoChange(t *testing.T) {
	pack := filepath.FromSlash("/home/pack")
	w := &Watcher{folders: map[string]bool{pack: true}}
	for name, want := range map[string]bool{"a.toml": true, ".a.toml.swp": false, ".#a.toml": false, "a.toml~": false, "4913": false, "../b.toml": false} {
		assert.Equal(t, want, w.matters(fsnotify.Event{Name: filepath.Join(pack, name), Op: fsnotify.Write}), name)
	}
}
