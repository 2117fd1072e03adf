//go:build linux

package cli

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"gildfall/ui/internal/termtest"
)

// patience is only ever used up by a test that is failing.
const patience = time.Minute

// TestTheProgram builds the real program once, for the tests that need a process.
func TestTheProgram(t *testing.T) {
	b := binary(filepath.Join(t.TempDir(), "gildfall"))
	out, err := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", string(b), "gildfall").CombinedOutput()
	require.NoError(t, err, string(out))

	t.Run("loses no drawn turn however it ends", b.losesNoDrawnTurn)
	t.Run("survives a kill at a run's start", b.survivesAKillAtTheStart)
	t.Run("survives a kill at a run's end", b.survivesAKillAtTheEnd)
	t.Run("survives a kill while taking over", b.survivesAKillWhileTakingOver)
	t.Run("keeps a run that ends on a full disk", b.keepsARunThatEndsOnAFullDisk)
	t.Run("tells of a file that it wrote again", b.tellsOfAFileWrittenAgain)
	t.Run("tells a script at once of a full disk", b.drivesOnAFullDisk)
	t.Run("refuses a run that another is playing", b.refusesARunInUse)
	t.Run("outlasts a disk that is really full", b.outlastsAFullDisk)
	t.Run("says why it cannot start and leaves nothing", b.cannotStart)
	t.Run("fails when a batch is interrupted", b.interruptsABatch)
	t.Run("runs the manual's Python", b.runsTheManual)
}

type binary string

// process is the program on a terminal of its own.
type process struct {
	t      *testing.T
	cmd    *exec.Cmd
	master *os.File
	chunks chan []byte
	output []byte
}

func (b binary) start(t *testing.T, dir string, args ...string) *process {
	p := &process{t: t, cmd: exec.Command(string(b), append(args, "--data-dir", dir)...), chunks: make(chan []byte, 1000)}
	p.cmd.Env, p.cmd.Dir = []string{"TERM=xterm-256color", "LANG=C.UTF-8"}, t.TempDir()
	blocking, err := pty.StartWithSize(p.cmd, &pty.Winsize{Cols: 80, Rows: 24})
	require.NoError(t, err)
	// Only a file that does not block can be closed while it is being read.
	fd, err := unix.FcntlInt(blocking.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	require.NoError(t, err)
	require.NoError(t, blocking.Close())
	require.NoError(t, unix.SetNonblock(fd, true))
	p.master = os.NewFile(uintptr(fd), "pty")
	t.Cleanup(func() {
		_ = p.cmd.Process.Kill()
		_ = p.cmd.Wait()
		_ = p.master.Close()
	})
	go func() {
		defer close(p.chunks)
		for buffer := make([]byte, 1<<16); ; {
			n, err := p.master.Read(buffer)
			if err != nil {
				return
			}
			p.chunks <- bytes.Clone(buffer[:n])
		}
	}()
	return p
}

func (p *process) screen() string { return termtest.Render(80, 24, string(p.output)) }

// listen takes in more output, and reports whether there was any.
func (p *process) listen() bool {
	select {
	case chunk, open := <-p.chunks:
		p.output = append(p.output, chunk...)
		return open
	case <-time.After(patience):
		p.t.Fatalf("the program has stopped answering:\n%s", p.screen())
		return false
	}
}

func (p *process) until(shown func(screen string) bool) {
	p.t.Helper()
	for !shown(p.screen()) {
		require.True(p.t, p.listen(), "the program has ended:\n%s", p.output)
	}
}

func (p *process) await(text string) {
	p.t.Helper()
	p.until(func(screen string) bool { return strings.Contains(screen, text) })
}

func (p *process) press(keys string) {
	_, err := p.master.WriteString(keys)
	require.NoError(p.t, err)
}

// finish reads all that the program wrote, and returns its exit status.
func (p *process) finish() int {
	for p.listen() {
		continue
	}
	_ = p.cmd.Wait()
	return p.cmd.ProcessState.ExitCode()
}

func (p *process) signal(s syscall.Signal) { require.NoError(p.t, p.cmd.Process.Signal(s)) }

// figure reads the number that a pattern picks out of a screen, or returns -1.
func figure(pattern *regexp.Regexp, screen string) int {
	match := pattern.FindStringSubmatch(screen)
	if match == nil {
		return -1
	}
	n, _ := strconv.Atoi(match[1])
	return n
}

// step presses a key and waits until the figure that it changes has been drawn.
func (p *process) step(key string, pattern *regexp.Regexp) {
	p.t.Helper()
	before := figure(pattern, p.screen())
	p.press(key)
	p.until(func(screen string) bool { n := figure(pattern, screen); return n >= 0 && n != before })
}

func (p *process) requireOneLine(status int, want string) {
	p.t.Helper()
	require.Equal(p.t, status, p.finish())
	// A terminal that was opened and restored leaves its escapes before the message.
	_, message, _ := strings.Cut(string(p.output), "gildfall: ")
	require.Regexp(p.t, `^[^\n]*\n$`, message)
	require.Contains(p.t, message, want)
}

func (b binary) cannotStart(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(file, []byte("notes\n"), 0o666))
	b.start(t, filepath.Join(file, "data"), "--quick").requireOneLine(2, "cannot write in the data folder")

	dir := t.TempDir()
	b.start(t, dir, "--resume", file).requireOneLine(1, file+": not a run file")
	out, err := exec.Command(string(b), "--quick", "--data-dir", dir).CombinedOutput()
	require.Error(t, err)
	require.Regexp(t, `^gildfall: .*terminal.*\n$`, string(out))
	left, _ := filepath.Glob(filepath.Join(dir, "*", "*"))
	require.Empty(t, left)
}

func (b binary) interruptsABatch(t *testing.T) {
	for signal, status := range map[syscall.Signal]int{syscall.SIGINT: 130, syscall.SIGTERM: 143} {
		p := b.start(t, t.TempDir(), "arena", "--seeds=1-100000", "--jobs=1")
		for !bytes.Contains(p.output, []byte(" won")) { // the progress bar
			require.True(t, p.listen())
		}
		p.signal(signal)
		require.Equal(t, status, p.finish())
		require.Regexp(t, `Interrupted after \d+ of 100000 seeds`, string(p.output))
	}
}

func (b binary) runsTheManual(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("there is no python3")
	}
	dir := t.TempDir()
	python := func(page, heading string) string {
		cmd := exec.Command("python3", "-c", docBlock(t, page, heading, "python"))
		cmd.Dir, cmd.Env = dir, append(os.Environ(), fmt.Sprintf("PATH=%s:%s", filepath.Dir(string(b)), os.Getenv("PATH")))
		out, err := cmd.CombinedOutput()
		require.NoError(t, err, string(out))
		return string(out)
	}
	require.Regexp(t, `^turn \d+\n$`, python("testing.md", "Playing from a script"))

	recordRests(t, filepath.Join(dir, "a.run"))
	python("run-files.md", "Changing a record")
	_, out, _ := run(t, "", "replay", "--verify", filepath.Join(dir, "a.run"))
	require.Contains(t, out, "diverged at command 3 ")
}
