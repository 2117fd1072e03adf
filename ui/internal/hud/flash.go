package hud

import (
	"slices"
	"time"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/term"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
	"gildfall/world"
)

// Flash shows for a moment what a unit's cell has just taken.
type Flash struct {
	At     world.Point
	Amount int // of health: lost if negative, and 0 for a miss
}

// FlashesOf sums what each cell took.
func FlashesOf(v *play.View, events []play.Event) []Flash {
	var flashes []Flash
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
		if k := slices.IndexFunc(flashes, func(f Flash) bool { return f.At == at }); k >= 0 {
			flashes[k].Amount += amount
		} else if known {
			flashes = append(flashes, Flash{At: at, Amount: amount})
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

// paintFlashes lights the cell of each unit that was hit or healed.
func (b *Board) paintFlashes(s *Scene) {
	t := b.theme()
	for _, flash := range s.Flashes {
		tk, mark := token{figure: figure{"*", t.Base()}}, theme.Hit
		if u := s.View.UnitAt(flash.At); u != nil {
			tk = s.unitToken(t, u)
		}
		if flash.Amount > 0 {
			mark = theme.Heal
		}
		tk.style, tk.tag.style = t.Tone(text.Strong), t.Tone(text.Strong)
		if flash.Amount != 0 {
			b.putAsIs(flash.At, tk.under(t, mark))
		}
	}
}

// flashed is what a unit has just taken, or nil.
func (s *Scene) flashed(u *play.Unit) text.Line {
	switch i := slices.IndexFunc(s.Flashes, func(f Flash) bool { return f.At == u.At }); {
	case i < 0:
		return nil
	case s.Flashes[i].Amount > 0:
		return text.Of(text.Good, "+"+figures(s.Flashes[i].Amount))
	case s.Flashes[i].Amount < 0:
		return text.Of(text.Bad, "-"+figures(-s.Flashes[i].Amount))
	}
	return text.Of(text.Faint, "miss")
}

const flashTime = 450 * time.Millisecond

// Flasher keeps flashes for a moment. Play never waits for it.
type Flasher struct {
	Showing []Flash
	cancel  func()
}

// Start shows some flashes in place of the last, if there are any.
func (f *Flasher) Start(clock term.Clock, flashes []Flash) {
	if len(flashes) > 0 {
		f.End()
		*f = Flasher{flashes, clock.After(flashTime, f.End)}
	}
}

// End takes the flashes down at once.
func (f *Flasher) End() {
	if f.cancel != nil {
		f.cancel()
	}
	*f = Flasher{}
}
