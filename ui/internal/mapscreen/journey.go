package mapscreen

import (
	"time"

	"gildfall/game/play"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
)

const (
	walkingPace  = 14 * time.Millisecond
	fightingPace = 70 * time.Millisecond
	// longestJourney ends one that terrain keeps turning back.
	longestJourney = 1000
)

// journey is a run of commands that one key set going. Each is drawn.
type journey struct {
	// leg gives the next command, and reports whether there will be more.
	leg    func() (more bool)
	fights bool // it is auto-battle, and not a walk
	legs   int
	events []play.Event // of the last one
	key    keys.Key
	cancel func()
}

func (t *Table) setOut(j *journey) {
	t.halt()
	t.journey, j.key = j, t.guard.key
	t.advance()
}

func (t *Table) advance() {
	j, pace := t.journey, walkingPace
	if j.fights {
		pace = fightingPace
	}
	if t.takeLeg() {
		j.cancel = t.clock.After(pace, t.advance)
	}
}

// takeLeg reports whether the journey goes on.
func (t *Table) takeLeg() bool {
	j := t.journey
	j.legs++
	more := j.leg() && j.legs < longestJourney
	if !more && t.journey == j {
		t.halt()
		t.hint(j.events)
	}
	return more
}

func (t *Table) halt() {
	if j := t.journey; j != nil && j.cancel != nil {
		j.cancel()
	}
	t.journey = nil
}

// interrupt stops the journey for a key, and reports whether that is all the key
// does. The key that began a walk hurries it to its end, and then is played like
// any other: a burst of them goes as far as if each had been waited for.
func (t *Table) interrupt(key keys.Key) (spent bool) {
	j := t.journey
	if key != j.key {
		t.halt()
		t.Say(text.Of(text.Faint, "Stopped."))
		return false
	}
	if j.fights {
		if t.guard.admit(key, t.clock.Now()); !t.guard.repeats {
			t.halt()
		}
		return true
	}
	j.cancel()
	for t.journey == j {
		t.takeLeg()
	}
	return false
}

// stride applies one command of a walk, and reports whether nothing happened that
// the player should stop and look at.
func (t *Table) stride(c play.Command) bool {
	events, err := t.apply(c)
	if err != nil {
		t.tell(err.Error())
		return false
	}
	why, stop := t.words().Interruption(events)
	if stop && len(t.words().Summary(events)) == 0 { // or the log has said why
		t.Say(why)
	}
	return !stop && t.view().Mode == play.Exploring
}
