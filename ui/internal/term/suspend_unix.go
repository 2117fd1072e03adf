//go:build unix

package term

import (
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/sys/unix"
)

func terminalName() string { return os.Getenv("TERM") }

func notifySuspend(signals chan<- os.Signal) { signal.Notify(signals, syscall.SIGTSTP) }

func asksToSuspend(s os.Signal) bool { return s == syscall.SIGTSTP }

// suspend gives the terminal back to the shell until the job is continued.
func (t *Terminal) suspend() {
	if !underJobControl() {
		return
	}
	t.App.Suspend(func() {
		continued := make(chan os.Signal, 1)
		signal.Notify(continued, syscall.SIGCONT)
		defer signal.Stop(continued)
		// Go never again stops for a SIGTSTP once it has been asked to report them.
		// The whole group stops, as it would for a Ctrl-Z outside raw mode, or the
		// shell would go on waiting for a wrapper such as `go run`.
		if syscall.Kill(0, syscall.SIGSTOP) == nil {
			<-continued
		}
	})
}

// underJobControl reports whether a shell could continue this process: one with
// job control gives each job a group apart from its session's.
func underJobControl() bool {
	session, err := unix.Getsid(0)
	return err == nil && session != syscall.Getpgrp()
}
