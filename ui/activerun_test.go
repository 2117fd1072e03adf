//go:build linux

package ui

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

// fillDisk makes this process's writes to an open file fail as on a full disk.
func fillDisk(t *testing.T, file string) (free func()) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	require.NoError(t, err)
	defer func() { _ = full.Close() }()
	links, err := filepath.Glob("/proc/self/fd/*")
	require.NoError(t, err)
	originals := map[int]int{}
	for _, link := range links {
		if target, _ := os.Readlink(link); target == file {
			fd, _ := strconv.Atoi(filepath.Base(link))
			originals[fd] = 0
		}
	}
	require.NotEmpty(t, originals)
	for fd := range originals {
		originals[fd], err = unix.Dup(fd)
		require.NoError(t, errors.Join(err, unix.Dup3(int(full.Fd()), fd, 0)))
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
	free := fillDisk(t, p.app.run.File())
	p.Type("...")
	assert.Contains(t, p.Row(0), "Not saving")
	p.Press("S")
	assert.Contains(t, p.Text(), "The run is not saved")

	free()
	o.Resume = p.quit(o)
	assert.Equal(t, 3, launched(t, 80, 24, o).view().Commands)
}
