package mapscreen

import (
	"time"

	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/term"
)

const flashTime = 450 * time.Millisecond

// flash shows where health was just lost or gained. Play never waits for it.
type flash struct {
	showing []hud.Flash
	cancel  func()
}

func (f *flash) end() {
	if f.cancel != nil {
		f.cancel()
	}
	*f = flash{}
}

func (f *flash) start(clock term.Clock, flashes []hud.Flash) {
	if len(flashes) > 0 {
		f.end()
		*f = flash{flashes, clock.After(flashTime, f.end)}
	}
}
