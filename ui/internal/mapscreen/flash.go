package mapscreen

import (
	"slices"
	"time"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/term"
	"gildfall/world"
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

// flashesOf sums what each cell took.
func flashesOf(v *play.View, events []play.Event) []hud.Flash {
	var flashes []hud.Flash
	for i := range events {
		e, amount := &events[i], 0
		switch health := e.Resource == content.HP.String() && e.Amount > 0; {
		case e.Kind == play.Damaged && health:
			amount = -e.Amount
		case e.Kind == play.Recovered && health && v.Battle != nil:
			amount = e.Amount
		case e.Kind != play.Missed || e.Amount > 0:
			continue
		}
		at, known := whereIs(v, e.Target.ID, events)
		if k := slices.IndexFunc(flashes, func(f hud.Flash) bool { return f.At == at }); k >= 0 {
			flashes[k].Amount += amount
		} else if known {
			flashes = append(flashes, hud.Flash{At: at, Amount: amount})
		}
	}
	return flashes
}

// whereIs finds a unit, even one that has just left the view by falling.
func whereIs(v *play.View, id play.ActorID, events []play.Event) (world.Point, bool) {
	if u := v.Unit(id); u != nil {
		return u.At, true
	}
	for i := range events {
		if e := &events[i]; e.Kind == play.Fell && e.Target.ID == id {
			return e.At, true
		}
	}
	return world.Point{}, false
}
