//go:build linux

package term_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"gildfall/ui/internal/term"
)

const childVariable = "GILDFALL_TERM_TEST_CHILD"

// TestMain lets the test binary stand in for a program on a real terminal.
func TestMain(m *testing.M) {
	if os.Getenv(childVariable) == "" {
		os.Exit(m.Run())
	}
	terminal, err := term.Open()
	if err == nil {
		saved := false
		terminal.Leaving = func() { saved = true }
		err = (&keyRecorder{line: fmt.Sprintf("process<%d>", os.Getpid())}).run(terminal)
		fmt.Println("saved:", saved)
	}
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
}

// onPty is a command on a terminal of its own.
type onPty struct {
	t      *testing.T
	cmd    *exec.Cmd
	master *os.File
	output chan []byte
	unread []byte
}

func startOnPty(t *testing.T, cmd *exec.Cmd) *onPty {
	cmd.Env = append(os.Environ(), childVariable+"=1", "TERM=xterm-256color")
	master, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	require.NoError(t, err)
	p := &onPty{t: t, cmd: cmd, master: master, output: make(chan []byte, 1000)}
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		_ = master.Close()
	})
	go func() {
		defer close(p.output)
		for {
			chunk := make([]byte, 1<<16)
			n, err := master.Read(chunk)
			if err != nil {
				return
			}
			p.output <- chunk[:n]
		}
	}()
	return p
}

// until reads up to some text, and returns what came before it.
func (p *onPty) until(text string) string {
	p.t.Helper()
	for {
		if before, after, found := bytes.Cut(p.unread, []byte(text)); found {
			p.unread = after
			return string(before)
		}
		select {
		case chunk, open := <-p.output:
			require.True(p.t, open, "it ended without %q", text)
			p.unread = append(p.unread, chunk...)
		case <-time.After(30 * time.Second):
			p.t.Fatalf("%q never came", text)
		}
	}
}

// shown waits for the program's screen, and returns its process id.
func (p *onPty) shown() int {
	p.until("process<")
	pid, err := strconv.Atoi(p.until(">"))
	require.NoError(p.t, err)
	return pid
}

func (p *onPty) send(keys string) {
	_, err := p.master.WriteString(keys)
	require.NoError(p.t, err)
}

func (p *onPty) raw() bool {
	state, err := unix.IoctlGetTermios(int(p.master.Fd()), unix.TCGETS)
	require.NoError(p.t, err)
	return state.Lflag&unix.ICANON == 0
}

func TestASignalSavesAndRestoresTheTerminal(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT} {
		t.Run(signal.String(), func(t *testing.T) {
			p := startOnPty(t, exec.Command(os.Args[0]))
			pid := p.shown()
			require.True(t, p.raw())
			require.NoError(t, syscall.Kill(pid, signal))
			assert.Contains(t, p.until("saved: true"), "\x1b[?1049l")
			assert.False(t, p.raw())
			assert.NoError(t, p.cmd.Wait())
		})
	}
}

func TestCtrlZGivesTheShellItsTerminalUntilTheJobIsContinued(t *testing.T) {
	p := startOnPty(t, exec.Command("/bin/sh", "-mc", `"$0"; echo "in the shell"; read line; fg`, os.Args[0]))
	p.shown()
	p.send("\x1a")
	assert.Contains(t, p.until("in the shell"), "\x1b[?1049l")
	assert.False(t, p.raw())

	p.send("\n")
	p.shown()
	assert.True(t, p.raw())
	p.send("\x03")
	p.until("saved: true")
}

func TestASuspendedJobEndsWhenItIsKilled(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT} {
		p := startOnPty(t, exec.Command("/bin/sh", "-mc", `"$0"; echo "in the shell"; read line`, os.Args[0]))
		pid := p.shown()
		p.send("\x1a")
		p.until("in the shell")
		require.NoError(t, syscall.Kill(pid, signal))
		require.NoError(t, syscall.Kill(pid, syscall.SIGCONT)) // as `kill %1` does
		assert.NotContains(t, p.until("saved: true"), "\x1b[?1049h", "it leaves the shell's screen alone")
		assert.False(t, p.raw())
	}
}

func TestCtrlZWithNoShellToReturnToPlaysOn(t *testing.T) {
	p := startOnPty(t, exec.Command(os.Args[0]))
	p.shown()
	p.send("\x1a\x03")
	p.until("saved: true")
}

func TestWithoutATerminalOpeningFailsInOneLine(t *testing.T) {
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(os.Environ(), childVariable+"=1")
	out, err := cmd.CombinedOutput()
	require.Error(t, err)
	assert.Contains(t, string(out), "needs a terminal")
	assert.Equal(t, 1, strings.Count(string(out), "\n"))
}
