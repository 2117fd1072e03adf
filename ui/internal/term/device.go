package term

import (
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
)

// device stands between tcell and the terminal. It respells input so that
// tcell's parser cannot jam, and can stop passing it on.
type device struct {
	tcell.Tty
	resized func() // called after tcell has been told

	speller speller
	raw     []byte
	spelled []byte // not yet passed on

	lock    sync.Mutex
	muted   bool
	holding bool // tcell has input from Read that it may not yet have queued
}

// Start implements tcell.Tty.
func (d *device) Start() error {
	d.lock.Lock()
	d.muted, d.holding, d.spelled = false, false, nil
	d.lock.Unlock()
	return d.Tty.Start()
}

// NotifyResize implements tcell.Tty.
func (d *device) NotifyResize(notify func()) {
	if notify == nil {
		d.Tty.NotifyResize(nil)
		return
	}
	d.Tty.NotifyResize(func() {
		notify()
		d.resized()
	})
}

// mute drops all input from now on, and reports whether tcell's reader is free.
func (d *device) mute() bool {
	d.lock.Lock()
	defer d.lock.Unlock()
	d.muted = true
	return !d.holding
}

// Read implements tcell.Tty.
func (d *device) Read(p []byte) (int, error) {
	d.lock.Lock()
	d.holding = false
	d.lock.Unlock()
	if len(d.spelled) == 0 {
		began := time.Now()
		n, err := d.Tty.Read(d.raw)
		if err != nil {
			return 0, err
		}
		d.spelled = d.speller.respell(d.raw[:n], time.Since(began))
	}
	d.lock.Lock()
	defer d.lock.Unlock()
	if d.muted {
		d.spelled = nil
	}
	n := copy(p, d.spelled)
	d.spelled, d.holding = d.spelled[n:], n > 0
	return n, nil
}
