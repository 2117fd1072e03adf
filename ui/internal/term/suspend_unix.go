//go:build unix

package term

import (
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

func terminalName() string { return os.Getenv("TERM") }

func notifySuspend(signals chan<- os.Signal) { signal.Notify(signals, syscall.SIGTSTP) }

func asksToSuspend(s os.Signal) bool { return s == syscall.SIGTSTP }

// suspend gives the terminal back to the shell until the job is brought to the
// foreground or told to end.
func (t *Terminal) suspend() {
	if !underJobControl() {
		return
	}
	_ = t.screen.Suspend() // it cannot fail
	if !t.stopUntilForeground() || t.screen.Resume() != nil {
		t.Quit()
	}
}

// stopUntilForeground stops the job. It returns false if a signal to end comes first.
//
// A shell's `kill` continues the job in the background, where taking the terminal
// again would only stop it once more.
func (t *Terminal) stopUntilForeground() bool {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	for {
		// Go never again stops for a SIGTSTP once it has been asked to report them.
		// The whole group stops, as it would for a Ctrl-Z outside raw mode, or the
		// shell would go on waiting for a wrapper such as `go run`.
		if syscall.Kill(0, syscall.SIGSTOP) != nil {
			return true
		}
		<-continued
		// Signals come in any order, so one to end is given a second to arrive.
		for range 50 {
			if t.toldToEnd.Load() {
				return false
			}
			if inForeground() {
				return true
			}
			time.Sleep(20 * time.Millisecond)
		}
	}
}

func inForeground() bool {
	group, err := unix.IoctlGetInt(int(os.Stdin.Fd()), unix.TIOCGPGRP)
	return err == nil && group == syscall.Getpgrp()
}

// underJobControl reports whether a shell could continue this process: one with
// job control gives each job a group apart from its session's.
func underJobControl() bool {
	session, err := unix.Getsid(0)
	return err == nil && session != syscall.Getpgrp()
}
