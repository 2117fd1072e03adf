//go:build linux

package ui

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"gildfall/game/play"
	"gildfall/saves"
)

// failWrites makes this process's writes to an open file fail, by putting a read-only
// descriptor of the same file in the place of each that it has.
func failWrites(t *testing.T, file string) (free func()) {
	readOnly, err := os.Open(file)
	require.NoError(t, err)
	defer func() { _ = readOnly.Close() }()
	links, err := filepath.Glob("/proc/self/fd/*")
	require.NoError(t, err)
	originals := map[int]int{}
	for _, link := range links {
		if target, _ := os.Readlink(link); target == file {
			fd, _ := strconv.Atoi(filepath.Base(link))
			originals[fd] = 0
		}
	}
	delete(originals, int(readOnly.Fd()))
	require.NotEmpty(t, originals)
	for fd := range originals {
		originals[fd], err = unix.Dup(fd)
		require.NoError(t, errors.Join(err, unix.Dup3(int(readOnly.Fd()), fd, 0)))
	}
	return func() {
		for fd, original := range originals {
			require.NoError(t, errors.Join(unix.Dup3(original, fd, 0), unix.Close(original)))
		}
	}
}

func TestAFullDiskIsShownAndSDoesNotQuitUntilAllIsSaved(t *testing.T) {
	o := quickStart(t)
	p := launched(t, 80, 24, o)
	free := failWrites(t, p.app.run.File())
	p.Type("...")
	assert.Contains(t, p.Row(0), "Not saving")
	p.Press("S")
	assert.Contains(t, p.Text(), "The run is not saved")

	free()
	o.Resume = p.quit(o)
	assert.Equal(t, 3, launched(t, 80, 24, o).view().Commands)
}

// awaits waits for what the store reports from another goroutine.
func (p *player) awaits(text string) {
	p.t.Helper()
	require.Eventually(p.t, func() bool { return p.shows(text) }, 20*time.Second, 5*time.Millisecond, "%q never shows", text)
}

func TestLeavingTheEndScreenOnAFullDiskKeepsTheTurnsAndSavesThemLater(t *testing.T) {
	p := launched(t, 160, 50, quickStart(t))
	file := p.app.run.File()
	free := failWrites(t, file)
	p.playUntil(func(v *play.View) bool { return v.Mode.Over() })
	commands := p.view().Commands
	p.Press("Enter", "Esc")
	require.Contains(t, p.Text(), "Quick start")
	assert.Contains(t, p.Row(0), "Not saving")

	free()
	p.awaits("have now been saved")
	assert.NotContains(t, p.Row(0), "Not saving")
	replay, err := saves.Watch(file)
	require.NoError(t, err)
	assert.Equal(t, commands, replay.Len())
}

func TestADeletedRunFileIsToldOfOnAPageThatGameKeysDoNotClose(t *testing.T) {
	p := launched(t, 160, 50, quickStart(t))
	p.Type("..")
	require.NoError(t, os.Remove(p.app.run.File()))
	p.Do(func() { assert.NoError(t, p.app.run.Save()) })
	p.awaits("The run file was moved")
	p.Press("Enter", "o", ".", "Tab")
	assert.Contains(t, p.Text(), "The run file was moved")
	assert.Equal(t, 2, p.view().Commands)
	p.Press("Esc")
	assert.NotContains(t, p.Text(), "The run file was moved")
}
