package term

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"
)

// device stands between tcell and the terminal. It respells input so that
// tcell's parser cannot jam, and can stop passing it on.
type device struct {
	tcell.Tty
	resized atomic.Bool

	speller speller
	raw     []byte
	spelled []byte // not yet passed on

	lock    sync.Mutex
	muted   bool
	holding bool // tcell has input from Read that it may not yet have queued

	writing   sync.Mutex
	gathering bool
	gathered  []byte
}

func newDevice(tty tcell.Tty) *device { return &device{Tty: tty, raw: make([]byte, 4096)} }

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
		d.resized.Store(true)
		notify()
	})
}

// Write implements tcell.Tty.
func (d *device) Write(p []byte) (int, error) {
	d.writing.Lock()
	defer d.writing.Unlock()
	if d.gathering {
		d.gathered = append(d.gathered, p...)
		return len(p), nil
	}
	return d.Tty.Write(p)
}

// inOneWrite sends all that draw writes together. tcell would take two system
// calls for a frame, and two packets over a network.
func (d *device) inOneWrite(draw func()) {
	d.writing.Lock()
	d.gathering, d.gathered = true, d.gathered[:0]
	d.writing.Unlock()
	defer func() {
		d.writing.Lock()
		defer d.writing.Unlock()
		d.gathering = false
		_, _ = d.Tty.Write(d.gathered) // a terminal that has gone is noticed by the reader
	}()
	draw()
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
