package viewer

import "time"

// speeds are in commands a second.
var speeds = [...]int{2, 4, 8, 16, 50, 200, 1000}

const (
	usualSpeed = 2
	// shortestFrame caps drawing: faster speeds take several commands a frame.
	shortestFrame = 40 * time.Millisecond
	// readingTime is how many times longer a frame stays if it has words to read.
	readingTime = 4
)

func (v *viewer) playing() bool { return v.stop != nil }

func (v *viewer) pause() {
	if v.playing() {
		v.stop()
		v.stop = nil
	}
}

func (v *viewer) toggle() {
	if v.playing() {
		v.pause()
		return
	}
	if v.replay.At() == v.replay.Len() {
		v.seek(0)
	}
	v.schedule()
}

func (v *viewer) changeSpeed(by int) {
	v.speed = max(0, min(v.speed+by, len(speeds)-1))
	if v.playing() {
		v.pause()
		v.schedule()
	}
}

// frame is how long the picture stays while playing, and how many commands on the next one is.
func (v *viewer) frame() (stay time.Duration, commands int) {
	stay = time.Second / time.Duration(speeds[v.speed])
	switch {
	case stay < shortestFrame:
		return shortestFrame, int(shortestFrame / stay)
	case v.scene.Fresh > 0:
		return stay * readingTime, 1
	}
	return stay, 1
}

// schedule sets the timer for the next frame. While paused there is no timer.
func (v *viewer) schedule() {
	wait, commands := v.frame()
	v.stop = v.clock.After(wait, func() {
		v.stop = nil
		if v.menus.Stack.Depth() != v.depth {
			return // the run must not go on behind whatever has opened
		}
		v.seek(v.replay.At() + commands)
		if v.replay.At() < v.replay.Len() {
			v.schedule()
		}
	})
}
