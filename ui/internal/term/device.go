package term

import (
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
)

// device wraps the terminal for tcell. It passes input through the filter, shortens
// output, and can be muted so that tcell can be stopped.
type device struct {
	tcell.Tty
	recoverPanic func() // Read runs on a goroutine of tcell's

	filter  inputFilter
	buffer  [4096]byte
	pending []byte // filtered, and not yet read by tcell

	lock       sync.Mutex
	muted      bool
	readerBusy bool // tcell has input from Read that it may not yet have queued
}

// Start implements tcell.Tty.
func (d *device) Start() error {
	d.lock.Lock()
	d.muted, d.readerBusy, d.pending = false, false, nil
	d.filter = inputFilter{}
	d.lock.Unlock()
	return d.Tty.Start()
}

// mute drops all input from now on.
func (d *device) mute() {
	d.lock.Lock()
	defer d.lock.Unlock()
	d.muted = true
}

func (d *device) busy() bool {
	d.lock.Lock()
	defer d.lock.Unlock()
	return d.readerBusy
}

// Write implements tcell.Tty. tcell writes a frame in one call.
func (d *device) Write(p []byte) (int, error) {
	if _, err := d.Tty.Write(appendShortened(make([]byte, 0, len(p)), p)); err != nil {
		return 0, err
	}
	return len(p), nil
}

// Read implements tcell.Tty.
func (d *device) Read(p []byte) (int, error) {
	defer d.recoverPanic()
	d.lock.Lock()
	d.readerBusy = false
	d.lock.Unlock()
	if len(d.pending) == 0 {
		began := time.Now()
		n, err := d.Tty.Read(d.buffer[:])
		if err != nil {
			return 0, err
		}
		d.pending = d.filter.rewrite(d.buffer[:n], time.Since(began))
	}
	d.lock.Lock()
	defer d.lock.Unlock()
	if d.muted {
		d.pending = nil
	}
	n := copy(p, d.pending)
	d.pending, d.readerBusy = d.pending[n:], n > 0
	return n, nil
}
